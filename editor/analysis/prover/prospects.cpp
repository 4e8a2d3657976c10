#include "editor/analysis/prover/prospects.h"

#include "editor/analysis/prover/explanations.h"

#include <limits>
#include <utility>

namespace wend::prover {
namespace {

constexpr std::size_t statesOfAGlance = 2000;
constexpr std::size_t statesOfAGuidedSearch = 50'000;

AbstractionOptions fromAnyPosition() {
    AbstractionOptions options;
    options.startsAnywhere = true;
    return options.withoutMonotoneFacts();
}

} // namespace

Prospects::Prospects(std::shared_ptr<const Program> program)
    : program_(std::move(program)), landmarks_(*program_),
      exhaustive_(*program_, landmarks_, fromAnyPosition(), options_) {}

bool Prospects::isWon(const State& position) const {
    const Index ending = position.cells[State::at(Global::Ending)];
    return ending != none && landmarks_.isWin(landmarks_.ending(ending));
}

bool Prospects::isPlainlyLost(const State& position) const {
    if (position.cells[State::at(Global::Ending)] != none) {
        return !isWon(position);
    }
    World world(*program_);
    world.reset(position);
    return !relaxedReachabilityOf(world, landmarks_).mayWin;
}

std::string Prospects::obstacleIn(const State& position, const Budget& budget) const {
    if (const Index ending = position.cells[State::at(Global::Ending)]; ending != none) {
        return "The game ends as soon as the save is loaded.";
    }
    return whatBarsTheWin(*program_, landmarks_, position, budget);
}

bool Prospects::seekWin(const State& position, const Budget& budget) {
    Guide& guide = guide_ ? *guide_ : guide_.emplace(abstractionOf(program_->source, fromAnyPosition()), landmarks_);
    std::string key;
    Packer(guide.abstraction).pack(position, key);
    return guide.search.seek(guide.graph.addRoot(key), goal::win, budget, statesOfAGuidedSearch);
}

Verdict Prospects::searchForWin(const State& position, const Budget& budget) {
    try {
        const Verdict atAGlance = exhaustive_.fromPosition(position, goal::win, statesOfAGlance, budget).isReachable;
        if (atAGlance != Verdict::Unknown) {
            return atAGlance;
        }
        if (seekWin(position, budget.part(0.5))) {
            return Verdict::Yes;
        }
        constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
        return exhaustive_.fromPosition(position, goal::win, all, budget).isReachable;
    } catch (const OutOfBudget&) {
        return Verdict::Unknown;
    }
}

} // namespace wend::prover
