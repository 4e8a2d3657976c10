#include "editor/analysis/prover/symbolic/move_trial.h"

#include "editor/analysis/prover/moves/answers_to_try.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/step.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {

MoveTrier::MoveTrier(StateLayout& layout, StateSets& sets)
    : layout_(layout), sets_(sets), world_(*layout.game().program), initial_(world_.mark()),
      confluence_(layout.game().settlings) {}

World& MoveTrier::load(StanceId stance, const Digits& state) {
    world_.listTouches(nullptr);
    world_.rollBack(initial_);
    layout_.load(stance, state, world_);
    return world_;
}

void MoveTrier::began(const Play& play, Activity activity, compiled::Place place) {
    const Index standing = outcome_.doubt != none ? outcome_.doubt : static_cast<Index>(outcome_.trust);
    confluence_.began(play, activity, place, dice_, standing);
}

void MoveTrier::rolled(const Draw& draw, int outcome) {
    confluence_.turned(outcome);
    const Reason reason = reasonOfDraw(draw.low, draw.high);
    if (reason::isDoubt(reason)) {
        outcome_.trust = Trust::Doubtful;
        // A doubt that can be resolved is the one worth telling.
        const bool isHopeless = layout_.game().detail.overflowed.contains(reason::valueOf(outcome_.doubt));
        outcome_.doubt = outcome_.doubt == none || isHopeless ? reason : outcome_.doubt;
    } else if (reason == reason::hardship && outcome == draw.high) {
        outcome_.trust = std::max(outcome_.trust, Trust::Hardship);
    }
}

bool MoveTrier::isAtCeiling(Level level) const {
    const StateLayout::Part& part = layout_.part(level);
    return part.ceiling && part.values[(*state_)[level]].number() == part.ceiling->top && !overwritten_.contains(level);
}

void MoveTrier::storing(const Play& play, ValueRef target, const Value& value) {
    stores_.insert(touches_.size());
    confluence_.stored(target.stored, play.place.begin);
    const Level level = layout_.levelOf({World::Part::Kind::Stored, target.stored});
    if (level == StateLayout::absent || !layout_.part(level).ceiling) {
        return;
    }
    const Ceiling& ceiling = *layout_.part(level).ceiling;
    if (ceiling.overwriters.contains(play.place.begin)) {
        overwritten_.insert(level);
    }
    const bool isWhole = value.number() == std::floor(value.number());
    if (isAtCeiling(level) && (!isWhole || value.number() <= ceiling.threshold)) {
        throw Overflow(target.stored);
    }
    if (!isWhole && value.number() > ceiling.top) {
        throw Overflow(target.stored);
    }
}

/// Gives whether the move was on offer and did not fail.
bool MoveTrier::play(const StoryMove& move) {
    const StoryGame& game = layout_.game();
    Play play(world_, nullptr, &dice_);
    play.observer = this;
    bool isOn = false;
    try {
        switch (move.kind) {
        case StoryMove::Kind::Goal: isOn = holds(play, game.goal, {}); break;
        case StoryMove::Kind::Opening:
            isOn = true;
            openGame(play);
            break;
        case StoryMove::Kind::Move:
            isOn = isOffered(game, play, move.move);
            if (isOn) {
                makeMove(play, move.move, outcome_.answer);
            }
            break;
        }
    } catch (const InputError& error) {
        hasSeenFailure_ = true;
        trial_.hasGap = trial_.hasGap || !dynamic_cast<const ScriptError*>(&error);
        (isOn ? trial_.mayBeOffered : trial_.mayBeWithheld) = true;
        return false;
    }
    (isOn ? trial_.mayBeOffered : trial_.mayBeWithheld) = true;
    return isOn;
}

std::vector<Level> MoveTrier::takeTouches() {
    std::vector<Level> touched;
    blind_.clear();
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        const World::Part part = touches_[i];
        if (part.kind == World::Part::Kind::Contents && part.index != none &&
            std::count(trial_.contents.begin(), trial_.contents.end(), part.index) == 0) {
            trial_.contents.push_back(part.index);
        }
        const Level level = layout_.levelOf(part);
        if (level == StateLayout::absent || std::count(touched.begin(), touched.end(), level) > 0) {
            continue;
        }
        touched.push_back(level);
        if (stores_.contains(i)) {
            blind_.insert(level);
        } else if (!isRead_[level]) {
            isRead_[level] = true;
            trial_.levels.push_back(level);
        }
    }
    touches_.clear();
    stores_.clear();
    return touched;
}

