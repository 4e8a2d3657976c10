#include "editor/document/authoring/authoring.h"
#include "editor/panels/proof/finding_rows.h"
#include "editor/panels/proof/live_proof.h"
#include "editor/panels/proof/proof_answer.h"
#include "tests/support/suite.h"
#include "tests/support/vault_game.h"
#include "tests/support/window/author.h"

#include <QCheckBox>
#include <QSignalSpy>
#include <QTreeView>

using namespace wend;

namespace {

/// An author with the live proof on.
class LiveAuthor : public test::Author {
public:
    explicit LiveAuthor(const QByteArray& members) : Author(members) {
        turnTo("Proof");
        toggleLive();
        waitForProof();
    }

    void toggleLive() { click(widget<QCheckBox>("Prove the story as I write"), {8, 8}); }
    void waitForProof() {
        check();
        QTRY_VERIFY_WITH_TIMEOUT(live_->isIdle(), 60'000);
    }
    qsizetype proofs() const { return starts_.size(); }

    void set(const std::string& place, std::string_view key, const Json& value) {
        workspace().document.edit(
            "Change", [&](Edit& edit) { edit.set(edit.project().resolve(GamePlace(place)).element, key, value); });
    }
    void setAndWait(const std::string& place, std::string_view key, const Json& value) {
        set(place, key, value);
        waitForProof();
    }

    /// Those with this code, one to a line.
    QString problems(std::string_view code) {
        QStringList messages;
        for (const PlacedProblem& placed : workspace().diagnostics.problems()) {
            if (placed.problem.code == code) {
                messages << toQt(placed.problem.message);
            }
        }
        return messages.join('\n');
    }
    bool isMarked(const std::string& place) {
        return !workspace().annotations.at(project().resolve(GamePlace(place)).element).empty();
    }
    /// The title and the detail of each row of the Proof page.
    QString findings() {
        const QAbstractItemModel& rows = *widget<QTreeView>("Findings").model();
        QString all;
        for (int row = 0; row < rows.rowCount(); ++row) {
            const QModelIndex index = rows.index(row, 0);
            all += index.data().toString() + ": " + index.data(Qt::AccessibleDescriptionRole).toString() + '\n';
        }
        return all;
    }

private:
    LiveProof* live_ = window().findChild<LiveProof*>();
    QSignalSpy starts_{live_, &LiveProof::started};
};

} // namespace

class LiveProofTest : public QObject {
    Q_OBJECT

    const std::string give_ = "locations/hall/actions/give";

    static QByteArray harmless() {
        return test::vaultGame().replace(R"x("Give it away", "if": "has(key)")x", R"("Give it away", "if": "false")");
    }

private Q_SLOTS:
    void aPlantedTrapAppearsWithItsReplayAndGoesWhenMended() {
        LiveAuthor author(harmless());
        const QSignalSpy replays(&author.workspace().requests, &Requests::replay);
        VERIFY_HAS(author.words(), "No choice can make this game unwinnable for a player who survives.");
        QCOMPARE(author.problems("dead-end"), "");

        author.setAndWait(give_, "if", "has(key)");
        VERIFY_HAS(author.problems("dead-end"), "the locket");
        VERIFY_HAS(author.words(), "it has a dead end");
        QVERIFY(author.findings().startsWith("Story dead ends"));
        QVERIFY(author.isMarked("locations/hall") && author.isMarked(give_));

        author.keys("Ctrl+Z");
        author.waitForProof();
        QCOMPARE(author.problems("dead-end"), "");
        QVERIFY(!author.isMarked("locations/hall"));

        author.setAndWait(give_, "if", "has(key)");
        author.clickRow("Problems", "Replay");
        QCOMPARE(replays.size(), 1);
        QCOMPARE(replays.last().first().toStringList(), QStringList{"do hall give"});
    }

