#include "runtime/rules/belongings.h"

#include "runtime/base/strings.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/stats.h"

#include <algorithm>

namespace wend {
namespace {

bool isGone(const Play& play, ThingId entity) {
    return play.world.is(entity, Flag::Destroyed);
}

bool isHeldByAgent(const Play& play, ThingId entity) {
    const ThingId holder = play.world.holder(entity);
    return play.program.isEntity(holder) && play.program.entity(holder).isAgent();
}

bool isUsedByProtagonist(const Play& play, ThingId entity) {
    const std::vector<ThingId>& inUse = play.world.agenda().inUse;
    return std::find(inUse.begin(), inUse.end(), entity) != inUse.end();
}

/// Unuses all that `isAffected`, one at a time, since the actions of one may change the rest.
template <class Predicate>
bool unuseAll(Play& play, const Predicate& isAffected) {
    for (bool any = false;; any = true) {
        const std::vector<ThingId>& inUse = play.world.agenda().inUse;
        const auto found = std::find_if(inUse.begin(), inUse.end(), isAffected);
        if (found == inUse.end()) {
            return any;
        }
        play.spend(inUse.size());
        unuse(play, *found);
    }
}

/// What shares a slot with an entity: the protagonist's things, longest in use first, or those of the same agent.
std::vector<ThingId> rivalsOf(const Play& play, ThingId entity) {
    std::vector<ThingId> rivals;
    if (isHeldByAgent(play, entity)) {
        for (ThingId held = play.world.firstHeld(play.world.holder(entity)); held != none;
             held = play.world.nextHeld(held)) {
            rivals.push_back(held);
        }
    } else {
        rivals = play.world.agenda().inUse;
    }
    std::erase_if(rivals, [&](ThingId rival) {
        return !play.world.is(rival, Flag::InUse) ||
               play.program.entity(rival).slot != play.program.entity(entity).slot;
    });
    return rivals;
}

void fillSlot(Play& play, ThingId entity) {
    const int room = play.program.slots[play.program.entity(entity).slot].holds;
    for (auto rivals = rivalsOf(play, entity); std::ssize(rivals) >= room; rivals = rivalsOf(play, entity)) {
        play.spend(rivals.size());
        unuse(play, rivals.front());
    }
    if (isGone(play, entity) || play.world.is(entity, Flag::InUse)) {
        return;
    }
    play.world.set(entity, Flag::InUse, true);
    if (!isHeldByAgent(play, entity)) {
        play.world.changeAgenda().inUse.push_back(entity);
    }
}

bool isPlayersMove(const Play& play, Verb verb, ThingId entity) {
    return play.move.verb == verb && play.move.subject == entity && play.depth == 0;
}

} // namespace

void moveEntity(Play& play, ThingId entity, ThingId holder) {
    const auto check = [&] {
        if (holder == entity || play.world.isHeldBy(holder, entity)) {
            play.fail(inQuotes(play.program.idOf(entity)) + " cannot be moved inside itself.");
        }
        return !isGone(play, entity) && play.world.holder(entity) != holder &&
               !(play.program.isEntity(holder) && isGone(play, holder));
    };
    if (!check()) {
        return;
    }
    const ThingId inventory = play.program.protagonist();
    // A boat that an exit sends on ahead stays in use; unuseLeftBehind sees to it if nobody follows.
    const bool staysInTheOpen = play.program.isLocation(holder) && play.world.outermost(entity) != inventory;
    if (!isUsedByProtagonist(play, entity)) {
        unuse(play, entity);
    }
    if (holder != inventory && !staysInTheOpen) {
        const bool contentsStay = play.world.outermost(holder) == inventory;
        unuseAll(play,
                 [&](ThingId used) { return used == entity || (!contentsStay && play.world.isHeldBy(used, entity)); });
    }
    if (check()) {
        play.world.place(entity, holder);
    }
}

void setVisible(Play& play, ThingId entity, bool visible) {
    if (!isGone(play, entity) && play.world.is(entity, Flag::Visible) != visible) {
        play.world.set(entity, Flag::Visible, visible);
        fireEvent(play, visible ? Event::Reveal : Event::Hide, {entity});
    }
}

void destroy(Play& play, ThingId entity) {
    unuse(play, entity);
    if (isGone(play, entity)) {
        return;
    }
    if (isPlayersMove(play, Verb::Destroy, entity)) {
        report(play, Message::Destroyed, {entity});
    }
    World& world = play.world;
    // Its own unuse action may have put it straight back in use.
    if (isUsedByProtagonist(play, entity)) {
        std::erase(world.changeAgenda().inUse, entity);
    }
    world.set(entity, Flag::InUse, false);
    world.set(entity, Flag::Destroyed, true);
    for (ThingId held = world.firstHeld(entity); held != none; held = world.firstHeld(entity)) {
        world.set(held, Flag::InUse, isUsedByProtagonist(play, held));
        world.place(held, world.holder(entity));
    }
    world.place(entity, none);
    fireEvent(play, Event::Destroy, {entity});
}

void use(Play& play, ThingId entity) {
    if (isGone(play, entity) || play.world.is(entity, Flag::InUse) || countOf(play, entity) == 0) {
        return;
    }
    const compiled::Entity& used = play.program.entity(entity);
    const bool announces = isPlayersMove(play, Verb::Use, entity);
    if (used.slot != none) {
        fillSlot(play, entity);
        if (announces) {
            report(play, Message::Equipped, {entity});
        }
        fireEvent(play, Event::Use, {entity});
        return;
    }
    const std::uint32_t before = play.writer ? play.writer->position() : 0;
    fireEvent(play, Event::Use, {entity});
    if (announces && play.writer && play.writer->position() == before) {
        report(play, Message::Used, {entity}, {singleName(play, entity)});
    }
    if (used.isStack()) {
        addTo(play, valueOf(play, entity, Program::countName), -1);
    } else if (used.consumable) {
        destroy(play, entity);
    }
}

void unuse(Play& play, ThingId entity) {
    if (!play.world.is(entity, Flag::InUse)) {
        return;
    }
    play.world.set(entity, Flag::InUse, false);
    if (isUsedByProtagonist(play, entity)) {
        std::erase(play.world.changeAgenda().inUse, entity);
        report(play, Message::Unused, {entity});
    }
    fireEvent(play, Event::Unuse, {entity});
}

void take(Play& play, ThingId entity) {
    report(play, Message::Taken, {entity});
    const compiled::Entity& taken = play.program.entity(entity);
    if (taken.joins != none && taken.joins != entity && canRestock(play, taken.joins)) {
        restock(play, taken.joins, countOf(play, entity));
        moveEntity(play, entity, none);
    } else {
        moveEntity(play, entity, play.program.protagonist());
    }
    fireEvent(play, Event::Take, {entity});
}

void drop(Play& play, ThingId entity) {
    moveEntity(play, entity, play.world.here());
    if (!isGone(play, entity)) {
        report(play, Message::Dropped, {entity});
        fireEvent(play, Event::Drop, {entity});
    }
}

bool unuseLeftBehind(Play& play, ThingId destination, std::span<const ThingId> companions) {
    return unuseAll(play, [&](ThingId used) {
        const ThingId place = play.world.outermost(used);
        if (countOf(play, used) == 0) {
            return true;
        }
        return play.program.isLocation(place) && place != destination &&
               std::none_of(companions.begin(), companions.end(), [&](ThingId companion) {
                   return used == companion || play.world.isHeldBy(used, companion);
               });
    });
}

bool canRestock(const Play& play, ThingId stack) {
    const ThingId place = play.world.outermost(stack);
    return !isGone(play, stack) && (place == play.program.protagonist() || countOf(play, stack) == 0);
}

void restock(Play& play, ThingId stack, double count) {
    addTo(play, valueOf(play, stack, Program::countName), count);
    if (play.world.outermost(stack) != play.program.protagonist()) {
        moveEntity(play, stack, play.program.protagonist());
    }
}

} // namespace wend
