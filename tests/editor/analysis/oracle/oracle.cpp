#include "tests/editor/analysis/oracle/oracle.h"

#include "runtime/play/screen_builder.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace wend::test {
namespace {

/// Gives some fixed outcomes, and notes the first draw that comes after them.
struct ScriptedDice final : Dice {
    int draw(const Draw& draw) override {
        if (used < given.size()) {
            return given[used++];
        }
        for (int outcome = draw.low; outcome <= draw.high; ++outcome) {
            if (draw.weights.empty() || draw.weights[outcome - draw.low] > 0) {
                possible.push_back(outcome);
            }
        }
        throw std::out_of_range("another die");
    }

    std::vector<int> given;
    std::size_t used = 0;
    std::vector<int> possible;
};

/// Counters that `randomGame` cannot tell apart above 3, but for their parity.
int folded(double counter) {
    const int whole = static_cast<int>(counter);
    return whole > 5 ? 4 + whole % 2 : std::max(whole, -4);
}

std::string entityPlace(const Program& program, ThingId entity) {
    return program.isEntity(entity) ? "entities/" + program.entity(entity).id : "";
}

/// Notes the places of all that runs or speaks in a move.
struct Witness final : Observer {
    void began(const Play& play, Activity activity, compiled::Place place) override {
        const Program& program = play.program;
        if (activity == Activity::Option || activity == Activity::Entering || activity == Activity::Line) {
            places.emplace_back(program.placeName(place));
        }
        if (activity == Activity::Line) {
            places.push_back(entityPlace(program, play.world.talk()->partner));
        }
    }

    void see(const Program& program, const Situation& situation) {
        for (const ThingId entity : situation.mode == Mode::Ended ? std::vector<ThingId>() : situation.present) {
            places.push_back(entityPlace(program, entity));
        }
        for (const Possibility& offer : situation.moves) {
            if (offer.move.verb == Verb::Buy) {
                places.push_back(entityPlace(program, offer.move.subject));
            }
        }
    }

    std::vector<std::string> places;
};

/// All that a report can call unreached.
std::set<std::string> reachablePlaces(const Program& program) {
    std::set<std::string> places;
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        places.insert(program.isLocation(thing) ? "locations/" + program.location(thing).id
                                                : entityPlace(program, thing));
    }
    for (const compiled::Action& action : program.actions) {
        places.emplace(program.placeName(action.place));
    }
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        for (const compiled::Node& node : dialogue.nodes) {
            places.emplace(program.placeName(node.place));
            for (const compiled::Choice& choice : node.choices) {
                places.emplace(program.placeName(choice.place));
            }
        }
    }
    return places;
}

class Oracle {
public:
    explicit Oracle(const Program& program) : program_(program), world_(program) {
        const std::function<void(const compiled::Expr&)> look = [&](const compiled::Expr& expr) {
            readsTurn_ = readsTurn_ || expr.op == compiled::Op::Turn;
            if (expr.op == compiled::Op::Call && expr.function == Function::Visits) {
                counted_.insert(expr.operands.front().constant.thing());
            }
            std::for_each(expr.operands.begin(), expr.operands.end(), look);
        };
        for (const compiled::Formula& formula : program.formulas) {
            look(formula.root);
        }
    }

    std::optional<Truth> run(std::size_t most) {
        nodes_.emplace_back().state = world_.state();
        play(0, {" "}, {}, openGame);
        for (std::size_t node = 1; node < nodes_.size(); ++node) {
            if (nodes_.size() > most || work_ > most * 40) {
                return std::nullopt;
            }
            expand(node);
        }
        return conclude();
    }

private:
    struct Edge {
        std::string cause;
        /// The player drops something without having to.
        bool isFreeDrop = false;
        std::vector<std::string> reached;
        /// A move that fails leads back to its own node.
        std::optional<std::string> error;
        std::size_t to = 0;
    };
    struct Node {
        State state;
        std::vector<Edge> edges;
        bool wins = false;
        bool ends = false;
        bool isReachedWithoutDrops = false;
        bool winsWithoutDrops = false;
        bool meetsClaim = false;
        bool leadsToClaim = false;
        bool precedesClaim = false;
        bool precedesClaimWithoutDrops = false;
    };

