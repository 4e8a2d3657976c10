#pragma once

#include "editor/export/book/sections/dependence.h"
#include "editor/export/book/sections/graph.h"
#include "runtime/rules/offers.h"

#include <functional>

namespace wend::book {

/// Plays each move of a state with the real rules, once for each way that its dice can fall, and adds the words and
/// the dice to a graph. Throws InputError for a typed answer, a script error, or dice that fall too many ways.
class MovePlayer final : private Dice {
public:
    /// Is given each state that a move leads to, with what that rested on. It gives the state's number.
    using Arrive = std::function<Index(Snapshot, Dependence)>;

    MovePlayer(const Program& program, Graph& graph, Budget& budget);

    Sequel open(const Arrive& arrive);
    /// Also gives the slots that decided which choices there are.
    std::pair<Position, SlotSet> playFrom(const Snapshot& state, const Arrive& arrive);

    const Ledger& ledger() const { return ledger_; }
    const Readings& readings() const { return readings_; }

private:
    struct Choice {
        Move move;
        std::string_view answer;
    };
    /// A roll in the move in hand, and which of its results is being tried.
    struct Fork {
        Index chance = none;
        std::size_t result = 0;
    };

    std::vector<Choice> listChoices(std::vector<Label>& labels);
    Sequel playEveryWay(const Snapshot& from, const std::function<void(Play&)>& change, const Arrive& arrive);
    Sequel playOnce(const Snapshot& from, const std::function<void(Play&)>& change, const Arrive& arrive);
    /// Gives the ids of the moves that the passage's links may now name.
    std::vector<std::string> finishPassage(Play& play);

    int draw(const Draw& request) override;
    void addFork(const Draw& request);
    /// Where what follows the results in hand belongs.
    Sequel& sequelInHand();
    [[noreturn]] void refuseDice(compiled::Place place, const std::string& cause) const;

    const Program& program_;
    Graph& graph_;
    Budget& budget_;
    World world_;
    Readings readings_;
    Ledger ledger_;
    Tracker tracker_;
    Situation situation_;
    Passage passage_;

    const Play* play_ = nullptr;
    Sequel first_;
    std::vector<Fork> forks_;
    std::size_t forksPassed_ = 0;
    /// The dice that are still to come in a sum, and how far they must rise above their lowest, all together.
    int diceLeft_ = 0;
    int pipsLeft_ = 0;
};

} // namespace wend::book
