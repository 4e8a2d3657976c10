#pragma once

#include "runtime/model/effect.h"
#include "runtime/model/element.h"
#include "runtime/model/role_playing.h"
#include "runtime/model/vocabulary.h"

namespace wend::model {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Action : Element {
    std::string on = "choice";
    std::string label;
    Source condition;
    std::string with;
    std::string locked;
    bool once = false;
    bool instead = false;
    bool free = false;
    bool listed = true;
    bool combat = false;
    std::string text;
    std::vector<Effect> effects;
    std::string paidIn;
    Source cost;
    std::string target = "one_foe";

    const Table& table() const override;
};

struct Exit : Element {
    std::string label;
    std::string direction;
    std::string to;
    Source condition;
    std::string locked;
    bool listed = true;
    std::string text;
    std::vector<Effect> effects;

    const Table& table() const override;
};

struct Location : Element {
    std::string name;
    std::string parent;
    std::string description;
    std::string image;
    std::string music;
    Json::Object values;
    std::vector<Exit> exits;
    std::vector<Action> actions;
    std::optional<Point> position;
    std::string colour;
    bool collapsed = false;
    std::string definite;

    const Table& table() const override;
};

struct Combat : Element {
    std::string preset;
    Source damage;
    Source flee;
    Source contest;
    std::optional<std::vector<std::string>> moves;

    const Table& table() const override;
};

struct Shop : Element {
    std::string currency;
    Source condition;
    Source buys;
    std::optional<double> rate;
    std::optional<std::vector<std::string>> hours;

    const Table& table() const override;
};

/// What entities and kinds have in common. An unset member is inherited.
struct Thing : Element {
    std::optional<std::string> name;
    std::string kind;
    std::optional<std::string> description;
    std::optional<std::string> image;
    std::optional<std::string> indefinite;
    std::optional<std::string> definite;
    std::optional<std::string> plural;
    std::optional<bool> many;
    std::optional<bool> visible;
    std::optional<bool> listed;
    std::optional<Source> condition;
    std::optional<bool> portable;
    std::optional<double> weight;
    std::optional<double> count;
    std::optional<std::string> joins;
    std::optional<bool> consumable;
    std::optional<bool> destructible;
    std::optional<std::string> slot;
    Json::Object bonus;
    std::optional<bool> inUse;
    std::optional<Source> price;
    Json::Object values;
    std::optional<std::string> dialogue;
    std::optional<bool> fights;
    Combat combat;
    Shop shop;
    std::optional<Source> follows;
    std::optional<std::vector<std::string>> patrols;
    std::optional<std::vector<std::string>> wanders;
    std::optional<Source> roams;
    std::vector<Action> actions;
    std::optional<bool> companion;
    std::optional<bool> mortal;
    std::optional<double> experience;
    std::vector<Loot> loot;
    std::optional<std::string> gender;
    std::optional<bool> proper;
    std::optional<std::string> forms;
};

struct Kind : Thing {
    const Table& table() const override;
};

/// Where an entity goes at each time of day.
struct Schedule : Element {
    std::string dawn;
    std::string morning;
    std::string afternoon;
    std::string dusk;
    std::string night;

    const Table& table() const override;
};

struct Entity : Thing {
    std::string in = "nowhere";
    Schedule schedule;
    /// With any, it is an encounter.
    std::vector<Foe> foes;
    bool repeats = false;

    const Table& table() const override;
};

struct Variable : Element {
    std::string name;
    Json value = 0;
    Source min;
    Source max;
    bool show = false;
    std::string group;
    Source showIf;
    std::string singular;

    const Table& table() const override;
};

struct Slot : Element {
    std::string name;
    double holds = 1;

    const Table& table() const override;
};

struct Choice : Element {
    std::string text;
    Source condition;
    std::string locked;
    bool once = false;
    std::vector<Effect> effects;
    std::string to;

    const Table& table() const override;
};

struct Next : Element {
    Source condition;
    std::string to;

    const Table& table() const override;
};

struct Node : Element {
    std::string speaker;
    std::string text;
    std::vector<Effect> effects;
    std::vector<Choice> choices;
    std::vector<Next> next;
    std::optional<Point> position;

    const Table& table() const override;
};

struct Dialogue : Element {
    std::string name;
    std::string start;
    std::vector<Node> nodes;

    const Table& table() const override;
};

struct Rule : Element {
    Source condition;
    bool once = false;
    std::string text;
    std::vector<Effect> effects;

    const Table& table() const override;
};

struct Routine : Element {
    std::string text;
    std::vector<Effect> effects;
    std::vector<Parameter> parameters;

    const Table& table() const override;
};

struct Ending : Element {
    std::string name;
    std::string outcome = "neutral";
    std::string text;

    const Table& table() const override;
};

/// A note on the map. It never affects play.
struct Sticky : Element {
    std::string text;
    std::optional<Point> position;
    std::string colour;

    const Table& table() const override;
};

/// What a claim asks of its condition.
enum class Must : std::uint8_t { NeverHappen, StayPossible };
inline constexpr auto mustNames = std::to_array<std::string_view>({"never happen", "stay possible"});

/// Something that the author says of every play, for the prover to test. It never affects play.
struct Claim : Element {
    std::string name;
    Source condition;
    std::string must{mustNames.front()};

    const Table& table() const override;
};

struct Protagonist : Element {
    std::string name;
    Source capacity;
    std::string health;
    std::string death;
    std::vector<Action> actions;

    const Table& table() const override;
};

/// The author's own colours and font, over those of the theme.
struct Look : Element {
    std::string page;
    std::string ink;
    std::string accent;
    std::string font;
    const Table& table() const override;
};

struct Pronouns : Element {
    std::string name;
    std::string they;
    std::string them;
    std::string their;
    std::string theirs;
    std::string themself;
    bool many = false;

    const Table& table() const override;
};

/// What the player decides before the story, besides a class.
struct Creation : Element {
    bool asksName = false;
    bool asksPronouns = false;
    std::vector<std::string> rolled;
    double dice = 3;
    double sides = 6;
    double rerolls = 0;
    std::vector<std::string> raised;
    double points = 3;
    std::vector<Effect> effects;
    std::vector<Pronouns> pronouns;

    const Table& table() const override;
};

struct Clock : Element {
    /// Unset in a game with no clock.
    std::optional<double> minutes;
    bool onlyTravel = false;
    double starts = 8;
    double dawn = 5;
    double morning = 7;
    double afternoon = 12;
    double dusk = 18;
    double night = 21;

    const Table& table() const override;
};

/// The top level of a project, without its collections.
struct Header : Element {
    std::string ifid;
    std::string title;
    std::string author;
    std::string language;
    std::string cover;
    std::string theme;
    Look look;
    std::optional<double> undoLimit;
    bool map = true;
    bool headings = true;
    bool turns = true;
    std::string form = "world";
    std::string intro;
    std::string start;
    std::vector<Effect> setup;
    Protagonist protagonist;
    Combat combat;
    Json::Object messages;
    std::vector<std::string> features;
    std::vector<std::string> spelling;
    bool asksFirst = true;
    Creation creation;
    Clock clock;
    bool gallery = false;
    CheckRules checks;
    Advancement advancement;
    bool together = false;
    /// What readers are told about the game. All four are plain text, with no markup.
    std::string blurb;
    std::string version;
    std::string contentWarning;
    std::string credits;
    /// The language that the engine speaks, where that is not the game's.
    std::string wording;

    const Table& table() const override;
};

inline bool isStory(const Header& header) {
    return header.form == "story";
}

} // namespace wend::model