    std::string keyOf(State state) const {
        const int turn = state.cells[State::at(Global::Turn)];
        state.cells[State::at(Global::Turn)] = readsTurn_ ? folded(turn) : 0;
        state.cells[State::at(Global::ProseRolls)] = 0;
        for (ThingId place = 0; place < program_.firstEntity(); ++place) {
            std::int32_t& visits = state.cells[State::at(place, Cell::Counter)];
            visits = counted_.contains(place) ? std::min(visits, 4) : 0;
        }
        std::vector<std::int32_t> numbers = state.cells;
        const auto waiting = [&](const Waiting& effect) {
            numbers.insert(numbers.end(), {effect.anchor, effect.scope.self, effect.scope.other});
        };
        for (const Tally& done : state.tallies.front()) {
            numbers.insert(numbers.end(), {-10, done.anchor, done.owner});
        }
        numbers.push_back(-11);
        numbers.insert(numbers.end(), state.agenda.inUse.begin(), state.agenda.inUse.end());
        for (const Timer& timer : state.agenda.timers) {
            numbers.insert(numbers.end(), {-12, timer.dueTurn - turn});
            waiting(timer.effect);
        }
        numbers.push_back(-13);
        std::for_each(state.agenda.questions.begin(), state.agenda.questions.end(), waiting);
        numbers.push_back(state.agenda.open ? -14 : -15);
        state.agenda.queued.push_back(state.agenda.open.value_or(Encounter()));
        for (const Encounter& each : state.agenda.queued) {
            numbers.insert(numbers.end(),
                           {static_cast<int>(each.stage), each.braced, each.partner, each.dialogue, each.node});
            waiting(each.then);
        }
        std::string key(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(std::int32_t));
        for (const Value& value : state.stored) {
            const bool isHour = &value - state.stored.data() == program_.clock.hour;
            const bool isWhole =
                !isHour && value.is(Value::Kind::Number) && value.number() == static_cast<int>(value.number());
            appendJson(key += ',', isWhole ? Json(folded(value.number())) : value.toJson());
        }
        return key;
    }

    void play(std::size_t from, Edge edge, const std::vector<int>& rolls, const std::function<void(Play&)>& change) {
        ++work_;
        world_.reset(nodes_[from].state);
        ScriptedDice dice;
        dice.given = rolls;
        Passage passage;
        PassageWriter writer(passage);
        Witness witness;
        try {
            Play move(world_, &writer, &dice);
            move.observer = &witness;
            change(move);
            Situation situation;
            Screen screen;
            survey(move, situation);
            buildScreen(move, situation, screen);
            resolveLinks(move, situation, screen, passage);
            witness.see(program_, situation);
            const auto [entry, isNew] = numbers_.try_emplace(keyOf(world_.state()), nodes_.size());
            if (isNew) {
                nodes_.emplace_back().state = world_.state();
            }
            edge.to = entry->second;
            edge.reached = std::move(witness.places);
        } catch (const ScriptError& error) {
            edge.to = from;
            edge.error = error.place;
        } catch (const std::out_of_range&) {
            work_ += rolls.size() * rolls.size();
            for (std::size_t i = 0; i < dice.possible.size() && work_ < 1'000'000; ++i) {
                std::vector<int> more = rolls;
                more.push_back(dice.possible[i]);
                play(from, edge, more, change);
            }
            return;
        }
        nodes_[from].edges.push_back(std::move(edge));
    }

    std::vector<std::string> answersNow(Play& look) const {
        switch (answerKind(look)) {
        case Value::Kind::Number: return {"-1", "0", "0.5", "1", "1.5", "2", "2.5", "3", "4"};
        case Value::Kind::Boolean: return {"yes", "no"};
        default: return {"", "a", "b", "ab"};
        }
    }

    bool meetsClaim(Play& look) const {
        const ScopedValue peeking(look.peeking, true);
        try {
            return !program_.claims.empty() && holds(look, program_.claims.front().condition, {});
        } catch (const ScriptError&) {
            return false;
        }
    }

    void expand(std::size_t node) {
        world_.reset(nodes_[node].state);
        Play look(world_);
        Situation situation;
        survey(look, situation);
        nodes_[node].leadsToClaim = nodes_[node].meetsClaim = meetsClaim(look);
        const Index ending = world_.get(Global::Ending);
        truth_.hasFight = truth_.hasFight || situation.mode == Mode::Combat;
        const std::vector<std::string> answers =
            situation.mode == Mode::Question ? answersNow(look) : std::vector<std::string>{""};
        // The last ending is the death of a game that names none.
        bool rests = program_.endings.size() == 1 && situation.mode == Mode::Explore;
        for (const Possibility& offer : situation.moves) {
            const Move move = offer.move;
            if (offer.locked) {
                continue;
            }
            rests = rests && (move.verb == Verb::Inspect || move.verb == Verb::Drop);
            Edge edge{entityPlace(program_, move.subject), move.verb == Verb::Drop && situation.mode == Mode::Explore};
            if (move.verb == Verb::Go || move.verb == Verb::Do || move.verb == Verb::Say) {
                edge.cause = program_.placeName(offer.option->place);
                // What the player chose has been reached, even if it fails.
                edge.reached = {edge.cause};
            }
            appendMoveId(edge.cause += ' ', program_, offer);
            for (const std::string& answer : answers) {
                play(node, edge, {}, [&](Play& making) { makeMove(making, move, answer); });
            }
        }
        const auto isWin = [](const compiled::Ending& each) { return each.outcome == Outcome::Win; };
        const bool hasWin = std::any_of(program_.endings.begin(), program_.endings.end(), isWin);
        nodes_[node].ends = rests || ending != none;
        nodes_[node].wins = rests || (ending != none && (!hasWin || isWin(program_.endings[ending])));
        nodes_[node].winsWithoutDrops = nodes_[node].wins;
        if (ending != none) {
            truth_.endings.insert(program_.endings[ending].id);
        }
    }

