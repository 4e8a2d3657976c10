#include "runtime/saves/saved_state.h"

#include "runtime/saves/anchor_names.h"
#include "runtime/saves/new_game.h"

#include <algorithm>

namespace wend {
namespace {

class StateWriter {
public:
    explicit StateWriter(const World& world)
        : world_(world), program_(world.program()), anchors_(program_),
          newGames_(possibleNewGames(program_, static_cast<std::uint32_t>(world.get(Global::Seed)))) {}

    Json write() {
        const auto unsignedOf = [&](Global global) {
            return static_cast<double>(static_cast<std::uint32_t>(world_.get(global)));
        };
        Json::Object state{{"format", saveFormat},
                           {"location", program_.idOf(world_.here())},
                           {"previous", program_.idOf(world_.get(Global::Previous))},
                           {"turn", world_.get(Global::Turn)},
                           {"moved", world_.get(Global::Moved) != 0},
                           {"seed", unsignedOf(Global::Seed)},
                           {"rolls", unsignedOf(Global::Rolls)},
                           {"prose_rolls", unsignedOf(Global::ProseRolls)}};
        if (const Index ending = world_.get(Global::Ending); ending != none) {
            state.emplace_back("ending", program_.endings[ending].id);
        }
        Json::Object variables;
        for (Index i = 0; i < std::ssize(program_.variables); ++i) {
            if (!isStoredAsNew(i)) {
                variables.emplace_back(program_.variables[i].id, world_.stored(i).toJson());
            }
        }
        add(state, "variables", std::move(variables));
        add(state, "locations", things(0, program_.firstEntity()));
        add(state, "entities", things(program_.firstEntity(), program_.protagonist()));
        add(state, "done", tallies(Tallies::Done));
        add(state, "prose", tallies(Tallies::Prose));
        addAgenda(state, world_.agenda());
        add(state, "families", anchors_.families());
        return state;
    }

private:
    template <class Container>
    static void add(Json::Object& object, const char* key, Container container) {
        if (!container.empty()) {
            object.emplace_back(key, std::move(container));
        }
    }

    void addThing(Json::Object& object, const char* key, ThingId thing) const {
        if (thing != none) {
            object.emplace_back(key, program_.idOf(thing));
        }
    }

    template <class Item, class Describe>
    static Json::Array each(const std::vector<Item>& items, const Describe& describe) {
        Json::Array array;
        for (const Item& item : items) {
            array.emplace_back(describe(item));
        }
        return array;
    }

    /// Whether `part` gives the same for this world as for every new game.
    template <class Part>
    bool isAsNew(const Part& part) const {
        return std::all_of(newGames_.begin(), newGames_.end(),
                           [&](const World& fresh) { return part(fresh) == part(world_); });
    }

    bool isStoredAsNew(Index stored) const {
        return isAsNew([&](const World& world) { return world.stored(stored); });
    }

    /// Where an entity is and whether it shows are saved together or not at all: a key that the player carries must not
    /// vanish because the author has since hidden it.
    Json::Object whereabouts(ThingId entity) const {
        const auto cells = [&](const World& world) {
            return std::array{world.holder(entity), world.get(entity, Cell::Flags), world.get(entity, Cell::Counter)};
        };
        if (isAsNew(cells)) {
            return {};
        }
        Json::Object described{{"in", program_.idOf(world_.holder(entity))},
                               {"visible", world_.is(entity, Flag::Visible)},
                               {"destroyed", world_.is(entity, Flag::Destroyed)},
                               {"using", world_.is(entity, Flag::InUse)}};
        if (!program_.entity(entity).patrols.empty()) {
            described.emplace_back("stop", world_.get(entity, Cell::Counter));
        }
        return described;
    }

