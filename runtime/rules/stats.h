#pragma once

#include "runtime/rules/play.h"

/// Variables and things' own values, with their bounds and bonuses.
namespace wend {

struct ValueRef {
    /// `none` for a value that a fighter lacks, which reads as 0.
    Index stored = none;
    /// `none` for a variable.
    ThingId owner = none;
    Index name = none;
};

/// Finds what a Variable or Member expression stands for.
ValueRef locate(Play& play, const compiled::Expr& expr, Scope scope);
ValueRef valueOf(const Play& play, ThingId owner, Index name);

/// The stored value plus bonuses, within bounds.
Value read(Play& play, ValueRef ref);
Value readVariable(Play& play, Index variable);

void assign(Play& play, ValueRef ref, Value value);
/// Adds to the stored value, so that no bonus leaks into it. A list takes one item, or another list.
void addTo(Play& play, ValueRef ref, Value value);
void removeFrom(Play& play, ValueRef ref, Value value);

/// How many a stack holds; 1 for any other entity.
double countOf(const Play& play, ThingId entity);

} // namespace wend
