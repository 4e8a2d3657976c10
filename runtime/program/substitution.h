#pragma once

#include "runtime/program/program.h"

#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

namespace wend {

/// Thrown when the copies in a game pass limits::expandedTerms, or nest too deep.
struct ExpansionTooLarge : std::exception {
    explicit ExpansionTooLarge(compiled::Place where) : place(where) {}
    compiled::Place place;
};

/// Copies compiled code with some of its terms replaced: a parameter by its argument, or `self` by one fighter. The
/// copy is ordinary code with the places of the original, so every analysis sees just what play will do.
class Substitution {
public:
    /// Gives what takes the place of a term, or nothing to keep it and look inside.
    using Replace = std::function<std::optional<compiled::Expr>(const compiled::Expr& term)>;

    /// The routines that the code calls are copied too, from `firstCopiedRoutine` on. `cause` is blamed for too much.
    Substitution(Program& program, compiled::Place cause, Replace replace, Index firstCopiedRoutine = 0);
    /// Puts these in the place of `self`, `attacker` and `defender`; `none` leaves the word as it is.
    static Substitution ofRoles(Program& program, compiled::Place cause, ThingId self, ThingId attacker,
                                ThingId defender, ThingId other = none);

    compiled::Expr expr(const compiled::Expr& original);
    const compiled::Formula* formula(const compiled::Formula* original);
    const compiled::Text* text(const compiled::Text* original);
    const compiled::Report* report(const compiled::Report* original);
    compiled::Block block(const compiled::Block& original);
    /// Copies it, whatever its number.
    Index routine(Index original);

private:
    void spend(std::size_t terms = 1);
    Index calledRoutine(Index original);
    void replaceIn(std::vector<compiled::Piece>& pieces);
    /// Null for a change to a value that a fighter lacks, which does nothing.
    const compiled::Effect* effect(const compiled::Effect& original);

    Program& program_;
    compiled::Place cause_;
    Replace replace_;
    Index firstCopiedRoutine_;
    std::unordered_map<Index, Index> routines_;
    std::size_t depth_ = 0;
};

} // namespace wend
