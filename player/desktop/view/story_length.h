#pragma once

#include "runtime/play/session.h"

#include <vector>

/// How much of the story so far a PlayView shows. All of it is typeset again after each move, so it is kept short.
namespace wend {

/// What it costs to make and draw a screen, as a length of text in bytes.
std::size_t weightOf(const Screen& screen);
/// How many exchanges to ask a session for, which plays each of them again.
std::size_t exchangesToShow(const Screen& screen);
/// Drops the oldest paragraphs of a long story. The last exchange stays whole.
void dropOldest(std::vector<Exchange>& story);

} // namespace wend
