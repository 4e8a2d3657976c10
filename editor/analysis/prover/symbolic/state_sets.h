#pragma once

#include "editor/analysis/prover/moves/budget.h"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace wend::prover {

/// A part of the state by its position in the order of all parts, and one of that part's values by number. Digit 0 is
/// the value before the game opens.
using Level = std::uint32_t;
using Digit = std::uint16_t;
/// One state, by level.
using Digits = std::vector<Digit>;
/// Equal sets have equal numbers.
using StateSet = std::uint32_t;
/// New digits for some levels.
using Change = std::uint32_t;

/// Sets of states, as zero-suppressed decision diagrams. Parts that do not depend on each other add to the size of a
/// set where they would multiply the number of its states. Each operation can throw OutOfBudget.
class StateSets {
public:
    static constexpr StateSet empty = 0;
    /// The one state in which every digit is 0.
    static constexpr StateSet origin = 1;
    static constexpr Change noChange = origin;
    /// No set holds this digit.
    static constexpr Digit unknownDigit = 4095;

    explicit StateSets(const Budget& budget);
    void setBudget(const Budget& budget) { budget_ = budget; }

    StateSet unite(StateSet a, StateSet b);
    StateSet intersect(StateSet a, StateSet b);
    StateSet subtract(StateSet a, StateSet b);
    /// The states with that digit at a level, and those without.
    StateSet where(StateSet set, Level level, Digit digit) { return whereAtom(set, atomOf(level, digit)); }
    StateSet except(StateSet set, Level level, Digit digit) { return exceptAtom(set, atomOf(level, digit)); }

    Change changeOf(std::vector<std::pair<Level, Digit>> digits);
    StateSet image(StateSet set, Change change);
    /// The states of a set that a change takes into `targets`.
    StateSet sources(StateSet set, Change change, StateSet targets);

    /// Each is about the same state of a set, which must not be empty: one with few digits other than 0.
    Digit sampleDigit(StateSet set, Level level) const;
    void sample(StateSet set, Digits& digits) const;

    bool contains(StateSet set, const Digits& state) const;
    /// `single` holds one state.
    bool contains(StateSet set, StateSet single) const;
    double count(std::span<const StateSet> sets) const;
    std::size_t bytes() const;

private:
    /// A level and a digit, ordered by both.
    using Atom = std::uint32_t;
    /// The states without the atom, and the rest of those with it. A Change is a chain of nodes along `with`.
    struct Node {
        Atom atom = ~0U;
        StateSet without = empty;
        StateSet with = empty;
    };
    /// `Sources` comes last, since its Change is added to it.
    enum Operation : std::uint8_t { Unite = 1, Intersect, Subtract, Where, Except, Image, Sources };
    struct Memo {
        std::uint32_t operation = 0;
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        StateSet result = empty;
    };

    /// Later digits come first, so a set that gains a new value shares all that it had.
    static constexpr Atom reversed(Atom digit) { return (0U - digit) & unknownDigit; }
    static constexpr Atom atomOf(Level level, Digit digit) { return level << 12U | reversed(digit); }
    static constexpr Level levelOf(Atom atom) { return atom >> 12U; }
    static constexpr Digit digitOf(Atom atom) { return reversed(atom); }

    StateSet make(Atom atom, StateSet without, StateSet with);
    void grow();
    template <class Work>
    StateSet remembered(std::uint32_t operation, std::uint32_t a, std::uint32_t b, const Work& work);
    /// For a set with nothing above the atom's level: the rest of its states that have that digit.
    StateSet below(StateSet set, Atom atom) const;
    StateSet whereAtom(StateSet set, Atom atom);
    StateSet exceptAtom(StateSet set, Atom atom);
    double count(StateSet set, std::unordered_map<StateSet, double>& known) const;

    Budget budget_;
    std::vector<Node> nodes_;
    std::vector<StateSet> slots_;
    /// It forgets whatever collides.
    std::vector<Memo> memos_;
    std::uint32_t misses_ = 0;
};

} // namespace wend::prover
