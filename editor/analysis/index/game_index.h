#pragma once

#include "runtime/search/access.h"

#include <map>

namespace wend::playtest {

/// Something in the game that can change a part of the state.
struct Writer {
    /// An effect or an exit; or the entity that a built-in move acts on.
    std::string place;
    std::optional<Verb> verb;

    bool operator==(const Writer&) const = default;
};

/// What changes each part of the state by itself. Access follows an effect through all that it sets off, as a proof
/// must; an author wants the last link of that chain.
class Writers {
public:
    explicit Writers(const Program& program);

    /// Each once.
    std::vector<Writer> of(const std::vector<Resource>& resources) const;

private:
    void add(Aspect aspect, Index index, Writer writer);
    void addEffects(const compiled::Block& effects, Scope scope);
    void addEffect(const compiled::Effect& effect, Scope scope);
    void addTarget(const compiled::Expr& target, Scope scope, const Writer& writer);
    void addArrival(ThingId location, const Writer& writer);
    void addBuiltIn(ThingId entity);
    void addFight(ThingId foe, const Writer& writer);

    const Program& program_;
    std::multimap<Resource, Writer> byResource_;
    /// The routines that have been followed, with the `self` and `other` of the call.
    std::set<std::tuple<Index, ThingId, ThingId>> called_;
    /// Who can be `self` in each dialogue.
    std::set<std::pair<Index, ThingId>> speakers_;
};

} // namespace wend::playtest
