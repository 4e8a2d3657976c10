#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/document/edits/mention_index.h"
#include "editor/document/edits/rewording.h"
#include "editor/project/sidecars.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/model/inheritance.h"

namespace wend {

/// One record put in, taken out or replaced. Swapping `before` and `after` undoes it.
struct Swap {
    RecordKey key = noRecord;
    model::Record before;
    model::Record after;
    /// Where in its collection it goes in or came out.
    std::size_t index = 0;
    /// The text in which the two differ, where they are known to differ in nothing else.
    std::optional<FieldAddress> reworded = std::nullopt;
};

/// A game as the editor looks at it: by key, by id, by holder and by mention.
class Project {
public:
    Project() { reset({}); }

    const model::Game& game() const { return game_; }
    const model::Header& header() const { return *game_.header; }
    /// Shared and never changed, like a record.
    const std::shared_ptr<const Sidecars>& sidecars() const { return sidecars_; }
    /// Those of them that are walkthroughs, by name.
    const std::shared_ptr<const Walkthroughs>& walkthroughs() const { return walkthroughs_; }

    /// Null where there is none.
    const model::Element* element(const Address& address) const;
    template <class T>
    const T* get(const Address& address) const {
        return dynamic_cast<const T*>(element(address));
    }

    /// Whether there is such an element, and it has such a field.
    bool hasField(const Address& address, std::string_view key) const;

    /// In the order of the file.
    const std::vector<RecordKey>& keys(model::Collection collection) const {
        return order_[static_cast<std::size_t>(collection)];
    }
    /// Nothing for the header. It stays known after the record is removed.
    std::optional<model::Collection> collectionOf(RecordKey key) const;
    std::size_t indexOf(RecordKey key) const;
    /// One more than the highest key so far.
    RecordKey keyCount() const { return static_cast<RecordKey>(entries_.size()); }

    /// noRecord where there is none. Of several with one id, the first in the file.
    RecordKey find(const std::string& id) const;
    RecordKey find(const std::string& id, model::Collection collection) const;
    /// Whether a record has had this id, so that a save may still mean that record by it.
    bool isEarlierId(const std::string& id) const { return earlierIds_.contains(id); }
    /// The locations, then the entities, that a link would take to have this name.
    std::vector<RecordKey> named(std::string_view name) const;
    /// The locations whose parent, and the entities whose place, has this id; in the order of the file.
    std::vector<RecordKey> heldBy(const std::string& id) const;
    /// Stops at the first match, where heldBy would list and sort them all.
    bool holdsAny(const std::string& id, const std::function<bool(RecordKey)>& matches) const;
    /// The region of a location, or the location or entity that holds an entity.
    RecordKey holderOf(RecordKey key) const;
    /// A location itself, or the one that an entity is in at any depth; else none.
    RecordKey locationOf(RecordKey key) const;
    /// Whether `inner` is `outer` or is held by it at any depth.
    bool isWithin(RecordKey inner, RecordKey outer) const;
    /// The records that name an id, in a field, a text or an expression.
    std::vector<RecordKey> mentioning(const std::string& id) const { return mentions_.mentioning(id); }

    /// What an element takes from its kinds. It holds until the next edit.
    model::Lineage lineage(const model::Element& element) const;
    /// The actions of an element's kinds that it does not replace.
    std::vector<Address> inheritedActions(const model::Element& element) const;
    /// What can follow a record's id and a dot: its own values, then those of its kinds.
    std::vector<std::string> valueNames(RecordKey key) const;

    /// Finds the nearest thing to a problem's place, such as `locations/hall/exits/north/to`.
    FieldAddress resolve(const GamePlace& place) const;

    // For Document and Edit alone; everyone else holds a const Project.
    void reset(model::Game game);
    void setSidecars(std::shared_ptr<const Sidecars> sidecars);
    RecordKey newKey(model::Collection collection);
    const model::Record& record(RecordKey key) const { return entries_[key].record; }
    /// Puts `after` in the place of what the key has now. Either may be null.
    void put(RecordKey key, const model::Record& after, std::size_t index);
    SpareRecord& spare() { return spare_; }

private:
    struct Entry {
        model::Record record;
        model::Collection collection{};
        /// Its position when that was last looked for.
        mutable std::size_t index = 0;
    };

    /// By the step of a place that names it. Of several with one id, it gives the first or the last.
    RecordKey resolveRecord(model::Collection collection, std::string_view step, bool wantsLast) const;
    void reindex(RecordKey key, const model::Element* before, const model::Element* after);

    model::Game game_;
    std::shared_ptr<const Sidecars> sidecars_ = std::make_shared<Sidecars>();
    std::shared_ptr<const Walkthroughs> walkthroughs_ = std::make_shared<Walkthroughs>();
    std::vector<Entry> entries_;
    std::array<std::vector<RecordKey>, model::collectionKeys.size()> order_;
    std::unordered_multimap<std::string, RecordKey> byId_;
    std::unordered_multiset<std::string> earlierIds_;
    std::unordered_map<std::string, std::unordered_set<RecordKey>> byHolder_;
    /// By script::nameKey. It is made when it is first asked, so that opening does not pay for it.
    mutable std::optional<std::unordered_map<std::string, std::vector<RecordKey>>> byName_;
    mutable MentionIndex mentions_;
    SpareRecord spare_;
};

/// A location's parent or an entity's place; null for any other element.
const std::string* holderIdOf(const model::Element* element);

} // namespace wend
