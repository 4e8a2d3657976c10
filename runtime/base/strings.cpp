#include "runtime/base/strings.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <array>

namespace wend {
namespace {

constexpr std::size_t longestComparedWord = 48;
constexpr std::string_view beforeHintedWord = " Did you mean \"";
constexpr std::string_view afterHintedWord = "\"?";

/// Insertions, deletions, replacements and swaps of neighbours; letter case is free.
std::size_t editDistance(std::string_view a, std::string_view b) {
    using Row = std::array<std::size_t, longestComparedWord + 1>;
    Row twoAbove{};
    Row above{};
    Row row{};
    for (std::size_t j = 0; j <= b.size(); ++j) {
        row[j] = j;
    }
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const bool same = asciiLower(a[i - 1]) == asciiLower(b[j - 1]);
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text) {
    text = trimmed(text);
    const auto end = static_cast<std::size_t>(std::find_if(text.begin(), text.end(), isSpace) - text.begin());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (auto parts = splitFirstWord(text); !parts.first.empty(); parts = splitFirstWord(parts.second)) {
        found.push_back(parts.first);
    }
    return found;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string squeezed(std::string_view text) {
    std::string out;
    for (const char c : trimmed(text)) {
        if (!isSpace(c)) {
            out += c;
        } else if (out.back() != ' ') {
            out += ' ';
        }
    }
    return out;
}

std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const char32_t character = nextCodePoint(text, at);
        plain += character >= 0x80 && isWhiteSpace(character) ? " " : text.substr(begin, at - begin);
    }
    return plain;
}

std::string_view withoutSpaceAround(std::string_view text) {
    text.remove_prefix(whiteSpaceLength(text));
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (!isWhiteSpace(nextCodePoint(text, at))) {
            end = at;
        }
    }
    return text.substr(0, end);
}

std::string inQuotes(std::string_view text) {
    std::size_t end = 0;
    for (int shown = 0; shown < 60 && end < text.size(); ++shown) {
        nextCodePoint(text, end);
    }
    return '"' + std::string(text.substr(0, end)) + (end < text.size() ? "…\"" : "\"");
}

NearestWord::NearestWord(std::string_view mistyped) : mistyped_(mistyped), bestDistance_(mistyped.size() / 3 + 2) {}

void NearestWord::consider(std::string_view known) {
    if (isCanonicallyEqual(mistyped_, known)) {
        bestDistance_ = 0;
        best_ = known;
        return;
    }
    const std::size_t longer = std::max(known.size(), mistyped_.size());
    if (longer > longestComparedWord || longer - std::min(known.size(), mistyped_.size()) > bestDistance_) {
        return;
    }
    const std::size_t distance = editDistance(mistyped_, known);
    // Ties go by the alphabet, so that the hint does not depend on the order of a hash table.
    if (distance < longer && (distance < bestDistance_ || (distance == bestDistance_ && known < best_))) {
        bestDistance_ = distance;
        best_ = known;
    }
}

Complaint NearestWord::addedTo(Complaint complaint) const {
    // Two words that look the same on the page need to be told apart.
    if (const std::string invisible = describeInvisible(mistyped_); !invisible.empty()) {
        complaint.sentences.push_back(translatable("It holds an invisible character, %1.", {verbatim(invisible)}));
    } else if (!best_.empty() && isCanonicallyEqual(mistyped_, best_)) {
        complaint.sentences.push_back(translatable("Its accents are encoded in another way."));
    }
    if (!best_.empty()) {
        complaint.sentences.push_back(translatable("Did you mean \"%1\"?", {verbatim(best_)}));
        complaint.suggestion = best_;
    }
    return complaint;
}

std::string NearestWord::hint() const {
    const std::string advice = addedTo({}).words();
    return advice.empty() ? advice : ' ' + advice;
}

std::string_view NearestWord::hintedIn(std::string_view message) {
    // The last, since what a message quotes before its hint is the author's own text.
    const std::size_t hint = message.rfind(beforeHintedWord);
    const std::string_view rest = hint == std::string_view::npos ? "" : message.substr(hint + beforeHintedWord.size());
    const std::size_t end = rest.find(afterHintedWord);
    return end == std::string_view::npos ? "" : rest.substr(0, end);
}

} // namespace wend
