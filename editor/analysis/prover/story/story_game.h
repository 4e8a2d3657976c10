#pragma once

#include "editor/analysis/prover/abstraction/answers.h"
#include "editor/analysis/prover/story/slice.h"

#include <memory>
#include <string>
#include <vector>

namespace wend::prover {

/// The game that the story proof plays with the real rules: the author's, with hardship set aside and all that bears on
/// no ending sliced away. Things, values, anchors, exits and actions keep their numbers.
///
/// It allows all that the real game does. Take any real move. If it is kept, the story game has it too, and some way
/// for its draws to fall changes all that is kept just as the real move does. If it is not, it changes nothing that is
/// kept but by passing a turn or by fleeing, for which there are *stand-ins*. So where the story game has no win, the
/// real game has none.
struct StoryGame {
    std::shared_ptr<const Program> program;
    /// What had to be taken back, which may be more than was asked for.
    Detail detail;
    Slice slice;
    /// Of the story game itself.
    Relevance relevance;
    std::map<Index, Answers> answers;

    /// The question's condition, or null.
    const compiled::Formula* goal = nullptr;
    /// The condition of each action that is left out.
    const compiled::Formula* never = nullptr;
    /// Stands for having the price of a ware, where money is set aside.
    const compiled::Formula* affordable = nullptr;
    /// By action of a location or the protagonist, those from this number on are stand-ins.
    std::vector<Index> firstStandIn;
    /// By location: whether anything there can ask where the protagonist came from.
    std::vector<bool> recallsPrevious;
    /// By thing: the game gives a reason to drop it; and dropping it might help at all.
    std::vector<bool> isDroppedForAReason;
    std::vector<bool> mayGainByDropping;
    /// The health of the kept foes that outlast a mortal wound until they are fought.
    std::vector<Index> vitalities;
    /// Where the routines that settle who falls in an encounter are written.
    std::set<std::uint32_t> settlings;
    /// By variable, the step by which the real game's rules move it.
    std::vector<double> wear;

    /// Phrases for the report. With none, the story game wins wherever the real game does, and nowhere else.
    std::vector<std::string> setAside;
    /// It can end by death wherever the real game can.
    bool hasDeath = true;
};

/// The game must have no errors. Throws NoStoryGame.
StoryGame storyGameOf(const Program& real, const Question& question, Detail detail);

} // namespace wend::prover
