#include "editor/import/twine/named_spans.h"

#include "editor/import/common/draft/writing.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <algorithm>

namespace wend::importing::twine {
namespace {

/// A source file is read without its control characters.
constexpr char placeholderMark = '\x01';

} // namespace

std::string NamedSpans::placeholder(const std::string& name, std::string contents) {
    placeholders_.emplace_back(name, std::move(contents));
    return placeholderMark + std::to_string(placeholders_.size() - 1) + placeholderMark;
}

std::string NamedSpans::filledIn(std::string_view markup) {
    std::string filled;
    bool isPlaceholder = true;
    for (const std::string_view piece : split(markup, placeholderMark)) {
        isPlaceholder = !isPlaceholder;
        if (!isPlaceholder) {
            filled += piece;
            continue;
        }
        const auto& [name, contents] = placeholders_.at(std::stoul(std::string(piece)));
        // A replacement may hold the very named span that it replaces.
        if (filled.size() > limits::textBytes || filling_.size() > limits::scriptDepth ||
            !filling_.insert(name).second) {
            filled += filledIn(contents);
            continue;
        }
        const NamedSpan& span = spans_[name];
        std::string text = filledIn(contents);
        if (!span.move.empty() && text.find("[[") == std::string::npos && !trimmed(text).empty()) {
            text = "[[" + text + "->" + span.move + "]]";
        }
        TextBranches branches;
        for (const std::string& replacement : span.replacements) {
            branches.emplace_back(span.state + " == " + std::to_string(branches.size() + 1), filledIn(replacement));
        }
        branches.emplace_back("", std::move(text));
        filled += filledIn(span.before) + conditionalText(branches) + filledIn(span.after);
        filling_.erase(name);
    }
    return filled;
}

void NamedSpans::requireShown(const std::string& name, std::string& condition) {
    const std::vector<std::string>& conditions = spans_[name].conditions;
    std::string any;
    for (std::size_t i = 0; i < conditions.size() && std::ranges::count(conditions, "") == 0; ++i) {
        any += (i == 0 ? "" : " or ") + conditions[i];
    }
    if (condition != any && !condition.starts_with(any + " and ")) {
        condition = both(any, condition);
    }
}

} // namespace wend::importing::twine
