#include "runtime/state/world.h"

#include <algorithm>

namespace wend {
namespace {

template <class List>
auto findTally(List& tallies, Index anchor, ThingId owner) {
    return std::lower_bound(tallies.begin(), tallies.end(), std::pair(anchor, owner),
                            [](const Tally& tally, auto key) { return std::pair(tally.anchor, tally.owner) < key; });
}

template <class Entry>
std::uint32_t sizeOf(const Entry& entries) {
    return static_cast<std::uint32_t>(entries.size());
}

} // namespace

World::World(const Program& program) : program_(&program) {
    std::vector<std::int32_t>& cells = state_.cells;
    cells.assign(State::at(program.protagonist() + 1, Cell::Holder), 0);
    cells[State::at(Global::Here)] = program.start;
    cells[State::at(Global::Previous)] = cells[State::at(Global::Ending)] = none;
    state_.stored = program.initialValues;
    for (ThingId thing = 0; thing <= program.protagonist(); ++thing) {
        for (const Cell cell : {Cell::Holder, Cell::FirstHeld, Cell::NextHeld}) {
            cells[State::at(thing, cell)] = none;
        }
    }
    // Last to first, so that each goes to the front of its list.
    for (ThingId thing = program.protagonist() - 1; thing >= program.firstEntity(); --thing) {
        const compiled::Entity& entity = program.entity(thing);
        place(thing, entity.start);
        set(thing, Flag::Visible, entity.visible);
        set(thing, Flag::InUse, entity.startsInUse);
        if (const auto stop = std::find(entity.patrols.begin(), entity.patrols.end(), entity.start);
            stop != entity.patrols.end()) {
            setCounter(thing,
                       static_cast<std::int32_t>((stop - entity.patrols.begin() + 1) % std::ssize(entity.patrols)));
        }
    }
    for (ThingId thing = program.firstEntity(); thing < program.protagonist(); ++thing) {
        const bool isAnAgents = program.isEntity(holder(thing)) && program.entity(holder(thing)).isAgent();
        if (is(thing, Flag::InUse) && !isAnAgents) {
            state_.agenda.inUse.push_back(thing);
        }
    }
    forget();
}

void World::reset(State state) {
    state_ = std::move(state);
    forget();
}

void World::forget() {
    oldCells_.clear();
    oldStored_.clear();
    oldTallies_.clear();
    oldAgendas_.clear();
    agendaIsJournalled_ = false;
}

World::Mark World::mark() {
    agendaIsJournalled_ = false;
    return {sizeOf(oldCells_), sizeOf(oldStored_), sizeOf(oldTallies_), sizeOf(oldAgendas_)};
}

void World::rollBack(Mark mark) {
    for (; oldCells_.size() > mark.cells; oldCells_.pop_back()) {
        state_.cells[oldCells_.back().first] = oldCells_.back().second;
    }
    for (; oldStored_.size() > mark.stored; oldStored_.pop_back()) {
        state_.stored[oldStored_.back().first] = std::move(oldStored_.back().second);
    }
    for (; oldTallies_.size() > mark.tallies; oldTallies_.pop_back()) {
        overwrite(oldTallies_.back().first, oldTallies_.back().second);
    }
    for (; oldAgendas_.size() > mark.agendas; oldAgendas_.pop_back()) {
        state_.agenda = std::move(oldAgendas_.back());
    }
    agendaIsJournalled_ = false;
}

void World::list(Part part) const {
    touches_->push_back(part);
}

std::int32_t World::tally(Tallies which, Index anchor, ThingId owner) const {
    touch(Part::Kind::Tally, anchor, owner);
    const std::vector<Tally>& tallies = state_.tallies[static_cast<std::size_t>(which)];
    const auto found = findTally(tallies, anchor, owner);
    return found != tallies.end() && found->anchor == anchor && found->owner == owner ? found->count : 0;
}

void World::overwrite(Tallies which, Tally tally) {
    std::vector<Tally>& tallies = state_.tallies[static_cast<std::size_t>(which)];
    const auto found = findTally(tallies, tally.anchor, tally.owner);
    const bool exists = found != tallies.end() && found->anchor == tally.anchor && found->owner == tally.owner;
    if (exists && tally.count == 0) {
        tallies.erase(found);
    } else if (exists) {
        *found = tally;
    } else if (tally.count != 0) {
        tallies.insert(found, tally);
    }
}

void World::setTally(Tallies which, Tally tally) {
    oldTallies_.emplace_back(which, Tally{tally.anchor, tally.owner, this->tally(which, tally.anchor, tally.owner)});
    overwrite(which, tally);
}

void World::set(ThingId entity, Flag flag, bool on) {
    const std::int32_t flags = get(entity, Cell::Flags);
    write(State::at(entity, Cell::Flags), on ? flags | static_cast<int>(flag) : flags & ~static_cast<int>(flag));
}

void World::store(Index index, Value value) {
    touch(Part::Kind::Stored, index, none, Part::Use::Overwritten);
    if (state_.stored[index] != value) {
        oldStored_.emplace_back(index, std::exchange(state_.stored[index], std::move(value)));
    }
}

Agenda& World::changeAgenda() {
    if (!std::exchange(agendaIsJournalled_, true)) {
        oldAgendas_.push_back(state_.agenda);
    }
    return state_.agenda;
}

std::size_t World::linkTo(ThingId entity, ThingId holder) const {
    std::size_t link = State::at(holder, Cell::FirstHeld);
    while (state_.cells[link] != none && state_.cells[link] < entity) {
        link = State::at(state_.cells[link], Cell::NextHeld);
    }
    return link;
}

void World::place(ThingId entity, ThingId holder) {
    const std::size_t next = State::at(entity, Cell::NextHeld);
    if (const ThingId from = this->holder(entity); from != none) {
        write(linkTo(entity, from), state_.cells[next]);
    }
    write(State::at(entity, Cell::Holder), holder);
    if (holder == none) {
        write(next, none);
        return;
    }
    const std::size_t link = linkTo(entity, holder);
    write(next, state_.cells[link]);
    write(link, entity);
}

ThingId World::outermost(ThingId entity) const {
    while (program_->isEntity(entity)) {
        entity = holder(entity);
    }
    return entity;
}

bool World::isHeldBy(ThingId thing, ThingId container) const {
    while (program_->isEntity(thing)) {
        thing = holder(thing);
        if (thing == container) {
            return true;
        }
    }
    return false;
}

} // namespace wend
