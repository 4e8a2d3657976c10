#pragma once

#include "runtime/program/program.h"

/// Finds what a save names, by its id or by one that it lists under `was`.
namespace wend {

/// The position of a record in its collection, or `none`.
Index findByEarlierId(const Program& program, model::Collection collection, std::string_view id);
/// Nothing for a thing that is gone; `none` is nowhere.
std::optional<ThingId> thingByEarlierId(const Program& program, std::string_view id);
/// Follows `was`, one step of the place at a time.
std::string placeToday(const Program& program, std::string_view place);

} // namespace wend