    /// Passes each mark of a node along the edges, until nothing changes.
    void spread() {
        bool hasSpread = true;
        const auto mark = [&](bool& flag, bool isImplied) {
            hasSpread = hasSpread || (isImplied && !flag);
            flag = flag || isImplied;
        };
        nodes_.front().isReachedWithoutDrops = true;
        nodes_.front().precedesClaim = nodes_.front().precedesClaimWithoutDrops = true;
        while (std::exchange(hasSpread, false)) {
            for (Node& node : nodes_) {
                for (const Edge& edge : node.edges) {
                    Node& next = nodes_[edge.to];
                    mark(node.wins, next.wins);
                    mark(node.ends, next.ends);
                    mark(node.leadsToClaim, next.leadsToClaim);
                    mark(next.precedesClaim, node.precedesClaim && !node.meetsClaim);
                    mark(next.precedesClaimWithoutDrops,
                         node.precedesClaimWithoutDrops && !node.meetsClaim && !edge.isFreeDrop);
                    mark(node.winsWithoutDrops, next.winsWithoutDrops && !edge.isFreeDrop);
                    mark(next.isReachedWithoutDrops, node.isReachedWithoutDrops && !edge.isFreeDrop);
                }
            }
        }
    }

    void judge(const Node& node, const Edge& edge, bool isWithoutDrops) {
        const Node& next = nodes_[edge.to];
        if (edge.error) {
            truth_.errors.insert(*edge.error);
            if (isWithoutDrops) {
                truth_.errorsWithoutDrops.insert(*edge.error);
            }
            return;
        }
        if (next.state.cells[State::at(Global::Ending)] != none) {
            return;
        }
        truth_.opens = true;
        truth_.canEnd = truth_.canEnd || next.ends;
        const bool couldWinWithoutDrops = isWithoutDrops && node.winsWithoutDrops;
        truth_.dropSavesPlayer =
            truth_.dropSavesPlayer || (couldWinWithoutDrops && next.wins && !next.winsWithoutDrops);
        if (node.wins && !next.wins) {
            truth_.losses[edge.cause] |= !next.ends;
            if (couldWinWithoutDrops) {
                truth_.lossesWithoutDrops[edge.cause] |= !next.ends;
            }
        }
    }

    Truth conclude() {
        spread();
        truth_.unreached = reachablePlaces(program_);
        std::erase_if(truth_.unreached,
                      [&](const std::string& place) { return program_.rolePlaying.indirectPlaces.contains(place); });
        std::set<std::string> unreachedWithoutDrops = truth_.unreached;
        truth_.claimCanHold = nodes_.front().leadsToClaim;
        for (const Node& node : nodes_) {
            if (!node.leadsToClaim && node.state.cells[State::at(Global::Ending)] == none) {
                truth_.claimCanBeCutOff = truth_.claimCanBeCutOff || node.precedesClaim;
                truth_.claimCanBeCutOffWithoutDrops =
                    truth_.claimCanBeCutOffWithoutDrops || node.precedesClaimWithoutDrops;
            }
            for (const Edge& edge : node.edges) {
                const bool isWithoutDrops = node.isReachedWithoutDrops && !edge.isFreeDrop;
                judge(node, edge, isWithoutDrops);
                for (const std::string& place : edge.reached) {
                    truth_.unreached.erase(place);
                    if (isWithoutDrops) {
                        unreachedWithoutDrops.erase(place);
                    }
                }
            }
        }
        truth_.states = nodes_.size() - 1;
        truth_.isWinnable = nodes_.front().wins;
        truth_.winNeedsDrop = truth_.isWinnable && !nodes_.front().winsWithoutDrops;
        truth_.reachNeedsDrop = unreachedWithoutDrops != truth_.unreached;
        return truth_;
    }

    const Program& program_;
    World world_;
    bool readsTurn_ = false;
    std::set<ThingId> counted_;
    std::deque<Node> nodes_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::size_t work_ = 0;
    Truth truth_;
};

} // namespace

std::optional<Truth> truthOf(const Program& program, std::size_t most) {
    return Oracle(program).run(most);
}

} // namespace wend::test
