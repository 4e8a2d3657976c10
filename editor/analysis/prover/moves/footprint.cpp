#include "editor/analysis/prover/moves/footprint.h"

#include "editor/analysis/prover/moves/bytes.h"

#include <algorithm>

namespace wend::prover {
namespace {

using Part = World::Part;

constexpr auto doneTallies = static_cast<std::size_t>(Tallies::Done);

auto orderOf(const Part& part) {
    return std::tuple(part.kind, part.index, part.owner);
}

bool isDone(const State& state, Index anchor, ThingId owner) {
    const std::vector<Tally>& done = state.tallies[doneTallies];
    return std::any_of(done.begin(), done.end(),
                       [&](const Tally& tally) { return tally.anchor == anchor && tally.owner == owner; });
}

bool isListCell(std::size_t cell) {
    constexpr std::size_t first = State::at(0, Cell::Holder);
    return cell >= first &&
           (cell - first) % static_cast<std::size_t>(Cell::Count) >= static_cast<std::size_t>(Cell::FirstHeld);
}

template <class Archive, class AgendaType>
void transferAgenda(Archive& archive, AgendaType& agenda) {
    archive.list(agenda.inUse, [&](auto& used) { archive.number(used); });
    transferQueues(archive, agenda, 0);
}

} // namespace

Footprint::Footprint(const World& world, const std::vector<bool>& isFactored)
    : isFactored_(isFactored),
      isListed_{std::vector<char>(world.state().cells.size()), std::vector<char>(isFactored.size()),
                std::vector<char>(world.program().protagonist() + 1)} {}

void Footprint::clear() {
    for (const Part& part : parts_) {
        if (part.kind != Part::Kind::Tally) {
            isListed_[static_cast<std::size_t>(part.kind)][part.index] = 0;
        }
    }
    parts_.clear();
    touchesFactored_ = false;
}

void Footprint::take(std::vector<Part>& touches) {
    for (const Part& part : touches) {
        if (part.kind == Part::Kind::Stored && isFactored_[part.index]) {
            touchesFactored_ = true;
        } else if (part.kind == Part::Kind::Tally) {
            const auto isSame = [&](const Part& old) { return orderOf(old) == orderOf(part); };
            if (std::none_of(parts_.begin(), parts_.end(), isSame)) {
                parts_.push_back(part);
            }
        } else if (part.index != none) {
            char& isListed = isListed_[static_cast<std::size_t>(part.kind)][part.index];
            if (std::exchange(isListed, 1) == 0) {
                parts_.push_back(part);
            }
        }
    }
    touches.clear();
}

void Footprint::write(std::string& bytes) {
    std::sort(parts_.begin(), parts_.end(), [](const Part& a, const Part& b) { return orderOf(a) < orderOf(b); });
    bytes.clear();
    ByteWriter out(bytes);
    for (const Part& part : parts_) {
        out.number(part.kind);
        out.number(part.index);
        if (part.kind == Part::Kind::Tally) {
            out.number(part.owner);
        }
    }
}

void appendExcerpt(std::string_view footprint, const State& state, std::string& bytes) {
    ByteWriter out(bytes);
    for (ByteReader in(footprint); !in.rest().empty();) {
        const auto kind = static_cast<Part::Kind>(in.next());
        const auto index = static_cast<Index>(in.next());
        switch (kind) {
        case Part::Kind::Cell: out.number(state.cells[index]); break;
        case Part::Kind::Stored: out.value(state.stored[index]); break;
        case Part::Kind::Tally: out.number(isDone(state, index, static_cast<ThingId>(in.next()))); break;
        case Part::Kind::Contents:
            for (ThingId held = state.cells[State::at(index, Cell::FirstHeld)]; held != none;
                 held = state.cells[State::at(held, Cell::NextHeld)]) {
                out.number(held);
            }
            out.number(none);
            break;
        }
    }
    transferAgenda(out, state.agenda);
}

// The bytes are the cells, the stored values and the new tallies, each list ending in none; and then the agenda.
void appendChange(const State& before, const State& after, const std::vector<bool>& isFactored, std::string& bytes) {
    ByteWriter out(bytes);
    for (std::size_t cell = 0; cell < after.cells.size(); ++cell) {
        if (after.cells[cell] != before.cells[cell] && !isListCell(cell)) {
            out.number(cell);
            out.number(after.cells[cell]);
        }
    }
    out.number(none);
    for (std::size_t stored = 0; stored < after.stored.size(); ++stored) {
        if (!isFactored[stored] && after.stored[stored] != before.stored[stored]) {
            out.number(stored);
            out.value(after.stored[stored]);
        }
    }
    out.number(none);
    if (after.tallies[doneTallies].size() != before.tallies[doneTallies].size()) {
        for (const Tally& done : after.tallies[doneTallies]) {
            if (!isDone(before, done.anchor, done.owner)) {
                out.number(done.anchor);
                out.number(done.owner);
            }
        }
    }
    out.number(none);
    transferAgenda(out, after.agenda);
}

void applyChange(std::string_view change, State& state) {
    ByteReader in(change);
    for (auto cell = in.next(); cell != none; cell = in.next()) {
        in.number(state.cells[cell]);
    }
    for (auto stored = in.next(); stored != none; stored = in.next()) {
        state.stored[stored] = in.value();
    }
    std::vector<Tally>& done = state.tallies[doneTallies];
    for (auto anchor = in.next(); anchor != none; anchor = in.next()) {
        done.push_back({static_cast<Index>(anchor), static_cast<ThingId>(in.next()), 1});
    }
    std::sort(done.begin(), done.end(), [](const Tally& a, const Tally& b) {
        return std::pair(a.anchor, a.owner) < std::pair(b.anchor, b.owner);
    });
    state.agenda.open.reset();
    transferAgenda(in, state.agenda);
}

} // namespace wend::prover
