#pragma once

#include "runtime/model/effect.h"

#include <optional>
#include <string>
#include <vector>

namespace wend::model {

struct CheckRules : Element {
    double dice = 2;
    double sides = 6;
    std::string rule = "roll_over";
    std::optional<double> difficulty;
    bool odds = true;

    const Table& table() const override;
};

struct Parameter : Element {
    std::string type = "number";

    const Table& table() const override;
};

/// One line of an encounter: "3 × goblin".
struct Foe : Element {
    double count = 1;
    std::string foe;

    const Table& table() const override;
};

/// One line of a loot table.
struct Loot : Element {
    std::string item;
    Source amount{"1"};
    double chance = 100;

    const Table& table() const override;
};

struct Level : Element {
    double at = 100;
    std::string text;
    std::vector<Effect> effects;

    const Table& table() const override;
};

struct Advancement : Element {
    std::string experience;
    std::string level;
    /// From the second level on.
    std::vector<Level> levels;

    const Table& table() const override;
};

/// A condition or a number with a name. It has one or the other.
struct NamedFormula : Element {
    std::string name;
    Source condition;
    Source amount;

    const Table& table() const override;
};

/// Something that a fighter is for a while, such as poisoned.
struct Status : Element {
    std::string name;
    double lasts = 3;
    std::string unit = "rounds";
    Source damage;
    bool holds = false;
    Json::Object bonus;
    std::string text;
    std::vector<Effect> effects;

    const Table& table() const override;
};

} // namespace wend::model
