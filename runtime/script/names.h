#pragma once

#include "runtime/script/text.h"

namespace wend::script {

/// Adds the spans of the names that could be a game's ids, in the order of the source. The names of functions and
/// of values (`lit` in `lamp.lit`) are not among them.
void collectNames(const Expression& expression, std::vector<Span>& names);
void collectNames(const Pieces& pieces, std::string_view source, std::vector<Span>& names);

/// Exits, choices and actions have ids of their own list only. Which word of a move is such an id; 0 if none is.
std::size_t localIdPosition(std::string_view verb);
/// The spans of the top-level ids in a link's target: a bare id, or a move such as `do door unlock`.
std::vector<Span> namesInLink(Span target, std::string_view source);
/// The top-level ids in a target that is taken for a move.
std::vector<Span> idsAfterVerb(Span target, std::string_view source);

} // namespace wend::script
