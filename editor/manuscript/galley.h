#pragma once

#include "editor/manuscript/texts.h"
#include "runtime/script/blocks.h"
#include "runtime/script/expression.h"

#include <span>

/// A galley is a text as a proofreader sees it: letters with their emphasis, and a marker for each piece of logic.
namespace wend::manuscript {

/// Letters that stand for something else.
constexpr char32_t lineBreak = U'\n';
constexpr char32_t paragraphBreak = U'\u2029';
constexpr char32_t markerLetter = 0xFFFF;

/// A marker reads `⟦if told⟧`, or is one of the two signs around the label of a link.
constexpr char32_t markerOpening = U'⟦';
constexpr char32_t markerClosing = U'⟧';
constexpr char32_t linkOpening = U'⟪';
constexpr char32_t linkClosing = U'⟫';

namespace style {
constexpr std::uint8_t italic = 1U << 0U;
constexpr std::uint8_t bold = 1U << 1U;
/// Only a file that comes back has this.
constexpr std::uint8_t struck = 1U << 2U;
} // namespace style

/// What a word processor holds of one letter.
struct Character {
    char32_t letter = 0;
    std::uint8_t style = 0;
    script::Block block = script::Block::Plain;

    bool isBreak() const { return letter == lineBreak || letter == paragraphBreak; }
    bool isBlank() const { return letter == U' ' || letter == U'\t' || isBreak(); }
    /// Emphasis counts only where it can be seen.
    std::uint8_t seenStyle() const { return isBlank() || letter == markerLetter ? 0 : style; }
};

struct Glyph : Character {
    /// Only the first three are seen.
    enum class Kind : std::uint8_t {
        Letter,
        /// Its letter is markerLetter.
        Marker,
        /// A part of the stars of a scene break.
        Ornament,
        /// One that turns emphasis on or off. Its style is that of what follows.
        Star,
        /// The mark at the start of a line: `# `, `> `.
        LineMark,
        /// Space around a break, and further breaks.
        Layout,
        /// The author's comments, and characters that XML cannot hold.
        Private,
    };

    Kind kind = Kind::Letter;
    /// Empty for what a proofreader typed.
    script::Span source;
    /// Of a numbered item.
    int number = 0;

    bool isSeen() const { return kind <= Kind::Ornament; }
};

struct Marker {
    enum class Kind : std::uint8_t { Value, Opening, Divider, Closing };

    Kind kind = Kind::Value;
    /// With its brackets.
    std::u32string label;
    /// At the end of a link: its target as written, and whether that is also its label.
    std::string target;
    bool isBare = false;
};

struct Galley {
    /// Those made from a text cover it whole, in order.
    std::vector<Glyph> glyphs;
    /// One for each glyph that is a marker.
    std::vector<Marker> markers;

    /// Whether the two have the same words, emphasis and breaks, with markers in the same places.
    bool readsLike(const Galley& other) const;
    /// Equal wherever readsLike holds, and wherever the markers have the same labels. Each has 64 hexadecimal digits.
    QByteArray wordsDigest() const;
    QByteArray logicDigest() const;
    /// One for each glyph that is seen.
    std::u32string seenLetters() const;
    /// The words and the markers, for a message.
    QString toString() const;
};

/// Throws SourceError.
Galley galleyOf(std::string_view source, Markup markup);

/// Finds the markers among what came back, and leaves out the asides that say where a link or a choice leads. A
/// bracket that has lost its partner becomes a marker too, so that the damage shows.
Galley galleyOf(std::span<const Character> characters);

/// ` ⟦→ The street⟧`
std::u32string asideFor(const QString& destination);

} // namespace wend::manuscript
