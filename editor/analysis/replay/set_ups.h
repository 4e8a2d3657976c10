#pragma once

#include "editor/analysis/replay/route.h"

namespace wend::playtest {

/// A set-up is a walkthrough that only sets the state, and says so in its first line.
bool isSetUp(std::string_view walkthrough);

/// The set-up that gives a new game the variables, values, visits, places and equipment of `state`. It opens as
/// `route` does, so that what the opening rolls comes out the same.
Route setUpFor(const std::shared_ptr<const Program>& program, const Route& route, const State& state);

} // namespace wend::playtest
