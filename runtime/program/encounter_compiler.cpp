#include "runtime/program/encounter_compiler.h"

#include "runtime/program/abilities.h"
#include "runtime/program/repeating.h"
#include "runtime/program/substitution.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace wend {

using compiled::Block;
using compiled::Expr;
using script::Operator;

namespace {

class EncounterCompiler {
public:
    EncounterCompiler(Program& program, Index number)
        : program_(program), number_(number), foes_(program.rolePlaying.encounters[number].foes),
          band_(program.rolePlaying.encounters[number].entity), player_(program.protagonist()),
          place_("entities/" + program.entity(band_).id + "/foes"), build_(program, place_) {
        for (const ThingId companion : program.rolePlaying.companions) {
            if (std::find(foes_.begin(), foes_.end(), companion) == foes_.end()) {
                companions_.push_back(companion);
            }
        }
    }

    void run(AimedActions& aimed) {
        nameFoes();
        const Index guardedName = lowering::addValueName(program_, "guarded_against", type::boolean);
        lowering::addValue(program_, entity(band_), guardedName, false);
        isGuarded_ = lowering::valueOf(program_, lowering::thing(band_), guardedName, none);
        planOutcomes();
        settle_ = build_.routine(program_.entity(band_).id, settling());

        std::vector<AimedAt> foes;
        for (const ThingId foe : foes_) {
            foes.push_back({foe, stands(foe)});
            addAttack(foe, foes.size());
        }
        std::vector<AimedAt> party{{player_, lowering::constant(true)}};
        for (const ThingId companion : companions_) {
            party.push_back({companion, lowering::call(Function::Present, {lowering::thing(companion)})});
        }
        aimed.copyFor(band_, foes, party);
        makeOneFoe();
        if (encounter().repeats) {
            makeRepeat();
        }
    }

private:
    compiled::Encounter& encounter() const { return program_.rolePlaying.encounters[number_]; }
    compiled::Entity& entity(ThingId thing) { return program_.entities[thing - program_.firstEntity()]; }
    Expr isGone(ThingId fighter) const { return lowering::isOut(program_, fighter); }
    Expr health(ThingId fighter) const { return lowering::healthOf(program_, lowering::thing(fighter)); }

    Expr stands(ThingId fighter) const {
        if (fighter == player_) {
            return program_.health == none ? lowering::constant(true) : lowering::isPositive(health(fighter));
        }
        Expr takesPart = lowering::call(Function::Present, {lowering::thing(fighter)});
        if (program_.entity(fighter).fightsFromOffstage()) {
            takesPart = lowering::negation(isGone(fighter));
        }
        return lowering::both(std::move(takesPart), lowering::isPositive(health(fighter)));
    }

    void nameFoes() {
        std::map<std::string, std::vector<ThingId>> alike;
        for (const ThingId foe : foes_) {
            alike[program_.entity(foe).name].push_back(foe);
        }
        for (const auto& [name, foes] : alike) {
            for (std::size_t i = 0; foes.size() > 1 && i < foes.size(); ++i) {
                entity(foes[i]).ordinal = foes[i] >= program_.rolePlaying.firstCopy ? static_cast<int>(i) + 1 : 0;
            }
        }
    }

    /// The routines of one that repeats are filled in last, by makeRepeat.
    void planOutcomes() {
        const auto endOf = [this](ThingId fighter) -> const compiled::Effect* {
            if (!encounter().repeats) {
                return build_.destroy(fighter);
            }
            return build_.run(build_.routine("end of " + program_.entity(fighter).id, {}));
        };
        for (const ThingId foe : foes_) {
            encounter().falls.push_back(endOf(foe));
        }
        encounter().win = endOf(band_);
    }

    void makeRepeat() {
        for (std::size_t i = 0; i < foes_.size(); ++i) {
            Block effects = repeating::fall(program_, build_, foes_[i]);
            lowering::append(effects, whenDestroyed(foes_[i]));
            program_.routines[encounter().falls[i]->index].effects = std::move(effects);
        }
        Block effects = repeating::win(program_, build_, encounter());
        lowering::append(effects, whenDestroyed(band_));
        program_.routines[encounter().win->index].effects = std::move(effects);
        repeating::addReturn(program_, band_);
    }

    Block whenDestroyed(ThingId owner) {
        Block effects;
        for (const compiled::Action* action : program_.entity(owner).actions) {
            if (action->on == Event::Destroy && !action->instead) {
                lowering::append(effects, writtenOut(*action, owner, none, none, {}));
            }
        }
        return effects;
    }

