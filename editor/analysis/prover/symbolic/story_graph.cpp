#include "editor/analysis/prover/symbolic/story_graph.h"

#include "editor/analysis/prover/symbolic/worklist.h"

#include <algorithm>

namespace wend::prover {

StoryGraph::StoryGraph(StoryGame game, const Budget& budget)
    : game_(std::move(game)), budget_(budget), layout_(game_), sets_(budget), trees_(layout_, sets_) {}

void StoryGraph::setBudget(const Budget& budget) {
    budget_ = budget;
    sets_.setBudget(budget);
}

void StoryGraph::add(Region& region, StanceId stance, StateSet states) {
    region.set(stance, sets_.unite(region[stance], states));
}

bool StoryGraph::isTried(const StoryMove& move) const {
    return triesEveryDrop_ || move.move.verb != Verb::Drop || game_.isDroppedForAReason[move.move.subject];
}

StateSet StoryGraph::whereGoalMayFail(StanceId stance, StateSet states) {
    if (!game_.goal || stance == 0) {
        return states;
    }
    StateSet open = StateSets::empty;
    trees_.split(stance, {StoryMove::Kind::Goal}, states, budget_, [&](const Trial& trial, StateSet part) {
        open = trial.mayBeWithheld ? sets_.unite(open, part) : open;
        for (const StoryOutcome& outcome : trial.outcomes) {
            add(goals_[static_cast<std::size_t>(outcome.trust)], stance, part);
        }
        add(gaps_, stance, trial.hasGap ? part : StateSets::empty);
    });
    return open;
}

void StoryGraph::saturate(Region explored) {
    Worklist grown(layout_);
    for (StanceId stance = 0; stance < reached_.size(); ++stance) {
        if (reached_[stance] != explored[stance]) {
            grown.add(stance);
        }
    }
    while (!grown.isEmpty()) {
        budget_.check();
        const StanceId stance = grown.take();
        const StateSet all = reached_[stance];
        const StateSet fresh = sets_.subtract(all, explored[stance]);
        explored.set(stance, all);
        const StateSet open = whereGoalMayFail(stance, fresh);
        const auto spread = [&](const Trial& trial, StateSet part) {
            for (const StoryOutcome& outcome : trial.outcomes) {
                const StateSet before = reached_[outcome.to];
                add(reached_, outcome.to, sets_.image(part, outcome.change));
                if (reached_[outcome.to] != before) {
                    grown.add(outcome.to);
                }
            }
        };
        for (const StoryMove& move : trees_.movesAt(stance, all)) {
            trees_.split(stance, move, isTried(move) ? open : StateSets::empty, budget_, spread);
        }
    }
    edges_.clear();
    for (StanceId stance = 0; stance < reached_.size(); ++stance) {
        listEdges(stance);
    }
    edgesFrom_.assign(layout_.stanceCount(), {});
    edgesTo_.assign(layout_.stanceCount(), {});
    for (const StoryEdge& edge : edges_) {
        edgesFrom_[edge.from].push_back(&edge);
        edgesTo_[edge.outcome.to].push_back(&edge);
    }
}

void StoryGraph::listEdges(StanceId stance) {
    const StateSet open = whereGoalMayFail(stance, reached_[stance]);
    if (open == StateSets::empty) {
        return;
    }
    const Stance& at = layout_.stance(stance);
    const bool mayRest = !game_.goal && game_.program->endings.size() == 1 && stance != 0 && at.ending == none &&
                         !at.agenda.open && at.agenda.questions.empty();
    StateSet resting = mayRest ? open : StateSets::empty;
    for (const StoryMove& move : trees_.movesAt(stance, open)) {
        std::map<std::tuple<StanceId, Change, Trust, Reason, std::string>, StoryEdge*> alike;
        const auto list = [&](const Trial& trial, StateSet part) {
            add(gaps_, stance, trial.hasGap ? part : StateSets::empty);
            if (!trial.mayBeWithheld && move.move.verb != Verb::Inspect && move.move.verb != Verb::Drop) {
                resting = sets_.subtract(resting, part);
            }
            for (const StoryOutcome& outcome : trial.outcomes) {
                if (outcome.to == stance && outcome.change == StateSets::noChange) {
                    continue;
                }
                StoryEdge*& edge = alike[{outcome.to, outcome.change, outcome.trust, outcome.doubt, outcome.answer}];
                edge = edge ? edge : &edges_.emplace_back(StoryEdge{stance, StateSets::empty, move, outcome});
                edge->states = sets_.unite(edge->states, part);
            }
        };
        trees_.split(stance, move, isTried(move) ? open : StateSets::empty, budget_, list);
    }
    add(goals_.front(), stance, resting);
}

void StoryGraph::explore() {
    reached_.set(0, StateSets::origin);
    saturate({});
}

bool StoryGraph::exploreDrops(const Region& from) {
    if (game_.mayGainByDropping == game_.isDroppedForAReason || std::exchange(triesEveryDrop_, true)) {
        return false;
    }
    Region explored;
    for (StanceId stance = 0; stance < reached_.size(); ++stance) {
        explored.set(stance, sets_.subtract(reached_[stance], from[stance]));
    }
    saturate(std::move(explored));
    return true;
}

} // namespace wend::prover
