#pragma once

#include <string>
#include <unordered_map>

namespace wend::importing {

/// Hands out the ids of one namespace, each once.
class Ids {
public:
    void reserve(const std::string& id) { lastNumber_.try_emplace(id, 1); }
    std::string make(std::string_view name, std::string_view fallback, std::string_view suffix = {});
    /// `id` itself, or with a number after it.
    std::string unique(const std::string& id);

private:
    std::unordered_map<std::string, int> lastNumber_;
};

} // namespace wend::importing
