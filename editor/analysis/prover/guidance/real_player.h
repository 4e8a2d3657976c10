#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/offers.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wend::prover {

/// A move of the real game, and how it comes out.
struct RealMove {
    /// Nothing for the opening.
    std::optional<Possibility> offer;
    std::string answer;
    std::vector<int> dice;

    /// Appends the lines of a walkthrough that make it.
    void appendLines(const Program& program, std::vector<std::string>& lines) const;
};

/// Plays the real game without its texts.
class RealPlayer final : private Observer {
public:
    /// Hears of each way that a move came out, while the world is in the state after it. Gives whether that is a way
    /// that it was looking for.
    using Listener = std::function<bool(const RealMove&)>;

    /// The tracker, if given, has the landmarks of the last move.
    explicit RealPlayer(const Program& program, Tracker* tracker = nullptr) : world_(program), tracker_(tracker) {}

    World& world() { return world_; }
    /// What is on offer, with no locked move. It is good until the next call.
    const Situation& situation();
    /// Gives false, with the world half-changed, if it fails or its dice are not the ones that it rolls.
    bool make(const RealMove& move);
    /// Makes a move with every roll, or if there are many with some, among them the highest and the lowest. It tries
    /// harder while the listener has not had what it looks for. The world is left as it was.
    void tryRolls(RealMove move, const Listener& listener);

    /// The health that things lost in the last move.
    double harmDone() const { return harmDone_; }

private:
    void began(const Play& play, Activity activity, compiled::Place place) override;
    void rolled(const Draw& /*draw*/, int outcome) override { rolled_.push_back(outcome); }
    void storing(const Play& play, ValueRef target, const Value& value) override;
    bool play(const RealMove& move, Dice& dice);

    World world_;
    Tracker* tracker_;
    Situation situation_;
    std::vector<int> rolled_;
    double harmDone_ = 0;
};

} // namespace wend::prover
