#include "editor/analysis/lint/ending_regions.h"

#include "editor/analysis/index/game_place.h"
#include "runtime/base/limits.h"

#include <algorithm>

namespace wend {
namespace {

/// Which blocks are sure to end the game, each routine being looked at once.
class SureEndings {
public:
    explicit SureEndings(const Program& program) : program_(program), routines_(program.routines.size()) {}

    bool ends(const compiled::Block& block, std::size_t depth = 0) {
        return std::any_of(block.begin(), block.end(), [&](const compiled::Effect* effect) {
            return effect->kind == EffectKind::End ||
                   (effect->kind == EffectKind::Call && depth < limits::scriptDepth && calls(effect->index, depth));
        });
    }

private:
    enum class Answer : std::uint8_t { Unknown, No, Yes };

    bool calls(Index routine, std::size_t depth) {
        if (routines_[routine] == Answer::Unknown) {
            // Set first, for routines that call each other.
            routines_[routine] = Answer::No;
            routines_[routine] = ends(program_.routines[routine].effects, depth + 1) ? Answer::Yes : Answer::No;
        }
        return routines_[routine] == Answer::Yes;
    }

    const Program& program_;
    std::vector<Answer> routines_;
};

} // namespace

std::vector<Problem> findLocationsInEndings(const Program& program) {
    SureEndings endings(program);
    const auto endsOnEntry = [&](const compiled::Action* action) {
        return action->on == Event::Enter && !action->condition && endings.ends(action->effects);
    };
    std::vector<Problem> found;
    for (const compiled::Location& location : program.locations) {
        // In a world an exit is drawn with its way back, and one that is never taken is no slip.
        if (model::isStory(*program.source.header) && !location.exits.empty() &&
            std::ranges::any_of(location.actions, endsOnEntry)) {
            found.push_back(
                Problem::of(Severity::Warning, "past-ending", GamePlace(program, location.exits.front().place).text(),
                            translatable("The game ends as %1 is entered, so no way on from there is ever offered.",
                                         {quotedName(location.name)})));
        }
        for (Index outer = location.parent; outer != none; outer = program.location(outer).parent) {
            const compiled::Location& region = program.location(outer);
            if (std::any_of(region.actions.begin(), region.actions.end(), endsOnEntry)) {
                const GamePlace place = GamePlace(program, location.place) / "parent";
                found.push_back(Problem::of(
                    Severity::Warning, "inside-ending", place.text(),
                    translatable(
                        "This is inside %1, which ends the game as it is entered. Coming here ends the game at once.",
                        {quotedName(region.name)})));
                break;
            }
        }
    }
    return found;
}

} // namespace wend
