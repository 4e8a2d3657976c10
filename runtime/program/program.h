#pragma once

#include "runtime/model/game.h"
#include "runtime/program/code.h"
#include "runtime/program/grammar.h"
#include "runtime/program/journal_code.h"
#include "runtime/program/messages.h"
#include "runtime/program/problem.h"
#include "runtime/program/role_playing.h"
#include "runtime/program/translation.h"

#include <deque>
#include <unordered_map>

namespace wend {
namespace compiled {

/// What exits, actions and choices share as things on offer.
struct Option {
    std::string id;
    Place place;
    const Text* label = nullptr;
    const Formula* condition = nullptr;
    const Text* locked = nullptr;
    const Text* text = nullptr;
    Block effects;
    /// Its anchor, if it may run only once.
    Index once = none;
    bool listed = true;
};

struct Action : Option {
    Event on = Event::Choice;
    ThingId withEntity = none;
    Index withKind = none;
    bool instead = false;
    bool free = false;
    bool combat = false;
    /// The label names `other` itself, so the engine need not add it.
    bool labelNamesOther = false;
    const Ability* ability = nullptr;
    /// In place of `withEntity`, for a thing that has copies. The condition asks that one of them is carried.
    ThingId withAnyOf = none;
};

struct Exit : Option {
    /// Where it leads, if that is fixed; or else `computed` says.
    ThingId to = none;
    const Formula* computed = nullptr;
    std::string_view direction;
};

struct OwnValue {
    Index name = none;
    Index stored = none;
};

struct Thing {
    std::string id;
    std::string name;
    const Text* description = nullptr;
    std::vector<const Action*> actions;
    std::vector<OwnValue> values;
    std::string_view image;

    /// The number of the stored value, or `none`.
    Index stored(Index valueName) const;
};

struct Location : Thing {
    Place place;
    Place namePlace;
    ThingId parent = none;
    std::vector<Exit> exits;
    std::string_view music;
    std::string_view definite;
};

struct Combat {
    const Formula* damage = nullptr;
    const Formula* flee = nullptr;
    const Formula* contest = nullptr;
    std::array<bool, combatMoveNames.size()> offers{true, true, true};
};

struct Shop {
    Index currency = none;
    const Formula* condition = nullptr;
    const Formula* buys = nullptr;
    double rate = 0.5;
    /// The times of day at which it trades. An entity's `condition` includes this.
    const Formula* hours = nullptr;
};

struct Bonus {
    std::string_view key;
    Index variable = none;
    Index valueName = none;
    double amount = 0;
};

/// A kind has this shape too. Each starts as a copy of the one that it inherits from.
struct Entity : Thing {
    Index kind = none;
    ThingId start = none;
    std::string_view indefinite;
    std::string_view definite;
    std::string_view plural;
    bool many = false;
    bool visible = true;
    bool listed = true;
    bool portable = false;
    bool consumable = false;
    bool destructible = false;
    bool startsInUse = false;
    bool fights = false;
    const Formula* condition = nullptr;
    double weight = 1;
    /// The stored value that holds the size of a stack.
    Index count = none;
    ThingId joins = none;
    Index slot = none;
    std::vector<Bonus> bonuses;
    const Formula* price = nullptr;
    Index dialogue = none;
    Combat combat;
    Shop shop;
    const Formula* follows = nullptr;
    const Formula* roams = nullptr;
    std::vector<ThingId> patrols;
    std::vector<ThingId> wanders;
    bool companion = false;
    bool mortal = false;
    double experience = 0;
    /// Its position in RolePlaying::encounters, if it is one.
    Index encounter = none;
    /// Among the foes of one name in an encounter, which it is, from 1; otherwise 0.
    int ordinal = 0;
    /// The entity that it is a copy of, if any.
    ThingId original = none;
    std::optional<Gender> gender;
    std::optional<bool> proper;
    std::string_view forms;

    /// As a foe in an encounter, it takes part without being present.
    bool fightsFromOffstage() const { return start == none && !companion; }
    bool isStack() const { return count != none; }
    bool isShop() const { return shop.currency != none; }
    /// What an agent holds in use is its own, not the protagonist's.
    bool isAgent() const { return fights || dialogue != none || isShop() || follows || isRoamer(); }
    bool isRoamer() const { return !patrols.empty() || !wanders.empty(); }
};

struct Variable {
    std::string id;
    std::string name;
    const Formula* min = nullptr;
    const Formula* max = nullptr;
    const Formula* shownIf = nullptr;
    /// For a derived variable, the quest or the like that it belongs to.
    Place owner{};
    /// What it reads as with the bonuses of statuses, if any adds to it.
    const Formula* boosted = nullptr;
    /// Its other names after a number; see Grammar::formAfter.
    std::string_view forms{};
};

struct Slot {
    std::string id;
    std::string name;
    int holds = 1;
};

struct Choice : Option {
    Index to = none;
};

struct Next {
    const Formula* condition = nullptr;
    Index to = none;
    Place place;
};

struct Node {
    std::string id;
    Place place;
    const Formula* speaker = nullptr;
    const Text* text = nullptr;
    Block effects;
    std::vector<Choice> choices;
    std::vector<Next> next;
};

struct Dialogue {
    std::string id;
    Index start = none;
    std::vector<Node> nodes;
};

struct Ending {
    std::string id;
    std::string name;
    Outcome outcome = Outcome::Neutral;
    const Text* text = nullptr;
    Place place;
    Place namePlace;
};

struct Claim {
    std::string id;
    std::string name;
    model::Must must = model::Must::NeverHappen;
    /// Null if it is unfinished or has a mistake, which stops no play.
    const Formula* condition = nullptr;
};

struct Symbol {
    model::Collection collection{};
    /// Its position in its collection.
    Index index = none;
};

} // namespace compiled

/// A game resolved for play: ids are numbers, kinds are merged, scripts are checked. It never changes, so any
/// number of sessions and threads can share one. It may be played only if it has no errors.
class Program {
public:
    /// Never throws for a mistake in the game; see `problems`.
    static std::shared_ptr<const Program> compile(model::Game game);
    /// See translation::compileTranslation, which makes the two.
    static std::shared_ptr<const Program> compile(model::Game game, std::unique_ptr<compiled::Translation> translation);

