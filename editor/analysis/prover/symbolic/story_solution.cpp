#include "editor/analysis/prover/symbolic/story_solution.h"

#include <algorithm>

namespace wend::prover {
namespace {

/// The same for stances that differ only in their timers.
auto timelessKey(const Stance& stance) {
    const Encounter open = stance.agenda.open.value_or(Encounter());
    return std::tuple(stance.here, stance.previous, open.partner, open.dialogue, open.node, stance.agenda.inUse,
                      stance.agenda.questions.size());
}

/// It stays where it is, or takes an exit beside one that always leads back.
bool isStroll(const StateLayout& layout, const StoryEdge& edge) {
    const Stance& from = layout.stance(edge.from);
    const Stance& to = layout.stance(edge.outcome.to);
    if (edge.from == 0 || from.agenda.open || to.agenda.open || from.agenda.inUse != to.agenda.inUse ||
        to.agenda.timers.size() > from.agenda.timers.size()) {
        return false;
    }
    const std::vector<compiled::Exit>& exits = layout.game().program->location(to.here).exits;
    return from.here == to.here || std::any_of(exits.begin(), exits.end(), [&](const compiled::Exit& exit) {
               return exit.to == from.here && !exit.condition;
           });
}

} // namespace

StorySolution::StorySolution(StoryGame game, const Budget& budget) : graph_(std::move(game), budget) {
    graph_.explore();
    fair_ = graph_.reached();
    judge();
    // More drops can only turn lost states into others, so they are tried from those alone.
    if (const Region suspected = lost_; !suspected.isEmpty() && graph_.exploreDrops(suspected)) {
        judge();
        needsDrops_ = !unended(suspected, lost_).isEmpty();
    }
    if (needsDrops_) {
        fair_ = graph_.reached();
    }
    undecided_ = unended(unended(fair_, lost_), safe_);
    planner_.emplace(graph_);
}

bool StorySolution::isWin(Index ending) const {
    const auto wins = [](const compiled::Ending& each) { return each.outcome == Outcome::Win; };
    const std::vector<compiled::Ending>& endings = game().program->endings;
    return ending != none && (wins(endings[ending]) || std::none_of(endings.begin(), endings.end(), wins));
}

Region StorySolution::endedAt(Index ending) const {
    Region ended;
    for (StanceId stance = 0; stance < graph_.reached().size(); ++stance) {
        if (graph_.layout().stance(stance).ending == ending) {
            ended.set(stance, graph_.reached()[stance]);
        }
    }
    return ended;
}

Region StorySolution::goals(Trust trust) {
    Region goals = graph_.goals(trust);
    for (StanceId stance = 0; !game().goal && stance < graph_.reached().size(); ++stance) {
        if (isWin(graph_.layout().stance(stance).ending)) {
            goals.set(stance, graph_.reached()[stance]);
        }
    }
    return goals;
}

Region StorySolution::unended(const Region& states, const Region& without) {
    Region rest;
    for (StanceId stance = 0; stance < states.size(); ++stance) {
        if (graph_.layout().stance(stance).ending == none) {
            rest.set(stance, graph_.sets().subtract(states[stance], without[stance]));
        }
    }
    return rest;
}

void StorySolution::judge() {
    hope_.emplace(graph_);
    hope_->grow(goals(Trust::Plain), Trust::Plain);
    hope_->grow(goals(Trust::Hardship), Trust::Hardship);
    safe_ = hope_->states();
    hope_->grow(goals(Trust::Doubtful), Trust::Doubtful);
    // What was not tried may lead anywhere.
    hope_->grow(graph_.gaps(), Trust::Doubtful);
    lost_ = unended(graph_.reached(), hope_->states());
}

std::set<Reason> StorySolution::doubts() {
    std::set<Reason> doubts;
    StateSets& sets = graph_.sets();
    for (const StoryEdge& edge : graph_.edges()) {
        if (edge.outcome.trust == Trust::Doubtful && undecided_[edge.from] != StateSets::empty &&
            sets.sources(sets.intersect(edge.states, undecided_[edge.from]), edge.outcome.change,
                         safe_[edge.outcome.to]) != StateSets::empty) {
            doubts.insert(edge.outcome.doubt);
        }
    }
    return doubts;
}

std::vector<Guilt> StorySolution::guilts() {
    std::vector<Guilt> guilts;
    StateSets& sets = graph_.sets();
    for (const StoryEdge& edge : graph_.edges()) {
        const Move& move = edge.move.move;
        if (lost_[edge.outcome.to] == StateSets::empty ||
            (move.verb == Verb::Drop && !needsDrops_ && !game().isDroppedForAReason[move.subject])) {
            continue;
        }
        const StateSet hopeful = sets.intersect(edge.states, sets.subtract(fair_[edge.from], lost_[edge.from]));
        if (const StateSet states = sets.sources(hopeful, edge.outcome.change, lost_[edge.outcome.to]);
            states != StateSets::empty) {
            guilts.push_back({&edge, states});
        }
    }
    if (game().slice.hasClock) {
        markLateness(guilts);
    }
    return guilts;
}

/// A move only uses up time if it leads to what would not be lost at another time, or changes nothing but the clock and
/// can be walked back. This only decides how dead ends are grouped and worded.
void StorySolution::markLateness(std::vector<Guilt>& guilts) {
    using Kind = StateLayout::Part::Kind;
    const StateLayout& layout = graph_.layout();
    StateSets& sets = graph_.sets();
    std::vector<std::pair<Level, Digit>> clock;
    for (Level level = 0; level < layout.size(); ++level) {
        const StateLayout::Part& part = layout.part(level);
        const bool isWorn =
            part.kind == Kind::Stored && part.index < std::ssize(game().wear) && game().wear[part.index] != 0;
        if (isWorn || part.kind == Kind::Turn) {
            clock.emplace_back(level, 0);
        }
    }
    const Change rewind = sets.changeOf(clock);
    std::map<decltype(timelessKey({})), StateSet> hopes;
    for (StanceId stance = 1; stance < hope_->states().size(); ++stance) {
        StateSet& hope = hopes[timelessKey(layout.stance(stance))];
        hope =
            layout.stance(stance).ending != none ? hope : sets.unite(hope, sets.image(hope_->states()[stance], rewind));
    }
    for (Guilt& guilt : guilts) {
        const StoryEdge& edge = *guilt.edge;
        const StateSet after = sets.image(guilt.states, edge.outcome.change);
        const StateSet late = sets.sources(after, rewind, hopes[timelessKey(layout.stance(edge.outcome.to))]);
        const StateSet trapped = sets.sources(guilt.states, edge.outcome.change, sets.subtract(after, late));
        const bool hasTime = !clock.empty() || !layout.stance(edge.from).agenda.timers.empty();
        const bool onlyStrolls =
            isStroll(layout, edge) && sets.image(after, rewind) == sets.image(guilt.states, rewind);
        guilt.isTooLate = hasTime && edge.from != 0 && (trapped == StateSets::empty || onlyStrolls);
        guilt.states = guilt.isTooLate || trapped == StateSets::empty ? guilt.states : trapped;
    }
}

const Region& StorySolution::stuck() {
    if (!stuck_) {
        Basin ending(graph_);
        ending.grow(hope_->states(), Trust::Doubtful);
        for (Index each = 0; each < std::ssize(game().program->endings); ++each) {
            ending.grow(endedAt(each), Trust::Doubtful);
        }
        stuck_ = unended(lost_, ending.states());
    }
    return *stuck_;
}

bool StorySolution::isIn(const Region& region, const State& state) {
    Digits digits;
    const StanceId stance = graph_.layout().read(state, digits);
    graph_.layout().pickUp(state, digits);
    return graph_.sets().contains(region[stance], digits);
}

} // namespace wend::prover
