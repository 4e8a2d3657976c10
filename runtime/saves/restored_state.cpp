#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/rules/narration.h"
#include "runtime/saves/anchor_names.h"
#include "runtime/saves/earlier_ids.h"
#include "runtime/saves/new_game.h"
#include "runtime/saves/save_reader.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>
#include <limits>

namespace wend {
namespace {

using model::Collection;

class StateRestorer {
public:
    StateRestorer(World& world, const Json& state)
        : world_(world), program_(world.program()), state_(state, "state"), anchors_(program_, state_) {}

    std::vector<std::string> run() {
        startNewGame();
        restoreGlobals();
        for (const auto& [id, saved] : state_.members("variables")) {
            restoreValue(find(Collection::Variables, id), saved, id);
        }
        for (const auto& [id, saved] : state_.members("locations")) {
            if (const ThingId location = find(Collection::Locations, id); location != none) {
                world_.setCounter(location, saved.has("visits") ? saved["visits"].count() : 0);
                restoreValues(location, saved);
            }
        }
        restoreEntities();
        restoreTallies(Tallies::Done, "done");
        restoreTallies(Tallies::Prose, "prose");
        restoreInUse();
        restoreQueues();
        return std::move(notices_);
    }

private:
    void notice(Message message, std::initializer_list<Value> parameters = {}) {
        std::string text = wordsOf(world_, message, parameters);
        if (notices_.size() < 100 && std::find(notices_.begin(), notices_.end(), text) == notices_.end()) {
            notices_.push_back(std::move(text));
        }
    }

    Index lookUp(Collection collection, std::string_view id) const { return findByEarlierId(program_, collection, id); }

    Index find(Collection collection, std::string_view id) {
        const Index index = lookUp(collection, id);
        if (index == none) {
            notice(Message::GoneFromGame, {std::string(model::tableOf(collection).noun), inQuotes(id)});
        }
        return index;
    }

    std::optional<ThingId> thing(std::string_view id) const { return thingByEarlierId(program_, id); }

    std::optional<ThingId> thing(const SaveReader& entry, std::string_view key) const {
        return entry.has(key) ? thing(entry[key].text()) : none;
    }

    std::int32_t bits(std::string_view key) const {
        return static_cast<std::int32_t>(state_[key].whole(0, std::numeric_limits<std::uint32_t>::max()));
    }

    /// Of a new game, only its things and values are kept. The save has the whole story of where the player has been.
    void startNewGame() {
        State fresh = newGame(program_, static_cast<std::uint32_t>(bits("seed"))).state();
        for (ThingId location = 0; program_.isLocation(location); ++location) {
            fresh.cells[State::at(location, Cell::Counter)] = 0;
        }
        fresh.cells[State::at(Global::Ending)] = none;
        fresh.agenda = Agenda{std::move(fresh.agenda.inUse)};
        if (!state_.has("format")) {
            fresh.tallies = {};
        }
        world_.reset(std::move(fresh));
    }

    void restoreGlobals() {
        const ThingId here = find(Collection::Locations, state_["location"].text());
        world_.set(Global::Here, here == none ? program_.start : here);
        world_.set(Global::Previous, lookUp(Collection::Locations, state_["previous"].text()));
        world_.set(Global::Turn, state_["turn"].count());
        world_.set(Global::Moved, state_["moved"].flag() ? 1 : 0);
        world_.set(Global::Rolls, bits("rolls"));
        world_.set(Global::ProseRolls, bits("prose_rolls"));
        if (state_.has("ending")) {
            const std::string& id = state_["ending"].text();
            world_.set(Global::Ending, id.empty() ? program_.death : find(Collection::Endings, id));
        }
    }

    void restoreValue(Index stored, const SaveReader& saved, std::string_view name) {
        Value value = saved.value();
        if (stored != none && value.kind() == world_.stored(stored).kind()) {
            world_.store(stored, std::move(value));
        } else if (stored != none) {
            notice(Message::ValueRetyped, {inQuotes(name)});
        }
    }

    void restoreValues(ThingId owner, const SaveReader& saved) {
        for (const auto& [name, value] : saved.members("values")) {
            const Index stored = program_.thing(owner).stored(program_.findValueName(name));
            const std::string fullName = program_.thing(owner).id + '.' + std::string(name);
            if (stored == none) {
                notice(Message::GoneFromGame, {"value", inQuotes(fullName)});
            }
            restoreValue(stored, value, fullName);
        }
    }

