// The part of RolePlayingCompiler that makes an entity for each foe of an encounter, and for each thing that may be
// left as loot. They wait nowhere, so play never has to make an entity.

#include "runtime/base/limits.h"
#include "runtime/base/numbers.h"
#include "runtime/model/inheritance.h"
#include "runtime/program/role_playing_compiler.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace wend {

using compiled::Symbol;
using model::Collection;

namespace {

std::vector<std::string> idsEverOf(const model::Element& element) {
    std::vector<std::string> ids{element.id};
    ids.insert(ids.end(), element.was.begin(), element.was.end());
    return ids;
}

int countWithin(double count, int most) {
    return static_cast<int>(std::clamp<double>(count, 0, most));
}

} // namespace

std::optional<Symbol> RolePlayingCompiler::patternNamed(const std::string& id) const {
    const Symbol* symbol = program_.findSymbol(id);
    if (symbol && (symbol->collection == Collection::Entities || symbol->collection == Collection::Kinds)) {
        return *symbol;
    }
    return std::nullopt;
}

const model::Thing& RolePlayingCompiler::sourceOf(Symbol thing) const {
    return static_cast<const model::Thing&>(*game_.records(thing.collection)[thing.index]);
}

compiled::Entity& RolePlayingCompiler::compiledOf(Symbol thing) {
    return thing.collection == Collection::Kinds ? program_.kinds[thing.index] : program_.entities[thing.index];
}

std::vector<const model::Thing*> RolePlayingCompiler::lineageOf(Symbol thing) const {
    const model::Lineage lineage(sourceOf(thing), [this](const std::string& id) {
        const Index kind = program_.find(Collection::Kinds, id);
        return kind == none ? nullptr : &game_.kinds()[kind];
    });
    std::vector<const model::Thing*> all = lineage.kinds();
    all.push_back(&sourceOf(thing));
    return all;
}

bool RolePlayingCompiler::isStack(Symbol thing) const {
    const std::vector<const model::Thing*> lineage = lineageOf(thing);
    return std::any_of(lineage.begin(), lineage.end(),
                       [](const model::Thing* each) { return each->count.has_value(); });
}

ThingId RolePlayingCompiler::planCopy(const std::vector<std::string>& ownerIds, Symbol pattern, int number) {
    Copy& copy = copies_.emplace_back(Copy{pattern, {}});
    for (const std::string& owner : ownerIds) {
        for (const std::string& like : idsEverOf(sourceOf(pattern))) {
            if (copy.ids.size() < limits::hierarchyDepth) {
                copy.ids.push_back(
                    std::string(owner).append("_").append(like).append("_").append(std::to_string(number)));
            }
        }
    }
    return program_.rolePlaying.firstCopy + static_cast<ThingId>(copies_.size() - 1);
}

void RolePlayingCompiler::planEncounter(Index encounter) {
    const model::Entity& source = game_.entities()[encounter];
    compiled::Encounter planned{program_.firstEntity() + encounter, {}, !source.name};
    std::map<std::string_view, int> numbers;
    for (const model::Foe& line : source.foes) {
        const std::optional<Symbol> pattern = patternNamed(line.foe);
        const int room = limits::foesInEncounter - static_cast<int>(planned.foes.size());
        for (int i = 0; pattern && i < countWithin(line.count, room); ++i) {
            const int number = ++numbers[line.foe];
            // One that has a place in the world fights in person.
            if (number == 1 && pattern->collection == Collection::Entities &&
                game_.entities()[pattern->index].in != "nowhere") {
                planned.foes.push_back(program_.firstEntity() + pattern->index);
            } else {
                planned.foes.push_back(planCopy(idsEverOf(source), *pattern, number));
            }
        }
    }
    program_.rolePlaying.encounters.push_back(std::move(planned));
}

void RolePlayingCompiler::planLoot(ThingId owner, Symbol pattern, const std::vector<std::string>& ownerIds) {
    std::map<std::string_view, int> numbers;
    for (const model::Thing* table : lineageOf(pattern)) {
        for (const model::Loot& line : table->loot) {
            Drop drop{&line, {}};
            if (const std::optional<Symbol> item = patternNamed(line.item)) {
                const int count =
                    isStack(*item) ? 1 : countWithin(parseNumber(line.amount.text).value_or(1), limits::copiesInLoot);
                for (int i = 0; i < count; ++i) {
                    drop.copies.push_back(planCopy(ownerIds, *item, ++numbers[line.item]));
                }
            }
            drops_[owner].push_back(std::move(drop));
        }
    }
}

