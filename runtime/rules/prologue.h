#pragma once

#include "runtime/rules/play.h"

/// The prologue is what comes before the story: the questions of `setup`, and character creation. While it lasts, an
/// empty dialogue, Program::prologue, waits at the back of the queue. Its `then` is the journey to the start.
namespace wend {

inline bool isInPrologue(const World& world) {
    const std::vector<Encounter>& queued = world.agenda().queued;
    return !queued.empty() && world.program().prologue != none && queued.back().dialogue == world.program().prologue;
}

/// Whether the protagonist has yet to enter any location.
inline bool awaitsArrival(const World& world) {
    return isInPrologue(world) && world.agenda().queued.back().then.anchor != none;
}

/// A game with `ask_first` off has no prologue: it enters its start at once, and its answers take a turn. Only the
/// introduction and the description wait, for as long as a question or a talk of `setup` does.
bool isOpeningHeldBy(const World& world, Waiting waiting);
bool waitsForSetup(const World& world);
inline bool isOpeningHeld(const World& world) {
    return !world.program().source.header->asksFirst && waitsForSetup(world);
}

/// Tells the introduction and enters the start. `last` is the empty dialogue, just taken off the queue.
void endPrologue(Play& play, const Encounter& last);

/// Plays what is left of the prologue with no text, as the class at that position in the file, or as the first for
/// `none`. Points go to each stat in turn; elsewhere it takes the first choice, or answers with the present value.
/// Throws ScriptError.
void skipPrologue(Play& play, Index characterClass);

/// Opens the game, and then does that.
void openGameAs(Play& play, Index characterClass);

} // namespace wend
