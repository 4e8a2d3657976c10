#include "editor/analysis/prover/story/story_game.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_index.h"
#include "editor/analysis/prover/abstraction/derived_game.h"
#include "editor/analysis/prover/abstraction/drops.h"
#include "editor/analysis/prover/story/encounter_outcomes.h"
#include "runtime/search/traits.h"

#include <algorithm>
#include <optional>

namespace wend::prover {

using compiled::Expr;
using compiled::Formula;

namespace {

class StoryGameBuilder {
public:
    StoryGameBuilder(const Program& real, const Question& question, Detail detail)
        : question_(question), derived_(real.source), program_(derived_.programToAlter()) {
        game_.detail = std::move(detail);
        game_.goal = question.condition ? formula(question.condition->root) : nullptr;
    }

    StoryGame build() && {
        // With no endings the goal is to have no move left, so every move counts.
        keepsEveryMove_ = !game_.goal && program_.endings.size() == 1;
        if (keepsEveryMove_) {
            game_.detail.resolvesAll = true;
            game_.detail.hardship = Hardship::All;
        }
        const bool hasOutcomes = game_.detail.hardship == Hardship::None && !program_.rolePlaying.encounters.empty();
        if (hasOutcomes) {
            game_.settlings = reduceEncountersToOutcomes(program_);
        }
        slice();
        if (hasOutcomes && game_.detail.hardship != Hardship::None) {
            return StoryGameBuilder(program_, question_, game_.detail).build();
        }
        listWhatIsSetAside();
        blurFormulas();
        game_.never = formula({.constant = false});
        addStandIns();
        cutScripts();
        cutThings();
        cutValues();
        analyse();
        derived_.mergeDice();
        game_.program = std::move(derived_).finish();
        return std::move(game_);
    }

private:
    const Formula* formula(Expr root) { return &program_.formulas.emplace_back(Formula{std::move(root), {}}); }
    bool isKept(ThingId thing) const { return game_.slice.things[thing]; }
    bool isHealthAside() const { return program_.health != none && !game_.slice.values[program_.health]; }

    /// Takes back whatever the rules cannot do without.
    void slice() {
        for (Detail& detail = game_.detail;;) {
            aside_.emplace(program_, detail);
            keepsEveryMove_ = keepsEveryMove_ || detail.isResolved(reason::time);
            game_.slice = sliceOf(program_, *aside_, detail, game_.goal, keepsEveryMove_);
            if (game_.slice.needed.empty()) {
                return;
            }
            const Reason needed = *game_.slice.needed.rbegin();
            if (const Index value = reason::valueOf(needed); detail.overflowed.contains(value)) {
                throw NoStoryGame("Play turns on " + nameOfValue(program_, value) + ", which takes too many values.");
            }
            if (reason::isDoubt(needed)) {
                detail.resolved.insert(needed);
            } else {
                detail.hardship = detail.hardship == Hardship::None ? Hardship::Odds : Hardship::All;
            }
        }
    }

    void listWhatIsSetAside() {
        std::set<Index> values = game_.slice.blurredValues;
        for (Index variable = 0; variable < std::ssize(program_.variables); ++variable) {
            game_.wear.push_back(aside_->wearOf(variable));
            const bool isWorn = game_.wear.back() != 0 && !game_.slice.values[variable];
            if (isHealthAside() && (variable == program_.health || isWorn)) {
                values.insert(variable);
            }
        }
        for (const Index value : values) {
            game_.setAside.push_back(nameOfValue(program_, value));
        }
        const std::vector<ThingId> entities = entitiesOf(program_, anyIndex);
        if (game_.detail.hardship == Hardship::None &&
            std::any_of(entities.begin(), entities.end(), [&](ThingId thing) { return aside_->isFoe(thing); })) {
            game_.setAside.emplace_back("the odds of fights");
        }
        if (game_.slice.blurs.contains(reason::luck)) {
            game_.setAside.emplace_back("the odds of checks");
        }
        if (game_.setAside.empty() && game_.slice.blurs.contains(reason::hardship)) {
            game_.setAside.emplace_back("what follows from health");
        }
        if (program_.capacity) {
            game_.setAside.emplace_back("the load limit");
        }
    }

    void blurFormulas() {
        std::vector<std::pair<Formula*, Expr>> blurred;
        for (Formula& each : program_.formulas) {
            const auto use = game_.slice.formulas.find(&each);
            if (use == game_.slice.formulas.end()) {
                continue;
            }
            const Reason weight = use->second == Slice::Use::Weight ? aside_->ofExpression(each.root) : none;
            blurred.emplace_back(&each, weight != none
                                            ? oneOrNought(weight)
                                            : aside_->blurred(each.root, use->second == Slice::Use::Condition));
        }
        for (auto& [each, root] : blurred) {
            each->root = std::move(root);
        }
    }

    compiled::Action& standIn(compiled::Thing& owner, Reason doubt) {
        compiled::Action& action = program_.actions.emplace_back();
        action.condition = formula(eitherWay(doubt));
        game_.slice.options.insert(&action);
        owner.actions.push_back(&action);
        return action;
    }

