#include "runtime/rules/offers.h"

#include "runtime/base/numbers.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/talk.h"
#include "runtime/rules/trade.h"

#include <algorithm>

namespace wend {
namespace {

class Surveyor {
public:
    Surveyor(Play& play, Situation& situation, bool withHidden)
        : play_(play), program_(play.program), world_(play.world), out_(situation), withHidden_(withHidden) {}

    void run() {
        out_.moves.clear();
        out_.present.clear();
        collectPresent(play_, world_.here(), out_.present);
        out_.firstCarried = out_.present.size();
        collectPresent(play_, program_.protagonist(), out_.present);
        out_.mode = mode();
        switch (out_.mode) {
        case Mode::Explore: explore(); break;
        case Mode::Overloaded: overloaded(); break;
        case Mode::Dialogue: dialogue(); break;
        case Mode::Combat: combat(); break;
        case Mode::Question: out_.moves.emplace_back().move.verb = Verb::Answer; break;
        case Mode::Ended: break;
        }
    }

private:
    std::span<const ThingId> carried() const { return std::span(out_.present).subspan(out_.firstCarried); }
    bool isInHand(ThingId entity) const { return world_.holder(entity) == program_.protagonist(); }
    bool isDroppable(ThingId entity) const { return isInHand(entity) && program_.entity(entity).portable; }

    Mode mode() {
        if (world_.get(Global::Ending) != none) {
            return Mode::Ended;
        }
        if (!world_.agenda().questions.empty()) {
            return Mode::Question;
        }
        if (world_.agenda().open) {
            return world_.fight() ? Mode::Combat : Mode::Dialogue;
        }
        const bool tooMuch =
            program_.capacity && compareAsPrinted(carriedWeight(play_), amountOf(play_, *program_.capacity, {})) > 0;
        // A thing that refuses to be dropped is no way out, and must not trap the player.
        const auto canGo = [&](ThingId entity) {
            return isDroppable(entity) && !hasInstead(play_, Event::Drop, {entity});
        };
        return tooMuch && std::any_of(carried().begin(), carried().end(), canGo) ? Mode::Overloaded : Mode::Explore;
    }

    void offer(Move move, const compiled::Option& option, bool available) {
        if (available || option.locked || withHidden_) {
            out_.moves.push_back({move, &option, !available, {}});
        }
    }

    void withhold(Move move, const compiled::Option& option) {
        if (withHidden_) {
            offer(move, option, false);
        }
    }

    Possibility& builtIn(Verb verb, ThingId entity, ThingId other = none) {
        const Event event = eventOf(verb);
        const auto& actions = program_.entity(entity).actions;
        const auto labelled = std::find_if(actions.begin(), actions.end(), [event](const compiled::Action* action) {
            return action->on == event && action->label;
        });
        out_.moves.push_back({{verb, entity, none, other}, labelled == actions.end() ? nullptr : *labelled, false, {}});
        return out_.moves.back();
    }

    void explore() {
        const ThingId here = world_.here();
        const auto& exits = program_.location(here).exits;
        for (Index i = 0; i < std::ssize(exits); ++i) {
            offer({Verb::Go, here, i}, exits[i], holds(play_, exits[i].condition, {here}));
        }
        for (ThingId location = here; location != none; location = program_.location(location).parent) {
            choices(location, [](const compiled::Action& action) { return !action.combat; });
        }
        choices(program_.protagonist(), [](const compiled::Action& action) { return !action.combat; });
        for (const ThingId entity : out_.present) {
            entityMoves(entity);
        }
    }

    bool isForThisFight(const compiled::Ability& ability) const {
        const ThingId foe = world_.fight() ? world_.fight()->partner : none;
        if (ability.hasCopies) {
            return foe == none || program_.entity(foe).encounter == none;
        }
        return ability.encounter == none || ability.encounter == foe;
    }

    template <class Filter>
    void choices(ThingId owner, const Filter& isWanted) {
        const auto& actions = program_.thing(owner).actions;
        for (Index i = 0; i < std::ssize(actions); ++i) {
            const compiled::Action& action = *actions[i];
            if (action.on != Event::Choice || !isWanted(action)) {
                continue;
            }
            if (action.ability && !isForThisFight(*action.ability)) {
                continue;
            }
            if (isSpent(play_, action, owner)) {
                withhold({Verb::Do, owner, i}, action);
                continue;
            }
            if (action.withKind != none) {
                choicesWithKind({Verb::Do, owner, i}, action);
                continue;
            }
            const bool equipped = action.withEntity == none || isCarried(play_, action.withEntity);
            const Move move{Verb::Do, owner, i, action.withEntity};
            const Scope scope{owner, action.withEntity};
            const bool available = equipped && holds(play_, action.condition, scope);
            if (!available && action.ability && (!equipped || !holds(play_, action.ability->shownIf, scope))) {
                withhold(move, action);
            } else {
                offer(move, action, available);
            }
        }
    }

