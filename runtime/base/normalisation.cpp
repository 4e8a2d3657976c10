#include "runtime/base/normalisation.h"

#include "runtime/base/unicode.h"
#include "runtime/base/unicode_tables.h"

#include <utility>

namespace wend {
namespace ucd {
namespace {

struct Decomposition {
    char32_t codePoint;
    char32_t base;
    /// 0 where the character only stands for another.
    char32_t mark = 0;
};

// `compositions` holds the positions of the decompositions that can be reversed, sorted by base and mark.
#include "runtime/base/tables/normalisation.inc"

} // namespace
} // namespace ucd

namespace {

/// Korean syllables are composed by arithmetic, from a leading consonant, a vowel and perhaps a trailing consonant.
namespace hangul {
constexpr char32_t firstSyllable = 0xAC00;
constexpr char32_t firstLead = 0x1100;
constexpr char32_t firstVowel = 0x1161;
constexpr char32_t noTrail = 0x11A7;
constexpr char32_t leads = 19;
constexpr char32_t vowels = 21;
constexpr char32_t trails = 28;

bool isSyllable(char32_t codePoint) {
    return codePoint >= firstSyllable && codePoint < firstSyllable + leads * vowels * trails;
}

char32_t compose(char32_t base, char32_t next) {
    if (base >= firstLead && base < firstLead + leads && next >= firstVowel && next < firstVowel + vowels) {
        return firstSyllable + ((base - firstLead) * vowels + (next - firstVowel)) * trails;
    }
    if (isSyllable(base) && (base - firstSyllable) % trails == 0 && next > noTrail && next < noTrail + trails) {
        return base + (next - noTrail);
    }
    return 0;
}
} // namespace hangul

/// The one character that the two make, or 0.
char32_t compositeOf(char32_t base, char32_t mark) {
    const auto partsAt = [](std::uint16_t at) {
        return std::pair(ucd::decompositions[at].base, ucd::decompositions[at].mark);
    };
    const auto* const end = ucd::compositions.data() + ucd::compositions.size();
    const auto* found = std::partition_point(ucd::compositions.data(), end,
                                             [&](std::uint16_t at) { return partsAt(at) < std::pair(base, mark); });
    if (found != end && partsAt(*found) == std::pair(base, mark)) {
        return ucd::decompositions[*found].codePoint;
    }
    return hangul::compose(base, mark);
}

void sortMarks(std::u32string& text) {
    const auto isMark = [](char32_t codePoint) { return combiningClass(codePoint) != 0; };
    for (auto marks = text.begin(); marks != text.end();) {
        marks = std::find_if(marks, text.end(), isMark);
        const auto end = std::find_if_not(marks, text.end(), isMark);
        if (end - marks > 1) {
            std::stable_sort(marks, end, [](char32_t a, char32_t b) { return combiningClass(a) < combiningClass(b); });
        }
        marks = end;
    }
}

/// Nothing below U+0300 is changed by composing, and UTF-8 writes all of that with bytes below 0xCC.
bool isPlainlyComposed(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0xCC; });
}

} // namespace

int combiningClass(char32_t codePoint) {
    return codePoint < ucd::combiningClasses.front().first ? 0 : ucd::valueOf(ucd::combiningClasses, codePoint);
}

void appendDecomposed(std::u32string& out, char32_t codePoint) {
    if (hangul::isSyllable(codePoint)) {
        const char32_t syllable = codePoint - hangul::firstSyllable;
        out.push_back(hangul::firstLead + syllable / (hangul::vowels * hangul::trails));
        out.push_back(hangul::firstVowel + syllable / hangul::trails % hangul::vowels);
        if (syllable % hangul::trails != 0) {
            out.push_back(hangul::noTrail + syllable % hangul::trails);
        }
    } else if (const ucd::Decomposition* parts = ucd::rowFor(ucd::decompositions, codePoint)) {
        appendDecomposed(out, parts->base);
        if (parts->mark != 0) {
            appendDecomposed(out, parts->mark);
        }
    } else {
        out += codePoint;
    }
}

std::string composed(std::string_view text) {
    if (isPlainlyComposed(text) || !isValidUtf8(text)) {
        return std::string(text);
    }
    std::u32string parts;
    for (std::size_t at = 0; at < text.size();) {
        appendDecomposed(parts, nextCodePoint(text, at));
    }
    sortMarks(parts);

    std::u32string joined;
    std::size_t base = std::u32string::npos;
    for (const char32_t part : parts) {
        // A mark reaches its base past other marks, unless one of them sits in the same place.
        const bool reachesBase = base != std::u32string::npos &&
                                 (base + 1 == joined.size() || combiningClass(joined.back()) < combiningClass(part));
        if (const char32_t composite = reachesBase ? compositeOf(joined[base], part) : 0; composite != 0) {
            joined[base] = composite;
            continue;
        }
        if (combiningClass(part) == 0) {
            base = joined.size();
        }
        joined += part;
    }
    return toUtf8(joined);
}

bool isCanonicallyEqual(std::string_view a, std::string_view b) {
    if (a == b) {
        return true;
    }
    return !(isPlainlyComposed(a) && isPlainlyComposed(b)) && composed(a) == composed(b);
}

} // namespace wend
