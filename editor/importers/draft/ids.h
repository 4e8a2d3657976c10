#pragma once

#include <string>
#include <unordered_map>

namespace wend::importing {

/// An id in lower case from the first words of a name, or from `fallback` where the name cannot start one.
std::string idLike(std::string_view name, std::string_view fallback);

/// Hands out the ids of one namespace, each once.
class Ids {
public:
    void reserve(const std::string& id) { lastNumber_.try_emplace(id, 1); }
    std::string make(std::string_view name, std::string_view fallback) { return unique(idLike(name, fallback)); }
    /// `id` itself, or with a number after it.
    std::string unique(const std::string& id);

private:
    std::unordered_map<std::string, int> lastNumber_;
};

} // namespace wend::importing
