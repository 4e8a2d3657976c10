#include "editor/export/book/sections/multipliers.h"

#include "runtime/base/strings.h"

#include <algorithm>
#include <set>

namespace wend::book {
namespace {

constexpr std::size_t mostNamed = 6;

struct Multiplier {
    enum class Cure : std::uint8_t { Values, Things, Texts, Dice };

    std::size_t count = 0;
    /// How many positions it was met in, which ranks those with one count.
    std::size_t spread = 0;
    std::string words;
    Cure cure = Cure::Values;
};

std::string adviceFor(Multiplier::Cure cure) {
    switch (cure) {
    case Multiplier::Cure::Values: break;
    case Multiplier::Cure::Things:
        return "A thing that can be dropped may lie anywhere: give it an action that runs instead of dropping it.";
    case Multiplier::Cure::Texts: return "Take varying and once-only parts out of scenes that the reader returns to.";
    case Multiplier::Cure::Dice: return "Compare a roll with a number rather than showing or keeping it.";
    }
    return "Give a value fewer steps, stop reading it sooner, or set it back once it has been read.";
}

std::string quotedNameOf(const Program& program, ThingId thing) {
    const std::string& name = program.thing(thing).name;
    return inQuotes(name.empty() ? program.idOf(thing) : name);
}

std::string nameOfStored(const Program& program, Index stored) {
    if (stored < std::ssize(program.variables)) {
        return "the variable " + inQuotes(program.variables[stored].id);
    }
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        for (const compiled::OwnValue& value : program.thing(thing).values) {
            if (value.stored == stored) {
                return "the " + std::string(program.valueNames[value.name]) + " of " + quotedNameOf(program, thing);
            }
        }
    }
    return "a value";
}

/// What it is, and what its values are called.
std::pair<std::string, const char*> wordsFor(const Program& program, prover::Fact fact) {
    switch (fact.aspect) {
    case Aspect::Stored: return {nameOfStored(program, fact.index), "values"};
    case Aspect::Holder: return {"where " + quotedNameOf(program, fact.index) + " is", "places"};
    case Aspect::Visits: return {"the visits to " + quotedNameOf(program, fact.index), "counts"};
    case Aspect::PatrolStep: return {"the patrol of " + quotedNameOf(program, fact.index), "stops"};
    case Aspect::Turn: return {"the turn", "counts"};
    case Aspect::Previous: return {"the previous location", "places"};
    case Aspect::Moved: return {"whether the last move travelled", "cases"};
    case Aspect::Done: break;
    default: return {"whether " + quotedNameOf(program, fact.index) + " is hidden, in use or destroyed", "cases"};
    }
    const compiled::Anchor& anchor = program.anchors[fact.index];
    const bool isText = anchor.variation != script::PieceKind::Words;
    return {(isText ? "the varying text at " : "what happens only once at ") +
                std::string(program.placeName(anchor.place)),
            "cases"};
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
        std::vector<Multiplier> found = ofDice();
        for (const auto& [slot, spreads] : slots_) {
            if (const std::optional<prover::Fact> fact = search_.player().ledger().factOf(slot)) {
                found.push_back(ofFact(*fact, spreads));
            }
        }
        for (const auto& [anchor, spreads] : timers_) {
            const std::string place(program_.placeName(program_.anchors[anchor].place));
            found.push_back(widest(spreads, "the timer at " + place, "counts"));
        }
        std::erase_if(found, [](const Multiplier& multiplier) { return multiplier.count < 2; });
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Multiplier& each) { return std::pair(each.count, each.spread); });
        return found;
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

    Multiplier widest(const std::map<ThingId, Spread>& spreads, const std::string& what, const char* unit) const {
        Multiplier multiplier;
        for (const auto& [here, spread] : spreads) {
            // A position that does not list it has it as the game began.
            const std::size_t count = spread.codes.size() + (spread.positions < positionsIn_.at(here) ? 1 : 0);
            multiplier.spread += count > 1 ? spread.positions : 0;
            if (count > multiplier.count) {
                multiplier.count = count;
                multiplier.words =
                    what + ": " + std::to_string(count) + ' ' + unit + " in " + quotedNameOf(program_, here);
            }
        }
        return multiplier;
    }

    Multiplier ofFact(prover::Fact fact, const std::map<ThingId, Spread>& spreads) const {
        const auto [what, unit] = wordsFor(program_, fact);
        Multiplier multiplier = widest(spreads, what, unit);
        if (const std::string_view place = search_.player().readings().placeOf(fact); !place.empty()) {
            multiplier.words += ", read at " + std::string(place);
        }
        if (fact.aspect == Aspect::Holder && program_.entity(fact.index).portable) {
            multiplier.cure = Multiplier::Cure::Things;
        } else if (fact.aspect == Aspect::Done) {
            multiplier.cure = Multiplier::Cure::Texts;
        }
        return multiplier;
    }

    std::vector<Multiplier> ofDice() const {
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
        std::vector<Multiplier> found;
        found.reserve(counts.size());
        for (const auto& [place, count] : counts) {
            found.push_back({count, 0, "the dice at " + std::string(place) + ": " + std::to_string(count) + " results",
                             Multiplier::Cure::Dice});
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

std::string multipliersOf(const Search& search, const Program& program) {
    const std::vector<Multiplier> multipliers = Reckoning(search, program).multipliers();
    if (multipliers.empty()) {
        return "Nothing multiplies them: the story itself is that long. Make several books of it.";
    }
    std::string words = "The book must remember for the reader, so each of these multiplies its sections:\n";
    std::set<Multiplier::Cure> cures;
    for (std::size_t i = 0; i < std::min(multipliers.size(), mostNamed); ++i) {
        words += "  " + multipliers[i].words + '\n';
        cures.insert(multipliers[i].cure);
    }
    if (multipliers.size() > mostNamed) {
        words += "  and " + std::to_string(multipliers.size() - mostNamed) + " more\n";
    }
    for (const Multiplier::Cure cure : cures) {
        words += adviceFor(cure) + '\n';
    }
    words.pop_back();
    return words;
}

} // namespace wend::book
