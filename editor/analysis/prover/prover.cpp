#include "editor/analysis/prover/prover.h"

#include "editor/analysis/prover/findings.h"
#include "editor/analysis/prover/folding.h"
#include "editor/analysis/prover/scout.h"
#include "editor/analysis/prover/search.h"

#include <thread>

namespace wend::proof {
namespace {

Budget budgetOf(const Options& options) {
    const std::chrono::duration<double> time(std::min(options.seconds, 1e7));
    return {Budget::Clock::now() + std::chrono::duration_cast<Budget::Clock::duration>(time), options.megabytes << 20U,
            options.cancelled};
}

unsigned threadsOf(const Options& options) {
    return options.threads != 0 ? options.threads : std::thread::hardware_concurrency();
}

PlanOptions planOptionsOf(const Options& options, bool usesLatches) {
    return {options.reduces, options.allowsAnyDrop, usesLatches, {}};
}

/// Keeps count of the landmarks that a graph without latches has reached.
class Checklist {
public:
    Checklist(const Graph& graph, std::set<Index> wanted) : graph_(graph), wanted_(std::move(wanted)) {}

    bool hasAll() {
        for (; counted_ < graph_.labels().size(); ++counted_) {
            for (const Index landmark : graph_.labels()[counted_].passed) {
                wanted_.erase(landmark);
            }
        }
        return wanted_.empty();
    }

private:
    const Graph& graph_;
    std::set<Index> wanted_;
    std::size_t counted_ = 0;
};

class Prover {
public:
    Prover(const std::shared_ptr<const Program>& program, const Options& options)
        : program_(*program), options_(options), budget_(budgetOf(options)), landmarks_(*program),
          findings_(program, landmarks_, planOptionsOf(options, false)),
          // A latch that takes a move away could be what brings the player to rest.
          search_(*program, landmarks_, planOptionsOf(options, !findings_.prospects().possible[landmarks_.rest()]),
                  threadsOf(options)) {}

    Report run() {
        stop_ = search_.run(options_.smallGame, budget_.part(0.3), options_.onProgress);
        take(search_.graph(), budget_);
        if (!findings_.isComplete()) {
            searchLargeGame();
        }
        findings_.explain(budget_);
        Report report = reportSoFar();
        addLimits(report);
        return report;
    }

private:
    void searchLargeGame() {
        // The last of the time is for saying why each dead end is one.
        Budget budget = budget_.part(0.95);
        if (options_.reduces) {
            const Plan plan = planFor(program_.source, planOptionsOf(options_, false));
            const bool hasThread = threadsOf(options_) > 1;
            if (!plan.gauges.empty() && stop_ != Search::Stop::Finished) {
                // On more threads the searches share the memory. On one they take turns, and the folded search has the
                // longer one unless there are latches, of which it knows nothing.
                Budget share = hasThread ? budget : budget.part(search_.graph().hasGates() ? 0.35 : 0.9);
                budget.bytes /= hasThread ? 2 : 1;
                share.bytes = budget.bytes;
                budget.overtaken = &folding_.emplace(plan, landmarks_, share, hasThread).hasCovered();
            }
            scout(plan, budget.part(0.15));
            if (!hasThread) {
                finishFolding();
            }
        }
        searchOn(budget);
        finishFolding();
    }

    void searchOn(const Budget& budget) {
        // Judging takes time too, so it is done seldom, and the search leaves time for the last of it.
        const Budget searching = budget.part(search_.graph().hasGates() ? 0.8 : 0.9);
        const auto onProgress = [this](std::size_t /*states*/) {
            search_.graph().setThreads(threadsOf(options_) - (folding_ && folding_->isRunning() ? 1 : 0));
            tellProgress();
        };
        while (!findings_.isComplete() && stop_ != Search::Stop::Finished && stop_ != Search::Stop::Memory &&
               !searching.isSpent()) {
            const std::size_t most = options_.onFindings ? search_.graph().size() * std::size_t{6} : ~std::size_t{0};
            stop_ = search_.run(most, searching, onProgress);
            take(search_.graph(), budget);
        }
    }

    void finishFolding() {
        if (folding_ && !findings_.isComplete() && !std::exchange(hasFolded_, true)) {
            folding_->finish(findings_, [this] { tellProgress(); });
        }
    }

    void take(Graph& graph, const Budget& budget) {
        findings_.take(graph, budget);
        if (options_.onFindings && !findings_.isComplete()) {
            findings_.explain(budget.part(0.05));
            options_.onFindings(reportSoFar());
        }
    }

    void scout(const Plan& plan, Budget budget) {
        Graph graph(plan, landmarks_, 1);
        budget.bytes -= std::min(budget.bytes, search_.graph().bytes());
        std::set<Index> endings;
        for (Index landmark = landmarks_.firstEnding(); landmark < landmarks_.size(); ++landmark) {
            if (findings_.prospects().possible[landmark]) {
                endings.insert(landmark);
            }
        }
        Checklist checklist(graph, endings);
        Scout scout(graph);
        // A game with an ending that nobody has reached is worth more time than one that may only hide dead ends.
        Budget longer = budget;
        longer.deadline = budget_.part(0.3).deadline;
        const Budget roaming = budget.part(0.5);
        scout.roam(0, longer, [&] { return checklist.hasAll(); }, roaming);
        budget.deadline = std::max(budget.deadline, budget_.part(0.05).deadline);
        scout.huntLosses(budget);
        scouted_ = graph.size();
        take(graph, budget_);
    }

    std::size_t states() {
        return std::max<std::size_t>({search_.graph().size(), scouted_, folding_ ? folding_->states() : 0}) - 1;
    }

