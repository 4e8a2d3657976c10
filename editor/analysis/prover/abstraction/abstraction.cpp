#include "editor/analysis/prover/abstraction/abstraction.h"

#include "editor/analysis/prover/abstraction/drops.h"
#include "editor/analysis/prover/abstraction/monotone_facts.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wend::proof {

using compiled::Expr;
using compiled::Op;

namespace {

constexpr int firstSumOffset = 900'000'000;
constexpr int widestSum = 1000;

bool onlyTheEngineReads(const Usage& usage, Fact fact) {
    const auto readings = usage.readingsOf(fact);
    return std::all_of(readings.begin(), readings.end(),
                       [](const Reading& reading) { return reading.kind == Reading::Kind::BuiltIn; });
}

/// Which way a stored number moves, if only one; and whether it moves by whole steps alone.
std::pair<int, bool> driftOf(const Program& program, const Usage& usage, Index stored) {
    const auto isWhole = [](std::optional<double> number) { return number && *number == std::floor(*number); };
    bool grows = false;
    bool shrinks = false;
    bool staysWhole = isWhole(program.initialValues[stored].number());
    for (const Writing& writing : usage.writingsOf({Aspect::Stored, stored})) {
        const std::optional<double> step = writing.effect ? stepOf(*writing.effect) : std::nullopt;
        if (!writing.effect || (!step && !traitsOf(writing.effect->kind).overwrites)) {
            return {0, false};
        }
        grows = grows || step.value_or(0) > 0;
        shrinks = shrinks || step.value_or(0) < 0;
        const compiled::Formula* value = writing.effect->expression;
        staysWhole = staysWhole && isWhole(step || !value ? step : constantNumber(value->root));
    }
    return {grows && shrinks ? 0 : shrinks ? -1 : 1, staysWhole};
}

Cap capOf(const Usage& usage, Fact fact, int direction, bool mayRepeat) {
    Cap cap{direction};
    for (const Reading& reading : usage.readingsOf(fact)) {
        if (reading.kind == Reading::Kind::Compared && reading.constant.is(Value::Kind::Number)) {
            cap.top = std::max(cap.top, reading.constant.number() * direction);
        } else if (reading.kind == Reading::Kind::Gate) {
            cap.top = std::max(cap.top, 0.0);
        } else if (reading.kind == Reading::Kind::Periodic && mayRepeat && cap.period < 1'000'000) {
            cap.period = std::lcm(cap.period, static_cast<int>(reading.constant.number()));
        } else {
            return {};
        }
    }
    return cap.top < 1e9 ? cap : Cap();
}

void keepValues(Plan& plan, const Usage& usage, bool reduces) {
    const Program& program = *plan.program;
    const std::vector<bool> boosted = boostedValues(program);
    for (Index stored = 0; stored < std::ssize(program.initialValues); ++stored) {
        const Fact fact{Aspect::Stored, stored};
        if (reduces && (!usage.isRead(fact) || !usage.isWritten(fact) || plan.latchOf(fact) != none)) {
            continue;
        }
        KeptValue& kept = plan.values.emplace_back(KeptValue{stored});
        if (reduces && program.initialValues[stored].is(Value::Kind::Number) && !boosted[stored] &&
            hasConstantBounds(program, stored)) {
            const auto [direction, staysWhole] = driftOf(program, usage, stored);
            const bool isBounded = stored < std::ssize(program.variables) &&
                                   (program.variables[stored].min || program.variables[stored].max);
            kept.cap = capOf(usage, fact, direction, staysWhole && !isBounded);
        }
        for (const ThingId foe : usage.foes) {
            if (reduces && program.entity(foe).stored(Program::healthName) == stored &&
                onlyTheEngineReads(usage, fact)) {
                kept.lapsesWith = foe;
            }
        }
    }
}

void addChangedValues(const Program& program, const compiled::Block& effects, std::set<Index>& changed) {
    for (const compiled::Effect* effect : effects) {
        if (traitsOf(effect->kind).changes == Aspect::Stored) {
            const std::vector<Index> stored = storedOf(program, effect->subject->root, {});
            changed.insert(stored.begin(), stored.end());
        }
        addChangedValues(program, effect->then, changed);
        addChangedValues(program, effect->otherwise, changed);
    }
}

/// Any numbers would be sound. These pay, since most moves treat them alike wherever the player is.
void chooseGauges(Plan& plan, const Usage& usage) {
    const Program& program = *plan.program;
    std::set<Index> worn{program.health};
    for (const ThingId foe : usage.foes) {
        worn.insert(program.entity(foe).stored(Program::healthName));
    }
    for (const compiled::Option& rule : program.rules) {
        addChangedValues(program, rule.effects, worn);
    }
    std::copy_if(plan.values.begin(), plan.values.end(), std::back_inserter(plan.gauges), [&](const KeptValue& kept) {
        return worn.contains(kept.stored) && program.initialValues[kept.stored].is(Value::Kind::Number);
    });
}

void keepEntity(Plan& plan, const GameIndex& index, const Usage& usage, ThingId thing, bool reduces) {
    const Program& program = *plan.program;
    const compiled::Entity& entity = program.entity(thing);
    const auto cell = [&](Cell which) { return static_cast<std::uint32_t>(State::at(thing, which)); };
    const bool isKey = plan.latchOf({Aspect::Holder, thing}) != none;
    const bool mayGo = index.isWrittenInPlay({Aspect::Destroyed, thing});
    // A stack is fetched by whatever joins it, and a thing falls out of a holder that is destroyed.
    const bool mayMove =
        mayGo || index.isWrittenInPlay({Aspect::Holder, thing}) || entity.isStack() || program.isEntity(entity.start);
    if (!reduces || (mayMove && !isKey)) {
        plan.cells.push_back({cell(Cell::Holder), -1, {}, thing});
    }
    const auto bit = [&](Flag flag, bool mayChange) { return !reduces || mayChange ? static_cast<int>(flag) : 0; };
    const Fact visible{Aspect::Visible, thing};
    if (const int mask = bit(Flag::Visible, usage.isWritten(visible) && plan.latchOf(visible) == none) |
                         bit(Flag::Destroyed, mayGo && !isKey) |
                         bit(Flag::InUse, entity.slot != none || entity.startsInUse)) {
        plan.cells.push_back({cell(Cell::Flags), mask});
    }
    if (!entity.patrols.empty()) {
        plan.cells.push_back({cell(Cell::Counter)});
    }
}

void keepCells(Plan& plan, const GameIndex& index, const Usage& usage, bool reduces) {
    const auto keep = [&](std::size_t cell, Fact fact) {
        if (usage.isRead(fact) && plan.latchOf(fact) == none) {
            plan.cells.push_back({static_cast<std::uint32_t>(cell), -1, reduces ? capOf(usage, fact, 1, true) : Cap()});
        }
    };
    plan.cells.push_back({State::at(Global::Here)});
    keep(State::at(Global::Turn), {Aspect::Turn});
    keep(State::at(Global::Moved), {Aspect::Moved});
    for (ThingId thing = 0; thing < plan.program->protagonist(); ++thing) {
        plan.program->isLocation(thing) ? keep(State::at(thing, Cell::Counter), {Aspect::Visits, thing})
                                        : keepEntity(plan, index, usage, thing, reduces);
    }
}

/// Fleeing is often all that asks for `previous`, and foes often keep to one place.
std::vector<bool> placesThatRecall(const Program& program, const Usage& usage, bool reduces) {
    std::vector<bool> recalls(program.locations.size());
    bool isEverywhere =
        !onlyTheEngineReads(usage, {Aspect::Previous}) || (!reduces && usage.isRead({Aspect::Previous}));
    for (const ThingId foe : usage.foes) {
        const compiled::Entity& entity = program.entity(foe);
        const auto moves = usage.writingsOf({Aspect::Holder, foe});
        const bool stays = std::all_of(moves.begin(), moves.end(), [](const Writing& move) {
            return thingOf(move.effect->to->root, move.scope) == none;
        });
        if (stays && program.isLocation(entity.start) && !entity.portable && !entity.follows && !entity.isRoamer() &&
            !entity.isStack()) {
            recalls[entity.start] = true;
        } else {
            isEverywhere = true;
        }
    }
    return isEverywhere ? std::vector<bool>(recalls.size(), true) : recalls;
}

void markIdle(Plan& plan, const Usage& usage) {
    const Program& program = *plan.program;
    for (Index anchor = 0; anchor < std::ssize(program.anchors); ++anchor) {
        const compiled::Effect* effect = program.anchors[anchor].effect;
        plan.isIdle[anchor] = effect && effect->kind == EffectKind::After && !usage.weighty.contains(effect);
    }
    for (const compiled::Option& rule : program.rules) {
        if (rule.once != none) {
            plan.isIdle[rule.once] = !usage.weightyRules.contains(&rule);
        }
    }
    // An event that only grants latches does the same the second time: nothing.
    std::set<Index> needed;
    for (ThingId owner = 0; owner <= program.protagonist(); ++owner) {
        for (const compiled::Action* action : program.thing(owner).actions) {
            if (action->once == none || needed.contains(action->once)) {
                continue;
            }
            const auto isHarmless = [&](const compiled::Effect* effect) {
                return !usage.weighty.contains(effect) || onlyGrants(plan, *effect, {owner, anyIndex});
            };
            plan.isIdle[action->once] = action->on != Event::Choice && !action->instead && !action->free &&
                                        !action->condition && !plan.makesScreens &&
                                        std::all_of(action->effects.begin(), action->effects.end(), isHarmless);
            if (!plan.isIdle[action->once]) {
                needed.insert(action->once);
            }
        }
    }
}

/// Three dice have 216 outcomes and 16 sums, and play sees only the sum.
void foldSums(Plan& plan, Expr& expr) {
    for (Expr& operand : expr.operands) {
        foldSums(plan, operand);
    }
    if (!isCall(expr, Function::Roll)) {
        return;
    }
    const double dice = std::floor(asPrinted(constantNumber(expr.operands.front()).value_or(0)));
    const double sides = std::floor(asPrinted(constantNumber(expr.operands.back()).value_or(0)));
    if (dice < 2 || sides < 1 || dice * sides >= widestSum || plan.sums.size() > 10'000) {
        return;
    }
    const int offset = firstSumOffset + static_cast<int>(plan.sums.size()) * widestSum;
    plan.sums.push_back({static_cast<int>(dice), static_cast<int>(sides), offset});
    const auto constant = [](double number) { return Expr{.constant = number}; };
    Expr draw{.op = Op::Call,
              .function = Function::Random,
              .operands = {constant(offset + dice), constant(offset + dice * sides)}};
    expr = {.op = Op::Operation, .operation = script::Operator::Subtract, .operands = {draw, constant(offset)}};
}

bool answersEvent(const compiled::Entity& entity, Event event) {
    return std::any_of(entity.actions.begin(), entity.actions.end(),
                       [event](const compiled::Action* action) { return action->on == event; });
}

void planDrops(Plan& plan, Program& program, const Usage& usage, const PlanOptions& options) {
    // Dropping a thing passes a turn and clears `moved`, whatever else it does.
    const bool waitingMatters = plan.hasClock || usage.isRead({Aspect::Moved});
    plan.mayDrop.resize(program.protagonist());
    for (const ThingId thing : entitiesOf(program, anyIndex)) {
        const bool mayHoldDroppable = usage.receivers.contains(thing) && !usage.droppable.empty();
        const bool hasReason =
            usage.droppable.contains(thing) || mayHoldDroppable || options.alsoDropped.contains(thing);
        plan.mayDrop[thing] = hasReason || options.drops == Drops::Anywhere;
        if (plan.mayDrop[thing] || !program.entity(thing).portable) {
            continue;
        }
        const bool isDominated = isAsGoodKept(program, usage, thing);
        if (options.drops == Drops::ForAReason) {
            plan.omitsUsefulDrops = plan.omitsUsefulDrops || !isDominated || waitingMatters || program.capacity;
        } else if (!isDominated) {
            plan.mayDrop[thing] = true;
        } else if (waitingMatters) {
            // With an empty action in its stead, the drop takes its turn and the thing stays in hand.
            compiled::Action& wait = program.actions.emplace_back();
            wait.on = Event::Drop;
            wait.instead = true;
            program.entities[thing - program.firstEntity()].actions.push_back(&wait);
            plan.mayDrop[thing] = true;
        }
    }
    if (options.drops == Drops::WhereItMayHelp) {
        program.capacity = nullptr;
    }
}

} // namespace

