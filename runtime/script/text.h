#pragma once

#include "runtime/script/blocks.h"
#include "runtime/script/expression.h"

#include <functional>

namespace wend::script {

enum class PieceKind : std::uint8_t {
    Words,
    ParagraphBreak,
    /// Emphasis and Strong come in pairs among their siblings: the first opens, the second closes.
    Emphasis,
    Strong,
    Print,
    If,
    Once,
    Cycle,
    Shuffle,
    Link,
    /// Starts a paragraph that is set as `block`, and lasts until the next Block or ParagraphBreak.
    Block,
    Pause,
    /// `words` is its path. Its two branches are the alternative text and the caption.
    Picture,
    /// `{==` or `==}`, between which lie the words that the next Comment sits on.
    Highlight,
    /// `words` is the remark.
    Comment,
};

inline constexpr std::string_view pauseTag = "{pause}";

/// The word that starts a Once, a Cycle or a Shuffle.
constexpr std::string_view variationName(PieceKind kind) {
    if (kind == PieceKind::Once) {
        return "once";
    }
    return kind == PieceKind::Cycle ? "cycle" : "shuffle";
}

struct Piece;
using Pieces = std::vector<Piece>;

struct Piece {
    PieceKind kind = PieceKind::Words;
    /// For a link, the span of its target.
    Span span;
    /// The words themselves, or a link's target.
    std::string words;
    /// What Print shows, or the conditions of If: one for each branch but an `{else}`.
    std::vector<Expression> expressions;
    /// The alternatives, or a link's label.
    std::vector<Pieces> branches;
    script::Block block = script::Block::Plain;
    /// Of a numbered item.
    int number = 0;
    /// Of a link: all of it with its brackets, and its label.
    Span whole;
    Span label;
};

/// Throws SourceError.
Pieces parseText(std::string_view source);
/// The same for a text that is one phrase, such as the words of a choice. It has no line marks, pictures or pauses.
Pieces parsePhrase(std::string_view source);

/// Visits the pieces at any depth, in the order of the text; none if it does not parse.
void forEachPiece(std::string_view source, const std::function<void(const Piece&)>& visit);
/// Where each line mark, picture and pause starts, up to the first mistake.
std::vector<std::size_t> typographyIn(std::string_view source);

/// The words of a text with its logic left out, for a preview. A text that does not parse comes back as it is.
std::string plainPreview(std::string_view source);

} // namespace wend::script
