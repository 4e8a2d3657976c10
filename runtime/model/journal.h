#pragma once

#include "runtime/model/elements.h"

/// What the reader looks up beside the story, and who the reader can be.
namespace wend::model {

struct Objective : Element {
    std::string name;
    Source condition;
    bool optional = false;
    std::string text;

    const Table& table() const override;
};

struct Quest : Element {
    std::string name;
    std::string text;
    std::vector<Objective> objectives;
    std::vector<Effect> effects;

    const Table& table() const override;
};

struct CodexEntry : Element {
    std::string name;
    std::string section;
    bool known = false;
    std::string text;

    const Table& table() const override;
};

/// One part of the character sheet.
struct StatGroup : Element {
    std::string name;
    std::vector<std::string> stats;
    Source condition;
    bool beside = false;

    const Table& table() const override;
};

struct Page : Element {
    std::string name;
    Source condition;
    std::string text;

    const Table& table() const override;
};

struct CharacterClass : Element {
    std::string name;
    std::string text;
    Json::Object bonus;
    std::vector<std::string> gear;
    std::vector<Effect> effects;

    const Table& table() const override;
};

struct Achievement : Element {
    std::string name;
    std::string hint;
    bool secret = false;

    const Table& table() const override;
};

} // namespace wend::model
