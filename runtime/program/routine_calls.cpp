#include "runtime/program/routine_calls.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/program/field_compiler.h"
#include "runtime/program/lowering.h"
#include "runtime/program/named_formulas.h"
#include "runtime/program/substitution.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

namespace wend {

using compiled::Expr;
using compiled::Op;

namespace {

Value blankArgument(ParameterType type) {
    if (type == ParameterType::Number || type == ParameterType::Stat) {
        return 0;
    }
    return type == ParameterType::Flag ? Value(false) : Value("");
}

/// Whether any of the effects goes on after the call is over, and may then read a parameter.
bool outlastsCall(const std::vector<model::Effect>& effects) {
    return std::any_of(effects.begin(), effects.end(), [](const model::Effect& effect) {
        const auto outlasts = [](const model::Chance& chance) { return outlastsCall(chance.effects); };
        const std::optional<EffectKind> kind = wordIn<EffectKind>(effectNames, effect.verb);
        return (kind && finishesLater(*kind)) || !effect.arguments.empty() || outlastsCall(effect.then) ||
               outlastsCall(effect.otherwise) || std::any_of(effect.among.begin(), effect.among.end(), outlasts);
    });
}

/// The argument for a parameter, under its id or an earlier one.
const Json* writtenFor(const model::Parameter& parameter, const Json::Object& arguments) {
    const Json* written = findMember(arguments, parameter.id);
    for (std::size_t i = 0; !written && i < parameter.was.size(); ++i) {
        written = findMember(arguments, parameter.was[i]);
    }
    return written;
}

/// Expands the calls inside a routine before any call of it, so that a copy never holds a call that is still to do.
class CallExpander {
public:
    explicit CallExpander(Program& program)
        : program_(program), firstCopy_(static_cast<Index>(program.routines.size())),
          isExpanded_(program.rolePlaying.parameters.size()) {
        for (compiled::PendingCall& pending : std::exchange(program.rolePlaying.pendingCalls, {})) {
            callsIn_[pending.caller].push_back(std::move(pending));
        }
    }

    void run() {
        for (Index routine = 0; routine < std::ssize(isExpanded_); ++routine) {
            expandInside(routine);
        }
        for (const compiled::PendingCall& pending : callsIn_[none]) {
            expand(pending);
        }
    }

private:
    void expandInside(Index routine) {
        if (isExpanded_[routine]) {
            return;
        }
        isExpanded_[routine] = true;
        open_.push_back(routine);
        for (const compiled::PendingCall& pending : callsIn_[routine]) {
            expand(pending);
        }
        open_.pop_back();
    }

    void refuseCycle(const compiled::Effect& call) {
        std::string loop = program_.routines[open_.back()].id;
        for (auto link = std::find(open_.begin(), open_.end(), call.index); link != open_.end(); ++link) {
            loop += " > " + program_.routines[*link].id;
        }
        Complaint complaint = translatable("This goes round in a circle: %1.", {verbatim(loop)});
        complaint.sentences.push_back(translatable("A routine with parameters cannot call itself. Remove this call."));
        program_.problems.push_back(Problem::of(
            Severity::Error, "cycle", std::string(program_.placeName(call.place)) + "/routine", std::move(complaint)));
    }

    void expand(const compiled::PendingCall& pending) {
        const Index callee = pending.call->index;
        if (std::find(open_.begin(), open_.end(), callee) != open_.end()) {
            refuseCycle(*pending.call);
            return;
        }
        if (open_.size() > limits::scriptDepth) {
            throw ExpansionTooLarge(pending.call->place);
        }
        expandInside(callee);
        const std::vector<compiled::Parameter>& parameters = program_.rolePlaying.parameters[callee];
        const auto replace = [&](const Expr& term) {
            const compiled::Parameter* parameter = lowering::parameterBehind(term, parameters);
            return parameter ? pending.arguments[parameter - parameters.data()] : std::nullopt;
        };
        // Of the routines that it calls, only copies can hold its parameters.
        pending.call->index = Substitution(program_, pending.call->place, replace, firstCopy_).routine(callee);
    }

    Program& program_;
    Index firstCopy_;
    std::map<Index, std::vector<compiled::PendingCall>> callsIn_;
    std::vector<bool> isExpanded_;
    std::vector<Index> open_;
};

/// Gives each `{routine with …}` a copy of the routine's text.
class TextExpander {
public:
    explicit TextExpander(Program& program)
        : program_(program), firstCopy_(static_cast<Index>(program.routines.size())) {}

