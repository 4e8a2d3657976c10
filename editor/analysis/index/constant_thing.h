#pragma once

#include "runtime/program/program.h"

namespace wend {

/// The location or entity that a formula names outright; none if it is worked out in play.
inline ThingId constantThing(const compiled::Formula* formula) {
    return formula && formula->root.op == compiled::Op::Constant ? formula->root.constant.thing() : none;
}

} // namespace wend
