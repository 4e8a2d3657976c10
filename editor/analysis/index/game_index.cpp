#include "editor/analysis/index/game_index.h"

#include "runtime/search/traits.h"

#include <algorithm>

namespace wend::playtest {

Writers::Writers(const Program& program) : program_(program) {
    for (ThingId thing = 0; thing <= program.protagonist(); ++thing) {
        if (program.isEntity(thing)) {
            addBuiltIn(thing);
        }
        for (const compiled::Action* action : program.thing(thing).actions) {
            addEffects(action->effects, {thing, action->withEntity != none ? action->withEntity : anyIndex});
        }
    }
    for (ThingId location = 0; program.isLocation(location); ++location) {
        for (const compiled::Exit& exit : program.location(location).exits) {
            addEffects(exit.effects, {location});
            addArrival(exit.computed ? thingOf(exit.computed->root, {location}) : exit.to,
                       {std::string(program.placeName(exit.place)), {}});
        }
    }
    for (const compiled::Option& rule : program.rules) {
        addEffects(rule.effects, {});
    }
    addEffects(program.setup, {});
    // A dialogue can begin another, which brings in more speakers.
    for (std::set<std::pair<Index, ThingId>> done; done != speakers_;) {
        for (const auto& [dialogue, speaker] : std::set(speakers_)) {
            if (!done.emplace(dialogue, speaker).second) {
                continue;
            }
            for (const compiled::Node& node : program.dialogues[dialogue].nodes) {
                addEffects(node.effects, {speaker});
                for (const compiled::Choice& choice : node.choices) {
                    addEffects(choice.effects, {speaker});
                }
            }
        }
    }
}

std::vector<Writer> Writers::of(const std::vector<Resource>& resources) const {
    std::vector<Writer> found;
    std::set<std::pair<std::string_view, std::optional<Verb>>> seen;
    for (const Resource& resource : resources) {
        for (const Index index : {resource.index, anyIndex}) {
            for (auto [at, end] = byResource_.equal_range({resource.aspect, index}); at != end; ++at) {
                if (seen.emplace(at->second.place, at->second.verb).second) {
                    found.push_back(at->second);
                }
            }
        }
    }
    return found;
}

void Writers::add(Aspect aspect, Index index, Writer writer) {
    if (index != none) {
        byResource_.emplace(Resource{aspect, index}, std::move(writer));
    }
}

void Writers::addEffects(const compiled::Block& effects, Scope scope) {
    for (const compiled::Effect* effect : effects) {
        addEffect(*effect, scope);
        addEffects(effect->then, scope);
        addEffects(effect->otherwise, scope);
        for (const compiled::Chance& chance : effect->among) {
            addEffects(chance.effects, scope);
        }
    }
}

void Writers::addEffect(const compiled::Effect& effect, Scope scope) {
    const Writer writer{std::string(program_.placeName(effect.place)), {}};
    const ThingId subject = effect.subject ? thingOf(effect.subject->root, scope) : none;
    using Sequel = EffectTraits::Sequel;
    const auto [changes, turnsOn, sequel] = traitsOf(effect.kind);
    if (changes == Aspect::Stored) {
        addTarget(effect.subject->root, scope, writer);
    } else if (changes == Aspect::Here) {
        addArrival(thingOf(effect.to->root, scope), writer);
    } else if (changes && isOfThings(*changes)) {
        add(*changes, subject, writer);
        add(Aspect::Holder, changes == Aspect::Destroyed ? subject : none, writer);
    } else if (sequel == Sequel::Fight) {
        addFight(subject, writer);
    } else if (sequel == Sequel::Talk && effect.index != none) {
        speakers_.emplace(effect.index, subject);
    } else if (sequel == Sequel::Routine && called_.emplace(effect.index, scope.self, scope.other).second) {
        addEffects(program_.routines[effect.index].effects, scope);
    }
}

void Writers::addTarget(const compiled::Expr& target, Scope scope, const Writer& writer) {
    if (target.op == compiled::Op::Variable) {
        add(Aspect::Stored, target.index, writer);
        return;
    }
    const ThingId owner = thingOf(target.operands.front(), scope);
    if (owner == anyIndex || owner == program_.protagonist()) {
        add(Aspect::Stored, target.variable, writer);
    }
    const ThingId end = owner == anyIndex ? program_.protagonist() : owner + 1;
    for (ThingId each = std::max(owner, 0); each < end; ++each) {
        add(Aspect::Stored, program_.thing(each).stored(target.index), writer);
    }
}

void Writers::addArrival(ThingId location, const Writer& writer) {
    add(Aspect::Visits, location, writer);
    if (program_.isLocation(location)) {
        addArrival(program_.location(location).parent, writer);
    }
}

void Writers::addFight(ThingId foe, const Writer& writer) {
    add(Aspect::Destroyed, foe, writer);
    add(Aspect::Stored, program_.health, writer);
    if (program_.isEntity(foe)) {
        add(Aspect::Stored, program_.entity(foe).stored(Program::healthName), writer);
    }
}

void Writers::addBuiltIn(ThingId entity) {
    const compiled::Entity& data = program_.entity(entity);
    const auto by = [&](std::optional<Verb> verb) { return Writer{"entities/" + data.id, verb}; };
    for (const auto& [applies, verb] :
         {std::pair(data.portable, Verb::Take), std::pair(data.price != nullptr, Verb::Buy)}) {
        if (applies) {
            add(Aspect::Holder, entity, by(verb));
            add(Aspect::Stored, data.joins == none ? data.count : program_.entity(data.joins).count, by(verb));
        }
    }
    if (data.follows || data.isRoamer()) {
        add(Aspect::Holder, entity, by({}));
    }
    if (data.slot != none) {
        add(Aspect::InUse, entity, by(Verb::Use));
        for (const compiled::Bonus& bonus : data.bonuses) {
            add(Aspect::Stored, bonus.variable, by(Verb::Use));
        }
    } else if (data.consumable) {
        add(Aspect::Destroyed, entity, by(Verb::Use));
        add(Aspect::Stored, data.count, by(Verb::Use));
    }
    if (data.destructible) {
        add(Aspect::Destroyed, entity, by(Verb::Destroy));
    }
    if (data.fights) {
        addFight(entity, by(Verb::Fight));
    }
    if (data.isShop()) {
        add(Aspect::Stored, data.shop.currency, by({}));
    }
    if (data.dialogue != none) {
        speakers_.emplace(data.dialogue, entity);
    }
}

} // namespace wend::playtest
