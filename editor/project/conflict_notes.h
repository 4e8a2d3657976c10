#pragma once

#include "runtime/base/json.h"

#include <string>
#include <string_view>

/// How a merge records, inside the project file, what it could not take in.
namespace wend {

/// Where both sides changed one field, one side stands, and the nearest element with an id gains this key with what
/// the other had. The file stays one that the editor opens, and the key shows there as a problem.
constexpr std::string_view conflictKey = "merge_conflict";

/// What lies under conflictKey: each value that lost, by the path of its field from the element. A remark in brackets
/// may follow the path: `name (2)`, `exits (order)`.
using ConflictNotes = Json::Object;

/// The value of a note where the other side had cleared the field.
constexpr auto nothingNote = "(nothing)";

/// Empty for anything but an element that has some.
ConflictNotes conflictNotesOf(const Json& element);
/// Keeps an earlier note on the same field, by numbering the new one.
void addConflictNote(ConflictNotes& notes, const std::string& path, const Json& value);
/// The notes that either side has added, and those of the base that neither has settled.
ConflictNotes mergeConflictNotes(const Json& base, const Json& ours, const Json& theirs);

/// The base of a merge, in which each disputed field that both sides have settled equals no real value.
///
/// Where two branches have merged each other, git makes the base by merging their common ancestors, conflicts and
/// all. The side that stands in such a base was chosen by nobody. Taken for the original, it would make one branch's
/// decision look like no change, and the other's would win unnoticed.
Json withDisputedFieldsUnknown(Json base, const Json& ours, const Json& theirs);

} // namespace wend
