#include "editor/analysis/prover/abstraction/counter_caps.h"

#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wend::prover {
namespace {

bool isWholeNumber(std::optional<double> number) {
    return number && *number == std::floor(*number);
}

/// `allowsRemainders` is for a counter that stays whole and has no bounds, which would stop its remainder going round.
Cap capFromReadings(const Relevance& relevance, Fact fact, int direction, bool allowsRemainders) {
    Cap cap{direction};
    for (const Reading& reading : relevance.readingsOf(fact)) {
        if (reading.kind == Reading::Kind::Compared && reading.constant.is(Value::Kind::Number)) {
            cap.top = std::max(cap.top, reading.constant.number() * direction);
        } else if (reading.kind == Reading::Kind::Gate) {
            cap.top = std::max(cap.top, 0.0);
        } else if (reading.kind == Reading::Kind::Periodic && allowsRemainders && cap.period < 1'000'000) {
            cap.period = std::lcm(cap.period, static_cast<int>(reading.constant.number()));
        } else {
            return {};
        }
    }
    return cap.top < 1e9 ? cap : Cap();
}

} // namespace

double Cap::representative(double value) const {
    const double along = value * direction;
    if (direction == 0 || along <= top || compareAsPrinted(along, top) == 0) {
        return value;
    }
    const double firstPast = std::floor(top) + 1;
    const double remainder = period == 1 ? 0 : std::fmod(along - firstPast, period);
    // Adding 0 turns -0 into 0, which is packed differently.
    return (firstPast + remainder) * direction + 0.0;
}

Cap capOfEngineCounter(const Relevance& relevance, Fact fact) {
    return capFromReadings(relevance, fact, 1, true);
}

Cap capOfValue(const Program& program, const Relevance& relevance, Index stored) {
    const Fact fact{Aspect::Stored, stored};
    bool grows = false;
    bool shrinks = false;
    bool staysWhole = isWholeNumber(program.initialValues[stored].number());
    for (const Writing& writing : relevance.writingsOf(fact)) {
        if (!writing.effect) {
            return {};
        }
        if (const std::optional<double> step = stepOf(*writing.effect)) {
            grows = grows || *step > 0;
            shrinks = shrinks || *step < 0;
            staysWhole = staysWhole && isWholeNumber(step);
        } else if (traitsOf(writing.effect->kind).overwrites) {
            const compiled::Formula* value = writing.effect->expression;
            staysWhole = staysWhole && value && isWholeNumber(constantNumber(value->root));
        } else {
            return {};
        }
    }
    if ((grows && shrinks) || !hasConstantBounds(program, stored)) {
        return {};
    }
    const bool isVariable = stored < std::ssize(program.variables);
    const bool isBounded = isVariable && (program.variables[stored].min || program.variables[stored].max);
    return capFromReadings(relevance, fact, shrinks ? -1 : 1, staysWhole && !isBounded);
}

} // namespace wend::prover
