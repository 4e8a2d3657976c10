#pragma once

#include "runtime/model/vocabulary.h"
#include "runtime/state/move.h"
#include "runtime/state/passage.h"

namespace wend {

/// A move that can be made, or one that is locked.
struct Offer {
    /// What Session::perform takes: "go north", "take key".
    std::string id;
    std::string label;
    /// The id of the entity that it acts on; empty for the moves of the location and the protagonist.
    std::string_view target;
    /// Why it is locked.
    std::string reason;
    std::string_view direction;
    /// If not, only a link in the text should offer it.
    bool listed = true;
    /// Its cost, whom it reaches and its odds: "3 Mana · all foes", "Charm · 58%".
    std::string note;
    /// In an encounter, the id of the one foe that it is aimed at.
    std::string_view aim;
};

struct ThingView {
    std::string_view id;
    /// With its count, for a stack.
    std::string name;
    /// The id of the open entity that it is in, if any.
    std::string_view container;
    std::string_view image;
    bool isAgent = false;
    bool inUse = false;
};

struct SlotView {
    std::string_view id;
    std::string_view name;
    int holds = 1;
    /// The ids of what is in it.
    std::vector<std::string_view> things;
};

struct Stat {
    std::string_view id;
    std::string_view name;
    Value value;
    /// The value as the player reads it.
    std::string text;
    std::optional<double> min;
    std::optional<double> max;
};

/// The other party of a dialogue or a combat.
struct Counterpart {
    std::string_view id;
    std::string_view name;
    std::string_view image;
    std::optional<double> health;
    double fullHealth = 0;
};

/// A status that someone has.
struct ActiveStatus {
    std::string_view id;
    std::string_view name;
    int left = 0;
    /// "3 rounds"
    std::string duration;
};

/// Someone in an encounter.
struct Combatant {
    std::string_view id;
    /// "second goblin"
    std::string name;
    std::string_view image;
    double health = 0;
    double fullHealth = 0;
    bool isFoe = false;
    bool hasFallen = false;
    std::vector<ActiveStatus> statuses;
    /// "Turn to the second goblin", for a foe.
    std::string turnTo;
};

struct EndingView {
    /// Empty for the death of a game that names no ending for it.
    std::string_view id;
    std::string_view name;
    Outcome outcome = Outcome::Neutral;
};

/// One level of what the player is attending to. The location is always at the bottom.
struct Interaction {
    enum class Kind : std::uint8_t { Location, Inventory, Entity, Talk, Combat };
    static constexpr auto kindNames =
        std::to_array<std::string_view>({"location", "inventory", "entity", "talk", "combat"});

    Kind kind = Kind::Location;
    std::string_view id;
    std::string title;
};

struct MenuItem {
    enum class Kind : std::uint8_t { Move, Locked, Thing, Inventory, Back };
    static constexpr auto kindNames = std::to_array<std::string_view>({"move", "locked", "thing", "inventory", "back"});

    Kind kind = Kind::Move;
    std::string label;
    /// What to pass to Session::perform; empty if it is locked.
    std::string command;
    std::string reason;
    /// As an offer's.
    std::string note;
};

/// All that a front end draws. Its views live as long as the game does.
struct Screen {
    Mode mode = Mode::Explore;
    /// The words of the move that led here; empty at the opening.
    std::string chosen;
    Passage passage;

    std::string_view location;
    std::string_view locationName;
    /// Those of the location, or of the nearest one around it that has one.
    std::string_view image;
    std::string_view music;

    /// Every move on offer, whatever the player is attending to. Those on one entity stand together.
    std::vector<Offer> moves;
    std::vector<Offer> locked;
    std::vector<Interaction> interactions;

    std::vector<ThingView> here;
    std::vector<ThingView> inventory;
    std::vector<SlotView> slots;
    std::vector<Stat> stats;
    double load = 0;
    std::optional<double> capacity;
    std::optional<Counterpart> speaker;
    std::optional<Counterpart> foe;
    /// In a question, the type of answer that it wants.
    Value::Kind answerKind = Value::Kind::Text;
    std::optional<EndingView> ending;
    /// "Day 2, dusk"; empty in a game with no clock.
    std::string time;
    /// The story has not begun, so the protagonist is in no location yet.
    bool isPrologue = false;
    /// In an encounter, the foes and then the companions. A single foe is here too while anyone has a status.
    std::vector<Combatant> combatants;
    /// The foe that the menu's moves are aimed at. `focus ID` changes it, and is no move.
    std::string_view target;
    /// The protagonist's.
    std::vector<ActiveStatus> statuses;
};

} // namespace wend
