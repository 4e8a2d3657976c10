#include "runtime/rules/actions.h"
#include "runtime/search/access_walk.h"

#include <algorithm>

namespace wend {
namespace {

template <class Walk>
Access walked(const Program& program, const Walk& walk) {
    AccessWalk walker(program);
    walk(walker);
    return walker.take();
}

} // namespace

Access accessOf(const Program& program, const compiled::Expr& expr, Scope scope) {
    return walked(program, [&](AccessWalk& walk) { walk.expr(expr, scope); });
}

Access accessOf(const Program& program, const compiled::Effect& effect, Scope scope) {
    return walked(program, [&](AccessWalk& walk) { walk.effect(effect, scope); });
}

Access accessOf(const Program& program, const Move& move) {
    return walked(program, [&](AccessWalk& walk) { walk.move(move); });
}

Access accessOfAftermath(const Program& program) {
    return walked(program, [](AccessWalk& walk) { walk.aftermath(); });
}

Access accessOfGame(const Program& program) {
    return walked(program, [](AccessWalk& walk) {
        walk.everyMove();
        walk.aftermath();
    });
}

AccessWalk::AccessWalk(const Program& program) : program_(program) {
    std::set<ThingId> containers;
    const auto add = [&](ThingId entity) { containers.insert(entity); };
    entities(anyIndex, [&](ThingId entity) {
        entities(program.entity(entity).start, add);
        entities(program.entity(entity).isShop() ? entity : none, add);
    });
    std::set<ThingId> destinations;
    for (const compiled::Effect& effect : program.effects) {
        if (traitsOf(effect.kind).changes == Aspect::Holder && effect.to->root.op != compiled::Op::Here &&
            effect.to->root.op != compiled::Op::Previous) {
            destinations.insert(thingOf(effect.to->root, {anyIndex, anyIndex}));
        }
    }
    for (const ThingId destination : destinations) {
        entities(destination, add);
    }
    containers_.assign(containers.begin(), containers.end());
}

void AccessWalk::block(const compiled::Block& effects, Scope scope) {
    for (const compiled::Effect* each : effects) {
        effect(*each, scope);
    }
}

void AccessWalk::effect(const compiled::Effect& effect, Scope scope) {
    using Sequel = EffectTraits::Sequel;
    const EffectTraits traits = traitsOf(effect.kind);
    formula(effect.expression, scope);
    formula(effect.subject, scope);
    formula(effect.to, scope);
    // What waits is part of the aftermath of whichever move sets it going again.
    if (traits.sequel != Sequel::None && traits.sequel != Sequel::Routine) {
        change(Aspect::Agenda);
        return;
    }
    if (traits.changes) {
        alter(effect, traits, scope);
    }
    for (const compiled::Chance& chance : effect.among) {
        formula(chance.weight, scope);
    }
    forEachInnerBlock(effect, [&](const compiled::Block& inner) { block(inner, scope); });
    if (traits.sequel == Sequel::Routine) {
        option(program_.routines[effect.index], scope);
    }
}

void AccessWalk::alter(const compiled::Effect& effect, const EffectTraits& traits, Scope scope) {
    const ThingId subject = thingOf(effect.subject, scope);
    const ThingId to = thingOf(effect.to, scope);
    switch (const Aspect aspect = traits.changes.value()) {
    case Aspect::Stored: store(effect, scope); break;
    case Aspect::Here: travel(to); break;
    case Aspect::Holder:
        holders(to);
        read(Aspect::Destroyed, to);
        place(subject);
        break;
    case Aspect::Visible:
        read(Aspect::Destroyed, subject);
        change(Aspect::Visible, subject);
        event(subject, traits.turnsOn ? Event::Reveal : Event::Hide);
        break;
    case Aspect::Destroyed: destroy(subject); break;
    case Aspect::InUse:
        if (traits.turnsOn) {
            use(subject);
        } else {
            unuse(subject);
        }
        break;
    case Aspect::Ending:
        write(Aspect::Ending);
        write(Aspect::Agenda);
        break;
    case Aspect::Visits:
    case Aspect::PatrolStep: change(aspect, subject); break;
    case Aspect::Done: change(aspect, anyIndex); break;
    case Aspect::Previous:
    case Aspect::Turn:
    case Aspect::Moved:
    case Aspect::Dice:
    case Aspect::Agenda: change(aspect); break;
    }
}

void AccessWalk::option(const compiled::Option& option, Scope scope) {
    if (isNew("option", &option, scope.self, scope.other)) {
        if (option.once != none) {
            change(Aspect::Done, option.once);
        }
        formula(option.condition, scope);
        block(option.effects, scope);
    }
}

void AccessWalk::action(const compiled::Action& action, ThingId owner) {
    const ThingId other = action.withEntity != none ? action.withEntity : anyIndex;
    if (action.withEntity != none || action.withKind != none) {
        holders(other);
        presence(other);
    }
    option(action, {owner, other});
}

void AccessWalk::event(ThingId entity, Event event) {
    if (!isNew("event", nullptr, entity, static_cast<Index>(event))) {
        return;
    }
    entities(entity, [&](ThingId owner) {
        for (const compiled::Action* each : program_.entity(owner).actions) {
            if (each->on == event) {
                action(*each, owner);
            }
        }
    });
}

void AccessWalk::travel(ThingId to) {
    if (!isNew("travel", nullptr, to)) {
        return;
    }
    const auto fire = [&](ThingId location, Event event) {
        for (const compiled::Action* each : program_.location(location).actions) {
            if (each->on == event) {
                action(*each, location);
            }
        }
    };
    for (ThingId location = 0; to == anyIndex && location < program_.firstEntity(); ++location) {
        fire(location, Event::Enter);
    }
    for (ThingId location = to; program_.isLocation(location); location = program_.location(location).parent) {
        write(Aspect::Visits, location);
        fire(location, Event::Enter);
    }
    if (to == anyIndex) {
        write(Aspect::Visits, anyIndex);
    }
    if (!isNew("journey", nullptr)) {
        return;
    }
    change(Aspect::Here);
    change(Aspect::Agenda);
    write(Aspect::Previous);
    write(Aspect::Moved);
    for (ThingId location = 0; location < program_.firstEntity(); ++location) {
        fire(location, Event::Leave);
    }
    entities(anyIndex, [&](ThingId entity) {
        if (const compiled::Formula* follows = program_.entity(entity).follows) {
            formula(follows, {entity});
            change(Aspect::Holder, entity);
        }
    });
    unuse(anyIndex);
}

void AccessWalk::place(ThingId entity) {
    if (isNew("place", nullptr, entity)) {
        change(Aspect::Holder, entity);
        read(Aspect::Destroyed, entity);
        const bool holdsThings =
            entity == anyIndex || std::binary_search(containers_.begin(), containers_.end(), entity);
        unuse(holdsThings ? anyIndex : entity);
    }
}

void AccessWalk::destroy(ThingId entity) {
    if (isNew("destroy", nullptr, entity)) {
        change(Aspect::Destroyed, entity);
        place(std::binary_search(containers_.begin(), containers_.end(), entity) ? anyIndex : entity);
        event(entity, Event::Destroy);
    }
}

void AccessWalk::use(ThingId entity) {
    if (!isNew("use", nullptr, entity)) {
        return;
    }
    read(Aspect::Destroyed, entity);
    read(Aspect::InUse, entity);
    event(entity, Event::Use);
    entities(entity, [&](ThingId used) {
        const compiled::Entity& data = program_.entity(used);
        value(used, Program::countName, data.slot == none);
        if (data.slot != none && isNew("slot", nullptr, data.slot)) {
            entities(anyIndex, [&](ThingId rival) { unuse(program_.entity(rival).slot == data.slot ? rival : none); });
        } else if (data.consumable) {
            destroy(used);
        }
    });
}

void AccessWalk::unuse(ThingId entity) {
    if (!isNew("unuse", nullptr, entity)) {
        return;
    }
    entities(entity, [&](ThingId used) {
        if (program_.entity(used).slot != none || program_.entity(used).startsInUse) {
            change(Aspect::InUse, used);
            change(Aspect::Agenda);
            holders(used);
            value(used, Program::countName);
            event(used, Event::Unuse);
        }
    });
}

void AccessWalk::shop(ThingId shop) {
    entities(shop, [&](ThingId each) {
        const compiled::Shop& terms = program_.entity(each).shop;
        if (terms.currency != none && isNew("shop", nullptr, each)) {
            presence(each);
            read(Aspect::Destroyed, each);
            variable(terms.currency, true);
            formula(terms.condition, {each});
            formula(terms.buys, {each, anyIndex});
        }
    });
}

void AccessWalk::entityMove(Verb verb, ThingId entity) {
    const compiled::Entity& data = program_.entity(entity);
    presence(entity);
    event(entity, eventOf(verb));
    switch (verb) {
    case Verb::Buy:
    case Verb::Sell:
        formula(data.price, {entity});
        read(Aspect::InUse, entity);
        holders(entity);
        value(data.isStack() ? anyIndex : none, Program::countName, true);
        read(Aspect::Holder, data.isStack() ? anyIndex : entity);
        [[fallthrough]];
    case Verb::Take:
        if (data.joins != none) {
            value(data.joins, Program::countName, true);
            holders(data.joins);
            place(data.joins);
        }
        [[fallthrough]];
    case Verb::Drop: place(entity); break;
    case Verb::Use: use(entity); break;
    case Verb::Unuse: unuse(entity); break;
    case Verb::Destroy: destroy(entity); break;
    case Verb::Attack:
        formula(data.combat.contest, {entity});
        formula(data.combat.damage, {entity});
        value(entity, Program::healthName, true);
        destroy(entity);
        break;
    case Verb::Flee:
        formula(data.combat.flee, {entity});
        read(Aspect::Previous);
        travel(anyIndex);
        break;
    // These change only the agenda, and what their actions do.
    case Verb::Inspect:
    case Verb::Talk:
    case Verb::Fight:
    case Verb::Defend:
    // These are not made on an entity.
    case Verb::Go:
    case Verb::Do:
    case Verb::Say:
    case Verb::Answer: break;
    }
}

void AccessWalk::move(const Move& move) {
    read(Aspect::Ending);
    change(Aspect::Agenda);
    write(Aspect::Moved);
    load();
    if (move.verb == Verb::Go) {
        const compiled::Exit& exit = program_.location(move.subject).exits[move.index];
        option(exit, {move.subject});
        formula(exit.computed, {move.subject});
        travel(exit.computed ? thingOf(exit.computed->root, {move.subject}) : exit.to);
    } else if (move.verb == Verb::Do) {
        read(Aspect::Here);
        presence(move.subject);
        action(*program_.thing(move.subject).actions[move.index], move.subject);
    } else if (move.verb == Verb::Say && isNew("say", nullptr, move.subject)) {
        // A move does not say which node it is at, so it may be any choice.
        for (const compiled::Dialogue& dialogue : program_.dialogues) {
            for (const compiled::Node& node : dialogue.nodes) {
                for (const compiled::Choice& choice : node.choices) {
                    option(choice, {move.subject});
                }
            }
        }
    } else if (move.verb > Verb::Answer) {
        shop(move.verb == Verb::Buy || move.verb == Verb::Sell ? move.other : none);
        entityMove(move.verb, move.subject);
    }
}

void AccessWalk::foe(ThingId foe) {
    entities(foe, [&](ThingId each) {
        presence(each);
        value(each, Program::healthName);
        formula(program_.entity(each).combat.damage, {each});
        variable(program_.health, true);
        destroy(each);
        for (const Event happening : {Event::Fight, Event::Strike, Event::Defeat}) {
            event(each, happening);
        }
    });
}

void AccessWalk::roamers() {
    for (const ThingId agent : program_.roamers) {
        const compiled::Entity& entity = program_.entity(agent);
        change(Aspect::Holder, agent);
        change(entity.patrols.empty() ? Aspect::Dice : Aspect::PatrolStep, entity.patrols.empty() ? none : agent);
        formula(entity.follows, {agent});
        formula(entity.roams, {agent});
        if (entity.patrols.empty() && isNew("ways", nullptr)) {
            for (ThingId location = 0; location < program_.firstEntity(); ++location) {
                for (const compiled::Exit& exit : program_.location(location).exits) {
                    formula(exit.condition, {location});
                }
            }
        }
    }
}

void AccessWalk::aftermath() {
    const Scope anyone{anyIndex, anyIndex};
    read(Aspect::Here);
    change(Aspect::Agenda);
    // Timers are due at a turn, but only the distance to it matters, and that is the agenda's.
    write(Aspect::Turn);
    write(Aspect::Ending);
    variable(program_.health);
    unuse(anyIndex);
    for (const compiled::Anchor& anchor : program_.anchors) {
        if (const compiled::Effect* waiting = anchor.effect) {
            const EffectTraits traits = traitsOf(waiting->kind);
            if (traits.changes == Aspect::Stored) {
                store(*waiting, anyone);
            }
            foe(traits.sequel == EffectTraits::Sequel::Fight ? thingOf(waiting->subject->root, anyone) : none);
            block(waiting->then, anyone);
        }
    }
    entities(anyIndex, [&](ThingId entity) { foe(program_.entity(entity).fights ? entity : none); });
    for (const compiled::Dialogue& dialogue : program_.dialogues) {
        read(Aspect::Destroyed, anyIndex);
        event(anyIndex, Event::Talk);
        for (const compiled::Node& node : dialogue.nodes) {
            block(node.effects, anyone);
            for (const compiled::Choice& choice : node.choices) {
                read(Aspect::Done, choice.once);
                formula(choice.condition, anyone);
            }
            for (const compiled::Next& next : node.next) {
                formula(next.condition, anyone);
            }
        }
    }
    for (const compiled::Option& rule : program_.rules) {
        option(rule, {});
    }
    roamers();
}

void AccessWalk::everyMove() {
    move({Verb::Say, anyIndex});
    for (ThingId thing = 0; thing <= program_.protagonist(); ++thing) {
        for (Index i = 0; i < std::ssize(program_.thing(thing).actions); ++i) {
            move({Verb::Do, thing, i});
        }
        for (Index i = 0; program_.isLocation(thing) && i < std::ssize(program_.location(thing).exits); ++i) {
            move({Verb::Go, thing, i});
        }
    }
    const bool mayFightAnything = std::any_of(program_.effects.begin(), program_.effects.end(), [](const auto& effect) {
        return traitsOf(effect.kind).sequel == EffectTraits::Sequel::Fight;
    });
    shop(anyIndex);
    entities(anyIndex, [&](ThingId entity) {
        const compiled::Entity& data = program_.entity(entity);
        const Verb last = data.fights || mayFightAnything ? Verb::Flee : Verb::Sell;
        for (auto verb = static_cast<int>(Verb::Inspect); verb <= static_cast<int>(last); ++verb) {
            entityMove(static_cast<Verb>(verb), entity);
        }
    });
}

} // namespace wend
