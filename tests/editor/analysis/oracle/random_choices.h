#pragma once

#include "runtime/base/json.h"

#include <algorithm>
#include <array>
#include <random>

namespace wend::test {

using Object = Json::Object;
using Array = Json::Array;

/// A group of rules that a random game may draw on.
enum class Theme : std::uint8_t {
    Numbers,
    Counters,
    Clock,
    Dice,
    Talk,
    Fights,
    Slots,
    Shops,
    Load,
    Roaming,
    Questions,
    Failures,
    Tangles,
    /// Whatever can make it pay to put a thing down.
    Drops,
    /// Quests, checks, and the clock with its schedules.
    Journal,
    /// Several foes at once, a companion, an ability and a status.
    Encounters,
    Count
};

/// The seeded choices behind one random game: its themes and size, and the names that its parts may use.
class RandomChoices {
protected:
    explicit RandomChoices(std::uint32_t seed) : random_(seed * 2654435761U + 1) {
        // Games with no theme at all are made of keys, doors and switches, which the prover treats in its own way.
        // The last two make so many states that they share a game with at most one other.
        const bool hasJournal = seed % 12 == 2;
        const bool hasEncounters = seed % 12 == 11;
        for (int count = below(hasJournal || hasEncounters ? 2 : 4); count > 0; --count) {
            themes_.at(below(static_cast<int>(Theme::Journal))) = true;
        }
        themes_.at(static_cast<std::size_t>(Theme::Journal)) = hasJournal;
        themes_.at(static_cast<std::size_t>(Theme::Encounters)) = hasEncounters;
        // Fights have a search of their own, and so get more than their share.
        if (seed % 5 == 0) {
            themes_.at(static_cast<std::size_t>(Theme::Fights)) = true;
        }
        // So does all that the prover leaves out of its first search.
        if (seed % 4 == 1) {
            themes_.at(static_cast<std::size_t>(Theme::Drops)) = true;
        }
        isPlain_ = std::count(themes_.begin(), themes_.end(), true) == 0;
        rooms_ = 2 + below(isPlain_ ? 5 : 3);
        items_ = 1 + below(isPlain_ ? 4 : 2);
        endings_ = chance(5) ? 0 : 1 + below(3);
    }

    int below(int count) { return static_cast<int>((random_() >> 8U) % static_cast<unsigned>(count)); }
    bool chance(int percent) { return below(100) < percent; }
    bool has(Theme theme) const { return themes_.at(static_cast<std::size_t>(theme)); }
    std::string oneOf(const std::vector<std::string>& words) { return words[below(static_cast<int>(words.size()))]; }
    static std::string numbered(const std::string& stem, int number) { return stem + std::to_string(number); }
    std::string any(const std::string& stem, int count) { return numbered(stem, below(count)); }
    std::string room() { return any("r", rooms_); }
    std::string item() { return any("i", items_); }
    std::string flag() { return oneOf({"f0", "f1", "box.open"}); }
    /// `@` stands for an item, `#` for a room and `$` for a small number.
    std::string filled(const std::string& pattern) {
        std::string text;
        for (const char c : pattern) {
            text += c == '@' ? item() : c == '#' ? room() : c == '$' ? any("", 4) : std::string(1, c);
        }
        return text;
    }

    std::mt19937 random_;
    std::array<bool, static_cast<std::size_t>(Theme::Count)> themes_{};
    bool isPlain_ = false;
    int rooms_ = 0;
    int items_ = 0;
    int endings_ = 0;
};

} // namespace wend::test
