#include "editor/export/book/sections/multipliers.h"

#include "editor/analysis/words/condition_words.h"
#include "editor/analysis/words/source_text.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace wend::book {
namespace {

struct Ranked {
    Multiplier multiplier;
    /// How many positions it was met in, which ranks those with one count.
    std::size_t spread = 0;
};

std::string shownName(const Program& program, ThingId thing) {
    const std::string name = nameOfThing(program, thing);
    return name.empty() ? std::string(program.idOf(thing)) : name;
}

std::string nameOfStored(const Program& program, Index stored) {
    const bool isVariable = stored < std::ssize(program.variables);
    const std::string name = inQuotes(ConditionWording(program).ofTerm(sourceOfStored(program, stored)));
    // One with an owner is the compiler's, for a quest, a status or the clock.
    return isVariable && program.variables[stored].owner.size == 0 ? "the variable " + name : name;
}

/// What it is, and what its values are called.
Multiplier multiplierFor(const Program& program, prover::Fact fact) {
    const auto called = [](std::string what, const char* unit) {
        return Multiplier{.what = std::move(what), .unit = unit};
    };
    const auto thing = [&] { return inQuotes(shownName(program, fact.index)); };
    switch (fact.aspect) {
    case Aspect::Stored: return called(nameOfStored(program, fact.index), "values");
    case Aspect::Holder: return called("where " + thing() + " is", "places");
    case Aspect::Visits: return called("the visits to " + thing(), "counts");
    case Aspect::PatrolStep: return called("the patrol of " + thing(), "stops");
    case Aspect::Turn: return called("the turn", "counts");
    case Aspect::Previous: return called("the previous location", "places");
    case Aspect::Moved: return called("whether the last move travelled", "cases");
    case Aspect::Done: break;
    default: return called("whether " + thing() + " is hidden, in use or destroyed", "cases");
    }
    const compiled::Anchor& anchor = program.anchors[fact.index];
    const bool isText = anchor.variation != script::PieceKind::Words;
    return {.what = isText ? "the varying text" : "what happens only once",
            .place = GamePlace(program, anchor.place),
            .unit = "cases",
            .cure = Multiplier::Cure::Texts};
}

/// The values that something takes in the positions of one location.
struct Spread {
    std::set<std::int32_t> codes;
    std::size_t positions = 0;
};
/// By a slot or an anchor, and then by location.
using Spreads = std::map<Index, std::map<ThingId, Spread>>;

class Reckoning {
public:
    Reckoning(const Search& search, const Program& program) : search_(search), program_(program) {
        const std::vector<Position>& positions = search.graph().positions;
        for (const Position& position : positions) {
            ++positionsIn_[position.here];
        }
        // A location with one position splits nothing, and a long story has many such.
        for (Index position = 0; position < std::ssize(positions); ++position) {
            if (positionsIn_[positions[position].here] > 1) {
                note(position);
            }
        }
    }

    std::vector<Multiplier> multipliers() const {
        std::vector<Ranked> found = ofDice();
        for (const auto& [slot, spreads] : slots_) {
            if (const std::optional<prover::Fact> fact = search_.player().ledger().factOf(slot)) {
                found.push_back(ofFact(*fact, spreads));
            }
        }
        for (const auto& [anchor, spreads] : timers_) {
            const GamePlace place(program_, program_.anchors[anchor].place);
            found.push_back(widest(spreads, {.what = "the timer", .place = place, .unit = "counts"}));
        }
        std::erase_if(found, [](const Ranked& each) { return each.multiplier.count < 2; });
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Ranked& each) { return std::pair(each.multiplier.count, each.spread); });
        std::vector<Multiplier> worstFirst;
        std::ranges::transform(found, std::back_inserter(worstFirst), &Ranked::multiplier);
        return worstFirst;
    }

private:
    void note(Index position) {
        const Snapshot& snapshot = search_.snapshotOf(position);
        const auto add = [&](Spreads& spreads, Index what, std::int32_t code) {
            Spread& spread = spreads[what][snapshot.here];
            spread.codes.insert(code);
            ++spread.positions;
        };
        for (const Entry entry : snapshot.entriesIn(search_.liveAt(position))) {
            add(slots_, entry.slot, entry.code);
        }
        for (const Timer& timer : search_.player().ledger().agenda(snapshot.agenda).timers) {
            add(timers_, timer.effect.anchor, timer.dueTurn);
        }
    }

    Ranked widest(const std::map<ThingId, Spread>& spreads, Multiplier multiplier) const {
        std::size_t positions = 0;
        for (const auto& [here, spread] : spreads) {
            // A position that does not list it has it as the game began.
            const std::size_t count = spread.codes.size() + (spread.positions < positionsIn_.at(here) ? 1 : 0);
            positions += count > 1 ? spread.positions : 0;
            if (count > multiplier.count) {
                multiplier.count = count;
                multiplier.location = shownName(program_, here);
            }
        }
        return {std::move(multiplier), positions};
    }

    Ranked ofFact(prover::Fact fact, const std::map<ThingId, Spread>& spreads) const {
        Multiplier multiplier = multiplierFor(program_, fact);
        multiplier.readAt = GamePlace(std::string(search_.player().readings().placeOf(fact)));
        if (fact.aspect == Aspect::Holder && program_.entity(fact.index).portable) {
            multiplier.cure = Multiplier::Cure::Things;
        }
        return widest(spreads, std::move(multiplier));
    }

    std::vector<Ranked> ofDice() const {
        const Graph& graph = search_.graph();
        std::map<std::string_view, std::size_t> counts;
        for (const Chance& chance : graph.chances) {
            std::set<std::pair<Index, Index>> results;
            for (const Sequel& result : chance.results) {
                if (result.state != none && graph.standIns[result.state] != none) {
                    results.emplace(result.prose, graph.standIns[result.state]);
                }
            }
            std::size_t& count = counts[program_.placeName(chance.place)];
            count = std::max(count, results.size());
        }
        // To pass or to fail is an ordinary fork.
        std::erase_if(counts, [](const auto& entry) { return entry.second <= 2; });
        std::vector<Ranked> found;
        found.reserve(counts.size());
        for (const auto& [place, count] : counts) {
            found.push_back({{.what = "the dice",
                              .place = GamePlace(std::string(place)),
                              .count = count,
                              .unit = "results",
                              .cure = Multiplier::Cure::Dice}});
        }
        return found;
    }

    const Search& search_;
    const Program& program_;
    std::map<ThingId, std::size_t> positionsIn_;
    Spreads slots_;
    Spreads timers_;
};

} // namespace

Refusal refusalForSize(std::string verdict, const Search& search, const Program& program) {
    Refusal refusal{{}, std::move(verdict), Reckoning(search, program).multipliers()};
    if (refusal.multipliers.empty()) {
        refusal.cause += "\nNothing multiplies them: the story itself is that long. Make several books of it.";
    }
    return refusal;
}

} // namespace wend::book
