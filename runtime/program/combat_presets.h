#pragma once

#include "runtime/model/vocabulary.h"

#include <array>
#include <string_view>

namespace wend {

struct PresetFormulas {
    std::string_view damage;
    std::string_view flee;
    std::string_view contest;
    bool defend;
};

/// In the order of CombatPreset. A braced blow ignores armour, so defending pays only against a foe that has some.
inline constexpr std::array<PresetFormulas, combatPresetNames.size()> combatPresets{{
    {"max(1, attacker.attack + roll(1, 6) - when(braced() and attacker == protagonist, 0, defender.defence))",
     "roll(1, 6) >= 3", "", true},
    {"max(1, attacker.attack - defender.defence)", "true", "", false},
    {"2", "true", "roll(2, 6) + attacker.skill", false},
}};

} // namespace wend
