#include "runtime/program/compiler.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/program/role_playing_compiler.h"
#include "runtime/program/shape_check.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

using model::Collection;

void collectVariables(const compiled::Expr& expr, std::vector<Index>& variables) {
    if (expr.op == compiled::Op::Variable) {
        variables.push_back(expr.index);
    }
    for (const compiled::Expr& operand : expr.operands) {
        collectVariables(operand, variables);
    }
}

/// A routine or a message can be reached from anywhere, so only play can tell what its words mean.
Surroundings anywhere() {
    Surroundings surroundings;
    surroundings.self = type::thing;
    surroundings.other = surroundings.combat = true;
    return surroundings;
}

/// A claim has no part in play, so a mistake in its condition is only a warning.
void compileClaims(Program& program, Trail& trail) {
    const std::size_t earlierProblems = program.problems.size();
    for (const model::Claim& source : program.source.claims()) {
        const auto record = trail.enter(Collection::Claims, program.claims.size());
        FieldCompiler fields(program, trail, source, {});
        program.claims.push_back({source.id, model::displayName(source),
                                  wordIn<model::Must>(model::mustNames, source.must).value_or(model::Must::NeverHappen),
                                  fields.formula(source.condition)});
        if (source.condition.text.empty()) {
            const auto field = fields.enter(&source.condition);
            trail.warning("missing-field", translatable("This claim does not say yet what situation it is about."));
        }
    }
    for (std::size_t i = earlierProblems; i < program.problems.size(); ++i) {
        program.problems[i].severity = Severity::Warning;
    }
}

} // namespace

std::shared_ptr<const Program> Program::compile(model::Game game) {
    return compile(std::move(game), nullptr);
}

std::shared_ptr<const Program> Program::compile(model::Game game, std::unique_ptr<compiled::Translation> translation) {
    auto program = std::make_shared<Program>(std::move(game));
    program->translation = std::move(translation);
    Compiler(*program).run();
    return program;
}

void Compiler::run() {
    program_.grammar = Grammar(game_);
    program_.locations.resize(game_.locations().size());
    program_.entities.resize(game_.entities().size());
    program_.kinds.resize(game_.kinds().size());
    program_.symbols.reserve(program_.locations.size() + program_.entities.size());
    checkShape(program_, trail_);
    RolePlayingCompiler rolePlaying(program_, trail_);
    declareVariables();
    declareJournal();
    declareCharacter();
    declareClock();
    rolePlaying.declareVariables();
    rolePlaying.planCopies();
    declareLocations();
    declareThings();
    rolePlaying.declareValues();

    compileHeader();
    compileWording();
    compileVariables();
    for (std::size_t i = 0; i < program_.locations.size(); ++i) {
        const auto step = trail_.enter(Collection::Locations, i);
        compileLocation(game_.locations()[i], program_.locations[i]);
    }
    compileThings();
    program_.dialogues.resize(game_.dialogues().size());
    for (std::size_t i = 0; i < program_.dialogues.size(); ++i) {
        const auto step = trail_.enter(Collection::Dialogues, i);
        compileDialogue(game_.dialogues()[i], program_.dialogues[i]);
    }
    compileLogic();
    rolePlaying.compileScripts();
    compileJournal();
    compilePrologue();
    compileClock();
    lowerJournalEffects();
    compileClaims(program_, trail_);
    rolePlaying.finish();
}

void Compiler::cutLoops(Collection collection, std::string_view key, const std::function<Index(Index)>& up,
                        const std::function<void(Index)>& cut) {
    for (std::size_t i = 0; i < game_.records(collection).size(); ++i) {
        const auto start = static_cast<Index>(i);
        std::vector<Index> chain;
        Index at = up(start);
        // A loop further up is left for its own members to report.
        for (; at != none && at != start && chain.size() < limits::hierarchyDepth; at = up(at)) {
            if (std::find(chain.begin(), chain.end(), at) != chain.end()) {
                at = none;
                break;
            }
            chain.push_back(at);
        }
        if (at == none) {
            continue;
        }
        std::string loop = game_.records(collection)[i]->id;
        chain.push_back(start);
        for (const Index link : chain) {
            loop += " > " + game_.records(collection)[link]->id;
        }
        const auto record = trail_.enter(collection, i);
        const auto field = trail_.enter(key);
        trail_.error("cycle", at == start ? translatable("This goes round in a circle: %1.", {verbatim(loop)})
                                          : translatable("This is nested more than %1 deep.",
                                                         {numeral(limits::hierarchyDepth)}));
        cut(start);
    }
}

