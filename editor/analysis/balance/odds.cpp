#include "editor/analysis/balance/odds.h"

#include "editor/analysis/balance/tactics.h"
#include "editor/analysis/prover/abstraction/relevance.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/combat.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/presence.h"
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

/// A thing that is used up, and does something.
bool isSupply(const compiled::Entity& entity) {
    const auto answersUse = [](const compiled::Action* action) { return action->on == Event::Use; };
    return entity.slot == none && (entity.consumable || entity.isStack()) &&
           std::ranges::any_of(entity.actions, answersUse);
}

bool isIn(const std::vector<std::string>& loadout, const std::string& id) {
    return std::ranges::count(loadout, id) > 0;
}

Index classIn(const Program& program, const std::vector<std::string>& loadout) {
    for (const std::string& id : loadout) {
        if (const Index found = program.find(model::Collection::Classes, id); found != none) {
            return found;
        }
    }
    return none;
}

/// Leaves the protagonist with just those supplies and companions.
void provide(World& world, const std::vector<std::string>& loadout) {
    const Program& program = world.program();
    for (ThingId thing = program.firstEntity(); thing < program.rolePlaying.firstCopy; ++thing) {
        const compiled::Entity& entity = program.entity(thing);
        if (!entity.companion && !isSupply(entity)) {
            continue;
        }
        if (!isIn(loadout, entity.id)) {
            world.place(thing, none);
            continue;
        }
        world.place(thing, entity.companion ? world.here() : program.protagonist());
        world.set(thing, Flag::Visible, true);
        if (entity.isStack() && world.stored(entity.count).number() == 0) {
            world.store(entity.count, 1);
        }
    }
}