    void choicesWithKind(Move move, const compiled::Action& action) {
        bool any = false;
        for (const ThingId other : carried()) {
            if (other != move.subject && program_.isOfKind(other, action.withKind) &&
                holds(play_, action.condition, {move.subject, other})) {
                offer({move.verb, move.subject, move.index, other}, action, true);
                any = true;
            }
        }
        if (!any && (!action.labelNamesOther || withHidden_)) {
            offer(move, action, false);
        }
    }

    bool isUsable(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        const auto answersUse = [](const compiled::Action* action) { return action->on == Event::Use; };
        return !world_.is(thing, Flag::InUse) && (!entity.portable || isInHand(thing)) &&
               (entity.slot != none || entity.consumable ||
                std::any_of(entity.actions.begin(), entity.actions.end(), answersUse));
    }

    void entityMoves(ThingId thing) {
        const compiled::Entity& entity = program_.entity(thing);
        const std::array<std::pair<Verb, bool>, 8> verbs{{
            {Verb::Inspect, true},
            {Verb::Take, entity.portable && !isInHand(thing)},
            {Verb::Drop, isDroppable(thing)},
            {Verb::Use, isUsable(thing)},
            {Verb::Unuse, world_.is(thing, Flag::InUse)},
            {Verb::Destroy, entity.destructible && isInHand(thing)},
            {Verb::Talk, entity.dialogue != none},
            {Verb::Fight, entity.fights},
        }};
        for (const auto& [verb, applies] : verbs) {
            if (applies) {
                builtIn(verb, thing);
            }
        }
        choices(thing, [](const compiled::Action& action) { return !action.combat; });
        if (isTrading(play_, thing)) {
            trade(thing);
        }
    }

    void trade(ThingId shop) {
        for (ThingId ware = world_.firstHeld(shop); ware != none; ware = world_.nextHeld(ware)) {
            if (isForSale(play_, ware)) {
                const std::optional<Message> obstacle = obstacleToBuying(play_, shop, ware);
                Possibility& purchase = builtIn(Verb::Buy, ware, shop);
                purchase.locked = obstacle.has_value();
                purchase.obstacle = obstacle;
            }
        }
        for (const ThingId ware : carried()) {
            if (isInHand(ware) && wouldBuy(play_, shop, ware)) {
                builtIn(Verb::Sell, ware, shop);
            }
        }
    }

    void overloaded() {
        for (const ThingId entity : carried()) {
            if (isDroppable(entity)) {
                builtIn(Verb::Drop, entity);
            }
        }
    }

    void dialogue() {
        const ThingId partner = world_.talk()->partner;
        const auto& lines = currentNode(play_).choices;
        for (Index i = 0; i < std::ssize(lines); ++i) {
            if (!isSpent(play_, lines[i], partner)) {
                offer({Verb::Say, partner, i}, lines[i], isOnOffer(play_, lines[i]));
            } else {
                withhold({Verb::Say, partner, i}, lines[i]);
            }
        }
    }

    void combat() {
        const ThingId foe = world_.fight()->partner;
        const std::array<Verb, 3> verbs{Verb::Attack, Verb::Defend, Verb::Flee};
        for (std::size_t i = 0; i < verbs.size(); ++i) {
            if (program_.entity(foe).combat.offers[i]) {
                builtIn(verbs[i], foe);
            }
        }
        for (const ThingId entity : carried()) {
            if (isUsable(entity)) {
                builtIn(Verb::Use, entity);
            }
        }
        choices(foe, [](const compiled::Action&) { return true; });
        choices(program_.protagonist(), [](const compiled::Action& action) { return action.combat; });
    }

    Play& play_;
    const Program& program_;
    const World& world_;
    Situation& out_;
    bool withHidden_;
};

} // namespace

void survey(Play& play, Situation& situation) {
    const ScopedValue peeking(play.peeking, true);
    Surveyor(play, situation, false).run();
}

void surveyWithHidden(Play& play, Situation& situation) {
    const ScopedValue peeking(play.peeking, true);
    Surveyor(play, situation, true).run();
}

void appendMoveId(std::string& id, const Program& program, const Possibility& possibility) {
    const Move& move = possibility.move;
    const auto add = [&id](const std::string& word) {
        id += ' ';
        id += word;
    };
    id += nameIn(verbNames, move.verb);
    switch (move.verb) {
    case Verb::Answer:
    case Verb::Attack:
    case Verb::Defend:
    case Verb::Flee: break;
    case Verb::Go:
    case Verb::Say: add(possibility.option->id); break;
    case Verb::Do:
        add(program.thing(move.subject).id);
        add(possibility.option->id);
        if (move.other != none && program.thing(move.subject).actions[move.index]->withKind != none) {
            add(program.thing(move.other).id);
        }
        break;
    case Verb::Sell:
        add(program.thing(move.subject).id);
        add(program.thing(move.other).id);
        break;
    default: add(program.thing(move.subject).id);
    }
}

} // namespace wend
