#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wend::test {

/// A role-playing game of provinces in a row. Each is a ring road of twelve locations with a well, a smith, two
/// optional foes, an errand, and a warden who holds the pass to the next. Thirst runs throughout. The win needs the
/// banner, the herald's blessing and both pearls, which lie in the first half.
struct Campaign {
    /// The one move that throws the game away, if any. With `Walled` it cannot be won at all.
    enum class Flaw : std::uint8_t { None, Ferry, Eaten, Pawned, Slain, Spurned, Spent, Walled };
    static constexpr auto flawNames =
        std::to_array<std::string_view>({"none", "ferry", "eaten", "pawned", "slain", "spurned", "spent", "walled"});
    /// By flaw.
    static constexpr auto guiltyMoves = std::to_array<std::string_view>(
        {"", "go ferry", "use banner", "do broker pawn", "attack", "say spurn", "do diver wager", ""});

    int provinces = 25;
    Flaw flaw = Flaw::None;
    std::uint32_t seed = 1;
};

/// The bytes of a project file.
std::string campaignProject(const Campaign& campaign);

} // namespace wend::test