    void rewordingCostsNoProofAndIsFollowed() {
        LiveAuthor author(test::vaultGame());
        QCOMPARE(author.proofs(), 1);
        author.setAndWait("locations/hall", "description", "Dust and *ashes*.");
        author.setAndWait(give_, "label", "Part with it");
        author.setAndWait("entities/key", "name", "amulet");
        author.setAndWait("endings/rich", "name", "Wealthy");
        QTRY_VERIFY(author.problems("dead-end").contains("the amulet"));
        VERIFY_HAS(author.problems("dead-end"), "Part with it");
        VERIFY_HAS(author.findings(), "“Part with it” in Hall");
        QVERIFY2(!author.findings().contains("locket") && !author.findings().contains("Rich"),
                 qPrintable(author.findings()));
        QCOMPARE(author.proofs(), 1);
        author.setAndWait("entities/key", "in", "hall");
        QCOMPARE(author.proofs(), 2);
    }

    void onlyAnEditToPlayCancelsTheProofInHand() {
        LiveAuthor author(harmless());
        Diagnostics& diagnostics = author.workspace().diagnostics;
        // No events are handled in between, so each edit finds the proof still in hand.
        author.set(give_, "if", "has(key)");
        diagnostics.checkNow();
        author.setAndWait(give_, "label", "Part with it");
        QTRY_VERIFY(author.problems("dead-end").contains("Part with it"));
        QCOMPARE(author.proofs(), 2);

        author.set(give_, "if", "has(key) and slain");
        diagnostics.checkNow();
        author.set(give_, "if", "false");
        diagnostics.checkNow();
        QCOMPARE(author.proofs(), 4);
        author.waitForProof();
        QCOMPARE(author.problems("dead-end"), "");
    }

    void aLongReasonIsNotCutOffAmongTheProblems() {
        LiveAuthor author(test::vaultGame().replace("Give it away", QByteArray("Give it away ").repeated(20)));
        author.window().resize(1366, 768);
        auto& list = author.widget<QTreeView>("Problems");
        const QModelIndex message = list.model()->index(0, 1);
        test::Author::settle();
        const QRect cell = list.visualRect(message);
        const int lines = list.fontMetrics().horizontalAdvance(message.data().toString()) / cell.width() + 1;
        QVERIFY(lines > 1);
        QVERIFY(cell.height() >= lines * list.fontMetrics().height());
    }

    void anIntendedDeadEndLeavesTheList() {
        LiveAuthor author(test::vaultGame());
        author.clickRow("Problems", "It is intended");
        author.waitForProof();
        QCOMPARE(author.at(give_ + "/tags"), R"(["intended_dead_end"])");
        QCOMPARE(author.problems("dead-end"), "");
        QVERIFY(!author.isMarked("locations/hall"));
        QCOMPARE(author.proofs(), 1);
    }

    void aHalfBuiltGameIsNotNaggedUntilItHasHadAWin() {
        LiveAuthor author(test::vaultGame().replace(R"("win")", R"("neutral")").replace("inventory", "nowhere"));
        QCOMPARE(author.proofs(), 0);
        author.setAndWait("endings/rich", "outcome", "win");
        VERIFY_HAS(author.words(), "The game cannot be won.");
        QCOMPARE(author.problems("cannot-be-won") + author.problems("dead-end"), "");
        QVERIFY(!author.isMarked("locations/hall"));
        author.setAndWait("entities/key", "in", "hall");
        author.setAndWait("entities/key", "in", "nowhere");
        VERIFY_HAS(author.problems("cannot-be-won"), "The game cannot be won.");
    }

    void theStoryComesFirstAndHardshipIsSummedUp() {
        LiveAuthor author(test::vaultGameWithFalls());
        VERIFY_HAS(author.findings(), "Set aside: \nhealth");
        VERIFY_HAS(author.findings(), "Rich");
        VERIFY_HAS(author.findings(), "A loss. Prove looks for a way there.");
        author.keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("Every way to play was covered"), 60'000);
        VERIFY_HAS(author.words(), "it has a dead end");
        QVERIFY2(author.findings().startsWith("Story dead ends: \nNo way to win after “Give it away”"),
                 qPrintable(author.findings()));
        VERIFY_HAS(author.findings(), "Hardship: \n6 moves");
        QCOMPARE(author.findings().count("“Fall"), 3);
        QVERIFY(!author.problems("dead-end").contains("Fall"));
    }

