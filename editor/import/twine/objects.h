#pragma once

#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {

/// Makes `pop()` and its like an assignment of what is left of the list, after one of the item that is taken.
void lowerListRemovals(Lowering& story);

/// In JavaScript, a temporary variable that is set to an object is another name for it. Where a field is changed
/// through such a name, this puts the object itself in its place.
void resolveAliases(Lowering& story);

/// Each field of an object becomes a variable, and each field of a list of objects a list.
class ObjectSplitter {
public:
    explicit ObjectSplitter(Lowering& story);

    /// Makes a test of an object's truth a test of whether it is set.
    void markTruthTests();
    void split();

private:
    using Paths = std::set<std::string>;

    /// Those of an object, or of the objects in a list: "luck", "bag.coins".
    Paths fieldsOf(const Term& term) const;
    bool addFields(const Term& term, const Paths& paths, bool isTarget);
    void markTruthTest(Term& term) const;
    void rollOnce(Term& value, const std::string& source, Block& block);
    void splitAssignment(Part set, Block& block);

    Lowering& story_;
    /// The variables that are fields.
    std::set<std::string> fields_;
    /// The variables that are set to one object as it is written.
    std::set<std::string> singles_;
    /// Those that hold themselves, or have too many fields. They are left whole, to be reported where they are used.
    std::set<std::string> endless_;
};

/// Makes a change to one item an assignment of the whole list.
void lowerItemAssignments(Lowering& story);

} // namespace wend::importing::twine
