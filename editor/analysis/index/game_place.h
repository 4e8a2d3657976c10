#pragma once

#include "runtime/program/program.h"

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend {

/// Where something is written in a game: a record, and the steps from it to an element or a field. Reports and the
/// runtime spell it as `locations/hall/exits/north/to`, and the analyses leave that spelling to this class.
class GamePlace {
public:
    /// Nowhere in particular, or the game as a whole.
    GamePlace() = default;
    explicit GamePlace(std::string text) : text_(std::move(text)) {}
    GamePlace(model::Collection collection, std::string_view id);
    GamePlace(const Program& program, compiled::Place place) : text_(program.placeName(place)) {}
    /// For a location or an entity.
    static GamePlace ofThing(const Program& program, ThingId thing);

    /// One step further in: a field's key, or the id or number of an element in a list.
    GamePlace operator/(std::string_view step) const;
    const std::string& text() const { return text_; }
    bool isEmpty() const { return text_.empty(); }
    /// They are views of this place, and last as long as it does.
    std::vector<std::string_view> steps() const;

    /// Nothing for a place in the game's own fields.
    std::optional<model::Collection> collection() const;
    /// Empty for a place in the game's own fields.
    std::string recordId() const;
    /// All but its last step.
    GamePlace parent() const;
    std::string lastStep() const { return text_.substr(text_.rfind('/') + 1); }
    /// The place that its first steps make up.
    GamePlace first(std::size_t steps) const;
    /// Whether it is that place or lies inside it.
    bool isWithin(const GamePlace& outer) const;
    /// The element that it names, or the innermost one on the way to it; null if there is none.
    const model::Element* elementIn(const model::Game& game) const;

    auto operator<=>(const GamePlace&) const = default;

private:
    std::string text_;
};

/// A move, told apart from all others of the game whatever the state. A move's id alone is unique only on its screen.
struct MoveKey {
    /// Of the exit, the action or the choice, or else of the entity that the move is made on.
    GamePlace place;
    std::string id;

    auto operator<=>(const MoveKey&) const = default;
};

} // namespace wend
