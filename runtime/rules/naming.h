#pragma once

#include "runtime/rules/play.h"

#include <vector>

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

/// "three goblins", "an ogre": one name for each sort among the things, in their order.
std::vector<std::string> namesTogether(Play& play, const std::vector<ThingId>& things);
/// "second rusty knife", where there are several like it among the things; otherwise its counted name.
std::string nameApart(Play& play, ThingId entity, const std::vector<ThingId>& things);

/// The first encounter that has this foe, or null.
const compiled::Encounter* encounterOfFoe(const Play& play, ThingId foe);
/// Whether it is destroyed, or beaten in an encounter that repeats.
bool isOut(const World& world, ThingId entity);
/// Whether a foe or a companion is still in the fight.
bool isStanding(Play& play, ThingId fighter);
/// "two goblins and an ogre": those of an encounter that stand.
std::string namesOfFoes(Play& play, ThingId encounter);

} // namespace wend
