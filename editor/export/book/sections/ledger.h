#pragma once

#include "editor/export/book/sections/limits.h"
#include "editor/export/book/sections/pool.h"
#include "editor/export/book/sections/readings.h"
#include "editor/export/book/sections/slot_set.h"
#include "runtime/state/world.h"

#include <span>

namespace wend::book {

/// What a slot holds, as a number that is the same for the same value.
struct Entry {
    Slot slot = none;
    std::int32_t code = 0;

    auto operator<=>(const Entry&) const = default;
};

/// A state between two moves, with each counter cut down to a value that reads the same.
struct Snapshot {
    /// Both are `none` once the game is over.
    ThingId here = none;
    Index agenda = none;
    /// The slots that differ from the state before the game opens, in order.
    std::vector<Entry> entries;

    /// Those of its entries that are among the slots.
    std::vector<Entry> entriesIn(const SlotSet& slots) const;
    auto operator<=>(const Snapshot&) const = default;
};

/// Takes snapshots of a world, and puts them back. Each costs what play has changed, not the size of the game.
class Ledger {
public:
    /// The world must be as it is before the game opens.
    Ledger(World& world, const Readings& readings, Budget& budget);

    /// `none` for a part that a snapshot holds in another way, or that a book has no use for.
    Slot slotOf(const World::Part& part);
    /// What a slot stands for. Nothing for what a thing holds, which follows from where the things are.
    std::optional<prover::Fact> factOf(Slot slot) const;
    /// Its timers count from the present turn.
    const Agenda& agenda(Index number) const { return agendas_[number]; }

    /// The world as it is now, which came from `before` by touching those parts. It must not be listing touches.
    Snapshot snapshot(const Snapshot& before, std::span<const World::Part> touches);
    void restore(const Snapshot& snapshot);

private:
    struct Description {
        World::Part part;
        prover::Cap cap;
        std::int32_t initial = 0;
    };

    Slot& numberOf(const World::Part& part);
    std::int32_t codeOf(const Description& slot, const World& world);
    std::int32_t codeOfValue(Value value, prover::Cap cap);
    std::int32_t codeOfTally(const World::Part& tally, const World& world) const;
    Index numberOfAgenda();
    /// Gives the code that it had.
    std::int32_t update(Snapshot& snapshot, Slot slot);
    void restoreCell(std::size_t cell, std::int32_t value);

    World& world_;
    const World initial_;
    const World::Mark start_;
    const Readings& readings_;
    Budget& budget_;

    std::vector<Description> slots_;
    /// By kind and index, but for tallies.
    std::array<std::vector<Slot>, 3> numbers_;
    std::map<std::pair<Index, ThingId>, Slot> tallyNumbers_;
    Pool<std::pair<double, std::string>> valueCodes_;
    std::vector<Value> values_;
    Pool<std::vector<ThingId>> contents_;
    Pool<std::vector<std::int32_t>> agendaCodes_;
    std::vector<Agenda> agendas_;
};

} // namespace wend::book
