#pragma once

#include "runtime/script/expression.h"

/// A link's target is a web address, an id, a move, or else the name of a location or an entity.
namespace wend::script {

/// Where the parts of a link lie in its text. In `[[Station]]` the label is the target.
struct Link {
    Span whole;
    Span label;
    Span target;
    /// The target with its spaces tidied.
    std::string to;
};

/// In order, from all branches. A text that does not parse has none.
std::vector<Link> linksIn(std::string_view source);

/// `[[label->target]]`, or `[[target]]` where the two are the same. The label is markup.
std::string linkTo(std::string_view label, std::string_view target);
/// Whether a name can stand as a target. If not, as when it holds an arrow, use the id.
bool canBeLinkTarget(std::string_view name);

/// Only http, https and mailto: no other scheme may ever reach a player.
bool isWebAddress(std::string_view target);
/// Whether it has the form of a move's id: "go north", "do door unlock", "attack".
bool looksLikeMove(std::string_view target);

/// A name without what a link may spell otherwise: letter case, spacing, the encoding of accents, curly quotes.
std::string nameKey(std::string_view name);
bool isSameName(std::string_view a, std::string_view b);

} // namespace wend::script
