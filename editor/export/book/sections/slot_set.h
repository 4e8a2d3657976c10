#pragma once

#include "runtime/program/value.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace wend::book {

/// The number of a part of the state. Parts are numbered as play first touches them, so the numbers stay small.
using Slot = Index;

class SlotSet {
public:
    bool isEmpty() const { return words_.empty(); }
    std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }
    bool contains(Slot slot) const { return wordOf(slot) < words_.size() && (words_[wordOf(slot)] & bitOf(slot)) != 0; }

    void add(Slot slot) {
        words_.resize(std::max(words_.size(), wordOf(slot) + 1));
        words_[wordOf(slot)] |= bitOf(slot);
    }
    void add(const SlotSet& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < other.words_.size(); ++i) {
            words_[i] |= other.words_[i];
        }
    }
    void remove(const SlotSet& other) {
        for (std::size_t i = 0; i < std::min(words_.size(), other.words_.size()); ++i) {
            words_[i] &= ~other.words_[i];
        }
        while (!words_.empty() && words_.back() == 0) {
            words_.pop_back();
        }
    }

    auto operator<=>(const SlotSet&) const = default;

private:
    static std::size_t wordOf(Slot slot) { return static_cast<std::size_t>(slot) / 64; }
    static std::uint64_t bitOf(Slot slot) { return std::uint64_t{1} << static_cast<unsigned>(slot) % 64; }

    /// The last is never 0, so that equal sets are equal values.
    std::vector<std::uint64_t> words_;
};

} // namespace wend::book
