// The part of RolePlayingCompiler that turns loot and experience into what an entity does when it is destroyed.

#include "runtime/base/limits.h"
#include "runtime/base/numbers.h"
#include "runtime/program/role_playing_compiler.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace wend {

using compiled::Symbol;
using model::Collection;

namespace {

int countWithin(double count, int most) {
    return static_cast<int>(std::clamp<double>(count, 0, most));
}

} // namespace

bool RolePlayingCompiler::isStack(Symbol thing) const {
    const std::vector<const model::Thing*> lineage = lineageOf(thing);
    return std::any_of(lineage.begin(), lineage.end(),
                       [](const model::Thing* each) { return each->count.has_value(); });
}

std::vector<RolePlayingCompiler::Owner> RolePlayingCompiler::ownersOfLoot() const {
    std::vector<Owner> owners;
    for (const model::Entity& source : game_.entities()) {
        const auto index = static_cast<Index>(owners.size());
        owners.push_back({program_.firstEntity() + index,
                          {{Collection::Entities, index}, idsEverOf(source)},
                          source.repeats && !source.foes.empty()});
    }
    for (const Copy& foe : copies_) {
        const ThingId thing = program_.firstEntity() + static_cast<ThingId>(owners.size());
        owners.push_back({thing, foe, repeating_.contains(thing)});
    }
    return owners;
}

int RolePlayingCompiler::thingsInBatch(const model::Loot& line) const {
    const std::optional<Symbol> item = patternNamed(line.item);
    if (!item) {
        return 0;
    }
    return isStack(*item) ? 1 : countWithin(parseNumber(line.amount.text).value_or(1), limits::copiesInLoot);
}

RolePlayingCompiler::Drop RolePlayingCompiler::planDrop(const Owner& owner, const model::Loot& line, bool isOneOff,
                                                        int& number) {
    const std::optional<Symbol> item = patternNamed(line.item);
    const int count = thingsInBatch(line);
    if (!item || count == 0) {
        return {&line, {}};
    }
    const ThingId original = program_.firstEntity() + item->index;
    if (isOneOff && !owner.repeats && startsNowhere(*item) && !isStack(*item)) {
        return {&line, {{original}}};
    }
    Drop drop{&line, {}};
    drop.batches.resize(owner.repeats && !isStack(*item) ? limits::dropsByRepeatingFoe : 1);
    for (std::vector<ThingId>& batch : drop.batches) {
        while (std::ssize(batch) < count) {
            batch.push_back(planCopy(owner.like.ids, *item, ++number));
            if (item->collection == Collection::Entities) {
                program_.rolePlaying.lootCopies[original].push_back(batch.back());
            }
        }
    }
    return drop;
}

void RolePlayingCompiler::planLoot() {
    const std::vector<Owner> owners = ownersOfLoot();
    std::vector<std::pair<const Owner*, const model::Loot*>> lines;
    std::map<std::string_view, int> listings;
    for (const Owner& owner : owners) {
        for (const model::Thing* table : lineageOf(owner.like.pattern)) {
            for (const model::Loot& line : table->loot) {
                lines.emplace_back(&owner, &line);
                listings[line.item] += thingsInBatch(line);
            }
        }
    }
    std::map<std::pair<ThingId, std::string_view>, int> numbers;
    for (const auto& [owner, line] : lines) {
        if (copies_.size() <= limits::copiesInGame) {
            drops_[owner->thing].push_back(
                planDrop(*owner, *line, listings[line->item] == 1, numbers[{owner->thing, line->item}]));
        }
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

compiled::Block RolePlayingCompiler::leaving(const lowering::Builder& build, ThingId owner, ThingId thing,
                                             const compiled::Expr& amount) {
    const compiled::Expr it = lowering::thing(thing);
    compiled::Block left{build.moveHere(thing),
                         build.tell({.message = Message::Leaves, .self = lowering::thing(owner), .other = it})};
    if (moved_.contains(thing)) {
        // There is only the one, and the story may have brought it in by now.
        const compiled::Expr isNowhere = lowering::call(Function::Inside, {it, lowering::thing(none)});
        return {build.when(lowering::both(isNowhere, lowering::negation(lowering::isOut(program_, thing))), left)};
    }
    if (!entity(thing).isStack()) {
        return left;
    }
    const ThingId original = entity(thing).original;
    if (original != none && entity(original).start == none && !moved_.contains(original)) {
        // Only loot fills this stack, and a copy joins one that is empty.
        program_.initialValues[entity(original).count] = 0;
    }
    const compiled::Expr count = lowering::valueOf(program_, it, Program::countName, none);
    left = {build.set(count, amount), build.when(lowering::isPositive(count), left)};
    if (entity(owner).stored(program_.rolePlaying.beaten) == none) {
        return left;
    }
    // What it left the last time may be in the inventory still.
    compiled::Effect* gain = build.add(count, amount);
    gain->report = build.keep({.message = Message::Gained, .self = it});
    return {build.when(lowering::call(Function::Has, {it}), {gain}, left)};
}

const compiled::Effect* RolePlayingCompiler::dropOf(ThingId owner, const Drop& drop) {
    const WrittenLoot& written = loot_.at(drop.line);
    const lowering::Builder build(program_, written.place);
    const compiled::Expr amount = written.amount ? written.amount->root : lowering::constant(1);
    compiled::Block effects;
    if (const Index variable = program_.find(Collection::Variables, drop.line->item); variable != none) {
        compiled::Effect* gain = build.add(lowering::variable(variable), amount);
        gain->report = build.keep({.message = Message::Gained, .gained = variable});
        effects.push_back(gain);
    }
    for (const std::vector<ThingId>& batch : std::vector(drop.batches.rbegin(), drop.batches.rend())) {
        compiled::Block left;
        for (const ThingId thing : batch) {
            lowering::append(left, leaving(build, owner, thing, amount));
        }
        if (drop.batches.size() > 1) {
            const Index name = lowering::addValueName(program_, "was_left", type::boolean);
            lowering::addValue(program_, entity(batch.front()), name, false);
            const compiled::Expr wasLeft = lowering::valueOf(program_, lowering::thing(batch.front()), name, none);
            left.push_back(build.set(wasLeft, lowering::constant(true)));
            left = {build.when(wasLeft, effects, left)};
        }
        effects = std::move(left);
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
    for (std::size_t i = 0; !drops_.empty() && i < program_.effects.size(); ++i) {
        const compiled::Effect& effect = program_.effects[i];
        const Value* subject =
            effect.kind == EffectKind::Move && effect.subject ? &effect.subject->root.constant : nullptr;
        if (subject && subject->is(Value::Kind::Thing) && subject->thing() < program_.rolePlaying.firstCopy) {
            moved_.insert(subject->thing());
        }
    }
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
            gain->report = build.keep({.message = Message::Gained, .gained = experience_});
            effects.push_back(gain);
        }
        for (std::size_t i = 0; drops != drops_.end() && i < drops->second.size(); ++i) {
            effects.push_back(dropOf(owner, drops->second[i]));
        }
        entity(owner).actions.push_back(&build.action("loot", Event::Destroy, std::move(effects)));
    }
}

} // namespace wend
