#pragma once

#include "runtime/program/program.h"

#include <limits>

namespace wend::prover {

/// The values that something might have: a range of numbers, in which false and true are 0 and 1, and some texts.
struct ValueRange {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    double low = infinity;
    double high = -infinity;
    /// Things count by their ids.
    std::vector<std::string> texts;
    /// It might be anything, a list included.
    bool isUnknown = false;

    static ValueRange unknown() { return {-infinity, infinity, {}, true}; }
    static ValueRange between(double low, double high) { return {low, high, {}, false}; }
    static ValueRange truth(bool mayBeTrue, bool mayBeFalse = true) {
        return between(mayBeFalse ? 0 : 1, mayBeTrue ? 1 : 0);
    }
    static ValueRange of(const Program& program, const Value& value);

    bool mayBeTrue() const { return high > 0; }
    bool mayBeFalse() const { return low <= 0; }
    bool isNumber() const { return !isUnknown && texts.empty() && low <= high; }
    void include(const ValueRange& other);

    bool operator==(const ValueRange&) const = default;
};

/// `right` is ignored for an operator that has one operand.
ValueRange estimateOperation(script::Operator operation, const ValueRange& left, const ValueRange& right);

} // namespace wend::prover
