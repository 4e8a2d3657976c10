#pragma once

#include "editor/import/twine/shared_records.h"

namespace wend::importing::twine {

/// A passage sets and shows by turns, from top to bottom. A location runs all its effects on entering, and then shows
/// its description. So wherever the words depend on a variable that changes later, or on dice, the effects keep what
/// they found in a value of the location, and the description reads that.
struct Composition {
    Effects effects;
    std::string text;
    /// For the macros that change a part of the page that the passage does not have, or not yet.
    std::vector<Case> cases;
    /// Whether a click or an answer can lead elsewhere, and whether it asks anything.
    bool clickTravels = false;
    bool asks = false;
    /// Whether arriving can lead on at once, and whether that may lead straight back.
    bool travels = false;
    bool mayReturn = false;
};

/// Exits, actions and values go to `location`. With none, links are plain words and values are variables.
/// `closing` are the links to offer in the menu alone.
Composition compose(const Block& block, SharedRecords& shared, model::Location* location,
                    const std::set<const Part*>& closing = {});

} // namespace wend::importing::twine
