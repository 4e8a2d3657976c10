#include "editor/analysis/prover/packer.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace wend::proof {
namespace {

/// ByteWriter and ByteReader have the same members, so that one description of the agenda serves both.
class ByteWriter {
public:
    explicit ByteWriter(std::string& bytes) : bytes_(bytes) {}

    /// Seven bits a byte, with the sign in the lowest, so that small numbers take one.
    template <class Number>
    void number(Number value) {
        const auto whole = static_cast<std::int64_t>(value);
        auto bits = static_cast<std::uint64_t>(whole < 0 ? -2 * whole - 1 : 2 * whole);
        for (; bits >= 0x80; bits >>= 7U) {
            bytes_ += static_cast<char>(bits | 0x80U);
        }
        bytes_ += static_cast<char>(bits);
    }

    template <class Item, class Each>
    void list(const std::vector<Item>& items, const Each& each) {
        number(items.size());
        for (const Item& item : items) {
            each(item);
        }
    }

    template <class Each>
    void optional(const std::optional<Encounter>& item, const Each& each) {
        number(item.has_value());
        if (item) {
            each(*item);
        }
    }

    void relative(std::int32_t value, std::int32_t origin) { number(value - origin); }

    void value(const Value& value) {
        const double figure = value.number();
        const bool isSmallWhole = std::abs(figure) < 1e15 && figure == std::floor(figure);
        number(static_cast<int>(value.kind()) * 2 + (isSmallWhole ? 0 : 1));
        if (value.is(Value::Kind::Text)) {
            number(value.text().size());
            bytes_ += value.text();
        } else if (value.is(Value::Kind::List)) {
            list(value.items(), [this](const Value& item) { this->value(item); });
        } else if (isSmallWhole) {
            number(figure);
        } else {
            bytes_.append(sizeof figure, '\0');
            std::memcpy(&bytes_[bytes_.size() - sizeof figure], &figure, sizeof figure);
        }
    }

private:
    std::string& bytes_;
};

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    std::int64_t next() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1).front());
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                const auto half = static_cast<std::int64_t>(bits >> 1U);
                return (bits & 1U) != 0 ? -half - 1 : half;
            }
        }
    }

    template <class Number>
    void number(Number& value) {
        value = static_cast<Number>(next());
    }

    template <class Item, class Each>
    void list(std::vector<Item>& items, const Each& each) {
        items.resize(next());
        for (Item& item : items) {
            each(item);
        }
    }

    template <class Each>
    void optional(std::optional<Encounter>& item, const Each& each) {
        if (next() != 0) {
            each(item.emplace());
        }
    }

    void relative(std::int32_t& value, std::int32_t origin) { value = origin + static_cast<std::int32_t>(next()); }

    Value value() {
        const std::int64_t tag = next();
        switch (static_cast<Value::Kind>(tag / 2)) {
        case Value::Kind::Boolean: return next() != 0;
        case Value::Kind::Text: return std::string(take(next()));
        case Value::Kind::List: {
            Value::Items items;
            list(items, [this](Value& item) { item = value(); });
            return items;
        }
        default: break;
        }
        double figure = tag % 2 == 0 ? static_cast<double>(next()) : 0;
        if (tag % 2 != 0) {
            take(sizeof figure).copy(reinterpret_cast<char*>(&figure), sizeof figure);
        }
        return figure;
    }

    std::string_view rest() const { return bytes_; }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return taken;
    }

    std::string_view bytes_;
};

template <class Archive, class AgendaType>
void transferQueues(Archive& archive, AgendaType& agenda, std::int32_t turn) {
    const auto waiting = [&](auto& effect) {
        archive.number(effect.anchor);
        archive.number(effect.scope.self);
        archive.number(effect.scope.other);
    };
    const auto encounter = [&](auto& open) {
        archive.number(open.stage);
        archive.number(open.braced);
        archive.number(open.partner);
        archive.number(open.dialogue);
        archive.number(open.node);
        waiting(open.then);
    };
    archive.list(agenda.timers, [&](auto& timer) {
        archive.relative(timer.dueTurn, turn);
        waiting(timer.effect);
    });
    archive.list(agenda.questions, waiting);
    archive.list(agenda.queued, encounter);
    archive.optional(agenda.open, encounter);
}

void packAgenda(const Plan& plan, ByteWriter& out, const Agenda& agenda, std::int32_t turn) {
    const auto bySlot = [&](ThingId a, ThingId b) {
        return plan.program->entity(a).slot < plan.program->entity(b).slot;
    };
    const auto isIdle = [&](const Timer& timer) { return plan.isIdle[timer.effect.anchor]; };
    const bool isUnsorted = plan.sortsInUse && !std::is_sorted(agenda.inUse.begin(), agenda.inUse.end(), bySlot);
    if (isUnsorted || std::any_of(agenda.timers.begin(), agenda.timers.end(), isIdle)) {
        Agenda tidy = agenda;
        if (isUnsorted) {
            std::stable_sort(tidy.inUse.begin(), tidy.inUse.end(), bySlot);
        }
        std::erase_if(tidy.timers, isIdle);
        packAgenda(plan, out, tidy, turn);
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
    out.number(plan_.recallsPrevious[global(Global::Here)] ? global(Global::Previous) : none);
    int distance = 0;
    for (const KeptCell& kept : plan_.cells) {
        ++distance;
        if (const std::int32_t value = state.cells[kept.cell] & kept.mask;
            value != (initial_.cells[kept.cell] & kept.mask)) {
            const std::int32_t folded =
                kept.cap.direction == 0 ? value : static_cast<std::int32_t>(kept.cap.fold(value));
            if (folded != (initial_.cells[kept.cell] & kept.mask)) {
                out.number(std::exchange(distance, 0));
                out.number(folded);
            }
        }
    }
    for (const KeptValue& kept : plan_.values) {
        ++distance;
        const Value& value = state.stored[kept.stored];
        const Value& initial = initial_.stored[kept.stored];
        if (kept.lapsesWith != none &&
            (state.cells[State::at(kept.lapsesWith, Cell::Flags)] & static_cast<int>(Flag::Destroyed)) != 0) {
            continue;
        }
        const bool isCapped = kept.cap.direction != 0;
        if (isCapped ? kept.cap.fold(value.number()) != kept.cap.fold(initial.number()) : value != initial) {
            out.number(std::exchange(distance, 0));
            isCapped ? out.value(kept.cap.fold(value.number())) : out.value(value);
        }
    }
    out.number(0);
    for (const Tally& done : state.tallies[static_cast<std::size_t>(Tallies::Done)]) {
        if (!plan_.isIdle[done.anchor] &&
            (plan_.latches.empty() || plan_.latchOf({Aspect::Done, done.anchor, done.owner}) == none)) {
            out.number(done.anchor);
            out.number(done.owner);
        }
    }
    out.number(none);
    packAgenda(plan_, out, state.agenda, global(Global::Turn));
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
        if (passed <= plan_.cells.size()) {
            restoreCell(world, plan_.cells[passed - 1], static_cast<std::int32_t>(in.next()));
        } else {
            world.store(plan_.values[passed - 1 - plan_.cells.size()].stored, in.value());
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

} // namespace wend::proof
