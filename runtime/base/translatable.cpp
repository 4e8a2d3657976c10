#include "runtime/base/translatable.h"

#include "runtime/base/strings.h"

#include <algorithm>

namespace wend {

std::string Translatable::words(const PatternLookup& translate) const {
    if (kind != Kind::Pattern) {
        return kind == Kind::Name ? inQuotes(text) : text;
    }
    const std::string pattern = translate ? translate(text) : text;
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int gap = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '0' : 0;
        if (gap >= 1 && gap <= static_cast<int>(arguments.size())) {
            filled += arguments[gap - 1].words(translate);
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

Translatable translatable(std::string_view pattern, std::vector<Translatable> arguments) {
    return {Translatable::Kind::Pattern, std::string(pattern), std::move(arguments)};
}

Translatable listedTerm(std::string_view term) {
    return {Translatable::Kind::Pattern, std::string(term), {}};
}

Translatable quotedName(std::string_view name) {
    return {Translatable::Kind::Name, std::string(name), {}};
}

Translatable verbatim(std::string_view text) {
    return {Translatable::Kind::Verbatim, std::string(text), {}};
}

Translatable numeral(std::size_t number) {
    return verbatim(std::to_string(number));
}

Translatable anyOneOf(const std::vector<Translatable>& alternatives) {
    Translatable joined = alternatives.empty() ? Translatable() : alternatives.front();
    for (std::size_t i = 1; i < alternatives.size(); ++i) {
        joined = translatable("%1 or %2", {joined, alternatives[i]});
    }
    return joined;
}

std::string Complaint::words(const PatternLookup& translate) const {
    std::string all;
    for (const Translatable& sentence : sentences) {
        all += all.empty() ? "" : " ";
        all += sentence.words(translate);
    }
    return all;
}

bool Complaint::isAbout(std::string_view name) const {
    if (sentences.empty()) {
        return false;
    }
    const std::vector<Translatable>& arguments = sentences.front().arguments;
    return std::find(arguments.begin(), arguments.end(), quotedName(name)) != arguments.end();
}

} // namespace wend
