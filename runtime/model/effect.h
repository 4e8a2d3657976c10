#pragma once

#include "runtime/model/element.h"

#include <string>
#include <vector>

namespace wend::model {

/// The source of an expression. A JSON number or boolean stands for one.
struct Source {
    std::string text;
};

struct Chance;

/// Every kind of effect has this shape, and a table of its own that says which members it uses.
struct Effect : Element {
    std::string verb;
    std::string text;
    std::string target;
    /// The entity, routine, ending or file that it is about.
    std::string subject;
    std::string to;
    std::string dialogue;
    /// A value, a condition or a number of turns.
    Source expression;
    std::vector<Effect> then;
    std::vector<Effect> otherwise;
    std::vector<Chance> among;
    /// Its identity; see effect_keys.h. No table has a row for it, since nobody sees or edits it.
    std::string key;
    /// What a call gives to the parameters of its routine.
    Json::Object arguments;

    // Defined below, since Clang would otherwise make them here, where Chance is incomplete.
    Effect();
    Effect(const Effect&);
    Effect(Effect&&) noexcept;
    Effect& operator=(const Effect&);
    Effect& operator=(Effect&&) noexcept;
    ~Effect() override;

    const Table& table() const override;
};

struct Chance : Element {
    Source weight{"1"};
    std::vector<Effect> effects;

    const Table& table() const override;
};

inline Effect::Effect() = default;
inline Effect::Effect(const Effect&) = default;
inline Effect::Effect(Effect&&) noexcept = default;
inline Effect& Effect::operator=(const Effect&) = default;
inline Effect& Effect::operator=(Effect&&) noexcept = default;
inline Effect::~Effect() = default;

} // namespace wend::model
