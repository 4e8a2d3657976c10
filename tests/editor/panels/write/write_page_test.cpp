#include "editor/panels/outline/counting_delegate.h"
#include "player/support/style/theme.h"
#include "tests/editor/panels/write/novelist.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QScopeGuard>
#include <QTest>
#include <QTextBlock>
#include <QTreeView>

using namespace wend;
using wend::test::Author;
using wend::test::Novelist;

class WritePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneKeyOpensItFromACardALineOrAText() {
        Author author(R"("start": "a", "endings": [{"id": "won", "text": "Home at last."}], "locations": [
            {"id": "a", "description": "First.", "position": [0, 0], "exits": [{"id": "on", "label": "On", "to": "b"}]},
            {"id": "b", "description": "Second.", "position": [300, 0]}])");
        Author::click(author.map(), author.card("b"));
        author.keys("F4");
        QCOMPARE(author.widget<ProseBox>("Prose").text(), "Second.");
        QVERIFY(author.sees("a") && !author.sees("Inspector"));
        author.keys("F4");
        QVERIFY(author.sees("Inspector") && author.map().hasFocus());

        author.workspace().selection().reveal(author.project().resolve(GamePlace("locations/a/exits/on")));
        author.keys("F4");
        author.type("ward");
        QCOMPARE(author.at("locations/a/exits/on/label"), "Onward");

        author.keys("F4");
        author.workspace().selection().reveal(author.project().resolve(GamePlace("endings/won/text")));
        author.keys("End, Left, F4");
        author.type(", and dry");
        QVERIFY(author.sees("Prose"));
        QCOMPARE(author.at("endings/won/text"), "Home at last, and dry.");
    }

    void choicesAreTypedAndEditedInPlace() {
        Novelist writer;
        writer.type("It came on a Tuesday.");
        writer.keys("Tab");
        writer.type("Burn it\nCatch the 9.40 -> The station\nLook upstairs");
        writer.keys("Tab");
        writer.type("attic\n");
        QCOMPARE(writer.exits(), "Burn it>burn_it Catch the 9.40>station Look upstairs>attic");
        writer.keys("Up, Alt+Up");
        writer.type(" first");
        QCOMPARE(writer.exits(), "Burn it>burn_it Look upstairs first>attic Catch the 9.40>station");
        writer.keys("Alt+Return, Return");
        writer.type("told\n");
        QCOMPARE(writer.at("locations/letter/exits/look_upstairs/if"), "told");
        writer.keys("Esc, Up, Ctrl+A, Backspace, Backspace");
        QCOMPARE(writer.exits(), "Look upstairs first>attic Catch the 9.40>station");
        QVERIFY(writer.prose().hasFocus());
    }

    void aLinksRowEditsTheLink() {
        Novelist writer;
        writer.type("Go [[up->The attic]].");
        writer.keys("Down");
        writer.type(" and up");
        QCOMPARE(writer.text(), "Go [[up and up->The attic]].");
        writer.keys("Tab, Return");
        writer.type("Roof\n");
        QCOMPARE(writer.text(), "Go [[up and up->Roof]].");
        QCOMPARE(writer.exits(), "[up and up>roof]");
    }

    void aHalfTypedChoiceIsKept() {
        Novelist writer;
        writer.keys("Tab");
        writer.type("Wait");
        QVERIFY(writer.workspace().document.isModified());
        writer.workspace().selection().select(writer.project().find("attic"));
        QCOMPARE(writer.exits(), "Wait>");
    }

    void aLinkIsFollowedAndComeBackFrom() {
        Novelist writer;
        writer.type("Go [[out->Yard]]");
        writer.keys("Ctrl+Return");
        writer.type("Rain.");
        QCOMPARE(writer.text("yard"), "Rain.");
        QVERIFY(writer.sees("The letter"));
        writer.keys("Alt+Left");
        writer.type(" now.");
        QCOMPARE(writer.text(), "Go [[out->Yard]] now.");
        writer.keys("Alt+Right");
        QCOMPARE(writer.prose().text(), "Rain.");
    }

    void aSplitSceneJoinsAgain() {
        Novelist writer(R"("description": "One.\n\nTwo.", "exits": [{"id": "up", "label": "Up", "to": "attic"}])");
        writer.keys("End, Ctrl+Shift+Return");
        writer.type("Later\n");
        QCOMPARE(writer.text(), "One.");
        QCOMPARE(writer.exits(), "Continue>later");
        QCOMPARE(writer.text("later"), "Two.");
        QCOMPARE(writer.at("locations/later/name"), "Later");
        QCOMPARE(writer.exits("later"), "Up>attic");
        writer.workspace().document.edit(
            {}, [&](Edit& edit) { edit.set(writer.project().find("attic"), "description", "[[Later]]"); });
        writer.keys("Alt+Left, Ctrl+Shift+J");
        QCOMPARE(writer.text(), "One.\n\nTwo.");
        QCOMPARE(writer.exits(), "Up>attic");
        QCOMPARE(writer.at("locations/later"), "missing");
        QCOMPARE(writer.text("attic"), "[[Later->The letter]]");
        QCOMPARE(writer.exits("attic"), "[Later>letter]");
    }

    void linksTakeTheirExitsToTheirHalf() {
        Novelist writer;
        writer.type("[[Yard]]\n[[The attic]]");
        writer.keys("Home, Ctrl+Shift+Return");
        QCOMPARE(writer.exits(), "[Yard>yard] Continue>letter_2");
        QCOMPARE(writer.exits("letter_2"), "[The attic>attic]");
    }

    void logicIsNeitherCutNorDropped() {
        Novelist writer(
            R"("description": "{if told}One.\nTwo.{end}", "exits": [{"id": "up", "to": "attic", "if": "told"}])");
        const QString before = writer.json();
        writer.keys("End, Ctrl+Shift+Return");
        VERIFY_HAS(writer.words(), "cannot be split");
        writer.keys("Ctrl+Shift+J");
        VERIFY_HAS(writer.words(), "has a condition");
        QCOMPARE(writer.json(), before);
    }

    void toDosSitOnTheWordsAndAreListed() {
        Novelist writer(R"("description": "Ninety pounds.")");
        writer.keys("Ctrl+Shift+Right, Shift+Left, Ctrl+T");
        writer.type("or sixty?\n");
        QCOMPARE(writer.text(), "{==Ninety==}{>>To do: or sixty?<<} pounds.");
        QTRY_VERIFY(writer.sees("1 to-do") && writer.sees("Done"));
        writer.workspace().selection().select(writer.project().find("attic"));
        writer.keys("Ctrl+Shift+T");
        writer.type("sixty\n");
        QCOMPARE(writer.selected(), "letter");
        writer.click("Done");
        QCOMPARE(writer.text(), "Ninety pounds.");
    }

    void theTutorialStandsBesideTheEditor() {
        Author author;
        author.window().resize(1366, 768);
        author.window().showWelcome();
        author.choose({"Help", "Tutorial"});
        author.keys("F4");
        const QWidget* page = author.find("Page");
        const QWidget* prose = author.find("Prose");
        QCOMPARE(page->window(), &author.window());
        QVERIFY(page->mapToGlobal(page->rect().topRight()).x() < prose->mapToGlobal(QPoint()).x());
        author.click("Close the tutorial");
        QVERIFY(!author.sees("Page"));
    }

    void aSearchAndAProblemLandOnTheirWords() {
        Novelist writer("\"description\": \"" + QByteArray("Rain.\\n\\n").repeated(80) + "A heron. {nonesuch}\"");
        writer.workspace().selection().select(writer.project().find("attic"));
        const auto selectionInSight = [&] {
            Author::settle();
            const bool isInSight = writer.prose().visibleRegion().contains(writer.prose().caretBox().center());
            return isInSight ? writer.prose().textCursor().selectedText() : "out of sight";
        };
        writer.keys("Ctrl+F");
        writer.type("heron");
        writer.keys("F3");
        QCOMPARE(selectionInSight(), "heron");

        writer.workspace().selection().select(writer.project().find("attic"));
        writer.check();
        QTRY_VERIFY(writer.sees("1 problem"));
        writer.click("1 problem");
        writer.pick("nonesuch");
        QCOMPARE(selectionInSight(), "nonesuch");
    }

    void commentsStayInSightOnANarrowPage() {
        Novelist writer(R"("description": "{==Ninety==}{>>Or sixty?<<} pounds.")");
        writer.window().resize(1000, 700);
        writer.keys("F5");
        QTRY_VERIFY(writer.sees("comment"));
        QTRY_COMPARE(writer.find("Done")->width(), writer.find("Done")->sizeHint().width());
    }

    void aLinkStandsForAChoiceThatWasThereBefore() {
        Novelist writer(R"("exits": [{"id": "up", "label": "Climb", "to": "attic"}])");
        writer.type("Go [[upstairs->The attic]].");
        QTRY_VERIFY(writer.sees("as the link “upstairs”"));
        writer.keys("F5");
        QVERIFY(!writer.words(writer.find("Game")).contains("Climb"));
        writer.keys("1");
        VERIFY_HAS(writer.words(writer.find("Game")), "Dust.");
    }

    void aParagraphInHebrewStartsAtTheRight() {
        Novelist writer(R"("description": "שלום\nPeace")");
        QVERIFY(writer.prose().cursorRect().x() > writer.prose().width() - 10);
        writer.keys("Ctrl+Down");
        QVERIFY(writer.prose().cursorRect().x() < 10);
    }

    void theProseFollowsAChangeOfTheme() {
        Novelist writer(R"("description": "{==Ninety==}{>>Or sixty?<<}")");
        const auto restore = qScopeGuard([] { applyTheme(false); });
        applyTheme(true);
        const auto isWashed = [](const QTextLayout::FormatRange& range) {
            return range.format.background().color() == theme().wash(Tone::Warning);
        };
        QTRY_VERIFY(std::ranges::any_of(writer.prose().document()->begin().layout()->formats(), isWashed));
        QTRY_VERIFY(writer.find("New choice")->styleSheet().contains(theme().card.name()));
    }

    void theOutlineCountsWordsAndTheManuscriptOpensAtTheScene() {
        Author author(R"("form": "story", "start": "a", "locations": [{"id": "day", "name": "Day"},
            {"id": "a", "name": "A", "parent": "day", "description": "One two."},
            {"id": "b", "name": "B", "parent": "day"}])");
        auto& outline = author.widget<QTreeView>("Outline");
        const auto countOf = [&](const QString& name) {
            author.check();
            return static_cast<CountingDelegate*>(outline.itemDelegate())
                ->countOf(outline.indexAt(Author::cell(outline, name)));
        };
        QCOMPARE(countOf("B"), "empty");
        author.clickRow("Outline", "B");
        author.keys("F4");
        author.type("Three.");
        QCOMPARE(countOf("B") + ' ' + countOf("Day"), "1 3");
        author.choose({"View", "Manuscript"});
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "B: name");
    }
};

WEND_SUITE(WritePageTest)

#include "write_page_test.moc"
