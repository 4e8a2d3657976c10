#include "editor/analysis/prover/prover.h"
#include "editor/analysis/prover/story/story_game.h"
#include "runtime/wend.h"
#include "tests/editor/analysis/oracle/oracle.h"
#include "tests/editor/analysis/oracle/random_game.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace wend::test {
namespace {

struct StoryCensus {
    int compared = 0;
    int complete = 0;
    int withDeadEnds = 0;
    int withSuspects = 0;
    int withHardship = 0;
    int winsMissed = 0;
    int claims = 0;
    int claimsProved = 0;
    int claimsBroken = 0;
};

constexpr std::size_t mostOracleStates = 1000;
/// Some of the story games have no end, since timers pile up in them. A proof that is cut short may only say less.
#ifdef NDEBUG
const prover::Options smallProof{.seconds = 0.5, .megabytes = 2};
#else
const prover::Options smallProof{.seconds = 3, .megabytes = 2};
#endif

std::string falsehoodIn(const prover::Report& report, const Truth& truth) {
    if (report.winnable == (truth.isWinnable ? prover::Verdict::No : prover::Verdict::Yes)) {
        return "whether it can be won";
    }
    for (const prover::DeadEnd& end : report.deadEnds) {
        const auto loss = end.causes.empty() ? truth.losses.end() : truth.losses.find(causeInTruth(end.causes.front()));
        if (end.causes.empty() ? end.isStuck && truth.canEnd
                               : loss == truth.losses.end() || (end.isStuck && !loss->second)) {
            return "the dead end at " + end.place.text();
        }
    }
    return {};
}

/// `story` is the truth of the story game, by the same plain search. The moves that only use up time count as one.
std::string omissionFrom(const prover::Report& report, const Truth& truth, const Truth& story) {
    std::set<std::string> listed;
    bool hasDeadline = false;
    for (const auto* ends : {&report.deadEnds, &report.suspectedDeadEnds}) {
        for (const prover::DeadEnd& end : *ends) {
            for (const MoveKey& move : end.causes) {
                listed.insert(causeInTruth(move));
            }
            hasDeadline = hasDeadline || end.isTooLate;
        }
    }
    for (const auto& [cause, isStuck] : story.lossesWithoutDrops) {
        if (!hasDeadline && !listed.contains(cause) && truth.lossesWithoutDrops.contains(cause)) {
            return "the dead end " + cause + " is missing";
        }
    }
    return {};
}

/// The story game with nothing in doubt, if a plain search can play it: that draws no lots for what is on offer.
std::optional<Truth> truthOfStory(const Program& program) {
    const prover::StoryGame game = prover::storyGameOf(program, {}, {.resolvesAll = true});
    return game.slice.blurs.empty() ? truthOf(*game.program, mostOracleStates) : std::nullopt;
}

std::string claimDisagreement(const Game& game, const Truth& truth, StoryCensus& census) {
    using prover::Verdict;
    const compiled::Formula& condition = *game->claims.front().condition;
    const prover::ClaimFinding never = prover::proveClaim(game, prover::ClaimKind::Never, condition, smallProof);
    const prover::ClaimFinding always =
        prover::proveClaim(game, prover::ClaimKind::AlwaysPossible, condition, smallProof);
    for (const Verdict verdict : {never.holds, always.holds}) {
        ++census.claims;
        census.claimsProved += verdict == Verdict::Yes ? 1 : 0;
        census.claimsBroken += verdict == Verdict::No ? 1 : 0;
    }
    if (never.holds == (truth.claimCanHold ? Verdict::Yes : Verdict::No)) {
        return "whether the claim can hold";
    }
    const bool isExact = always.setAside.empty() && truth.errors.empty();
    if ((always.holds == Verdict::No && truth.claimCanHold && !truth.claimCanBeCutOff) ||
        (always.holds == Verdict::Yes && (!truth.claimCanHold || (isExact && truth.claimCanBeCutOffWithoutDrops)))) {
        return "whether the claim stays possible";
    }
    return {};
}

std::string compareStoryOn(std::uint32_t seed, StoryCensus& census) {
    const Game game = loadGame(randomGame(seed));
    if (game->hasErrors()) {
        return "it does not compile: " + game->problems.front().message;
    }
    const std::optional<Truth> truth = truthOf(*game, mostOracleStates);
    if (!truth || truth->states == 0) {
        return {};
    }
    const prover::Report report = prover::proveStory(game, smallProof);
    ++census.compared;
    census.complete += report.isStoryComplete ? 1 : 0;
    census.withDeadEnds += report.winnable == prover::Verdict::Yes && !report.deadEnds.empty() ? 1 : 0;
    census.withSuspects += report.suspectedDeadEnds.empty() ? 0 : 1;
    census.winsMissed += truth->isWinnable && report.winnable != prover::Verdict::Yes ? 1 : 0;
    std::string wrong = falsehoodIn(report, *truth) + claimDisagreement(game, *truth, census);
    // A text that fails undoes a move that the story game allows.
    if (report.isStoryComplete && truth->errors.empty()) {
        const std::optional<Truth> story = report.setAside.empty() ? truth : truthOfStory(*game);
        census.withHardship += story && !report.setAside.empty() ? 1 : 0;
        wrong += story ? omissionFrom(report, *truth, *story) : "";
    }
    return wrong.empty() ? wrong : wrong + '\n' + compactJson(toJson(report));
}

} // namespace

class StoryAgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// WEND_PROVER_GAMES and WEND_PROVER_SEED set how many games, and from which seed.
    void theStoryProofAgreesWithAPlainSearchOfEveryState() {
#ifdef NDEBUG
        constexpr int usualCount = 2000;
#else
        constexpr int usualCount = 100;
#endif
        const int first = std::max(1, qEnvironmentVariableIntValue("WEND_PROVER_SEED"));
        const int given = qEnvironmentVariableIntValue("WEND_PROVER_GAMES");
        const int count = given > 0 ? given : usualCount;
        StoryCensus census;
        QStringList failures;
        for (int seed = first; seed < first + count && failures.size() < 10; ++seed) {
            if (const std::string wrong = compareStoryOn(seed, census); !wrong.empty()) {
                std::fprintf(stderr, "Seed %d: %s\n%s\n", seed, wrong.c_str(), randomGame(seed).c_str());
                failures << QString::number(seed);
            }
        }
        qInfo(
            "%d games compared: %d with a complete story, %d with a dead end, %d with a suspect, %d with a win unfound",
            census.compared, census.complete, census.withDeadEnds, census.withSuspects, census.winsMissed);
        qInfo("%d compared with a story game that sets hardship aside; of %d claims %d proved and %d broken",
              census.withHardship, census.claims, census.claimsProved, census.claimsBroken);
        QVERIFY2(failures.isEmpty(), qPrintable("Seeds " + failures.join(", ")));
        // The games must be varied enough, and the proof bold enough, for agreement to mean something.
        QVERIFY(census.complete > census.compared * 9 / 10 && census.winsMissed <= census.compared / 50);
        QVERIFY(census.claimsProved + census.claimsBroken > census.claims * 9 / 10);
        QVERIFY(count < 200 || (census.withDeadEnds > count / 25 && census.withHardship > count / 20));
        QVERIFY(count < 200 || std::min(census.claimsProved, census.claimsBroken) > census.claims / 5);
    }
};

WEND_SUITE(StoryAgreementTest)

} // namespace wend::test

#include "story_agreement_test.moc"
