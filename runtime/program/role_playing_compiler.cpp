#include "runtime/program/role_playing_compiler.h"

#include "runtime/base/limits.h"
#include "runtime/program/encounter_compiler.h"
#include "runtime/program/named_formulas.h"
#include "runtime/program/routine_calls.h"
#include "runtime/program/substitution.h"
#include "runtime/program/widening.h"

#include <algorithm>
#include <utility>

namespace wend {

using model::Collection;
using script::Operator;

int RolePlayingCompiler::wholeNumber(const model::Element& element, const double& member, int least, int most) {
    return lowering::wholeNumber(trail_, model::fieldOf(element, &member).key, member, least, most);
}

void RolePlayingCompiler::declareVariables() {
    declareParameters(program_, trail_);
    declareStatuses();
    compileCheckRules();
}

void RolePlayingCompiler::compileCheckRules() {
    const model::CheckRules& source = game_.header->checks;
    const auto step = trail_.enter("checks");
    compiled::CheckRules& rules = program_.rolePlaying.checks;
    rules.dice = wholeNumber(source, source.dice, 1, limits::diceInCheck);
    rules.sides = wholeNumber(source, source.sides, 2, limits::sidesInCheck);
    rules.rollsUnder = source.rule == checkRuleNames.back();
    // With a stat of 2, the average roll is just enough.
    const int average = (rules.dice * (rules.sides + 1) + 1) / 2;
    rules.usualDifficulty = source.difficulty.value_or(rules.rollsUnder ? 0 : average + 2);
    rules.showsOdds = source.odds;
}

void RolePlayingCompiler::declareValues() {
    for (compiled::Entity& each : program_.entities) {
        declareFighterValues(each);
    }
    // A named formula may read `attacker.health`.
    program_.health = program_.find(Collection::Variables, game_.header->protagonist.health);
    checkNamedFormulas(program_, trail_);
}

Index RolePlayingCompiler::numberVariable(FieldCompiler& fields, const std::string& member) {
    const Index variable = fields.index(member);
    if (member.empty() || (variable != none && !program_.initialValues[variable].is(Value::Kind::Number))) {
        const auto step = fields.enter(&member);
        trail_.error("missing-field", translatable("Experience and levels need a variable here that holds a number."));
        return none;
    }
    return variable;
}

void RolePlayingCompiler::compileAdvancement() {
    const model::Advancement& source = game_.header->advancement;
    const bool isEarned = std::any_of(program_.entities.begin(), program_.entities.end(),
                                      [](const auto& each) { return each.experience != 0; }) ||
                          std::any_of(program_.kinds.begin(), program_.kinds.end(),
                                      [](const auto& each) { return each.experience != 0; });
    const auto step = trail_.enter("advancement");
    FieldCompiler fields = fieldsOf(source);
    if (isEarned || !source.levels.empty() || !source.experience.empty()) {
        experience_ = numberVariable(fields, source.experience);
    }
    const Index level = source.levels.empty() ? fields.index(source.level) : numberVariable(fields, source.level);
    int number = 1;
    const model::Level* previous = nullptr;
    fields.forEach(source.levels, [&](const model::Level& written, FieldCompiler& own) {
        if (previous && written.at <= previous->at) {
            const auto field = own.enter(&written.at);
            trail_.error("out-of-range", translatable("Each level must take more experience than the one before."));
        }
        previous = &written;
        const lowering::Builder build(program_, trail_.place());
        const compiled::Expr reached = lowering::constant(++number);
        const compiled::Effect* say = build.say(own.text(written.text));
        const compiled::Block gains = own.effects(written.effects);
        if (experience_ == none || level == none) {
            return;
        }
        compiled::Block effects{build.set(lowering::variable(level), reached),
                                build.tell({.message = Message::LevelReached, .values = {reached}}), say};
        lowering::append(effects, gains);
        build.rule("level_" + std::to_string(number),
                   lowering::both(lowering::operation(Operator::GreaterOrEqual, lowering::variable(experience_),
                                                      lowering::constant(written.at)),
                                  lowering::operation(Operator::Less, lowering::variable(level), reached)),
                   std::move(effects));
    });
}

void RolePlayingCompiler::requireHealth(compiled::Symbol fighter) {
    compiled::Entity& own = compiledOf(fighter);
    const Index health = own.stored(Program::healthName);
    const auto record = trail_.enter(fighter.collection, fighter.index);
    const auto field = trail_.enter("values");
    if (health != none && !program_.initialValues[health].is(Value::Kind::Number)) {
        trail_.error("type", translatable("A foe's value \"health\" must be a number."));
    }
    // An entity that can be fought alone has had this warning.
    if (health == none && (!own.fights || fighter.collection == Collection::Kinds)) {
        trail_.warning("no-health",
                       translatable("This fighter has no value called \"health\", so any blow will fell it."));
    }
    lowering::addValue(program_, own, Program::healthName, 1);
}

void RolePlayingCompiler::addCompanionRules() {
    for (const ThingId companion : program_.rolePlaying.companions) {
        if (program_.entity(companion).mortal || program_.rolePlaying.encounters.empty()) {
            continue;
        }
        const lowering::Builder build(program_, "entities/" + program_.entity(companion).id + "/companion");
        const compiled::Expr health = lowering::healthOf(program_, lowering::thing(companion));
        const compiled::Expr isOver =
            lowering::negation(lowering::anyOf({lowering::call(Function::Fighting, {}),
                                                lowering::call(Function::Destroyed, {lowering::thing(companion)})}));
        build.rule(program_.entity(companion).id,
                   lowering::both(lowering::negation(lowering::isPositive(health)), isOver),
                   {build.set(health, lowering::constant(1)),
                    build.tell({.message = Message::Rises, .self = lowering::thing(companion)})});
    }
}

void RolePlayingCompiler::compileFighters() {
    for (Index i = 0; i < std::ssize(program_.kinds); ++i) {
        compileLoot({Collection::Kinds, i});
    }
    for (Index i = 0; i < static_cast<Index>(game_.entities().size()); ++i) {
        compileLoot({Collection::Entities, i});
        if (!game_.entities()[i].foes.empty()) {
            const auto step = trail_.enter(Collection::Entities, i);
            checkFoes(game_.entities()[i]);
        } else if (program_.entities[i].companion) {
            requireHealth({Collection::Entities, i});
            program_.rolePlaying.companions.push_back(program_.firstEntity() + i);
        }
    }
    for (const compiled::Encounter& encounter : program_.rolePlaying.encounters) {
        for (const model::Foe& line : game_.entities()[encounter.entity - program_.firstEntity()].foes) {
            if (const std::optional<compiled::Symbol> pattern = patternNamed(line.foe)) {
                requireHealth(*pattern);
            }
        }
    }
}

void RolePlayingCompiler::compileScripts() {
    compileStatuses();
    compileFighters();
    const auto firstLevel = std::ssize(program_.rules);
    compileAdvancement();
    // They go back in after the other rules, so that a foe who dies of poison counts in the same turn.
    levels_.assign(program_.rules.begin() + firstLevel, program_.rules.end());
    program_.rules.resize(firstLevel);
}

void RolePlayingCompiler::finish() {
    // Copying needs code that is whole.
    if (program_.hasErrors()) {
        return;
    }
    try {
        expand();
    } catch (const ExpansionTooLarge& error) {
        program_.problems.push_back(
            Problem::of(Severity::Error, "too-large", std::string(program_.placeName(error.place)),
                        translatable("Written out for each call and each fighter, the game's routines and actions pass "
                                     "%1 terms, or nest more than %2 deep. Use fewer parameters or foes here.",
                                     {numeral(limits::expandedTerms), numeral(limits::scriptDepth)})));
    }
    program_.rules.insert(program_.rules.end(), levels_.begin(), levels_.end());
}

void RolePlayingCompiler::expand() {
    expandCalls(program_);
    for (std::size_t i = 0; i < copies_.size(); ++i) {
        makeCopy(copies_[i], program_.rolePlaying.firstCopy + static_cast<ThingId>(i));
    }
    for (compiled::Entity& each : program_.entities) {
        declareFighterValues(each);
    }
    declareBeaten();
    widenScripts(program_);
    addRewards();
    addStatusRules();
    compileEncounters(program_);
    holdSingleFoes();
    addCompanionRules();
}

} // namespace wend
