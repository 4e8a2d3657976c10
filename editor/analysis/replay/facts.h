#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/words/condition_words.h"
#include "runtime/state/world.h"

#include <QCoreApplication>

namespace wend::playtest {

/// One thing about the state that an author can look at, change, and expect.
struct Fact {
    Q_DECLARE_TR_FUNCTIONS(Fact)

public:
    enum class Kind : std::uint8_t {
        Location,
        Turn,
        Dice,
        Variable,
        Slot,
        Timer,
        Place,
        Visible,
        Destroyed,
        Visits,
        Value
    };

    Kind kind = Kind::Location;
    /// The number of a variable, a slot or a timer; or else a thing.
    Index subject = none;
    /// Which of the thing's own values.
    Index name = none;

    /// Those of a location or an entity.
    static std::vector<Fact> about(const Program& program, ThingId thing);

    /// As play reads it, bonuses and all; and as it is stored.
    Value read(World& world) const;
    Value stored(World& world) const;
    /// Without the name of the thing, but for its place and its visits.
    QString label(const World& world) const;
    QString words(World& world) const;
    /// Where what it is about was written; empty for what is about the whole game.
    GamePlace place(const World& world) const;

    /// Each is empty where the language has no way to say it. The first follows the fact, and the second holds now.
    std::string expression(World& world) const;
    std::string expectation(World& world) const;
    /// The line of a walkthrough that changes it. `source` is an expression, or the id of a place or an entity.
    std::string change(const Program& program, std::string_view source) const;

    bool operator==(const Fact&) const = default;
};

/// As a formula would have it, but "yes" or "no" as the forms do.
QString wordsOfValue(const Program& program, const Value& value);
/// The name of a location or an entity, "Inventory" or "Nowhere".
QString nameOfPlace(const Program& program, ThingId thing);
/// In the language of the window.
ConditionWording conditionWordsOf(const Program& program);

} // namespace wend::playtest
