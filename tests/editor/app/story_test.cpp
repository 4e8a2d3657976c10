#include "editor/document/record_drag.h"
#include "editor/document/story_words.h"
#include "editor/widgets/canvas/geometry.h"
#include "editor/widgets/canvas/scene_painter.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAction>
#include <QMimeData>
#include <QRegularExpression>
#include <QTreeView>

using namespace wend;
using wend::test::Author;

class StoryTest : public QObject {
    Q_OBJECT

    static constexpr auto fourScenes = R"("form": "story", "start": "one", "endings": [{"id": "fin"}], "locations": [
        {"id": "one", "name": "One", "position": [0, 0], "exits": [{"id": "on", "label": "On", "to": "two"}]},
        {"id": "two", "name": "Two", "position": [300, 0], "exits": [{"id": "on", "label": "On", "to": "three"}]},
        {"id": "three", "name": "Three", "position": [0, 200], "exits": [{"id": "on", "label": "On", "to": "last"}]},
        {"id": "last", "name": "Last", "position": [300, 200],
         "actions": [{"id": "end", "on": "enter", "effects": [{"do": "end", "ending": "fin"}]}]}])";

    static void startBlankStory(Author& author) {
        author.window().showWelcome();
        author.click("Blank story");
        author.turnTo("Map");
    }

    static QString order(Author& author) {
        QStringList ids;
        for (const model::Location& location : author.project().game().locations()) {
            ids << toQt(location.id);
        }
        return ids.join(' ');
    }

    /// `down` is how far down the row of `onto` they are let go, from 0 to 1.
    static bool dropRows(Author& author, const std::vector<std::string>& ids, const QString& onto, double down) {
        auto& outline = author.widget<QTreeView>("Outline");
        std::vector<RecordKey> keys;
        keys.reserve(ids.size());
        for (const std::string& id : ids) {
            keys.push_back(author.project().find(id));
        }
        const QRect row = outline.visualRect(outline.indexAt(Author::cell(outline, onto)));
        const std::unique_ptr<QMimeData> dragged(dragOfRecords(keys));
        return Author::drop(*outline.viewport(), {row.center().x(), row.top() + qRound(down * (row.height() - 1))},
                            *dragged);
    }

    /// Of the labels in sight, and of the commands on offer.
    static QString allWords(Author& author) {
        QString words = author.words();
        for (const QAction* action : author.window().findChildren<QAction*>()) {
            words += action->isVisible() ? '\n' + action->text() : QString();
        }
        return words;
    }

