#include "editor/analysis/prover/guidance/gauges.h"

#include "runtime/rules/play.h"
#include "runtime/rules/stats.h"

#include <algorithm>
#include <functional>
#include <string_view>

namespace wend::prover {
namespace {

constexpr std::size_t mostGauges = 64;

double readingOf(World& world, Index variable) {
    Play play(world);
    play.peeking = true;
    try {
        return readVariable(play, variable).number();
    } catch (const ScriptError&) {
        return 0;
    }
}

template <class Part>
void mixInto(std::size_t& hash, const Part& part) {
    hash = (hash ^ (hash >> 29U) ^ std::hash<Part>()(part)) * 0x9E3779B97F4A7C15U + 1;
}

} // namespace

Gauges::Gauges(const Program& real, const StoryGame& game) {
    if (real.health != none) {
        gauges_.push_back({real.health, 1});
    }
    for (Index variable = 0; variable < std::ssize(real.variables) && gauges_.size() < mostGauges; ++variable) {
        const Value& initial = real.initialValues[variable];
        if (variable == real.health || game.slice.values[variable] ||
            (!initial.is(Value::Kind::Number) && !initial.is(Value::Kind::Boolean))) {
            continue;
        }
        // What rules do to a number turn by turn is seldom a help.
        for (const double direction : {1.0, -1.0}) {
            if (game.wear[variable] * direction <= 0) {
                gauges_.push_back({variable, direction});
            }
        }
    }
}

double Gauges::health(World& world) const {
    return world.program().health == none ? 0 : readingOf(world, world.program().health);
}

Gauges::News Gauges::note(World& world, std::size_t progress, const Digits& digits, double harmDone) {
    const Encounter open = world.agenda().open.value_or(Encounter());
    std::size_t point = progress;
    mixInto(point, std::string_view(reinterpret_cast<const char*>(digits.data()), digits.size() * sizeof(Digit)));
    for (const Index part :
         {world.here(), open.partner, open.node, static_cast<Index>(world.agenda().questions.size())}) {
        mixInto(point, part);
    }
    for (const Timer& timer : world.agenda().timers) {
        mixInto(point, timer.dueTurn - world.get(Global::Turn));
    }
    std::size_t whole = point;
    double carried = 0;
    for (ThingId held = world.firstHeld(world.program().protagonist()); held != none; held = world.nextHeld(held)) {
        mixInto(whole, held);
        ++carried;
    }
    for (const ThingId used : world.agenda().inUse) {
        mixInto(whole, used);
    }
    mixInto(whole, world.get(Global::Previous));
    readings_ = {harmDone, carried, -carried, static_cast<double>(world.agenda().inUse.size())};
    for (const Gauge& gauge : gauges_) {
        readings_.push_back(readingOf(world, gauge.variable) * gauge.direction);
    }
    std::for_each(readings_.begin(), readings_.end(), [&](double reading) { mixInto(whole, reading); });
    if (!seen_.insert(whole).second) {
        return News::Seen;
    }
    const auto [entry, isFirst] = records_.try_emplace(point, readings_);
    bool setsRecord = isFirst;
    for (std::size_t i = 0; i < readings_.size(); ++i) {
        setsRecord = setsRecord || readings_[i] > entry->second[i];
        entry->second[i] = std::max(entry->second[i], readings_[i]);
    }
    return setsRecord ? News::Record : News::NoBetter;
}

} // namespace wend::prover