    /// Gives the holder that the entity should have.
    ThingId restoreWhereabouts(ThingId entity, const SaveReader& saved) {
        const compiled::Entity& today = program_.entity(entity);
        const bool destroyed = saved["destroyed"].flag();
        world_.set(entity, Flag::Visible, saved["visible"].flag());
        world_.set(entity, Flag::Destroyed, destroyed);
        world_.set(entity, Flag::InUse, saved["using"].flag() && !destroyed);
        if (saved.has("stop") && !today.patrols.empty()) {
            world_.setCounter(entity, saved["stop"].count() % static_cast<std::int32_t>(today.patrols.size()));
        }
        const std::optional<ThingId> holder = thing(saved["in"].text());
        if (!holder) {
            notice(Message::BackAtStart, {inQuotes(today.name), inQuotes(saved["in"].text())});
        }
        return destroyed ? none : holder.value_or(today.start);
    }

    void restoreEntities() {
        struct Placing {
            ThingId entity;
            ThingId to;
        };
        std::vector<Placing> placings;
        for (const auto& [id, saved] : state_.members("entities")) {
            const Index index = find(Collection::Entities, id);
            if (index == none) {
                continue;
            }
            const ThingId entity = program_.firstEntity() + index;
            restoreValues(entity, saved);
            if (saved.has("in")) {
                placings.push_back({entity, restoreWhereabouts(entity, saved)});
            }
        }
        // What the author has since put into something that the player destroyed falls out of it.
        for (const Placing& placing : placings) {
            while (world_.is(placing.entity, Flag::Destroyed) && world_.firstHeld(placing.entity) != none) {
                world_.place(world_.firstHeld(placing.entity), standingHolder(placing.entity));
            }
        }
        // All are lifted before any is put down, since the saved nesting may be the reverse of the starting one.
        for (const Placing& placing : placings) {
            world_.place(placing.entity, none);
        }
        std::reverse(placings.begin(), placings.end());
        for (const Placing& placing : placings) {
            const bool loops = placing.to == placing.entity || world_.isHeldBy(placing.to, placing.entity);
            world_.place(placing.entity, loops ? world_.here() : placing.to);
        }
    }

    /// The nearest of an entity's holders that is not destroyed.
    ThingId standingHolder(ThingId entity) const {
        ThingId holder = world_.holder(entity);
        while (program_.isEntity(holder) && world_.is(holder, Flag::Destroyed)) {
            holder = world_.holder(holder);
        }
        return holder;
    }

    void restoreTallies(Tallies which, std::string_view key) {
        for (const SaveReader& entry : state_.items(key)) {
            const std::optional<ThingId> owner = thing(entry, "for");
            const std::optional<Tally> tally = owner ? anchors_.tally(entry, *owner, which) : std::nullopt;
            if (tally) {
                world_.setTally(which, *tally);
            } else if (owner && which == Tallies::Done) {
                notice(Message::OnceGone, {entry["at"].text()});
            }
        }
        if (anchors_.hasUnrecognisedVariations()) {
            notice(Message::PassagesRewritten);
        }
    }

    bool hasRoomFor(ThingId entity, const std::vector<ThingId>& inUse) const {
        const Index slot = program_.entity(entity).slot;
        const auto isInSlot = [&](ThingId used) { return program_.entity(used).slot == slot; };
        return slot == none || std::count_if(inUse.begin(), inUse.end(), isInSlot) < program_.slots[slot].holds;
    }

    void restoreInUse() {
        std::vector<ThingId> inUse;
        const auto isMissing = [&](ThingId entity) {
            return program_.isEntity(entity) && world_.is(entity, Flag::InUse) &&
                   std::find(inUse.begin(), inUse.end(), entity) == inUse.end();
        };
        for (const SaveReader& id : state_.items("using")) {
            if (const ThingId entity = thing(id.text()).value_or(none); isMissing(entity)) {
                inUse.push_back(entity);
            }
        }
        // What a new game now starts with in use gives way to what the player chose.
        for (const ThingId entity : world_.agenda().inUse) {
            const ThingId holder = world_.holder(entity);
            if (!isMissing(entity) || (program_.isEntity(holder) && program_.entity(holder).isAgent())) {
                continue;
            }
            if (hasRoomFor(entity, inUse)) {
                inUse.push_back(entity);
            } else {
                world_.set(entity, Flag::InUse, false);
            }
        }
        world_.changeAgenda().inUse = std::move(inUse);
    }

