#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

/// The rows of the generated tables in tables/. Each table is sorted by code point.
namespace wend::ucd {

struct Range {
    char32_t first;
    char32_t last;
};

/// Every `step`th code point from `first` to `last` has the value.
struct ValueRun {
    char32_t first;
    char32_t last;
    std::uint32_t step;
    std::int32_t value;
};

/// The row whose range holds the code point, or null.
template <class Row, std::size_t Size>
const Row* rangeHolding(const std::array<Row, Size>& table, char32_t codePoint) {
    const auto row = std::partition_point(table.begin(), table.end(), [=](const Row& r) { return r.last < codePoint; });
    return row != table.end() && row->first <= codePoint ? &*row : nullptr;
}

/// The row for exactly this code point, or null.
template <class Row, std::size_t Size>
const Row* rowFor(const std::array<Row, Size>& table, char32_t codePoint) {
    const auto row =
        std::partition_point(table.begin(), table.end(), [=](const Row& r) { return r.codePoint < codePoint; });
    return row != table.end() && row->codePoint == codePoint ? &*row : nullptr;
}

/// 0 for a code point that the table leaves out.
template <std::size_t Size>
std::int32_t valueOf(const std::array<ValueRun, Size>& table, char32_t codePoint) {
    const ValueRun* run = rangeHolding(table, codePoint);
    return run && (codePoint - run->first) % run->step == 0 ? run->value : 0;
}

} // namespace wend::ucd
