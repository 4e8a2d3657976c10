#include "editor/project/conflict_notes.h"

#include "runtime/base/strings.h"

#include <algorithm>

namespace wend {
namespace {

bool holdsNote(const ConflictNotes& notes, const Json::Member& note) {
    return std::find(notes.begin(), notes.end(), note) != notes.end();
}

/// Adds the member if it is missing, and makes `owner` an object if it is none.
Json& memberOf(Json& owner, std::string_view key) {
    if (!owner.object()) {
        owner = Json::Object();
    }
    Json::Object& members = *owner.object();
    for (Json::Member& member : members) {
        if (member.first == key) {
            return member.second;
        }
    }
    return members.emplace_back(key, Json()).second;
}

} // namespace

ConflictNotes conflictNotesOf(const Json& element) {
    ConflictNotes notes;
    if (!element.object()) {
        return notes;
    }
    // Files in format 1 may have the key more than once.
    for (const auto& [key, value] : *element.object()) {
        if (key == conflictKey && value.object()) {
            for (const auto& [path, lost] : *value.object()) {
                addConflictNote(notes, path, lost);
            }
        } else if (key == conflictKey) {
            addConflictNote(notes, key, value);
        }
    }
    return notes;
}

void addConflictNote(ConflictNotes& notes, const std::string& path, const Json& value) {
    std::string key = path;
    for (int number = 2; const Json* taken = findMember(notes, key); ++number) {
        if (*taken == value) {
            return;
        }
        key = path + " (" + std::to_string(number) + ')';
    }
    notes.emplace_back(key, value);
}

ConflictNotes mergeConflictNotes(const Json& base, const Json& ours, const Json& theirs) {
    const ConflictNotes inBase = conflictNotesOf(base);
    const ConflictNotes inOurs = conflictNotesOf(ours);
    const ConflictNotes inTheirs = conflictNotesOf(theirs);
    ConflictNotes merged;
    for (const ConflictNotes* side : {&inOurs, &inTheirs}) {
        for (const Json::Member& note : *side) {
            const bool isSettled = holdsNote(inBase, note) && !(holdsNote(inOurs, note) && holdsNote(inTheirs, note));
            if (!isSettled) {
                addConflictNote(merged, note.first, note.second);
            }
        }
    }
    return merged;
}

Json withDisputedFieldsUnknown(Json base, const Json& ours, const Json& theirs) {
    const ConflictNotes inOurs = conflictNotesOf(ours);
    const ConflictNotes inTheirs = conflictNotesOf(theirs);
    for (const Json::Member& note : conflictNotesOf(base)) {
        // A side that still has the note has decided nothing, so the other's decision may win.
        if (holdsNote(inOurs, note) || holdsNote(inTheirs, note)) {
            continue;
        }
        const std::string_view path = std::string_view(note.first).substr(0, note.first.find(" ("));
        Json* field = &base;
        for (const std::string_view step : split(path, '/')) {
            field = &memberOf(*field, step);
        }
        // No project holds this text, since it is not UTF-8.
        *field = "\xFF";
    }
    return base;
}

} // namespace wend
