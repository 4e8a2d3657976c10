#include "runtime/base/letter_case.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/unicode.h"
#include "runtime/base/unicode_tables.h"

#include <algorithm>
#include <cstring>

namespace wend {
namespace ucd {
namespace {

/// A letter that becomes two or three. The rest of `letters` is 0.
struct Expansion {
    char32_t codePoint;
    std::array<char32_t, 3> letters;
};

#include "runtime/base/tables/letter_case.inc"

} // namespace
} // namespace ucd

namespace {

enum class Case : std::uint8_t { Upper, Lower, Title };
/// The conditions of SpecialCasing.txt that depend on the language.
enum class Tailoring : std::uint8_t { None, Turkic, Lithuanian };

constexpr char32_t dotAbove = 0x307;
constexpr int classOfMarksAbove = 230;

Tailoring tailoringFor(std::string_view language) {
    const std::string primary = primaryLanguage(language);
    if (primary == "tr" || primary == "az") {
        return Tailoring::Turkic;
    }
    return primary == "lt" ? Tailoring::Lithuanian : Tailoring::None;
}

template <class Expansions, class Distances>
void appendFromTables(std::u32string& out, char32_t letter, const Expansions& expansions, const Distances& distances) {
    if (const ucd::Expansion* expansion = ucd::rowFor(expansions, letter)) {
        out.append(expansion->letters.data(), expansion->letters[2] == 0 ? 2 : 3);
    } else {
        out += static_cast<char32_t>(static_cast<std::int32_t>(letter) + ucd::valueOf(distances, letter));
    }
}

/// Maps one letter, whatever stands around it.
void appendInCase(std::u32string& out, char32_t letter, Case wanted, Tailoring tailoring) {
    if (tailoring == Tailoring::Turkic && wanted != Case::Lower && letter == U'i') {
        out += U'İ';
    } else if (tailoring == Tailoring::Turkic && wanted == Case::Lower && (letter == U'I' || letter == U'İ')) {
        out += letter == U'I' ? U'ı' : U'i';
    } else if (wanted == Case::Upper) {
        appendFromTables(out, letter, ucd::upperExpansions, ucd::upperDistances);
    } else if (wanted == Case::Lower) {
        appendFromTables(out, letter, ucd::lowerExpansions, ucd::lowerDistances);
    } else {
        appendFromTables(out, letter, ucd::titleExpansions, ucd::titleDistances);
    }
}

/// Whether a cased letter comes next, in the direction of the iterators, past any accents and apostrophes.
template <class Iterator>
bool meetsCasedLetter(const Iterator& from, const Iterator& end) {
    const auto next = std::find_if(from, end, [](char32_t c) { return !ucd::rangeHolding(ucd::caseIgnorable, c); });
    return next != end && ucd::rangeHolding(ucd::cased, *next);
}

/// The next letter or mark above, in the direction of the iterators, past any marks that sit elsewhere; or 0.
template <class Iterator>
char32_t nextAbove(const Iterator& from, const Iterator& end) {
    const auto next = std::find_if(
        from, end, [](char32_t c) { return combiningClass(c) == 0 || combiningClass(c) == classOfMarksAbove; });
    return next == end ? 0 : *next;
}

/// Maps the letter at `at` by the conditions of SpecialCasing.txt, which look at its neighbours.
void appendInContext(std::u32string& out, std::u32string_view text, std::size_t at, Case wanted, Tailoring tailoring) {
    const char32_t letter = text[at];
    const std::u32string_view before = text.substr(0, at);
    const std::u32string_view after = text.substr(at + 1);
    const bool lowers = wanted == Case::Lower;
    if (lowers && letter == U'Σ' && meetsCasedLetter(before.rbegin(), before.rend()) &&
        !meetsCasedLetter(after.begin(), after.end())) {
        out += U'ς';
        return;
    }
    if (letter == dotAbove) {
        const char32_t dotted = nextAbove(before.rbegin(), before.rend());
        const bool joinedTurkicI = tailoring == Tailoring::Turkic && lowers && dotted == U'I';
        const bool wasOnlyTheDotOfI =
            tailoring == Tailoring::Lithuanian && !lowers && ucd::rangeHolding(ucd::softDotted, dotted);
        if (joinedTurkicI || wasOnlyTheDotOfI) {
            return;
        }
    }
    if (tailoring == Tailoring::Turkic && lowers && letter == U'I' &&
        nextAbove(after.begin(), after.end()) == dotAbove) {
        out += U'i';
        return;
    }
    // Lithuanian keeps the dot of an i or a j under another accent.
    if (tailoring == Tailoring::Lithuanian && lowers && (letter == U'Ì' || letter == U'Í' || letter == U'Ĩ')) {
        std::u32string parts;
        appendDecomposed(parts, letter);
        out += {U'i', dotAbove, parts.back()};
        return;
    }
    appendInCase(out, letter, wanted, tailoring);
    if (tailoring == Tailoring::Lithuanian && lowers && (letter == U'I' || letter == U'J' || letter == U'Į') &&
        combiningClass(nextAbove(after.begin(), after.end())) == classOfMarksAbove) {
        out += dotAbove;
    }
}

/// Whether a word has a letter that Turkish and Azerbaijani lack. Such a word keeps the usual "I", as it does in print.
bool isForeignToTurkic(std::u32string_view word) {
    constexpr std::u32string_view ownLetters = U"ÂâÇçƏəĞğİıÎîÖöŞşÛûÜü\u0307";
    const std::u32string letters = toUtf32(composed(toUtf8(word)));
    return std::any_of(letters.begin(), letters.end(), [&](char32_t letter) {
        return letter >= 0x80 && ownLetters.find(letter) == std::u32string_view::npos;
    });
}

std::string inCase(std::string_view text, Case wanted, std::string_view language) {
    if (!isValidUtf8(text)) {
        return std::string(text);
    }
    const Tailoring tailoring = tailoringFor(language);
    const std::u32string letters = toUtf32(text);
    std::u32string changed;
    for (std::size_t at = 0; at < letters.size();) {
        const std::u32string_view rest = std::u32string_view(letters).substr(at);
        const std::u32string_view word =
            rest.substr(0, std::find_if_not(rest.begin(), rest.end(), isLetter) - rest.begin());
        const bool isForeign = tailoring == Tailoring::Turkic && isForeignToTurkic(word);
        for (const std::size_t end = at + std::max<std::size_t>(word.size(), 1); at < end; ++at) {
            appendInContext(changed, letters, at, wanted, isForeign ? Tailoring::None : tailoring);
        }
    }
    return toUtf8(changed);
}

/// Up and down again, which brings "ß", "ς" and their like to one spelling; then apart into a letter and its accents.
void appendFolded(std::string& out, char32_t letter, Tailoring tailoring) {
    std::u32string raised;
    appendInCase(raised, letter, Case::Upper, tailoring);
    std::u32string lowered;
    for (const char32_t each : raised) {
        appendInCase(lowered, each, Case::Lower, tailoring);
    }
    std::u32string parts;
    for (const char32_t each : lowered) {
        appendDecomposed(parts, each);
    }
    out += toUtf8(parts);
}

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Lowers the ASCII letters of a text, and gives whether it holds nothing but ASCII. A description is folded whenever
/// it is told, so this takes eight bytes at a time.
bool lowerAscii(std::string& text) {
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    constexpr std::uint64_t topBits = 0x80 * eachByte;
    std::size_t at = 0;
    for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, &text[at], sizeof bytes);
        if ((bytes & topBits) != 0) {
            return false;
        }
        // Each sum sets the top bit of the bytes that have reached a letter, and none carries into the next byte.
        const std::uint64_t fromA = bytes + (0x80 - 'A') * eachByte;
        const std::uint64_t pastZ = bytes + (0x80 - 'Z' - 1) * eachByte;
        const std::uint64_t capitals = fromA & ~pastZ & topBits;
        bytes |= capitals >> 2U;
        std::memcpy(&text[at], &bytes, sizeof bytes);
    }
    for (; at < text.size(); ++at) {
        if (!isAscii(text[at])) {
            return false;
        }
        text[at] = asciiLower(text[at]);
    }
    return true;
}

