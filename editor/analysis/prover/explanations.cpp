#include "editor/analysis/prover/explanations.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/abstraction/relevance.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "editor/analysis/prover/report.h"
#include "runtime/base/strings.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"

#include <algorithm>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;

namespace {

/// Words for the things and values of one position.
class Wording {
public:
    Wording(const Program& program, const State& state) : program_(program), world_(program) { world_.reset(state); }

    const World& world() const { return world_; }

    std::string nameOf(ThingId thing) {
        Play play(world_);
        try {
            return program_.isEntity(thing) ? definiteName(play, thing) : program_.thing(thing).name;
        } catch (const ScriptError&) {
            return program_.thing(thing).name;
        }
    }

    /// "is in the attic".
    std::string whereIs(ThingId entity) {
        const ThingId holder = world_.holder(entity);
        if (holder == none) {
            return world_.is(entity, Flag::Destroyed) ? "is gone for good" : "is out of play";
        }
        if (holder == program_.protagonist()) {
            return "is carried";
        }
        const bool isHad = program_.isEntity(holder) && program_.entity(holder).isAgent();
        return (world_.is(entity, Flag::Visible) ? "is " : "is hidden ") + ((isHad ? "with " : "in ") + nameOf(holder));
    }

    /// "gold is 2".
    std::string valueOf(Index stored) {
        std::string name = stored < std::ssize(program_.variables) ? program_.variables[stored].name : "";
        for (ThingId owner = 0; name.empty() && owner < program_.protagonist(); ++owner) {
            for (const compiled::OwnValue value : program_.thing(owner).values) {
                if (value.stored == stored) {
                    // "The goblin's health" reads well, and "the door's open" does not.
                    const bool isNumber = world_.stored(stored).is(Value::Kind::Number);
                    name = (isNumber ? nameOf(owner) + "'s " : program_.thing(owner).id + '.') +
                           std::string(program_.valueNames[value.name]);
                }
            }
        }
        return name + " is " + compactJson(world_.stored(stored).toJson());
    }

    std::string optionOf(const Precondition& obstacle) {
        Play play(world_);
        const compiled::Option& option = *obstacle.option;
        std::string label;
        try {
            label = phrase(play, option.label, obstacle.scope);
        } catch (const ScriptError&) {
            label.clear();
        }
        const ThingId owner = obstacle.scope.self;
        std::string where;
        if (program_.isLocation(owner)) {
            where = " in " + nameOf(owner);
        } else if (program_.isEntity(owner)) {
            where = " (" + nameOf(owner) + ")";
        }
        return inQuotes(label.empty() ? option.id : label) + where;
    }

    std::string obstacleOf(const Precondition& obstacle) {
        const bool asksForThing = obstacle.clause && isCall(*obstacle.clause, Function::Has);
        const ThingId thing =
            asksForThing ? thingOf(obstacle.clause->operands.front(), obstacle.scope) : obstacle.needed;
        if (program_.isEntity(thing)) {
            std::string fate = whereIs(thing);
            if (world_.holder(thing) != none) {
                fate += ", out of reach";
            } else if (!world_.is(thing, Flag::Destroyed)) {
                fate = "the player has not got and cannot get from here";
            }
            return optionOf(obstacle) + " needs " + nameOf(thing) + ", which " + fate + '.';
        }
        std::vector<std::string> facts;
        addFacts(*obstacle.clause, obstacle.scope, facts);
        const model::Element* element = GamePlace(program_, obstacle.option->place).elementIn(program_.source);
        const model::Field* field = element ? element->table().find("if") : nullptr;
        const Json source = field ? field->get(*element) : Json();
        return optionOf(obstacle) + " needs " + (source.string() ? *source.string() : compactJson(source)) +
               (facts.empty() ? ", which can never hold." : ", but " + listed(facts) + ".");
    }

private:
    void addFacts(const Expr& expr, Scope scope, std::vector<std::string>& facts) {
        const ThingId thing = expr.operands.empty() ? none : thingOf(expr.operands.front(), scope);
        std::string fact;
        if (expr.op == Op::Variable || (expr.op == Op::Member && thing >= 0)) {
            const std::vector<Index> stored = storedOf(program_, expr, scope);
            fact = stored.empty() ? "" : valueOf(stored.front());
        } else if (expr.op == Op::Call && program_.isEntity(thing)) {
            fact = nameOf(thing) + ' ' + whereIs(thing);
        }
        if (!fact.empty() && std::find(facts.begin(), facts.end(), fact) == facts.end()) {
            facts.push_back(fact);
        }
        for (const Expr& operand : expr.operands) {
            addFacts(operand, scope, facts);
        }
    }