    Json::Object things(ThingId first, ThingId end) const {
        Json::Object all;
        for (ThingId thing = first; thing < end; ++thing) {
            Json::Object one;
            if (program_.isEntity(thing)) {
                one = whereabouts(thing);
            } else if (const std::int32_t visits = world_.get(thing, Cell::Counter); visits != 0) {
                one.emplace_back("visits", visits);
            }
            Json::Object values;
            for (const compiled::OwnValue value : program_.thing(thing).values) {
                if (!isStoredAsNew(value.stored)) {
                    values.emplace_back(program_.valueNames[value.name], world_.stored(value.stored).toJson());
                }
            }
            add(one, "values", std::move(values));
            add(all, program_.thing(thing).id.c_str(), std::move(one));
        }
        return all;
    }

    Json::Array tallies(Tallies which) {
        const auto list = static_cast<std::size_t>(which);
        std::vector<Tally> all = world_.state().tallies[list];
        // With other dice, the opening may have run something that it did not run for this player.
        for (const Tally& fresh : newGames_.front().state().tallies[list]) {
            if (world_.tally(which, fresh.anchor, fresh.owner) == 0) {
                all.push_back({fresh.anchor, fresh.owner, 0});
            }
        }
        return each(all, [&](const Tally& tally) { return anchors_.describe(tally); });
    }

    Json::Object waiting(const Waiting& effect) {
        Json::Object entry = anchors_.name(effect.anchor);
        addThing(entry, "self", effect.scope.self);
        addThing(entry, "other", effect.scope.other);
        return entry;
    }

    Json::Object encounter(const Encounter& open) {
        Json::Object entry{{"stage", nameIn(stageNames, open.stage)}, {"braced", open.braced}};
        addThing(entry, "with", open.partner);
        if (open.dialogue != none) {
            entry.emplace_back("dialogue", program_.dialogues[open.dialogue].id);
        }
        if (open.node != none) {
            entry.emplace_back("node", program_.dialogues[open.dialogue].nodes[open.node].id);
        }
        if (open.then.anchor != none) {
            entry.emplace_back("then", waiting(open.then));
        }
        return entry;
    }

    void addAgenda(Json::Object& state, const Agenda& agenda) {
        add(state, "using", each(agenda.inUse, [&](ThingId used) { return program_.idOf(used); }));
        add(state, "timers", each(agenda.timers, [&](const Timer& timer) {
                Json::Object entry = waiting(timer.effect);
                entry.emplace_back("due", timer.dueTurn);
                return entry;
            }));
        add(state, "questions", each(agenda.questions, [&](const Waiting& question) { return waiting(question); }));
        add(state, "queued", each(agenda.queued, [&](const Encounter& queued) { return encounter(queued); }));
        if (agenda.open) {
            state.emplace_back("open", encounter(*agenda.open));
        }
        add(state, "dice", Json::Array(agenda.forcedDice.begin(), agenda.forcedDice.end()));
    }

    const World& world_;
    const Program& program_;
    AnchorWriter anchors_;
    std::vector<World> newGames_;
};

} // namespace

std::string anchorKey(const Program& program, Index anchor) {
    const compiled::Anchor& found = program.anchors[anchor];
    std::string key(program.placeName(found.place));
    if (found.ordinal != none) {
        key += '#' + std::string(found.effect ? nameIn(effectNames, found.effect->kind) : "") +
               std::to_string(found.ordinal);
    }
    return key;
}

Json describeState(const World& world) {
    return StateWriter(world).write();
}

bool playsTheSame(const State& a, const State& b) {
    State reworded = a;
    constexpr auto prose = static_cast<std::size_t>(Tallies::Prose);
    reworded.tallies[prose] = b.tallies[prose];
    reworded.cells[State::at(Global::ProseRolls)] = b.cells[State::at(Global::ProseRolls)];
    reworded.stored = b.stored;
    return reworded == b &&
           std::equal(a.stored.begin(), a.stored.end(), b.stored.begin(), b.stored.end(), readsTheSame);
}

} // namespace wend
