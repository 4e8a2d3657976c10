#pragma once

#include "runtime/program/program.h"
#include "runtime/program/trail.h"

/// A routine with parameters is compiled once, with a variable standing in for each. A call gets a copy of it in which
/// the arguments that are known before play are written out. It stores the others in those variables, so that each is
/// worked out once. A text that shows it changes nothing, so there every argument is written out.
namespace wend {

/// It must come straight after the game's own variables.
void declareParameters(Program& program, Trail& trail);

/// Makes the copies, once every routine is compiled without an error. Throws ExpansionTooLarge.
void expandCalls(Program& program);

} // namespace wend