    /// Fells the foes whose health has run out, and then wins the fight if none stands.
    Block settling() const {
        Block effects;
        std::vector<Expr> goesOn{isGone(band_)};
        for (std::size_t i = 0; i < foes_.size(); ++i) {
            const ThingId foe = foes_[i];
            effects.push_back(build_.when(
                lowering::negation(lowering::anyOf({isGone(foe), lowering::isPositive(health(foe))})),
                {build_.tell({.message = Message::Falls, .self = lowering::thing(foe)}), encounter().falls[i]}));
            goesOn.push_back(stands(foe));
        }
        effects.push_back(build_.when(
            lowering::negation(lowering::anyOf(std::move(goesOn))),
            {build_.tell({.message = Message::EncounterWon, .self = lowering::thing(band_)}), encounter().win}));
        return effects;
    }

    /// The things that could be `other` in an action; `none` alone if it needs nothing.
    std::vector<ThingId> neededBy(const compiled::Action& action) const {
        if (action.withKind == none) {
            return {action.withEntity};
        }
        std::vector<ThingId> things;
        for (ThingId thing = program_.firstEntity(); program_.isEntity(thing); ++thing) {
            if (program_.isOfKind(thing, action.withKind)) {
                things.push_back(thing);
            }
        }
        return things;
    }

    /// An owner's action for an event, written out. `otherwise` runs if it does not apply.
    Block writtenOut(const compiled::Action& action, ThingId owner, ThingId attacker, ThingId defender,
                     Block otherwise) {
        const lowering::Builder build(program_, action.place);
        program_.rolePlaying.indirectPlaces.emplace(program_.placeName(action.place));
        std::vector<ThingId> needed = neededBy(action);
        std::reverse(needed.begin(), needed.end());
        for (const ThingId other : needed) {
            Substitution own = Substitution::ofRoles(program_, action.place, owner, attacker, defender, other);
            Expr applies = action.condition ? own.expr(action.condition->root) : lowering::constant(true);
            if (other != none) {
                applies = lowering::both(lowering::call(Function::Has, {lowering::thing(other)}), std::move(applies));
            }
            Block effects;
            if (action.once != none) {
                const Index name = lowering::addValueName(
                    program_, program_.rolePlaying.ids.emplace_back("did_" + action.id), type::boolean);
                lowering::addValue(program_, entity(owner), name, false);
                const Expr isSpent = lowering::valueOf(program_, lowering::thing(owner), name, none);
                applies = lowering::both(lowering::negation(isSpent), std::move(applies));
                effects.push_back(build.set(isSpent, lowering::constant(true)));
            }
            // As a routine it is traced and covered under the action's own place.
            const Index body = build.routine(action.id, own.block(action.effects));
            const compiled::Text* text = own.text(action.text);
            program_.routines[body].text = text;
            effects.push_back(build.run(body));
            otherwise = {build.when(std::move(applies), std::move(effects), std::move(otherwise))};
        }
        return otherwise;
    }

    /// As an event goes in a single fight: the first `instead` action that applies, or else `usual` and the others.
    Block event(ThingId owner, Event which, ThingId attacker, ThingId defender, Block usual) {
        std::vector<const compiled::Action*> instead;
        for (const compiled::Action* action : program_.entity(owner).actions) {
            if (action->on == which && action->instead) {
                instead.insert(instead.begin(), action);
            } else if (action->on == which) {
                lowering::append(usual, writtenOut(*action, owner, attacker, defender, {}));
            }
        }
        for (const compiled::Action* action : instead) {
            usual = writtenOut(*action, owner, attacker, defender, std::move(usual));
        }
        return usual;
    }

    Block unlessHeld(ThingId fighter, Block effects) const {
        if (const std::optional<Expr> held = isHeld(program_, fighter)) {
            return {build_.when(*held, {build_.tell({.message = Message::Held, .self = lowering::thing(fighter)})},
                                std::move(effects))};
        }
        return effects;
    }

    compiled::Report reportOfBlow(ThingId attacker, ThingId defender) const {
        compiled::Report report{Message::Wounds,          lowering::thing(attacker), lowering::thing(defender),
                                {lowering::constant("")}, Message::Misses,           {}};
        if (attacker == player_) {
            report.message = Message::Hit;
            report.otherwise = Message::Miss;
            std::swap(report.self, report.other);
        } else if (defender == player_) {
            report.message = Message::Struck;
            report.otherwise = Message::Dodged;
        }
        return report;
    }

