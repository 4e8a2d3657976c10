#include "editor/analysis/index/journeys.h"

#include <set>

namespace wend {
namespace {

/// The location in which an origin is at the start, if it is in any.
ThingId homeOf(const Program& program, const Origin& origin) {
    ThingId home = origin.kind == Origin::Kind::Thing ? origin.index : none;
    while (program.isEntity(home)) {
        home = program.entity(home).start;
    }
    return program.isLocation(home) ? home : none;
}

/// Nothing for an origin that the map does not show.
std::optional<std::string> causeOf(const Program& program, const Origin& origin) {
    switch (origin.kind) {
    case Origin::Kind::Thing:
        if (origin.index == program.protagonist()) {
            return "protagonist";
        }
        // Its encounter stands for a copy of a foe, and what a copy was made from for other copies.
        if (origin.index >= program.rolePlaying.firstCopy) {
            return std::nullopt;
        }
        return program.isLocation(origin.index) ? "" : program.thing(origin.index).name;
    case Origin::Kind::Rule: return program.rules[origin.index].id;
    case Origin::Kind::Dialogue: return program.dialogues[origin.index].id;
    case Origin::Kind::Setup:
    case Origin::Kind::Definitions: break;
    }
    return std::nullopt;
}

} // namespace

Journeys findJourneys(const GameIndex& index) {
    const Program& program = index.program();
    Journeys found;
    for (const GameIndex::Script& script : index.scripts()) {
        const std::optional<std::string> cause = causeOf(program, script.origin);
        if (!cause) {
            continue;
        }
        const ThingId home = homeOf(program, script.origin);
        const std::string from = home == none ? "" : program.thing(home).id;
        std::set<ThingId> reached{home};
        for (const auto& [effect, scope] : script.effects) {
            const std::optional<Aspect> changes = traitsOf(effect->kind).changes;
            const ThingId to = thingOf(effect->to, scope);
            if (changes == Aspect::Here && program.isLocation(to) && reached.insert(to).second) {
                found.byEffect.push_back({from, program.thing(to).id, *cause, GamePlace(program, effect->place)});
            } else if (changes == Aspect::Ending && effect->index != none && home != none) {
                const Outcome outcome = program.endings[effect->index].outcome;
                Outcome& best = found.endings.emplace(from, outcome).first->second;
                best = outcome == Outcome::Win ? outcome : best;
            }
        }
    }
    return found;
}

} // namespace wend
