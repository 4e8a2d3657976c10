#include "editor/analysis/prover/symbolic/story_moves.h"

#include "editor/analysis/index/expressions.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/talk.h"
#include "runtime/rules/trade.h"

#include <algorithm>

namespace wend::prover {
namespace {

bool canBeUsed(const compiled::Entity& entity) {
    return entity.slot != none || entity.consumable || hasActionFor(entity, Event::Use);
}

bool isWorthMaking(const StoryGame& game, const Move& move) {
    const Program& program = *game.program;
    if (move.verb == Verb::Inspect) {
        return hasActionFor(program.entity(move.subject), Event::Inspect) || game.relevance.isRead({Aspect::Moved});
    }
    if (move.verb == Verb::Talk) {
        return game.slice.dialogues[program.entity(move.subject).dialogue];
    }
    if (move.verb == Verb::Do) {
        const compiled::Formula* condition = program.thing(move.subject).actions[move.index]->condition;
        return !condition || (condition != game.never && condition != game.goal);
    }
    return move.verb != Verb::Drop || game.mayGainByDropping[move.subject];
}

class CandidateList {
public:
    CandidateList(const StateLayout& layout, const Stance& stance)
        : layout_(layout), game_(layout.game()), program_(*game_.program), stance_(stance) {
        gather(stance.here, near_);
        gather(program_.protagonist(), carried_);
    }

    std::vector<StoryMove> list() && {
        const std::optional<Encounter>& open = stance_.agenda.open;
        if (!stance_.agenda.questions.empty()) {
            add({Verb::Answer});
        } else if (!open) {
            explore();
        } else if (open->isFight()) {
            combat(open->partner);
        } else {
            for (Index i = 0; i < std::ssize(program_.dialogues[open->dialogue].nodes[open->node].choices); ++i) {
                add({Verb::Say, open->partner, i});
            }
        }
        std::sort(moves_.begin(), moves_.end());
        moves_.erase(std::unique(moves_.begin(), moves_.end()), moves_.end());
        return std::move(moves_);
    }

private:
    void gather(ThingId holder, std::vector<ThingId>& things) const {
        things = layout_.seenIn(holder);
        for (std::size_t next = 0; next < things.size(); ++next) {
            for (const ThingId inner : layout_.seenIn(things[next])) {
                if (std::count(things.begin(), things.end(), inner) == 0) {
                    things.push_back(inner);
                }
            }
        }
    }

    void add(const Move& move, bool applies = true) {
        if (applies && isWorthMaking(game_, move)) {
            moves_.push_back({StoryMove::Kind::Move, move});
        }
    }

    /// An encounter has its own copies of the abilities that are aimed.
    bool isForThisFight(const compiled::Ability& ability) const {
        const std::optional<Encounter>& open = stance_.agenda.open;
        const ThingId foe = open && open->isFight() ? open->partner : none;
        if (ability.hasCopies) {
            return foe == none || program_.entity(foe).encounter == none;
        }
        return ability.encounter == none || ability.encounter == foe;
    }

    /// With no `combat`, both sorts.
    void choices(ThingId owner, std::optional<bool> combat) {
        const auto& actions = program_.thing(owner).actions;
        for (Index i = 0; i < std::ssize(actions); ++i) {
            const compiled::Action& action = *actions[i];
            if (action.on != Event::Choice || action.combat != combat.value_or(action.combat) ||
                (action.ability && !isForThisFight(*action.ability))) {
                continue;
            }
            add({Verb::Do, owner, i, action.withEntity}, action.withKind == none);
            for (std::size_t j = 0; action.withKind != none && j < carried_.size(); ++j) {
                add({Verb::Do, owner, i, carried_[j]},
                    carried_[j] != owner && program_.isOfKind(carried_[j], action.withKind));
            }
        }
    }

    void entityMoves(ThingId thing, bool mayLieLoose) {
        const compiled::Entity& entity = program_.entity(thing);
        add({Verb::Inspect, thing});
        add({Verb::Take, thing}, entity.portable && mayLieLoose);
        add({Verb::Drop, thing}, entity.portable);
        add({Verb::Use, thing}, canBeUsed(entity));
        add({Verb::Unuse, thing}, entity.slot != none || entity.startsInUse);
        add({Verb::Destroy, thing}, entity.destructible);
        add({Verb::Talk, thing}, entity.dialogue != none);
        add({Verb::Fight, thing}, entity.fights);
        choices(thing, false);
        if (!entity.isShop()) {
            return;
        }
        for (const ThingId ware : layout_.seenIn(thing)) {
            add({Verb::Buy, ware, none, thing}, program_.entity(ware).price != nullptr);
        }
        for (const ThingId ware : layout_.seenIn(program_.protagonist())) {
            add({Verb::Sell, ware, none, thing}, program_.entity(ware).price != nullptr);
        }
    }