    /// Whether a foe can only ever be fought where it starts.
    bool staysPut(ThingId foe) const {
        const compiled::Entity& entity = program_.entity(foe);
        return program_.isLocation(entity.start) && !game_.slice.isMoved[foe] && !entity.portable && !entity.follows &&
               !entity.isRoamer() && !entity.isStack();
    }

    /// All that a fight with a foe that is left out can do to the story is to take the player back a location.
    void addFlights() {
        compiled::Effect& flight = program_.effects.emplace_back();
        flight.kind = EffectKind::Travel;
        flight.to = formula({.op = compiled::Op::Previous});
        game_.slice.effects.insert(&flight);
        bool isEverywhere = game_.slice.readsPrevious;
        game_.recallsPrevious.resize(program_.locations.size());
        for (const ThingId foe : entitiesOf(program_, anyIndex)) {
            const compiled::Entity& entity = program_.entity(foe);
            if (!entity.combat.offers.back() || !(isKept(foe) ? aside_->isFoe(foe) : entity.fights)) {
                continue;
            }
            if (staysPut(foe)) {
                game_.recallsPrevious[entity.start] = true;
            } else {
                isEverywhere = true;
            }
            if (!isKept(foe)) {
                compiled::Thing& where = staysPut(foe) ? program_.locations[entity.start] : program_.protagonistThing;
                standIn(where, reason::ofFoe(foe)).effects = {&flight};
            }
        }
        if (isEverywhere) {
            game_.recallsPrevious.assign(program_.locations.size(), true);
        }
    }

    /// Death counts as the goal in a game with no win, and a claim has to hold at the moment of death.
    bool mayDeathBeGoal() const {
        const auto wins = [](const compiled::Ending& ending) { return ending.outcome == Outcome::Win; };
        return program_.health != none && (game_.goal || wins(program_.endings[program_.death]) ||
                                           std::none_of(program_.endings.begin(), program_.endings.end(), wins));
    }

    void addStandIns() {
        for (ThingId owner = 0; owner <= program_.protagonist(); ++owner) {
            game_.firstStandIn.push_back(static_cast<Index>(program_.thing(owner).actions.size()));
        }
        addFlights();
        compiled::Thing& protagonist = program_.protagonistThing;
        if (game_.goal) {
            // It is never offered, but tells the analysis of the story game what the goal reads.
            standIn(protagonist, reason::luck).condition = game_.goal;
        }
        if (keepsEveryMove_) {
            return;
        }
        standIn(protagonist, reason::time).combat = true;
        if (game_.slice.hasClock || game_.slice.readsMoved || mayDeathBeGoal()) {
            standIn(protagonist, reason::time);
        }
        if (game_.slice.readsMoved || mayDeathBeGoal()) {
            standIn(protagonist, reason::time).free = true;
        }
    }

    void cut(compiled::Block& effects) const {
        std::erase_if(effects, [&](const compiled::Effect* effect) { return !game_.slice.effects.contains(effect); });
    }

    void cutAction(compiled::Action& action) const {
        cut(action.effects);
        if (game_.slice.options.contains(&action)) {
            return;
        }
        const bool isAlwaysOffered = action.on == Event::Choice && !action.condition && action.once == none &&
                                     action.withEntity == none && action.withKind == none;
        // Any action for `use` puts that move on offer. What still has effects is an ability that only strikes.
        const bool stays = isAlwaysOffered || action.on == Event::Use || !action.effects.empty();
        action.on = stays ? action.on : Event::Choice;
        action.condition = stays ? nullptr : game_.never;
        action.once = action.withEntity = action.withKind = none;
        action.instead = false;
        action.free = action.free && action.on == Event::Choice;
    }

    void cutScripts() {
        const Formula* survives = formula(oneOrNought(reason::luck));
        for (compiled::Effect& effect : program_.effects) {
            cut(effect.then);
            cut(effect.otherwise);
            for (compiled::Chance& chance : effect.among) {
                cut(chance.effects);
            }
            // A foe's health is 1 until a blow or an effect fells it.
            if (game_.slice.wounds.contains(&effect)) {
                effect.kind = EffectKind::Set;
                effect.expression = survives;
            }
        }
        cut(program_.setup);
        std::for_each(program_.actions.begin(), program_.actions.end(), [&](auto& action) { cutAction(action); });
        for (compiled::Option& routine : program_.routines) {
            cut(routine.effects);
        }
        for (compiled::Option& rule : program_.rules) {
            cut(rule.effects);
        }
        std::erase_if(program_.rules, [](const compiled::Option& rule) { return rule.effects.empty(); });
        for (compiled::Location& location : program_.locations) {
            for (compiled::Exit& exit : location.exits) {
                cut(exit.effects);
            }
        }
        for (std::size_t i = 0; i < program_.dialogues.size(); ++i) {
            for (compiled::Node& node : program_.dialogues[i].nodes) {
                cutLine(node, game_.slice.dialogues[i]);
            }
        }
        // A text can only undo a move, by failing.
        const std::set<const compiled::Text*> wording(program_.wording.begin(), program_.wording.end());
        for (compiled::Text& text : program_.texts) {
            if (!wording.contains(&text)) {
                text.pieces.clear();
            }
        }
    }

