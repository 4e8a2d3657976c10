#pragma once

#include "runtime/program/value.h"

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
};

struct FunctionInfo {
    std::string_view name;
    Function function;
    std::vector<Types> parameters;
    Types result;
    std::string_view help;
    /// The last parameter may be repeated.
    bool variadic = false;

    bool rollsDice() const { return function == Function::Roll || function == Function::Random; }
};

/// In the order of the enum.
std::span<const FunctionInfo> functions();
const FunctionInfo* findFunction(std::string_view name);

} // namespace wend
