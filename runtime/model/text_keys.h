#pragma once

#include "runtime/model/game.h"

#include <string>
#include <string_view>
#include <vector>

/// A text's key outlasts inserts, reordering and renames: `locations/hall/exits/north/label`. An effect's step is its
/// key (see effect_keys.h) wherever it is nested, and the second of two that are alike gets `~2`.
namespace wend::model {

/// The starts of the keys inside an element: today's, and then those from before it, or what holds it, was renamed.
using KeyStems = std::vector<std::string>;

KeyStems stemsOfRecord(Collection collection, const Element& record, std::size_t index);
/// For the element at a position in a list or a group. Those inside an effect take the stems that the effect was given.
KeyStems stemsOfChild(const Element& child, const Field& list, std::size_t index, KeyStems outer);

} // namespace wend::model
