#pragma once

#include "runtime/play/session.h"

#include <QString>

#include <string_view>

/// An `expect` line of a walkthrough in an author's terms. Both take the whole line.
namespace wend::playtest {

/// What is expected: "“Gold is 1”", "the ending “Riches”".
QString wordsForExpectation(const Program& program, std::string_view line);
/// A sentence on one that does not hold in the session, with what is so instead. Empty if the line itself is at
/// fault, as a condition with an unknown name is.
QString wordsForUnmetExpectation(const Session& session, std::string_view line);

} // namespace wend::playtest
