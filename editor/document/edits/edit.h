#pragma once

#include "editor/document/edits/project.h"

namespace wend {

/// Throws std::invalid_argument if the element has no such field.
const model::Field& fieldCalled(const model::Element& element, std::string_view key);

/// What a gesture or a form changes the project through. It takes effect at once, and keeps each record's before and
/// after, which is all that undo needs.
class Edit {
public:
    explicit Edit(Project& project) : project_(project), sidecarsBefore_(project.sidecars()) {}

    const Project& project() const { return project_; }

    /// Calls `change` with a copy of the element, as a T, and puts the copy in its place. Does nothing if there is no
    /// such element.
    template <class T = model::Element, class Change>
    void change(const Address& address, const Change& change) {
        if (project_.get<T>(address)) {
            const model::Element& old = *project_.record(address.record);
            const std::shared_ptr<model::Element> copy = old.table().copy(old);
            change(static_cast<T&>(const_cast<model::Element&>(*descend(copy.get(), address.path))));
            swap(address.record, copy, 0);
        }
    }

    /// Sets one field; null gives its default. Does nothing if the element has gone, or for a value that it has already
    /// or cannot hold. A key that the element does not have is a mistake in the caller: see fieldCalled.
    void set(const Address& address, std::string_view key, const Json& value);
    /// The same by a field's row, for a form or a picker that may have outlived its element. It also does nothing if
    /// one without that field has taken the element's place.
    void set(const Address& address, const model::Field& field, const Json& value);

    /// Puts a copy where Game::indexForNew says.
    RecordKey add(model::Collection collection, const model::Element& record);
    /// Appends to a list inside a record. Throws std::invalid_argument unless `list` is the key of a list.
    Address add(const Address& owner, std::string_view list, const model::Element& element);
    /// Removes the element alone; removeElements also mends what pointed at it.
    void remove(const Address& address);
    /// Moves a record to where a new one like it would go, unless it is a location and their order is the author's.
    void moveToUsualIndex(RecordKey key);
    /// Moves a record within its collection, or an element within its list.
    void reorder(const Address& address, std::size_t index);

    /// Makes the whole project the same as another version of it. Records that are the same are left alone.
    void replaceGame(const model::Game& game);

    /// Adds, replaces or, with no text, removes a walkthrough. Its file follows when the project is saved.
    void setWalkthrough(const QString& name, const std::optional<std::string>& text);
    /// The same for a sidecar of any kind, and for all of them at once.
    void setSidecar(const SidecarKind& kind, const QString& name, const std::optional<std::string>& text);
    void setSidecars(Sidecars sidecars);
    /// A name that is free, and fit for a file.
    QString freeWalkthroughName(const QString& wanted) const;

    /// What it has done so far.
    const std::vector<Swap>& swaps() const { return swaps_; }
    std::vector<SidecarChange> changedSidecars() const;
    bool hasChanges() const { return !swaps_.empty() || !changedSidecars().empty(); }
    /// Takes all of that back.
    void revert();

private:
    void replaceCollection(model::Collection collection, const std::vector<model::Record>& records);
    void replaceIfDifferent(RecordKey key, const model::Record& record);
    void reword(const Address& address, const model::Field& field, const Json& words);
    void swap(RecordKey key, model::Record after, std::size_t index);

    Project& project_;
    std::shared_ptr<const Sidecars> sidecarsBefore_;
    std::vector<Swap> swaps_;
};

} // namespace wend
