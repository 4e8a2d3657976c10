#pragma once

#include "editor/analysis/prover/abstraction/counter_caps.h"

#include <map>

namespace wend::book {

/// How a game reads its numbers. It is the prover's relevance, with all that only the words depend on added.
class Readings {
public:
    explicit Readings(const Program& program);

    /// For a stored value, a count of visits or the turn.
    prover::Cap capOf(prover::Fact fact) const;
    /// The first formula or text that reads it. It is empty if only the engine does.
    std::string_view placeOf(prover::Fact fact) const;
    /// Whether neither play nor any text reads it.
    bool isUnread(Index stored) const;
    /// How many alternatives the variation with this anchor has.
    int alternativesOf(Index anchor) const { return alternatives_[anchor]; }

private:
    void scanEffectsAndFormulas();
    void scan(const std::vector<compiled::Piece>& pieces, compiled::Place place);
    void scan(const compiled::Expr& expr, compiled::Place place, const prover::Reading& reading = {});
    void note(prover::Fact fact, compiled::Place place, const prover::Reading& reading);

    const Program& program_;
    prover::Relevance relevance_;
    std::vector<bool> isBoosted_;
    std::map<prover::Fact, compiled::Place> places_;
    std::vector<int> alternatives_;
};

} // namespace wend::book
