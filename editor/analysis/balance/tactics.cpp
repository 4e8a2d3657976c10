#include "editor/analysis/balance/tactics.h"

#include "editor/analysis/index/expressions.h"
#include "runtime/rules/combat.h"
#include "runtime/rules/naming.h"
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
constexpr double defeat = std::numeric_limits<double>::lowest();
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
constexpr int roundsPlayedOut = 8;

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

const compiled::Ability* abilityUsedBy(const Program& program, const Move& move) {
    return move.verb == Verb::Do ? program.thing(move.subject).actions[move.index]->ability : nullptr;
}

bool isAttack(const Program& program, const Move& move) {
    const compiled::Ability* ability = abilityUsedBy(program, move);
    return move.verb == Verb::Attack || (ability && ability->isAttack);
}

/// Below 0 for a status that hurts its bearer, above for one that helps, and 0 if there is no telling.
double leaningOf(const Program& program, std::size_t status) {
    const model::Status& source = program.source.statuses()[status];
    if (source.holds || !source.damage.text.empty()) {
        return -1;
    }
    double sum = 0;
    for (const compiled::Status::Bonus& bonus : program.rolePlaying.statuses[status].bonuses) {
        sum += bonus.amount;
    }
    return sum;
}

class Appraiser {
public:
    struct Round {
        double worth = 0;
        /// The rounds of harmful statuses that the protagonist's side is left with.
        double afflictions = 0;
    };

    Appraiser(World& world, double fullHealth)
        : world_(world), program_(world.program()), partner_(world.fight()->partner), foes_{partner_} {
        if (const Index encounter = program_.entity(partner_).encounter; encounter != none) {
            foes_ = program_.rolePlaying.encounters[encounter].foes;
        }
        healthWorth_ =
            healthOf(program_.protagonist()) <= lowShareOfHealth * fullHealth ? worth::healthWhenLow : worth::health;
    }

    Round roundAfter(const Move& move) {
        const World::Mark mark = world_.mark();
        AverageDice dice;
        Play play(world_, nullptr, &dice);
        makeMove(play, move);
        Round round{standing(), roundsOf(program_.protagonist(), isHarmful)};
        for (const ThingId companion : program_.rolePlaying.companions) {
            round.afflictions += roundsOf(companion, isHarmful);
        }
        world_.rollBack(mark);
        const compiled::Ability* ability = abilityUsedBy(program_, move);
        if (move.verb == Verb::Use || (ability && ability->cost)) {
            round.worth -= worth::spending;
        }
        return round;
    }

    /// How the fight stands after the move and then some rounds of attacks on the weakest foe.
    double outcomeAfter(const Move& first) {
        const World::Mark mark = world_.mark();
        AverageDice dice;
        std::optional<Move> move = first;
        for (int round = 0; move && round < roundsPlayedOut; ++round) {
            Play play(world_, nullptr, &dice);
            makeMove(play, *move);
            move = world_.fight() ? attackOnWeakest() : std::nullopt;
        }
        double outcome = hasWon(world_, partner_) ? worth::victory + healthOf(program_.protagonist()) : 0;
        for (const ThingId foe : foes_) {
            outcome -= hasWon(world_, partner_) ? 0 : healthOf(foe);
        }
        world_.rollBack(mark);
        return outcome;
    }

    /// With none of these, a round spent on defence only lengthens the fight.
    bool mayGainByDefending() const {
        bool mayGain = !program_.rolePlaying.statuses.empty() || !program_.rolePlaying.companions.empty();
        for (const ThingId foe : foes_) {
            mayGain = mayGain || hasActionFor(program_.entity(foe), Event::Defend);
            forEachTerm(program_.entity(foe).combat.damage->root,
                        [&](const compiled::Expr& term) { mayGain = mayGain || isCall(term, Function::Braced); });
        }
        return mayGain;
    }

private:
    static bool isHarmful(double leaning) { return leaning < 0; }
    static bool isHelpful(double leaning) { return leaning > 0; }

    std::optional<Move> attackOnWeakest() {
        Play play(world_);
        survey(play, situation_);
        std::optional<Move> weakest;
        double least = std::numeric_limits<double>::infinity();
        for (const Possibility& offer : situation_.moves) {
            if (offer.locked || !isAttack(program_, offer.move)) {
                continue;
            }
            const compiled::Ability* ability = abilityUsedBy(program_, offer.move);
            if (const double health = healthOf(ability ? ability->target : partner_); health < least) {
                least = health;
                weakest = offer.move;
            }
        }
        return weakest;
    }

