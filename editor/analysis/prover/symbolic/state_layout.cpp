#include "editor/analysis/prover/symbolic/state_layout.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/moves/bytes.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {
namespace {

using Kind = StateLayout::Part::Kind;

constexpr std::size_t mostOpenEndedValues = 400;
/// The operations on sets recurse once for each digit.
constexpr std::size_t mostDigits = 16'000;
constexpr std::uint32_t everywhere = ~0U;

/// An entity's holder, flags and next stop are one number.
constexpr std::int64_t holders = std::int64_t{1} << 24U;
constexpr std::int64_t flagSets = 8;

ThingId holderIn(const Value& packed) {
    return static_cast<ThingId>(static_cast<std::int64_t>(packed.number()) % holders) - 1;
}

std::string keyOf(const Stance& stance) {
    std::string key;
    ByteWriter out(key);
    for (const Index number : {stance.ending, stance.here, stance.previous}) {
        out.number(number);
    }
    out.list(stance.agenda.inUse, [&](ThingId used) { out.number(used); });
    transferQueues(out, stance.agenda, 0);
    return key;
}

} // namespace

StateLayout::StateLayout(const StoryGame& game)
    : game_(game), program_(*game.program), levelOfStored_(program_.initialValues.size(), absent),
      seenIn_(program_.protagonist() + 1), stances_(1) {
    stanceKeys_.add("");
    rankLocations();
    addParts();
    const World initial(program_);
    levelOfCell_.assign(initial.state().cells.size(), absent);
    for (Level level = 0; level < size(); ++level) {
        const Part& part = parts_[level];
        switch (part.kind) {
        case Kind::Entity:
            levelOfCell_[State::at(part.index, Cell::Holder)] = level;
            levelOfCell_[State::at(part.index, Cell::Flags)] = level;
            [[fallthrough]];
        case Kind::Visits: levelOfCell_[State::at(part.index, Cell::Counter)] = level; break;
        case Kind::Stored:
        case Kind::Vitality: levelOfStored_[part.index] = level; break;
        case Kind::Turn: levelOfCell_[State::at(Global::Turn)] = level; break;
        case Kind::Moved: levelOfCell_[State::at(Global::Moved)] = level; break;
        case Kind::Done: levelOfOnce_[{part.index, part.owner}] = level; break;
        }
        addDigit(level, initial.state());
    }
    // The order of things in use decides only which of a slot is put away first, and the order of `unuse` actions.
    sortsInUse_ = std::none_of(program_.entities.begin(), program_.entities.end(),
                               [](const auto& entity) { return hasActionFor(entity, Event::Unuse); });
}

void StateLayout::rankLocations() {
    ranks_.assign(program_.locations.size(), everywhere);
    std::vector<ThingId> order;
    const auto add = [&](ThingId location) {
        if (program_.isLocation(location) && ranks_[location] == everywhere) {
            ranks_[location] = static_cast<std::uint32_t>(order.size());
            order.push_back(location);
        }
    };
    add(program_.start);
    for (std::size_t next = 0, root = 0; order.size() < ranks_.size() || next < order.size(); ++next) {
        while (next == order.size()) {
            add(static_cast<ThingId>(root++));
        }
        for (const compiled::Exit& exit : program_.location(order[next]).exits) {
            add(exit.to);
        }
    }
}

std::uint32_t StateLayout::rankOfThing(ThingId thing, int depth) const {
    if (program_.isLocation(thing)) {
        return ranks_[thing];
    }
    if (!program_.isEntity(thing) || depth > 8) {
        return everywhere;
    }
    const ThingId start = program_.entity(thing).start;
    const bool isPlaced = program_.isLocation(start) || program_.isEntity(start);
    return rankOfThing(isPlaced ? start : game_.slice.thingWriters[thing], depth + 1);
}

