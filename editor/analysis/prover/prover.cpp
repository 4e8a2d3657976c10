#include "editor/analysis/prover/prover.h"

#include "editor/analysis/prover/drop_check.h"
#include "editor/analysis/prover/explorer.h"
#include "editor/analysis/prover/findings.h"
#include "editor/analysis/prover/graph/guided_search.h"
#include "editor/analysis/prover/guidance/tour.h"
#include "editor/analysis/prover/story_proof.h"

#include <algorithm>

namespace wend::prover {
namespace {

Budget budgetOf(const Options& options) {
    const std::chrono::duration<double> time(std::min(options.seconds, 1e7));
    return {Budget::Clock::now() + std::chrono::duration_cast<Budget::Clock::duration>(time), options.megabytes << 20U,
            options.cancelled};
}

AbstractionOptions abstractionOptionsOf(const Options& options) {
    AbstractionOptions abstractionOptions;
    abstractionOptions.reduces = options.reduces;
    abstractionOptions.drops = options.allowsAnyDrop ? Drops::Anywhere : Drops::ForAReason;
    return abstractionOptions;
}

void addAssumptions(Report& report, const Program& program, const Options& options) {
    if (!options.allowsAnyDrop && program.source.entities().size() > 0) {
        report.assumptions.emplace_back(
            "Dead ends and script errors are looked for in play where a thing is dropped only if the game gives a "
            "reason to. Whatever is ruled out is ruled out for a player who may drop anything anywhere.");
    }
    report.assumptions.emplace_back("Any roll of the dice can come up, so a win that needs luck counts as a win.");
    report.assumptions.emplace_back("No number, text or list grows too large for Wend to hold.");
}

Report reportOfStory(const StoryProof& story, const Program& program, const Options& options) {
    Report report = story.report();
    dropImpossibleDeath(report.endings);
    addAssumptions(report, program, options);
    report.assumptions.emplace_back("No text or script that the story does not need fails.");
    report.limits.emplace_back("Only the story was searched.");
    return report;
}

/// Searches a game, and then tests what the search ruled out against the real player. Whenever that player does better
/// by dropping something, the search is allowed the same drop and begins again.
class Prover {
public:
    Prover(const std::shared_ptr<const Program>& program, const Landmarks& landmarks, StoryProof& story,
           const Options& options, const Budget& budget)
        : program_(*program), options_(options), budget_(budget), landmarks_(landmarks), story_(story),
          abstractionOptions_(abstractionOptionsOf(options)), findings_(program, landmarks_, abstractionOptions_) {
        // A monotone fact that takes a move away could be what brings the player to rest.
        abstractionOptions_.usesMonotoneFacts = !findings_.relaxed().possible[landmarks_.rest()];
    }

    Report run() {
        if (std::optional<Report> report = reportByStoryAlone()) {
            return std::move(*report);
        }
        for (;;) {
            explore();
            const std::set<ThingId> drops = confirm();
            if (drops.empty() || budget_.isSpent()) {
                break;
            }
            abstractionOptions_.alsoDropped.insert(drops.begin(), drops.end());
            findings_.startOver(abstractionOptions_);
        }
        findings_.explain(budget_);
        Report report = reportSoFar();
        addLimits(report);
        return report;
    }

private:
    /// Things that roam multiply the states whether or not anything heeds them. If the story proof leaves nothing open,
    /// all that is still to do is to see each landmark once.
    std::optional<Report> reportByStoryAlone() {
        if (!options_.reduces || program_.roamers.empty() || !story_.leavesNothingOpen()) {
            return std::nullopt;
        }
        const std::vector<bool> toured = landmarksOnTour(program_, landmarks_, story_.solution(), budget_.part(0.1));
        const std::vector<bool>& possible = findings_.relaxed().possible;
        Report report = story_.report();
        for (Index landmark = 0; landmark < landmarks_.firstEnding(); ++landmark) {
            if (program_.rolePlaying.indirectPlaces.contains(landmarks_.place(landmark).text())) {
                continue;
            }
            if (possible[landmark] && !toured[landmark]) {
                return std::nullopt;
            }
            if (!possible[landmark]) {
                report.unreached.push_back(landmarks_.place(landmark));
            }
        }
        for (Index ending = 0; ending < std::ssize(report.endings); ++ending) {
            Verdict& verdict = report.endings[ending].reachable;
            if (verdict != Verdict::Yes && possible[landmarks_.ending(ending)]) {
                return std::nullopt;
            }
            verdict = verdict == Verdict::Yes ? verdict : Verdict::No;
        }
        dropImpossibleDeath(report.endings);
        report.isComplete = true;
        addAssumptions(report, program_, options_);
        return report;
    }

