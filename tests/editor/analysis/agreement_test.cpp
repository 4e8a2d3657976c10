#include "editor/analysis/prover/abstraction/abstraction.h"
#include "editor/analysis/prover/factored/factored_job.h"
#include "editor/analysis/prover/findings.h"
#include "editor/analysis/prover/prover.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "runtime/wend.h"
#include "tests/editor/analysis/oracle/oracle.h"
#include "tests/editor/analysis/oracle/random_game.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"
#include "tests/support/translator/careless_translator.h"

#include <QTest>

#include <random>
#include <tuple>

namespace wend::test {
namespace {

using prover::Verdict;

bool contradicts(Verdict verdict, bool truth) {
    return verdict == (truth ? Verdict::No : Verdict::Yes);
}

/// A dead end or an error that a complete report should have, and lacks.
std::string omission(const prover::Report& report, const Truth& truth, bool anyDrop) {
    std::map<std::string, bool> losses;
    bool isLostAtOnce = false;
    for (const prover::DeadEnd& end : report.deadEnds) {
        isLostAtOnce = isLostAtOnce || end.causes.empty();
        for (const MoveKey& move : end.causes) {
            const std::string cause = causeInTruth(move);
            losses[cause] = losses[cause] || end.isStuck;
        }
    }
    for (const auto& [cause, isStuck] : anyDrop ? truth.losses : truth.lossesWithoutDrops) {
        if (!losses.contains(cause) || (isStuck && !losses[cause])) {
            return "the dead end " + cause + " is missing";
        }
    }
    for (const std::string& place : anyDrop ? truth.errors : truth.errorsWithoutDrops) {
        if (std::none_of(report.errors.begin(), report.errors.end(),
                         [&](const prover::ErrorFinding& error) { return error.place.text() == place; })) {
            return "the error at " + place + " is missing";
        }
    }
    const bool mustBeLostAtOnce = !truth.isWinnable && truth.opens;
    return report.undecided.empty() && isLostAtOnce == mustBeLostAtOnce ? "" : "a verdict is missing";
}

/// The first thing that the report gets wrong, or leaves out although it claims to be complete.
std::string disagreement(const prover::Report& report, const Truth& truth, bool anyDrop) {
    if (contradicts(report.winnable, truth.isWinnable) || (report.isComplete && report.winnable == Verdict::Unknown)) {
        return "whether it can be won";
    }
    for (const prover::EndingFinding& ending : report.endings) {
        if (contradicts(ending.reachable, truth.endings.contains(ending.id)) ||
            (report.isComplete && ending.reachable == Verdict::Unknown)) {
            return "the ending " + ending.id;
        }
    }
    for (const GamePlace& place : report.unreached) {
        if (!truth.unreached.contains(place.text())) {
            return place.text() + " can be reached";
        }
    }
    for (const std::string& place : truth.unreached) {
        if (std::count(report.unreached.begin(), report.unreached.end(), GamePlace(place)) +
                std::count(report.undecided.begin(), report.undecided.end(), GamePlace(place)) !=
            1) {
            return place + " cannot be reached";
        }
    }
    for (const prover::ErrorFinding& error : report.errors) {
        if (!truth.errors.contains(error.place.text())) {
            return "there is no error at " + error.place.text();
        }
    }
    for (const prover::DeadEnd& end : report.deadEnds) {
        // Short of a complete search, `doomed` may stand for a start that is stuck but not proved so.
        const bool isMiscalled = end.isStuck ? truth.canEnd : !truth.canEnd && report.isComplete;
        if (end.causes.empty() && (truth.isWinnable || isMiscalled)) {
            return "how the start is lost";
        }
        for (const MoveKey& move : end.causes) {
            const std::string cause = causeInTruth(move);
            const auto loss = truth.losses.find(cause);
            if (loss == truth.losses.end() || (end.isStuck && !loss->second)) {
                return "the dead end " + cause;
            }
        }
    }
    return report.isComplete ? omission(report, truth, anyDrop) : "";
}

std::string relaxedDisagreement(const Program& program, const Truth& truth) {
    const prover::Landmarks landmarks(program);
    const prover::RelaxedReachability relaxed = prover::relaxedReachabilityOf(program, landmarks);
    for (Index landmark = 0; landmark < landmarks.firstEnding(); ++landmark) {
        if (!relaxed.possible[landmark] &&
            !program.rolePlaying.indirectPlaces.contains(landmarks.place(landmark).text()) &&
            !truth.unreached.contains(landmarks.place(landmark).text())) {
            return "the relaxed game rules out " + landmarks.place(landmark).text();
        }
    }
    return (truth.isWinnable && !relaxed.mayWin) || (truth.canEnd && !relaxed.mayEnd)
               ? "the relaxed game rules out an ending"
               : "";
}

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

struct Census {
    int compared = 0;
    int complete = 0;
    int winnable = 0;
    int withLosses = 0;
    int withErrors = 0;
    int withMonotoneFacts = 0;
    int wonByDrops = 0;
    int reachedByDrops = 0;
    int savedByDrops = 0;
    int factored = 0;
    int withFights = 0;
    int withLossesInFights = 0;
};

/// The factored search alone, which the prover keeps for large games. Any numbers may be factored values, so at times
/// all are.
std::string factoredDisagreement(const Game& game, std::uint32_t seed, const Truth& truth, Census& census) {
    const prover::AbstractionOptions options{.drops = prover::Drops::Anywhere, .usesMonotoneFacts = false};
    prover::Abstraction abstraction = prover::abstractionOf(game->source, options);
    if (seed % 2 == 0) {
        abstraction.factoredValues = abstraction.values;
        std::erase_if(abstraction.factoredValues, [&](const prover::KeptValue& kept) {
            return !game->initialValues[kept.stored].is(Value::Kind::Number);
        });
    }
    const prover::Landmarks landmarks(*game);
    const auto search = [&](std::size_t bytes) {
        prover::Findings findings(game, landmarks, options);
        prover::FactoredJob(abstraction, landmarks, {prover::Budget::Clock::now() + std::chrono::hours(1), bytes},
                            false)
            .finish(findings, {});
        const prover::Report report = findings.report();
        return std::pair(report,
                         findings.hasDoubts() ? "a factored route did not replay" : disagreement(report, truth, true));
    };
    const auto [report, wrong] = search(1U << 20U);
    census.factored += report.isComplete ? 1 : 0;
    census.withFights += report.isComplete && truth.hasFight ? 1 : 0;
    const auto isInFight = [](const auto& loss) {
        return loss.first.ends_with(" attack") || loss.first.ends_with(" defend") || loss.first.ends_with(" flee");
    };
    census.withLossesInFights +=
        report.isComplete && std::any_of(truth.losses.begin(), truth.losses.end(), isInFight) ? 1 : 0;
    // With too little memory it stops part of the way.
    const std::string wrongWhenCut = search(20'000 + seed % 40 * 1000).second;
    return wrong.empty() && wrongWhenCut.empty() ? "" : "factored: " + wrong + wrongWhenCut;
}

/// Gives what went wrong, or nothing.
std::string compareOn(std::uint32_t seed, Census& census) {
    const Game game = loadGame(randomGame(seed));
    if (game->hasErrors()) {
        return "it does not compile: " + game->problems.front().place + ": " + game->problems.front().message;
    }
    prover::Options options;
    options.allowsAnyDrop = seed % 8 == 0;
    options.threads = 1 + seed % 3;
    options.megabytes = 2;
    const bool anyDrop = options.allowsAnyDrop;
    const std::optional<Truth> truth = truthOf(*game, numberFromEnvironment("WEND_PROVER_STATES", 1000));
    // A game whose opening always fails has no play to compare.
    if (!truth || truth->states == 0) {
        return {};
    }
    const prover::Report report = prover::prove(game, options);
    ++census.compared;
    census.complete += report.isComplete ? 1 : 0;
    census.winnable += truth->isWinnable ? 1 : 0;
    census.withLosses += truth->losses.empty() ? 0 : 1;
    census.withErrors += truth->errors.empty() ? 0 : 1;
    census.withMonotoneFacts += prover::abstractionOf(game->source, {}).monotoneFacts.empty() ? 0 : 1;
    census.wonByDrops += truth->winNeedsDrop ? 1 : 0;
    census.reachedByDrops += truth->reachNeedsDrop ? 1 : 0;
    census.savedByDrops += truth->dropSavesPlayer ? 1 : 0;
    std::string wrong = disagreement(report, *truth, anyDrop) + relaxedDisagreement(*game, *truth) +
                        factoredDisagreement(game, seed, *truth, census);
    if (std::any_of(report.limits.begin(), report.limits.end(),
                    [](const std::string& limit) { return limit.find("replay") != std::string::npos; })) {
        wrong += "a route did not replay";
    }
    // A search that is cut short, and the guided search that then goes out, may say less but nothing else.
    std::atomic<bool> cancelled = false;
    int findings = 0;
    options.smallGame = 1 + seed % 7;
    options.cancelled = &cancelled;
    options.onFindings = [&](const prover::Report& early) {
        wrong += disagreement(early, *truth, anyDrop);
        cancelled = ++findings == 2;
    };
    const prover::Report cut = prover::prove(game, options);
    wrong += disagreement(cut, *truth, anyDrop);
    return wrong.empty() ? wrong : wrong + '\n' + compactJson(toJson(report));
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// WEND_PROVER_GAMES, WEND_PROVER_SEED and WEND_PROVER_STATES set how many games, from which seed, of what size.
    void theProverAgreesWithAPlainSearchOfEveryState() {
        const int first = numberFromEnvironment("WEND_PROVER_SEED", 1);
#ifdef NDEBUG
        const int count = numberFromEnvironment("WEND_PROVER_GAMES", 2000);
#else
        const int count = numberFromEnvironment("WEND_PROVER_GAMES", 150);
#endif
        Census census;
        for (int seed = first; seed < first + count; ++seed) {
            if (const std::string wrong = compareOn(seed, census); !wrong.empty()) {
                std::fprintf(stderr, "%s\n%s\n", wrong.c_str(), randomGame(seed).c_str());
                QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(wrong.substr(0, wrong.find('\n')).c_str())));
            }
        }
        qInfo("%d games compared: %d complete, %d winnable, %d with dead ends, %d with errors, %d with monotone facts",
              census.compared, census.complete, census.winnable, census.withLosses, census.withErrors,
              census.withMonotoneFacts);
        qInfo("%d won only by dropping something, %d with something reached only so, %d where it saves the player",
              census.wonByDrops, census.reachedByDrops, census.savedByDrops);
        qInfo("%d complete when factored: %d with fights, %d with a dead end inside a fight", census.factored,
              census.withFights, census.withLossesInFights);
        // The games must be varied enough, and the prover bold enough, for agreement to mean something.
        QVERIFY(census.compared > count * 3 / 4);
        QVERIFY(census.complete > census.compared * 9 / 10);
        QVERIFY(census.factored > census.compared * 9 / 10);
        QVERIFY(count < 150 || (census.wonByDrops > 0 && census.reachedByDrops > 0 && census.savedByDrops > 0));
        QVERIFY(count < 150 || (census.withFights > count / 20 && census.withLossesInFights > 0));
        QVERIFY(count < 150 || (census.winnable > count / 5 && census.withLosses > count / 20 &&
                                census.withErrors > 0 && census.withMonotoneFacts > count / 3));
    }