void RolePlayingCompiler::planCopies() {
    const auto written = static_cast<Index>(game_.entities().size());
    program_.rolePlaying.firstCopy = program_.protagonist();
    bool hasLoot = false;
    for (const model::Kind& kind : game_.kinds()) {
        hasLoot = hasLoot || !kind.loot.empty();
    }
    for (Index i = 0; i < written; ++i) {
        hasLoot = hasLoot || !game_.entities()[i].loot.empty();
        if (!game_.entities()[i].foes.empty() && copies_.size() <= limits::copiesInGame) {
            planEncounter(i);
        }
    }
    const auto foes = static_cast<Index>(copies_.size());
    for (Index i = 0; hasLoot && i < written + foes && copies_.size() <= limits::copiesInGame; ++i) {
        if (i < written) {
            planLoot(program_.firstEntity() + i, {Collection::Entities, i}, idsEverOf(game_.entities()[i]));
        } else {
            const Copy foe = copies_[i - written];
            planLoot(program_.rolePlaying.firstCopy + i - written, foe.pattern, foe.ids);
        }
    }
    if (copies_.size() > limits::copiesInGame) {
        const auto step = trail_.enter(copies_.back().pattern.collection, copies_.back().pattern.index);
        trail_.error("too-large",
                     translatable("The game's encounters and loot make more than %1 copies of things such as this.",
                                  {numeral(limits::copiesInGame)}));
        copies_.clear();
    }
    program_.entities.resize(program_.entities.size() + copies_.size());
}

void RolePlayingCompiler::checkFoes(const model::Entity& source) {
    int total = 0;
    FieldCompiler fields = fieldsOf(source);
    fields.forEach(source.foes, [&](const model::Foe& line, FieldCompiler& own) {
        const int count = wholeNumber(line, line.count, 0, limits::foesInEncounter);
        total += line.foe.empty() ? 0 : count;
        own.index(line.foe);
        const std::optional<Symbol> pattern = patternNamed(line.foe);
        if (pattern && pattern->collection == Collection::Entities && !game_.entities()[pattern->index].foes.empty()) {
            const auto step = own.enter(&line.foe);
            trail_.error("wrong-reference",
                         translatable("%1 is an encounter itself. List its foes instead.", {quotedName(line.foe)}));
        }
    });
    const auto step = fields.enter(&source.foes);
    if (total == 0) {
        trail_.error("empty-encounter",
                     translatable("This encounter has nobody to fight. Choose a foe, and how many."));
    } else if (total > limits::foesInEncounter) {
        trail_.error("too-large",
                     translatable("An encounter can have at most %1 foes.", {numeral(limits::foesInEncounter)}));
    } else if (program_.thing(program_.findThing(source.id)).stored(Program::healthName) != none) {
        trail_.error("type", translatable("An encounter lasts while its foes stand. Remove its own value \"health\"."));
    }
}

void RolePlayingCompiler::compileLoot(Symbol owner) {
    const model::Thing& source = sourceOf(owner);
    if (source.loot.empty()) {
        return;
    }
    const auto record = trail_.enter(owner.collection, owner.index);
    fieldsOf(source, {.self = type::entity}).forEach(source.loot, [&](const model::Loot& line, FieldCompiler& own) {
        loot_[&line] = {trail_.place(), own.formula(line.amount)};
        wholeNumber(line, line.chance, 0, 100);
        const Index found = own.index(line.item);
        const std::optional<Symbol> item = patternNamed(line.item);
        if (!item && found != none && !program_.initialValues[found].is(Value::Kind::Number)) {
            const auto step = own.enter(&line.item);
            trail_.error("type", translatable("Loot is a thing, or a variable that holds a number."));
        }
        const double count = line.amount.text.empty() ? 1 : parseNumber(line.amount.text).value_or(-1);
        if (item && !isStack(*item) && count != countWithin(count, limits::copiesInLoot)) {
            const auto step = own.enter(&line.amount);
            trail_.error("out-of-range",
                         translatable("This must be a whole number up to %1, unless the thing is a stack.",
                                      {numeral(limits::copiesInLoot)}));
        }
    });
}

