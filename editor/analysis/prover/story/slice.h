#pragma once

#include "editor/analysis/prover/story/set_aside.h"

#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace wend::prover {

/// What can open or close the way to an ending, and what can change that in turn. All the rest of a game changes
/// nothing that is listed here, so a move that is left out is to the story at most a turn that passes, or a flight.
struct Slice {
    enum class Use : std::uint8_t { Condition, Value, Weight };

    /// By stored value, thing, slot and dialogue. Every location is kept.
    std::vector<bool> values;
    std::vector<bool> things;
    std::vector<bool> slots;
    std::vector<bool> dialogues;
    /// Each kept dialogue, with each partner that it can be had with.
    std::set<std::pair<Index, ThingId>> talks;
    std::unordered_set<const compiled::Effect*> effects;
    /// Those among them that only change the health of a foe.
    std::unordered_set<const compiled::Effect*> wounds;
    /// The actions and rules whose conditions count. Exits, and the choices of a kept dialogue, always do.
    std::unordered_set<const compiled::Option*> options;
    std::unordered_map<const compiled::Formula*, Use> formulas;
    /// The locations whose visits are read.
    std::vector<bool> visits;

    bool readsTurn = false;
    bool readsMoved = false;
    bool readsPrevious = false;
    /// Something that is kept changes merely because a turn passes.
    bool hasClock = false;
    /// By thing: an effect can move it.
    std::vector<bool> isMoved;
    /// By stored value and by thing: the thing in whose scripts it is first changed, or `none`.
    std::vector<ThingId> valueWriters;
    std::vector<ThingId> thingWriters;

    /// What is set aside and makes a condition go either way, by value; and the reasons for that.
    std::set<Index> blurredValues;
    std::set<Reason> blurs;
    /// What is set aside, though the rules need its very value. The slice is of no use until this is empty.
    std::set<Reason> needed;
};

/// `goal`, if given, is a condition that has to be kept as well. `keepsEveryMove` slices only values and effects.
Slice sliceOf(const Program& program, const SetAside& aside, const Detail& detail, const compiled::Formula* goal,
              bool keepsEveryMove);

} // namespace wend::prover
