#pragma once

#include <cstdint>
#include <string>

namespace wend::test {

/// A branching house whose doors open only to those who have found something first, with a vault at the far end
/// that opens to whoever has found everything.
struct House {
    /// What opens a door: a key in hand; a lever that has been pulled; or a key that must be searched for in a chest,
    /// and stays in the lock.
    enum class Locks : std::uint8_t { Keys, Levers, SpentKeys };
    /// None; no way back from the vault; or one door whose opener lies behind it.
    enum class Flaw : std::uint8_t { None, Chute, Sealed };

    int rooms = 200;
    int doors = 40;
    Locks locks = Locks::Keys;
    Flaw flaw = Flaw::None;
    /// A rule counts the turns and an action waits for a great many, so every move changes the state.
    bool hasClock = false;
    std::uint32_t seed = 1;
};

/// The bytes of a project file.
std::string houseProject(const House& house);

} // namespace wend::test
