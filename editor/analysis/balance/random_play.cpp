#include "editor/analysis/balance/random_play.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/abstraction/abstraction.h"
#include "editor/analysis/prover/abstraction/landmarks.h"
#include "runtime/rules/step.h"

#include <random>

namespace wend::balance {
namespace {

class BlindPlayer {
public:
    BlindPlayer(const prover::Abstraction& abstraction, const prover::Landmarks& landmarks)
        : abstraction_(abstraction), world_(*abstraction.program), start_(world_.mark()), tracker_(landmarks) {}

    /// Gives the landmarks that were met, with repeats.
    const std::vector<Index>& play(int seed, int mostMoves) {
        world_.rollBack(start_);
        world_.set(Global::Seed, seed);
        random_.seed(seed);
        tracker_.passed.clear();
        situation_ = {};
        attempt(openGame);
        for (int made = 0; made < mostMoves; ++made) {
            moves_.clear();
            for (const Possibility& offer : situation_.moves) {
                if (!offer.locked && isWorthMaking(offer.move)) {
                    moves_.push_back(offer.move);
                }
            }
            if (moves_.empty()) {
                break;
            }
            const Move move = moves_[random_() % moves_.size()];
            attempt([&](Play& play) { makeMove(play, move, move.verb == Verb::Answer ? anyAnswer(play) : ""); });
        }
        return tracker_.passed;
    }

private:
    bool isWorthMaking(const Move& move) const {
        return move.verb == Verb::Drop ? situation_.mode == Mode::Overloaded || abstraction_.mayDrop[move.subject]
                                       : move.verb != Verb::Inspect || abstraction_.isWorthInspecting[move.subject];
    }

    std::string anyAnswer(Play& play) {
        const Waiting question = world_.agenda().questions.front();
        const compiled::Expr& target = abstraction_.program->anchors[question.anchor].effect->subject->root;
        const auto answers = abstraction_.answers.find(locate(play, target, question.scope).stored);
        return answers == abstraction_.answers.end() ? "0"
                                                     : answers->second.fixed[random_() % answers->second.fixed.size()];
    }

    /// A move that fails is undone, as in play.
    template <class Change>
    void attempt(const Change& change) {
        const World::Mark mark = world_.mark();
        const std::size_t passed = tracker_.passed.size();
        try {
            Play play(world_);
            play.observer = &tracker_;
            change(play);
            survey(play, nextSituation_);
            std::swap(situation_, nextSituation_);
            prover::addMet(situation_, tracker_.passed);
        } catch (const InputError&) {
            world_.rollBack(mark);
            tracker_.passed.resize(passed);
        }
    }

    const prover::Abstraction& abstraction_;
    World world_;
    World::Mark start_;
    prover::Tracker tracker_;
    std::mt19937 random_;
    Situation situation_;
    Situation nextSituation_;
    std::vector<Move> moves_;
};

} // namespace

Frequencies playAtRandom(const Program& program, const RandomPlayOptions& options) {
    const prover::Abstraction abstraction = prover::abstractionOf(program.source, {.reduces = false});
    const prover::Landmarks landmarks(program);
    BlindPlayer player(abstraction, landmarks);
    std::vector<int> counts(landmarks.size());
    std::vector<int> lastGame(landmarks.size());
    Frequencies found;
    while (found.games < options.games && !(options.cancelled && *options.cancelled)) {
        ++found.games;
        for (const Index landmark : player.play(found.games, options.mostMoves)) {
            counts[landmark] += std::exchange(lastGame[landmark], found.games) == found.games ? 0 : 1;
        }
        if (options.onProgress && found.games % 50 == 0) {
            options.onProgress(found.games);
        }
    }
    for (Index landmark = 0; landmark < landmarks.firstEnding(); ++landmark) {
        if (!program.rolePlaying.indirectPlaces.contains(landmarks.place(landmark).text())) {
            found.others.push_back({landmarks.place(landmark), counts[landmark]});
        }
    }
    found.deaths = counts[landmarks.rest() - 1];
    found.unfinished = found.games - found.deaths;
    for (Index ending = 0; ending + 1 < std::ssize(program.endings); ++ending) {
        const GamePlace place(model::Collection::Endings, program.endings[ending].id);
        found.endings.push_back({place, counts[landmarks.ending(ending)]});
        found.unfinished -= found.endings.back().games;
    }
    return found;
}

} // namespace wend::balance
