// The part of Compiler that makes the clock a rule, and schedules a routine that runs whenever time has passed.
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/program/compiler.h"
#include "runtime/program/derived_names.h"
#include "runtime/program/lowering.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace wend {
namespace {

constexpr int minutesInHour = 60;
constexpr int hoursInDay = 24;
constexpr int longestWaitInHours = 10'000;

/// For each of daytimeNames, in its order.
template <class T>
using ByDaytime = std::array<T, daytimeNames.size()>;

ByDaytime<double> firstHoursOf(const model::Clock& clock) {
    return {clock.dawn, clock.morning, clock.afternoon, clock.dusk, clock.night};
}

compiled::Expr hasReached(Index variable, double least) {
    return lowering::operation(script::Operator::GreaterOrEqual, lowering::variable(variable),
                               lowering::constant(least));
}

/// Only constants are added, so that the prover can stop counting days once no condition tells them apart.
compiled::Block advance(const lowering::Builder& build, const compiled::Clock& clock, int minutes) {
    compiled::Block effects;
    if (const int odd = minutes % minutesInHour; odd > 0) {
        effects = {build.add(clock.minute, odd),
                   build.when(hasReached(clock.minute, minutesInHour),
                              {build.add(clock.minute, -minutesInHour), build.add(clock.hour, 1)})};
    }
    const int hours = minutes / minutesInHour;
    if (hours % hoursInDay > 0) {
        effects.push_back(build.add(clock.hour, hours % hoursInDay));
    }
    effects.push_back(
        build.when(hasReached(clock.hour, hoursInDay), {build.add(clock.hour, -hoursInDay), build.add(clock.day, 1)}));
    if (const int days = hours / hoursInDay; days > 0) {
        effects.push_back(build.add(clock.day, days));
    }
    return effects;
}

/// By hours that only play can work out. Days are still added as constants, in powers of two.
compiled::Block advanceBy(const lowering::Builder& build, const compiled::Clock& clock, const compiled::Expr& hours) {
    using enum script::Operator;
    using lowering::constant;
    const compiled::Expr bounded = lowering::call(
        Function::Min, {lowering::call(Function::Max, {hours, constant(0)}), constant(longestWaitInHours)});
    const compiled::Expr minute = lowering::variable(clock.minute);
    compiled::Block effects{
        build.add(minute,
                  lowering::call(Function::Round, {lowering::operation(Multiply, bounded, constant(minutesInHour))})),
        build.add(lowering::variable(clock.hour),
                  lowering::call(Function::Floor, {lowering::operation(Divide, minute, constant(minutesInHour))})),
        build.set(clock.minute, lowering::operation(Remainder, minute, constant(minutesInHour)))};
    constexpr int mostDays = 256;
    static_assert(2 * mostDays * hoursInDay > longestWaitInHours + hoursInDay);
    for (int days = mostDays; days > 0; days /= 2) {
        effects.push_back(build.when(hasReached(clock.hour, days * hoursInDay),
                                     {build.add(clock.hour, -days * hoursInDay), build.add(clock.day, days)}));
    }
    return effects;
}

compiled::Block advanceTo(const lowering::Builder& build, const compiled::Clock& clock, double hour) {
    return {build.when(hasReached(clock.hour, hour), {build.add(clock.day, 1)}),
            build.set(clock.hour, lowering::constant(hour)), build.set(clock.minute, lowering::constant(0))};
}

/// Night is last, and goes on until dawn.
const compiled::Effect* updateDaytime(const lowering::Builder& build, const compiled::Clock& clock,
                                      const ByDaytime<double>& firstHours) {
    const auto setTo = [&](std::string_view daytime) {
        return build.set(clock.daytime, lowering::constant(std::string(daytime)));
    };
    const compiled::Effect* earlier = setTo(daytimeNames.back());
    for (std::size_t i = 0; i < firstHours.size(); ++i) {
        earlier = build.when(hasReached(clock.hour, firstHours[i]), {setTo(daytimeNames[i])}, {earlier});
    }
    return earlier;
}

/// A condition of an entity's, for use where `self` means nothing.
compiled::Expr askedOf(ThingId entity, compiled::Expr condition) {
    if (condition.op == compiled::Op::Self) {
        return lowering::constant(Value::ofThing(entity));
    }
    for (compiled::Expr& operand : condition.operands) {
        operand = askedOf(entity, std::move(operand));
    }
    return condition;
}

/// One who follows the protagonist, is carried, or may not roam keeps no appointment.
compiled::Expr isFreeToGo(const Program& program, ThingId thing) {
    const compiled::Entity& entity = program.entity(thing);
    std::vector<compiled::Expr> conditions;
    if (entity.portable) {
        conditions.push_back(
            lowering::negation(lowering::call(Function::Has, {lowering::constant(Value::ofThing(thing))})));
    }
    if (entity.follows) {
        conditions.push_back(lowering::negation(askedOf(thing, entity.follows->root)));
    }
    if (entity.roams) {
        conditions.push_back(askedOf(thing, entity.roams->root));
    }
    return lowering::allOf(conditions);
}

} // namespace