std::vector<ThingId> foesIn(const Program& program, ThingId foe) {
    const Index encounter = program.entity(foe).encounter;
    return encounter == none ? std::vector{foe} : program.rolePlaying.encounters[encounter].foes;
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

/// Takes the protagonist to a foe's own location, if it has one.
void seekOut(World& world, ThingId foe) {
    Agenda& agenda = world.changeAgenda();
    agenda.open.reset();
    agenda.queued.clear();
    agenda.questions.clear();
    if (const ThingId home = world.outermost(foe); world.program().isLocation(home)) {
        world.set(Global::Here, home);
    }
}

void bringHere(World& world, ThingId foe) {
    std::vector<ThingId> all = foesIn(world.program(), foe);
    all.push_back(foe);
    for (const ThingId each : all) {
        if (each < world.program().rolePlaying.firstCopy) {
            world.place(each, world.here());
            world.set(each, Flag::Visible, true);
        }
    }
}

enum class Result : std::uint8_t { NoFight, Fought, Fled };

/// A flight that fails is answered by a blow. That may end the fight too, and a foe's action may then restore health.
struct DefeatWatch : Observer {
    void began(const Play& /*play*/, Activity /*activity*/, compiled::Place /*place*/) override {}
    void storing(const Play& play, ValueRef target, const Value& value) override {
        hasFallen = hasFallen || (target.stored == play.program.health && value.number() <= 0);
    }

    bool hasFallen = false;
};

Result fightOnce(World& world, ThingId foe, Situation& situation) {
    const double fullHealth = healthIn(world);
    Play opening(world);
    makeMove(opening, {Verb::Fight, foe});
    if (!world.fight() && !isOvercome(world, foe) && world.get(Global::Ending) == none) {
        return Result::NoFight;
    }
    for (int round = 0; round < longestFight && world.fight() && world.fight()->partner == foe; ++round) {
        Play play(world);
        survey(play, situation);
        const std::optional<Move> move = sensibleMove(world, situation, fullHealth);
        if (!move) {
            return round > 0 ? Result::Fought : Result::NoFight;
        }
        DefeatWatch watch;
        play.observer = move->verb == Verb::Flee ? &watch : nullptr;
        makeMove(play, *move);
        if (move->verb == Verb::Flee && !world.fight() && !watch.hasFallen) {
            return Result::Fled;
        }
    }
    return Result::Fought;
}

Odds oddsAgainst(World& world, ThingId foe, const std::vector<std::string>& loadout, int fights,
                 const std::atomic<bool>& cancelled) {
    const Program& program = world.program();
    Play naming(world);
    Odds odds{program.entity(foe).id, program.entity(foe).name};
    if (program.entity(foe).encounter != none) {
        const bool isNameless = program.rolePlaying.encounters[program.entity(foe).encounter].isNameless;
        odds.name = (isNameless ? "" : odds.name + ": ") + namesOfFoes(naming, foe);
    }
    Situation situation;
    const World::Mark start = world.mark();
    try {
        // Each fight has its own opening, since a game may roll the protagonist's stats there.
        for (int seed = 1; seed <= fights && !cancelled; ++seed) {
            world.rollBack(start);
            world.set(Global::Seed, seed);
            Play opening(world);
            openGameAs(opening, classIn(program, loadout));
            equip(world, loadout);
            seekOut(world, foe);
            provide(world, loadout);
            bringHere(world, foe);
            const double health = healthIn(world);
            const Result result = fightOnce(world, foe, situation);
            if (result == Result::NoFight) {
                continue;
            }
            odds.flights += result == Result::Fled ? 1 : 0;
            ++odds.fights;
            odds.health = std::max(odds.health, health);
            if (hasWon(world, foe)) {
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
    if (program.health == none && odds.chanceToWin() == 1) {
        odds = {odds.foe,
                odds.name,
                0,
                0,
                {},
                "The player has no health, so no blow can hurt them. Choose its variable under Game, Protagonist."};
    }
    std::sort(odds.costs.begin(), odds.costs.end());
    return odds;
}

} // namespace

double Odds::meanCost() const {
    return costs.empty() ? 0 : std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size());
}

std::vector<Provision> provisionsOf(const Program& program) {
    using Sort = Provision::Sort;
    std::vector<Provision> all;
    for (const model::CharacterClass& each : program.source.classes()) {
        all.push_back({Sort::Class, each.id, model::displayName(each), "class of the protagonist"});
    }
    for (ThingId thing = program.firstEntity(); thing < program.rolePlaying.firstCopy; ++thing) {
        const compiled::Entity& entity = program.entity(thing);
        if (entity.slot != none) {
            all.push_back(
                {Sort::Gear, entity.id, entity.name, program.slots[entity.slot].id, program.slots[entity.slot].holds});
        } else if (entity.companion || isSupply(entity)) {
            all.push_back({entity.companion ? Sort::Companion : Sort::Supply, entity.id, entity.name, entity.id});
        }
    }
    std::ranges::stable_sort(all, {}, &Provision::sort);
    return all;
}

std::vector<std::string> startingLoadout(const Program& program, const std::string& characterClass) {
    std::vector<std::string> loadout;
    const Index chosen = program.find(model::Collection::Classes, characterClass);
    const model::CharacterClass* written = nullptr;
    if (program.source.classes().size() > 0) {
        written = &program.source.classes()[std::max(chosen, 0)];
        loadout.push_back(written->id);
    }
    World world(program);
    const World::Mark bare = world.mark();
    Play play(world);
    try {
        openGameAs(play, chosen);
        // A class's gear is only carried, but any player would put it on.
        play.runsActions = false;
        for (const std::string& id : written ? written->gear : std::vector<std::string>()) {
            if (const ThingId thing = program.findThing(id); program.entity(thing).slot != none) {
                use(play, thing);
            }
        }
    } catch (const ScriptError&) {
        // Each chart will say why.
        world.rollBack(bare);
    }
    for (const ThingId worn : world.agenda().inUse) {
        loadout.push_back(program.entity(worn).id);
    }
    for (ThingId thing = program.firstEntity(); thing < program.rolePlaying.firstCopy; ++thing) {
        const compiled::Entity& entity = program.entity(thing);
        if ((isSupply(entity) && isCarried(play, thing)) || (entity.companion && world.holder(thing) == world.here())) {
            loadout.push_back(entity.id);
        }
    }
    return loadout;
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
