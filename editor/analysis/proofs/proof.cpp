#include "editor/analysis/proofs/proof.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/index/intent.h"

#include <algorithm>

namespace wend {

const ClaimResult* Proof::resultOf(const model::Claim& claim) const {
    const auto found =
        std::find_if(claims.begin(), claims.end(), [&](const ClaimResult& result) { return result.answers(claim); });
    return found == claims.end() ? nullptr : &*found;
}

prover::Options quickOptions(double seconds, const std::atomic<bool>* cancelled) {
    return {.seconds = seconds, .megabytes = 256, .threads = 1, .cancelled = cancelled};
}

bool hasWinningEnding(const Program& program) {
    return std::any_of(program.endings.begin(), program.endings.end(),
                       [](const compiled::Ending& ending) { return ending.outcome == Outcome::Win; });
}

bool isIntended(const prover::DeadEnd& end, const model::Game& game) {
    const model::Element* element = end.place.elementIn(game);
    return element && model::hasTag(*element, intentTagOf(end));
}

std::string_view intentTagOf(const prover::DeadEnd& end) {
    if (end.place.isEmpty()) {
        return {};
    }
    return end.isTooLate ? intendedDeadlineTag : intendedTag;
}

} // namespace wend
