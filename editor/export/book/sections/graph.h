#pragma once

#include "editor/export/book/sections/pool.h"
#include "editor/export/book/sections/prose.h"

#include <compare>
#include <string>
#include <vector>

/// What playing a game every way finds.
namespace wend::book {

/// The sum of `count` numbers that the game draws, each from `low` to `high`.
struct Throw {
    int low = 1;
    int high = 1;
    int count = 1;
    /// One for each result, where they are not those of fair dice. None is 0.
    std::vector<double> weights;
    /// The sum is drawn twice, and the second is taken from the first.
    bool isDifference = false;

    auto operator<=>(const Throw&) const = default;
};

/// What follows a choice or a result of the dice: more dice, or else some words and then a state.
struct Sequel {
    Index chance = none;
    Index prose = none;
    /// The number of a snapshot.
    Index state = none;

    auto operator<=>(const Sequel&) const = default;
};

struct Chance {
    Throw dice;
    compiled::Place place;
    /// From the lowest result up.
    std::vector<Sequel> results;
};

/// A choice as the reader sees it.
struct Label {
    enum class Listing : std::uint8_t {
        Always,
        /// A link in the prose stands for it, if there is one.
        UnlessLinked,
        /// Only such a link offers it.
        Never,
        Locked,
    };
    std::string words;
    std::string remark;
    Listing listing = Listing::Always;

    auto operator<=>(const Label&) const = default;
};

struct Position {
    /// `none` once the game is over.
    ThingId here = none;
    /// The number of its list of labels, in which the locked ones come last.
    Index labels = none;
    /// One for each label that is not locked.
    std::vector<Sequel> sequels;
};

struct Graph {
    Sequel opening;
    std::vector<Position> positions;
    /// By snapshot: a position with the same future.
    std::vector<Index> standIns;
    std::vector<Chance> chances;
    Pool<Prose> prose;
    Pool<std::vector<Label>> labels;
};

} // namespace wend::book
