// The part of Compiler that deals with locations, kinds and entities.
#include "runtime/base/strings.h"
#include "runtime/model/inheritance.h"
#include "runtime/program/abilities.h"
#include "runtime/program/combat_presets.h"
#include "runtime/program/compiler.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

using model::Collection;

using model::inherit;

bool printsOther(const compiled::Expr& expr) {
    return expr.op == compiled::Op::Other || std::any_of(expr.operands.begin(), expr.operands.end(), printsOther);
}

bool namesOther(const std::vector<compiled::Piece>& label) {
    return std::any_of(label.begin(), label.end(), [](const compiled::Piece& piece) {
        return piece.isTranslated ? namesOther(piece.branches.back())
                                  : std::any_of(piece.expressions.begin(), piece.expressions.end(), printsOther);
    });
}

/// Why an action cannot work where it stands; empty if it can.
std::optional<Translatable> misplacement(const compiled::Action& action, Types owner) {
    if (action.on == Event::Choice) {
        return std::nullopt;
    }
    const Translatable event = quotedName(nameIn(eventNames, action.on));
    if (owner == type::offstage) {
        return translatable("The protagonist's actions are choices; they cannot answer %1.", {event});
    }
    if (isLocationEvent(action.on) == (owner == type::location)) {
        return std::nullopt;
    }
    return isLocationEvent(action.on) ? translatable("%1 happens to a location, not to an entity.", {event})
                                      : translatable("%1 happens to an entity, not to a location.", {event});
}

} // namespace

void Compiler::declareValue(compiled::Thing& owner, std::string_view name, Value value, bool isInherited) {
    const auto [entry, isNew] = program_.valueNumbers.emplace(name, static_cast<Index>(program_.valueNames.size()));
    if (isNew) {
        program_.valueNames.push_back(name);
        program_.valueTypes.push_back(0);
    }
    program_.valueTypes[entry->second] |= typeOf(value);
    if (const Index stored = isInherited ? none : owner.stored(entry->second); stored != none) {
        program_.initialValues[stored] = std::move(value);
    } else {
        owner.values.push_back({entry->second, static_cast<Index>(program_.initialValues.size())});
        program_.initialValues.push_back(std::move(value));
    }
}

void Compiler::declareValues(compiled::Thing& owner, const Json::Object& values) {
    for (const auto& [name, json] : values) {
        const auto field = trail_.enter("values");
        const auto member = trail_.enter(name);
        const std::optional<Value> value = Value::fromJson(json);
        if (!script::isId(name)) {
            trail_.error("bad-id", translatable("%1 cannot be the name of a value. Use letters, digits and \"_\".",
                                                {quotedName(name)}));
        } else if (!value) {
            trail_.error("wrong-type",
                         translatable("A value should be a number, true or false, a text, or a list of those."));
        } else {
            declareValue(owner, name, *value);
        }
    }
}

void Compiler::declareLocations() {
    for (std::size_t i = 0; i < program_.locations.size(); ++i) {
        const auto step = trail_.enter(Collection::Locations, i);
        const model::Location& source = game_.locations()[i];
        compiled::Location& location = program_.locations[i];
        location.id = source.id;
        location.name = source.name.empty() ? source.id : source.name;
        location.parent = fieldsOf(source).thing(source.parent);
        declareValues(location, source.values);
    }
    cutLoops(
        Collection::Locations, "parent", [this](Index at) { return program_.locations[at].parent; },
        [this](Index at) { program_.locations[at].parent = none; });
}

void Compiler::declareThing(const model::Thing& source, compiled::Entity& entity) {
    if (entity.kind != none) {
        for (const compiled::OwnValue value : program_.kinds[entity.kind].values) {
            declareValue(entity, program_.valueNames[value.name], program_.initialValues[value.stored], true);
        }
    }
    declareValues(entity, source.values);
    if (source.count) {
        declareValue(entity, "count", *source.count);
    }
}