double Cap::fold(double value) const {
    const double along = value * direction;
    if (direction == 0 || along <= top || compareAsPrinted(along, top) == 0) {
        return value;
    }
    const double base = std::floor(top) + 1;
    return (period == 1 ? base : base + std::fmod(along - base, period)) * direction + 0.0;
}

Index Plan::latchOf(Fact fact) const {
    const auto found = latchNumbers.find(fact);
    return found == latchNumbers.end() ? none : found->second;
}

void Plan::appendDice(int outcome, std::vector<int>& dice) const {
    const auto which = static_cast<std::size_t>((std::int64_t{outcome} - firstSumOffset) / widestSum);
    if (outcome < firstSumOffset || which >= sums.size()) {
        dice.push_back(outcome);
        return;
    }
    for (int left = sums[which].dice, sum = outcome - sums[which].offset; left > 0; --left) {
        dice.push_back(sum / left);
        sum -= dice.back();
    }
}

Plan withoutGauges(Plan plan) {
    for (const KeptValue& gauge : plan.gauges) {
        std::erase_if(plan.values, [&](const KeptValue& kept) { return kept.stored == gauge.stored; });
    }
    return plan;
}

Plan planFor(const model::Game& game, const PlanOptions& options) {
    // Nobody else has this copy yet, so it may still be changed.
    const std::shared_ptr<Program> program = std::const_pointer_cast<Program>(Program::compile(game));
    const GameIndex index(*program, GameIndex::Others::Each);
    const Usage usage = usageOf(index);
    Plan plan;
    plan.program = program;
    plan.makesScreens = usage.screenMayFail;
    plan.isUnpredictable = usage.isUnpredictable;
    plan.answers = answersFor(*program, usage);
    plan.recallsPrevious = placesThatRecall(*program, usage, options.reduces);
    plan.hasClock = !usage.weightyRules.empty() || usage.isRead({Aspect::Turn}) || !program->roamers.empty() ||
                    std::any_of(usage.weighty.begin(), usage.weighty.end(),
                                [](const compiled::Effect* effect) { return effect->kind == EffectKind::After; });
    planDrops(plan, *program, usage, options);
    plan.isWorthInspecting.resize(program->protagonist());
    plan.sortsInUse = options.reduces && !plan.makesScreens;
    for (const ThingId thing : entitiesOf(*program, anyIndex)) {
        const compiled::Entity& entity = program->entity(thing);
        plan.isWorthInspecting[thing] =
            plan.makesScreens || usage.isRead({Aspect::Moved}) || answersEvent(entity, Event::Inspect);
        plan.sortsInUse = plan.sortsInUse && !answersEvent(entity, Event::Unuse);
    }
    if (options.reduces && options.usesLatches && !plan.makesScreens && !usage.isRead({Aspect::Moved})) {
        addLatches(plan, *program, usage, options.demoted);
    }
    plan.isIdle.resize(program->anchors.size());
    keepCells(plan, index, usage, options.reduces);
    keepValues(plan, usage, options.reduces);
    if (options.reduces) {
        plan.forgetsBracing = !usage.readsBracing;
        chooseGauges(plan, usage);
        markIdle(plan, usage);
        for (compiled::Formula& formula : program->formulas) {
            foldSums(plan, formula.root);
        }
    }
    return plan;
}

} // namespace wend::proof
