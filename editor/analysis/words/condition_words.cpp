#include "editor/analysis/words/condition_words.h"

#include "editor/analysis/words/source_text.h"

#include <algorithm>

namespace wend {
namespace {

const model::Element* recordCalled(const Program& program, std::string_view id) {
    const compiled::Symbol* symbol = program.findSymbol(id);
    if (!symbol) {
        return nullptr;
    }
    const std::vector<model::Record>& records = program.source.records(symbol->collection);
    return symbol->index < std::ssize(records) ? records[symbol->index].get() : nullptr;
}

bool isPlainRoll(const script::Expression& term) {
    const auto isNumber = [](const script::Expression& each) { return each.kind == script::Expression::Kind::Number; };
    return term.kind == script::Expression::Kind::Call && term.text == "roll" && term.operands.size() == 2 &&
           std::ranges::all_of(term.operands, isNumber);
}

} // namespace

std::string nameOfThing(const Program& program, ThingId thing) {
    const int ordinal = program.isEntity(thing) ? program.entity(thing).ordinal : 0;
    return program.thing(thing).name + (ordinal > 0 ? ' ' + std::to_string(ordinal) : "");
}

std::string ConditionWording::ofCondition(std::string_view source) const {
    return joined(partsOfCondition(source));
}

std::string ConditionWording::ofTerm(std::string_view source) const {
    return joined(partsOfTerm(source));
}

std::string ConditionWording::ofFact(const std::string& term, const Value& value) const {
    const std::string literal = sourceOf(program_, value);
    std::string condition = term + " == " + literal;
    if (value.is(Value::Kind::Boolean)) {
        condition = value.flag() ? term : "not " + term;
    }
    const std::vector<ConditionPart> parts = partsOfCondition(condition);
    if (std::ranges::count(parts, ConditionPart::Kind::Formula, &ConditionPart::kind) == 0) {
        return joined(parts);
    }
    return ofTerm(term) + ' ' + translated("is") + ' ' + withNames(literal);
}

std::string ConditionWording::joined(const std::vector<ConditionPart>& parts) const {
    std::string text;
    bool startsGroup = true;
    for (const ConditionPart& part : parts) {
        const bool isJoiner = part.kind == ConditionPart::Kind::Joiner;
        const bool endsGroup = isJoiner && part.text == ")";
        text += startsGroup || endsGroup ? "" : " ";
        text += wordsOf(part);
        startsGroup = isJoiner && part.text == "(";
    }
    return text;
}

std::string ConditionWording::wordsOf(const ConditionPart& part) const {
    if (part.kind == ConditionPart::Kind::Words || part.kind == ConditionPart::Kind::Joiner) {
        return translated(part.text);
    }
    if (part.kind == ConditionPart::Kind::Name && part.text.starts_with("roll(")) {
        return translatable("a roll of %1", {verbatim(withNames(part.text))}).words(translate_);
    }
    return withNames(part.text);
}

std::string ConditionWording::translated(std::string_view words) const {
    return translate_ ? translate_(words) : std::string(words);
}

std::string ConditionWording::nameOf(std::string_view id) const {
    if (const ThingId thing = program_.findThing(id); thing != none) {
        return nameOfThing(program_, thing);
    }
    if (const model::Element* record = recordCalled(program_, id)) {
        return model::displayName(*record);
    }
    const std::string_view words = wordsForOwnName(id);
    return words.empty() ? std::string(id) : translated(words);
}

std::string ConditionWording::nameOfMember(const std::string& owner, const std::string& member) const {
    if (const auto* quest = dynamic_cast<const model::Quest*>(recordCalled(program_, owner))) {
        if (const auto found = std::ranges::find(quest->objectives, member, &model::Objective::id);
            found != quest->objectives.end()) {
            return model::displayName(*found);
        }
    }
    return nameOf(owner) + " · " + member;
}

std::string ConditionWording::withNames(std::string_view source) const {
    try {
        return withNames(script::parseExpression(source), source);
    } catch (const script::SourceError&) {
        return std::string(source);
    }
}

std::string ConditionWording::withNames(const script::Expression& term, std::string_view source) const {
    using Kind = script::Expression::Kind;
    // What the compiler keeps for a clock, a status or a routine has its source for an id.
    if (const auto derived = program_.derivedVariables.find(std::string(term.span.in(source)));
        derived != program_.derivedVariables.end()) {
        return program_.variables[derived->second].name;
    }
    if (term.kind == Kind::Name) {
        return nameOf(term.text);
    }
    if (term.kind == Kind::Member && term.operands.front().kind == Kind::Name) {
        return nameOfMember(term.operands.front().text, term.text);
    }
    if (isPlainRoll(term)) {
        return formatNumber(term.operands[0].number) + 'd' + formatNumber(term.operands[1].number);
    }
    std::string text;
    std::size_t copied = term.span.begin;
    for (const script::Expression& operand : term.operands) {
        text += source.substr(copied, operand.span.begin - copied);
        text += withNames(operand, source);
        copied = operand.span.end;
    }
    return text.append(source.substr(copied, term.span.end - copied));
}

} // namespace wend
