#pragma once

#include "runtime/program/lowering.h"
#include "runtime/program/program.h"

#include <optional>

/// To the rules, an encounter is a fight with one foe: the entity that lists the others. It has no health and takes no
/// built-in attack. The protagonist gets an action against each of its foes, and the rest of a round is an action that
/// runs instead of its blow. It is destroyed, which wins the fight, when none of them stands;
/// but see repeating.h.
namespace wend {

/// Needs the copies of the foes. Throws ExpansionTooLarge.
void compileEncounters(Program& program);

/// Whether a status keeps the fighter from fighting; nothing if none ever can.
std::optional<compiled::Expr> isHeld(const Program& program, ThingId fighter);

/// What follows harm to a companion who stood until then.
const compiled::Effect* fallOfCompanion(const Program& program, const lowering::Builder& build, ThingId companion);

} // namespace wend