/// Dashes, curly quotes and the ellipsis, which most books are full of and which have neither case nor accents.
bool isTypographersMark(char32_t character) {
    return character >= U'‐' && character <= U'…';
}

} // namespace

std::string inCapitals(std::string_view text) {
    return inCapitals(text, {});
}

std::string inCapitals(std::string_view text, std::string_view language) {
    return inCase(text, Case::Upper, language);
}

std::string inSmallLetters(std::string_view text) {
    return inSmallLetters(text, {});
}

std::string inSmallLetters(std::string_view text, std::string_view language) {
    return inCase(text, Case::Lower, language);
}

void capitalise(std::string& text, std::size_t at) {
    capitalise(text, at, {});
}

void capitalise(std::string& text, std::size_t at, std::string_view language) {
    // Most sentences start with a capital already.
    if (at >= text.size() || (isAscii(text[at]) && (text[at] < 'a' || text[at] > 'z'))) {
        return;
    }
    std::size_t end = at;
    if (const char32_t first = nextCodePoint(text, end); first != invalidCodePoint) {
        std::u32string raised;
        appendInCase(raised, first, Case::Title, tailoringFor(language));
        text.replace(at, end - at, toUtf8(raised));
    }
}

bool startsWithCapital(std::string_view text) {
    if (text.empty() || isAscii(text.front())) {
        return !text.empty() && asciiLower(text.front()) != text.front();
    }
    std::size_t at = 0;
    return ucd::valueOf(ucd::lowerDistances, nextCodePoint(text, at)) != 0;
}

