#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/saves/save_reader.h"
#include "runtime/saves/saved_state.h"

#include <algorithm>
#include <limits>

namespace wend {
namespace {

using model::Collection;

class StateRestorer {
public:
    StateRestorer(World& world, const Json& state) : world_(world), program_(world.program()), state_(state, "state") {
        for (Index anchor = 0; anchor < std::ssize(program_.anchors); ++anchor) {
            anchors_.emplace(anchorKey(program_, anchor), anchor);
        }
    }

    std::vector<std::string> run() {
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
    void notice(std::string text) {
        if (notices_.size() < 100 && std::find(notices_.begin(), notices_.end(), text) == notices_.end()) {
            notices_.push_back(std::move(text));
        }
    }

    /// Follows `was`, one step of the place at a time.
    std::string placeToday(std::string_view place) const {
        std::string today;
        for (const std::string_view step : split(place, '/')) {
            today += today.empty() ? "" : "/";
            const auto renamed = program_.renamed.find(today + std::string(step));
            today += renamed == program_.renamed.end() ? step : renamed->second;
        }
        return today;
    }

    Index lookUp(Collection collection, std::string_view id) const {
        const auto renamed =
            program_.renamed.find(std::string(nameIn(model::collectionKeys, collection)) + '/' + std::string(id));
        const Index index = program_.find(collection, id);
        return index != none || renamed == program_.renamed.end() ? index : program_.find(collection, renamed->second);
    }

    Index find(Collection collection, std::string_view id) {
        const Index index = lookUp(collection, id);
        if (index == none) {
            notice("The " + std::string(model::tableOf(collection).noun) + " " + inQuotes(id) +
                   " is no longer in the game.");
        }
        return index;
    }

    /// Nothing for a thing that is gone; `none` is nowhere.
    std::optional<ThingId> thing(std::string_view id) const {
        if (id == "nowhere" || id == "inventory") {
            return id == "nowhere" ? none : program_.protagonist();
        }
        if (const Index entity = lookUp(Collection::Entities, id); entity != none) {
            return program_.firstEntity() + entity;
        }
        const Index location = lookUp(Collection::Locations, id);
        return location == none ? std::nullopt : std::optional(location);
    }

    std::optional<ThingId> thing(const SaveReader& entry, std::string_view key) const {
        return entry.has(key) ? thing(entry[key].text()) : none;
    }

    Index anchor(const SaveReader& entry) const {
        const std::string& key = entry["at"].text();
        auto found = anchors_.find(key);
        if (found == anchors_.end()) {
            const std::size_t ordinal = std::min(key.find('#'), key.size());
            found = anchors_.find(placeToday(key.substr(0, ordinal)) + key.substr(ordinal));
        }
        return found == anchors_.end() ? none : found->second;
    }

    void restoreGlobals() {
        const auto bits = [&](const char* key) {
            return static_cast<std::int32_t>(state_[key].whole(0, std::numeric_limits<std::uint32_t>::max()));
        };
        const ThingId here = find(Collection::Locations, state_["location"].text());
        world_.set(Global::Here, here == none ? program_.start : here);
        world_.set(Global::Previous, lookUp(Collection::Locations, state_["previous"].text()));
        world_.set(Global::Turn, state_["turn"].count());
        world_.set(Global::Moved, state_["moved"].flag() ? 1 : 0);
        world_.set(Global::Seed, bits("seed"));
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
            notice(inQuotes(name) + " now holds another type of value, and starts afresh.");
        }
    }

    void restoreValues(ThingId owner, const SaveReader& saved) {
        for (const auto& [name, value] : saved.members("values")) {
            const Index stored = program_.thing(owner).stored(program_.findValueName(name));
            const std::string fullName = program_.thing(owner).id + '.' + std::string(name);
            if (stored == none) {
                notice("The value " + inQuotes(fullName) + " is no longer in the game.");
            }
            restoreValue(stored, value, fullName);
        }
    }

    void restoreEntities() {
        std::vector<std::pair<ThingId, ThingId>> holders;
        for (const auto& [id, saved] : state_.members("entities")) {
            const Index index = find(Collection::Entities, id);
            if (index == none) {
                continue;
            }
            const ThingId entity = program_.firstEntity() + index;
            const compiled::Entity& today = program_.entity(entity);
            const bool destroyed = saved["destroyed"].flag();
            world_.set(entity, Flag::Visible, saved["visible"].flag());
            world_.set(entity, Flag::Destroyed, destroyed);
            world_.set(entity, Flag::InUse, saved["using"].flag() && !destroyed);
            if (saved.has("stop") && !today.patrols.empty()) {
                world_.setCounter(entity, saved["stop"].count() % static_cast<std::int32_t>(today.patrols.size()));
            }
            restoreValues(entity, saved);
            const std::optional<ThingId> holder = thing(saved["in"].text());
            if (!holder) {
                notice(inQuotes(today.name) + " is back where it starts, since " + inQuotes(saved["in"].text()) +
                       " is gone.");
            }
            // All are lifted before any is put down, since the saved nesting may be the reverse of the starting one.
            holders.emplace_back(entity, destroyed ? none : holder.value_or(today.start));
            world_.place(entity, none);
        }
        for (std::size_t i = holders.size(); i-- > 0;) {
            const auto [entity, holder] = holders[i];
            const bool loops = holder == entity || world_.isHeldBy(holder, entity);
            world_.place(entity, loops ? world_.here() : holder);
        }
    }

    void restoreTallies(Tallies which, std::string_view key) {
        for (const SaveReader& entry : state_.items(key)) {
            const Index found = anchor(entry);
            const std::optional<ThingId> owner = thing(entry, "for");
            if (found != none && owner) {
                world_.setTally(which, {found, *owner, entry["count"].count()});
            }
        }
    }

    void restoreInUse() {
        const std::vector<ThingId> atStart = world_.agenda().inUse;
        std::vector<ThingId> inUse;
        const auto add = [&](ThingId entity) {
            if (program_.isEntity(entity) && world_.is(entity, Flag::InUse) &&
                std::find(inUse.begin(), inUse.end(), entity) == inUse.end()) {
                inUse.push_back(entity);
            }
        };
        for (const SaveReader& id : state_.items("using")) {
            add(thing(id.text()).value_or(none));
        }
        for (const ThingId entity : atStart) {
            if (world_.holder(entity) == program_.entity(entity).start) {
                add(entity);
            }
        }
        world_.changeAgenda().inUse = std::move(inUse);
    }

    std::optional<Waiting> waiting(const SaveReader& entry, EffectKind kind) {
        const Index found = anchor(entry);
        const compiled::Effect* effect = found == none ? nullptr : program_.anchors[found].effect;
        const std::optional<ThingId> self = thing(entry, "self");
        const std::optional<ThingId> other = thing(entry, "other");
        if (!effect || effect->kind != kind || !self || !other) {
            notice("Something that was about to happen (" + entry["at"].text() + ") is no longer in the game.");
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
            notice(std::string(restored.isFight() ? "A fight" : "A conversation") +
                   " cannot go on, since part of it is gone.");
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
        agenda.forcedDice.clear();
        for (const SaveReader& die : state_.items("dice")) {
            agenda.forcedDice.push_back(
                static_cast<std::int32_t>(die.whole(-limits::largestRandom, limits::largestRandom)));
        }
    }

    World& world_;
    const Program& program_;
    SaveReader state_;
    std::unordered_map<std::string, Index> anchors_;
    std::vector<std::string> notices_;
};

} // namespace

std::vector<std::string> restoreState(World& world, const Json& state) {
    return StateRestorer(world, state).run();
}

} // namespace wend
