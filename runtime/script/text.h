#pragma once

#include "runtime/script/expression.h"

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
};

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
};

/// Throws SourceError.
Pieces parseText(std::string_view source);

/// The words of a text with its logic left out, for a preview. A text that does not parse comes back as it is.
std::string plainPreview(std::string_view source);

} // namespace wend::script
