#pragma once

#include "runtime/play/session.h"

#include <unordered_map>

namespace wend {

/// From the place that an element had under an earlier id, to the id that it was given, as Program::renamed has them.
using Renames = std::unordered_map<std::string, std::string>;

/// A line of a walkthrough, with the ids that the game no longer has replaced by those that took their place. The
/// session must be at the point where the line is due. `more` adds to the game's own `was` lists.
std::string withPresentIds(const Session& session, std::string_view line, const Renames& more = {});

} // namespace wend