    double healthOf(ThingId fighter) const {
        Play play(world_);
        const bool isPlayer = fighter == program_.protagonist();
        return std::max(
            0.0,
            read(play, isPlayer ? ValueRef{program_.health} : valueOf(play, fighter, Program::healthName)).number());
    }

    double roundsOf(ThingId fighter, bool (*counts)(double leaning)) const {
        double rounds = 0;
        for (std::size_t i = 0; i < program_.rolePlaying.statuses.size(); ++i) {
            const compiled::Status& status = program_.rolePlaying.statuses[i];
            const bool isPlayer = fighter == program_.protagonist();
            const Index left = isPlayer ? status.variable : program_.entity(fighter).stored(status.valueName);
            if (left != none && counts(leaningOf(program_, i))) {
                rounds += std::min(world_.stored(left).number(), mostRoundsThatCount);
            }
        }
        return rounds;
    }

    /// A status that leans neither way is taken to be wanted, on whoever has it.
    double statusesOf(ThingId fighter, bool (*isUnwanted)(double leaning)) const {
        const double all = roundsOf(fighter, [](double) { return true; });
        return (all - 2 * roundsOf(fighter, isUnwanted)) * worth::roundOfStatus;
    }

    double standing() const {
        if (hasWon(world_, partner_)) {
            return worth::victory;
        }
        if (!world_.fight()) {
            return worth::defeat;
        }
        double sum = healthWorth_ * healthOf(program_.protagonist()) + statusesOf(program_.protagonist(), isHarmful);
        for (const ThingId foe : foes_) {
            sum += isOut(world_, foe) ? worth::fallenFoe : statusesOf(foe, isHelpful) - healthOf(foe);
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
    Situation situation_;
};

/// Attacks come first, so that they win a tie. Gear stays as the author chose it.
std::vector<Move> movesWorthTrying(const Program& program, const Situation& situation) {
    std::vector<Move> moves;
    for (const Possibility& offer : situation.moves) {
        const Move& move = offer.move;
        if (!offer.locked && (move.verb == Verb::Attack || move.verb == Verb::Do ||
                              (move.verb == Verb::Use && program.entity(move.subject).slot == none))) {
            moves.push_back(move);
        }
    }
    std::ranges::stable_partition(moves, [&](const Move& move) { return isAttack(program, move); });
    return moves;
}

std::optional<Move> offered(const Situation& situation, Verb verb) {
    const auto found = std::ranges::find(situation.moves, verb, [](const Possibility& each) { return each.move.verb; });
    return found == situation.moves.end() ? std::nullopt : std::optional(found->move);
}

} // namespace

bool hasWon(const World& world, ThingId foe) {
    return isOvercome(world, foe) && world.get(Global::Ending) != world.program().death;
}

std::optional<Move> sensibleMove(World& world, const Situation& situation, double fullHealth) {
    const std::vector<Move> moves = movesWorthTrying(world.program(), situation);
    if (moves.empty()) {
        return std::nullopt;
    }
    Appraiser appraiser(world, fullHealth);
    std::vector<Appraiser::Round> rounds;
    rounds.reserve(moves.size());
    for (const Move& move : moves) {
        rounds.push_back(appraiser.roundAfter(move));
    }
    const auto best = std::ranges::max_element(rounds, {}, &Appraiser::Round::worth);
    std::vector<Move> candidates{moves[best - rounds.begin()]};
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (rounds[i].afflictions < best->afflictions && !isAttack(world.program(), moves[i])) {
            candidates.push_back(moves[i]);
        }
    }
    if (const std::optional<Move> defend = offered(situation, Verb::Defend); defend && appraiser.mayGainByDefending()) {
        candidates.push_back(*defend);
    }
    std::vector<double> outcomes(candidates.size());
    for (std::size_t i = 0; candidates.size() > 1 && i < candidates.size(); ++i) {
        outcomes[i] = appraiser.outcomeAfter(candidates[i]);
    }
    const auto chosen = std::ranges::max_element(outcomes);
    const Move& move = candidates[chosen - outcomes.begin()];
    const bool isDoomed = best->worth == worth::defeat && *chosen < worth::victory;
    return isDoomed ? offered(situation, Verb::Flee).value_or(move) : move;
}

} // namespace wend::balance
