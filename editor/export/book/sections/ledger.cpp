#include "editor/export/book/sections/ledger.h"

#include <algorithm>
#include <iterator>

namespace wend::book {
namespace {

using Part = World::Part;

constexpr std::size_t firstCellOfThings = State::at(0, Cell::Holder);

std::pair<ThingId, Cell> thingAndCell(std::size_t cell) {
    constexpr auto count = static_cast<std::size_t>(Cell::Count);
    return {static_cast<ThingId>((cell - firstCellOfThings) / count),
            static_cast<Cell>((cell - firstCellOfThings) % count)};
}

/// The location and the ending are a snapshot's own members. The seed never changes, and dice are tried every way.
bool hasSlot(const Part& part, const Program& program) {
    if (part.kind == Part::Kind::Contents) {
        return part.index != none && !program.entities.empty();
    }
    if (part.kind != Part::Kind::Cell || static_cast<std::size_t>(part.index) >= firstCellOfThings) {
        return true;
    }
    const auto global = static_cast<Global>(part.index);
    return global == Global::Previous || global == Global::Turn || global == Global::Moved;
}

Tallies talliesOf(const Program& program, Index anchor) {
    return program.anchors[anchor].variation == script::PieceKind::Words ? Tallies::Done : Tallies::Prose;
}

std::vector<std::int32_t> numbersOf(const Agenda& agenda) {
    std::vector<std::int32_t> numbers = agenda.inUse;
    const auto addWaiting = [&](const Waiting& waiting) {
        numbers.insert(numbers.end(), {waiting.anchor, waiting.scope.self, waiting.scope.other});
    };
    const auto addEncounter = [&](const Encounter& encounter) {
        numbers.insert(numbers.end(), {static_cast<std::int32_t>(encounter.stage), encounter.braced ? 1 : 0,
                                       encounter.partner, encounter.dialogue, encounter.node});
        addWaiting(encounter.then);
    };
    for (const Timer& timer : agenda.timers) {
        numbers.push_back(timer.dueTurn);
        addWaiting(timer.effect);
    }
    std::ranges::for_each(agenda.questions, addWaiting);
    std::ranges::for_each(agenda.queued, addEncounter);
    if (agenda.open) {
        addEncounter(*agenda.open);
    }
    for (const std::size_t size :
         {agenda.inUse.size(), agenda.timers.size(), agenda.questions.size(), agenda.queued.size()}) {
        numbers.push_back(static_cast<std::int32_t>(size));
    }
    return numbers;
}

} // namespace

std::vector<Entry> Snapshot::entriesIn(const SlotSet& slots) const {
    std::vector<Entry> among;
    std::ranges::copy_if(entries, std::back_inserter(among), [&](Entry entry) { return slots.contains(entry.slot); });
    return among;
}

Ledger::Ledger(World& world, const Readings& readings, Budget& budget)
    : world_(world), initial_(world), start_(world.mark()), readings_(readings), budget_(budget),
      numbers_{std::vector<Slot>(world.state().cells.size(), none),
               std::vector<Slot>(world.state().stored.size(), none),
               std::vector<Slot>(world.program().protagonist() + 1, none)} {}

Slot& Ledger::numberOf(const Part& part) {
    if (part.kind == Part::Kind::Tally) {
        return tallyNumbers_.try_emplace({part.index, part.owner}, none).first->second;
    }
    return numbers_[static_cast<std::size_t>(part.kind)][part.index];
}

Slot Ledger::slotOf(const Part& part) {
    if (!hasSlot(part, world_.program())) {
        return none;
    }
    Slot& slot = numberOf(part);
    if (slot == none) {
        slot = static_cast<Slot>(slots_.size());
        Description& added = slots_.emplace_back(Description{part});
        if (const std::optional<prover::Fact> fact = factOf(slot);
            fact &&
            (fact->aspect == Aspect::Stored || fact->aspect == Aspect::Visits || fact->aspect == Aspect::Turn)) {
            added.cap = readings_.capOf(*fact);
        }
        added.initial = codeOf(added, initial_);
    }
    return slot;
}

std::optional<prover::Fact> Ledger::factOf(Slot slot) const {
    const Part& part = slots_[slot].part;
    switch (part.kind) {
    case Part::Kind::Stored: return prover::Fact{Aspect::Stored, part.index};
    case Part::Kind::Tally: return prover::Fact{Aspect::Done, part.index, part.owner};
    case Part::Kind::Contents: return std::nullopt;
    case Part::Kind::Cell: break;
    }
    if (static_cast<std::size_t>(part.index) < firstCellOfThings) {
        const auto global = static_cast<Global>(part.index);
        if (global == Global::Turn) {
            return prover::Fact{Aspect::Turn};
        }
        return prover::Fact{global == Global::Previous ? Aspect::Previous : Aspect::Moved};
    }
    const auto [thing, cell] = thingAndCell(part.index);
    if (cell == Cell::Counter) {
        return prover::Fact{world_.program().isLocation(thing) ? Aspect::Visits : Aspect::PatrolStep, thing};
    }
    return prover::Fact{cell == Cell::Holder ? Aspect::Holder : Aspect::Visible, thing};
}

std::int32_t Ledger::codeOf(const Description& slot, const World& world) {
    const Part& part = slot.part;
    switch (part.kind) {
    case Part::Kind::Cell: return static_cast<std::int32_t>(slot.cap.representative(world.state().cells[part.index]));
    case Part::Kind::Stored: return codeOfValue(world.stored(part.index), slot.cap);
    case Part::Kind::Tally: return codeOfTally(part, world);
    case Part::Kind::Contents: break;
    }
    std::vector<ThingId> held;
    for (ThingId thing = world.firstHeld(part.index); thing != none; thing = world.nextHeld(thing)) {
        held.push_back(thing);
    }
    const std::size_t bytes = 100 + held.size() * sizeof(ThingId);
    const auto [code, isNew] = contents_.add(std::move(held));
    budget_.hold(isNew ? bytes : 0);
    return code;
}

std::int32_t Ledger::codeOfValue(Value value, prover::Cap cap) {
    std::pair<double, std::string> key;
    if (value.is(Value::Kind::Number)) {
        key.first = cap.representative(value.number());
        value = key.first;
    } else {
        key.second = compactJson(value.toJson());
    }
    const std::size_t length = key.second.size();
    budget_.spend(length);
    const auto [code, isNew] = valueCodes_.add(std::move(key));
    if (isNew) {
        budget_.hold(150 + 2 * length + (value.is(Value::Kind::List) ? value.items().size() * sizeof(Value) : 0));
        values_.push_back(std::move(value));
    }
    return code;
}

/// A cycle or a shuffle that has come round is at its start again.
std::int32_t Ledger::codeOfTally(const Part& tally, const World& world) const {
    const Tallies which = talliesOf(world.program(), tally.index);
    const std::int32_t count = world.tally(which, tally.index, tally.owner);
    if (which == Tallies::Done || world.program().anchors[tally.index].variation == script::PieceKind::Once) {
        return std::min(count, 1);
    }
    return count % readings_.alternativesOf(tally.index);
}

Index Ledger::numberOfAgenda() {
    Agenda agenda = world_.agenda();
    for (Timer& timer : agenda.timers) {
        timer.dueTurn -= world_.get(Global::Turn);
    }
    const auto [number, isNew] = agendaCodes_.add(numbersOf(agenda));
    if (isNew) {
        budget_.hold(400 + 2 * agendaCodes_[number].size() * sizeof(std::int32_t));
        agendas_.push_back(std::move(agenda));
    }
    return number;
}

std::int32_t Ledger::update(Snapshot& snapshot, Slot slot) {
    const Description& described = slots_[slot];
    const std::int32_t code = codeOf(described, world_);
    std::int32_t old = described.initial;
    auto at = std::ranges::lower_bound(snapshot.entries, slot, {}, &Entry::slot);
    if (at != snapshot.entries.end() && at->slot == slot) {
        old = at->code;
        if (code == old) {
            return old;
        }
        at = snapshot.entries.erase(at);
    }
    if (code != described.initial) {
        snapshot.entries.insert(at, {slot, code});
    }
    return old;
}

Snapshot Ledger::snapshot(const Snapshot& before, std::span<const Part> touches) {
    if (world_.get(Global::Ending) != none) {
        return {};
    }
    Snapshot now{world_.here(), numberOfAgenda(), before.entries};
    SlotSet done;
    for (const Part& part : touches) {
        const Slot slot = slotOf(part);
        const bool isUnchanged =
            part.kind == Part::Kind::Contents || (part.kind == Part::Kind::Stored && part.use == Part::Use::Read);
        if (slot == none || isUnchanged || done.contains(slot)) {
            continue;
        }
        done.add(slot);
        const std::int32_t old = update(now, slot);
        const std::optional<prover::Fact> fact = factOf(slot);
        if (!fact || fact->aspect != Aspect::Holder || world_.holder(fact->index) == old) {
            continue;
        }
        for (const ThingId holder : {old, world_.holder(fact->index)}) {
            if (holder != none) {
                update(now, slotOf({Part::Kind::Contents, holder}));
            }
        }
    }
    return now;
}

void Ledger::restoreCell(std::size_t cell, std::int32_t value) {
    if (cell < firstCellOfThings) {
        world_.set(static_cast<Global>(cell), value);
        return;
    }
    const auto [thing, which] = thingAndCell(cell);
    if (which == Cell::Holder) {
        world_.place(thing, value);
    } else if (which == Cell::Counter) {
        world_.setCounter(thing, value);
    } else {
        for (const Flag flag : {Flag::Visible, Flag::Destroyed, Flag::InUse}) {
            world_.set(thing, flag, (value & static_cast<int>(flag)) != 0);
        }
    }
}

void Ledger::restore(const Snapshot& snapshot) {
    world_.rollBack(start_);
    budget_.spend(4 * snapshot.entries.size());
    for (const auto& [slot, code] : snapshot.entries) {
        const Part& part = slots_[slot].part;
        if (part.kind == Part::Kind::Cell) {
            restoreCell(part.index, code);
        } else if (part.kind == Part::Kind::Stored) {
            world_.store(part.index, values_[code]);
        } else if (part.kind == Part::Kind::Tally) {
            world_.setTally(talliesOf(world_.program(), part.index), {part.index, part.owner, code});
        }
    }
    world_.set(Global::Here, snapshot.here);
    Agenda& restored = world_.changeAgenda();
    restored = agendas_[snapshot.agenda];
    for (Timer& timer : restored.timers) {
        timer.dueTurn += world_.get(Global::Turn);
    }
}

} // namespace wend::book
