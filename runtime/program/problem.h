#pragma once

#include "runtime/base/translatable.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace wend {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    /// Names the sort of problem: "unknown-name", "syntax".
    std::string code;
    /// `locations/hall/exits/north/to`
    std::string place;
    /// In English.
    std::string message;
    /// For a mistake inside an expression or a text, the character where it starts, counted from 1.
    std::optional<std::size_t> column;
    /// The message as patterns and their arguments, and the suggestion: for translations and cures.
    Complaint complaint;

    static Problem of(Severity severity, std::string code, std::string place, Complaint complaint,
                      std::optional<std::size_t> column = {}) {
        std::string message = complaint.words();
        return {severity, std::move(code), std::move(place), std::move(message), column, std::move(complaint)};
    }

    bool operator==(const Problem&) const = default;
};

} // namespace wend
