#include "editor/analysis/index/game_index.h"

#include "editor/analysis/index/expressions.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <tuple>
#include <unordered_set>

namespace wend {
namespace {

/// Lists all the effects that some blocks lead to. It does not recurse, since routines can call each other to any
/// depth.
class EffectLister {
public:
    explicit EffectLister(const Program& program) : program_(program), isSpoken_(program.dialogues.size()) {}

    void addBlock(const compiled::Block& effects, Scope scope) {
        queue(effects, scope);
        drain();
    }
    void addDialogue(Index dialogue, ThingId partner) {
        queueDialogue(dialogue, partner);
        drain();
    }
    bool hasMet(Index dialogue) const { return isSpoken_[dialogue]; }

    /// Gives what has been added since the last call. Routines and dialogues are then followed anew.
    std::vector<ScopedEffect> take() {
        followed_.clear();
        return std::exchange(listed_, {});
    }

private:
    void queue(const compiled::Block& effects, Scope scope) {
        for (const compiled::Effect* effect : effects) {
            queued_.push_back({effect, scope});
        }
    }

    void queueDialogue(Index dialogue, ThingId partner) {
        if (dialogue == none || !followed_.emplace(&program_.dialogues[dialogue], partner, none).second) {
            return;
        }
        isSpoken_[dialogue] = true;
        for (const compiled::Node& node : program_.dialogues[dialogue].nodes) {
            queue(node.effects, {partner});
            for (const compiled::Choice& choice : node.choices) {
                queue(choice.effects, {partner});
            }
        }
    }

    void queueSequel(const compiled::Effect& effect, Scope scope) {
        const EffectTraits::Sequel sequel = traitsOf(effect.kind).sequel;
        if (sequel == EffectTraits::Sequel::Talk) {
            // If only play can tell the partner, its own dialogue is listed with that entity anyway.
            const ThingId partner = thingOf(effect.subject, scope);
            const bool usesOwn = effect.index == none && program_.isEntity(partner);
            queueDialogue(usesOwn ? program_.entity(partner).dialogue : effect.index, partner);
        } else if (sequel == EffectTraits::Sequel::Routine && effect.index != none) {
            const compiled::Option& routine = program_.routines[effect.index];
            if (followed_.emplace(&routine, scope.self, scope.other).second) {
                queue(routine.effects, scope);
            }
        }
    }

    void drain() {
        std::vector<ScopedEffect> stack;
        while (!queued_.empty() || !stack.empty()) {
            stack.insert(stack.end(), queued_.rbegin(), queued_.rend());
            queued_.clear();
            const ScopedEffect next = listed_.emplace_back(stack.back());
            stack.pop_back();
            queueSequel(*next.effect, next.scope);
            forEachInnerBlock(*next.effect, [&](const compiled::Block& inner) { queue(inner, next.scope); });
        }
    }

