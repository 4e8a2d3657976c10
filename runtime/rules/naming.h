#pragma once

#include "runtime/rules/play.h"

#include <vector>

/// How things are named in the engine's sentences. A case is a position among the language's; see Grammar.
namespace wend {

std::string nameOf(Play& play, ThingId thing, std::size_t grammaticalCase = 0);
bool isPlural(const Play& play, ThingId thing);
/// "the key", "the meals"
std::string definiteName(Play& play, ThingId thing, std::size_t grammaticalCase = 0);
/// "a key", "3 meals"
std::string indefiniteName(Play& play, ThingId thing, std::size_t grammaticalCase = 0);
/// "a meal" for one out of a stack, and otherwise "the key", as the object of a sentence.
std::string singleName(Play& play, ThingId entity);
/// "key", "3 meals"
std::string countedName(Play& play, ThingId entity);
/// What else a text may call it, in a language with cases: "rostigen Schlüssel".
std::vector<std::string> declinedNames(Play& play, ThingId entity);
/// A word that is in each of those, and costs far less to find. Empty if there may be none.
std::string_view wordInEveryCase(const Play& play, ThingId entity);

/// "three goblins", "an ogre": one name for each sort among the things, in their order.
std::vector<std::string> namesTogether(Play& play, const std::vector<ThingId>& things, std::size_t grammaticalCase = 0);
/// "second rusty knife", where there are several like it among the things; otherwise its counted name.
std::string nameApart(Play& play, ThingId entity, const std::vector<ThingId>& things);

/// The first encounter that has this foe, or null.
const compiled::Encounter* encounterOfFoe(const Play& play, ThingId foe);
/// Whether it is destroyed, or beaten in an encounter that repeats.
bool isOut(const World& world, ThingId entity);
/// Whether a foe or a companion is still in the fight.
bool isStanding(Play& play, ThingId fighter);
/// "two goblins and an ogre": those of an encounter that stand.
std::string namesOfFoes(Play& play, ThingId encounter, std::size_t grammaticalCase = 0);

} // namespace wend
