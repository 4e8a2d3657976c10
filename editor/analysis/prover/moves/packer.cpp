#include "editor/analysis/prover/moves/packer.h"

#include "editor/analysis/prover/moves/bytes.h"

#include <algorithm>

namespace wend::prover {
namespace {

void packAgenda(const Abstraction& abstraction, ByteWriter& out, const Agenda& agenda, std::int32_t turn) {
    const auto bySlot = [&](ThingId a, ThingId b) {
        return abstraction.program->entity(a).slot < abstraction.program->entity(b).slot;
    };
    const auto isIdle = [&](const Timer& timer) { return abstraction.isIdle[timer.effect.anchor]; };
    const bool isUnsorted = abstraction.sortsInUse && !std::is_sorted(agenda.inUse.begin(), agenda.inUse.end(), bySlot);
    const bool isIdlyBraced = abstraction.forgetsBracing && agenda.open && agenda.open->braced;
    if (isUnsorted || isIdlyBraced || std::any_of(agenda.timers.begin(), agenda.timers.end(), isIdle)) {
        Agenda tidy = agenda;
        if (isIdlyBraced) {
            tidy.open->braced = false;
        }
        if (isUnsorted) {
            std::stable_sort(tidy.inUse.begin(), tidy.inUse.end(), bySlot);
        }
        std::erase_if(tidy.timers, isIdle);
        packAgenda(abstraction, out, tidy, turn);
        return;
    }
    const bool hasQueues = agenda.open || !agenda.timers.empty() || !agenda.questions.empty() || !agenda.queued.empty();
    if (hasQueues || !agenda.inUse.empty()) {
        out.list(agenda.inUse, [&](ThingId used) { out.number(used); });
    }
    if (hasQueues) {
        transferQueues(out, agenda, turn);
    }
}

/// Puts a cell back through the world, so that it is journalled and the lists of what each thing holds stay right.
void restoreCell(World& world, const KeptCell& kept, std::int32_t value) {
    constexpr auto globals = static_cast<std::uint32_t>(Global::Count);
    const auto thing = static_cast<ThingId>((kept.cell - globals) / static_cast<std::uint32_t>(Cell::Count));
    if (kept.cell < globals) {
        world.set(static_cast<Global>(kept.cell), value);
    } else if (kept.placed != none) {
        world.place(kept.placed, value);
    } else if (kept.cell == State::at(thing, Cell::Counter)) {
        world.setCounter(thing, value);
    } else {
        for (const Flag flag : {Flag::Visible, Flag::Destroyed, Flag::InUse}) {
            if ((kept.mask & static_cast<int>(flag)) != 0) {
                world.set(thing, flag, (value & static_cast<int>(flag)) != 0);
            }
        }
    }
}

} // namespace

// The bytes are: the ending, or else none and `previous`; each kept cell and value that has changed, after its
// distance from the last such one; a 0; what has been done, and none; and the agenda, less its empty end.
void Packer::pack(const State& state, std::string& bytes) const {
    bytes.clear();
    ByteWriter out(bytes);
    const auto global = [&](Global which) { return state.cells[State::at(which)]; };
    out.number(global(Global::Ending));
    if (global(Global::Ending) != none) {
        return;
    }
    out.number(abstraction_.recallsPrevious[global(Global::Here)] ? global(Global::Previous) : none);
    int distance = 0;
    for (const KeptCell& kept : abstraction_.cells) {
        ++distance;
        if (const std::int32_t value = state.cells[kept.cell] & kept.mask;
            value != (initial_.cells[kept.cell] & kept.mask)) {
            const std::int32_t capped =
                kept.cap.direction == 0 ? value : static_cast<std::int32_t>(kept.cap.representative(value));
            if (capped != (initial_.cells[kept.cell] & kept.mask)) {
                out.number(std::exchange(distance, 0));
                out.number(capped);
            }
        }
    }
    for (const KeptValue& kept : abstraction_.values) {
        ++distance;
        const Value& value = state.stored[kept.stored];
        const Value& initial = initial_.stored[kept.stored];
        if (kept.hasLapsed(state)) {
            continue;
        }
        if (kept.cap.direction == 0) {
            if (value != initial) {
                out.number(std::exchange(distance, 0));
                out.value(value);
            }
        } else if (const double capped = kept.cap.representative(value.number());
                   capped != kept.cap.representative(initial.number())) {
            out.number(std::exchange(distance, 0));
            out.value(capped);
        }
    }
    out.number(0);
    for (const Tally& done : state.tallies[static_cast<std::size_t>(Tallies::Done)]) {
        if (!abstraction_.isIdle[done.anchor] &&
            (abstraction_.monotoneFacts.empty() ||
             abstraction_.monotoneNumberOf({Aspect::Done, done.anchor, done.owner}) == none)) {
            out.number(done.anchor);
            out.number(done.owner);
        }
    }
    out.number(none);
    packAgenda(abstraction_, out, state.agenda, global(Global::Turn));
}

void Packer::unpack(std::string_view bytes, World& world, std::vector<std::size_t>* atoms) const {
    ByteReader in(bytes);
    const auto noteAtom = [atoms](std::size_t which, std::string_view from, std::string_view to) {
        if (atoms) {
            atoms->push_back(std::hash<std::string_view>()(from.substr(0, from.size() - to.size())) * 31 + which);
        }
    };
    world.set(Global::Ending, static_cast<Index>(in.next()));
    if (in.rest().empty()) {
        return;
    }
    world.set(Global::Previous, static_cast<ThingId>(in.next()));
    std::size_t passed = 0;
    for (auto distance = in.next(); distance != 0; distance = in.next()) {
        passed += distance;
        const std::string_view from = in.rest();
        if (passed <= abstraction_.cells.size()) {
            restoreCell(world, abstraction_.cells[passed - 1], static_cast<std::int32_t>(in.next()));
        } else {
            world.store(abstraction_.values[passed - 1 - abstraction_.cells.size()].stored, in.value());
        }
        noteAtom(passed, from, in.rest());
    }
    for (auto anchor = in.next(); anchor != none; anchor = in.next()) {
        const std::string_view from = in.rest();
        world.setTally(Tallies::Done, {static_cast<Index>(anchor), static_cast<ThingId>(in.next()), 1});
        noteAtom(static_cast<std::size_t>(anchor) << 20U, from, in.rest());
    }
    if (in.rest().empty() && initial_.agenda.inUse.empty()) {
        return;
    }
    noteAtom(0, in.rest(), {});
    Agenda& agenda = world.changeAgenda();
    agenda.inUse.clear();
    if (!in.rest().empty()) {
        in.list(agenda.inUse, [&](ThingId& used) { in.number(used); });
    }
    if (!in.rest().empty()) {
        transferQueues(in, agenda, world.get(Global::Turn));
    }
}

Index Packer::endingOf(std::string_view bytes) {
    return bytes.empty() ? none : static_cast<Index>(ByteReader(bytes).next());
}

} // namespace wend::prover
