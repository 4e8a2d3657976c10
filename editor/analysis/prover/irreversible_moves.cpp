#include "editor/analysis/prover/irreversible_moves.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_place.h"
#include "runtime/rules/narration.h"
#include "runtime/search/traits.h"

#include <algorithm>

namespace wend::prover {
namespace {

/// It destroys, hides or moves a thing, spends from a stock, sets a value outright, or starts a timer or a fight.
bool mayTakeAway(const Program& story, const compiled::Block& effects, int depth = 0) {
    return std::any_of(effects.begin(), effects.end(), [&](const compiled::Effect* effect) {
        using Sequel = EffectTraits::Sequel;
        const EffectTraits traits = traitsOf(effect->kind);
        bool takes = traits.changes == Aspect::Destroyed || traits.changes == Aspect::Here ||
                     (traits.changes == Aspect::Visible && !traits.turnsOn) ||
                     (traits.changes == Aspect::Holder && thingOf(effect->to, {}) != story.protagonist()) ||
                     (traits.changes == Aspect::Stored && stepOf(*effect).value_or(-1) < 0) ||
                     traits.sequel == Sequel::Timer || traits.sequel == Sequel::Fight;
        if (traits.sequel == Sequel::Routine && depth < 4) {
            takes = mayTakeAway(story, story.routines[effect->index].effects, depth + 1);
        }
        forEachInnerBlock(*effect, [&](const auto& inner) { takes = takes || mayTakeAway(story, inner, depth); });
        return takes;
    });
}

class IrreversibleList {
public:
    IrreversibleList(const Program& real, const Program& story) : real_(real), story_(story), world_(real) {}

    std::vector<IrreversibleMove> list() && {
        for (ThingId owner = 0; owner <= story_.protagonist(); ++owner) {
            for (std::size_t i = 0; i < real_.thing(owner).actions.size() && i < story_.thing(owner).actions.size();
                 ++i) {
                if (const compiled::Action& action = *story_.thing(owner).actions[i]; action.on == Event::Choice) {
                    addOption(action, *real_.thing(owner).actions[i], owner, false);
                }
            }
            if (story_.isLocation(owner)) {
                addExits(owner);
            } else if (story_.isEntity(owner)) {
                addBuiltInMoves(owner);
            }
        }
        for (std::size_t d = 0; d < story_.dialogues.size(); ++d) {
            for (std::size_t n = 0; n < story_.dialogues[d].nodes.size(); ++n) {
                const std::vector<compiled::Choice>& choices = story_.dialogues[d].nodes[n].choices;
                for (std::size_t i = 0; i < choices.size(); ++i) {
                    addOption(choices[i], real_.dialogues[d].nodes[n].choices[i], none, false);
                }
            }
        }
        return std::move(moves_);
    }

private:
    std::string locationOf(ThingId thing) const {
        const ThingId place = world_.outermost(thing);
        return real_.isLocation(place) ? real_.location(place).id : "";
    }

    void addOption(const compiled::Option& kept, const compiled::Option& written, ThingId owner, bool isOneWay) {
        if (!isOneWay && kept.once == none && !mayTakeAway(story_, kept.effects)) {
            return;
        }
        Play play(world_);
        play.peeking = true;
        std::string label;
        try {
            label = phrase(play, written.label, {owner});
        } catch (const ScriptError&) {
            label.clear();
        }
        moves_.push_back({label.empty() ? written.id : label, GamePlace(real_, written.place), locationOf(owner)});
    }

    void addExits(ThingId from) {
        const std::vector<compiled::Exit>& exits = story_.location(from).exits;
        for (std::size_t i = 0; i < exits.size(); ++i) {
            const auto leadsBack = [&](const compiled::Exit& back) { return back.to == from; };
            const bool isOneWay =
                story_.isLocation(exits[i].to) && std::none_of(story_.location(exits[i].to).exits.begin(),
                                                               story_.location(exits[i].to).exits.end(), leadsBack);
            addOption(exits[i], real_.location(from).exits[i], from, isOneWay);
        }
    }

    void addBuiltInMoves(ThingId thing) {
        const compiled::Entity& entity = story_.entity(thing);
        const char* verb = nullptr;
        if (entity.fights) {
            verb = "Fight ";
        } else if (entity.consumable || entity.destructible) {
            verb = entity.consumable ? "Use " : "Destroy ";
        } else if (entity.price) {
            verb = "Buy or sell ";
        }
        if (verb) {
            moves_.push_back({verb + entity.name, GamePlace::ofThing(real_, thing), locationOf(thing)});
        }
    }

    const Program& real_;
    const Program& story_;
    World world_;
    std::vector<IrreversibleMove> moves_;
};

/// The places of the moves that can lead from a safe state to one that is not, or are made in an undecided one.
std::set<GamePlace> unclearedPlaces(const Program& real, StorySolution& solution) {
    StoryGraph& graph = solution.graph();
    StateSets& sets = graph.sets();
    std::set<GamePlace> places;
    for (const StoryEdge& edge : graph.edges()) {
        const StateSet unsafe = sets.unite(solution.lost()[edge.outcome.to], solution.undecided()[edge.outcome.to]);
        const StateSet hopeful = sets.subtract(edge.states, solution.lost()[edge.from]);
        if (edge.from == 0 || isStandIn(solution.game(), edge.move) ||
            sets.sources(hopeful, edge.outcome.change, unsafe) == StateSets::empty) {
            continue;
        }
        const compiled::Option* option = optionOf(real, graph.layout().stance(edge.from), edge.move.move);
        if (option) {
            places.emplace(real, option->place);
        } else if (real.isEntity(edge.move.move.subject)) {
            places.insert(GamePlace::ofThing(real, edge.move.move.subject));
        }
    }
    return places;
}

} // namespace

std::vector<IrreversibleMove> irreversibleMovesOf(const Program& real, const Program& story, StorySolution* solution) {
    std::vector<IrreversibleMove> moves = IrreversibleList(real, story).list();
    if (!solution || !solution->graph().gaps().isEmpty()) {
        return moves;
    }
    try {
        const std::set<GamePlace> uncleared = unclearedPlaces(real, *solution);
        for (IrreversibleMove& move : moves) {
            move.isCleared = !uncleared.contains(move.place);
        }
    } catch (const OutOfBudget&) {
        return moves;
    }
    return moves;
}

} // namespace wend::prover
