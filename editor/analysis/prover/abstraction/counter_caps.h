#pragma once

#include "editor/analysis/prover/abstraction/relevance.h"

namespace wend::prover {

/// Merges the values of a counter that no condition can tell apart, now or later, into a few.
///
/// It is for a number that moves one way by constant steps, or is overwritten, and is read only by comparing it with
/// constants or taking it modulo one. Past the largest constant every comparison has its final answer, and a step keeps
/// it there. So two such values with the same remainder lead to the same play, and one can stand for both.
struct Cap {
    /// 1 for a counter that only grows, -1 for one that only shrinks, 0 for no cap.
    int direction = 0;
    /// The largest constant that it is compared with, times the direction.
    double top = -1;
    /// A multiple of all that it is taken modulo.
    int period = 1;

    /// The value that stands for this one.
    double representative(double value) const;
};

/// For the turn, or a count of visits.
Cap capOfEngineCounter(const Relevance& relevance, Fact fact);
/// For a stored number to which no bonus is added.
Cap capOfValue(const Program& program, const Relevance& relevance, Index stored);

} // namespace wend::prover
