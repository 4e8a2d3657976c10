#pragma once

#include "runtime/rules/play.h"

/// How things are named in the engine's sentences. A name that starts with a capital takes no article, unless the
/// author gives it one.
namespace wend {

std::string nameOf(Play& play, ThingId thing);
bool isPlural(const Play& play, ThingId thing);
/// "the key", "the meals"
std::string definiteName(Play& play, ThingId thing);
/// "a key", "3 meals"
std::string indefiniteName(Play& play, ThingId thing);
/// "a meal" for one out of a stack, and otherwise "the key".
std::string singleName(Play& play, ThingId entity);
/// "key", "3 meals"
std::string countedName(Play& play, ThingId entity);

} // namespace wend