private Q_SLOTS:
    void sentencesChangeAndQuotationsDoNot() {
        QCOMPARE(inStoryWords("An exit leads to %1 locations"), "A choice leads to %1 scenes");
        QCOMPARE(inStoryWords("Group into a Region"), "Group into a Chapter");
        QCOMPARE(inStoryWords("Draw an exit to \"Fire exit\" or “The region”"),
                 "Draw a choice to \"Fire exit\" or “The region”");
        QCOMPARE(inStoryWords("Relocation, exiting"), "Relocation, exiting");
        QCOMPARE(inStoryWords("Locations, or scenes"), "Locations, or scenes");
    }

    void aBlankStorySpeaksOfScenesAndChoices() {
        Author author;
        startBlankStory(author);
        const model::Header& header = author.project().header();
        QVERIFY(model::isStory(header) && !header.map && !header.headings && !header.turns);
        author.click("+ Scene");
        author.type("Island\n");
        author.check();
        author.click("More fields…");
        const QRegularExpression ofWorlds("location|\\bexit|region|\\bnorth|one.way",
                                          QRegularExpression::CaseInsensitiveOption);
        QString words = allWords(author) + toQt(author.workspace().diagnostics.problems().at(0).problem.message);
        author.click("+ Add choice");
        author.click("More fields…");
        words += allWords(author);
        VERIFY_HAS(words, "Draw a choice to it");
        QVERIFY2(!words.contains(ofWorlds), qPrintable(words.mid(words.indexOf(ofWorlds) - 40, 100)));
        QVERIFY(!author.sees("Direction"));

        author.workspace().document.start(instantiateTemplate("blank"));
        Author::settle();
        VERIFY_HAS(allWords(author), "New Location");
        QVERIFY(author.sees("+ Location"));
    }

    void aWorldThatBecomesAStoryLosesItsMapHeadingsAndTurns() {
        Author author;
        author.workspace().selection().reveal({headerKey, "form"});
        Author::settle();
        author.keys("Space");
        author.pick("story");
        const model::Header& header = author.project().header();
        QVERIFY(model::isStory(header) && !header.map && !header.headings && !header.turns);
        VERIFY_HAS(allWords(author), "New Scene");
        author.keys("Ctrl+Z");
        QVERIFY(author.project().header().map);
        VERIFY_HAS(allWords(author), "New Location");
    }

    void aNewSceneIsAlwaysNewAndFollowsTheOneThatLeadsToIt() {
        Author author(fourScenes);
        author.turnTo("Map");
        for (const char* typed : {"Zebra\nRide\n", "Aardvark\nDig\n"}) {
            Author::click(author.map(), author.card("one"));
            author.keys("Ctrl+Right");
            author.type(typed);
        }
        QCOMPARE(order(author), "one two zebra aardvark three last");
        QCOMPARE(author.at("locations/two/name"), "Two");
        QCOMPARE(author.at("locations/one/exits/dig/to"), "aardvark");
        QVERIFY(author.get<model::Location>("one").exits.back().direction.empty());
        QVERIFY(author.get<model::Location>("zebra").exits.empty());
    }

    void twoChoicesLeadToOneScene() {
        Author author(fourScenes);
        author.turnTo("Map");
        Author::drag(author.map(), author.card("one", {1, 0}), author.card("two"));
        author.type("Linger\n");
        author.keys("Ctrl+L");
        author.pick("Two");
        author.type("Run\n");
        QCOMPARE(author.at("locations/one/exits/linger/to"), "two");
        QCOMPARE(author.at("locations/one/exits/run/to"), "two");
        QCOMPARE(author.get<model::Location>("two").exits.size(), 1);
    }

    void draggingBetweenRowsReordersAndNestsNothing() {
        Author author(fourScenes);
        QVERIFY(dropRows(author, {"three"}, "One", 0));
        QCOMPARE(order(author), "three one two last");
        QVERIFY(dropRows(author, {"one", "three"}, "Last", 0.6));
        QCOMPARE(order(author), "two last three one");
        QVERIFY(!author.json().contains("parent"));
        author.keys("Ctrl+Z");
        QCOMPARE(order(author), "three one two last");
    }

    void theKeyboardReordersTheOutline() {
        Author author(fourScenes);
        author.clickRow("Outline", "One");
        author.keys("Ctrl+Shift+O, Alt+Up, Alt+Down, Alt+Down");
        QCOMPARE(order(author), "two three one last");
        author.keys("Alt+Up");
        QCOMPARE(order(author), "two one three last");
        QCOMPARE(author.selected(), "one");
    }

    void aLocationInsideAnEndingIsAProblemWithACure() {
        Author author(QByteArray(fourScenes).replace("story", "world"));
        QVERIFY(dropRows(author, {"two"}, "Last", 0.5));
        author.check();
        QCOMPARE(author.workspace().diagnostics.problems().at(0).problem.code, "inside-ending");
        author.clickRow("Problems", "Move it out");
        author.check();
        QVERIFY(author.workspace().diagnostics.problems().empty());
    }

    void aBlankStoryOpensReadyToWrite() {
        Author author;
        author.window().showWelcome();
        author.click("Blank story");
        author.type("Rain.");
        author.keys("Ctrl+1, Ctrl+2");
        author.type(" Wind.");
        QCOMPARE(author.project().game().locations()[0].description, "Rain. Wind.");
        QVERIFY(author.sees("Name of the scene"));

        author.workspace().document.start(instantiateTemplate("blank"));
        author.keys("Ctrl+2");
        QVERIFY(author.sees("+ Entity"));
        author.keys("F4");
        QVERIFY(author.sees("Name of the location"));
    }

    void aLabelOnTheMapCoversNoCard() {
        Author author(R"("form": "story", "start": "a", "locations": [
            {"id": "a", "position": [0, 0], "exits": [{"id": "on", "label": "Walk the long way", "to": "c"}]},
            {"id": "b", "position": [0, 200]}, {"id": "c", "position": [0, 400]}])");
        const canvas::Scene& scene = author.map().scene();
        const canvas::Edge& edge = scene.edges()[author.project().find("a")].at(0);
        const QRectF label = canvas::labelRect(scene, edge, canvas::curveOf(scene, edge));
        QVERIFY(!label.isEmpty());
        QVERIFY(scene.cardsIn(label).empty());
    }
};

WEND_SUITE(StoryTest)
#include "story_test.moc"
