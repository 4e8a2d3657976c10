#pragma once

#include "runtime/model/elements.h"
#include "runtime/model/journal.h"
#include "runtime/model/role_playing.h"

namespace wend::model {

/// In the order of the file. A new one goes last, since the first ten are also the first bits of Targets.
enum class Collection : std::uint8_t {
    Variables,
    Slots,
    Kinds,
    Locations,
    Entities,
    Dialogues,
    Rules,
    Routines,
    Endings,
    Stickies,
    Claims,
    Quests,
    Codex,
    Sheet,
    Pages,
    Classes,
    Achievements,
    Formulas,
    Statuses
};
inline constexpr auto collectionKeys = std::to_array<std::string_view>(
    {"variables", "slots", "kinds", "locations", "entities", "dialogues", "rules", "routines", "endings", "stickies",
     "claims", "quests", "codex", "sheet", "pages", "classes", "achievements", "formulas", "statuses"});
inline constexpr auto allCollections = [] {
    std::array<Collection, collectionKeys.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Collection>(i);
    }
    return all;
}();

constexpr Targets targetOf(Collection collection) {
    const auto position = static_cast<unsigned>(collection);
    constexpr auto stickies = static_cast<unsigned>(Collection::Stickies);
    return position <= stickies ? 1U << position : target::freeText << (position - stickies);
}

const Table& tableOf(Collection collection);

/// A top-level element. Records are shared and never changed, so a copy of a game is a cheap, safe snapshot.
using Record = std::shared_ptr<const Element>;

/// The records of one collection, as their own type.
template <class T>
class RecordsOf {
public:
    struct Iterator {
        std::vector<Record>::const_iterator at;

        const T& operator*() const { return static_cast<const T&>(**at); }
        void operator++() { ++at; }
        bool operator==(const Iterator&) const = default;
    };

    explicit RecordsOf(const std::vector<Record>& records) : records_(&records) {}

    Iterator begin() const { return {records_->begin()}; }
    Iterator end() const { return {records_->end()}; }
    std::size_t size() const { return records_->size(); }
    const T& operator[](std::size_t index) const { return static_cast<const T&>(*(*records_)[index]); }

private:
    const std::vector<Record>* records_;
};

/// The game in another language. A project has it in a file of its own, and an export among its own contents.
struct Translation {
    std::string language;
    /// The bytes of a PO file; or else null, and the texts by their keys.
    std::shared_ptr<const std::string> catalogue;
    Json::Object texts;
};

struct Languages {
    std::vector<Translation> translations;
    /// In an export, Wend's own wording for each language in use, by the first part of its tag.
    Json::Object wordings;
};

class Game {
public:
    std::shared_ptr<const Header> header = std::make_shared<Header>();
    /// Null in most games.
    std::shared_ptr<const Languages> languages;

    std::vector<Record>& records(Collection collection) { return records_[static_cast<std::size_t>(collection)]; }
    const std::vector<Record>& records(Collection collection) const {
        return records_[static_cast<std::size_t>(collection)];
    }

    auto variables() const { return RecordsOf<Variable>(records(Collection::Variables)); }
    auto slots() const { return RecordsOf<Slot>(records(Collection::Slots)); }
    auto kinds() const { return RecordsOf<Kind>(records(Collection::Kinds)); }
    auto locations() const { return RecordsOf<Location>(records(Collection::Locations)); }
    auto entities() const { return RecordsOf<Entity>(records(Collection::Entities)); }
    auto dialogues() const { return RecordsOf<Dialogue>(records(Collection::Dialogues)); }
    auto rules() const { return RecordsOf<Rule>(records(Collection::Rules)); }
    auto routines() const { return RecordsOf<Routine>(records(Collection::Routines)); }
    auto endings() const { return RecordsOf<Ending>(records(Collection::Endings)); }
    auto claims() const { return RecordsOf<Claim>(records(Collection::Claims)); }
    auto quests() const { return RecordsOf<Quest>(records(Collection::Quests)); }
    auto codex() const { return RecordsOf<CodexEntry>(records(Collection::Codex)); }
    auto sheet() const { return RecordsOf<StatGroup>(records(Collection::Sheet)); }
    auto pages() const { return RecordsOf<Page>(records(Collection::Pages)); }
    auto classes() const { return RecordsOf<CharacterClass>(records(Collection::Classes)); }
    auto achievements() const { return RecordsOf<Achievement>(records(Collection::Achievements)); }
    auto formulas() const { return RecordsOf<NamedFormula>(records(Collection::Formulas)); }
    auto statuses() const { return RecordsOf<Status>(records(Collection::Statuses)); }

    /// Where a new record belongs. Locations, kinds and dialogues go by id, so that two authors' additions seldom
    /// touch in a merge; an entity follows the last one in the same place.
    std::size_t indexForNew(Collection collection, const Element& record) const;

private:
    std::array<std::vector<Record>, collectionKeys.size()> records_;
};

/// What an entity has for an inherited field that neither it nor its kinds set.
const Entity& entityDefaults();

} // namespace wend::model
