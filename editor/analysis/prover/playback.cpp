#include "editor/analysis/prover/playback.h"

#include "runtime/protocol/walkthrough.h"

#include <algorithm>

namespace wend::prover {

Playback playBack(const std::shared_ptr<const Program>& program, const Lines& lines, Observer* observer) {
    Walkthrough walkthrough;
    for (const std::string& line : lines) {
        walkthrough.lines.push_back({static_cast<int>(walkthrough.lines.size()) + 1, line});
    }
    const std::ptrdiff_t moves = movesIn(lines);
    Playback played;
    std::ptrdiff_t made = 0;
    const auto afterMove = [&](Session& session) {
        if (made == std::max<std::ptrdiff_t>(moves - 1, 0)) {
            played.before = session.state();
        }
        if (made++ == moves) {
            played.after = session.state();
            played.chosen = session.screen().chosen;
        }
    };
    const auto failure = runWalkthrough(program, walkthrough, afterMove, observer);
    if (failure) {
        played.failure = failure->message;
        played.failedAtTheEnd = made == moves;
    }
    return played;
}

} // namespace wend::prover