/// Also adds the outcomes that a value at its ceiling stands for.
void MoveTrier::addOutcome(const std::vector<std::pair<Level, Digit>>& digits, std::size_t spreadFrom) {
    for (std::size_t i = spreadFrom; i < digits.size(); ++i) {
        const Level level = digits[i].first;
        if (!isAtCeiling(level)) {
            continue;
        }
        const auto top = static_cast<std::int64_t>(layout_.part(level).ceiling->top);
        const auto least = static_cast<std::int64_t>(layout_.part(level).values[digits[i].second].number());
        for (std::int64_t value = least + 1; value <= top; ++value) {
            std::vector<std::pair<Level, Digit>> higher = digits;
            higher[i].second = layout_.addDigit(level, static_cast<double>(value));
            addOutcome(higher, i + 1);
        }
    }
    outcome_.change = sets_.changeOf(digits);
    const auto makesItNeedless = [&](const StoryOutcome& old) {
        return old.to == outcome_.to && old.change == outcome_.change &&
               (old.trust < outcome_.trust || (old.trust == outcome_.trust && old.doubt == outcome_.doubt));
    };
    if (std::none_of(trial_.outcomes.begin(), trial_.outcomes.end(), makesItNeedless)) {
        trial_.outcomes.push_back(outcome_);
    }
}

void MoveTrier::addOutcomes(const std::vector<Level>& touched) {
    std::vector<std::pair<Level, Digit>> digits;
    for (const Level level : touched) {
        const Digit digit = layout_.addDigit(level, world_.state());
        if (digit != (*state_)[level] || blind_.contains(level)) {
            digits.emplace_back(level, digit);
        }
        if (const auto& part = layout_.part(level); part.ceiling && part.values[digit].number() == part.ceiling->top) {
            atCeiling_.insert(level);
        }
    }
    outcome_.to = layout_.addStance(world_.state());
    addOutcome(digits, 0);
}

Trial MoveTrier::trial(StanceId stance, const Digits& state, const StoryMove& move, const Budget& budget) {
    load(stance, state);
    state_ = &state;
    trial_ = {};
    isRead_.assign(layout_.size(), false);
    touches_.clear();
    stores_.clear();
    world_.listTouches(&touches_);
    AnswersToTry answers{{""}, true};
    if (move.kind == StoryMove::Kind::Move && move.move.verb == Verb::Answer) {
        try {
            answers = answersToTry(world_, layout_.game().answers);
        } catch (const ScriptError&) {
            answers = {};
        }
    }
    trial_.hasGap = !answers.areComplete;
    constexpr int mostDoubtfulTries = 2000;
    for (const std::string& answer : answers.answers) {
        dice_.start();
        confluence_.startMove(world_.fight() ? &world_.state() : nullptr);
        int tries = 0;
        do {
            budget.check();
            const World::Mark mark = world_.mark();
            outcome_ = {.answer = answer};
            overwritten_.clear();
            confluence_.startTry();
            const bool isMade = play(move);
            const std::vector<Level> touched = takeTouches();
            if (isMade) {
                addOutcomes(touched);
            }
            world_.rollBack(mark);
            if (const std::optional<std::size_t> dice = confluence_.metAfter()) {
                dice_.skipAfter(*dice);
            }
            if (++tries > mostDoubtfulTries && outcome_.doubt != none &&
                !layout_.game().detail.overflowed.contains(reason::valueOf(outcome_.doubt))) {
                throw CostlyDoubt(outcome_.doubt);
            }
        } while (dice_.advance());
        trial_.hasGap = trial_.hasGap || dice_.hasSkipped();
    }
    world_.listTouches(nullptr);
    return std::move(trial_);
}

} // namespace wend::prover
