#include "editor/analysis/prover/playback.h"
#include "editor/analysis/prover/prover.h"
#include "runtime/wend.h"
#include "tests/editor/analysis/houses/campaign.h"
#include "tests/editor/analysis/houses/house.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace wend::test {

using prover::Cause;
using prover::ClaimKind;
using prover::Verdict;

class StoryProofTest : public QObject {
    Q_OBJECT

    static Game gameOf(const QString& members) { return checkedGame(smallProject(members)); }
    static prover::Report story(const QString& members) {
        return prover::proveStory(gameOf(members), {.seconds = 600});
    }

    /// A troll bars the way to the vault, and a well can swallow the key to it.
    const QString trollGame_ = R"json("protagonist": {"health": "life"},
        "variables": [{"id": "life", "value": 6, "min": 0, "max": 6}, {"id": "attack", "value": 1}],
        "locations": [{"id": "hall", "exits": [{"id": "in", "to": "vault", "if": "destroyed(troll)"}], "actions": [
            {"id": "bleed", "if": "life > 1", "effects": [{"do": "add", "target": "life", "value": -1}]},
            {"id": "wish", "with": "key", "effects": [{"do": "destroy", "entity": "key"}]}]},
            {"id": "vault", "actions": [{"id": "open", "with": "key", "effects": [WIN]}]}],
        "entities": [{"id": "key", "in": "inventory", "portable": true},
            {"id": "troll", "in": "hall", "fights": true, "values": {"health": 4}, "combat": {"preset": "blows"}}])json";

    static prover::ClaimFinding claim(const QString& members, ClaimKind kind, const QString& condition) {
        const Game game = gameOf(members + QString(R"(, "claims": [{"id": "claim", "if": "%1"}])").arg(condition));
        return prover::proveClaim(game, kind, *game->claims.front().condition, {.seconds = 600});
    }

