#pragma once

#include "runtime/program/program.h"

#include <set>
#include <unordered_map>

namespace wend::prover {

/// The game that a search plays: compiled afresh from the author's, and then altered in the few ways listed here. It
/// is played by the real rules. Things, values, places and the anchors that the author's game has keep their numbers.
class DerivedGame {
public:
    /// The game must have no errors.
    explicit DerivedGame(const model::Game& game);

    /// What it points to stays valid through every alteration.
    const Program& program() const { return *program_; }
    /// For the story game, which alters far more.
    Program& programToAlter() { return *program_; }
    /// Ends the alterations.
    std::shared_ptr<const Program> finish() && { return std::move(program_); }

    /// An exit or a choice of a dialogue.
    compiled::Option& optionToAlter(const compiled::Option& option) { return *alterable_.at(&option); }
    /// Gives one owner a copy of an action, which it may have shared with others of its kind.
    compiled::Option& actionToAlter(const compiled::Option& action, ThingId owner);
    /// Takes some of the clauses that `and` joins out of an option's condition.
    void removeClauses(compiled::Option& option, const std::set<const compiled::Expr*>& clauses);
    void makeOnce(compiled::Option& option);

    /// Dropping the entity then takes its turn and does nothing else.
    void makeDropAWait(ThingId entity);
    void removeLoadLimit() { program_->capacity = nullptr; }

    /// A `roll` of several dice that has become one draw.
    struct Sum {
        int dice = 0;
        /// What the draw adds to the sum. No draw of the game's own is so high, so this tells which roll it is.
        int offset = 0;
    };
    static constexpr int firstSumOffset = 900'000'000;
    static constexpr int widestSum = 1000;
    /// Makes each roll of a fixed number of dice one draw of their sum, and gives those rolls by rising offset.
    std::vector<Sum> mergeDice();

private:
    compiled::Thing& thingToAlter(ThingId thing);

    std::shared_ptr<Program> program_;
    std::unordered_map<const compiled::Option*, compiled::Option*> alterable_;
};

} // namespace wend::prover
