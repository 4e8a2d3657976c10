#pragma once

#include "runtime/model/elements.h"
#include "runtime/script/writing.h"

#include <span>

/// Short ways to write the effects, conditions and texts of a game.
namespace wend::importing {

using Effects = std::vector<model::Effect>;

model::Effect setEffect(std::string target, std::string value);
model::Effect addEffect(std::string target, std::string value);
model::Effect removeEffect(std::string target, std::string value);
model::Effect ifEffect(std::string condition, Effects then, Effects otherwise = {});
model::Effect travelEffect(std::string to);
/// One that has at most a subject: `look`, `call`, `end`, `show`.
model::Effect plainEffect(std::string verb, std::string subject = {});

template <class T>
void append(std::vector<T>& list, std::vector<T> more) {
    list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// An empty condition always holds.
std::string both(const std::string& first, const std::string& second);
std::string negated(const std::string& condition);

/// Each has a test and its markup. An empty test is the `else`.
using TextBranches = std::vector<std::pair<std::string, std::string>>;
/// `{if …}…{elif …}…{else}…{end}`
std::string conditionalText(const TextBranches& branches);

/// A member of a JSON object; empty if it is missing, or of another type.
inline std::string textAt(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member && member->string() ? *member->string() : std::string();
}
inline std::span<const Json> itemsAt(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member && member->array() ? std::span(*member->array()) : std::span<const Json>();
}

using script::escapedText;
void addNote(model::Element& element, std::string_view note);

} // namespace wend::importing
