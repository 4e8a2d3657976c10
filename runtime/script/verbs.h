#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wend {

enum class Verb : std::uint8_t {
    Go,
    Do,
    Say,
    Answer,
    Inspect,
    Take,
    Drop,
    Use,
    Unuse,
    Destroy,
    Talk,
    Fight,
    Buy,
    Sell,
    Attack,
    Defend,
    Flee,
};
inline constexpr auto verbNames =
    std::to_array<std::string_view>({"go", "do", "say", "answer", "inspect", "take", "drop", "use", "unuse", "destroy",
                                     "talk", "fight", "buy", "sell", "attack", "defend", "flee"});

} // namespace wend
