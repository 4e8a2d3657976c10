#include "tests/editor/analysis/oracle/oracle.h"

#include "editor/analysis/study/landmarks.h"
#include "runtime/play/screen_builder.h"
#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"

#include <algorithm>
#include <functional>
#include <ranges>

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

class Oracle {
public:
    Oracle(const Program& program, const std::vector<bool>& mayDrop)
        : program_(program), mayDrop_(mayDrop), landmarks_(program), world_(program), reached_(landmarks_.size()) {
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
        play(0, " ", none, {}, openGame);
        for (std::size_t node = 1; node < nodes_.size(); ++node) {
            if (nodes_.size() > most || work_ > most * 40) {
                return std::nullopt;
            }
            expand(node);
        }
        return conclude();
    }

private:
    struct Node {
        State state;
        std::vector<std::pair<std::size_t, std::string>> edges;
        bool wins = false;
        bool ends = false;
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
            const bool isWhole = value.is(Value::Kind::Number) && value.number() == static_cast<int>(value.number());
            appendJson(key += ',', isWhole ? Json(folded(value.number())) : value.toJson());
        }
        return key;
    }

    void play(std::size_t from, const std::string& cause, Index chosen, const std::vector<int>& rolls,
              const std::function<void(Play&)>& change) {
        ++work_;
        world_.reset(nodes_[from].state);
        ScriptedDice dice;
        dice.given = rolls;
        Passage passage;
        PassageWriter writer(passage);
        proof::Tracker tracker(landmarks_);
        try {
            Play move(world_, &writer, &dice);
            move.observer = &tracker;
            change(move);
            Situation situation;
            Screen screen;
            survey(move, situation);
            buildScreen(move, situation, screen);
            resolveLinks(move, situation, screen, passage);
            proof::addMet(situation, tracker.passed);
            const auto [entry, isNew] = numbers_.try_emplace(keyOf(world_.state()), nodes_.size());
            if (isNew) {
                nodes_.emplace_back().state = world_.state();
            }
            nodes_[from].edges.emplace_back(entry->second, cause);
        } catch (const ScriptError& error) {
            truth_.errors.insert(error.place);
            tracker.passed.assign(chosen == none ? 0 : 1, chosen);
        } catch (const std::out_of_range&) {
            work_ += rolls.size() * rolls.size();
            for (std::size_t i = 0; i < dice.possible.size() && work_ < 1'000'000; ++i) {
                std::vector<int> more = rolls;
                more.push_back(dice.possible[i]);
                play(from, cause, chosen, more, change);
            }
            return;
        }
        for (const Index landmark : tracker.passed) {
            reached_[landmark] = true;
        }
    }

    std::vector<std::string> answersNow(Play& look) const {
        switch (answerKind(look)) {
        case Value::Kind::Number: return {"-1", "0", "0.5", "1", "1.5", "2", "2.5", "3", "4"};
        case Value::Kind::Boolean: return {"yes", "no"};
        default: return {"", "a", "b", "ab"};
        }
    }

    void expand(std::size_t node) {
        world_.reset(nodes_[node].state);
        Play look(world_);
        Situation situation;
        survey(look, situation);
        const Index ending = world_.get(Global::Ending);
        truth_.hasFight = truth_.hasFight || situation.mode == Mode::Combat;
        const std::vector<std::string> answers =
            situation.mode == Mode::Question ? answersNow(look) : std::vector<std::string>{""};
        bool rests = landmarks_.restCounts() && situation.mode == Mode::Explore;
        for (const Possibility& offer : situation.moves) {
            const Move move = offer.move;
            if (offer.locked ||
                (move.verb == Verb::Drop && situation.mode == Mode::Explore && !mayDrop_[move.subject])) {
                continue;
            }
            rests = rests && move.verb == Verb::Inspect;
            const bool isOption = move.verb == Verb::Go || move.verb == Verb::Do || move.verb == Verb::Say;
            std::string cause = isOption                          ? std::string(program_.placeName(offer.option->place))
                                : program_.isEntity(move.subject) ? "entities/" + program_.entity(move.subject).id
                                                                  : "";
            appendMoveId(cause += ' ', program_, offer);
            for (const std::string& answer : answers) {
                play(node, cause, isOption ? landmarks_.at(offer.option->place) : none, {},
                     [&](Play& making) { makeMove(making, move, answer); });
            }
        }
        nodes_[node].ends = rests || ending != none;
        nodes_[node].wins = rests || (ending != none && landmarks_.isWin(landmarks_.ending(ending)));
        if (ending != none) {
            truth_.endings.insert(program_.endings[ending].id);
        }
    }

    Truth conclude() {
        for (bool hasSpread = true; std::exchange(hasSpread, false);) {
            for (auto& node : nodes_ | std::views::reverse) {
                for (const auto& [to, cause] : node.edges) {
                    hasSpread = hasSpread || (nodes_[to].wins && !node.wins) || (nodes_[to].ends && !node.ends);
                    node.wins = node.wins || nodes_[to].wins;
                    node.ends = node.ends || nodes_[to].ends;
                }
            }
        }
        for (const Node& node : nodes_) {
            for (const auto& [to, cause] : node.edges) {
                const bool isOver = nodes_[to].state.cells[State::at(Global::Ending)] != none;
                truth_.opens = truth_.opens || !isOver;
                truth_.canEnd = truth_.canEnd || (!isOver && nodes_[to].ends);
                if (node.wins && !nodes_[to].wins && !isOver) {
                    truth_.losses[cause] = truth_.losses[cause] || !nodes_[to].ends;
                }
            }
        }
        for (Index landmark = 0; landmark < landmarks_.firstEnding(); ++landmark) {
            if (!reached_[landmark]) {
                truth_.unreached.insert(landmarks_.place(landmark));
            }
        }
        truth_.states = nodes_.size() - 1;
        truth_.isWinnable = nodes_.front().wins;

        return truth_;
    }

    const Program& program_;
    const std::vector<bool>& mayDrop_;
    proof::Landmarks landmarks_;
    World world_;
    bool readsTurn_ = false;
    std::set<ThingId> counted_;
    std::deque<Node> nodes_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<bool> reached_;
    std::size_t work_ = 0;
    Truth truth_;
};

} // namespace

std::optional<Truth> truthOf(const Program& program, const std::vector<bool>& mayDrop, std::size_t most) {
    return Oracle(program, mayDrop).run(most);
}

} // namespace wend::test