    void run() {
        // Each copy joins the texts, and may show another in its turn.
        std::vector<std::size_t> depths(program_.texts.size());
        for (std::size_t i = 0; i < depths.size(); ++i) {
            compiled::Text& text = program_.texts[i];
            const std::size_t depth = depths[i];
            if (depth > limits::scriptDepth) {
                throw ExpansionTooLarge(text.place);
            }
            expandIn(text.pieces, text.place);
            depths.resize(program_.texts.size(), depth + 1);
        }
    }

private:
    void expandIn(std::vector<compiled::Piece>& pieces, compiled::Place place) {
        for (compiled::Piece& piece : pieces) {
            if (piece.kind == script::PieceKind::Print && piece.index != none && !piece.expressions.empty()) {
                expand(piece, place);
            }
            for (std::vector<compiled::Piece>& branch : piece.branches) {
                expandIn(branch, place);
            }
        }
    }

    void expand(compiled::Piece& print, compiled::Place place) {
        const std::vector<compiled::Parameter>& parameters = program_.rolePlaying.parameters[print.index];
        const auto replace = [&](const Expr& term) {
            const compiled::Parameter* parameter = lowering::parameterBehind(term, parameters);
            return parameter ? std::optional(print.expressions[parameter - parameters.data()]) : std::nullopt;
        };
        compiled::Option copy = program_.routines[print.index];
        copy.effects.clear();
        copy.text = Substitution(program_, place, replace, firstCopy_).text(copy.text);
        print.expressions.clear();
        print.index = static_cast<Index>(program_.routines.size());
        program_.routines.push_back(std::move(copy));
    }