    void explore() {
        Explorer explorer(program_, landmarks_, abstractionOptions_, options_, findings_);
        const auto tellFindings = [&] {
            // The search has most of the memory, and the rest of the time.
            Budget aside = budget_.part(0.05);
            aside.bytes /= 8;
            DropCheck check(program_, landmarks_, abstractionOptions_, options_);
            findings_.confirmDeadEnds(check, aside);
            findings_.explain(budget_.part(0.05));
            extent_ = explorer.extent();
            options_.onFindings(reportSoFar());
        };
        // The last of the time is for confirming each dead end, and saying why it is one.
        explorer.run(budget_.part(0.93), options_.onFindings ? tellFindings : std::function<void()>());
        extent_ = explorer.extent();
    }

    /// Gives the things that a player gains by dropping, if that undoes what the search ruled out.
    std::set<ThingId> confirm() {
        DropCheck check(program_, landmarks_, abstractionOptions_, options_);
        const bool hasLandmarks = !findings_.suspectedOutOfReach().empty();
        std::set<ThingId> drops = findings_.confirmDeadEnds(check, budget_.part(hasLandmarks ? 0.3 : 0.8));
        if (drops.empty() && hasLandmarks) {
            drops = findings_.confirmOutOfReach(check, budget_.part(0.8));
        }
        if (drops.empty() && hasLandmarks) {
            drops = findings_.confirmDeadEnds(check, budget_.part(0.7));
        }
        return drops;
    }

    Report reportSoFar() {
        Report report = findings_.report();
        report.states = extent_.states;
        story_.addTo(report);
        dropImpossibleDeath(report.endings);
        addAssumptions(report, program_, options_);
        if ((extent_.gaps & gap::answers) != 0) {
            report.assumptions.emplace_back(
                "A question was tried with answers on each side of what the game compares them with. The game also "
                "uses an answer in another way, so this may miss a case.");
        }
        return report;
    }

    void addLimits(Report& report) const {
        const auto add = [&](bool applies, const char* limit) {
            if (applies && !report.isComplete) {
                report.limits.emplace_back(limit);
            }
        };
        const bool isCancelled = options_.cancelled && *options_.cancelled;
        const bool isUnfinished = !findings_.isSatisfied();
        const std::uint8_t gaps = extent_.gaps;
        add(isCancelled, "The search was cancelled.");
        add(isUnfinished && extent_.ranOutOfMemory, "The memory ran out.");
        add(isUnfinished && extent_.ranOutOfTime && !isCancelled, "The search ran out of time.");
        add((gaps & gap::answers) != 0, "A question has more answers that matter than could be tried.");
        add((gaps & gap::dice) != 0, "A move has more rolls of the dice than could be tried.");
        add((gaps & gap::prose) != 0, "A text or a message might fail, or not, by the chance of prose.");
        add((gaps & gap::failure) != 0, "A script error kept the search from going on.");
        add(findings_.hasDoubts(), "A route that the search found did not replay, so it rules nothing out.");
        add(findings_.hasSuspectedDeadEnds(),
            "A move looks like a dead end, but dropping things might save the player, and not all of that was tried.");
        add(!findings_.suspectedOutOfReach().empty(),
            "What was not reached might be reached by dropping things, and not all of that was tried.");
        add(report.limits.empty(), "The memory ran out.");
    }