void Compiler::declareThings() {
    for (std::size_t i = 0; i < program_.kinds.size(); ++i) {
        const auto step = trail_.enter(Collection::Kinds, i);
        program_.kinds[i].kind = fieldsOf(game_.kinds()[i]).index(game_.kinds()[i].kind);
    }
    cutLoops(
        Collection::Kinds, "kind", [this](Index at) { return program_.kinds[at].kind; },
        [this](Index at) { program_.kinds[at].kind = none; });
    std::vector<bool> declared(program_.kinds.size());
    const std::function<void(Index)> declareKind = [&](Index kind) {
        if (kind != none && !declared[kind]) {
            declared[kind] = true;
            declareKind(program_.kinds[kind].kind);
            const auto step = trail_.enter(Collection::Kinds, kind);
            declareThing(game_.kinds()[kind], program_.kinds[kind]);
            kindOrder_.push_back(kind);
        }
    };
    for (std::size_t i = 0; i < program_.kinds.size(); ++i) {
        declareKind(static_cast<Index>(i));
    }

    for (std::size_t i = 0; i < game_.entities().size(); ++i) {
        const auto step = trail_.enter(Collection::Entities, i);
        const model::Entity& source = game_.entities()[i];
        FieldCompiler fields = fieldsOf(source);
        program_.entities[i].kind = fields.index(source.kind);
        program_.entities[i].start = fields.thing(source.in);
        declareThing(source, program_.entities[i]);
    }
    const auto container = [this](Index at) {
        const ThingId holder = program_.entities[at].start;
        return program_.isEntity(holder) ? holder - program_.firstEntity() : none;
    };
    cutLoops(Collection::Entities, "in", container, [this](Index at) { program_.entities[at].start = none; });
}

void Compiler::compileLocation(const model::Location& source, compiled::Location& location) {
    Surroundings surroundings;
    surroundings.self = type::location;
    surroundings.owner = &location;
    FieldCompiler fields = fieldsOf(source, surroundings);
    location.place = trail_.place();
    location.namePlace = trail_.placeOfField("name");
    location.description = fields.text(source.description);
    location.image = source.image;
    location.music = source.music;
    location.definite = source.definite;
    location.exits.reserve(source.exits.size());
    fields.forEach(source.exits, [&](const model::Exit& written, FieldCompiler& exitFields) {
        compiled::Exit& exit = location.exits.emplace_back();
        exit.id = written.id;
        exit.place = trail_.place();
        exit.label = exitFields.text(written.label);
        exit.direction = written.direction;
        if (written.to == "previous" || written.to.starts_with('{')) {
            exit.computed = exitFields.thingFormula(written.to);
        } else {
            exit.to = exitFields.thing(written.to);
        }
        exit.condition = exitFields.formula(written.condition);
        exit.locked = exitFields.text(written.locked);
        exit.listed = written.listed;
        exit.text = exitFields.text(written.text);
        exit.effects = exitFields.effects(written.effects);
    });
    compileActions(source.actions, location, fields);
}

void Compiler::compileActions(const std::vector<model::Action>& source, compiled::Thing& owner, FieldCompiler& fields) {
    const std::size_t inherited = owner.actions.size();
    fields.forEach(source, [&](const model::Action& written, FieldCompiler& own) {
        compiled::Action& action = program_.actions.emplace_back();
        action.id = written.id;
        action.place = trail_.place();
        action.on = wordIn<Event>(eventNames, written.on).value_or(Event::Choice);
        if (const std::optional<Translatable> why = misplacement(action, own.surroundings().self)) {
            const auto step = own.enter(&written.on);
            trail_.error("out-of-place", *why);
        }
        action.withEntity = own.thing(written.with);
        action.withKind = program_.find(Collection::Kinds, written.with);
        own.surroundings().other = !written.with.empty() || action.on == Event::Buy || action.on == Event::Sell;
        own.surroundings().combat = written.combat || action.on >= Event::Attack;
        own.surroundings().dice = action.on != Event::Choice;
        action.label = own.text(written.label);
        action.labelNamesOther = action.label && namesOther(action.label->pieces);
        action.condition = own.formula(written.condition);
        action.locked = own.text(written.locked);
        action.once = written.once ? trail_.anchor() : none;
        action.instead = written.instead;
        action.free = written.free;
        action.listed = written.listed;
        action.combat = written.combat;
        action.text = own.text(written.text);
        action.effects = own.effects(written.effects);
        compileCost(program_, trail_, written, own, action);

        const compiled::Action* added = &action;
        model::inheritByName(owner.actions, inherited, added,
                             [](const compiled::Action* each) { return std::string_view(each->id); });
    });
}

void Compiler::compileCombat(const model::Combat& source, compiled::Combat& combat, FieldCompiler& owner) {
    const auto step = trail_.enter("combat");
    FieldCompiler fields = owner.inside(source);
    fields.surroundings().combat = true;
    fields.surroundings().self = type::entity;
    const auto preset = wordIn<std::size_t>(combatPresetNames, source.preset);
    if (preset || &combat == &gameCombat_) {
        const PresetFormulas& formulas = combatPresets[preset.value_or(0)];
        const auto field = trail_.enter("preset");
        FieldCompiler builtIn = fields;
        builtIn.surroundings().builtIn = true;
        combat.damage = builtIn.formulaHere(formulas.damage, type::number);
        combat.flee = builtIn.formulaHere(formulas.flee, type::boolean);
        combat.contest = formulas.contest.empty() ? nullptr : builtIn.formulaHere(formulas.contest, type::number);
        combat.offers = {true, formulas.defend, true};
    }
    for (auto [own, formula] : {std::pair(&source.damage, &combat.damage), std::pair(&source.flee, &combat.flee),
                                std::pair(&source.contest, &combat.contest)}) {
        *formula = own->text.empty() ? *formula : fields.formula(*own);
    }
    for (std::size_t i = 0; source.moves && i < combatMoveNames.size(); ++i) {
        combat.offers[i] =
            std::find(source.moves->begin(), source.moves->end(), combatMoveNames[i]) != source.moves->end();
    }
}

