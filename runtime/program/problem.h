#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace wend {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    /// Names the sort of problem: "unknown-name", "syntax".
    std::string code;
    /// `locations/hall/exits/north/to`
    std::string place;
    std::string message;
    /// For a mistake inside an expression or a text, the character where it starts, counted from 1.
    std::optional<std::size_t> column;

    bool operator==(const Problem&) const = default;
};

} // namespace wend
