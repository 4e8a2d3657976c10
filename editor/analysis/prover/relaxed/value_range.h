#pragma once

#include "runtime/program/program.h"

#include <limits>

namespace wend::proof {

/// The values that something might have: a range of numbers, in which false and true are 0 and 1, and some texts.
struct Estimate {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    double low = infinity;
    double high = -infinity;
    /// Things count by their ids.
    std::vector<std::string> texts;
    /// It might be anything, a list included.
    bool isUnknown = false;

    static Estimate unknown() { return {-infinity, infinity, {}, true}; }
    static Estimate between(double low, double high) { return {low, high, {}, false}; }
    static Estimate truth(bool mayBeTrue, bool mayBeFalse = true) {
        return between(mayBeFalse ? 0 : 1, mayBeTrue ? 1 : 0);
    }
    static Estimate of(const Program& program, const Value& value);

    bool mayBeTrue() const { return high > 0; }
    bool mayBeFalse() const { return low <= 0; }
    bool isNumber() const { return !isUnknown && texts.empty() && low <= high; }
    void include(const Estimate& other);

    bool operator==(const Estimate&) const = default;
};

/// `right` is ignored for an operator that has one operand.
Estimate estimateOperation(script::Operator operation, const Estimate& left, const Estimate& right);

} // namespace wend::proof
