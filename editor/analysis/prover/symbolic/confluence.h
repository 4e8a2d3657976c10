#pragma once

#include "editor/analysis/prover/moves/every_roll.h"
#include "runtime/rules/observer.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace wend::prover {

/// Notices when two tries of one move have come together again, so that what follows is tried for only one of them.
///
/// A round of an encounter settles who falls several times over, and mostly it makes no difference which time it was.
/// A settling is a routine, which tells its caller nothing but through the state. So two tries go on alike from the
/// start of one if they have run the same scripts the same way outside settlings, and have made the same changes.
class Confluence {
public:
    /// `settlings` has where those routines are written, and must outlive it.
    explicit Confluence(const std::set<std::uint32_t>& settlings) : settlings_(settlings) {}

    /// With null it notices nothing in this move.
    void startMove(const State* before);
    void startTry();

    /// `standing` is whatever else the caller tells tries apart by.
    void began(const Play& play, Activity activity, compiled::Place place, const EveryRoll& dice, Index standing);
    void ended();
    /// A condition failed, or a die was rolled.
    void turned(int how);
    void stored(Index value, std::uint32_t by) { stores_.emplace(value, by); }

    /// How many dice had been rolled when this try met an earlier one, if it did.
    std::optional<std::size_t> metAfter() const { return metAfter_; }

private:
    const std::set<std::uint32_t>& settlings_;
    std::optional<State> before_;
    std::vector<bool> nothingLeftOut_;
    /// The dice of the first try to come to each point.
    std::unordered_map<std::string, std::vector<int>> firsts_;
    std::string trace_;
    std::set<std::pair<Index, std::uint32_t>> stores_;
    /// How many activities deep it is in a settling.
    int depth_ = 0;
    std::optional<std::size_t> metAfter_;
};

} // namespace wend::prover
