#pragma once

#include "runtime/play/session.h"

#include <QString>

namespace wend::playtest {

/// A line of a route with labels and names in place of its ids, for a move that was never on a screen.
QString wordsForMove(const Program& program, std::string_view line);

/// Why a move is not on offer, where no condition is to blame. Empty if the line is no move, or is on offer.
QString wordsForAbsence(const Session& session, std::string_view line);

} // namespace wend::playtest
