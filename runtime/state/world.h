#pragma once

#include "runtime/program/program.h"
#include "runtime/state/state.h"

namespace wend {

/// A state, with a journal of what each change overwrote. Going back costs what was changed, not the size of the game.
class World {
public:
    /// A point in the journal.
    struct Mark {
        std::uint32_t cells = 0;
        std::uint32_t stored = 0;
        std::uint32_t tallies = 0;
        std::uint32_t agendas = 0;
    };

    /// A piece of the state: a cell, a stored value, all that a thing holds, or the tally of an anchor for an owner.
    struct Part {
        enum class Kind : std::uint8_t { Cell, Stored, Contents, Tally };
        /// How it was touched: looked at; replaced, whatever it held; or counted up, with nothing else resting on it.
        enum class Use : std::uint8_t { Read, Overwritten, Counted };
        Kind kind = Kind::Cell;
        Index index = none;
        ThingId owner = none;
        Use use = Use::Read;
    };

    /// The state before the game opens.
    explicit World(const Program& program);

    const Program& program() const { return *program_; }
    const State& state() const { return state_; }
    /// Takes another state of the same program, and empties the journal.
    void reset(State state);
    void forget();

    Mark mark();
    void rollBack(Mark mark);

    /// Adds each part that is read or written from now on to a list, with repeats; null stops it. The agenda is not
    /// listed. Whatever ran meanwhile does the same in any state that agrees on those parts and the agenda.
    void listTouches(std::vector<Part>* touches) { touches_ = touches; }

    std::int32_t get(Global global) const { return read(State::at(global)); }
    std::int32_t get(ThingId thing, Cell cell) const { return read(State::at(thing, cell)); }
    bool is(ThingId entity, Flag flag) const { return (get(entity, Cell::Flags) & static_cast<int>(flag)) != 0; }
    const Value& stored(Index index) const {
        touch(Part::Kind::Stored, index);
        return state_.stored[index];
    }
    std::int32_t tally(Tallies which, Index anchor, ThingId owner) const;
    const Agenda& agenda() const { return state_.agenda; }

    void set(Global global, std::int32_t value) { change(State::at(global), value); }
    void setCounter(ThingId thing, std::int32_t value) { change(State::at(thing, Cell::Counter), value); }
    /// Gives the new turn.
    std::int32_t countTurn() { return count(State::at(Global::Turn)); }
    void countVisit(ThingId location) { count(State::at(location, Cell::Counter)); }
    void set(ThingId entity, Flag flag, bool on);
    void store(Index index, Value value);
    void setTally(Tallies which, Tally tally);
    Agenda& changeAgenda();
    /// Changes where an entity is and nothing else. The holder must not be inside the entity.
    void place(ThingId entity, ThingId holder);

    ThingId here() const { return get(Global::Here); }
    ThingId holder(ThingId entity) const { return get(entity, Cell::Holder); }
    ThingId firstHeld(ThingId holder) const {
        touch(Part::Kind::Contents, holder);
        return state_.cells[State::at(holder, Cell::FirstHeld)];
    }
    ThingId nextHeld(ThingId entity) const {
        touch(Part::Kind::Contents, holder(entity));
        return state_.cells[State::at(entity, Cell::NextHeld)];
    }
    /// The location, the inventory or nowhere, at the end of the chain of an entity's holders.
    ThingId outermost(ThingId entity) const;
    /// Whether `thing` is held by `container` at any depth.
    bool isHeldBy(ThingId thing, ThingId container) const;

    /// The open dialogue or the open combat, or null.
    const Encounter* talk() const { return agenda().open && !agenda().open->isFight() ? &*agenda().open : nullptr; }
    const Encounter* fight() const { return agenda().open && agenda().open->isFight() ? &*agenda().open : nullptr; }
    Encounter& changeEncounter() { return changeAgenda().open.value(); }

private:
    void touch(Part::Kind kind, Index index, ThingId owner = none, Part::Use use = Part::Use::Read) const {
        if (touches_) [[unlikely]] {
            list({kind, index, owner, use});
        }
    }
    void list(Part part) const;
    std::int32_t read(std::size_t cell) const {
        touch(Part::Kind::Cell, static_cast<Index>(cell));
        return state_.cells[cell];
    }
    void change(std::size_t cell, std::int32_t value) {
        touch(Part::Kind::Cell, static_cast<Index>(cell), none, Part::Use::Overwritten);
        write(cell, value);
    }
    std::int32_t count(std::size_t cell) {
        touch(Part::Kind::Cell, static_cast<Index>(cell), none, Part::Use::Counted);
        write(cell, state_.cells[cell] + 1);
        return state_.cells[cell];
    }
    void write(std::size_t cell, std::int32_t value) {
        if (state_.cells[cell] != value) {
            oldCells_.emplace_back(static_cast<std::uint32_t>(cell), state_.cells[cell]);
            state_.cells[cell] = value;
        }
    }

    std::size_t linkTo(ThingId entity, ThingId holder) const;
    void overwrite(Tallies which, Tally tally);

    const Program* program_;
    State state_;
    std::vector<Part>* touches_ = nullptr;
    std::vector<std::pair<std::uint32_t, std::int32_t>> oldCells_;
    std::vector<std::pair<Index, Value>> oldStored_;
    std::vector<std::pair<Tallies, Tally>> oldTallies_;
    std::deque<Agenda> oldAgendas_;
    /// The agenda is copied whole, once between two marks.
    bool agendaIsJournalled_ = false;
};

} // namespace wend
