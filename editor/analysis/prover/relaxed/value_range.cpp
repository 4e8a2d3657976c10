#include "editor/analysis/prover/relaxed/value_range.h"

#include <algorithm>
#include <cmath>

namespace wend::proof {

using script::Operator;

namespace {

Estimate estimateEquality(const Estimate& left, const Estimate& right) {
    if (left.isUnknown || right.isUnknown) {
        return Estimate::truth(true);
    }
    const bool shareText = std::find_first_of(left.texts.begin(), left.texts.end(), right.texts.begin(),
                                              right.texts.end()) != left.texts.end();
    const bool overlap = std::max(left.low, right.low) <= std::min(left.high, right.high);
    // A number and a boolean look alike here, so they are never taken to be surely equal.
    const bool isOneText = left.texts.size() == 1 && left.low > left.high && left == right;
    return Estimate::truth(shareText || overlap, !isOneText);
}

} // namespace

Estimate Estimate::of(const Program& program, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Text: return {.texts = {value.text()}};
    case Value::Kind::Thing: return {.texts = {std::string(program.idOf(value.thing()))}};
    case Value::Kind::List: return unknown();
    default: return between(value.number(), value.number());
    }
}

void Estimate::include(const Estimate& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    for (const std::string& text : other.texts) {
        if (std::find(texts.begin(), texts.end(), text) == texts.end()) {
            texts.push_back(text);
        }
    }
    if (isUnknown || other.isUnknown || texts.size() > 32) {
        *this = unknown();
    }
}

Estimate estimateOperation(Operator operation, const Estimate& left, const Estimate& right) {
    switch (operation) {
    case Operator::Or:
        return Estimate::truth(left.mayBeTrue() || right.mayBeTrue(), left.mayBeFalse() && right.mayBeFalse());
    case Operator::And:
        return Estimate::truth(left.mayBeTrue() && right.mayBeTrue(), left.mayBeFalse() || right.mayBeFalse());
    case Operator::Not: return Estimate::truth(left.mayBeFalse(), left.mayBeTrue());
    case Operator::Equal: return estimateEquality(left, right);
    case Operator::NotEqual: return estimateOperation(Operator::Not, estimateEquality(left, right), {});
    case Operator::Less: return Estimate::truth(left.low < right.high, left.high >= right.low);
    case Operator::LessOrEqual: return Estimate::truth(left.low <= right.high, left.high > right.low);
    case Operator::Greater: return estimateOperation(Operator::Less, right, left);
    case Operator::GreaterOrEqual: return estimateOperation(Operator::LessOrEqual, right, left);
    case Operator::Negate: return left.isNumber() ? Estimate::between(-left.high, -left.low) : Estimate::unknown();
    default: break;
    }
    Estimate result = Estimate::unknown();
    if (left.isNumber() && right.isNumber() && operation == Operator::Add) {
        result = Estimate::between(left.low + right.low, left.high + right.high);
    } else if (left.isNumber() && right.isNumber() && operation == Operator::Subtract) {
        result = Estimate::between(left.low - right.high, left.high - right.low);
    } else if (left.isNumber() && right.isNumber() && operation == Operator::Remainder && right.low > 0) {
        result = Estimate::between(0, right.high);
    }
    return std::isnan(result.low) || std::isnan(result.high) ? Estimate::unknown() : result;
}

} // namespace wend::proof
