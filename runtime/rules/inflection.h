#pragma once

#include "runtime/rules/play.h"

#include <string>

/// The forms that a language gives a name. What the author wrote out comes before what the grammar makes.
namespace wend {

Gender genderOf(const Program& program, ThingId thing);
std::string pluralName(Play& play, ThingId entity);

/// "den rostigen Schlüssel". `isPlural` asks for the name of several, and the gender is filled in. An ordinal above 0
/// says which of several like things it is.
std::string inflectedName(Play& play, ThingId entity, Inflection inflection, int ordinal = 0);
/// The name as it stands after a number.
std::string nameAfterCount(Play& play, ThingId entity, double count, std::size_t grammaticalCase);
/// The same of a variable, such as money.
std::string nameAfterAmount(const Program& program, Index variable, double amount);

} // namespace wend
