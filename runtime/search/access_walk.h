#pragma once

#include "runtime/search/direct_writes.h"

#include <tuple>

namespace wend {

/// Follows everything that a piece of the game can lead to, and notes what it reads and writes. Its members mirror
/// the rules of the same names; the tests hold the two together by comparing it with real play.
class AccessWalk {
public:
    explicit AccessWalk(const Program& program);

    Access take() { return std::move(access_); }

    void expr(const compiled::Expr& expr, Scope scope);
    void effect(const compiled::Effect& effect, Scope scope);
    void move(const Move& move);
    void aftermath();
    void everyMove();

private:
    void read(Aspect aspect, Index index = none) { access_.reads.insert({aspect, index}); }
    /// A write may leave the old value, so it counts as a read too.
    void change(Aspect aspect, Index index = none) {
        access_.reads.insert({aspect, index});
        access_.writes.insert({aspect, index});
    }
    void write(Aspect aspect, Index index = none) { access_.writes.insert({aspect, index}); }

    /// True the first time that this step is taken with these arguments.
    bool isNew(std::string_view step, const void* what, Index a = none, Index b = none) {
        return seen_.emplace(step, what, a, b).second;
    }
    /// Calls `visit` for the entity, or for each if it may be any.
    template <class Visit>
    void entities(ThingId thing, const Visit& visit) {
        for (ThingId each = thing == anyIndex ? program_.firstEntity() : thing; program_.isEntity(each); ++each) {
            visit(each);
            if (thing != anyIndex) {
                return;
            }
        }
    }

    // access_reads.cpp
    void formula(const compiled::Formula* formula, Scope scope);
    void call(const compiled::Expr& call, Scope scope);
    void variable(Index variable, bool changes = false);
    void value(ThingId owner, Index name, bool changes = false);
    void target(const compiled::Expr& target, Scope scope);
    void store(const compiled::Effect& effect, Scope scope);
    void holders(ThingId entity);
    void presence(ThingId entity);
    void load();

    // access.cpp
    void block(const compiled::Block& effects, Scope scope);
    void alter(const compiled::Effect& effect, const EffectTraits& traits, Scope scope);
    void option(const compiled::Option& option, Scope scope);
    void action(const compiled::Action& action, ThingId owner);
    void event(ThingId entity, Event event);
    void travel(ThingId to);
    void place(ThingId entity);
    void destroy(ThingId entity);
    void use(ThingId entity);
    void unuse(ThingId entity);
    void entityMove(Verb verb, ThingId entity);
    void shop(ThingId shop);
    void foe(ThingId foe);
    void roamers();

    const Program& program_;
    /// Entities that hold something at the start, or may come to.
    std::vector<ThingId> containers_;
    Access access_;
    std::set<std::tuple<std::string_view, const void*, Index, Index>> seen_;
};

} // namespace wend