    explicit Program(model::Game game) : source(std::move(game)) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// The views in the program point into this.
    const model::Game source;
    std::vector<Problem> problems;

    std::vector<compiled::Location> locations;
    std::vector<compiled::Entity> entities;
    std::vector<compiled::Entity> kinds;
    compiled::Thing protagonistThing;
    std::vector<compiled::Variable> variables;
    std::vector<compiled::Slot> slots;
    std::vector<compiled::Dialogue> dialogues;
    std::vector<compiled::Option> rules;
    std::vector<compiled::Option> routines;
    /// The last one, which has no id, is the death of a game that names none.
    std::vector<compiled::Ending> endings;
    std::vector<const compiled::Text*> wording;
    std::vector<compiled::Anchor> anchors;

    ThingId start = none;
    compiled::Block setup;
    const compiled::Text* intro = nullptr;
    const compiled::Formula* capacity = nullptr;
    Index health = none;
    Index death = none;
    std::vector<Index> stats;
    std::vector<ThingId> roamers;

    /// The variables first, then every thing's own values.
    std::vector<Value> initialValues;
    std::vector<std::string_view> valueNames{"open", "health", "count"};
    static constexpr Index openName = 0;
    static constexpr Index healthName = 1;
    static constexpr Index countName = 2;
    /// For each name, the types that it has anywhere in the game.
    std::vector<Types> valueTypes = std::vector<Types>(valueNames.size());

    std::unordered_map<std::string_view, compiled::Symbol> symbols;
    std::unordered_map<std::string_view, Index> valueNumbers{
        {"open", openName}, {"health", healthName}, {"count", countName}};
    /// From the place that an element had under an earlier id, to its id now.
    std::unordered_map<std::string, std::string> renamed;
    /// By script::nameKey. It stays empty unless a link needs it.
    std::unordered_map<std::string, std::vector<ThingId>> thingsByName;

    // Deques, so that pointers into them stay good while they grow.
    std::deque<compiled::Formula> formulas;
    std::deque<compiled::Text> texts;
    std::deque<compiled::Effect> effects;
    std::deque<compiled::Action> actions;
    std::string placeNames;
    compiled::RolePlaying rolePlaying;

    std::vector<compiled::Claim> claims;
    compiled::Journal journal;
    compiled::Character character;
    compiled::Clock clock;
    /// By id. They follow the author's own in `variables`.
    std::unordered_map<std::string, Index> derivedVariables;
    /// The dialogue that ends the prologue, if the game has one; see rules/prologue.h.
    Index prologue = none;
    bool hasCheckpoints = false;
    Grammar grammar;
    /// Null unless this shows another program's game in a new language.
    std::unique_ptr<compiled::Translation> translation;

    /// That other program, or else this one.
    const Program& untranslated() const { return translation ? *translation->original : *this; }
    bool hasErrors() const;
    /// The game's language tag, which may be empty.
    std::string_view language() const { return source.header->language; }

    ThingId firstEntity() const { return static_cast<ThingId>(locations.size()); }
    ThingId protagonist() const { return firstEntity() + static_cast<ThingId>(entities.size()); }
    bool isLocation(ThingId thing) const { return thing >= 0 && thing < firstEntity(); }
    bool isEntity(ThingId thing) const { return thing >= firstEntity() && thing < protagonist(); }
    const compiled::Location& location(ThingId thing) const { return locations[thing]; }
    const compiled::Entity& entity(ThingId thing) const { return entities[thing - firstEntity()]; }
    const compiled::Thing& thing(ThingId thing) const;
    /// As a game writes it, "inventory" and "nowhere" included.
    std::string_view idOf(ThingId thing) const;
    bool isOfKind(ThingId entityId, Index kind) const;
    /// Whether a location is the region or lies anywhere inside it.
    bool isWithin(ThingId place, ThingId region) const;

    const compiled::Symbol* findSymbol(std::string_view id) const;
    Index find(model::Collection collection, std::string_view id) const;
    /// A location or an entity, or `none`.
    ThingId findThing(std::string_view id) const;
    Index findValueName(std::string_view name) const;
    /// A derived variable, or `none`.
    Index findDerived(const std::string& id) const;

    std::string_view placeName(compiled::Place place) const {
        return std::string_view(placeNames).substr(place.begin, place.size);
    }
};

} // namespace wend
