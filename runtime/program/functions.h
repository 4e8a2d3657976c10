#pragma once

#include "runtime/program/aspect.h"
#include "runtime/program/value.h"

#include <optional>
#include <span>

namespace wend {

enum class Function : std::uint8_t {
    Moved,
    Braced,
    Has,
    Using,
    Present,
    Visible,
    Destroyed,
    Inside,
    At,
    Visits,
    Roll,
    Random,
    Min,
    Max,
    Abs,
    Floor,
    Ceil,
    Round,
    When,
    Is,
    Contains,
    Length,
    Item,
    Name,
    The,
    A,
    Many,
    Position,
    Slice,
    AsText,
    AsNumber,
    Lower,
    Upper,
    Fighting,
    Plural,
    Gendered,
};

/// What a function asks of the state, and when it can fail. `accessOf` and every analysis follow this.
struct FunctionTraits {
    enum class Asks : std::uint8_t {
        /// Nothing but its arguments and what `reads` names.
        Nothing,
        /// Of the entity that is its first argument: how many it is, what holds it at any depth, both, or all that
        /// decides whether it is present.
        Count,
        Holders,
        Carriage,
        Presence,
    };
    /// When a call that passed the type check can still end in a script error.
    enum class Fails : std::uint8_t {
        AtTimes,
        Never,
        /// Its first argument turns out to be no entity; no location.
        WithoutEntity,
        WithoutLocation,
    };

    /// Of its first argument, or of the game.
    std::optional<Aspect> reads;
    Asks asks = Asks::Nothing;
    Fails fails = Fails::AtTimes;
};

struct FunctionInfo {
    std::string_view name;
    Function function;
    std::vector<Types> parameters;
    Types result;
    std::string_view help;
    /// The last parameter may be repeated.
    bool variadic = false;
    FunctionTraits traits;
    /// The last parameter may be left out.
    bool endsInOptional = false;

    bool rollsDice() const { return traits.reads == Aspect::Dice; }
};

/// In the order of the enum.
std::span<const FunctionInfo> functions();
const FunctionInfo* findFunction(std::string_view name);

} // namespace wend