void Compiler::declareVariables() {
    for (const model::Variable& variable : game_.variables()) {
        if (variable.show) {
            program_.stats.push_back(static_cast<Index>(program_.variables.size()));
        }
        program_.variables.push_back({variable.id, model::displayName(variable)});
        program_.initialValues.push_back(Value::fromJson(variable.value).value_or(0));
    }
    for (const model::Slot& slot : game_.slots()) {
        if (slot.holds < 1 || slot.holds > 1e6 || slot.holds != std::floor(slot.holds)) {
            const auto record = trail_.enter(Collection::Slots, program_.slots.size());
            const auto field = trail_.enter("holds");
            trail_.error("out-of-range", translatable("A slot holds a whole number of things, from 1 to a million."));
        }
        program_.slots.push_back(
            {slot.id, model::displayName(slot), static_cast<int>(std::clamp(slot.holds, 1.0, 1e6))});
    }
}

void Compiler::compileHeader() {
    const model::Header& header = *game_.header;
    const model::Protagonist& protagonist = header.protagonist;
    FieldCompiler fields = fieldsOf(header);
    program_.start = fields.thing(header.start);
    {
        const auto step = fields.enter(&protagonist);
        FieldCompiler own = fields.inside(protagonist);
        program_.protagonistThing.id = "protagonist";
        program_.protagonistThing.name = protagonist.name;
        program_.health = own.index(protagonist.health);
        if (program_.health != none && !program_.initialValues[program_.health].is(Value::Kind::Number)) {
            const auto field = own.enter(&protagonist.health);
            trail_.error("type", translatable("Health must be a variable that holds a number."));
        }
        program_.death = own.index(protagonist.death);
        program_.capacity = own.formula(protagonist.capacity);
        own.surroundings().self = type::offstage;
        compileActions(protagonist.actions, program_.protagonistThing, own);
    }
    program_.setup = fields.effects(header.setup);
    program_.intro = fields.text(header.intro);
    compileCombat(header.combat, gameCombat_, fields);
}

void Compiler::compileWording() {
    const Json::Object& replaced = game_.header->messages;
    const auto step = trail_.enter("messages");
    for (const MessageInfo& info : messages()) {
        const auto key = trail_.enter(info.key);
        const Json* own = findMember(replaced, info.key);
        if (own && !own->string()) {
            trail_.error("wrong-type",
                         translatable("A message should be a text, but this is %1.", {listedTerm(own->typeName())}));
        }
        Surroundings surroundings = anywhere();
        surroundings.parameters = info.parameters;
        program_.wording.push_back(fieldsOf(*game_.header, surroundings).message(info.message));
    }
    for (const LanguageTerm& term : languageTerms()) {
        if (const Json* own = findMember(replaced, term.key);
            own && own->string() && own->string()->size() > limits::textBytes) {
            const auto key = trail_.enter(term.key);
            trail_.error("too-large",
                         translatable("A text may be at most %1 bytes long.", {numeral(limits::textBytes)}));
        }
    }
    for (const Json::Member& member : replaced) {
        NearestWord nearest(member.first);
        const auto isIt = [&](const auto& row) {
            nearest.consider(row.key);
            return row.key == member.first;
        };
        if (std::none_of(messages().begin(), messages().end(), isIt) &&
            std::none_of(languageTerms().begin(), languageTerms().end(), isIt)) {
            const auto key = trail_.enter(member.first);
            trail_.warning("unknown-key", nearest.addedTo(translatable("The engine has no message called %1.",
                                                                       {quotedName(member.first)})));
        }
    }
}

void Compiler::compileVariables() {
    for (std::size_t i = 0; i < game_.variables().size(); ++i) {
        const auto step = trail_.enter(Collection::Variables, i);
        const model::Variable& source = game_.variables()[i];
        FieldCompiler fields = fieldsOf(source);
        compiled::Variable& variable = program_.variables[i];
        variable.min = fields.formula(source.min);
        variable.max = fields.formula(source.max);
        variable.shownIf = fields.formula(source.showIf);
        variable.forms = source.singular;
        if (const auto stray =
                source.singular.empty() ? std::nullopt : strayPluralIn(program_.grammar, source.singular)) {
            const auto field = trail_.enter("singular");
            trail_.warning("unknown-form",
                           translatable("%1 is no form that this language has after a number.", {quotedName(*stray)}));
        }
        if ((variable.min || variable.max) && !source.value.number()) {
            const auto field = trail_.enter(variable.min ? "min" : "max");
            trail_.error("type", translatable("Only a variable that holds a number can have bounds."));
        }
    }
    checkBoundLoops();
}

