#include "editor/analysis/prover/guidance/errand.h"

#include <algorithm>

namespace wend::prover {
namespace {

/// Enough for a talk, or a walk there and back with a purchase between.
constexpr std::size_t longestCut = 6;
/// In longer play only the detours are questioned.
constexpr std::size_t shortPlay = 200;

class Shortener {
public:
    Shortener(const Program& real, StorySolution& solution, const Errand& errand)
        : solution_(solution), errand_(errand), player_(real) {}

    /// Gives whether it cut anything.
    bool pass(std::vector<RealPlay::Step>& steps, const Budget& budget) {
        const World::Mark start = player_.world().mark();
        const std::size_t before = steps.size();
        player_.make(steps.front().move);
        for (std::size_t at = 1; at < steps.size() && !steps[at].isProbe && !budget.isSpent();) {
            const std::size_t cut = steps.size() <= shortPlay || steps[at].isDetour ? cutAt(steps, at) : 0;
            if (cut == 0) {
                player_.make(steps[at++].move);
            } else {
                const auto first = steps.begin() + static_cast<std::ptrdiff_t>(at);
                steps.erase(first, first + static_cast<std::ptrdiff_t>(cut));
            }
        }
        player_.world().rollBack(start);
        return steps.size() < before;
    }

private:
    /// How many steps from this one on can go; 0 if none.
    std::size_t cutAt(std::span<const RealPlay::Step> steps, std::size_t at) {
        for (std::size_t cut = 1; cut <= longestCut && at + cut <= steps.size() && !steps[at + cut - 1].isProbe;
             ++cut) {
            const World::Mark mark = player_.world().mark();
            const bool works = carriesOut(steps.subspan(at + cut));
            player_.world().rollBack(mark);
            if (works) {
                return cut;
            }
        }
        return 0;
    }

    bool isOnOffer(const Possibility& wanted) {
        const std::vector<Possibility>& offers = player_.situation().moves;
        return std::any_of(offers.begin(), offers.end(), [&](const Possibility& offer) {
            return offer.move == wanted.move && offer.option == wanted.option;
        });
    }

    bool carriesOut(std::span<const RealPlay::Step> steps) {
        for (const RealPlay::Step& step : steps) {
            const World::Mark mark = player_.world().mark();
            if (errand_.isDone(player_) || !isOnOffer(*step.move.offer) || !player_.make(step.move)) {
                return false;
            }
            if (step.isProbe) {
                if (!solution_.isIn(*errand_.trap, player_.world().state())) {
                    return false;
                }
                player_.world().rollBack(mark);
            }
        }
        return errand_.isDone(player_);
    }

    StorySolution& solution_;
    const Errand& errand_;
    RealPlayer player_;
};

} // namespace

void shorten(RealPlay& play, const Program& real, StorySolution& solution, const Errand& errand, const Budget& budget) {
    Shortener shortener(real, solution, errand);
    while (!play.steps.front().isProbe && shortener.pass(play.steps, budget) && play.steps.size() <= shortPlay) {
    }
}

} // namespace wend::prover
