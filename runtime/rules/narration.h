#pragma once

#include "runtime/rules/play.h"

#include <initializer_list>
#include <span>

/// Turns texts and the engine's messages into words. Where the play has no writer, telling does nothing.
namespace wend {

void tell(Play& play, const compiled::Text* text, Scope scope, Role role = Role::Story, std::string speaker = {});
void tellHeading(Play& play, std::string_view heading, compiled::Place source = {});
/// One of the engine's sentences, as a paragraph. The parameters are those of its row in the table of messages.
void report(Play& play, Message message, Scope scope = {}, std::initializer_list<Value> parameters = {});
void reportWith(Play& play, Message message, Scope scope, std::span<const Value> parameters);

/// A text as plain words, for a label. It changes nothing.
std::string phrase(Play& play, const compiled::Text* text, Scope scope);
std::string phrase(Play& play, Message message, Scope scope = {}, std::initializer_list<Value> parameters = {});

/// The same outside any move, for a notice or a refusal. It never fails: a script error gives the English.
std::string wordsOf(World& world, Message message, std::initializer_list<Value> parameters = {});

/// A value in words, as `text()` gives it.
std::string spoken(Play& play, const Value& value);
/// The same as the player reads it: a number as the language writes it, and a stored text in its translation.
std::string shown(Play& play, const Value& value);
/// "a, b and c"
std::string spokenList(Play& play, const std::vector<std::string>& items);

} // namespace wend
