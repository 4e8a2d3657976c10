#pragma once

#include "editor/import/twine/fragments.h"

namespace wend::importing::twine {

/// The records that many passages use, each made when it is first needed.
class SharedRecords {
public:
    /// `call` runs both a routine's text and its effects, and a passage needs them at different times.
    struct Routines {
        model::Routine* text = nullptr;
        model::Routine* effects = nullptr;
    };

    SharedRecords(Fragments& fragments, const Story& story, Draft& draft)
        : fragments(fragments), draft(draft), story_(story) {}

    const Routines& routinesOf(const Fragment& fragment);
    /// Null if it has none.
    model::Routine* madeFor(const Fragment& fragment) const;

    /// The fragment that a routine was made from, or null.
    const Fragment* sourceOf(const std::string& routine) const;

    model::Effect runLoop(const Part& loop);
    /// Adds the effects that run a block, and gives the variable in which they leave the words that it shows.
    std::string gather(const Block& block, Effects& effects);

    /// For a GoTo.
    Effects travel(const Part& goTo);
    bool travels(const model::Effect& effect) const;

    /// Counts the parts that are written, and throws InputError when includes have made too many.
    void spend(std::size_t parts);

    Fragments& fragments;
    Draft& draft;
    /// The routine that starts the story again, once something calls it. Its effects are still to be written.
    model::Routine* restart = nullptr;

private:
    Block gathering(Block block);

    const Story& story_;
    std::map<std::string, const Fragment*> sources_;
    /// The routine of each Loop, by its caption.
    std::map<std::string, std::string> loops_;
    std::string gathered_;
    std::map<const Fragment*, Routines> routines_;
    std::string traveller_;
    std::string wantedName_;
    std::size_t spent_ = 0;
};

/// Leaves the game with no errors, and lists what the story has lost, with the counts and the warnings.
void reportOnStory(const Story& story, const std::vector<model::Location*>& locations, SharedRecords& shared);

} // namespace wend::importing::twine
