#include "editor/document/edits/rewording.h"

#include <algorithm>
#include <utility>

namespace wend {

Rewording Rewording::between(std::string_view before, std::string_view after) {
    const auto same = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::size_t start = before.substr(0, static_cast<std::size_t>(same)).rfind('\n') + 1;
    before.remove_prefix(start);
    after.remove_prefix(start);
    const auto tail = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first;
    const std::size_t lineEnd = before.find('\n', static_cast<std::size_t>(before.rend() - tail));
    const std::size_t kept = lineEnd == std::string_view::npos ? 0 : before.size() - lineEnd;
    return {start, std::string(before.substr(0, before.size() - kept)),
            std::string(after.substr(0, after.size() - kept))};
}

std::string Rewording::appliedTo(std::string text) const {
    text.replace(at, removed.size(), added);
    return text;
}

void SpareRecord::keep(model::Record replaced, model::Record successor, FieldAddress text) {
    replaced_ = std::move(replaced);
    successor_ = std::move(successor);
    text_ = std::move(text);
}

std::shared_ptr<model::Element> SpareRecord::copyApartFrom(const model::Record& current, const FieldAddress& text) {
    if (successor_ != current || text_ != text || replaced_.use_count() != 1) {
        return current->table().copy(*current);
    }
    // Letting go of a reference, unlike reading the count, orders this after all that another thread has read of it.
    std::shared_ptr<model::Element> spare = std::const_pointer_cast<model::Element>(replaced_);
    replaced_.reset();
    return spare;
}

} // namespace wend