    void tellProgress() {
        if (options_.onProgress) {
            options_.onProgress(states());
        }
    }

    Report reportSoFar() {
        Report report = findings_.report();
        report.states = states();
        report.seconds = std::chrono::duration<double>(Budget::Clock::now() - began_).count();
        report.allowsAnyDrop = options_.allowsAnyDrop;
        if (!options_.allowsAnyDrop) {
            report.assumptions.emplace_back("The player drops a thing only where the game gives a reason to: carrying "
                                            "too much, an action for dropping it, "
                                            "or a condition on where it lies or on not having it.");
        }
        report.assumptions.emplace_back("Any roll of the dice can come up, so a win that needs luck counts as a win.");
        report.assumptions.emplace_back("No number, text or list grows too large for Wend to hold.");
        if ((search_.graph().gaps() & gap::answers) != 0) {
            report.assumptions.emplace_back("A question was tried with answers on each side of what the game compares "
                                            "them with. The game also uses "
                                            "an answer in another way, so this may miss a case.");
        }
        return report;
    }

    void addLimits(Report& report) {
        const auto add = [&](bool applies, const char* limit) {
            if (applies && !report.isComplete) {
                report.limits.emplace_back(limit);
            }
        };
        const std::uint8_t gaps = search_.graph().gaps();
        const bool isCancelled = options_.cancelled && *options_.cancelled;
        add(isCancelled, "The search was cancelled.");
        add(stop_ == Search::Stop::Memory, "The memory ran out.");
        const bool isCutShort = stop_ != Search::Stop::Memory && (stop_ != Search::Stop::Finished || budget_.isSpent());
        add(!isCancelled && (isCutShort || (hasFolded_ && folding_->neededMoreTime())), "The search ran out of time.");
        add((gaps & gap::answers) != 0, "A question has more answers that matter than could be tried.");
        add((gaps & gap::dice) != 0, "A move has more rolls of the dice than could be tried.");
        add((gaps & gap::prose) != 0, "A text or a message might fail, or not, by the chance of prose.");
        add((gaps & gap::failure) != 0, "A script error kept the search from going on.");
        add(findings_.hasDoubts(), "A route that the search found did not replay, so it rules nothing out.");
        add(report.limits.empty(), "The memory ran out.");
    }

    const Budget::Clock::time_point began_ = Budget::Clock::now();
    const Program& program_;
    const Options& options_;
    const Budget budget_;
    const Landmarks landmarks_;
    Findings findings_;
    Search search_;
    Search::Stop stop_ = Search::Stop::Size;
    std::size_t scouted_ = 0;
    std::optional<Folding> folding_;
    bool hasFolded_ = false;
};

/// Gives nothing if the graph holds no route that replays, and cannot rule one out.
std::optional<RouteFinding> routeIn(Graph& graph, const std::shared_ptr<const Program>& program, Index landmark,
                                    const Budget& budget) {
    const std::unique_ptr<Judge> judge = Judge::of(graph, budget);
    bool isReached = false;
    for (LabelId label = 0; label < graph.labels().size(); ++label) {
        const std::vector<Index>& passed = graph.labels()[label].passed;
        if (judge->isReached(label) && std::binary_search(passed.begin(), passed.end(), landmark)) {
            isReached = true;
            if (Lines lines = graph.linesOf(judge->routeTo(label)); !replay(program, lines).failure) {
                return RouteFinding{Verdict::Yes, std::move(lines)};
            }
        }
    }
    const bool isRuledOut = !isReached && (judge->outlook() & goal::unsearched) == 0;
    return isRuledOut ? std::optional(RouteFinding{Verdict::No, {}}) : std::nullopt;
}

} // namespace

Report prove(const std::shared_ptr<const Program>& program, const Options& options) {
    Report report = Prover(program, options).run();
    // Under a load limit a player may plan ahead, and put something down long before it is too much to carry.
    if (report.winnable == Verdict::No && program->capacity && !options.allowsAnyDrop &&
        prospectsOf(*program, Landmarks(*program)).mayWin) {
        Options freer = options;
        freer.allowsAnyDrop = true;
        freer.seconds = std::max(0.0, options.seconds - report.seconds);
        const double spent = report.seconds;
        report = Prover(program, freer).run();
        report.seconds += spent;
    }
    return report;
}

RouteFinding findRoute(const std::shared_ptr<const Program>& program, std::string_view place, const Options& options) {
    const Budget budget = budgetOf(options);
    const Landmarks landmarks(*program);
    Index landmark = 0;
    while (landmark < landmarks.firstEnding() && landmarks.place(landmark) != place) {
        ++landmark;
    }
    if (landmark == landmarks.firstEnding()) {
        return {};
    }
    if (!prospectsOf(*program, landmarks).possible[landmark]) {
        return {Verdict::No, {}};
    }
    try {
        Search search(*program, landmarks, planOptionsOf(options, true), threadsOf(options));
        search.run(options.smallGame, budget.part(0.3), {});
        if (const auto found = routeIn(search.graph(), program, landmark, budget)) {
            return *found;
        }
        const Plan plan = planFor(program->source, planOptionsOf(options, false));
        Graph graph(plan, landmarks, 1);
        Checklist checklist(graph, {landmark});
        Scout(graph).roam(0, budget.part(0.8), [&] { return checklist.hasAll(); }, budget);
        return routeIn(graph, program, landmark, budget).value_or(RouteFinding());
    } catch (const OutOfBudget&) {
        return {};
    }
}

} // namespace wend::proof
