#pragma once

#include "runtime/translation/source_texts.h"

#include <set>
#include <string>
#include <vector>

/// Words that stand in a game's logic, and yet reach its readers.
namespace wend::translation {

struct Literals {
    /// Texts that are stored where some text or stat shows them, and then the answers that a formula looks for.
    std::vector<SourceText> texts;
    /// The ids of the variables and formulas whose names a player can see.
    std::set<std::string> namedToPlayers;
};

Literals literalsOf(const model::Game& game);

} // namespace wend::translation
