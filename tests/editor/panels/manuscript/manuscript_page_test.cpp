#include "editor/panels/manuscript/manuscript_view.h"
#include "editor/project/backups.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/files.h"
#include "tests/editor/manuscript/proofreader/proof_file.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QLabel>
#include <QTextBlock>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;
using wend::test::ProofFile;

class ManuscriptPageTest : public QObject {
    Q_OBJECT

    static void openFerry(Author& author) {
        const std::string ferry = files::read(WEND_SOURCE_DIR "/tests/editor/manuscript/ferry.wend.json");
        author.workspace().document.open(author.write("game.wend.json", QByteArray::fromStdString(ferry)));
        author.check();
        author.choose({"View", "Manuscript"});
    }

    static QString countOf(Author& author, const QString& title) {
        const auto found = author.widget<QTreeWidget>("Contents").findItems(title, Qt::MatchRecursive);
        return found.isEmpty() ? "none" : found.front()->text(1);
    }

    static QString caretIsIn() { return QApplication::focusWidget()->accessibleName(); }

    static bool seesCaret(Author& author) {
        const auto* box = qobject_cast<ScriptBox*>(QApplication::focusWidget());
        const QWidget* page = author.widget<ManuscriptView>("Manuscript text").viewport();
        return box && page->rect().contains(box->mapTo(page, box->cursorRect().center()));
    }

    static void chooseFile(Author& author, const QString& command, const QString& path) {
        Author::whenAsked([&] {
            author.keys("Ctrl+A");
            author.type(path + '\n');
        });
        author.choose({"File", command});
    }

    /// The words that a view has struck through, or else underlined.
    static QString marked(const QPlainTextEdit& view, bool isStruck) {
        QStringList words;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (isStruck ? range.format.fontStrikeOut() : range.format.fontUnderline()) {
                    words << block.text().mid(range.start, range.length);
                }
            }
        }
        return words.join('|');
    }

