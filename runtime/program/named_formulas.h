#pragma once

#include "runtime/program/program.h"
#include "runtime/program/trail.h"

namespace wend {

/// Files the problems of each named formula, and fills in RolePlaying::soundFormulas. A formula is compiled anew
/// wherever it is named, so this must come after the declarations and before any script.
void checkNamedFormulas(Program& program, Trail& trail);

/// What an argument for such a parameter may be.
Types typesOfParameter(ParameterType type);

} // namespace wend
