#include "editor/panels/search/text_search.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;

class SearchPanelTest : public QObject {
    Q_OBJECT

    static constexpr auto parlour = R"("title": "The Piano", "start": "a", "variables": [{"id": "gold", "value": 0}],
        "messages": {"turns": "Piano lessons"},
        "locations": [{"id": "a", "name": "Parlour",
            "description": "😀 The piano, the PIANO. Pianola isn’t “it”, and isn\u0027t \u0022it\u0022.",
            "exits": [{"id": "out", "label": "Sell the piano", "to": "a", "if": "gold > 1"}]}],
        "entities": [{"id": "marta", "name": "Sister"}],
        "dialogues": [{"id": "d", "nodes": [{"id": "x", "speaker": "Marta", "text": "Well?"},
                                            {"id": "y", "speaker": "marta", "text": "No."}]}])";

    /// The selection in the box that has the keyboard, with its position.
    static QString selectedWords() {
        if (const auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
            return line->selectedText() + '@' + QString::number(line->selectionStart());
        }
        const auto* box = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
        return box ? box->textCursor().selectedText() + '@' + QString::number(box->textCursor().selectionStart())
                   : QString();
    }

    static int found(Author& author, const QString& words) {
        author.keys("Ctrl+F");
        author.type(words);
        return author.widget<QTreeWidget>("Places found").topLevelItemCount();
    }

    static void clickFound(Author& author, const QString& name, int row, int x = 200) {
        auto& list = author.widget<QTreeWidget>(name);
        list.scrollToItem(list.topLevelItem(row));
        Author::click(*list.viewport(), {x, list.visualItemRect(list.topLevelItem(row)).center().y()});
        Author::settle();
    }

private Q_SLOTS:
    void eachHitSelectsItsOwnWords() {
        Author author(parlour);
        QCOMPARE(found(author, "piano"), 6);
        clickFound(author, "Places found", 0);
        QStringList landed{selectedWords()};
        for (int step = 0; step < 5; ++step) {
            author.keys("F3");
            landed << selectedWords();
        }
        QCOMPARE(landed.join(' '), "Piano@4 Piano@0 piano@7 PIANO@18 Piano@25 piano@9");
        author.type("harp");
        QCOMPARE(author.at("locations/a/exits/out/label"), "Sell the harp");
    }

    void theButtonsStayUnderThePointerWhenTheInspectorOpens() {
        Author author(parlour);
        author.turnTo("Write");
        QCOMPARE(found(author, "sister"), 1);
        const QWidget* replace = author.find("Replace");
        const int panelWidth = replace->parentWidget()->width();
        const QPoint before = replace->mapToGlobal(QPoint());
        author.click("Replace");
        QTRY_VERIFY(replace->parentWidget()->width() < panelWidth);
        QCOMPARE(replace->mapToGlobal(QPoint()), before);
    }

    void aHitInAConditionIsShownAsText() {
        Author author(parlour);
        QCOMPARE(found(author, "> 1"), 0);
        author.click("In logic too");
        clickFound(author, "Places found", 0);
        QCOMPARE(selectedWords(), "> 1@5");
    }

    void replaceGoesOneByOneAndCanSkip() {
        Author author(parlour);
        found(author, "piano");
        author.click("Whole words");
        author.fill("Replace with", "grand piano");
        author.keys("F3, F3, F3, Return, F3, Return");
        QVERIFY(author.find("Replace with")->hasFocus());
        VERIFY_HAS(author.at("locations/a/description"), "The grand piano, the PIANO. Pianola");
        QCOMPARE(author.at("locations/a/exits/out/label"), "Sell the grand piano");
        QCOMPARE(author.at("title"), "The Piano");
        QCOMPARE(author.undoSteps(), 2);
    }

    void oneOccurrenceInAFieldCanBeSpared() {
        Author author(parlour);
        found(author, "piano");
        clickFound(author, "Places found", 2, 10);
        author.fill("Replace with", "organ");
        author.click("Replace all");
        VERIFY_HAS(author.at("locations/a/description"), "The piano, the ORGAN. Organla");
    }

    void theCaseIsKeptOnRequest() {
        QCOMPARE(Replacement{"organ"}.insteadOf(u"Piano", "piano"), "Organ");
        QCOMPARE(Replacement{"Organ"}.insteadOf(u"piano", "Piano"), "organ");
        QCOMPARE(Replacement{"Marta"}.insteadOf(u"ILSE", "Ilse"), "MARTA");
        QCOMPARE(Replacement{"Radio Four"}.insteadOf(u"BBC", "BBC"), "Radio Four");
        QCOMPARE(Replacement{"won't"}.insteadOf(u"Don’t", "don't"), "Won’t");
        QCOMPARE((Replacement{"organ", false}.insteadOf(u"PIANO", "piano")), "organ");
        QCOMPARE(Replacement{""}.insteadOf(u"Piano", "piano"), "");
    }

    void straightAndCurlyQuotesMatch() {
        Author author(parlour);
        for (const char* words : {"isn't", "isn’t", "\"it\"", "“it”"}) {
            QCOMPARE(findText(author.project(), {words}).at(0).positions.size(), 2);
        }
    }

    void aSpeakersNameIsFoundAndAnIdIsLeftAlone() {
        Author author(parlour);
        QCOMPARE(found(author, "marta"), 1);
        author.fill("Replace with", "Ilse");
        author.click("Replace all");
        QCOMPARE(author.at("dialogues/d/nodes/x/speaker"), "Ilse");
        QCOMPARE(author.at("dialogues/d/nodes/y/speaker"), "marta");
    }

    void aProblemSelectsItsWords() {
        Author author(QByteArray(parlour).replace("the PIANO", "{silver}").replace("gold > 1", "gold > prize"));
        author.check();
        QStringList landed;
        for (const int row : {0, 1}) {
            clickFound(author, "Problems", row, 40);
            landed << selectedWords();
        }
        landed.sort();
        QCOMPARE(landed.join(' '), "prize@7 silver@15");
    }

    void aHitStaysInTheScriptOrTheManuscript() {
        Author author(parlour);
        author.turnTo("Dialogues");
        author.click("Script");
        QCOMPARE(found(author, "Well"), 1);
        clickFound(author, "Places found", 0);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Row of the script");
        QCOMPARE(selectedWords(), "Well@0");

        author.choose({"View", "Manuscript"});
        QCOMPARE(found(author, "Sell"), 1);
        clickFound(author, "Places found", 0);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Parlour: label");
        QCOMPARE(selectedWords(), "Sell@0");
    }
};

WEND_SUITE(SearchPanelTest)

#include "search_panel_test.moc"
