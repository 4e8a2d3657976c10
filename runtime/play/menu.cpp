// The stack of interactions, and the menu for the one on top.
#include "runtime/play/combatants.h"
#include "runtime/play/screen_builder.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"

#include <algorithm>

namespace wend {
namespace {

using Kind = Interaction::Kind;

MenuItem thingItem(Play& play, const ThingView& thing) {
    std::string label =
        thing.inUse ? phrase(play, Message::InUse, {play.program.findThing(thing.id)}, {thing.name}) : thing.name;
    return {MenuItem::Kind::Thing, std::move(label), "focus " + std::string(thing.id), {}};
}

/// An action that needs a carried thing is also listed under that thing, after its own moves. It is the same move.
void addCombinations(Play& play, const Situation& situation, const Screen& screen, std::vector<MenuItem>& menu) {
    const ThingId focused = play.program.findThing(screen.interactions.back().id);
    std::size_t next = 0;
    for (const Possibility& possibility : situation.moves) {
        if (possibility.locked) {
            continue;
        }
        const Offer& offer = screen.moves[next++];
        const Move& move = possibility.move;
        if (move.verb != Verb::Do || move.subject == focused || !offer.listed) {
            continue;
        }
        const ThingId anyOf = play.program.thing(move.subject).actions[move.index]->withAnyOf;
        const bool isLike = anyOf != none && (anyOf == focused || anyOf == play.program.entity(focused).original);
        if (move.other == focused || (isLike && isCarried(play, focused))) {
            menu.push_back({MenuItem::Kind::Move, fullLabel(play, move, offer), offer.id, {}});
        }
    }
}

} // namespace

void buildInteractions(Play& play, const std::vector<ThingId>& focus, Screen& screen) {
    screen.interactions.resize(1);
    screen.interactions.front().id = screen.location;
    screen.interactions.front().title = screen.locationName;
    if (const std::optional<Encounter>& open = play.world.agenda().open) {
        const compiled::Thing* partner = open->partner == none ? nullptr : &play.program.thing(open->partner);
        screen.interactions.push_back({open->isFight() ? Kind::Combat : Kind::Talk,
                                       partner ? partner->id : play.program.dialogues[open->dialogue].id,
                                       partner ? nameOf(play, open->partner) : ""});
    }
    for (const ThingId thing : focus) {
        if (play.program.isEntity(thing)) {
            screen.interactions.push_back({Kind::Entity, play.program.idOf(thing), nameOf(play, thing)});
        } else {
            screen.interactions.push_back({Kind::Inventory, "inventory", phrase(play, Message::Inventory)});
        }
    }
}

std::vector<MenuItem> buildMenu(Play& play, const Situation& situation, const Screen& screen) {
    const Interaction& top = screen.interactions.back();
    const bool exploring = screen.mode == Mode::Explore;
    std::vector<MenuItem> menu;
    const bool isEncounter = play.world.fight() && play.program.entity(play.world.fight()->partner).encounter != none;
    std::vector<int> ranks;
    std::array<std::size_t, 2> next{};
    for (const Possibility& possibility : situation.moves) {
        const Offer& offer = (possibility.locked ? screen.locked : screen.moves)[next[possibility.locked ? 1 : 0]++];
        const bool belongs = !exploring || (top.kind == Kind::Location ? offer.target.empty() : offer.target == top.id);
        const bool isAimedElsewhere = !offer.aim.empty() && offer.aim != screen.target;
        if (belongs && offer.listed && !isAimedElsewhere && screen.mode != Mode::Question) {
            const int rank = isEncounter ? rankInEncounter(play.program, possibility.move) : 0;
            const auto at = ranks.insert(std::upper_bound(ranks.begin(), ranks.end(), rank), rank);
            menu.insert(menu.begin() + (at - ranks.begin()),
                        {possibility.locked ? MenuItem::Kind::Locked : MenuItem::Kind::Move,
                         exploring ? offer.label : fullLabel(play, possibility.move, offer),
                         possibility.locked ? "" : offer.id, offer.reason, offer.note});
        }
    }
    if (!exploring) {
        return menu;
    }
    if (top.kind == Kind::Entity) {
        addCombinations(play, situation, screen, menu);
    }
    for (const std::vector<ThingView>* things : {&screen.here, &screen.inventory}) {
        const Kind showsAll = things == &screen.here ? Kind::Location : Kind::Inventory;
        for (const ThingView& thing : *things) {
            if (top.kind == showsAll || (top.kind == Kind::Entity && thing.container == top.id)) {
                menu.push_back(thingItem(play, thing));
            }
        }
    }
    if (top.kind != Kind::Location) {
        menu.push_back({MenuItem::Kind::Back, phrase(play, Message::Back), "unfocus", {}});
    } else if (!screen.inventory.empty()) {
        menu.push_back({MenuItem::Kind::Inventory, phrase(play, Message::Inventory), "focus inventory", {}});
    }
    return menu;
}

} // namespace wend