void Compiler::declareClock() {
    const model::Clock& source = game_.header->clock;
    if (!source.minutes) {
        return;
    }
    const auto step = trail_.enter("clock");
    const int hour = lowering::wholeNumber(trail_, "starts", source.starts, 0, hoursInDay - 1);
    const ByDaytime<double> firstHours = firstHoursOf(source);
    std::string_view daytime = daytimeNames.back();
    int earliest = 0;
    for (std::size_t i = 0; i < firstHours.size(); ++i) {
        const int latest = hoursInDay - static_cast<int>(firstHours.size() - i);
        earliest = lowering::wholeNumber(trail_, daytimeNames[i], firstHours[i], earliest, latest) + 1;
        daytime = hour >= firstHours[i] ? daytimeNames[i] : daytime;
    }
    compiled::Clock& clock = program_.clock;
    clock.day = lowering::declare(program_, trail_, "day()", "Day", 1);
    clock.hour = lowering::declare(program_, trail_, "hour()", "Hour", hour);
    clock.minute = lowering::declare(program_, trail_, "minute()", "Minute", 0);
    clock.daytime = lowering::declare(program_, trail_, "daytime()", "Time of day", std::string(daytime));
}

bool Compiler::requireClock() {
    if (!program_.clock.exists()) {
        trail_.error("no-clock", lacksClock());
    }
    return program_.clock.exists();
}

const compiled::Effect* Compiler::compileSchedule(const model::Schedule& source, ThingId entity) {
    const ByDaytime<const std::string*> stops{&source.dawn, &source.morning, &source.afternoon, &source.dusk,
                                              &source.night};
    const auto isGiven = [](const std::string* stop) { return !stop->empty(); };
    const auto last = std::find_if(stops.rbegin(), stops.rend(), isGiven);
    if (last == stops.rend()) {
        return nullptr;
    }
    const auto step = trail_.enter("schedule");
    if (!requireClock()) {
        return nullptr;
    }
    ByDaytime<ThingId> places{};
    for (std::size_t i = 0; i < stops.size(); ++i) {
        places[i] = fieldsOf(source).thing(*stops[i]);
    }
    // A time with no place of its own keeps the one before it, which for the first is the day's last.
    ThingId place = places[stops.rend() - last - 1];
    const lowering::Builder build(program_, trail_.place());
    compiled::Block appointments;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        place = isGiven(stops[i]) ? places[i] : place;
        compiled::Effect& move = build.move(entity, place);
        move.manner = compiled::Manner::Scheduled;
        appointments.push_back(
            build.when(lowering::equals(program_.clock.daytime, std::string(daytimeNames[i])), {&move}));
    }
    return build.when(isFreeToGo(program_, entity), std::move(appointments));
}

