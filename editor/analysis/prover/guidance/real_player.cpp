#include "editor/analysis/prover/guidance/real_player.h"

#include "editor/analysis/prover/moves/every_roll.h"
#include "runtime/rules/step.h"

#include <algorithm>

namespace wend::prover {
namespace {

constexpr int rollsInOrder = 40;
constexpr int rollsAtRandom = 40;
constexpr int whenLookingHarder = 25;

bool canComeUp(const Draw& draw, int outcome) {
    return outcome >= draw.low && outcome <= draw.high &&
           (draw.weights.empty() || draw.weights[outcome - draw.low] > 0);
}

class GivenDice final : public Dice {
public:
    explicit GivenDice(const std::vector<int>& outcomes) : outcomes_(outcomes) {}

    int draw(const Draw& draw) override {
        if (used_ == outcomes_.size() || !canComeUp(draw, outcomes_[used_])) {
            throw InputError("The dice do not fit.");
        }
        return outcomes_[used_++];
    }
    bool areUsedUp() const { return used_ == outcomes_.size(); }

private:
    const std::vector<int>& outcomes_;
    std::size_t used_ = 0;
};

/// Luck is mostly at one end of a die or the other. With seed 0 every die is high.
class ExtremeDice final : public Dice {
public:
    explicit ExtremeDice(std::uint32_t seed) : seed_(seed) {}

    int draw(const Draw& draw) override {
        const int which = seed_ == 0 ? 5 : seededDraw(seed_, Stream::Play, count_++, {1, 5, {}});
        const int extreme = which <= 2 ? draw.low : draw.high;
        return which != 3 && canComeUp(draw, extreme) ? extreme : seededDraw(seed_, Stream::Play, count_++, draw);
    }

private:
    std::uint32_t seed_;
    std::uint64_t count_ = 0;
};

} // namespace

void RealMove::appendLines(const Program& program, std::vector<std::string>& lines) const {
    if (!dice.empty()) {
        std::string& line = lines.emplace_back("dice");
        for (const int die : dice) {
            line += ' ' + std::to_string(die);
        }
    }
    if (offer) {
        appendMoveId(lines.emplace_back(), program, *offer);
        lines.back() += answer.empty() ? "" : ' ' + answer;
    }
}

const Situation& RealPlayer::situation() {
    try {
        Play play(world_);
        survey(play, situation_);
        std::erase_if(situation_.moves, [](const Possibility& offer) { return offer.locked; });
    } catch (const ScriptError&) {
        situation_.mode = Mode::Ended;
        situation_.moves.clear();
    }
    return situation_;
}

void RealPlayer::began(const Play& play, Activity activity, compiled::Place place) {
    if (tracker_) {
        tracker_->began(play, activity, place);
    }
}

void RealPlayer::storing(const Play& play, ValueRef target, const Value& value) {
    if (target.owner != none && target.name == Program::healthName && value.is(Value::Kind::Number)) {
        harmDone_ += play.world.stored(target.stored).number() - value.number();
    }
}

bool RealPlayer::play(const RealMove& move, Dice& dice) {
    rolled_.clear();
    harmDone_ = 0;
    if (tracker_) {
        tracker_->passed.clear();
    }
    try {
        Play play(world_, nullptr, &dice);
        play.observer = this;
        if (move.offer) {
            makeMove(play, move.offer->move, move.answer);
        } else {
            openGame(play);
        }
    } catch (const InputError&) {
        return false;
    }
    return true;
}

bool RealPlayer::make(const RealMove& move) {
    GivenDice dice(move.dice);
    return play(move, dice) && dice.areUsedUp();
}

void RealPlayer::tryRolls(RealMove move, const Listener& listener) {
    bool isFound = false;
    const auto attempt = [&](Dice& dice) {
        const World::Mark mark = world_.mark();
        if (play(move, dice)) {
            move.dice = rolled_;
            isFound = listener(move) || isFound;
        }
        world_.rollBack(mark);
    };
    const auto goesOn = [&](int tries, int most) { return tries < most * (isFound ? 1 : whenLookingHarder); };
    EveryRoll inOrder;
    inOrder.start();
    bool hasMore = true;
    for (int tries = 0; hasMore && tries < rollsInOrder; ++tries) {
        attempt(inOrder);
        hasMore = inOrder.advance();
    }
    for (int tries = 0; (hasMore || inOrder.hasSkipped()) && goesOn(tries, rollsAtRandom); ++tries) {
        ExtremeDice dice(tries);
        attempt(dice);
        if (hasMore && !isFound) {
            attempt(inOrder);
            hasMore = inOrder.advance();
        }
    }
}

} // namespace wend::prover