    const Program& program_;
    World world_;
};

/// Waives preconditions until the relaxed game can be won, and then as few of them as will do.
std::vector<Precondition> obstaclesToWinning(const World& world, const Landmarks& landmarks,
                                             RelaxedReachability relaxed, const Budget& budget) {
    std::vector<Precondition> obstacles;
    std::set<const compiled::Option*> waived;
    while (!relaxed.mayWin) {
        const std::size_t before = obstacles.size();
        for (const Precondition& obstacle : relaxed.obstacles) {
            if (waived.insert(obstacle.option).second) {
                obstacles.push_back(obstacle);
            }
        }
        if (obstacles.size() == before || budget.isSpent()) {
            return {};
        }
        relaxed = relaxedReachabilityOf(world, landmarks, waived);
    }
    for (std::size_t i = obstacles.size(); i-- > 0;) {
        if (budget.isSpent()) {
            return {};
        }
        waived.erase(obstacles[i].option);
        if (relaxedReachabilityOf(world, landmarks, waived).mayWin) {
            obstacles.erase(obstacles.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            waived.insert(obstacles[i].option);
        }
    }
    return obstacles;
}

std::vector<std::string> changedValues(const Program& program, Wording& now, const State& before,
                                       const std::vector<bool>* mentioned) {
    const Relevance relevance = mentioned ? Relevance() : relevanceOf(GameIndex(program, GameIndex::Others::Each));
    std::vector<std::string> changes;
    for (Index stored = 0; stored < std::ssize(before.stored) && changes.size() < 4; ++stored) {
        if (before.stored[stored] != now.world().stored(stored) &&
            (mentioned ? (*mentioned)[stored] : relevance.isRead({Aspect::Stored, stored}))) {
            changes.push_back(now.valueOf(stored));
        }
    }
    return changes;
}

} // namespace

std::string whyLost(const Program& program, const Landmarks& landmarks, const State& before, const State& after,
                    const Budget& budget, const std::vector<bool>* mentioned) {
    Wording now(program, after);
    const World& world = now.world();
    const RelaxedReachability relaxed = relaxedReachabilityOf(world, landmarks);
    const ThingId left = before.cells[State::at(Global::Here)];
    std::string why = relaxed.possible[left] ? "" : "There is no way back to " + now.nameOf(left) + ". ";
    const std::vector<Precondition> obstacles = obstaclesToWinning(world, landmarks, relaxed, budget);
    if (!obstacles.empty()) {
        why += now.obstacleOf(obstacles.front());
        if (obstacles.size() > 1) {
            why += obstacles.size() == 2 ? " One more condition is in the way." : " More conditions are in the way.";
        }
        return why;
    }
    std::vector<std::string> changes = changedValues(program, now, before, mentioned);
    for (const ThingId entity : entitiesOf(program, anyIndex)) {
        if (changes.size() < 4 && before.cells[State::at(entity, Cell::Holder)] != world.holder(entity)) {
            changes.push_back(now.nameOf(entity) + ' ' + now.whereIs(entity));
        }
    }
    if (!changes.empty()) {
        return why + "Now " + listed(changes) + ", and no way of playing on leads to a win.";
    }
    if (landmarks.restCounts()) {
        return why + "The game has no endings, and play never comes to rest from " + now.nameOf(world.here()) + ".";
    }
    return why + "No way of playing on from " + now.nameOf(world.here()) + " leads to a win.";
}

std::string whyTooLate(const Program& program, const State& before, const State& after,
                       const std::vector<bool>* mentioned) {
    Wording now(program, after);
    const std::vector<std::string> changes = changedValues(program, now, before, mentioned);
    return "Time has run out: " + (changes.empty() ? "" : listed(changes) + ", and ") +
           "too few turns are left to win.";
}

} // namespace wend::prover