    /// By the rules of whichever of the two is the foe. Under an opposed roll it lands only if the attacker's is
    /// higher.
    const compiled::Effect* blow(ThingId attacker, ThingId defender, ThingId foe) {
        const compiled::Combat& rules = program_.entity(foe).combat;
        Substitution roles = Substitution::ofRoles(program_, build_.place(), foe, attacker, defender);
        const lowering::Builder build(program_, rules.damage->place);
        Expr damage = roles.expr(rules.damage->root);
        if (defender == player_ && program_.entity(band_).combat.offers[1]) {
            const Expr halved =
                lowering::call(Function::Floor, {lowering::operation(Operator::Divide, damage, lowering::constant(2))});
            damage = lowering::call(Function::When, {isGuarded_, halved, damage});
        }
        compiled::Report report = reportOfBlow(attacker, defender);
        const compiled::Effect* lands = build.harm(health(defender), std::move(damage), report);
        if (!rules.contest) {
            return lands;
        }
        Substitution answer = Substitution::ofRoles(program_, build_.place(), foe, defender, attacker);
        Expr own = roles.expr(rules.contest->root);
        report.message = report.otherwise.value_or(report.message);
        return build.when(lowering::operation(Operator::Greater, std::move(own), answer.expr(rules.contest->root)),
                          {lands}, {build.tell(std::move(report))});
    }

    void addAttack(ThingId foe, std::size_t number) {
        Block effects = event(foe, Event::Attack, player_, foe, {blow(player_, foe, foe)});
        effects = unlessHeld(player_, event(band_, Event::Attack, player_, foe, std::move(effects)));
        effects.push_back(build_.run(settle_));
        if (!program_.entity(band_).combat.offers[0]) {
            return;
        }
        const lowering::Builder build(program_, place_);
        compiled::Action& attack = build.action("attack_" + std::to_string(number), Event::Choice, std::move(effects));
        attack.label = Substitution::ofRoles(program_, build.place(), foe, none, none)
                           .text(program_.wording[static_cast<std::size_t>(Message::AttackFoe)]);
        attack.condition = build.formula(stands(foe));
        attack.combat = true;
        attack.ability = &program_.rolePlaying.abilities.emplace_back(
            compiled::Ability{.encounter = band_, .target = foe, .isAttack = true});
        program_.protagonistThing.actions.push_back(&attack);
    }

    /// A companion strikes the first foe that stands.
    const compiled::Effect* turnOfCompanion(ThingId companion) {
        Block effects;
        for (const ThingId foe : std::vector(foes_.rbegin(), foes_.rend())) {
            effects = {build_.when(
                stands(foe), event(companion, Event::Strike, companion, foe, {blow(companion, foe, foe)}), effects)};
        }
        effects = unlessHeld(companion, std::move(effects));
        effects.push_back(build_.run(settle_));
        return build_.when(lowering::both(lowering::negation(isGone(band_)), stands(companion)), std::move(effects));
    }

    /// A foe strikes any of the party that stands, each as likely as the others. Alone, the protagonist takes no dice.
    const compiled::Effect* turnOfFoe(ThingId foe) {
        const auto strike = [&](ThingId defender) {
            return event(foe, Event::Strike, foe, defender, {blow(foe, defender, foe)});
        };
        Block effects = strike(player_);
        if (!companions_.empty()) {
            compiled::Effect* pick = &build_.effect(EffectKind::Pick);
            pick->among.push_back({nullptr, strike(player_)});
            std::vector<Expr> standing;
            for (const ThingId companion : companions_) {
                Block hit = strike(companion);
                hit.push_back(fallOfCompanion(program_, build_, companion));
                const Expr weight =
                    lowering::call(Function::When, {stands(companion), lowering::constant(1), lowering::constant(0)});
                pick->among.push_back({build_.formula(weight), std::move(hit)});
                standing.push_back(stands(companion));
            }
            effects = {build_.when(lowering::anyOf(std::move(standing)), {pick}, effects)};
        }
        // One foe's action may have ended the fight.
        const Expr goesOn = lowering::both(lowering::call(Function::Fighting, {}), stands(player_));
        return build_.when(lowering::both(stands(foe), goesOn), unlessHeld(foe, std::move(effects)));
    }

    Block round() {
        Block effects{build_.run(settle_)};
        for (const ThingId companion : companions_) {
            effects.push_back(turnOfCompanion(companion));
        }
        Block blows;
        for (const ThingId foe : foes_) {
            blows.push_back(turnOfFoe(foe));
        }
        effects.push_back(build_.when(lowering::negation(isGone(band_)), event(band_, Event::Strike, band_, player_,
                                                                               {build_.together(std::move(blows))})));
        effects.push_back(build_.set(isGuarded_, lowering::constant(false)));
        effects.push_back(build_.run(settle_));
        return effects;
    }

