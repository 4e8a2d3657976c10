#include "editor/export/book/sections/dependence.h"

#include <algorithm>

namespace wend::book {
namespace {

bool isFixedOperand(const compiled::Expr& expr) {
    return expr.op == compiled::Op::Constant || expr.op == compiled::Op::Self || expr.op == compiled::Op::Other;
}

/// Whether what it reads can decide nothing but its value: not whether it fails, nor which dice it rolls.
bool isPure(const compiled::Expr& expr) {
    using script::Operator;
    const bool hasFixedOperands = std::ranges::all_of(expr.operands, isFixedOperand);
    if (expr.op == compiled::Op::Member || expr.op == compiled::Op::Destination) {
        return hasFixedOperands;
    }
    if (expr.op == compiled::Op::Call && expr.function != Function::When &&
        traitsOf(expr.function).fails != FunctionTraits::Fails::Never) {
        return hasFixedOperands;
    }
    if (isOperation(expr, Operator::Divide) || isOperation(expr, Operator::Remainder)) {
        return constantNumber(expr.operands.back()).value_or(0) != 0 && isPure(expr.operands.front());
    }
    const bool maySkip =
        isOperation(expr, Operator::And) || isOperation(expr, Operator::Or) || isCall(expr, Function::When);
    return (!maySkip || !rollsDice(expr)) && std::ranges::all_of(expr.operands, isPure);
}

bool isPureChange(const compiled::Effect& effect) {
    const bool isChange =
        effect.kind == EffectKind::Set || effect.kind == EffectKind::Add || effect.kind == EffectKind::Remove;
    return isChange && !effect.report && isPure(effect.subject->root) && isPure(effect.expression->root);
}

/// These store nothing but through the effects inside them, each of which is observed by itself.
bool onlyLeadsOn(const compiled::Effect& effect) {
    return effect.kind == EffectKind::If || effect.kind == EffectKind::Pick || effect.kind == EffectKind::Call ||
           effect.kind == EffectKind::Say;
}

bool isIdleEffect(const compiled::Effect& effect, const Program& program, const Readings& readings) {
    if (isPureChange(effect)) {
        return std::ranges::all_of(storedOf(program, effect.subject->root, {anyIndex, anyIndex}),
                                   [&](Index stored) { return readings.isUnread(stored); });
    }
    const auto isIdleToo = [&](const compiled::Effect* inner) { return isIdleEffect(*inner, program, readings); };
    return effect.kind == EffectKind::If && !effect.report && effect.expression && isPure(effect.expression->root) &&
           std::ranges::all_of(effect.then, isIdleToo) && std::ranges::all_of(effect.otherwise, isIdleToo);
}

} // namespace

SlotSet Dependence::behind(const SlotSet& after) const {
    SlotSet overwritten;
    SlotSet feeding;
    for (const auto& [slot, from] : sources) {
        if (after.contains(slot)) {
            overwritten.add(slot);
            feeding.add(from);
        }
    }
    SlotSet before = after;
    before.remove(overwritten);
    before.add(feeding);
    return before;
}

Tracker::Tracker(World& world, Ledger& ledger, const Readings& readings) : world_(world), ledger_(ledger) {
    for (const compiled::Effect& effect : world.program().effects) {
        const PlaceKey place{effect.place.begin, effect.place.size};
        if (!isPureChange(effect) && !onlyLeadsOn(effect)) {
            impure_.insert(place);
        }
        if (!isIdleEffect(effect, world.program(), readings)) {
            heeded_.insert(place);
        }
    }
}

void Tracker::start() {
    touches_.clear();
    bearings_.clear();
    feedsFrom_.reset();
    idleDepth_ = 0;
    world_.listTouches(&touches_);
}

Dependence Tracker::stop() {
    world_.listTouches(nullptr);
    bearings_.resize(touches_.size(), Bearing::Course);
    Dependence dependence;
    SlotSet feeding;
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        const Slot slot = ledger_.slotOf(touches_[i]);
        if (slot == none || touches_[i].use == World::Part::Use::Counted || bearings_[i] == Bearing::Nothing) {
            continue;
        }
        if (touches_[i].use == World::Part::Use::Overwritten) {
            dependence.sources[slot] = std::exchange(feeding, {});
            continue;
        }
        SlotSet& needed = bearings_[i] == Bearing::Value ? feeding : dependence.reads;
        if (const auto written = dependence.sources.find(slot); written != dependence.sources.end()) {
            needed.add(written->second);
        } else {
            needed.add(slot);
        }
    }
    return dependence;
}

void Tracker::markSince(std::size_t first, Bearing bearing) {
    bearings_.resize(first, Bearing::Course);
    bearings_.resize(touches_.size(), bearing);
}

void Tracker::began(const Play& /*play*/, Activity activity, compiled::Place place) {
    const PlaceKey key{place.begin, place.size};
    feedsFrom_.reset();
    if (idleDepth_ > 0) {
        ++idleDepth_;
    } else if (activity == Activity::Effect && !heeded_.contains(key)) {
        idleDepth_ = 1;
        idleFrom_ = touches_.size();
    } else if (activity == Activity::Effect && !impure_.contains(key)) {
        feedsFrom_ = touches_.size();
    }
}

void Tracker::ended(const Play& /*play*/) {
    feedsFrom_.reset();
    if (idleDepth_ == 1) {
        markSince(idleFrom_, Bearing::Nothing);
    }
    idleDepth_ = std::max(0, idleDepth_ - 1);
}

void Tracker::storing(const Play& /*play*/, ValueRef /*target*/, const Value& /*value*/) {
    if (feedsFrom_) {
        markSince(*feedsFrom_, Bearing::Value);
        feedsFrom_.reset();
    }
}

} // namespace wend::book
