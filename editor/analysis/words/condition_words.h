#pragma once

#include "editor/analysis/words/condition_parts.h"
#include "runtime/base/translatable.h"
#include "runtime/program/program.h"
#include "runtime/script/expression.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend {

/// Conditions as plain text, in the words of the forms, with the names of a compiled game. Each method takes source.
class ConditionWording {
public:
    explicit ConditionWording(const Program& program, PatternLookup translate = {})
        : program_(program), translate_(std::move(translate)) {}

    /// "Gold is at least 5 or brass key is carried"
    std::string ofCondition(std::string_view source) const;
    /// "Gold", "the number of visits to Hall"
    std::string ofTerm(std::string_view source) const;
    /// That a term has a value: "Gold is 1", "The tithe is not completed".
    std::string ofFact(const std::string& term, const Value& value) const;

private:
    std::string joined(const std::vector<ConditionPart>& parts) const;
    std::string wordsOf(const ConditionPart& part) const;
    std::string translated(std::string_view words) const;
    std::string nameOf(std::string_view id) const;
    std::string nameOfMember(const std::string& owner, const std::string& member) const;
    /// A formula as it was typed, but for its names and its dice.
    std::string withNames(std::string_view source) const;
    std::string withNames(const script::Expression& term, std::string_view source) const;

    const Program& program_;
    PatternLookup translate_;
};

/// That of a location or an entity. Copies of one thing have their number after it.
std::string nameOfThing(const Program& program, ThingId thing);

} // namespace wend