    void anUnfinishedStorySaysWhatWasClearedAndWhatIsSuspected() {
        test::Author author(test::vaultGame());
        prover::Report report;
        report.winnable = prover::Verdict::Yes;
        report.endings = {{.id = "won", .outcome = Outcome::Win, .reachable = prover::Verdict::Yes}};
        report.suspectedDeadEnds = {{.move = "Give it away", .place = GamePlace(give_), .location = "hall"}};
        report.irreversibleMoves = {{"Slay the king", GamePlace("locations/hall/actions/slay"), "hall", true},
                                    {"Give it away", GamePlace(give_), "hall", false}};
        const ProofAnswer answer(report, author.project().game());
        VERIFY_HAS(answer.headline(), "may still have dead ends");
        VERIFY_HAS(answer.ofStory(), "not searched in full");
        const FindingWords words(author.project(), report, false);
        QVERIFY(words.storyDeadEnds().empty() && words.marksOfStory().empty());
        QCOMPARE(words.suspectedDeadEnds().at(0).title, "“Give it away” in Hall");
        QStringList moves;
        for (const FindingRow& row : words.extentOfStory()) {
            moves << row.title + row.group.section(':', 1);
        }
        QCOMPARE(moves, (QStringList{"“Give it away” in Hall not cleared", "“Slay the king” in Hall cleared"}));
    }

    void turningItOffTakesItsFindingsAway() {
        LiveAuthor author(test::vaultGame());
        QVERIFY(!author.problems("dead-end").isEmpty());
        author.toggleLive();
        author.setAndWait("entities/key", "in", "hall");
        QCOMPARE(author.problems("dead-end"), "");
        QCOMPARE(author.proofs(), 1);
    }

    void aClaimIsStatedBrokenReplayedAndProved() {
        LiveAuthor author(harmless());
        const QSignalSpy replays(&author.workspace().requests, &Requests::replay);
        author.click("+ Claim");
        author.type("The king lives");
        author.waitForProof();
        VERIFY_HAS(author.problems("missing-field"), "This claim");
        QCOMPARE(author.problems("unproved-claim"), "");

        const std::string claim = "claims/" + author.project().game().claims()[0].id;
        author.setAndWait(claim, "if", "slain");
        VERIFY_HAS(author.problems("broken-claim"), "\"Slay the king\" breaks this claim.");
        VERIFY_HAS(author.findings(), "The king lives: Broken by “Slay the king”.");
        const qsizetype proofs = author.proofs();
        author.setAndWait(claim, "name", "Long live the king");
        QCOMPARE(author.proofs(), proofs);

        author.setAndWait("locations/hall/actions/slay", "if", "false");
        QCOMPARE(author.problems("broken-claim"), "");
        VERIFY_HAS(author.findings(), "Long live the king: Proved.");
        author.keys("Ctrl+Z");
        author.waitForProof();
        author.turnTo("Proof");
        author.clickRow("Findings", "Long live the king");
        QCOMPARE(replays.last().first().toStringList(), QStringList{"do hall slay"});
    }

    void aClaimFollowsARenameAndCountsAsAUsage() {
        LiveAuthor author(harmless() + R"(, "claims": [{"id": "lives", "name": "The king lives", "if": "slain"}])");
        author.workspace().document.edit("Rename",
                                         [](Edit& edit) { renameId(edit, edit.project().find("slain"), "murdered"); });
        author.waitForProof();
        QCOMPARE(author.at("claims/lives/if"), "murdered");
        QVERIFY(!author.problems("broken-claim").isEmpty());
        Q_EMIT author.workspace().requests.findUsages(author.project().find("murdered"));
        author.settle();
        author.clickRow("Usages", "The king lives › This situation");
        QCOMPARE(author.selected(), "lives");
    }

    void thePublishPageMentionsADeadEndAndStillExports() {
        test::Author author(test::vaultGame());
        author.keys("Ctrl+Shift+E");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("The story has a dead end. \"Give it away\""), 60'000);
        author.click(author.widget<QAbstractButton>("Linux program"), {8, 8});
        author.fill("Destination", author.path("game"));
        author.keys("Return");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("The game is ready"), 60'000);
    }
};

WEND_SUITE(LiveProofTest)

#include "live_proof_test.moc"