    Program& program_;
    Index firstCopy_;
};

} // namespace

void declareParameters(Program& program, Trail& trail) {
    program.rolePlaying.parameters.resize(program.source.routines().size());
    for (Index routine = 0; routine < static_cast<Index>(program.source.routines().size()); ++routine) {
        const model::Routine& source = program.source.routines()[routine];
        for (std::size_t i = 0; i < source.parameters.size(); ++i) {
            const model::Parameter& written = source.parameters[i];
            const auto record = trail.enter(model::Collection::Routines, routine);
            const auto item = trail.enter("parameters", written, i);
            if (program.findSymbol(written.id) || script::isReserved(written.id)) {
                const auto field = trail.enter("id");
                trail.error(
                    "bad-parameter",
                    translatable("%1 already means something else in this game. Give the parameter another name.",
                                 {quotedName(written.id)}));
            }
            const ParameterType type =
                wordIn<ParameterType>(parameterTypeNames, written.type).value_or(ParameterType::Number);
            const Index variable = lowering::declare(program, trail, source.id + '(' + written.id + ')',
                                                     source.id + " · " + written.id, blankArgument(type));
            program.rolePlaying.parameters[routine].push_back({written.id, type, routine, variable});
        }
    }
}

void expandCalls(Program& program) {
    if (!program.rolePlaying.pendingCalls.empty()) {
        CallExpander(program).run();
    }
    const auto& all = program.rolePlaying.parameters;
    if (std::any_of(all.begin(), all.end(), [](const auto& parameters) { return !parameters.empty(); })) {
        TextExpander(program).run();
    }
}

std::vector<Expr> FieldCompiler::argumentsInText(const script::Piece& print, Index routine,
                                                 std::string_view source) const {
    const script::Expression& name = print.expressions.front();
    const std::size_t given = print.expressions.size() - 1;
    if (given != (routine == none ? 0 : program_.source.routines()[routine].parameters.size())) {
        throw CheckError("bad-parameter",
                         routine == none
                             ? translatable("%1 is no routine, so it takes no values.", {quotedName(name.text)})
                             : translatable("Give %1 one value for each of its parameters, after \"with\".",
                                            {quotedName(name.text)}),
                         name.span);
    }
    std::vector<Expr> arguments;
    for (std::size_t i = 0; i < given; ++i) {
        const std::string& type = program_.source.routines()[routine].parameters[i].type;
        const Types wanted =
            typesOfParameter(wordIn<ParameterType>(parameterTypeNames, type).value_or(ParameterType::Number));
        // Dice would be rolled again wherever the text reads the parameter.
        const Surroundings surroundings = checking(false);
        arguments.push_back(
            ExpressionCompiler(program_, surroundings, source).compile(print.expressions[i + 1], wanted).expr);
    }
    return arguments;
}

const compiled::Formula* FieldCompiler::argument(const Json* written, const compiled::Parameter& parameter) {
    const auto step = trail_.enter(parameter.id);
    std::string source;
    if (written) {
        source = written->string() ? *written->string() : compactJson(*written);
    }
    if (source.empty()) {
        trail_.error("bad-parameter", translatable("This call needs a value for %1.", {quotedName(parameter.id)}));
        return nullptr;
    }
    const compiled::Formula* given = formulaHere(source, typesOfParameter(parameter.type));
    if (!given || parameter.type != ParameterType::Stat) {
        return given;
    }
    const compiled::Parameter* passedOn = lowering::parameterBehind(given->root, surroundings_.routineParameters);
    if (given->root.op != Op::Variable || (passedOn && passedOn->type != ParameterType::Stat)) {
        trail_.error("bad-parameter", translatable("%1 takes a stat. Choose a variable that holds a number.",
                                                   {quotedName(parameter.id)}));
        return nullptr;
    }
    return given;
}

void FieldCompiler::refuseStrayArguments(const model::Effect& source, std::span<const compiled::Parameter> parameters) {
    const std::vector<model::Parameter>& written =
        program_.source.routines()[program_.find(model::Collection::Routines, source.subject)].parameters;
    for (const Json::Member& given : source.arguments) {
        const auto takesIt = [&](const model::Parameter& each) {
            return writtenFor(each, source.arguments) == &given.second;
        };
        if (std::any_of(written.begin(), written.end(), takesIt)) {
            continue;
        }
        NearestWord nearest(given.first);
        for (const compiled::Parameter& parameter : parameters) {
            if (!findMember(source.arguments, parameter.id)) {
                nearest.consider(parameter.id);
            }
        }
        const auto step = trail_.enter(given.first);
        trail_.error("bad-parameter",
                     nearest.addedTo(translatable("%1 is no parameter of %2.",
                                                  {quotedName(given.first), quotedName(source.subject)})));
    }
}

void FieldCompiler::call(const model::Effect& source, compiled::Effect& effect) {
    effect.index = index(source.subject);
    if (effect.index == none) {
        return;
    }
    const model::Routine& routine = program_.source.routines()[effect.index];
    const std::vector<compiled::Parameter>& parameters = program_.rolePlaying.parameters[effect.index];
    if (parameters.empty() && source.arguments.empty()) {
        return;
    }
    const auto step = enter(&source.arguments);
    refuseStrayArguments(source, parameters);

    const std::span<const compiled::Parameter> own = surroundings_.routineParameters;
    const lowering::Builder build(program_, effect.place);
    compiled::PendingCall pending{&effect, own.empty() ? none : own.front().routine, {}};
    compiled::Block stores;
    compiled::Block resets;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const compiled::Parameter& parameter = parameters[i];
        const compiled::Formula* given = argument(writtenFor(routine.parameters[i], source.arguments), parameter);
        std::optional<Expr>& known = pending.arguments.emplace_back();
        if (!given) {
            continue;
        }
        const Op op = given->root.op;
        const compiled::Parameter* passedOn = lowering::parameterBehind(given->root, own);
        if (parameter.type == ParameterType::Stat || (passedOn && passedOn->type != ParameterType::Stat) ||
            op == Op::Constant || op == Op::Self || op == Op::Other) {
            known = given->root;
        } else {
            stores.push_back(build.set(lowering::variable(parameter.variable), given->root));
            resets.push_back(
                build.set(lowering::variable(parameter.variable), lowering::constant(blankArgument(parameter.type))));
        }
    }
    if (!stores.empty()) {
        pending.call = &build.effect(EffectKind::Call);
        pending.call->index = std::exchange(effect.index, none);
        stores.push_back(pending.call);
        // States that differ only in a spent argument would otherwise count as two.
        lowering::append(stores, outlastsCall(routine.effects) ? compiled::Block() : resets);
        effect.kind = EffectKind::If;
        effect.expression = build.formula(lowering::constant(true));
        effect.then = std::move(stores);
    }
    program_.rolePlaying.pendingCalls.push_back(std::move(pending));
}

} // namespace wend
