#pragma once

#include "editor/document/edits/edit.h"

/// The order of a collection in the file is the order that the outline and the manuscript show.
namespace wend {

/// Whether the locations stand as their author put them: always in a story, and in a world once they are no longer in
/// the order of their ids. Until then new ones go by id, so that two authors' additions seldom touch in a merge.
/// `apartFrom` is one that is about to be put in its place.
bool hasAuthorsOrder(const Project& project, RecordKey apartFrom = noRecord);

/// Each moves a record next to another of its collection.
void orderBefore(Edit& edit, RecordKey key, RecordKey next);
void orderAfter(Edit& edit, RecordKey key, RecordKey previous);

/// Puts a new location where its author would look for it: after the one that it was made from, and after those
/// directly behind that which it leads to already. Does nothing where they go by id, or if `origin` is no location.
void orderAsSequel(Edit& edit, RecordKey location, RecordKey origin);

} // namespace wend
