#pragma once

#include "runtime/program/code.h"
#include "runtime/saves/save_reader.h"

namespace wend {

/// Enough of a waiting effect or a variation to know it again after the author has edited the game. It is made of
/// hashes, so a save gives away no words that its reader has yet to see.
struct Fingerprint {
    /// Of its key; see model/effect_keys.h. A variation has no key but its contents.
    std::string key;
    std::string contents;
    /// All but the words.
    std::string logic;
    /// Whom a talk or a fight is with; empty for the other kinds.
    std::string partner;
    /// Samples of its words, and of the effects inside it: the lowest few of their hashes, in order.
    std::vector<std::string> words;
    std::vector<std::string> steps;

    static Fingerprint of(const compiled::Anchor& anchor);
    /// Throws InputError for damage.
    static Fingerprint read(const SaveReader& saved);
    Json toJson() const;
};

/// For each of the `earlier` ones, the position of the same one among `today`'s, or `none` if it is gone or cannot be
/// told from another. Both lists hold all of one kind in one list of effects or one text.
std::vector<Index> matchFingerprints(const std::vector<Fingerprint>& earlier, const std::vector<Fingerprint>& today);

/// A hash of each alternative of a variation. There are none if a comment starts or ends inside it alone.
std::vector<std::string> alternativesOf(const compiled::Anchor& anchor);

} // namespace wend