/// Any order is sound. Sets stay small if parts that change together are neighbours, so the order follows the map. Its
/// far end comes first, where changes are cheapest, since that is where a search is busy.
void StateLayout::addParts() {
    const Relevance& relevance = game_.relevance;
    std::vector<std::pair<std::uint32_t, Part>> ranked;
    const auto addOnce = [&](const compiled::Option& option, ThingId owner) {
        if (option.once != none) {
            ranked.emplace_back(rankOfThing(owner), Part{Kind::Done, option.once, owner});
        }
    };
    if (relevance.isRead({Aspect::Turn})) {
        ranked.emplace_back(everywhere, Part{.kind = Kind::Turn, .cap = capOfEngineCounter(relevance, {Aspect::Turn})});
    }
    if (relevance.isRead({Aspect::Moved})) {
        ranked.emplace_back(everywhere, Part{Kind::Moved});
    }
    const std::vector<bool> boosted = boostedValues(program_);
    for (Index stored = 0; stored < std::ssize(program_.initialValues); ++stored) {
        if (!game_.slice.values[stored]) {
            continue;
        }
        Part part{Kind::Stored, stored};
        if (program_.initialValues[stored].is(Value::Kind::Number) && !boosted[stored]) {
            part.cap = capOfValue(program_, relevance, stored);
            part.ceiling = part.cap.direction == 0 ? ceilingOf(game_, stored) : std::nullopt;
        }
        const bool isShared = relevance.writingsOf({Aspect::Stored, stored}).size() > 4;
        ranked.emplace_back(isShared ? everywhere : rankOfThing(game_.slice.valueWriters[stored]), std::move(part));
    }
    for (const Index stored : game_.vitalities) {
        ranked.emplace_back(rankOfThing(game_.slice.valueWriters[stored]), Part{Kind::Vitality, stored});
    }
    for (const compiled::Option& rule : program_.rules) {
        addOnce(rule, none);
    }
    for (ThingId thing = 0; thing <= program_.protagonist(); ++thing) {
        if (const Fact visits{Aspect::Visits, thing}; program_.isLocation(thing) && relevance.isRead(visits)) {
            ranked.emplace_back(ranks_[thing], Part{Kind::Visits, thing, none, capOfEngineCounter(relevance, visits)});
        } else if (program_.isEntity(thing) && game_.slice.things[thing]) {
            ranked.emplace_back(rankOfThing(thing), Part{Kind::Entity, thing});
        }
        for (const compiled::Action* action : program_.thing(thing).actions) {
            addOnce(*action, thing);
        }
    }
    for (const auto& [dialogue, partner] : game_.slice.talks) {
        for (const compiled::Node& node : program_.dialogues[dialogue].nodes) {
            for (const compiled::Choice& choice : node.choices) {
                addOnce(choice, partner);
            }
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::set<std::pair<Index, ThingId>> onces;
    for (auto& [rank, part] : ranked) {
        if (part.kind != Kind::Done || onces.emplace(part.index, part.owner).second) {
            parts_.push_back(std::move(part));
        }
    }
}

Level StateLayout::levelOf(World::Part touched) const {
    switch (touched.kind) {
    case World::Part::Kind::Cell: return levelOfCell_[touched.index];
    case World::Part::Kind::Stored: return levelOfStored_[touched.index];
    case World::Part::Kind::Tally: {
        const auto found = levelOfOnce_.find({touched.index, touched.owner});
        return found == levelOfOnce_.end() ? absent : found->second;
    }
    case World::Part::Kind::Contents: break;
    }
    return absent;
}

ThingId StateLayout::holderAt(Level level, Digit digit) const {
    return holderIn(parts_[level].values[digit]);
}

bool StateLayout::canBeInUse(ThingId entity) const {
    return program_.entity(entity).slot != none || program_.entity(entity).startsInUse;
}

Value StateLayout::valueIn(const Part& part, const State& state) const {
    switch (part.kind) {
    case Kind::Entity: {
        const int ignored = canBeInUse(part.index) ? 0 : static_cast<int>(Flag::InUse);
        const std::int64_t rest = (state.cells[State::at(part.index, Cell::Flags)] & ~ignored) +
                                  flagSets * state.cells[State::at(part.index, Cell::Counter)];
        return static_cast<double>(state.cells[State::at(part.index, Cell::Holder)] + 1 + holders * rest);
    }
    case Kind::Stored: {
        const Value& value = state.stored[part.index];
        if (part.ceiling) {
            return std::min(value.number(), part.ceiling->top);
        }
        return part.cap.direction == 0 ? value : part.cap.representative(value.number());
    }
    case Kind::Vitality: return asPrinted(state.stored[part.index].number()) > 0 ? 1 : 0;
    case Kind::Visits: return part.cap.representative(state.cells[State::at(part.index, Cell::Counter)]);
    case Kind::Turn: return part.cap.representative(state.cells[State::at(Global::Turn)]);
    case Kind::Moved: return state.cells[State::at(Global::Moved)];
    case Kind::Done: break;
    }
    const std::vector<Tally>& done = state.tallies[static_cast<std::size_t>(Tallies::Done)];
    const auto isBefore = [](const Tally& a, const Tally& b) {
        return std::pair(a.anchor, a.owner) < std::pair(b.anchor, b.owner);
    };
    return std::binary_search(done.begin(), done.end(), Tally{part.index, part.owner}, isBefore) ? 1 : 0;
}

Digit StateLayout::digitOf(const Part& part, const Value& value) {
    if (value.is(Value::Kind::Number) && part.values.size() > 4) {
        const auto found = part.digits.find(value.number());
        return found == part.digits.end() ? StateSets::unknownDigit : found->second;
    }
    const auto found = std::find(part.values.begin(), part.values.end(), value);
    return found == part.values.end() ? StateSets::unknownDigit : static_cast<Digit>(found - part.values.begin());
}

Digit StateLayout::addDigit(Level level, const Value& value) {
    Part& part = parts_[level];
    if (const Digit known = digitOf(part, value); known != StateSets::unknownDigit) {
        return known;
    }
    const bool hasEnd = part.kind == Kind::Entity || part.cap.direction != 0 || part.ceiling;
    if (part.values.size() >= (hasEnd ? StateSets::unknownDigit : mostOpenEndedValues) && part.kind != Kind::Entity) {
        const Index counter = part.kind == Kind::Turn ? turnValue(program_) : visitsValue(program_);
        throw Overflow(part.kind == Kind::Stored ? part.index : counter);
    }
    if (part.values.size() >= StateSets::unknownDigit || ++digitCount_ > mostDigits) {
        throw NoStoryGame("The things and values of the story can be in too many states to follow.");
    }
    const auto digit = static_cast<Digit>(part.values.size());
    part.values.push_back(value);
    if (value.is(Value::Kind::Number)) {
        part.digits[value.number()] = digit;
    }
    if (const ThingId holder = part.kind == Kind::Entity ? holderIn(value) : none;
        holder != none && std::count(seenIn_[holder].begin(), seenIn_[holder].end(), part.index) == 0) {
        seenIn_[holder].push_back(part.index);
        ++sightings_;
    }
    return digit;
}

/// A talk or a fight that is left out counts as standing beside its partner.
Stance StateLayout::stanceIn(const State& state) const {
    const auto global = [&](Global which) { return state.cells[State::at(which)]; };
    const ThingId here = global(Global::Here);
    Stance stance{global(Global::Ending), here, game_.recallsPrevious[here] ? global(Global::Previous) : none,
                  state.agenda};
    Agenda& agenda = stance.agenda;
    agenda.forcedDice.clear();
    std::erase_if(agenda.inUse, [&](ThingId used) { return !canBeInUse(used); });
    if (sortsInUse_ && agenda.inUse.size() > 1) {
        std::stable_sort(agenda.inUse.begin(), agenda.inUse.end(),
                         [&](ThingId a, ThingId b) { return program_.entity(a).slot < program_.entity(b).slot; });
    }
    std::erase_if(agenda.timers, [&](const Timer& timer) {
        return !game_.slice.effects.contains(program_.anchors[timer.effect.anchor].effect);
    });
    for (Timer& timer : agenda.timers) {
        timer.dueTurn -= global(Global::Turn);
    }
    if (agenda.open) {
        agenda.open->braced = agenda.open->braced && game_.relevance.readsBracing;
        const bool hasKeptPartner = agenda.open->partner == none || game_.slice.things[agenda.open->partner];
        if (!hasKeptPartner || (!agenda.open->isFight() && !game_.slice.dialogues[agenda.open->dialogue])) {
            agenda.open.reset();
        }
    }
    return stance;
}

StanceId StateLayout::addStance(const State& state) {
    Stance stance = stanceIn(state);
    const StanceId number = stanceKeys_.add(keyOf(stance));
    if (number == stances_.size()) {
        stances_.push_back(std::move(stance));
    }
    return number;
}

StanceId StateLayout::read(const State& state, Digits& digits) const {
    digits.resize(size());
    for (Level level = 0; level < size(); ++level) {
        digits[level] = digitOf(parts_[level], valueIn(parts_[level], state));
    }
    const std::string key = keyOf(stanceIn(state));
    return stanceKeys_.find(key, KeyTable::hashOf(key));
}

void StateLayout::pickUp(const State& state, Digits& digits) const {
    for (Level level = 0; level < size(); ++level) {
        const Part& part = parts_[level];
        if (part.kind != Kind::Entity || digits[level] != StateSets::unknownDigit ||
            !program_.entity(part.index).portable || game_.mayGainByDropping[part.index]) {
            continue;
        }
        if (const Value lying = valueIn(part, state); program_.isLocation(holderIn(lying))) {
            digits[level] = digitOf(part, lying.number() - holderIn(lying) + program_.protagonist());
        }
    }
}

void StateLayout::load(StanceId stance, const Digits& digits, World& world) const {
    for (Level level = 0; level < size(); ++level) {
        if (digits[level] == 0) {
            continue;
        }
        const Part& part = parts_[level];
        const Value& value = part.values[digits[level]];
        const auto whole = [&] { return static_cast<std::int32_t>(value.number()); };
        switch (part.kind) {
        case Kind::Entity: {
            const std::int64_t rest = static_cast<std::int64_t>(value.number()) / holders;
            world.place(part.index, holderIn(value));
            for (const Flag flag : {Flag::Visible, Flag::Destroyed, Flag::InUse}) {
                world.set(part.index, flag, (rest & static_cast<int>(flag)) != 0);
            }
            world.setCounter(part.index, static_cast<std::int32_t>(rest / flagSets));
            break;
        }
        case Kind::Stored:
        case Kind::Vitality: world.store(part.index, value); break;
        case Kind::Visits: world.setCounter(part.index, whole()); break;
        case Kind::Turn: world.set(Global::Turn, whole()); break;
        case Kind::Moved: world.set(Global::Moved, whole()); break;
        case Kind::Done: world.setTally(Tallies::Done, {part.index, part.owner, 1}); break;
        }
    }
    if (stance == 0) {
        return;
    }
    const Stance& at = stances_[stance];
    world.set(Global::Ending, at.ending);
    world.set(Global::Here, at.here);
    world.set(Global::Previous, at.previous);
    Agenda& agenda = world.changeAgenda();
    agenda = at.agenda;
    for (Timer& timer : agenda.timers) {
        timer.dueTurn += world.get(Global::Turn);
    }
}

} // namespace wend::prover
