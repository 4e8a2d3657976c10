#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/base/input_error.h"
#include "runtime/base/json.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace wend::book {

/// Something that the book must remember, and so prints scenes again for.
struct Multiplier {
    enum class Cure : std::uint8_t { Values, Things, Texts, Dice };

    /// By the author's names: `where "lamp" is`. What has no name, as dice have none, is told by its place.
    std::string what;
    GamePlace place;
    /// How many it has of what: 7 "places".
    std::size_t count = 0;
    std::string unit;
    /// The name of a location where it has that many, and a place that reads it. Either may be empty.
    std::string location;
    GamePlace readAt;
    Cure cure = Cure::Values;
};

using PlaceWords = std::function<std::string(const GamePlace&)>;

/// Why no book can hold a game.
struct Refusal {
    /// Where the cause is, if it is in one place.
    GamePlace place;
    std::string cause;
    /// Of a game that is too large, the worst first.
    std::vector<Multiplier> multipliers{};

    /// The cause, the worst few multipliers on a line each, and what to do about those.
    std::string words(std::size_t mostNamed, const PlaceWords& wordsFor) const;

    /// As it passes from the typesetter to the program that ran it. Reading throws InputError.
    Json toJson() const;
    static Refusal fromJson(const Json& json);
};

/// Its message is for the command line.
struct RefusedBook : InputError {
    explicit RefusedBook(Refusal why);

    Refusal refusal;
};

/// The typesetter ends with this status once it has printed a Refusal.
constexpr int refusalStatus = 3;

} // namespace wend::book
