#pragma once

#include "runtime/model/vocabulary.h"
#include "runtime/program/value.h"

namespace wend {

enum class Mode : std::uint8_t { Explore, Overloaded, Dialogue, Combat, Question, Ended };
inline constexpr auto modeNames =
    std::to_array<std::string_view>({"explore", "overloaded", "dialogue", "combat", "question", "ended"});

/// A move by numbers, as the rules take it. Front ends use its id instead.
struct Move {
    Verb verb = Verb::Go;
    /// The location of an exit, the owner of an action, or the entity acted on.
    ThingId subject = none;
    /// Which exit, action or choice.
    Index index = none;
    /// The carried thing of an action that needs one, or the shop.
    ThingId other = none;

    bool operator==(const Move&) const = default;
};

} // namespace wend
