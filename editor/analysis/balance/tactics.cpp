#include "editor/analysis/balance/tactics.h"

#include "runtime/rules/stats.h"
#include "runtime/rules/step.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace wend::balance {

namespace {

/// What things are worth, in points of a foe's health.
namespace worth {
constexpr double victory = 1e12;
/// A foe that has fallen strikes no more.
constexpr double fallenFoe = 2;
constexpr double roundOfStatus = 0.75;
constexpr double health = 0.25;
constexpr double healthWhenLow = 3;
/// Among moves that do as much, the one that spends nothing is made.
constexpr double spending = 0.5;
} // namespace worth

constexpr double lowShareOfHealth = 0.4;
constexpr double mostRoundsThatCount = 3;

/// Rounds down and up in turn, so that two dice add up to their average.
class AverageDice : public Dice {
public:
    int draw(const Draw& draw) override {
        if (!draw.weights.empty()) {
            return draw.low +
                   static_cast<int>(std::max_element(draw.weights.begin(), draw.weights.end()) - draw.weights.begin());
        }
        roundsUp_ = !roundsUp_;
        return draw.low + (draw.high - draw.low + (roundsUp_ ? 1 : 0)) / 2;
    }

private:
    bool roundsUp_ = false;
};

class Appraiser {
public:
    Appraiser(World& world, double fullHealth)
        : world_(world), program_(world.program()), partner_(world.fight()->partner), foes_{partner_} {
        if (const Index encounter = program_.entity(partner_).encounter; encounter != none) {
            foes_ = program_.rolePlaying.encounters[encounter].foes;
        }
        healthWorth_ =
            healthOf(program_.protagonist()) <= lowShareOfHealth * fullHealth ? worth::healthWhenLow : worth::health;
    }

    double worthOf(const Move& move) {
        const World::Mark mark = world_.mark();
        AverageDice dice;
        Play play(world_, nullptr, &dice);
        makeMove(play, move);
        const double after = standing();
        world_.rollBack(mark);
        return spends(move) ? after - worth::spending : after;
    }

private:
    bool spends(const Move& move) const {
        const compiled::Ability* ability =
            move.verb == Verb::Do ? program_.thing(move.subject).actions[move.index]->ability : nullptr;
        return move.verb == Verb::Use || (ability && ability->cost);
    }

    double healthOf(ThingId fighter) const {
        Play play(world_);
        const bool isPlayer = fighter == program_.protagonist();
        return std::max(
            0.0,
            read(play, isPlayer ? ValueRef{program_.health} : valueOf(play, fighter, Program::healthName)).number());
    }

    /// What the player's move adds to any status is taken to be wanted. What the foes add is the same for every move.
    double statusesOf(ThingId fighter) const {
        double rounds = 0;
        for (const compiled::Status& status : program_.rolePlaying.statuses) {
            const bool isPlayer = fighter == program_.protagonist();
            if (const Index left = isPlayer ? status.variable : program_.entity(fighter).stored(status.valueName);
                left != none) {
                rounds += std::min(world_.stored(left).number(), mostRoundsThatCount);
            }
        }
        return rounds * worth::roundOfStatus;
    }

    double standing() const {
        const bool isWon = world_.is(partner_, Flag::Destroyed) && world_.get(Global::Ending) != program_.death;
        if (isWon || !world_.fight()) {
            return isWon ? worth::victory : std::numeric_limits<double>::lowest();
        }
        double sum = healthWorth_ * healthOf(program_.protagonist()) + statusesOf(program_.protagonist());
        for (const ThingId foe : foes_) {
            sum += world_.is(foe, Flag::Destroyed) ? worth::fallenFoe : statusesOf(foe) - healthOf(foe);
        }
        for (const ThingId companion : program_.rolePlaying.companions) {
            sum += worth::health * healthOf(companion);
        }
        return sum;
    }

    World& world_;
    const Program& program_;
    ThingId partner_;
    std::vector<ThingId> foes_;
    double healthWorth_ = 0;
};

/// Attacks come first, so that they win a tie. Gear stays as the author chose it.
std::vector<Move> movesWorthTrying(const Program& program, const Situation& situation) {
    std::vector<Move> attacks;
    std::vector<Move> others;
    for (const Possibility& offer : situation.moves) {
        const Move& move = offer.move;
        if (offer.locked) {
            continue;
        }
        const compiled::Ability* ability =
            move.verb == Verb::Do ? program.thing(move.subject).actions[move.index]->ability : nullptr;
        if (move.verb == Verb::Attack || (ability && ability->isAttack)) {
            attacks.push_back(move);
        } else if (move.verb == Verb::Do || (move.verb == Verb::Use && program.entity(move.subject).slot == none)) {
            others.push_back(move);
        }
    }
    attacks.insert(attacks.end(), others.begin(), others.end());
    return attacks;
}

} // namespace

std::optional<Move> sensibleMove(World& world, const Situation& situation, double fullHealth) {
    const std::vector<Move> moves = movesWorthTrying(world.program(), situation);
    if (moves.size() < 2) {
        return moves.empty() ? std::nullopt : std::optional(moves.front());
    }
    Appraiser appraiser(world, fullHealth);
    std::vector<double> worths;
    worths.reserve(moves.size());
    for (const Move& move : moves) {
        worths.push_back(appraiser.worthOf(move));
    }
    return moves[std::max_element(worths.begin(), worths.end()) - worths.begin()];
}

} // namespace wend::balance