void Compiler::checkBoundLoops() {
    // Settles each variable once all that its bounds read are settled; what is left over is in a loop or behind one.
    const std::size_t count = program_.variables.size();
    std::vector<std::vector<Index>> readers(count);
    std::vector<std::size_t> unsettled(count);
    std::vector<Index> ready;
    for (std::size_t i = 0; i < count; ++i) {
        std::vector<Index> read;
        for (const compiled::Formula* bound : {program_.variables[i].min, program_.variables[i].max}) {
            if (bound) {
                collectVariables(bound->root, read);
            }
        }
        for (const Index variable : read) {
            readers[variable].push_back(static_cast<Index>(i));
        }
        unsettled[i] = read.size();
        if (read.empty()) {
            ready.push_back(static_cast<Index>(i));
        }
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
        for (const Index reader : readers[ready[next]]) {
            if (--unsettled[reader] == 0) {
                ready.push_back(reader);
            }
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (unsettled[i] > 0) {
            const auto record = trail_.enter(Collection::Variables, i);
            const auto field = trail_.enter(program_.variables[i].max ? "max" : "min");
            trail_.error(
                "cycle",
                translatable("This bound cannot be worked out: it leads to bounds that depend on each other."));
        }
    }
}

void Compiler::compileDialogue(const model::Dialogue& source, compiled::Dialogue& dialogue) {
    std::unordered_map<std::string_view, Index> numbers;
    for (std::size_t i = 0; i < source.nodes.size(); ++i) {
        numbers.emplace(source.nodes[i].id, static_cast<Index>(i));
    }
    const auto nodeNamed = [&](const FieldCompiler& fields, const std::string& member) {
        const auto found = numbers.find(member);
        if (!member.empty() && found == numbers.end()) {
            NearestWord nearest(member);
            for (std::size_t i = 0; i < source.nodes.size() && !trail_.isFlooded(); ++i) {
                nearest.consider(source.nodes[i].id);
            }
            const auto step = fields.enter(&member);
            trail_.error("unknown-name", nearest.addedTo(translatable("This dialogue has no line with the id %1.",
                                                                      {quotedName(member)})));
        }
        return member.empty() || found == numbers.end() ? none : found->second;
    };

    Surroundings surroundings;
    surroundings.self = type::entity;
    surroundings.shared = true;
    FieldCompiler fields = fieldsOf(source, surroundings);
    dialogue.id = source.id;
    dialogue.start = source.start.empty() && !source.nodes.empty() ? 0 : nodeNamed(fields, source.start);
    fields.forEach(source.nodes, [&](const model::Node& from, FieldCompiler& nodeFields) {
        compiled::Node& node = dialogue.nodes.emplace_back();
        node.id = from.id;
        node.place = trail_.place();
        node.speaker = nodeFields.thingFormula(from.speaker);
        node.text = nodeFields.text(from.text);
        node.effects = nodeFields.effects(from.effects);
        nodeFields.forEach(from.choices, [&](const model::Choice& written, FieldCompiler& choiceFields) {
            compiled::Choice& choice = node.choices.emplace_back();
            choice.id = written.id;
            choice.place = trail_.place();
            choice.label = choiceFields.text(written.text);
            choice.condition = choiceFields.formula(written.condition);
            choice.locked = choiceFields.text(written.locked);
            choice.once = written.once ? trail_.anchor() : none;
            choice.effects = choiceFields.effects(written.effects);
            choice.to = nodeNamed(choiceFields, written.to);
        });
        nodeFields.forEach(from.next, [&](const model::Next& next, FieldCompiler& nextFields) {
            node.next.push_back({nextFields.formula(next.condition), nodeNamed(nextFields, next.to), trail_.place()});
        });
    });
}

void Compiler::compileLogic() {
    for (const model::Rule& source : game_.rules()) {
        const auto step = trail_.enter(Collection::Rules, program_.rules.size());
        FieldCompiler fields = fieldsOf(source);
        compiled::Option& rule = program_.rules.emplace_back();
        rule.id = source.id;
        rule.place = trail_.place();
        rule.condition = fields.formula(source.condition);
        rule.once = source.once ? trail_.anchor() : none;
        rule.text = fields.text(source.text);
        rule.effects = fields.effects(source.effects);
    }
    for (const model::Routine& source : game_.routines()) {
        const auto step = trail_.enter(Collection::Routines, program_.routines.size());
        FieldCompiler fields = fieldsOf(source, anywhere());
        fields.surroundings().routineParameters = program_.rolePlaying.parameters[program_.routines.size()];
        compiled::Option& routine = program_.routines.emplace_back();
        routine.id = source.id;
        routine.place = trail_.place();
        routine.text = fields.text(source.text);
        routine.effects = fields.effects(source.effects);
    }
    for (const model::Ending& source : game_.endings()) {
        const auto step = trail_.enter(Collection::Endings, program_.endings.size());
        program_.endings.push_back({source.id, model::displayName(source),
                                    wordIn<Outcome>(outcomeNames, source.outcome).value_or(Outcome::Neutral),
                                    fieldsOf(source).text(source.text), trail_.place(), trail_.placeOfField("name")});
    }
    if (program_.death == none) {
        program_.death = static_cast<Index>(program_.endings.size());
    }
    program_.endings.push_back({"", "", Outcome::Lose, program_.wording[static_cast<std::size_t>(Message::Died)]});
}

} // namespace wend