    const Program& program_;
    const Options& options_;
    const Budget budget_;
    const Landmarks& landmarks_;
    StoryProof& story_;
    AbstractionOptions abstractionOptions_;
    Findings findings_;
    SearchExtent extent_;
};

/// Shares the time between the story proof and the search of the whole game.
class Proof {
public:
    Proof(const std::shared_ptr<const Program>& program, const Options& options)
        : program_(program), options_(options), budget_(budgetOf(options)), landmarks_(*program) {}

    Report ofStory() { return timed(searchStory(1) ? reportOfStory(*story_, *program_, options_) : searchWhole()); }

    Report ofWholeGame() {
        const bool hasOwnAnswer = searchStory(0.7);
        if (options_.onStory && hasOwnAnswer) {
            options_.onStory(timed(reportOfStory(*story_, *program_, options_)));
        }
        // Each optional foe doubles the states at the least, so with this many no search of the whole game can finish.
        if (constexpr std::size_t mostOptionalFoes = 32; story_->optionalFoes() > mostOptionalFoes) {
            budget_ = budget_.part(0.1);
            budget_.bytes /= 4;
        }
        Report report = timed(searchWhole());
        if (options_.onStory && !hasOwnAnswer) {
            options_.onStory(report);
        }
        return report;
    }

private:
    Report timed(Report report) const {
        report.seconds = std::chrono::duration<double>(Budget::Clock::now() - began_).count();
        return report;
    }

    void runStory(const Budget& budget) {
        story_.emplace(program_, landmarks_, Question{nullptr, options_.allowsAnyDrop},
                       StoryProof::Wanted::DeadEndsToo);
        story_->run(budget);
    }

    /// Gives false if the search of the whole game answers sooner. It does where there is no hardship and hundreds of
    /// keys lie far from their doors, which make sets of states large and cost monotone facts nothing.
    bool searchStory(double share) {
        if (!hasHardship(*program_)) {
            Budget glance = budget_.part(share);
            glance.deadline = std::min(glance.deadline, Budget::Clock::now() + std::chrono::milliseconds(250));
            runStory(glance);
            const Report early = story_->report();
            const bool isSettled =
                !story_->ranShort() && early.winnable != Verdict::Unknown && early.suspectedDeadEnds.empty();
            if (isSettled || budget_.isSpent()) {
                return true;
            }
            Search search(*program_, landmarks_, abstractionOptionsOf(options_), 1);
            if (search.run(options_.smallGame, budget_.part(0.15), {}) == Search::Stop::Finished) {
                return false;
            }
        }
        runStory(budget_.part(share));
        return true;
    }

    Report searchWhole() {
        budget_.bytes -= std::min(budget_.bytes / 2, story_->bytes());
        Options options = options_;
        if (options_.onFindings) {
            options.onFindings = [this](const Report& report) { options_.onFindings(timed(report)); };
        }
        return Prover(program_, landmarks_, *story_, options, budget_).run();
    }