    std::optional<Waiting> waiting(const SaveReader& entry, EffectKind kind) {
        const std::optional<ThingId> self = thing(entry, "self");
        const std::optional<ThingId> other = thing(entry, "other");
        const Index found = anchors_.effect(entry, self.value_or(none));
        const compiled::Effect* effect = found == none ? nullptr : program_.anchors[found].effect;
        if (!effect || effect->kind != kind || !self || !other) {
            const std::string& name = entry["at"].text();
            notice(Message::EventGone, {name.substr(0, name.find('#'))});
            return std::nullopt;
        }
        return Waiting{found, {*self, *other}};
    }

    Index node(Index dialogue, const std::string& id) const {
        const compiled::Dialogue& today = program_.dialogues[dialogue];
        const auto renamed = program_.renamed.find("dialogues/" + today.id + "/nodes/" + id);
        for (const std::string& wanted : {id, renamed == program_.renamed.end() ? id : renamed->second}) {
            const auto found = std::find_if(today.nodes.begin(), today.nodes.end(),
                                            [&](const auto& each) { return each.id == wanted; });
            if (found != today.nodes.end()) {
                return static_cast<Index>(found - today.nodes.begin());
            }
        }
        return none;
    }

    std::optional<Encounter> encounter(const SaveReader& entry, bool isOpen) {
        const auto stage = wordIn<Encounter::Stage>(stageNames, entry["stage"].text());
        if (!stage) {
            entry["stage"].damaged("the stage of a dialogue or a combat");
        }
        Encounter restored;
        restored.stage = *stage;
        restored.braced = entry["braced"].flag();
        restored.partner = thing(entry, "with").value_or(none);
        bool isWhole = program_.isEntity(restored.partner) || (!entry.has("with") && !restored.isFight());
        if (!restored.isFight()) {
            restored.dialogue = find(Collection::Dialogues, entry["dialogue"].text());
            restored.node =
                restored.dialogue != none && entry.has("node") ? node(restored.dialogue, entry["node"].text()) : none;
            isWhole = isWhole && restored.dialogue != none &&
                      (restored.node != none || !isOpen || *stage == Encounter::Stage::Closing);
        }
        if (!isWhole) {
            notice(restored.isFight() ? Message::FightGone : Message::TalkGone);
            return std::nullopt;
        }
        if (entry.has("then")) {
            restored.then =
                waiting(entry["then"], restored.isFight() ? EffectKind::Fight : EffectKind::Talk).value_or(Waiting());
        }
        return restored;
    }

    void restoreQueues() {
        Agenda& agenda = world_.changeAgenda();
        for (const SaveReader& entry : state_.items("timers")) {
            if (const auto effect = waiting(entry, EffectKind::After)) {
                const auto due = entry["due"].whole(0, std::numeric_limits<std::int32_t>::max());
                agenda.timers.push_back({static_cast<std::int32_t>(due), *effect});
            }
        }
        for (const SaveReader& entry : state_.items("questions")) {
            if (const auto question = waiting(entry, EffectKind::Ask)) {
                agenda.questions.push_back(*question);
            }
        }
        for (const SaveReader& entry : state_.items("queued")) {
            if (const auto queued = encounter(entry, false)) {
                agenda.queued.push_back(*queued);
            }
        }
        agenda.open = state_.has("open") ? encounter(state_["open"], true) : std::nullopt;
        for (const SaveReader& die : state_.items("dice")) {
            agenda.forcedDice.push_back(
                static_cast<std::int32_t>(die.whole(-limits::largestRandom, limits::largestRandom)));
        }
    }

    World& world_;
    const Program& program_;
    SaveReader state_;
    AnchorFinder anchors_;
    std::vector<std::string> notices_;
};

} // namespace

std::vector<std::string> restoreState(World& world, const Json& state) {
    return StateRestorer(world, state).run();
}

} // namespace wend