CaselessText::CaselessText(std::string_view text, std::string_view language) : folded_(text) {
    const Tailoring tailoring = tailoringFor(language);
    const auto foldsSimply = [&](char byte) {
        return isAscii(byte) && (tailoring != Tailoring::Turkic || byte != 'I');
    };
    if (lowerAscii(folded_) && (tailoring != Tailoring::Turkic || text.find('I') == std::string_view::npos)) {
        return;
    }
    folded_.clear();
    origins_.reserve(text.size() + 1);
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const char32_t letter = nextCodePoint(text, at);
        if (foldsSimply(text[begin]) || letter == invalidCodePoint) {
            folded_ += asciiLower(text[begin]);
        } else if (isTypographersMark(letter)) {
            folded_ += text.substr(begin, at - begin);
        } else {
            appendFolded(folded_, letter, tailoring);
        }
        origins_.resize(folded_.size(), static_cast<std::uint32_t>(begin));
    }
    origins_.push_back(static_cast<std::uint32_t>(text.size()));
}

std::optional<CaselessText::Match> CaselessText::find(const CaselessText& part, std::size_t from) const {
    const auto originOf = [&](std::size_t at) { return origins_.empty() ? at : std::size_t{origins_[at]}; };
    const auto startsCharacter = [&](std::size_t at) { return at == 0 || originOf(at) != originOf(at - 1); };
    if (!origins_.empty()) {
        from = static_cast<std::size_t>(std::lower_bound(origins_.begin(), origins_.end(), from) - origins_.begin());
    }
    for (auto at = folded_.find(part.folded_, from); at != std::string::npos; at = folded_.find(part.folded_, at + 1)) {
        const std::size_t end = at + part.folded_.size();
        if (startsCharacter(at) && startsCharacter(end)) {
            return Match{originOf(at), originOf(end)};
        }
    }
    return std::nullopt;
}

} // namespace wend