    void explore() {
        for (Index i = 0; i < std::ssize(program_.location(stance_.here).exits); ++i) {
            add({Verb::Go, stance_.here, i});
        }
        for (ThingId location = stance_.here; location != none; location = program_.location(location).parent) {
            choices(location, false);
        }
        choices(program_.protagonist(), false);
        for (const ThingId thing : near_) {
            entityMoves(thing, true);
        }
        for (const ThingId thing : carried_) {
            entityMoves(thing, false);
            for (const ThingId inner : layout_.seenIn(thing)) {
                add({Verb::Take, inner}, program_.entity(inner).portable);
            }
        }
    }

    void combat(ThingId foe) {
        const std::array<Verb, 3> verbs{Verb::Attack, Verb::Defend, Verb::Flee};
        for (std::size_t i = 0; i < verbs.size(); ++i) {
            add({verbs[i], foe}, program_.entity(foe).combat.offers[i]);
        }
        for (const ThingId thing : carried_) {
            add({Verb::Use, thing}, canBeUsed(program_.entity(thing)));
        }
        choices(foe, std::nullopt);
        choices(program_.protagonist(), true);
    }

    const StateLayout& layout_;
    const StoryGame& game_;
    const Program& program_;
    const Stance& stance_;
    std::vector<ThingId> near_;
    std::vector<ThingId> carried_;
    std::vector<StoryMove> moves_;
};

bool isPresentInInventory(Play& play, ThingId thing) {
    return play.world.outermost(thing) == play.program.protagonist() && isPresent(play, thing);
}

bool isChoiceOffered(Play& play, const Move& move) {
    const compiled::Action& action = *play.program.thing(move.subject).actions[move.index];
    const bool mustBePresent = play.program.isEntity(move.subject) && !play.world.fight();
    if (isSpent(play, action, move.subject) || (mustBePresent && !isPresent(play, move.subject))) {
        return false;
    }
    const bool isEquipped = action.withKind != none ? isPresentInInventory(play, move.other)
                                                    : move.other == none || isCarried(play, move.other);
    return isEquipped && holds(play, action.condition, {move.subject, move.other});
}

} // namespace

std::vector<StoryMove> candidatesAt(const StateLayout& layout, StanceId stance) {
    if (stance == 0) {
        return {{StoryMove::Kind::Opening}};
    }
    return layout.stance(stance).ending != none ? std::vector<StoryMove>()
                                                : CandidateList(layout, layout.stance(stance)).list();
}

bool isOffered(const StoryGame& game, Play& play, const Move& move) {
    const World& world = play.world;
    const ThingId thing = move.subject;
    const auto isInHand = [&] { return world.holder(thing) == play.program.protagonist(); };
    const auto isShopOpen = [&] { return isPresent(play, move.other) && isTrading(play, move.other); };
    switch (move.verb) {
    case Verb::Go: return holds(play, play.program.location(thing).exits[move.index].condition, {thing});
    case Verb::Do: return isChoiceOffered(play, move);
    case Verb::Say: return isOnOffer(play, currentNode(play).choices[move.index]);
    case Verb::Inspect:
    case Verb::Talk:
    case Verb::Fight: return isPresent(play, thing);
    case Verb::Take: return !isInHand() && isPresent(play, thing);
    case Verb::Drop:
    case Verb::Destroy: return isInHand() && isPresent(play, thing);
    case Verb::Use:
        return !world.is(thing, Flag::InUse) && (!play.program.entity(thing).portable || isInHand()) &&
               (world.fight() ? isPresentInInventory(play, thing) : isPresent(play, thing));
    case Verb::Unuse: return world.is(thing, Flag::InUse) && isPresent(play, thing);
    case Verb::Buy:
        return world.holder(thing) == move.other && isShopOpen() && isForSale(play, thing) &&
               !obstacleToBuying(play, move.other, thing) && holds(play, game.affordable, {});
    case Verb::Sell: return isInHand() && isShopOpen() && isPresent(play, thing) && wouldBuy(play, move.other, thing);
    case Verb::Answer:
    case Verb::Attack:
    case Verb::Defend:
    case Verb::Flee: break;
    }
    return true;
}

bool missesAMove(const StoryGame& game, World& world, const std::vector<StoryMove>& candidates) {
    Play play(world);
    Situation situation;
    try {
        survey(play, situation);
    } catch (const ScriptError&) {
        return false;
    }
    return std::any_of(situation.moves.begin(), situation.moves.end(), [&](const Possibility& offer) {
        return !offer.locked && isWorthMaking(game, offer.move) &&
               !std::binary_search(candidates.begin(), candidates.end(), StoryMove{StoryMove::Kind::Move, offer.move});
    });
}

bool isStandIn(const StoryGame& game, const StoryMove& move) {
    return move.kind == StoryMove::Kind::Move && move.move.verb == Verb::Do &&
           move.move.index >= game.firstStandIn[move.move.subject];
}

const compiled::Option* optionOf(const Program& program, const Stance& stance, const Move& move) {
    if (move.verb == Verb::Say) {
        return &program.dialogues[stance.agenda.open->dialogue].nodes[stance.agenda.open->node].choices[move.index];
    }
    if (move.verb == Verb::Go) {
        return &program.location(move.subject).exits[move.index];
    }
    return move.verb == Verb::Do ? program.thing(move.subject).actions[move.index] : nullptr;
}

} // namespace wend::prover
