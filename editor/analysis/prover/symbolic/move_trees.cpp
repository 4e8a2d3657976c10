#include "editor/analysis/prover/symbolic/move_trees.h"

#include <algorithm>

namespace wend::prover {

MoveTrees::StanceMoves& MoveTrees::of(StanceId stance) {
    stances_.resize(std::max<std::size_t>(stances_.size(), stance + 1));
    return stances_[stance];
}

std::vector<StoryMove> MoveTrees::movesAt(StanceId stance, StateSet states) {
    StanceMoves& known = of(stance);
    if (known.sightings == layout_.sightings()) {
        return known.candidates;
    }
    known.candidates = candidatesAt(layout_, stance);
    if (!known.sightings && stance != 0) {
        sample_.resize(layout_.size());
        sets_.sample(states, sample_);
        if (missesAMove(layout_.game(), trier_.load(stance, sample_), known.candidates)) {
            throw NoStoryGame("The game offers a move that the story proof does not know.");
        }
    }
    known.sightings = layout_.sightings();
    return known.candidates;
}

std::size_t MoveTrees::seenBy(const Trial& trial) const {
    std::size_t seen = 0;
    for (const ThingId holder : trial.contents) {
        seen += layout_.seenIn(holder).size();
    }
    return seen;
}

MoveTrees::Case& MoveTrees::branchOf(Case& at, Digit digit) {
    Case*& branch = at.branches[digit];
    branch = branch ? branch : &cases_.emplace_back();
    return *branch;
}

void MoveTrees::learn(Case& leaf, StateSet states, const Descent& descent) {
    if (bytes() > descent.budget.bytes / 2) {
        throw OutOfBudget();
    }
    sample_.resize(layout_.size());
    sets_.sample(states, sample_);
    Trial trial = trier_.trial(descent.stance, sample_, descent.move, descent.budget);
    std::vector<Level> fixed = descent.fixed;
    Case* at = &leaf;
    at->trial.reset();
    const auto ask = [&](Level level, ThingId holder) {
        if (std::count(fixed.begin(), fixed.end(), level) > 0) {
            return;
        }
        const bool isOutside = holder != none && layout_.holderAt(level, sample_[level]) != holder;
        if (!isOutside) {
            fixed.push_back(level);
        }
        at->level = level;
        at->holder = holder;
        at = &branchOf(*at, isOutside ? StateSets::unknownDigit : sample_[level]);
    };
    for (const Level level : trial.levels) {
        ask(level, none);
    }
    // What a thing holds is settled by whether each that has ever been in it is there now.
    for (const ThingId holder : trial.contents) {
        for (const ThingId held : layout_.seenIn(holder)) {
            ask(layout_.levelOfEntity(held), holder);
        }
    }
    at->seen = seenBy(trial);
    at->trial = std::move(trial);
}

void MoveTrees::descend(Case& at, StateSet states, Descent& descent) {
    if (at.level == StateLayout::absent && (!at.trial || at.seen != seenBy(*at.trial))) {
        learn(at, states, descent);
    }
    if (at.level == StateLayout::absent) {
        descent.visit(*at.trial, states);
        return;
    }
    if (at.holder != none) {
        descendByHolder(at, states, descent);
        return;
    }
    descent.fixed.push_back(at.level);
    while (states != StateSets::empty) {
        const bool isConstant = layout_.part(at.level).values.size() == 1;
        const Digit digit = isConstant ? 0 : sets_.sampleDigit(states, at.level);
        const StateSet part = isConstant ? states : sets_.where(states, at.level, digit);
        states = part == states ? StateSets::empty : sets_.except(states, at.level, digit);
        descend(branchOf(at, digit), part, descent);
    }
    descent.fixed.pop_back();
}

void MoveTrees::descendByHolder(Case& at, StateSet states, Descent& descent) {
    descent.fixed.push_back(at.level);
    for (std::size_t each = 0; each < layout_.part(at.level).values.size(); ++each) {
        const auto digit = static_cast<Digit>(each);
        const StateSet part =
            layout_.holderAt(at.level, digit) == at.holder ? sets_.where(states, at.level, digit) : StateSets::empty;
        if (part != StateSets::empty) {
            states = part == states ? StateSets::empty : sets_.except(states, at.level, digit);
            descend(branchOf(at, digit), part, descent);
        }
    }
    descent.fixed.pop_back();
    if (states != StateSets::empty) {
        descend(branchOf(at, StateSets::unknownDigit), states, descent);
    }
}

/// A thing that lies in another location offers no move, and it may lie in any of them.
StateSet MoveTrees::whereSubjectMayBeAtHand(StanceId stance, const Move& move, StateSet states) {
    constexpr std::size_t fewValues = 8;
    const Program& program = *layout_.game().program;
    const Stance& at = layout_.stance(stance);
    const Level level = program.isEntity(move.subject) ? layout_.levelOfEntity(move.subject) : StateLayout::absent;
    if (level == StateLayout::absent || at.agenda.open || layout_.part(level).values.size() < fewValues) {
        return states;
    }
    StateSet atHand = StateSets::empty;
    for (std::size_t each = 0; each < layout_.part(level).values.size(); ++each) {
        const auto digit = static_cast<Digit>(each);
        if (const ThingId holder = layout_.holderAt(level, digit); holder == at.here || !program.isLocation(holder)) {
            atHand = sets_.unite(atHand, sets_.where(states, level, digit));
        }
    }
    return atHand;
}

void MoveTrees::split(StanceId stance, const StoryMove& move, StateSet states, const Budget& budget,
                      const Visitor& visit) {
    states = whereSubjectMayBeAtHand(stance, move.move, states);
    if (states == StateSets::empty) {
        return;
    }
    Case*& root = of(stance).roots[move];
    root = root ? root : &cases_.emplace_back();
    Descent descent{stance, move, budget, visit, {}};
    descend(*root, states, descent);
}

} // namespace wend::prover
