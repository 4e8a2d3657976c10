#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/abstraction/landmarks.h"
#include "editor/analysis/prover/moves/budget.h"
#include "editor/analysis/prover/moves/every_roll.h"
#include "editor/analysis/prover/moves/packer.h"
#include "runtime/play/screen.h"

#include <functional>

namespace wend::prover {

/// All that tells one edge of the search from another, but for its ends.
struct Label {
    enum class Kind : std::uint8_t {
        Move,
        Opening,
        /// No move at all: what the player meets by merely being in a position.
        Sight,
    };
    Kind kind = Kind::Move;
    Move move;
    /// The exit, the action or the choice.
    const compiled::Option* option = nullptr;
    /// Monotone facts.
    std::vector<Index> needs;
    std::vector<Index> bars;
    std::vector<Index> grants;
    /// Landmarks, sorted.
    std::vector<Index> passed;
    /// Where a script error undid the move.
    std::optional<GamePlace> failure;

    bool operator==(const Label&) const = default;
    void write(std::string& bytes) const;
    std::string moveId(const Program& program) const;
    /// The option's place, or else that of the entity; empty for an opening.
    GamePlace place(const Program& program) const;
    /// The same for all the labels of one move.
    MoveKey cause(const Program& program) const { return {place(program), moveId(program)}; }
};

/// Why the moves from a state were not all tried, as bits.
namespace gap {
constexpr std::uint8_t answers = 1U << 0U;
constexpr std::uint8_t dice = 1U << 1U;
constexpr std::uint8_t prose = 1U << 2U;
constexpr std::uint8_t failure = 1U << 3U;
constexpr std::uint8_t time = 1U << 4U;
} // namespace gap

/// Makes every move from a packed state with the real rules, and with every roll of the dice. One thread uses one.
class SuccessorGenerator {
public:
    /// Takes a label and the packed state that it leads to, which the world is in meanwhile. Gives false to hear no
    /// more.
    using Listener = std::function<bool(const Label&, std::string_view)>;

    /// A move that is on offer, or would be with some monotone facts.
    struct Candidate {
        Label::Kind kind = Label::Kind::Move;
        Move move;
        const compiled::Option* option = nullptr;
        std::vector<Index> needs;
    };

    SuccessorGenerator(const Abstraction& abstraction, const Landmarks& landmarks);

    /// The empty key stands for the game before it opens. Gives the gaps.
    std::uint8_t expand(std::string_view key, const Budget& budget, const Listener& listener);
    /// While the listener is called: the lines of a walkthrough that make this move come out this way.
    void appendLines(std::vector<std::string>& lines) const;
    /// The world in a packed state, until the next call.
    World& load(std::string_view key, std::vector<std::size_t>* atoms = nullptr);

    /// The two halves of `expand`, for the world as it is. `key` must be its packed state. Each gives the gaps.
    std::uint8_t findMoves(std::string_view key, const Listener& listener);
    const std::vector<Candidate>& moves() const { return candidates_; }
    std::uint8_t tryMove(std::string_view key, const Candidate& candidate, const Budget& budget,
                         const Listener& listener);

private:
    void begin(std::string_view key, const Listener& listener);

    void look(bool withKeysInHand);
    void addPresenceFacts(ThingId entity, std::vector<Index>& needs) const;
    /// The number of the monotone fact that a thing is carried, if it is one and the thing is in hand.
    Index keyInHand(ThingId thing) const;
    bool isWorthMaking(const Move& move) const;
    void consider(const Possibility& possibility, bool withKeysInHand);
    void tellSights(bool withKeysInHand);
    void startLabel(Label::Kind kind);
    void make(const Candidate& candidate);
    void answer();
    void tryEveryRoll();
    void playOnce();
    bool isOn(Fact monotone) const;

    const Abstraction& abstraction_;
    const Program& program_;
    const Landmarks& landmarks_;
    Packer packer_;
    World world_;
    World::Mark initial_;
    Tracker tracker_;
    EveryRoll dice_;
    Situation situation_;
    Situation nextSituation_;
    Passage passage_;
    Screen screen_;

    std::string_view key_;
    const Budget* budget_ = nullptr;
    const Listener* listener_ = nullptr;
    bool isWanted_ = true;
    std::uint8_t gaps_ = 0;
    unsigned played_ = 0;
    std::vector<Candidate> candidates_;
    std::vector<Index> met_;
    Label label_;
    std::string answer_;
    std::string nextKey_;
};

} // namespace wend::prover
