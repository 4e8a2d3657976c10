#pragma once

#include "editor/manuscript/changes.h"
#include "editor/manuscript/texts.h"

#include <optional>
#include <span>

/// Takes a proofreader's corrections back, by the identity of each text.
namespace wend::manuscript {

struct Correction {
    std::string key;
    TextPlace place;
    /// In the author's words: "The letter, choice".
    QString where;
    /// The markup that the game has now, and what it becomes.
    std::string before;
    std::string after;
    Changes changes;

    /// With only those of its changes for which `taken` is true. Nothing if no markup can say that.
    std::optional<Correction> inPart(const std::vector<bool>& taken) const;
};

/// Something in the file that only the author can act on.
struct Query {
    /// Empty where it is about no text of the game.
    std::string key;
    QString where;
    QString message;
    /// The words in the game and in the file, where there are any.
    QString inGame;
    QString inFile;
};

/// Each list is in the order of the file.
struct Review {
    std::vector<Correction> corrections;
    /// Changes that cannot be taken without guessing.
    std::vector<Query> refusals;
    std::vector<Query> comments;
};

/// Compares a document that has come back with the game as it is now. A text counts as changed in the game only if its
/// words have changed, so a rename in its logic stands in nobody's way. Throws InputError for a file that is damaged,
/// is no manuscript, or is that of another game.
Review reviewCorrections(const model::Game& game, const QString& path);

/// `game` must be the one that was reviewed. Links that name a location or an entity follow a correction of its name.
model::Game corrected(model::Game game, std::span<const Correction> corrections);

} // namespace wend::manuscript
