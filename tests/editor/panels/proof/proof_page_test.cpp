#include "editor/analysis/prover/report.h"
#include "editor/panels/proof/proof_answer.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeView>

using namespace wend;
using wend::test::Author;

class ProofPageTest : public QObject {
    Q_OBJECT

    const QByteArray chute_ = R"("start": "hall", "endings": [{"id": "out", "name": "Daylight", "outcome": "win"}],
        "locations": [{"id": "hall", "name": "Hall", "position": [0, 0], "exits": [{"id": "down", "label": "Jump", "to": "pit"}]},
            {"id": "pit", "name": "Pit", "position": [0, 200],
             "actions": [{"id": "open", "with": "key", "effects": [{"do": "end", "ending": "out"}]}]},
            {"id": "attic", "name": "Attic", "position": [300, 0]}],
        "entities": [{"id": "key", "in": "hall", "portable": true}])";
    const QString stuck_ = "Stuck after “Jump” in Hall";

    static QString badges(Author& author, const std::string& location) {
        QStringList words;
        for (const Annotation* annotation : author.workspace().annotations.at(author.project().find(location))) {
            words << annotation->badge;
        }
        return words.join(' ');
    }
    static QString detailOfCurrent(Author& author) {
        return author.widget<QTreeView>("Findings").currentIndex().data(Qt::AccessibleDescriptionRole).toString();
    }
    static void prove(Author& author) {
        author.keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("Every way to play was covered"), 60'000);
    }
    static void set(Author& author, const std::string& place, std::string_view key, const Json& value) {
        author.workspace().document.edit(
            "Change", [&](Edit& edit) { edit.set(edit.project().resolve(GamePlace(place)).element, key, value); });
    }

