#pragma once

#include "editor/analysis/prover/story/question.h"
#include "runtime/program/program.h"

#include <map>
#include <optional>
#include <vector>

namespace wend::prover {

/// The numbers by which the turn and visits can be set aside like stored values.
Index turnValue(const Program& program);
Index visitsValue(const Program& program);
/// For the author: "gold", "the goblin's health".
std::string nameOfValue(const Program& program, Index value);

/// A condition that is a draw, from which `reasonOfDraw` tells the reason again.
compiled::Expr eitherWay(Reason reason);
/// The same as a number, which is 1 if the draw comes up true.
compiled::Expr oneOrNought(Reason reason);
/// `none` for a draw of the game's own. A draw is true when it comes up high.
Reason reasonOfDraw(int low, int high);

/// Which values a story game does not follow, and why. Whatever is worked out from such a value is set aside too, so
/// every value that is followed is what it is in the real game, and only conditions have to go either way.
class SetAside {
public:
    SetAside(const Program& program, const Detail& detail);

    /// `none` for a value that is followed.
    Reason ofValue(Index value) const { return reasons_[value]; }
    /// Why an expression cannot be worked out, even with its conditions going either way; or `none`.
    Reason ofExpression(const compiled::Expr& expr) const;
    /// Why this very node goes either way, or `none`. `isCondition` if its place calls for true or false.
    Reason ofCondition(const compiled::Expr& expr, bool isCondition) const;
    static bool isConditionWithin(const compiled::Expr& expr, std::size_t operand);
    /// A copy, in which each condition that cannot be worked out is a draw.
    compiled::Expr blurred(const compiled::Expr& expr, bool isCondition) const;

    /// It can be fought, by its own offer or by an effect.
    bool isFoe(ThingId thing) const { return foes_[thing]; }
    /// The foe whose health this is, if fights are set aside; or `none`.
    ThingId foeOfHealth(Index stored) const { return foeOfHealth_[stored]; }
    /// The currency of the first shop. All currencies are set aside together, since they share prices.
    Index money() const { return currencies_.empty() ? none : currencies_.front(); }
    /// Each stored value that a Variable or a Member may stand for, whoever `self` is.
    const std::vector<Index>& targetsOf(const compiled::Expr& target) const;
    /// The step by which rules move a value; 0 if they do not.
    double wearOf(Index stored) const { return wear_[stored]; }

private:
    bool mark(Index value, Reason reason);
    void markFights();
    void findWear(const compiled::Block& effects);
    void markWornValues(const compiled::Block& effects, std::vector<const compiled::Formula*> conditions);
    void markValuesOfMany();
    bool spread();
    bool isCheck(const compiled::Expr& expr) const;

    const Program& program_;
    const Detail& detail_;
    std::vector<Reason> reasons_;
    std::vector<bool> foes_;
    std::vector<ThingId> foeOfHealth_;
    std::vector<double> wear_;
    std::vector<Index> currencies_;
    std::vector<std::vector<const compiled::Effect*>> writers_;
    mutable std::map<std::tuple<ThingId, Index, Index>, std::vector<Index>> targets_;
    mutable std::map<const compiled::Expr*, bool> checks_;
};

} // namespace wend::prover
