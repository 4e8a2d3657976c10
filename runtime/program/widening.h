#pragma once

#include "runtime/program/program.h"

/// What an author names stands for more than itself: a stat for itself with the bonuses of statuses, and a thing for
/// any of its copies. The compiler writes that out, so play and the analyses need no case for it.
namespace wend {

/// Widens all that has been compiled so far. It needs the copies and their values. Throws ExpansionTooLarge.
void widenScripts(Program& program);

/// The same for an expression from outside the game, such as a walkthrough's.
void widen(const Program& program, compiled::Expr& expr);

/// The term that the author wrote, if this one was widened from it; otherwise this one.
const compiled::Expr& asWritten(const compiled::Expr& expr);

} // namespace wend