void Compiler::compileThings() {
    for (const Index kind : kindOrder_) {
        const auto step = trail_.enter(Collection::Kinds, kind);
        compileThing(game_.kinds()[kind], program_.kinds[kind], true);
    }
    for (std::size_t i = 0; i < game_.entities().size(); ++i) {
        const auto step = trail_.enter(Collection::Entities, i);
        compiled::Entity& entity = program_.entities[i];
        compileThing(game_.entities()[i], entity, false);
        entity.name = entity.name.empty() ? entity.id : entity.name;
        if (entity.isRoamer()) {
            program_.roamers.push_back(program_.firstEntity() + static_cast<ThingId>(i));
        }
    }
    for (std::size_t i = 0; i < game_.entities().size(); ++i) {
        const auto step = trail_.enter(Collection::Entities, i);
        if (game_.entities()[i].foes.empty()) {
            checkEntity(program_.entities[i]);
        }
    }
}

void Compiler::compileThing(const model::Thing& source, compiled::Entity& entity, bool isKind) {
    compiled::Entity base = entity.kind == none ? compiled::Entity() : program_.kinds[entity.kind];
    base.combat = entity.kind == none ? gameCombat_ : base.combat;
    base.id = source.id;
    base.kind = entity.kind;
    base.start = entity.start;
    base.values = std::move(entity.values);
    entity = std::move(base);
    entity.count = source.count || entity.isStack() ? entity.stored(Program::countName) : none;

    Surroundings surroundings;
    surroundings.self = type::entity;
    surroundings.owner = &entity;
    surroundings.ownerIsKind = surroundings.shared = isKind;
    FieldCompiler fields = fieldsOf(source, surroundings);
    inherit(entity.name, source.name);
    inherit(entity.image, source.image);
    inherit(entity.indefinite, source.indefinite);
    inherit(entity.definite, source.definite);
    inherit(entity.plural, source.plural);
    inherit(entity.many, source.many);
    inherit(entity.visible, source.visible);
    inherit(entity.listed, source.listed);
    inherit(entity.portable, source.portable);
    inherit(entity.weight, source.weight);
    inherit(entity.consumable, source.consumable);
    inherit(entity.destructible, source.destructible);
    inherit(entity.startsInUse, source.inUse);
    entity.description = source.description ? fields.text(source.description) : entity.description;
    entity.condition = source.condition ? fields.formula(source.condition) : entity.condition;
    entity.joins = source.joins ? fields.thing(&source.joins, *source.joins) : entity.joins;
    entity.slot = source.slot ? fields.index(source.slot) : entity.slot;
    entity.price = source.price ? fields.formula(source.price) : entity.price;
    if (source.count && (*source.count < 0 || *source.count != std::floor(*source.count))) {
        const auto step = fields.enter(&source.count);
        trail_.error("out-of-range", translatable("A stack holds a whole number of things, 0 or more."));
    }
    compileGrammar(source, entity);
    compileBonuses(source, entity);
    compileAgent(source, entity, fields);
    compileActions(source.actions, entity, fields);
}

void Compiler::compileGrammar(const model::Thing& source, compiled::Entity& entity) {
    const Grammar& grammar = program_.grammar;
    if (source.proper) {
        entity.proper = source.proper;
    }
    if (source.gender) {
        entity.gender = wordIn<Gender>(genderNames, *source.gender);
    }
    if (source.forms) {
        entity.forms = *source.forms;
        for (const NameForm form : nameFormsIn(entity.forms)) {
            if (form.words.empty() || !isFormLabel(grammar, form.label)) {
                const auto step = trail_.enter("forms");
                trail_.warning(
                    "unknown-form",
                    translatable(
                        "%1 is no form that this language asks for. Write a case, a colon and the name in that case.",
                        {quotedName(form.label)}));
            }
        }
    }
    if (entity.gender || grammar.genders().empty()) {
        return;
    }
    entity.gender = grammar.genderOfArticle(entity.definite.empty() ? std::string_view(entity.name) : entity.definite);
    const bool takesArticle =
        !entity.proper.value_or(grammar.seemsProper(entity.name)) && !grammar.startsWithArticle(entity.name);
    if (source.name && !entity.gender && takesArticle && (entity.definite.empty() || entity.indefinite.empty())) {
        const auto step = trail_.enter("gender");
        trail_.warning(
            "no-gender",
            translatable("%1 needs a gender to get the right article. If it takes none, make it a proper name.",
                         {quotedName(entity.name)}));
    }
}

