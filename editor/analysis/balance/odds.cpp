#include "editor/analysis/balance/odds.h"

#include "editor/analysis/prover/abstraction/relevance.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/step.h"

#include <algorithm>
#include <numeric>

namespace wend::balance {
namespace {

constexpr int longestFight = 300;

double healthIn(World& world) {
    Play play(world);
    return world.program().health == none ? 0 : readVariable(play, world.program().health).number();
}

void equip(World& world, const std::vector<std::string>& loadout) {
    Play play(world);
    play.runsActions = false;
    for (const ThingId worn : std::vector<ThingId>(world.agenda().inUse)) {
        unuse(play, worn);
    }
    for (const std::string& id : loadout) {
        if (const ThingId thing = world.program().findThing(id);
            world.program().isEntity(thing) && world.program().entity(thing).slot != none) {
            moveEntity(play, thing, world.program().protagonist());
            use(play, thing);
        }
    }
}

/// Brings the protagonist face to face with a foe, in its own location if it has one.
void confront(World& world, ThingId foe) {
    Agenda& agenda = world.changeAgenda();
    agenda.open.reset();
    agenda.queued.clear();
    agenda.questions.clear();
    if (const ThingId home = world.outermost(foe); world.program().isLocation(home)) {
        world.set(Global::Here, home);
    }
    world.place(foe, world.here());
    world.set(foe, Flag::Visible, true);
}

/// Gives whether there was a fight.
bool fightOnce(World& world, ThingId foe, Situation& situation) {
    Play opening(world);
    makeMove(opening, {Verb::Fight, foe});
    const bool hasBegun = world.fight() || world.is(foe, Flag::Destroyed) || world.get(Global::Ending) != none;
    for (int round = 0; round < longestFight && world.fight() && world.fight()->partner == foe; ++round) {
        Play play(world);
        survey(play, situation);
        const auto attack = std::find_if(situation.moves.begin(), situation.moves.end(),
                                         [](const Possibility& offer) { return offer.move.verb == Verb::Attack; });
        if (attack == situation.moves.end()) {
            return round > 0;
        }
        makeMove(play, attack->move);
    }
    return hasBegun;
}

Odds oddsAgainst(World& world, ThingId foe, const std::vector<std::string>& loadout, int fights,
                 const std::atomic<bool>& cancelled) {
    const Program& program = world.program();
    Odds odds{program.entity(foe).id, program.entity(foe).name};
    Situation situation;
    const World::Mark start = world.mark();
    try {
        // Each fight has its own opening, since a game may roll the protagonist's stats there.
        for (int seed = 1; seed <= fights && !cancelled; ++seed) {
            world.rollBack(start);
            world.set(Global::Seed, seed);
            Play opening(world);
            openGameAs(opening, none);
            equip(world, loadout);
            confront(world, foe);
            const double health = healthIn(world);
            if (!fightOnce(world, foe, situation)) {
                continue;
            }
            ++odds.fights;
            odds.health = std::max(odds.health, health);
            if (world.is(foe, Flag::Destroyed) && world.get(Global::Ending) != program.death) {
                odds.costs.push_back(std::max(0.0, health - healthIn(world)));
            }
        }
    } catch (const ScriptError& error) {
        odds = {odds.foe, odds.name, 0, 0, {}, error.what()};
    } catch (const GameOver&) {
        odds.fights = 0;
    }
    world.rollBack(start);
    if (odds.fights == 0 && odds.obstacle.empty()) {
        odds.obstacle = "It cannot be attacked as things stand at the start of the game.";
    }
    std::sort(odds.costs.begin(), odds.costs.end());
    return odds;
}

} // namespace

double Odds::meanCost() const {
    return costs.empty() ? 0 : std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size());
}

std::vector<std::string> gearOf(const Program& program) {
    std::vector<std::string> gear;
    for (const compiled::Entity& entity : program.entities) {
        if (entity.slot != none) {
            gear.push_back(entity.id);
        }
    }
    return gear;
}

std::vector<std::string> startingGearOf(const Program& program) {
    const World world(program);
    std::vector<std::string> gear;
    for (const ThingId worn : world.agenda().inUse) {
        gear.push_back(program.entity(worn).id);
    }
    return gear;
}

std::vector<Odds> oddsAgainstEachFoe(const Program& program, const std::vector<std::string>& loadout, int fights,
                                     const std::atomic<bool>& cancelled) {
    World world(program);
    std::vector<Odds> all;
    for (const ThingId foe : prover::relevanceOf(GameIndex(program, GameIndex::Others::Each)).foes) {
        all.push_back(oddsAgainst(world, foe, loadout, fights, cancelled));
    }
    return all;
}

} // namespace wend::balance
