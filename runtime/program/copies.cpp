// The part of RolePlayingCompiler that makes an entity for each foe of an encounter, and for each thing that may be
// left as loot. They wait nowhere, so play never has to make an entity.

#include "runtime/base/limits.h"
#include "runtime/model/inheritance.h"
#include "runtime/program/role_playing_compiler.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace wend {

using compiled::Symbol;
using model::Collection;

std::vector<std::string> RolePlayingCompiler::idsEverOf(const model::Element& element) {
    std::vector<std::string> ids{element.id};
    ids.insert(ids.end(), element.was.begin(), element.was.end());
    return ids;
}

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

bool RolePlayingCompiler::startsNowhere(Symbol thing) const {
    return thing.collection == Collection::Entities && game_.entities()[thing.index].in == "nowhere";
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

void RolePlayingCompiler::planEncounter(Index encounter, const std::map<std::string, double>& listings) {
    const model::Entity& source = game_.entities()[encounter];
    compiled::Encounter planned{program_.firstEntity() + encounter, {}, !source.name, source.repeats};
    const auto fightsInPerson = [&](Symbol foe) {
        if (source.repeats || foe.collection != Collection::Entities) {
            return false;
        }
        const std::vector<const model::Thing*> lineage = lineageOf(foe);
        const bool isCompanion = std::any_of(lineage.begin(), lineage.end(),
                                             [](const model::Thing* each) { return each->companion.value_or(false); });
        return !startsNowhere(foe) || (listings.at(sourceOf(foe).id) == 1 && !isCompanion);
    };
    std::map<std::string_view, int> numbers;
    for (const model::Foe& line : source.foes) {
        const std::optional<Symbol> pattern = patternNamed(line.foe);
        for (int i = 0; pattern && i < line.count && std::ssize(planned.foes) < limits::foesInEncounter; ++i) {
            const int number = ++numbers[line.foe];
            const ThingId original = program_.firstEntity() + pattern->index;
            const bool isInPerson = number == 1 && fightsInPerson(*pattern);
            planned.foes.push_back(isInPerson ? original : planCopy(idsEverOf(source), *pattern, number));
            if (startsNowhere(*pattern)) {
                program_.rolePlaying.indirectPlaces.insert("entities/" + sourceOf(*pattern).id);
            }
            if (startsNowhere(*pattern) && !isInPerson) {
                program_.rolePlaying.foeCopies[original].push_back(planned.foes.back());
            }
        }
    }
    if (source.repeats) {
        repeating_.insert(planned.foes.begin(), planned.foes.end());
    }
    program_.rolePlaying.encounters.push_back(std::move(planned));
}

void RolePlayingCompiler::planCopies() {
    program_.rolePlaying.firstCopy = program_.protagonist();
    bool hasLoot = false;
    for (const model::Kind& kind : game_.kinds()) {
        hasLoot = hasLoot || !kind.loot.empty();
    }
    std::map<std::string, double> listings;
    for (const model::Entity& source : game_.entities()) {
        hasLoot = hasLoot || !source.loot.empty();
        for (const model::Foe& line : source.foes) {
            if (const std::optional<Symbol> pattern = patternNamed(line.foe)) {
                listings[sourceOf(*pattern).id] += line.count;
            }
        }
    }
    for (Index i = 0; i < static_cast<Index>(game_.entities().size()); ++i) {
        if (!game_.entities()[i].foes.empty() && copies_.size() <= limits::copiesInGame) {
            planEncounter(i, listings);
        }
    }
    if (hasLoot) {
        planLoot();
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
        if (line.foe.empty() && source.foes.size() > 1) {
            const auto step = own.enter(&line.foe);
            trail_.warning("empty-foe", translatable("This line names no foe. Choose one, or remove the line."));
        }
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
    if (copy.pattern.collection == Collection::Entities) {
        made.original = program_.firstEntity() + copy.pattern.index;
    }
    if (made.isStack() && made.joins == none) {
        made.joins = made.original;
    }
    made.start = none;
    made.visible = true;
    made.startsInUse = made.fights = made.companion = false;
    made.follows = made.roams = nullptr;
    made.patrols.clear();
    made.wanders.clear();
    program_.rolePlaying.indirectPlaces.insert("entities/" + made.id);
}

void RolePlayingCompiler::declareBeaten() {
    for (const compiled::Encounter& encounter : program_.rolePlaying.encounters) {
        if (!encounter.repeats) {
            continue;
        }
        program_.rolePlaying.beaten = lowering::addValueName(program_, "is_beaten", type::boolean);
        lowering::addValue(program_, entity(encounter.entity), program_.rolePlaying.beaten, false);
        for (const ThingId foe : encounter.foes) {
            lowering::addValue(program_, entity(foe), program_.rolePlaying.beaten, false);
        }
    }
}

} // namespace wend
