#pragma once

#include "runtime/program/lowering.h"
#include "runtime/program/program.h"

/// What takes the place of being destroyed, in an encounter that comes back after a win.
namespace wend::repeating {

const compiled::Effect* markBeaten(const Program& program, const lowering::Builder& build, ThingId fighter, bool isSo);
/// Takes a foe out of this fight.
compiled::Block fall(const Program& program, const lowering::Builder& build, ThingId foe);
/// Moves the encounter nowhere, which wins the fight, and gives its foes the values that they began with.
compiled::Block win(const Program& program, const lowering::Builder& build, const compiled::Encounter& encounter);
/// Adds the rule that puts it back where it started, once the protagonist has gone from there.
void addReturn(Program& program, ThingId encounter);
/// Makes each effect that would destroy such a foe take its health instead. This comes last.
void keepFoesFromDestruction(Program& program);

} // namespace wend::repeating