private Q_SLOTS:
    void aStoryDeadEndComesBeforeThoseOfHardship() {
        const prover::Report report = prover::prove(gameOf(trollGame_), {.seconds = 600});
        QVERIFY(report.isComplete && report.isStoryComplete && report.deadEnds.size() > 1);
        QCOMPARE(toQt(report.deadEnds.front().walkthrough.back()), "do hall wish");
        QCOMPARE(report.deadEnds.front().cause, Cause::Story);
        QCOMPARE(toQt(report.deadEnds.front().why), "\"open\" in vault needs the key, which is gone for good.");
        QCOMPARE(report.deadEnds[1].cause, Cause::Hardship);
        QCOMPARE(joinedLines(report.setAside), "life, the odds of fights");
        QVERIFY(prover::storySummary(report).starts_with("One choice can make this game unwinnable"));
        QVERIFY(!prover::hardshipSummary(report).empty());
    }

    void aDeathWithNoNameIsAmongTheEndings() {
        const prover::EndingFinding death = prover::prove(gameOf(trollGame_), {.seconds = 600}).endings.back();
        QVERIFY(death.id.empty() && death.outcome == Outcome::Lose && death.reachable == Verdict::Yes);
        QCOMPARE(toQt(death.name), "Death");
        QCOMPARE(prover::prove(gameOf(chuteGame)).endings.size(), 2U);
    }

    void theStoryAloneNeverCallsItselfComplete() {
        const prover::Report report =
            story(QString(trollGame_).replace(R"("do": "destroy", "entity": "key")", R"("do": "look")"));
        QVERIFY(report.isStoryComplete && !report.isComplete && report.deadEnds.empty());
        QCOMPARE(toQt(prover::storySummary(report)),
                 "No choice can make this game unwinnable for a player who survives.");
        QCOMPARE(joinedLines(report.endings[0].walkthrough),
                 "fight troll, attack, attack, attack, attack, go in, do vault open");
    }

    void aDeadEndThatNoRealPlayComesToIsDropped() {
        const prover::Report report =
            story(QString(trollGame_).replace(R"("id": "wish",)", R"("id": "wish", "if": "life > 6",)"));
        QVERIFY(report.isStoryComplete && report.deadEnds.empty() && report.suspectedDeadEnds.empty());
    }

    void aFoeThatCannotBeHurtIsTakenBack() {
        const prover::Report report = story(QString(trollGame_).replace(R"("preset": "blows")", R"("damage": "0")"));
        QCOMPARE(report.winnable, Verdict::No);
        QCOMPARE(report.deadEnds.at(0).cause, Cause::Story);
    }

    void fleeingCanLeadBackUpAChute() {
        const prover::Report report = story(QString(chuteGame).replace(
            R"("entities": [)", R"("entities": [{"id": "rat", "in": "pit", "fights": true}, )"));
        QCOMPARE(report.deadEnds.size(), 1U);
        QCOMPARE(toQt(report.deadEnds[0].walkthrough.back()), "attack");
    }

    void moneyThatAWinNeedsIsFollowed() {
        const QString game = R"json("variables": [{"id": "gold", "value": 5}],
            "locations": [{"id": "hall", "actions": [WORK{"id": "ferry", "if": "gold >= 5", "effects": [WIN]}]}],
            "entities": [{"id": "stall", "in": "hall", "shop": {"currency": "gold"}},
                         {"id": "hat", "in": "stall", "portable": true, "price": 4}])json";
        QCOMPARE(joinedLines(story(QString(game).remove("WORK")).deadEnds.at(0).walkthrough), "buy hat");
        const prover::Report paid = story(QString(game).replace(
            "WORK", R"({"id": "work", "effects": [{"do": "add", "target": "gold", "value": 1}]}, )"));
        QVERIFY(paid.isStoryComplete && paid.deadEnds.empty());
        QVERIFY(joinedLines(paid.setAside).startsWith("how far gold is above"));
    }

    void anUnfinishedStoryListsItsIrreversibleMoves() {
        const prover::Report report = story(R"json("variables": [{"id": "x", "value": 1}], "locations": [
            {"id": "hall", "exits": [{"id": "down", "to": "pit"}], "actions": [
                {"id": "triple", "effects": [{"do": "set", "target": "x", "value": "(x * 3 + 1) % 100003"}]},
                {"id": "bow", "once": true, "effects": [{"do": "reveal", "entity": "door"}]}]},
            {"id": "pit", "actions": [{"id": "pray", "if": "x == 2", "effects": [WIN]}]}],
            "entities": [{"id": "door", "in": "hall", "visible": false, "actions": [{"id": "open", "effects": [WIN]}]}])json");
        QVERIFY(!report.isStoryComplete && report.winnable == Verdict::Yes);
        QVERIFY(joinedLines(report.difficulties).contains("x, which takes too many values"));
        QStringList moves;
        for (const prover::IrreversibleMove& move : report.irreversibleMoves) {
            moves << toQt(move.move) + (move.isCleared ? " cleared" : " not cleared");
        }
        QCOMPARE(moves.join(", "), "bow cleared, down not cleared");
    }

    void aCancelledProofClaimsNothing() {
        const std::atomic<bool> cancelled = true;
        const prover::Report report = prover::proveStory(gameOf(chuteGame), {.cancelled = &cancelled});
        QVERIFY(!report.isStoryComplete && report.winnable == Verdict::Unknown && !report.difficulties.empty());
    }

    void wanderersThatNothingHeedsCostNothing() {
        QStringList rooms;
        QStringList cats;
        for (int i = 0; i < 12; ++i) {
            rooms << QString(R"({"id": "r%1", "parent": "hall", "exits": [{"id": "on", "to": "r%2"},
                {"id": "back", "to": "r%3"}]})")
                         .arg(i)
                         .arg((i + 1) % 12)
                         .arg((i + 11) % 12);
            cats << QString(R"({"id": "cat%1", "in": "r%1", "wanders": ["hall"]})").arg(i);
        }
        const prover::Report report =
            prover::prove(gameOf(R"json("locations": [{"id": "hall", "exits": [{"id": "out", "to": "r0"}],
                "actions": [{"id": "rest", "if": "at(r5)", "effects": [WIN]}]}, )json" +
                                 rooms.join(',') + R"(], "entities": [)" + cats.join(',') + ']'));
        QVERIFY(report.isComplete && report.undecided.empty() && report.unreached.empty());
        QCOMPARE(prover::movesIn(report.endings[0].walkthrough), 7);
    }

    void claimsAreProvedOrBroken() {
        QCOMPARE(claim(trollGame_, ClaimKind::Never, "at(vault) and not destroyed(troll)").holds, Verdict::Yes);
        const prover::ClaimFinding lost = claim(trollGame_, ClaimKind::Never, "destroyed(key)");
        QCOMPARE(lost.holds, Verdict::No);
        QCOMPARE(joinedLines(lost.walkthrough), "do hall wish");
        QCOMPARE(claim(trollGame_, ClaimKind::Never, "life > 6").holds, Verdict::Yes);
        QCOMPARE(claim(trollGame_, ClaimKind::Never, "life == 4").holds, Verdict::No);

        const prover::ClaimFinding open = claim(trollGame_, ClaimKind::AlwaysPossible, "at(vault)");
        QCOMPARE(open.holds, Verdict::Yes);
        QVERIFY(!open.setAside.empty());
        const prover::ClaimFinding shut = claim(trollGame_, ClaimKind::AlwaysPossible, "at(vault) and has(key)");
        QCOMPARE(shut.holds, Verdict::No);
        QCOMPARE(joinedLines(shut.walkthrough), "do hall wish");
    }

    void theStoryOfEveryTemplateIsDecided() {
        const QDir templates(WEND_SOURCE_DIR "/templates");
        for (const QString& name : templates.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Game game = checkedGame(files::read(templates.filePath(name + '/' + name + ".wend.json")));
            const prover::Report report = prover::proveStory(game, {.seconds = 600});
            QVERIFY2(report.isStoryComplete && report.winnable == Verdict::Yes && report.suspectedDeadEnds.empty(),
                     qPrintable(name));
        }
    }

    void theStoryOfEachRuleOfRolePlayingIsDecided() {
        for (const QString name :
             {"checks", "clock", "creation", "encounters", "journal", "loot", "parameters", "statuses", "wolves"}) {
            const Game game =
                checkedGame(files::read(WEND_SOURCE_DIR "/tests/games/" + name + '/' + name + ".wend.json"));
            const prover::Report report = prover::proveStory(game, {.seconds = 600});
            QVERIFY2(report.isStoryComplete && report.winnable == Verdict::Yes && report.suspectedDeadEnds.empty(),
                     qPrintable(name));
        }
    }

    void theFallOfEachFoeOfAnEncounterCanMatter() {
        const prover::Report report = story(R"json("protagonist": {"health": "life"}, "combat": {"preset": "blows"},
            "variables": [{"id": "life", "value": 30}, {"id": "kills", "value": 0}],
            "kinds": [{"id": "imp", "values": {"health": 2},
                "actions": [{"id": "count", "on": "destroy", "effects": [{"do": "add", "target": "kills", "value": 1}]}]}],
            "locations": [{"id": "hall", "exits": [{"id": "down", "to": "pit"}]},
                {"id": "pit", "actions": [{"id": "boast", "if": "kills >= 3", "effects": [WIN]}]}],
            "entities": [{"id": "band", "in": "hall", "foes": [{"count": 3, "foe": "imp"}]}])json");
        QVERIFY(report.isStoryComplete && report.winnable == Verdict::Yes && report.suspectedDeadEnds.empty());
        QCOMPARE(report.deadEnds.size(), 1U);
        QCOMPARE(joinedLines(report.deadEnds[0].walkthrough), "go down");
    }

    void keysFarFromTheirDoorsAreLeftToTheWholeSearch() {
        const House house{.locks = House::Locks::SpentKeys, .flaw = House::Flaw::Chute};
        const prover::Report report = prover::proveStory(checkedGame(houseProject(house)), {.seconds = 600});
        QVERIFY(report.isStoryComplete && report.difficulties.empty());
        QCOMPARE(toQt(report.deadEnds.at(0).walkthrough.back()), "go down");
    }

    void campaigns_data() {
        QTest::addColumn<int>("flaw");
        for (int flaw = 0; flaw < std::ssize(Campaign::flawNames); ++flaw) {
            QTest::newRow(std::string(Campaign::flawNames.at(flaw)).c_str()) << flaw;
        }
    }

    void campaigns() {
        QFETCH(const int, flaw);
        const Campaign campaign{12, static_cast<Campaign::Flaw>(flaw), static_cast<std::uint32_t>(flaw) + 1};
        const Game game = checkedGame(campaignProject(campaign));
        const prover::Report report = prover::proveStory(game, {.seconds = 600});
        QVERIFY(report.isStoryComplete && report.suspectedDeadEnds.empty());
        QCOMPARE(report.winnable, campaign.flaw == Campaign::Flaw::Walled ? Verdict::No : Verdict::Yes);
        QStringList guilty;
        for (const prover::DeadEnd& end : report.deadEnds) {
            QVERIFY(!prover::playBack(game, end.walkthrough).failure);
            guilty << (end.causes.empty() ? QString() : toQt(end.walkthrough.back()));
        }
        QCOMPARE(guilty.join(", "), toQt(Campaign::guiltyMoves.at(flaw)));
        QVERIFY(!joinedLines(report.endings[0].walkthrough).contains("lamb"));
    }
};

WEND_SUITE(StoryProofTest)

} // namespace wend::test

#include "story_proof_test.moc"