const compiled::Formula* Compiler::compileHours(const std::vector<std::string>& hours) {
    const auto step = trail_.enter("hours");
    if (!requireClock()) {
        return nullptr;
    }
    std::optional<compiled::Expr> isOpen;
    for (const std::string& daytime : hours) {
        compiled::Expr isNow = lowering::equals(program_.clock.daytime, daytime);
        isOpen = isOpen ? lowering::operation(script::Operator::Or, *isOpen, std::move(isNow)) : std::move(isNow);
    }
    return lowering::Builder(program_, trail_.place()).formula(isOpen.value_or(lowering::constant(false)));
}

void Compiler::lowerWaits(Index timePassed) {
    const compiled::Clock& clock = program_.clock;
    const std::size_t written = program_.effects.size();
    for (std::size_t i = 0; i < written; ++i) {
        compiled::Effect& effect = program_.effects[i];
        if (effect.kind != EffectKind::Wait && effect.kind != EffectKind::WaitUntil) {
            continue;
        }
        const lowering::Builder build(program_, effect.place);
        compiled::Block effects;
        if (clock.exists() && effect.expression) {
            effects = advanceBy(build, clock, effect.expression->root);
            effects.push_back(build.run(timePassed));
        } else if (clock.exists() && effect.index != none) {
            effects = effect.kind == EffectKind::Wait
                          ? advance(build, clock, effect.index)
                          : advanceTo(build, clock, firstHoursOf(game_.header->clock)[effect.index]);
            effects.push_back(build.run(timePassed));
        }
        lowering::replaceWith(program_, effect, std::move(effects));
    }
}

void Compiler::compileClock() {
    compiled::Block schedules;
    for (std::size_t i = 0; i < game_.entities().size(); ++i) {
        const auto step = trail_.enter(model::Collection::Entities, i);
        if (const compiled::Effect* kept =
                compileSchedule(game_.entities()[i].schedule, program_.firstEntity() + static_cast<ThingId>(i))) {
            schedules.push_back(kept);
        }
        compiled::Shop& shop = program_.entities[i].shop;
        if (shop.hours && shop.condition) {
            shop.condition = lowering::Builder(program_, shop.condition->place)
                                 .formula(lowering::allOf({shop.hours->root, shop.condition->root}));
        } else if (shop.hours) {
            shop.condition = shop.hours;
        }
    }
    const model::Clock& source = game_.header->clock;
    if (!source.minutes) {
        lowerWaits(none);
        return;
    }
    const auto step = trail_.enter("clock");
    const lowering::Builder build(program_, trail_.place());
    schedules.insert(schedules.begin(), updateDaytime(build, program_.clock, firstHoursOf(source)));
    const Index timePassed = build.routine("clock", std::move(schedules));
    lowerWaits(timePassed);
    program_.setup.insert(program_.setup.begin(), build.run(timePassed));

    const int minutes = lowering::wholeNumber(trail_, "minutes", *source.minutes, 0, minutesInHour * hoursInDay);
    if (minutes > 0) {
        compiled::Option tick;
        tick.id = "clock";
        tick.place = trail_.place();
        tick.condition = source.onlyTravel ? build.formula(lowering::call(Function::Moved, {})) : nullptr;
        tick.effects = advance(build, program_.clock, minutes);
        tick.effects.push_back(build.run(timePassed));
        // First, so that the author's rules see the new time.
        program_.rules.insert(program_.rules.begin(), std::move(tick));
    }
}

Index FieldCompiler::timeToWait(const model::Effect& source, EffectKind kind) {
    if (!program_.clock.exists()) {
        trail_.error("no-clock", lacksClock());
        return none;
    }
    if (kind == EffectKind::WaitUntil) {
        return wordIn<Index>(daytimeNames, source.subject).value_or(none);
    }
    const std::optional<double> hours = parseNumber(trimmed(source.expression.text));
    if (hours && *hours > 0 && *hours <= longestWaitInHours) {
        return static_cast<Index>(std::round(*hours * minutesInHour));
    }
    if (hours) {
        const auto step = enter(&source.expression);
        trail_.error("out-of-range", translatable("This should be a number of hours, above 0 and at most %1.",
                                                  {numeral(longestWaitInHours)}));
    }
    return none;
}

} // namespace wend
