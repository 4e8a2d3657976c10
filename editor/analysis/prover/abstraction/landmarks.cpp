#include "editor/analysis/prover/abstraction/landmarks.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/abstraction/fact.h"

#include <algorithm>

namespace wend::prover {

Landmarks::Landmarks(const Program& program)
    : byPlace_(program.placeNames.size(), none), endings_(static_cast<Index>(program.endings.size())) {
    const auto add = [&](compiled::Place place) {
        byPlace_[place.begin] = static_cast<Index>(places_.size());
        places_.emplace_back(program, place);
    };
    for (const compiled::Location& location : program.locations) {
        add(location.place);
    }
    for (const ThingId entity : entitiesOf(program, anyIndex)) {
        places_.push_back(GamePlace::ofThing(program, entity));
    }
    for (const compiled::Action& action : program.actions) {
        add(action.place);
    }
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        for (const compiled::Node& node : dialogue.nodes) {
            if (const ThingId speaker = node.speaker ? thingOf(node.speaker->root, {}) : none;
                program.isEntity(speaker)) {
                speakers_[static_cast<Index>(places_.size())] = speaker;
            }
            add(node.place);
            for (const compiled::Choice& choice : node.choices) {
                add(choice.place);
            }
        }
    }
    const auto wins = [](const compiled::Ending& ending) { return ending.outcome == Outcome::Win; };
    const bool hasWin = std::any_of(program.endings.begin(), program.endings.end(), wins);
    for (const compiled::Ending& ending : program.endings) {
        if (ending.place.size > 0) {
            byPlace_[ending.place.begin] = static_cast<Index>(places_.size() + wins_.size());
        }
        wins_.push_back(!hasWin || wins(ending));
    }
    wins_.push_back(restCounts());
}

ThingId Landmarks::speaker(Index line) const {
    const auto found = speakers_.find(line);
    return found == speakers_.end() ? none : found->second;
}

void Tracker::began(const Play& play, Activity activity, compiled::Place place) {
    if (activity == Activity::Ending) {
        // The death of a game that names none is the last ending, and has no place.
        passed.push_back(place.size == 0 ? landmarks_.rest() - 1 : landmarks_.at(place));
    }
    if (activity != Activity::Option && activity != Activity::Entering && activity != Activity::Line) {
        return;
    }
    const Index landmark = landmarks_.at(place);
    if (landmark != none) {
        passed.push_back(landmark);
    }
    if (activity == Activity::Line) {
        for (const ThingId voice : {play.world.talk()->partner, landmarks_.speaker(landmark)}) {
            if (voice != none) {
                passed.push_back(voice);
            }
        }
    }
}

void addMet(const Situation& situation, std::vector<Index>& met) {
    if (situation.mode == Mode::Ended) {
        return;
    }
    met.insert(met.end(), situation.present.begin(), situation.present.end());
    for (const Possibility& possibility : situation.moves) {
        if (possibility.move.verb == Verb::Buy) {
            met.push_back(possibility.move.subject);
        }
    }
}

} // namespace wend::prover
