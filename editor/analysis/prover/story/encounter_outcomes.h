#pragma once

#include "runtime/program/program.h"

#include <cstdint>
#include <set>
#include <vector>

namespace wend::prover {

/// Makes the rounds of each encounter a draw of who falls. An encounter is compiled to conditions on every fighter's
/// health, which would each be a draw of their own, and would keep every fighter in the story. Gives where the routines
/// that settle who falls are written.
std::set<std::uint32_t> reduceEncountersToOutcomes(Program& program);

/// The stored values that only say how a fight stands: the health of those who take part in encounters, and the
/// statuses of all but the protagonist, whose own count only if they hold or last for rounds.
std::vector<Index> valuesOfFighters(const Program& program);

} // namespace wend::prover
