#pragma once

#include "runtime/program/program.h"

#include <string>
#include <vector>

/// Tells an edit that can affect play from one that only changes what is shown.
namespace wend {

/// Whether a game's logic can see what things are called, as `name(x) == "key"` does.
enum class Naming : std::uint8_t { OnlyShown, Read };
Naming namingOf(const Program& program);

/// Whether two versions of a game differ in nothing but wording, pictures, sounds and what serves the editor alone.
/// The logic inside a text counts, since it can fail. `naming` is that of either version.
bool playsAlike(const model::Game& one, const model::Game& other, Naming naming);

/// A name or a label that has changed.
struct ChangedWords {
    std::string before;
    std::string after;
};

/// The games must play alike.
std::vector<ChangedWords> rewordingsBetween(const model::Game& before, const model::Game& after);

} // namespace wend
