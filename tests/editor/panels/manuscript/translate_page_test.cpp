#include "editor/document/edits/features.h"
#include "editor/manuscript/docx_package.h"
#include "editor/project/backups.h"
#include "editor/widgets/text/dictionary.h"
#include "player/desktop/view/play_view.h"
#include "player/support/files/files.h"
#include "tests/editor/manuscript/proofreader/proof_file.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>

namespace wend::test {
namespace {

constexpr const char* hutToTranslate = R"("title": "Hut", "start": "hut",
    "locations": [{"id": "hut", "name": "The hut", "description": "Rain falls.", "exits": [{"id": "out", "label": "Out", "to": "hut"}]}])";

void answerInputDialog(const QString& answer) {
    Author::whenAsked([answer] {
        auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        dialog->setTextValue(answer);
        dialog->accept();
    });
}

void addGerman(Author& author) {
    author.choose({"View", "Translate"});
    answerInputDialog("de");
    author.click("Add a Language…");
    QTRY_COMPARE(author.widget<QLabel>("Progress").text(), "0 of 4 translated");
}

void translateRow(Author& author, const QString& source, const QString& words) {
    author.clickRow("Texts to translate", source);
    author.fill("Translated text", words);
    author.keys("Ctrl+Return");
}

QString germanFileOf(const Sidecars& sidecars) {
    return toQt(sidecarText(sidecars, "translations/de.po").value_or(""));
}

} // namespace

class TranslatePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typingIsKeptUndoneAndSaved() {
        Author author(hutToTranslate);
        addGerman(author);
        Document& document = author.workspace().document;
        author.clickRow("Texts to translate", "Rain falls.");
        author.fill("Translated text", "Es regnet.");
        VERIFY_HAS(germanFileOf(*document.snapshotWithDraft().sidecars), "msgstr \"Es regnet.\"");
        author.keys("Ctrl+Return");
        author.type("Hinaus");
        author.keys("Ctrl+Return");
        QCOMPARE(author.widget<QLabel>("Progress").text(), "2 of 4 translated");
        document.undoStack().undo();
        QTRY_COMPARE(author.widget<QLabel>("Progress").text(), "1 of 4 translated");
        document.undoStack().redo();
        document.saveAs(document.path());
        VERIFY_HAS(germanFileOf(readSidecars(document.folder())), "msgid \"Out\"\nmsgstr \"Hinaus\"");
        makePinnedBackup(document.path());
        VERIFY_HAS(germanFileOf(backupsOf(document.path()).front().sidecars()), "Hinaus");
    }

    void typingOnARowBeginsItsTranslation() {
        Author author(hutToTranslate);
        addGerman(author);
        author.clickRow("Texts to translate", "Rain falls.");
        author.type("Es regnet.");
        author.keys("Ctrl+Return");
        VERIFY_HAS(germanFileOf(*author.project().sidecars()), "msgid \"Rain falls.\"\nmsgstr \"Es regnet.\"");
    }

    void aTranslationThatDropsAConditionIsPointedOut() {
        Author author(QByteArray(hutToTranslate).replace("Rain falls.", "Rain{if turn > 1} again{end}."));
        addGerman(author);
        const QString source = "Rain{if turn > 1} again{end}.";
        const auto noteOn = [&](const QString& translation) {
            translateRow(author, source, translation);
            author.clickRow("Texts to translate", source);
            return author.widget<QLabel>("About this text").text();
        };
        VERIFY_HAS(noteOn("Wieder Regen."), "all of this always shows");
        author.clickRow("Texts to translate", "Check");
        QVERIFY(!noteOn("Regen{if turn > 1}, wieder{end}.").contains("always shows"));
    }

    void theKeysForTheNextTextNeverLeaveThePage() {
        Author author(hutToTranslate);
        author.workspace().selection().reveal({author.project().find("hut"), {}});
        addGerman(author);
        author.clickRow("Texts to translate", "Rain falls.");
        author.keys("Ctrl+Return");
        author.type("Es regnet.");
        author.keys("Ctrl+Return");
        author.type("Hinaus");
        author.keys("Ctrl+Return, Ctrl+Return");
        QCOMPARE(author.at("locations/hut/description"), "Rain falls.");
        QCOMPARE(author.widget<QLabel>("Progress").text(), "2 of 4 translated");
    }

    void aLanguageIsAddedByItsNameAndTheGamesOwnTextsAreNamed() {
        Author author(QByteArray(hutToTranslate) + R"(, "blurb": "Wet.", "credits": "Clouds")");
        author.choose({"View", "Translate"});
        for (const char* typed : {"German", "italiano", "pt_BR"}) {
            answerInputDialog(typed);
            author.click("Add a Language…");
        }
        for (const char* file : {"translations/de.po", "translations/it.po", "translations/pt-BR.po"}) {
            QVERIFY2(author.project().sidecars()->contains(file), file);
        }
        const QAbstractItemModel& rows = *author.widget<QTableView>("Texts to translate").model();
        QTRY_VERIFY(rows.rowCount() > 2);
        for (const char* place : {"Title", "Blurb", "Credits"}) {
            QCOMPARE(rows.match(rows.index(0, 0), Qt::DisplayRole, place, -1, Qt::MatchExactly).size(), 1);
        }
        author.click("Remove");
        QVERIFY(!author.project().sidecars()->contains("translations/pt-BR.po"));
    }

    void showsWhatIsStaleOrFaulty() {
        Author author(hutToTranslate);
        addGerman(author);
        translateRow(author, "Rain falls.", "Es regnet.");
        translateRow(author, "Out", "{raus}");
        QTRY_COMPARE(author.widget<QLabel>("Progress").text(), "2 of 4 translated · 1 with problems");
        author.workspace().document.edit(
            "Reword", [&](Edit& edit) { edit.set(author.project().find("hut"), "description", "Rain pours."); });
        QTRY_COMPARE(author.widget<QLabel>("Progress").text(), "1 of 4 translated · 1 stale · 1 with problems");
        author.clickRow("Texts to translate", "Rain pours.");
        author.click("Still Right");
        QTRY_COMPARE(author.widget<QLabel>("Progress").text(), "2 of 4 translated · 1 with problems");
    }

    void aReturnedFileIsShownFirst() {
        Author author(hutToTranslate);
        addGerman(author);
        const QString path =
            author.write("back.csv", "key,source,translation\nlocations/hut/description,Rain falls.,Es regnet.\n"
                                     "locations/hut/exits/out/label,Out,{if\n");
        Author::whenAsked([path] {
            auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(chooser)->accept();
        });
        author.click("Take a Translation Back…");
        VERIFY_HAS(author.widget<QPlainTextEdit>("Changes").toPlainText(), "Line 3, locations/hut/exits/out/label");
        QVERIFY(!germanFileOf(*author.project().sidecars()).contains("regnet"));
        author.click("Take 1 Text");
        VERIFY_HAS(germanFileOf(*author.project().sidecars()), "Es regnet.");
    }

    void thePlayPanelTakesALanguage() {
        Author author(hutToTranslate);
        addGerman(author);
        translateRow(author, "Rain falls.", "Es regnet.");
        answerInputDialog("de (German)");
        author.choose({"Game", "Play in a Language"});
        VERIFY_HAS(author.words(), "Es regnet.");
    }

    void playingFromThePageShowsWhatIsStillBeingTyped() {
        Author author(hutToTranslate);
        addGerman(author);
        author.clickRow("Texts to translate", "Rain falls.");
        author.fill("Translated text", "Es regnet.");
        author.click("Play in This Language");
        VERIFY_HAS(author.words(&author.widget<PlayView>("Game")), "Es regnet.");
    }

    void theManuscriptTakesALanguage() {
        Author author(hutToTranslate);
        addGerman(author);
        translateRow(author, "Rain falls.", "Es regnet.");
        const QString path = author.path("proof.docx");
        Author::whenAsked([&] {
            author.keys("Down, Return");
            Author::whenAsked([&] {
                author.keys("Ctrl+A");
                author.type(path + '\n');
            });
        });
        author.choose({"File", "Send to a Proofreader"});
        const QString document = ProofFile(path).document;
        QVERIFY(document.contains("Es regnet.") && !document.contains("Rain falls."));
    }

    void thePublishPageCountsTranslationsAndABookTakesOne() {
        const auto forget = qScopeGuard([] { QSettings().remove("export"); });
        Author author(hutToTranslate);
        addGerman(author);
        translateRow(author, "Hut", "Hütte");
        author.click("Publish or export");
        QTRY_VERIFY(author.words().contains("de (German): 1 of 4 translated"));
        QVERIFY(!author.sees("Language of the book"));
        author.click("E-book");
        author.fill("Destination", author.path("hut.epub"));
        author.widget<QComboBox>("Language of the book").setFocus();
        author.keys("Down");
        QCOMPARE(author.widget<QLineEdit>("Destination").text(), author.path("hut-de.epub"));
        author.click("Export");
        QTRY_VERIFY2_WITH_TIMEOUT(author.words().contains("The book is ready"), qPrintable(author.words()), 60'000);
        const manuscript::Package book(author.path("hut-de.epub"));
        QVERIFY(book.part("wend/gamebook.opf").value_or("").contains("<dc:language>de<"));
        author.widget<QComboBox>("Language of the book").setFocus();
        author.keys("Up");
        QCOMPARE(author.widget<QLineEdit>("Destination").text(), author.path("hut.epub"));
    }

    void thePageHasTheRoomOfTheDocks() {
        Author author(hutToTranslate);
        const auto* inspector = author.window().findChild<QDockWidget*>("Inspector");
        addGerman(author);
        QVERIFY(!inspector->isVisible());
        author.turnTo("Map");
        QVERIFY(inspector->isVisible());
    }

    void formsAskOnlyForWhatTheLanguageUses() {
        Author author;
        const auto askedIn = [&](const char* language) {
            author.workspace().document.edit("", [&](Edit& edit) { edit.set(headerKey, "language", language); });
            QStringList asked;
            for (const char* key : {"gender", "forms", "definite", "plural", "singular"}) {
                const model::Field* field = model::Entity().table().find(key);
                if (isRelevant(author.project(), field ? *field : *model::Variable().table().find(key))) {
                    asked << key;
                }
            }
            return asked.join(' ');
        };
        QCOMPARE(askedIn("en"), "definite plural singular");
        QCOMPARE(askedIn("fr"), "gender definite plural singular");
        QCOMPARE(askedIn("de"), "gender forms definite plural singular");
        QCOMPARE(askedIn("he"), "forms definite plural singular");
        QCOMPARE(askedIn("ja"), "");
    }

    void moneyIsAskedForItsSingular() {
        Author author(QByteArray(hutToTranslate) + R"(, "variables": [{"id": "coins"}, {"id": "steps"}],
            "entities": [{"id": "oda", "in": "hut", "shop": {"currency": "coins"}}])");
        author.workspace().selection().reveal({author.project().find("steps"), {}});
        Author::settle();
        QVERIFY(!author.sees("Singular"));
        author.workspace().selection().reveal({author.project().find("coins"), {}});
        Author::settle();
        author.fill("Singular", "coin\n");
        QCOMPARE(author.at("variables/coins/singular"), "coin");
    }

    void spellingSaysWhatItLacksAndReadsTheDeclaredEncoding() {
        Author author(QByteArray(hutToTranslate) + R"(, "language": "xx")");
        author.turnTo("Game");
        author.click("Show wording");
        VERIFY_HAS(author.words(), "no dictionary for “xx”");

        author.write("qa_QA.aff", "SET ISO8859-2\nTRY \xB3\n");
        author.write("qa_QA.dic", "1\nko\xB3o\n");
        qputenv("DICPATH", QFile::encodeName(author.path(".")));
        const Dictionary& dictionary = Dictionary::of("qa-QA");
        qunsetenv("DICPATH");
        QVERIFY(QSignalSpy(&dictionary, &Dictionary::loaded).wait());
        if (dictionary.lack().contains("ISO-8859-2")) {
            QSKIP("This Qt has no ICU, and the dictionary says that it cannot be read.");
        }
        QVERIFY(dictionary.accepts("koło") && !dictionary.accepts("ko³o"));
        QVERIFY(dictionary.suggestions("kolo").contains("koło"));
    }
};

WEND_SUITE(TranslatePageTest)

} // namespace wend::test

#include "translate_page_test.moc"