    /// What befalls the whole encounter is answered once by each sort of foe: by the first of it that stands.
    Block answersTo(Event which) {
        const bool foeAttacks = which == Event::Defeat;
        std::map<std::string, Block> bySort;
        for (const ThingId foe : std::vector(foes_.rbegin(), foes_.rend())) {
            Block answer = event(foe, which, foeAttacks ? foe : player_, foeAttacks ? player_ : foe, {});
            if (!answer.empty()) {
                Block& sort = bySort[program_.untranslated().entity(foe).name];
                sort = {build_.when(lowering::both(lowering::negation(isGone(foe)), lowering::isPositive(health(foe))),
                                    std::move(answer), sort)};
            }
        }
        Block effects;
        for (const auto& [name, answer] : bySort) {
            lowering::append(effects, answer);
        }
        return effects;
    }

    /// "3 × goblin, 1 × ogre", for the author's tools. A reader gets words of the game's own, from rules/naming.h.
    std::string listOfFoes() const {
        std::string list;
        for (auto foe = foes_.begin(); foe != foes_.end();) {
            const std::string& name = program_.entity(*foe).name;
            const auto next =
                std::find_if(foe, foes_.end(), [&](ThingId other) { return program_.entity(other).name != name; });
            list += (list.empty() ? "" : ", ") + std::to_string(next - foe) + " × " + name;
            foe = next;
        }
        return list;
    }

    void makeOneFoe() {
        std::vector<const compiled::Action*> added;
        const auto add = [&](Event which, Block effects) {
            compiled::Action& action = lowering::Builder(program_, place_)
                                           .action(std::string(nameIn(eventNames, which)), which, std::move(effects));
            action.instead = which == Event::Strike;
            added.push_back(&action);
        };
        add(Event::Strike, round());
        add(Event::Defend, {build_.set(isGuarded_, lowering::constant(true))});
        if (encounter().repeats) {
            add(Event::Fight, {repeating::markBeaten(program_, build_, band_, false)});
        }
        add(Event::Fight, {build_.run(settle_)});
        for (const Event which : {Event::Fight, Event::Defend, Event::Flee, Event::Defeat}) {
            if (Block answers = answersTo(which); !answers.empty()) {
                add(which, std::move(answers));
            }
        }
        compiled::Entity& band = entity(band_);
        std::erase_if(band.actions, [](const compiled::Action* action) {
            return action->on == Event::Strike || action->on == Event::Attack;
        });
        band.actions.insert(band.actions.end(), added.begin(), added.end());
        band.encounter = number_;
        band.fights = true;
        band.combat.offers[0] = false;
        band.combat.contest = nullptr;
        if (encounter().isNameless) {
            band.many = foes_.size() > 1;
            band.name = listOfFoes();
        }
        // A status can fell a foe between rounds.
        if (!program_.rolePlaying.statuses.empty()) {
            build_.rule(band.id,
                        lowering::both(lowering::call(Function::Fighting, {}),
                                       lowering::call(Function::Present, {lowering::thing(band_)})),
                        {build_.run(settle_)});
        }
    }

    Program& program_;
    Index number_;
    const std::vector<ThingId>& foes_;
    ThingId band_;
    ThingId player_;
    std::string place_;
    lowering::Builder build_;
    std::vector<ThingId> companions_;
    /// Holds in the round in which the protagonist defends.
    Expr isGuarded_;
    Index settle_ = none;
};

} // namespace

void compileEncounters(Program& program) {
    AimedActions aimed(program);
    if (const std::optional<Expr> held = isHeld(program, program.protagonist())) {
        aimed.hold(*held);
    }
    for (Index i = 0; i < std::ssize(program.rolePlaying.encounters); ++i) {
        EncounterCompiler(program, i).run(aimed);
        program.rolePlaying.hasNotes = true;
    }
    aimed.finish();
    repeating::keepFoesFromDestruction(program);
}

std::optional<Expr> isHeld(const Program& program, ThingId fighter) {
    std::vector<Expr> holds;
    for (std::size_t i = 0; i < program.rolePlaying.statuses.size(); ++i) {
        if (program.source.statuses()[i].holds) {
            holds.push_back(lowering::isPositive(
                lowering::leftOf(program, lowering::thing(fighter), program.rolePlaying.statuses[i])));
        }
    }
    return holds.empty() ? std::nullopt : std::optional(lowering::anyOf(std::move(holds)));
}

const compiled::Effect* fallOfCompanion(const Program& program, const lowering::Builder& build, ThingId companion) {
    const Expr health = lowering::healthOf(program, lowering::thing(companion));
    Block effects{build.set(health, lowering::constant(0)),
                  build.tell({.message = Message::Falls, .self = lowering::thing(companion)})};
    if (program.entity(companion).mortal) {
        effects.push_back(build.destroy(companion));
    }
    return build.when(lowering::negation(lowering::isPositive(health)), std::move(effects));
}

} // namespace wend
