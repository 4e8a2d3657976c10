#include "runtime/search/direct_writes.h"

#include <algorithm>
#include <utility>

namespace wend {
namespace {

class WriteList {
public:
    explicit WriteList(const Program& program) : program_(program) {}

    std::vector<Resource> take() { return std::move(writes_); }

    void add(Aspect aspect, Index index) {
        if (index != none) {
            writes_.push_back({aspect, index});
        }
    }

    void addArrival(ThingId location) {
        add(Aspect::Visits, location);
        if (program_.isLocation(location)) {
            addArrival(program_.location(location).parent);
        }
    }

    void addFight(ThingId foe) {
        add(Aspect::Destroyed, foe);
        add(Aspect::Stored, program_.health);
        if (program_.isEntity(foe)) {
            add(Aspect::Stored, program_.entity(foe).stored(Program::healthName));
        }
    }

    void addAcquisition(ThingId entity) {
        const compiled::Entity& data = program_.entity(entity);
        add(Aspect::Holder, entity);
        add(Aspect::Stored, data.joins == none ? data.count : program_.entity(data.joins).count);
    }

    void addUse(ThingId entity) {
        const compiled::Entity& data = program_.entity(entity);
        if (data.slot != none || data.startsInUse) {
            add(Aspect::InUse, entity);
            for (const compiled::Bonus& bonus : data.bonuses) {
                add(Aspect::Stored, bonus.variable);
            }
        }
        if (data.slot == none && data.consumable) {
            add(Aspect::Destroyed, entity);
            add(Aspect::Stored, data.count);
        }
    }

private:
    const Program& program_;
    std::vector<Resource> writes_;
};

} // namespace

std::vector<Index> storedOf(const Program& program, const compiled::Expr& target, Scope scope) {
    if (target.op == compiled::Op::Variable) {
        return {target.index};
    }
    const ThingId owner = thingOf(target.operands.front(), scope);
    const ThingId last = owner == anyIndex ? program.protagonist() : owner;
    std::vector<Index> found;
    for (ThingId each = std::max(owner, 0); each <= last; ++each) {
        const Index stored = each == program.protagonist() ? target.variable : program.thing(each).stored(target.index);
        if (stored != none) {
            found.push_back(stored);
        }
    }
    return found;
}

std::vector<Resource> directWritesOf(const Program& program, const compiled::Effect& effect, Scope scope) {
    const EffectTraits traits = traitsOf(effect.kind);
    const ThingId subject = thingOf(effect.subject, scope);
    WriteList writes(program);
    if (traits.changes == Aspect::Stored && effect.subject) {
        for (const Index stored : storedOf(program, effect.subject->root, scope)) {
            writes.add(Aspect::Stored, stored);
        }
    } else if (traits.changes == Aspect::Here) {
        writes.addArrival(thingOf(effect.to, scope));
    } else if (traits.changes && isOfThings(*traits.changes)) {
        writes.add(*traits.changes, subject);
    }
    if (traits.changes == Aspect::Destroyed) {
        writes.add(Aspect::Holder, subject);
    }
    if (traits.sequel == EffectTraits::Sequel::Fight) {
        writes.addFight(subject);
    }
    return writes.take();
}

std::vector<Resource> directWritesOf(const Program& program, const compiled::Exit& exit, ThingId from) {
    WriteList writes(program);
    writes.addArrival(exit.computed ? thingOf(exit.computed, {from}) : exit.to);
    return writes.take();
}

std::vector<Resource> directWritesOf(const Program& program, Verb verb, ThingId entity) {
    const compiled::Entity& data = program.entity(entity);
    WriteList writes(program);
    switch (verb) {
    case Verb::Take:
        if (data.portable) {
            writes.addAcquisition(entity);
        }
        break;
    case Verb::Buy:
        if (data.price) {
            writes.addAcquisition(entity);
        }
        break;
    case Verb::Use: writes.addUse(entity); break;
    case Verb::Destroy:
        if (data.destructible) {
            writes.add(Aspect::Destroyed, entity);
        }
        break;
    case Verb::Fight:
        if (data.fights) {
            writes.addFight(entity);
        }
        break;
    // These are covered by one of the above.
    case Verb::Drop:
    case Verb::Sell:
    case Verb::Unuse:
    case Verb::Attack:
    case Verb::Defend:
    case Verb::Flee:
    // These do only what their exits and effects say.
    case Verb::Go:
    case Verb::Do:
    case Verb::Say:
    case Verb::Answer:
    case Verb::Inspect:
    case Verb::Talk: break;
    }
    return writes.take();
}

std::vector<Resource> directWritesOfRoles(const Program& program, ThingId entity) {
    const compiled::Entity& data = program.entity(entity);
    WriteList writes(program);
    if (data.follows || data.isRoamer()) {
        writes.add(Aspect::Holder, entity);
    }
    writes.add(Aspect::Stored, data.shop.currency);
    return writes.take();
}

} // namespace wend