void RolePlayingCompiler::makeCopy(const Copy& copy, ThingId thing) {
    const compiled::Entity& pattern = compiledOf(copy.pattern);
    compiled::Entity& made = entity(thing);
    made = pattern;
    const std::string_view id = lowering::freeId(program_, copy.ids.front());
    program_.symbols.emplace(id, Symbol{Collection::Entities, thing - program_.firstEntity()});
    for (std::size_t i = 1; i < copy.ids.size(); ++i) {
        program_.renamed.emplace("entities/" + copy.ids[i], id);
    }
    made.id = id;
    made.name = pattern.name.empty() ? pattern.id : pattern.name;
    made.values.clear();
    for (const compiled::OwnValue value : pattern.values) {
        lowering::addValue(program_, made, value.name, program_.initialValues[value.stored]);
    }
    made.count = pattern.isStack() ? made.stored(Program::countName) : none;
    if (copy.pattern.collection == Collection::Kinds) {
        made.kind = copy.pattern.index;
    } else if (pattern.start == none) {
        program_.rolePlaying.indirectPlaces.insert("entities/" + pattern.id);
    }
    if (copy.pattern.collection == Collection::Entities && made.isStack() && made.joins == none) {
        made.joins = program_.firstEntity() + copy.pattern.index;
    }
    made.start = none;
    made.visible = true;
    made.startsInUse = made.fights = made.companion = false;
    made.follows = made.roams = nullptr;
    made.patrols.clear();
    made.wanders.clear();
    program_.rolePlaying.indirectPlaces.insert("entities/" + made.id);
}

const compiled::Effect* RolePlayingCompiler::dropOf(ThingId owner, const Drop& drop) {
    const WrittenLoot& written = loot_.at(drop.line);
    const lowering::Builder build(program_, written.place);
    const compiled::Expr amount = written.amount ? written.amount->root : lowering::constant(1);
    compiled::Block effects;
    if (const Index variable = program_.find(Collection::Variables, drop.line->item); variable != none) {
        compiled::Effect* gain = build.add(lowering::variable(variable), amount);
        gain->report =
            build.keep({.message = Message::Gained, .values = {lowering::constant(program_.variables[variable].name)}});
        effects.push_back(gain);
    }
    for (const ThingId copy : drop.copies) {
        compiled::Block left{
            build.moveHere(copy),
            build.tell({.message = Message::Leaves, .self = lowering::thing(owner), .other = lowering::thing(copy)})};
        if (program_.entity(copy).isStack()) {
            const compiled::Expr count = lowering::valueOf(program_, lowering::thing(copy), Program::countName, none);
            left = {build.set(count, amount), build.when(lowering::isPositive(count), left)};
        }
        lowering::append(effects, left);
    }
    const double chance = drop.line->chance;
    if (chance == 100) {
        return build.when(lowering::constant(true), std::move(effects));
    }
    compiled::Effect* pick = &build.effect(EffectKind::Pick);
    pick->among = {{build.formula(lowering::constant(chance)), std::move(effects)},
                   {build.formula(lowering::constant(100 - chance)), {}}};
    return pick;
}

void RolePlayingCompiler::addRewards() {
    for (ThingId owner = program_.firstEntity(); program_.isEntity(owner); ++owner) {
        const auto drops = drops_.find(owner);
        if (program_.entity(owner).experience == 0 && drops == drops_.end()) {
            continue;
        }
        const lowering::Builder build(program_, "entities/" + program_.entity(owner).id + "/loot");
        compiled::Block effects;
        if (program_.entity(owner).experience != 0) {
            compiled::Effect* gain =
                build.add(lowering::variable(experience_), lowering::constant(program_.entity(owner).experience));
            gain->report = build.keep(
                {.message = Message::Gained, .values = {lowering::constant(program_.variables[experience_].name)}});
            effects.push_back(gain);
        }
        for (std::size_t i = 0; drops != drops_.end() && i < drops->second.size(); ++i) {
            effects.push_back(dropOf(owner, drops->second[i]));
        }
        entity(owner).actions.push_back(&build.action("loot", Event::Destroy, std::move(effects)));
    }
}

} // namespace wend
