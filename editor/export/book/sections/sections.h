#pragma once

#include "editor/export/book/sections/limits.h"
#include "editor/export/book/sections/prose.h"

#include <compare>
#include <optional>
#include <utility>
#include <vector>

/// A game as numbered sections, for a reader who keeps no notes.
namespace wend::book {

/// What the reader does with real dice to get a number.
struct Roll {
    enum class Kind : std::uint8_t {
        Sum,
        /// Two such sums, with the second taken from the first.
        Difference,
        /// Ten-sided dice, read as the digits of a number from 1 up.
        Digits,
    };
    Kind kind = Kind::Sum;
    int count = 1;
    int sides = 6;

    int lowest() const;
    int highest() const;
    auto operator<=>(const Roll&) const = default;
};

/// Some results of a roll, and where they lead.
struct Row {
    /// Each from its first number to its second, both included.
    std::vector<std::pair<int, int>> ranges;
    /// `none` for "roll again".
    Index section = none;

    auto operator<=>(const Row&) const = default;
};

/// A choice under a section's text. It leads to a section, or to a roll, unless it is locked.
struct Way {
    /// Empty where there is nothing to choose: the reader only rolls, or reads on.
    std::string label;
    /// Its cost and odds, or why it is locked.
    std::string remark;
    Index section = none;
    std::optional<Roll> roll;
    std::vector<Row> rows;

    auto operator<=>(const Way&) const = default;
};

struct Section {
    Prose prose;
    std::vector<Way> ways;
    bool isEnding = false;

    /// Calls `visit` with each of its references to a section, in the order that they are read.
    template <class Self, class Visit>
    static void forEachLink(Self& section, const Visit& visit) {
        const auto offer = [&](auto& link) {
            if (link != none) {
                visit(link);
            }
        };
        for (auto& block : section.prose) {
            for (auto& span : block.spans) {
                offer(span.link);
            }
        }
        for (auto& way : section.ways) {
            offer(way.section);
            for (auto& row : way.rows) {
                offer(row.section);
            }
        }
    }
};

/// The book's sections in their order; the story starts at the first. The same game always gives the same book.
/// The program must have no errors. Throws RefusedBook for a game that no book can hold.
std::vector<Section> sectionsOf(const Program& program, const Limits& limits = {});

} // namespace wend::book
