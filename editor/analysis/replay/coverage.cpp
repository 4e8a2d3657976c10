#include "editor/analysis/replay/coverage.h"

namespace wend::playtest {

void Footprints::began(const Play& play, Activity activity, compiled::Place place) {
    const bool counts = activity == Activity::Option || activity == Activity::Entering || activity == Activity::Line ||
                        activity == Activity::Ending;
    if (const std::string_view name = play.program.placeName(place); counts && seen_.insert(name).second) {
        places_.push_back(name);
    }
}

void Footprints::settled(const std::exception* failure) {
    for (; failure && places_.size() > kept_; places_.pop_back()) {
        seen_.erase(places_.back());
    }
    kept_ = places_.size();
    if (const auto* error = dynamic_cast<const ScriptError*>(failure); error && onScriptError) {
        onScriptError(error->place);
    }
}

void Footprints::addTo(Places& all) const {
    for (const std::string_view place : places_) {
        all.emplace(place);
    }
}

Coverage::Coverage(const Program& program, const Places& reached) {
    const auto count = [&](Part part, const auto& elements) {
        Share& share = parts[static_cast<std::size_t>(part)];
        for (const auto& element : elements) {
            // The death of a game that names no ending for it was written nowhere.
            if (std::string place(program.placeName(element.place));
                !place.empty() && !program.rolePlaying.indirectPlaces.contains(place)) {
                ++share.total;
                if (!reached.contains(place)) {
                    share.unreached.push_back(std::move(place));
                }
            }
        }
    };
    count(Part::Locations, program.locations);
    for (const compiled::Location& location : program.locations) {
        count(Part::Exits, location.exits);
    }
    count(Part::Actions, program.actions);
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        count(Part::Lines, dialogue.nodes);
        for (const compiled::Node& node : dialogue.nodes) {
            count(Part::Choices, node.choices);
        }
    }
    count(Part::Rules, program.rules);
    count(Part::Endings, program.endings);
}

int Coverage::percent() const {
    std::size_t total = 0;
    std::size_t reached = 0;
    for (const Share& share : parts) {
        total += share.total;
        reached += share.reached();
    }
    return total == 0 ? 100 : static_cast<int>(100 * reached / total);
}

} // namespace wend::playtest
