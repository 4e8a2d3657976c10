#include "runtime/saves/saved_state.h"

#include <algorithm>

namespace wend {
namespace {

class StateWriter {
public:
    explicit StateWriter(const World& world) : world_(world), program_(world.program()) {}

    Json write() const {
        const auto unsignedOf = [&](Global global) {
            return static_cast<double>(static_cast<std::uint32_t>(world_.get(global)));
        };
        Json::Object state{{"location", program_.idOf(world_.here())},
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
            variables.emplace_back(program_.variables[i].id, world_.stored(i).toJson());
        }
        add(state, "variables", std::move(variables));
        add(state, "locations", things(0, program_.firstEntity()));
        add(state, "entities", things(program_.firstEntity(), program_.protagonist()));
        add(state, "done", tallies(Tallies::Done));
        add(state, "prose", tallies(Tallies::Prose));
        addAgenda(state, world_.agenda());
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

    Json::Object things(ThingId first, ThingId end) const {
        Json::Object all;
        for (ThingId thing = first; thing < end; ++thing) {
            Json::Object one;
            const std::int32_t counter = world_.get(thing, Cell::Counter);
            if (program_.isEntity(thing)) {
                one = {{"in", program_.idOf(world_.holder(thing))},
                       {"visible", world_.is(thing, Flag::Visible)},
                       {"destroyed", world_.is(thing, Flag::Destroyed)},
                       {"using", world_.is(thing, Flag::InUse)}};
                if (!program_.entity(thing).patrols.empty()) {
                    one.emplace_back("stop", counter);
                }
            } else if (counter != 0) {
                one.emplace_back("visits", counter);
            }
            Json::Object values;
            for (const compiled::OwnValue value : program_.thing(thing).values) {
                values.emplace_back(program_.valueNames[value.name], world_.stored(value.stored).toJson());
            }
            add(one, "values", std::move(values));
            add(all, program_.thing(thing).id.c_str(), std::move(one));
        }
        return all;
    }

    Json::Array tallies(Tallies which) const {
        return each(world_.state().tallies[static_cast<std::size_t>(which)], [&](const Tally& tally) {
            Json::Object entry{{"at", anchorKey(program_, tally.anchor)}, {"count", tally.count}};
            addThing(entry, "for", tally.owner);
            return entry;
        });
    }

    Json::Object waiting(const Waiting& effect) const {
        Json::Object entry{{"at", anchorKey(program_, effect.anchor)}};
        addThing(entry, "self", effect.scope.self);
        addThing(entry, "other", effect.scope.other);
        return entry;
    }

    Json::Object encounter(const Encounter& open) const {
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

    void addAgenda(Json::Object& state, const Agenda& agenda) const {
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