    const Program& program_;
    std::vector<bool> isSpoken_;
    std::set<std::tuple<const void*, ThingId, ThingId>> followed_;
    std::vector<ScopedEffect> queued_;
    std::vector<ScopedEffect> listed_;
};

void listEffectsOfThing(EffectLister& lister, const Program& program, ThingId thing, GameIndex::Others others) {
    for (const compiled::Action* action : program.thing(thing).actions) {
        if (others == GameIndex::Others::Anyone) {
            lister.addBlock(action->effects, {thing, action->withEntity != none ? action->withEntity : anyIndex});
            continue;
        }
        for (const ThingId other : othersOf(program, *action, thing)) {
            lister.addBlock(action->effects, {thing, other});
        }
    }
    if (program.isLocation(thing)) {
        for (const compiled::Exit& exit : program.location(thing).exits) {
            lister.addBlock(exit.effects, {thing});
        }
    } else if (program.isEntity(thing)) {
        lister.addDialogue(program.entity(thing).dialogue, thing);
    }
}

/// Keeps the order of equal ones, without the copy of half of them that std::stable_sort would make.
void sortByResource(std::vector<std::pair<Resource, Writer>>& writes) {
    std::vector<std::uint32_t> from(writes.size());
    std::iota(from.begin(), from.end(), 0U);
    std::stable_sort(from.begin(), from.end(), [&](auto a, auto b) { return writes[a].first < writes[b].first; });
    for (std::uint32_t start = 0; start < from.size(); ++start) {
        std::uint32_t at = start;
        for (; from[at] != start; at = std::exchange(from[at], at)) {
            std::swap(writes[at], writes[from[at]]);
        }
        from[at] = at;
    }
}

} // namespace

GamePlace Writer::place(const Program& program) const {
    if (effect || exit) {
        return {program, effect ? effect->place : exit->place};
    }
    return GamePlace::ofThing(program, scope.self);
}

GameIndex::GameIndex(const Program& program, Others others) : program_(program), readers_(program.variables.size()) {
    addScripts(others);
    addWrites();
    addReaders();
}

void GameIndex::addScripts(Others others) {
    EffectLister lister(program_);
    const auto finish = [&](Origin origin) {
        if (std::vector<ScopedEffect> effects = lister.take(); !effects.empty()) {
            scripts_.push_back({origin, std::move(effects)});
        }
    };
    for (ThingId thing = 0; thing <= program_.protagonist(); ++thing) {
        listEffectsOfThing(lister, program_, thing, others);
        finish({Origin::Kind::Thing, thing});
    }
    for (Index rule = 0; rule < std::ssize(program_.rules); ++rule) {
        lister.addBlock(program_.rules[rule].effects, {});
        finish({Origin::Kind::Rule, rule});
    }
    for (Index dialogue = 0; dialogue < std::ssize(program_.dialogues); ++dialogue) {
        if (!lister.hasMet(dialogue)) {
            lister.addDialogue(dialogue, none);
            finish({Origin::Kind::Dialogue, dialogue});
        }
    }
    lister.addBlock(program_.setup, {});
    finish({Origin::Kind::Setup});
    for (const compiled::Entity& kind : program_.kinds) {
        for (const compiled::Action* action : kind.actions) {
            lister.addBlock(action->effects, {});
        }
    }
    for (const compiled::Option& routine : program_.routines) {
        lister.addBlock(routine.effects, {});
    }
    finish({Origin::Kind::Definitions});
}

void GameIndex::addWrites() {
    const auto add = [this](const std::vector<Resource>& resources, const Writer& writer) {
        for (const Resource resource : resources) {
            writes_.emplace_back(resource, writer);
        }
    };
    for (ThingId entity = program_.firstEntity(); program_.isEntity(entity); ++entity) {
        for (std::size_t number = 0; number < verbNames.size(); ++number) {
            const auto verb = static_cast<Verb>(number);
            add(directWritesOf(program_, verb, entity), {.scope = {entity}, .verb = verb});
        }
        add(directWritesOfRoles(program_, entity), {.scope = {entity}});
    }
    // An effect on a value of just anyone writes the same long list from wherever it is run.
    std::set<std::pair<const compiled::Effect*, bool>> broadWrites;
    for (const Script& script : scripts_) {
        const bool isPlayed = script.origin.isPlayed();
        for (const auto& [effect, scope] : script.effects) {
            const bool isBroad = effect->subject && effect->subject->root.op == compiled::Op::Member &&
                                 thingOf(effect->subject->root.operands.front(), scope) == anyIndex;
            if (!isBroad || broadWrites.emplace(effect, isPlayed).second) {
                add(directWritesOf(program_, *effect, scope), {.effect = effect, .scope = scope, .isPlayed = isPlayed});
            }
        }
    }
    // On a large map these are most of the writes, and a list that grew would for a moment be there twice.
    std::size_t count = writes_.size();
    for (ThingId location = 0; program_.isLocation(location); ++location) {
        for (const compiled::Exit& exit : program_.location(location).exits) {
            count += directWritesOf(program_, exit, location).size();
        }
    }
    writes_.reserve(count);
    for (ThingId location = 0; program_.isLocation(location); ++location) {
        for (const compiled::Exit& exit : program_.location(location).exits) {
            add(directWritesOf(program_, exit, location), {.exit = &exit, .scope = {location}});
        }
    }
    sortByResource(writes_);
}

void GameIndex::addReaders() {
    std::unordered_set<const compiled::Formula*> targets;
    for (const compiled::Effect& effect : program_.effects) {
        if (traitsOf(effect.kind).changes == Aspect::Stored) {
            targets.insert(effect.subject);
        }
    }
    const compiled::Formula* reading = nullptr;
    const TermVisitor add = [&](const compiled::Expr& term) {
        const bool isThroughOwner = term.op != compiled::Op::Variable;
        if (const Index variable = isThroughOwner ? term.variable : term.index; variable != none) {
            readers_[variable].push_back({reading, isThroughOwner});
        }
    };
    for (const compiled::Text& text : program_.texts) {
        forEachTerm(text.pieces, add);
    }
    for (const compiled::Formula& formula : program_.formulas) {
        if (!targets.contains(&formula)) {
            reading = &formula;
            forEachTerm(formula.root, add);
        }
    }
}

GameIndex::Writes GameIndex::writesTo(Resource resource) const {
    const auto [first, last] = std::equal_range(writes_.begin(), writes_.end(), std::pair(resource, Writer()),
                                                [](const auto& a, const auto& b) { return a.first < b.first; });
    return {first, last};
}

std::vector<Writer> GameIndex::writersOf(Resource resource) const {
    std::vector<Writer> found;
    for (const Index index : {resource.index, anyIndex}) {
        for (const auto& [written, writer] : writesTo({resource.aspect, index})) {
            found.push_back(writer);
        }
    }
    return found;
}

std::vector<Writer> GameIndex::playedWritersOf(std::span<const Resource> resources) const {
    std::vector<Writer> found;
    std::set<std::pair<std::string, std::optional<Verb>>> seen;
    for (const Resource resource : resources) {
        for (const Writer& writer : writersOf(resource)) {
            if (writer.isPlayed && seen.emplace(writer.place(program_).text(), writer.verb).second) {
                found.push_back(writer);
            }
        }
    }
    return found;
}

bool GameIndex::isWrittenInPlay(Resource resource) const {
    const auto isAnyPlayed = [](Writes writes) {
        return std::any_of(writes.begin(), writes.end(), [](const auto& write) { return write.second.isPlayed; });
    };
    return isAnyPlayed(writesTo(resource)) || isAnyPlayed(writesTo({resource.aspect, anyIndex}));
}

} // namespace wend