    void cutLine(compiled::Node& node, bool isKept) const {
        node.speaker = nullptr;
        cut(node.effects);
        if (!isKept) {
            node.choices.clear();
            node.next.clear();
        }
        for (compiled::Choice& choice : node.choices) {
            cut(choice.effects);
        }
    }

    void cutThings() {
        const Formula* blow = formula(oneOrNought(reason::luck));
        const Formula* nothing = formula({.constant = 0});
        const Reason money = aside_->money() == none ? none : aside_->ofValue(aside_->money());
        game_.affordable = money == none ? nullptr : formula(eitherWay(money));
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            compiled::Entity& entity = program_.entities[thing - program_.firstEntity()];
            if (!isKept(thing)) {
                compiled::Entity absent;
                absent.id = entity.id;
                absent.name = entity.name;
                absent.values = entity.values;
                absent.kind = entity.kind;
                entity = std::move(absent);
                continue;
            }
            // Nothing that is kept asks what is in this slot, and a thing in a slot is never used up.
            if (entity.slot != none && !game_.slice.slots[entity.slot]) {
                entity.slot = none;
                entity.startsInUse = entity.consumable = false;
                entity.bonuses.clear();
            }
            for (compiled::Bonus& bonus : entity.bonuses) {
                bonus.variable = bonus.variable != none && game_.slice.values[bonus.variable] ? bonus.variable : none;
            }
            entity.price = entity.price && !game_.slice.formulas.contains(entity.price) ? nothing : entity.price;
            if (game_.detail.hardship == Hardship::None) {
                entity.combat.damage = blow;
                entity.combat.contest = entity.combat.contest ? blow : nullptr;
            }
        }
        std::erase_if(program_.roamers, [&](ThingId roamer) { return !isKept(roamer); });
        program_.capacity = nullptr;
    }

    void cutValues() {
        for (Index variable = 0; variable < std::ssize(program_.variables); ++variable) {
            if (!game_.slice.values[variable]) {
                program_.variables[variable].min = program_.variables[variable].max = nullptr;
            }
        }
        for (const compiled::Entity& shop : program_.entities) {
            if (shop.isShop() && !game_.slice.values[shop.shop.currency]) {
                program_.initialValues[shop.shop.currency] = 0;
            }
        }
        for (Index stored = 0; stored < std::ssize(program_.initialValues); ++stored) {
            if (const ThingId foe = aside_->foeOfHealth(stored); foe != none && isKept(foe)) {
                program_.initialValues[stored] = 1;
                if (!program_.entity(foe).fights) {
                    game_.vitalities.push_back(stored);
                }
            }
        }
        program_.stats.clear();
        if (isHealthAside()) {
            setHealthAside();
        }
    }

    /// Running out of health only ends the game, which is of no help, unless death is the goal or a defeat has a
    /// sequel. Then health is 0 or 1 afresh each time that the rules look.
    void setHealthAside() {
        const bool hasSequel = std::any_of(program_.entities.begin(), program_.entities.end(),
                                           [](const auto& entity) { return hasActionFor(entity, Event::Defeat); });
        game_.hasDeath = hasSequel || mayDeathBeGoal();
        if (!game_.hasDeath) {
            program_.health = none;
            return;
        }
        Expr alive = oneOrNought(reason::hardship);
        std::swap(alive.operands[1], alive.operands[2]);
        program_.variables[program_.health].max = formula({.constant = 0});
        program_.variables[program_.health].min = formula(std::move(alive));
    }

    void analyse() {
        game_.relevance = relevanceOf(GameIndex(program_, GameIndex::Others::Each));
        game_.answers = answersFor(program_, game_.relevance);
        game_.isDroppedForAReason.resize(program_.protagonist());
        game_.mayGainByDropping.resize(program_.protagonist());
        // Dropping a thing that is as good kept only passes a turn, for which there may be no stand-in.
        const bool dropsToWait = keepsEveryMove_ && (game_.slice.hasClock || game_.slice.readsMoved);
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            if (program_.entity(thing).portable) {
                const bool hasReason = question_.allowsAnyDrop || game_.relevance.droppable.contains(thing);
                game_.isDroppedForAReason[thing] = hasReason;
                game_.mayGainByDropping[thing] =
                    hasReason || dropsToWait || !isAsGoodKept(program_, game_.relevance, thing);
            }
        }
    }

    const Question& question_;
    DerivedGame derived_;
    Program& program_;
    StoryGame game_;
    std::optional<SetAside> aside_;
    bool keepsEveryMove_ = false;
};

} // namespace

StoryGame storyGameOf(const Program& real, const Question& question, Detail detail) {
    return StoryGameBuilder(real, question, std::move(detail)).build();
}

} // namespace wend::prover
