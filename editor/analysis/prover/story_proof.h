#pragma once

#include "editor/analysis/prover/story_witness.h"

#include <map>
#include <memory>
#include <optional>

namespace wend::prover {

/// Whether a player can be hurt, beaten or overloaded.
bool hasHardship(const Program& program);

/// Asks a question of the story game, and takes back into that game whatever the answer turns out to rest on.
class StoryProof {
public:
    enum class Wanted : std::uint8_t { GoalOnly, DeadEndsToo };

    /// The landmarks must outlive it.
    StoryProof(std::shared_ptr<const Program> program, const Landmarks& landmarks, Question question, Wanted wanted);

    void run(const Budget& budget);

    /// Some of its work was cut short.
    bool ranShort() const { return ranShort_; }
    bool hasSearched() const { return story_ != nullptr; }
    /// Whether the real game can come to the goal, and a way if it can.
    Verdict goal() const { return goal_; }
    const Lines& wayToGoal() const { return way_; }
    /// All that it has found, as a report of its own.
    Report report() const;
    /// Adds that to the report of a search of the whole game, and gives each dead end there its cause.
    void addTo(Report& report);
    /// How many foes a complete story does without.
    std::size_t optionalFoes() const;
    /// The story game was the real one but for things that change nothing, no script can fail, and it has no dead end.
    bool leavesNothingOpen() const;
    /// For a proof that leaves nothing open.
    StorySolution& solution() { return *story_; }
    std::size_t bytes() const { return story_ ? story_->graph().bytes() : 0; }

private:
    std::unique_ptr<StorySolution> solve(Detail& detail, const Budget& budget);
    static bool resolveDoubts(StorySolution& solution, Detail& detail, int round);
    static bool deepen(StorySolution& solution, Detail& detail);
    void take(std::unique_ptr<StorySolution> solution, const Budget& budget);
    void takeGoal(StorySolution& solution, StoryWitness& witness, const Budget& budget);
    void takeTraps(StorySolution& solution, StoryWitness& witness, bool isOfStory, const Budget& budget);
    void describe(StorySolution& solution);
    Cause causeOf(const DeadEnd& end);

    std::shared_ptr<const Program> program_;
    const Landmarks& landmarks_;
    Question question_;
    Wanted wanted_;
    /// The finest that was solved of those that keep no more hardship than they have to.
    std::unique_ptr<StorySolution> story_;
    /// The last that was made, solved or not.
    std::shared_ptr<const Program> storyProgram_;
    std::set<Index> clocks_;
    bool isComplete_ = false;
    bool ranShort_ = false;
    Verdict goal_ = Verdict::Unknown;
    Lines way_;
    std::map<Index, StoryWitness::Win> wins_;
    /// By trap; that of a game that is lost from the start has the empty name.
    std::map<MoveKey, DeadEnd> deadEnds_;
    std::map<MoveKey, DeadEnd> suspects_;
    std::vector<std::string> setAside_;
    std::vector<std::string> difficulties_;
    std::vector<IrreversibleMove> irreversible_;
    std::size_t states_ = 0;
};

} // namespace wend::prover
