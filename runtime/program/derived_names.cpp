#include "runtime/program/derived_names.h"

#include "runtime/base/letter_case.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/program/lowering.h"

#include <algorithm>
#include <array>
#include <functional>

namespace wend {
namespace {

using PronounForm = std::string model::Pronouns::*;

constexpr std::array<std::pair<std::string_view, PronounForm>, 5> pronounForms{
    {{"they", &model::Pronouns::they},
     {"them", &model::Pronouns::them},
     {"their", &model::Pronouns::their},
     {"theirs", &model::Pronouns::theirs},
     {"themself", &model::Pronouns::themself}}};

struct AgreeingWord {
    std::string_view word;
    const char* singular;
    const char* plural;
};

constexpr auto agreeingWords = std::to_array<AgreeingWord>({{"are", "is", "are"},
                                                            {"were", "was", "were"},
                                                            {"have", "has", "have"},
                                                            {"do", "does", "do"},
                                                            {"s", "s", ""},
                                                            {"es", "es", ""}});

/// Whichever text fits the chosen pronouns. The last set stands until one is chosen.
TypedExpr byPronouns(const Program& program, const std::function<compiled::Expr(const model::Pronouns&)>& textFor) {
    const std::vector<model::Pronouns>& sets = pronounsOf(program);
    compiled::Expr chosen = textFor(sets.back());
    for (std::size_t i = 0; i + 1 < sets.size(); ++i) {
        chosen = lowering::call(Function::When,
                                {lowering::equals(program.character.pronouns, sets[i].id), textFor(sets[i]), chosen});
    }
    return {std::move(chosen), type::text};
}

TypedExpr agreement(const Program& program, const ExpressionCompiler& compiler, const script::Expression& call) {
    if (program.character.pronouns == none || call.operands.size() != 2) {
        throw CheckError(
            "type", translatable("agree() takes a verb's singular and its plural, in a game that asks for pronouns."),
            call.span);
    }
    const compiled::Expr singular = compiler.compile(call.operands[0], type::text).expr;
    const compiled::Expr plural = compiler.compile(call.operands[1], type::text).expr;
    return byPronouns(program, [&](const model::Pronouns& set) { return set.many ? plural : singular; });
}

/// The protagonist's gender is that of the chosen pronouns: `he`, `she`, or else the third word, if there is one.
std::optional<TypedExpr> genderedProtagonist(const Program& program, const ExpressionCompiler& compiler,
                                             const script::Expression& call) {
    const std::vector<script::Expression>& given = call.operands;
    if (program.character.pronouns == none || given.size() < 3 || given.front().text != "protagonist") {
        return std::nullopt;
    }
    return byPronouns(program, [&](const model::Pronouns& set) {
        std::size_t word = set.id == "he" || given.size() == 3 ? 1 : 3;
        word = set.id == "she" ? 2 : word;
        return compiler.compile(given[word], type::text).expr;
    });
}

TypedExpr className(const Program& program) {
    compiled::Expr name = lowering::constant("");
    for (const compiled::CharacterClass& each : program.character.classes) {
        name = lowering::call(Function::When, {lowering::variable(each.playing), lowering::constant(each.name), name});
    }
    return {std::move(name), type::text};
}

/// "tithe" or "tithe.ask", however it is spaced; empty for no argument, and "?" for any other.
std::string argumentOf(const script::Expression& call) {
    using Kind = script::Expression::Kind;
    if (call.operands.size() != 1) {
        return call.operands.empty() ? "" : "?";
    }
    const script::Expression& argument = call.operands.front();
    if (argument.kind == Kind::Member && argument.operands.front().kind == Kind::Name) {
        return argument.operands.front().text + '.' + argument.text;
    }
    return argument.kind == Kind::Name ? argument.text : "?";
}

/// Says what a call that names no derived variable lacks, if it is meant to name one.
void refuseDerivedCall(const Program& program, const script::Expression& call, const std::string& argument) {
    const std::string& name = call.text;
    if (!program.clock.exists() && (name == "day" || name == "hour" || name == "minute" || name == "daytime")) {
        throw CheckError("no-clock", lacksClock(), call.span);
    }
    model::Targets targets = model::targetOf(model::Collection::Quests);
    Translatable wanted = translatable("a quest");
    if (name == "done") {
        wanted = translatable("a quest or one of its objectives");
    } else if (name == "unlocked") {
        targets = model::targetOf(model::Collection::Codex) | model::targetOf(model::Collection::Achievements);
        wanted = translatable("an entry of the codex, or an achievement");
    } else if (name == "playing") {
        targets = model::targetOf(model::Collection::Classes);
        wanted = translatable("a class");
    } else if (name != "started" && name != "active" && name != "failed") {
        return;
    }
    const Translatable complaint =
        translatable("%1() needs %2, and %3 is none.", {verbatim(name), wanted, quotedName(argument)});
    throw CheckError("unknown-name", nearestId(program, argument, targets).addedTo(complaint),
                     call.operands.empty() ? call.span : call.operands.front().span);
}

} // namespace

std::optional<TypedExpr> derivedCall(const Program& program, const ExpressionCompiler& compiler,
                                     const script::Expression& call) {
    const std::string argument = argumentOf(call);
    if (const Index index = program.findDerived(call.text + '(' + argument + ')'); index != none) {
        return TypedExpr{lowering::variable(index), typeOf(program.initialValues[index])};
    }
    if (const Index index = program.find(model::Collection::Quests, argument); index != none && call.text == "active") {
        const compiled::Quest& quest = program.journal.quests[index];
        return TypedExpr{
            lowering::allOf({lowering::variable(quest.started), lowering::negation(lowering::variable(quest.done)),
                             lowering::negation(lowering::variable(quest.failed))}),
            type::boolean};
    }
    if (call.text == "class" && argument.empty()) {
        return className(program);
    }
    if (call.text == "gendered") {
        return genderedProtagonist(program, compiler, call);
    }
    if (call.text == "agree") {
        return agreement(program, compiler, call);
    }
    refuseDerivedCall(program, call, argument);
    return std::nullopt;
}

std::optional<TypedExpr> pronounWord(const Program& program, std::string_view word) {
    if (program.character.pronouns == none || word.empty()) {
        return std::nullopt;
    }
    const std::string small = asciiLower(word.front()) + std::string(word.substr(1));
    const auto inItsCase = [&](std::string text) {
        if (small != word && !text.empty()) {
            capitalise(text, 0, program.language());
        }
        return lowering::constant(std::move(text));
    };
    for (const auto& form : pronounForms) {
        if (form.first == small) {
            return byPronouns(program, [&](const model::Pronouns& set) { return inItsCase(set.*form.second); });
        }
    }
    for (const AgreeingWord& verb : agreeingWords) {
        if (verb.word == small) {
            return byPronouns(
                program, [&](const model::Pronouns& set) { return inItsCase(set.many ? verb.plural : verb.singular); });
        }
    }
    return std::nullopt;
}

const std::vector<model::Pronouns>& pronounsOf(const Program& program) {
    const std::vector<model::Pronouns>& own = program.source.header->creation.pronouns;
    return own.empty() ? program.grammar.pronouns() : own;
}

Translatable lacksClock() {
    return translatable("This needs a clock. Fill in \"Minutes a move\", under Clock on the Game page.");
}

} // namespace wend