    /// The prover is given the source, as it always is. The plain search plays a careless translation, with its texts.
    void aProofHoldsInEveryLanguage() {
        constexpr std::uint32_t count = 60;
        constexpr std::size_t mostStates = 1500;
        const auto findingsOf = [](const Truth& truth) {
            return std::tie(truth.states, truth.isWinnable, truth.endings, truth.unreached, truth.errors, truth.losses,
                            truth.claimCanHold, truth.claimCanBeCutOff);
        };
        std::uint32_t complete = 0;
        for (std::uint32_t seed = 1; seed <= count; ++seed) {
            const Game game = loadGame(randomGame(seed));
            const std::optional<Truth> truth = game->hasErrors() ? std::nullopt : truthOf(*game, mostStates);
            if (!truth) {
                continue;
            }
            std::mt19937 random(seed);
            const Game translated = translation::compileTranslation(game, "de", carelessTextsOf(game->source, random));
            const Truth inGerman = truthOf(*translated, mostStates).value_or(Truth());
            QVERIFY2(findingsOf(inGerman) == findingsOf(*truth), qPrintable(QString::number(seed)));
            const prover::Report report = prover::prove(game, {.seconds = 60, .threads = 1});
            QCOMPARE(QString::fromStdString(disagreement(report, inGerman, false)), "");
            complete += report.isComplete ? 1 : 0;
        }
        QVERIFY(complete > count / 2);
    }
};

WEND_SUITE(AgreementTest)

} // namespace wend::test

#include "agreement_test.moc"
