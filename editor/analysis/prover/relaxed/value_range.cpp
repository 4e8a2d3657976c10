#include "editor/analysis/prover/relaxed/value_range.h"

#include "runtime/base/normalisation.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {

using script::Operator;

namespace {

ValueRange estimateEquality(const ValueRange& left, const ValueRange& right) {
    if (left.isUnknown || right.isUnknown) {
        return ValueRange::truth(true);
    }
    const bool shareText = std::find_first_of(left.texts.begin(), left.texts.end(), right.texts.begin(),
                                              right.texts.end(), isCanonicallyEqual) != left.texts.end();
    const bool overlap = asPrinted(std::max(left.low, right.low)) <= asPrinted(std::min(left.high, right.high));
    // A number and a boolean look alike here, so they are never taken to be surely equal.
    const bool isOneText = left.texts.size() == 1 && left.low > left.high && left == right;
    return ValueRange::truth(shareText || overlap, !isOneText);
}

ValueRange estimateSum(const ValueRange& left, const ValueRange& right) {
    if (!left.isNumber() || !right.isNumber()) {
        return ValueRange::unknown();
    }
    const ValueRange sum = ValueRange::between(decimalSum(left.low, right.low), decimalSum(left.high, right.high));
    return std::isnan(sum.low) || std::isnan(sum.high) ? ValueRange::unknown() : sum;
}

} // namespace

ValueRange ValueRange::of(const Program& program, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Text: return {.texts = {value.text()}};
    case Value::Kind::Thing: return {.texts = {std::string(program.idOf(value.thing()))}};
    case Value::Kind::List: return unknown();
    case Value::Kind::Number:
    case Value::Kind::Boolean: break;
    }
    return between(value.number(), value.number());
}

void ValueRange::include(const ValueRange& other) {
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

ValueRange estimateOperation(Operator operation, const ValueRange& left, const ValueRange& right) {
    switch (operation) {
    case Operator::Or:
        return ValueRange::truth(left.mayBeTrue() || right.mayBeTrue(), left.mayBeFalse() && right.mayBeFalse());
    case Operator::And:
        return ValueRange::truth(left.mayBeTrue() && right.mayBeTrue(), left.mayBeFalse() || right.mayBeFalse());
    case Operator::Not: return ValueRange::truth(left.mayBeFalse(), left.mayBeTrue());
    case Operator::Equal: return estimateEquality(left, right);
    case Operator::NotEqual: return estimateOperation(Operator::Not, estimateEquality(left, right), {});
    // Play compares numbers as they print, and rounding them so keeps their order.
    case Operator::Less:
        return ValueRange::truth(asPrinted(left.low) < asPrinted(right.high),
                                 asPrinted(left.high) >= asPrinted(right.low));
    case Operator::LessOrEqual:
        return estimateOperation(Operator::Not, estimateOperation(Operator::Less, right, left), {});
    case Operator::Greater: return estimateOperation(Operator::Less, right, left);
    case Operator::GreaterOrEqual: return estimateOperation(Operator::LessOrEqual, right, left);
    case Operator::Negate: return left.isNumber() ? ValueRange::between(-left.high, -left.low) : ValueRange::unknown();
    case Operator::Add: return estimateSum(left, right);
    case Operator::Subtract: return estimateSum(left, estimateOperation(Operator::Negate, right, {}));
    case Operator::Remainder:
        // It has the sign of the divisor.
        return left.isNumber() && right.isNumber() && right.low > 0 ? ValueRange::between(0, right.high)
                                                                    : ValueRange::unknown();
    case Operator::Multiply:
    case Operator::Divide: break;
    }
    return ValueRange::unknown();
}

} // namespace wend::prover