private Q_SLOTS:
    void aSearchThatStopsShortIsToldApartFromTheStorysProof() {
        const Project project;
        prover::Report report;
        report.winnable = prover::Verdict::Yes;
        report.endings = {{.id = "won", .outcome = Outcome::Win, .reachable = prover::Verdict::Yes}};
        report.limits = {"The search ran out of time."};
        QVERIFY(!ProofAnswer(report, project.game()).coverage().contains("searched in full"));
        report.isStoryComplete = true;
        const ProofAnswer answer(report, project.game());
        VERIFY_HAS(answer.headline(), "its story has no dead ends");
        VERIFY_HAS(answer.coverage(), "the story’s choices, which were searched in full. A second search asks");
        VERIFY_HAS(answer.coverage(), "The search ran out of time.");
    }

    void aClickPlaysAFindingAndOneMoreSavesIt() {
        Author author(chute_);
        const QSignalSpy replays(&author.workspace().requests, &Requests::replay);
        prove(author);
        VERIFY_HAS(author.words(), "it has a dead end");
        author.clickRow("Findings", stuck_);
        QCOMPARE(replays.last().first().toStringList(), QStringList{"go down"});
        VERIFY_HAS(detailOfCurrent(author), "needs the key, which is in Hall");
        author.click("Save as walkthrough");
        VERIFY_HAS(QString::fromStdString(author.project().walkthroughs()->at("Dead end after “Jump” in Hall")),
                   "go down\n# This is the dead end");
        author.click("Save as walkthrough");
        QCOMPARE(author.project().walkthroughs()->size(), 1U);

        author.clickRow("Findings", "Daylight");
        VERIFY_HAS(detailOfCurrent(author), "A win.");
        author.click("Save as walkthrough");
        VERIFY_HAS(QString::fromStdString(author.project().walkthroughs()->at("Daylight")),
                   "take key\ngo down\ndo pit open\nexpect ending out\n");
        QVERIFY(!author.words().contains("has changed"));
    }

    void findingsAreMarkedOnTheMapAndGoStale() {
        Author author(chute_);
        prove(author);
        QCOMPARE(badges(author, "pit"), "dead end");
        QCOMPARE(badges(author, "attic"), "unreachable");
        set(author, "locations/hall", "position", Json::Array{40, 40});
        set(author, "locations/hall", "description", "Dust.");
        QVERIFY(!author.words().contains("has changed"));
        set(author, "locations/hall", "description", "Dust {1 / 0}.");
        VERIFY_HAS(author.words(), "has changed");
        set(author, "locations/hall", "description", "Dust.");
        set(author, "entities/key", "in", "pit");
        VERIFY_HAS(author.words(), "has changed");
        QCOMPARE(badges(author, "pit"), "dead end?");
        author.keys("Ctrl+Z");
        QCOMPARE(badges(author, "pit"), "dead end");
        author.keys("Ctrl+Shift+Z");
        prove(author);
        VERIFY_HAS(author.words(), "it has no dead ends");
        QCOMPARE(badges(author, "pit"), "");
    }

    void aDeadEndCanBeMarkedAsIntended() {
        Author author(chute_);
        prove(author);
        author.clickRow("Findings", stuck_);
        author.click("Mark as intended");
        QCOMPARE(author.at("locations/hall/exits/down/tags"), R"(["intended_dead_end"])");
        VERIFY_HAS(author.words(), "only dead ends are intended");
        QVERIFY(!badges(author, "pit").contains("dead end"));
        author.click("Not intended");
        VERIFY_HAS(author.words(), "it has a dead end");
    }

    void aThingThatWasNeverHandedOverIsNotCalledMissingFromTheGame() {
        Author author(QByteArray(chute_).replace(R"("in": "hall", "portable": true})", R"("portable": true},
 {"id": "porter", "in": "hall", "actions": [{"id": "ask", "effects": [{"do": "move", "entity": "key", "to": "inventory"}]}]})"));
        prove(author);
        author.clickRow("Findings", stuck_);
        VERIFY_HAS(detailOfCurrent(author), "which the player has not got and cannot get from here");
    }

    void aMendedDeadEndStopsNoExportAndOffersToGo() {
        Author author(chute_);
        prove(author);
        author.clickRow("Findings", stuck_);
        author.click("Save as walkthrough");
        set(author, "locations/hall/exits/down", "if", "has(key)");
        author.keys("Ctrl+Shift+E");
        author.click(author.widget<QAbstractButton>("Linux program"), {8, 8});
        author.fill("Destination", author.path("game"));
        author.keys("Return");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("The game is ready"), 60'000);
        author.turnTo("Tests");
        author.clickRow("Tests", "This way to the dead end is closed. Click to delete its walkthrough.");
        QVERIFY(author.project().walkthroughs()->empty());
    }

    void anIntendedDeadEndIsNoLongerWarnedOf() {
        Author author(QByteArray(chute_).replace(R"("to": "pit")", R"("to": "attic")"));
        const auto isWarned = [&] {
            author.check();
            return std::ranges::any_of(author.workspace().diagnostics.problems(),
                                       [](const auto& placed) { return placed.problem.code == "no-way-on"; });
        };
        QVERIFY(isWarned());
        set(author, "locations/hall/exits/down", "tags", Json::Array{"intended_dead_end"});
        QVERIFY(!isWarned());
    }

    void aDeadlineIsOneFinding() {
        Author author(
            R"("start": "hall", "endings": [{"id": "out", "outcome": "win"}, {"id": "late", "outcome": "lose"}],
            "rules": [{"id": "boom", "if": "turn >= 6", "effects": [{"do": "end", "ending": "late"}]}],
            "locations": [{"id": "hall", "exits": [{"id": "a", "to": "attic"}, {"id": "b", "to": "cellar"}],
                           "actions": [{"id": "leave", "effects": [{"do": "end", "ending": "out"}]}]},
                {"id": "attic", "exits": [{"id": "back", "to": "hall"}]}, {"id": "cellar", "exits": [{"id": "back", "to": "hall"}]}])");
        prove(author);
        VERIFY_HAS(author.words(), "a player can run out of time");
        author.clickRow("Findings", "No way to win after taking too long");
        VERIFY_HAS(detailOfCurrent(author), "Any of 2 choices");
        author.click("Mark as intended");
        prove(author);
        VERIFY_HAS(author.words(), "only dead ends are intended");
    }

    void aLongFindingWraps() {
        Author author(QByteArray(chute_).replace("Jump", QByteArray("Jump and fall ").repeated(30)));
        prove(author);
        auto& list = author.widget<QTreeView>("Findings");
        // The detail takes one line, and the title as many as its length asks for at the list's width.
        const auto fits = [&] {
            // Found anew each time, since the list is rebuilt when a later result comes in.
            const QModelIndex row = list.model()->index(1, 0);
            const int needed =
                list.fontMetrics().horizontalAdvance(row.data().toString()) / list.viewport()->width() + 2;
            const int lines = list.visualRect(row).height() / list.fontMetrics().lineSpacing();
            return needed > 2 && lines >= needed && lines <= needed + 2;
        };
        QTRY_VERIFY(fits());
        author.window().resize(author.window().width() - 400, author.window().height());
        QTest::qWait(50);
        QTRY_VERIFY(fits());
    }

    void findingsComeWhileItSearchesAndSurviveCancel() {
        Author author(
            R"("start": "hall", "variables": [{"id": "a"}, {"id": "b"}], "endings": [{"id": "out", "outcome": "win"}],
            "locations": [{"id": "hall", "actions": [{"id": "x", "effects": [{"do": "add", "target": "a", "value": 1}]},
                {"id": "y", "effects": [{"do": "add", "target": "b", "value": 1}]},
                {"id": "go", "if": "a > b", "effects": [{"do": "end", "ending": "out"}]}]}])");
        author.turnTo("Proof");
        author.widget<QPushButton>("Time to search").menu()->actions().last()->trigger();
        author.click("Prove");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("It may still have dead ends"), 120'000);
        author.click("Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("The search was cancelled"), 60'000);
        VERIFY_HAS(author.words(), "The game can be won");
    }

    void aGameWithErrorsIsRefused() {
        Author author(QByteArray(chute_).replace(R"("to": "pit")", R"("to": "pot")"));
        author.keys("F7");
        QTRY_VERIFY(author.words().contains("The game has errors"));
    }

    void playsFromHereByARealRoute() {
        Author author(chute_);
        const QSignalSpy replays(&author.workspace().requests, &Requests::replay);
        author.click(author.map(), author.card("pit"));
        author.choose({"Game", "Play from Here by a Real Route"});
        QTRY_COMPARE_WITH_TIMEOUT(replays.size(), 1, 60'000);
        QCOMPARE(replays.first().first().toStringList(), QStringList{"go down"});
    }

    void oddsFollowTheLoadoutAndEdits() {
        Author author(
            R"("start": "den", "locations": [{"id": "den"}], "slots": [{"id": "hand"}], "combat": {"preset": "blows"},
            "protagonist": {"health": "health"}, "variables": [{"id": "health", "value": 3}, {"id": "attack", "value": 1}],
            "entities": [{"id": "rat", "name": "Rat", "in": "den", "fights": true, "values": {"health": 4, "attack": 1}},
                {"id": "axe", "name": "Axe", "portable": true, "slot": "hand", "bonus": {"attack": 1}}])");
        const auto says = [&](const QString& words) {
            const QList<QWidget*> all = author.window().findChildren<QWidget*>();
            return std::any_of(all.begin(), all.end(), [&](QWidget* chart) {
                return chart->isVisible() && chart->accessibleName() == "Rat" &&
                       chart->accessibleDescription().contains(words);
            });
        };
        author.turnTo("Proof");
        author.turnTo("Combat odds");
        QTRY_VERIFY_WITH_TIMEOUT(says("wins 0%"), 60'000);
        auto& axe = author.widget<QCheckBox>("Axe");
        author.click(axe, {8, axe.height() / 2});
        QTRY_VERIFY_WITH_TIMEOUT(says("wins 100% of these fights. A win costs 1.0 health on average, out of 3"),
                                 60'000);
        set(author, "variables/attack", "value", 3);
        QTRY_VERIFY_WITH_TIMEOUT(says("A win costs 0.0"), 60'000);
        author.click("Rat");
        QCOMPARE(author.selected(), "rat");
    }

    void randomPlayColoursTheMap() {
        Author author(chute_);
        author.turnTo("Proof");
        author.turnTo("Random play");
        author.click("Play at random");
        QTRY_COMPARE_WITH_TIMEOUT(badges(author, "pit"), "100%", 60'000);
        QCOMPARE(badges(author, "attic"), "0%");
        auto& colours = author.widget<QCheckBox>("Colour the map and the dialogues");
        author.click(colours, {8, colours.height() / 2});
        QCOMPARE(badges(author, "pit"), "");
    }
};

WEND_SUITE(ProofPageTest)

#include "proof_page_test.moc"