void Compiler::compileBonuses(const model::Thing& source, compiled::Entity& entity) {
    const std::size_t inheritedCount = entity.bonuses.size();
    for (const auto& [key, amount] : source.bonus) {
        const auto field = trail_.enter("bonus");
        const auto member = trail_.enter(key);
        compiled::Bonus bonus{key, program_.find(Collection::Variables, key), program_.findValueName(key)};
        // In a foe's hands it still adds to the value that had the variable's name before a change of id.
        for (std::size_t i = 0; bonus.variable != none && bonus.valueName == none &&
                                i < program_.source.variables()[bonus.variable].was.size();
             ++i) {
            bonus.valueName = program_.findValueName(program_.source.variables()[bonus.variable].was[i]);
        }
        const Types types = (bonus.variable == none ? 0 : typeOf(program_.initialValues[bonus.variable])) |
                            (bonus.valueName == none ? 0 : program_.valueTypes[bonus.valueName]);
        if (types == 0) {
            trail_.error("unknown-name",
                         nearestId(program_, key, model::target::variable)
                             .addedTo(translatable("There is no variable with the id %1.", {quotedName(key)})));
        } else if (!amount.number() || (types & type::number) == 0) {
            trail_.error("type", translatable("A bonus is a number, added to a variable that holds a number."));
        } else {
            bonus.amount = *amount.number();
            model::inheritByName(entity.bonuses, inheritedCount, bonus,
                                 [](const compiled::Bonus& each) { return each.key; });
        }
    }
}

void Compiler::compileAgent(const model::Thing& source, compiled::Entity& entity, FieldCompiler& fields) {
    inherit(entity.fights, source.fights);
    inherit(entity.companion, source.companion);
    inherit(entity.mortal, source.mortal);
    inherit(entity.experience, source.experience);
    entity.dialogue = source.dialogue ? fields.index(source.dialogue) : entity.dialogue;
    entity.follows = source.follows ? fields.formula(source.follows) : entity.follows;
    entity.roams = source.roams ? fields.formula(source.roams) : entity.roams;
    for (auto [own, places] :
         {std::pair(&source.patrols, &entity.patrols), std::pair(&source.wanders, &entity.wanders)}) {
        if (own->has_value()) {
            places->clear();
            for (const std::string& id : own->value()) {
                places->push_back(fields.thing(own, id));
            }
            std::erase(*places, none);
        }
    }
    compileCombat(source.combat, entity.combat, fields);

    const auto step = trail_.enter("shop");
    FieldCompiler shopFields = fields.inside(source.shop);
    compiled::Shop& shop = entity.shop;
    if (!source.shop.currency.empty()) {
        shop.currency = shopFields.index(source.shop.currency);
        if (shop.currency != none && !program_.initialValues[shop.currency].is(Value::Kind::Number)) {
            const auto field = trail_.enter("currency");
            trail_.error("type", translatable("Money must be a variable that holds a number."));
        }
    }
    inherit(shop.rate, source.shop.rate);
    shop.hours = source.shop.hours ? compileHours(*source.shop.hours) : shop.hours;
    shop.condition = source.shop.condition.text.empty() ? shop.condition : shopFields.formula(source.shop.condition);
    shopFields.surroundings().other = true;
    shop.buys = source.shop.buys.text.empty() ? shop.buys : shopFields.formula(source.shop.buys);
}

void Compiler::checkEntity(const compiled::Entity& entity) {
    const auto isNoNumber = [&](Index stored) {
        return stored != none && !program_.initialValues[stored].is(Value::Kind::Number);
    };
    const Index health = entity.stored(Program::healthName);
    if (entity.fights && isNoNumber(health)) {
        const auto step = trail_.enter("values");
        trail_.error("type", translatable("A foe's value \"health\" must be a number."));
    }
    if (isNoNumber(entity.count)) {
        const auto step = trail_.enter("values");
        trail_.error("type", translatable("A stack's count must be a number."));
    }
    if (entity.fights && health == none) {
        const auto step = trail_.enter("values");
        trail_.warning("no-health", translatable("This foe has no value called \"health\", so any blow will beat it."));
    }
    if (entity.joins != none && !program_.entity(entity.joins).isStack()) {
        const auto step = trail_.enter("joins");
        trail_.error("wrong-reference",
                     translatable("%1 is not a stack; give it a count.", {quotedName(program_.idOf(entity.joins))}));
    }
}

} // namespace wend