private Q_SLOTS:
    void typingEditsTheGameAndItsCounts() {
        Author author;
        openFerry(author);
        const QString before = author.json();
        const int total = author.widget<QLabel>("Words in all").text().section(' ', 0, 0).toInt();
        QCOMPARE(countOf(author, "The cabbin"), "6");
        QCOMPARE(countOf(author, "The boat").toInt(), countOf(author, "The deck").toInt() + 6);
        const int region = countOf(author, "The boat").toInt();

        author.clickRow("Contents", "The cabbin");
        author.keys("Return, Down, End");
        author.type(" Very warm.");
        QCOMPARE(author.at("locations/cabin/description"), "It was warm in hear. Very warm.");
        QCOMPARE(countOf(author, "The cabbin"), "8");
        QCOMPARE(countOf(author, "The boat").toInt(), region + 2);
        QCOMPARE(author.widget<QLabel>("Words in all").text(), QString("%1 words").arg(total + 2));

        author.keys("Down, End");
        author.type("ily\n");
        QCOMPARE(author.at("locations/cabin/exits/on/label"), "Sleepily");
        QCOMPARE(caretIsIn(), "The island: name");
        author.keys("Ctrl+Z");
        QCOMPARE(caretIsIn(), "The cabbin: label");
        while (author.undoSteps() > 0) {
            author.keys("Ctrl+Z");
        }
        QCOMPARE(author.json(), before);
        QCOMPARE(countOf(author, "The cabbin"), "6");
        QVERIFY(seesCaret(author));
    }

    void theKeyboardReachesEveryTextInOrder() {
        Author author;
        openFerry(author);
        QStringList visited;
        for (int step = 0; step < 60; ++step) {
            visited << caretIsIn().section(':', 0, 0);
            QVERIFY2(seesCaret(author), qPrintable(caretIsIn()));
            author.keys("Down");
        }
        visited.removeDuplicates();
        QCOMPARE(visited.join(", "), "Opening, The quay, The purser, The fare, The boat, The deck, The cabbin, "
                                     "The island, Home, Coins, Throughout");
        author.keys("End");
        author.type("!");
        QCOMPARE(author.at("messages"), R"({"taken":"You poket it.!"})");
        author.keys("PgUp");
        QVERIFY(seesCaret(author) && !caretIsIn().startsWith("Throughout"));
        author.keys("Ctrl+Home, Ctrl+Home");
        QCOMPARE(caretIsIn(), "Opening: title");
    }

    void typingStaysInItsTextWhenTheGameChangesAroundIt() {
        Author author;
        openFerry(author);
        author.clickRow("Contents", "The island");
        author.keys("Return, Down, End");
        author.workspace().document.edit("", [&](Edit& edit) { edit.remove(author.project().find("deck")); });
        author.type("?");
        QCOMPARE(author.at("locations/island/description"), "Nobody met her.?");
        QCOMPARE(countOf(author, "The deck"), "none");
    }

    void onlyWhatIsInSightHasWidgets() {
        QStringList scenes;
        for (int i = 0; i < 400; ++i) {
            scenes << QString(R"({"id": "s%1", "name": "Scene %1", "description": "Words."})").arg(i);
        }
        Author author(R"("start": "s0", "locations": [)" + scenes.join(',').toUtf8() + ']');
        author.choose({"View", "Manuscript"});
        const auto& view = author.widget<ManuscriptView>("Manuscript text");
        for (int turn = 0; turn < 10; ++turn) {
            Author::wheel(*view.viewport(), {5, 200}, {0, -1200});
        }
        QVERIFY(!author.sees("Scene 3: name"));
        author.keys("Ctrl+End, Ctrl+End");
        QCOMPARE(caretIsIn(), "Scene 399: description");
        QVERIFY(seesCaret(author));
        QVERIFY(view.findChildren<ScriptBox*>().size() < 40);
    }

    void correctionsArePreviewedAndAreOneUndoStep() {
        Author author;
        openFerry(author);
        const QString file = author.path("proof.docx");
        chooseFile(author, "Send to a Proofreader", file);
        ProofFile proof(file);
        proof.replace("wether", "weather").replace("pleese", test::trackedChange("pleese", "please"));
        proof.replace("hear", "here")
            .replace("⟦else⟧", "")
            .replace("damp", "damp" + proof.addComment("Pat", "<b>Why?"));
        proof.save();
        const QString before = author.json();

        chooseFile(author, "Take Corrections Back", file);
        VERIFY_HAS(author.words(), "There are 3 corrections");
        const auto& details = author.widget<QPlainTextEdit>("What would change");
        QCOMPARE(marked(details, true), "wether|pleese|hear|⟦else⟧");
        QCOMPARE(marked(details, false), "weather|please|here");
        VERIFY_HAS(details.toPlainText(), "Not taken: The quay\nThe logic in this text was changed");
        VERIFY_HAS(details.toPlainText(), "Pat: <b>Why?");
        QCOMPARE(author.json(), before);

        author.keys("Down, Space");
        author.click("Make 2 Corrections");
        QCOMPARE(author.json(), QString(before).replace("wether", "weather").replace("in hear", "in here"));
        QCOMPARE(author.undoSteps(), 1);
        author.keys("Ctrl+Z");
        QCOMPARE(author.json(), before);
    }

    void eachCorrectionInATextHasItsOwnTick() {
        Author author(R"("start": "a", "locations": [{"id": "a", "name": "Quay",
            "description": "The *wether* was bad, and teh [[boat->a]] was layt."}])");
        const QString file = author.path("proof.docx");
        chooseFile(author, "Send to a Proofreader", file);
        ProofFile(file).replace("wether", "weather").replace("teh", "the").replace("layt", "late").save();
        chooseFile(author, "Take Corrections Back", file);
        VERIFY_HAS(author.widget<QPlainTextEdit>("What would change").toPlainText(),
                   "The wether weather was bad, and teh boat was");
        author.keys("Down, Space");
        author.click("Make 2 Corrections");
        QCOMPARE(author.at("locations/a/description"), "The *weather* was bad, and teh [[boat->a]] was late.");
    }

    void aLinkIsCorrectedOnceAndConditionsReadAsSentences() {
        Author author(R"("start": "a", "variables": [{"id": "told_marta", "name": "told Marta", "value": true}],
            "locations": [{"id": "a", "name": "Quay", "description": "{if told_marta}So{end} [[go abord->Quay]].",
            "exits": [{"id": "on", "label": "go abord", "to": "a", "listed": false}]}])");
        const QString file = author.path("proof.docx");
        chooseFile(author, "Send to a Proofreader", file);
        ProofFile(file).replace("abord", "aboard").save();
        chooseFile(author, "Take Corrections Back", file);
        VERIFY_HAS(author.widget<QPlainTextEdit>("What would change").toPlainText(), "⟦if told Marta");
        author.click("Make 1 Correction");
        VERIFY_HAS(author.at("locations/a/description"), "[[go aboard->Quay]]");
        QCOMPARE(author.at("locations/a/exits/on/label"), "go aboard");
    }

    void theWritePageCountsAsTheManuscriptDoes() {
        Author author;
        openFerry(author);
        author.clickRow("Contents", "The island");
        author.keys("Return, Down, End");
        author.type(" Go [[back to the quay->The quay]].");
        const QString total = author.widget<QLabel>("Words in all").text().section(' ', 0, 0);
        author.turnTo("Write");
        QTRY_VERIFY2(author.words().contains("· " + total + " in all"), qPrintable(total + author.words()));
    }

    void aFileThatIsNoManuscriptSaysSo() {
        Author author;
        openFerry(author);
        chooseFile(author, "Take Corrections Back", author.write("letter.docx", "Dear author,"));
        VERIFY_HAS(author.words(), "letter.docx: this is not a .docx file");
        QCOMPARE(author.undoSteps(), 0);
    }

    void backupsShowTheirDifferencesWordByWord() {
        Author author;
        openFerry(author);
        QTRY_COMPARE(backupsOf(author.path("game.wend.json")).size(), 1);
        author.clickRow("Contents", "The island");
        author.keys("Return, Down, Home");
        author.type("x");
        author.choose({"File", "Backups"});
        const auto& details = author.widget<QPlainTextEdit>("What restoring would change");
        QCOMPARE(marked(details, true), "xNobody");
        QCOMPARE(marked(details, false), "Nobody");
    }
};

WEND_SUITE(ManuscriptPageTest)

#include "manuscript_page_test.moc"