    const Budget::Clock::time_point began_ = Budget::Clock::now();
    const std::shared_ptr<const Program>& program_;
    const Options& options_;
    Budget budget_;
    const Landmarks landmarks_;
    std::optional<StoryProof> story_;
};

/// Gives nothing if the graph holds no path that replays, and cannot rule one out.
std::optional<WalkthroughFinding> walkthroughIn(Graph& graph, const std::shared_ptr<const Program>& program,
                                                Index landmark, const Budget& budget) {
    const std::unique_ptr<Judge> judge = Judge::of(graph, budget);
    bool isReached = false;
    for (LabelId label = 0; label < graph.labels().size(); ++label) {
        const std::vector<Index>& passed = graph.labels()[label].passed;
        if (judge->isReached(label) && std::binary_search(passed.begin(), passed.end(), landmark)) {
            isReached = true;
            if (Lines lines = graph.linesOf(judge->pathTo(label)); !playBack(program, lines).failure) {
                return WalkthroughFinding{Verdict::Yes, std::move(lines)};
            }
        }
    }
    const bool isRuledOut = !isReached && (judge->reachableGoals() & goal::unsearched) == 0;
    return isRuledOut ? std::optional(WalkthroughFinding{Verdict::No, {}}) : std::nullopt;
}

/// Its `No` holds only for a player who drops what the abstraction lets them.
WalkthroughFinding searchForWalkthrough(const std::shared_ptr<const Program>& program, const Landmarks& landmarks,
                                        Index landmark, const AbstractionOptions& abstractionOptions,
                                        const Options& options, const Budget& budget) {
    try {
        Search search(*program, landmarks, abstractionOptions, threadsOf(options));
        search.run(options.smallGame, budget.part(0.3), {});
        if (const auto found = walkthroughIn(search.graph(), program, landmark, budget)) {
            return *found;
        }
        const Abstraction abstraction = abstractionOf(program->source, abstractionOptions.withoutMonotoneFacts());
        Graph graph(abstraction, landmarks, 1);
        Checklist checklist(graph, {landmark});
        GuidedSearch(graph).roam(0, budget.part(0.8), [&] { return checklist.hasAll(); }, budget);
        return walkthroughIn(graph, program, landmark, budget).value_or(WalkthroughFinding());
    } catch (const OutOfBudget&) {
        return {};
    }
}

} // namespace

Report prove(const std::shared_ptr<const Program>& program, const Options& options) {
    return Proof(program, options).ofWholeGame();
}

Report proveStory(const std::shared_ptr<const Program>& program, const Options& options) {
    return Proof(program, options).ofStory();
}

ClaimFinding proveClaim(const std::shared_ptr<const Program>& program, ClaimKind kind,
                        const compiled::Formula& condition, const Options& options) {
    using Wanted = StoryProof::Wanted;
    const Landmarks landmarks(*program);
    StoryProof story(program, landmarks, {&condition, options.allowsAnyDrop},
                     kind == ClaimKind::Never ? Wanted::GoalOnly : Wanted::DeadEndsToo);
    story.run(budgetOf(options));
    Report report = story.report();
    if (story.goal() == Verdict::No) {
        return kind == ClaimKind::Never ? ClaimFinding{Verdict::Yes}
                                        : ClaimFinding{Verdict::No, {}, "No way of playing makes it true."};
    }
    if (kind == ClaimKind::Never && story.goal() == Verdict::Yes) {
        return {Verdict::No, story.wayToGoal(), "It is true at the end of this walkthrough."};
    }
    if (!report.deadEnds.empty()) {
        return {Verdict::No, std::move(report.deadEnds.front().walkthrough), std::move(report.deadEnds.front().why)};
    }
    if (story.goal() == Verdict::Yes && report.isStoryComplete && report.suspectedDeadEnds.empty()) {
        return {Verdict::Yes, {}, {}, std::move(report.setAside)};
    }
    const bool isUnsearched = !report.difficulties.empty() && !story.hasSearched();
    return {Verdict::Unknown,
            {},
            isUnsearched ? report.difficulties.front()
                         : "No play was found that settles it, and it could not be ruled out."};
}

WalkthroughFinding findWalkthrough(const std::shared_ptr<const Program>& program, const GamePlace& place,
                                   const Options& options) {
    const Budget budget = budgetOf(options);
    const Landmarks landmarks(*program);
    Index landmark = 0;
    while (landmark < landmarks.firstEnding() && landmarks.place(landmark) != place) {
        ++landmark;
    }
    if (landmark == landmarks.firstEnding()) {
        return {};
    }
    if (!relaxedReachabilityOf(*program, landmarks).possible[landmark]) {
        return {Verdict::No, {}};
    }
    for (AbstractionOptions abstractionOptions = abstractionOptionsOf(options);;) {
        WalkthroughFinding found =
            searchForWalkthrough(program, landmarks, landmark, abstractionOptions, options, budget);
        if (found.exists != Verdict::No || !abstractionOf(program->source, abstractionOptions).omitsUsefulDrops) {
            return found;
        }
        const DropCheck::Result checked =
            DropCheck(*program, landmarks, abstractionOptions, options).fromStart({landmark}, budget);
        if (checked.drops.empty()) {
            return checked.isReachable == Verdict::No ? found : WalkthroughFinding();
        }
        abstractionOptions.alsoDropped.insert(checked.drops.begin(), checked.drops.end());
    }
}

} // namespace wend::prover
