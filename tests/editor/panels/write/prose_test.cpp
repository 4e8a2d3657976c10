#include "editor/widgets/text/punctuation.h"
#include "runtime/script/text.h"
#include "tests/editor/panels/write/novelist.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>
#include <QTextBlock>

using namespace wend;
using wend::test::Novelist;

class ProseTest : public QObject {
    Q_OBJECT

    static void insert(Novelist& writer, const QString& what) {
        writer.keys("Ctrl+J");
        writer.type(what + '\n');
    }

    static QString pills(Novelist& writer) {
        QStringList words;
        for (const Tag& tag : tagsOf(writer.prose().document()->firstBlock())->drawn) {
            words << tag.words;
        }
        return words.join(" / ");
    }

private Q_SLOTS:
    void undoGoesByWords() {
        Novelist writer;
        writer.type("One two.\n\nThree four");
        writer.keys("Ctrl+Z");
        QCOMPARE(writer.text(), "One two.\n\nThree ");
        writer.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(writer.text(), "One ");
        writer.keys("Ctrl+Y, Home, Ctrl+Home");
        writer.type("Oh");
        writer.keys("Ctrl+Z");
        writer.type("A");
        QCOMPARE(writer.text(), "AOne two.\n\n");
    }

    void undoGoesByPauses() {
        Novelist writer;
        writer.type("Never");
        QTest::qWait(1600);
        writer.type("more");
        writer.keys("Ctrl+Z");
        QCOMPARE(writer.text(), "Never");
    }

    void italicAndBoldToggle() {
        Novelist writer;
        writer.type("She sold it ");
        writer.keys("Ctrl+I");
        writer.type("herself ");
        writer.keys("Ctrl+I");
        writer.type("today");
        QCOMPARE(writer.text(), "She sold it *herself* today");
        writer.keys("Left, Ctrl+B");
        QCOMPARE(writer.text(), "She sold it *herself* **today**");
        writer.keys("Ctrl+I");
        QCOMPARE(writer.text(), "She sold it *herself* ***today***");
        writer.keys("Ctrl+B, Ctrl+I");
        QCOMPARE(writer.text(), "She sold it *herself* today");
    }

    void smartQuotesAreOptionalAndLeaveLogicAlone() {
        Novelist writer;
        writer.type("\"a\" ");
        writer.choose({"Write", "Smart Quotes and Dashes"});
        writer.type("\"It's 'his'—\" {\"x\"}");
        QCOMPARE(writer.text(), "\"a\" “It’s ‘his’—” {\"x\"}");
        QCOMPARE(smartQuote('"', "Er sagte ", "de"), "„");
        QCOMPARE(smartQuote('"', "Er sagte „ja", "de"), "“");
    }

    void smartPunctuationKnowsElisionsDashesAndDots_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("text");
        QTest::newRow("elisions") << "'Tis the '90s, get 'em in '69." << "’Tis the ’90s, get ’em in ’69.";
        QTest::newRow("speech") << "'Tissue?' '10 minutes.' Room '42'" << "‘Tissue?’ ‘10 minutes.’ Room ‘42’";
        QTest::newRow("dashes") << "so--no -- yes---well..." << "so—no – yes—well…";
        QTest::newRow("markup") << "---\n{1--2} [[a->https:/"
                                   "/a--b.org]]"
                                << "---\n{1--2} [[a->https:/"
                                   "/a--b.org]]";
    }

    void smartPunctuationKnowsElisionsDashesAndDots() {
        QFETCH(QString, typed);
        QFETCH(QString, text);
        setUsesSmartQuotes(true);
        const auto restore = qScopeGuard([] { setUsesSmartQuotes(false); });
        Novelist writer;
        writer.type(typed);
        QCOMPARE(writer.text(), text);
    }

    void returnContinuesAListOrALetter_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("text");
        QTest::newRow("list") << "- tea\nmilk\n\nDone\nnow" << "- tea\n- milk\n\nDone\nnow";
        QTest::newRow("numbers") << "9. tea\nmilk" << "9. tea\n10. milk";
        QTest::newRow("letter") << "> Dear Ann,\nCome.\n\nShe went." << "> Dear Ann,\n> Come.\n\nShe went.";
        QTest::newRow("typed again") << "| Rain\n| again\n\n1. a\n2. b" << "| Rain\n| again\n\n1. a\n2. b";
    }

    void returnContinuesAListOrALetter() {
        QFETCH(QString, typed);
        QFETCH(QString, text);
        Novelist writer;
        writer.type(typed);
        QCOMPARE(writer.text(), text);
    }

    void aWordProcessorsTextKeepsItsEmphasisAndItsBraces() {
        Novelist writer;
        auto* data = new QMimeData;
        data->setText("plain");
        data->setHtml("<h1>One</h1><p>She was <i>so </i><span style='font-style:italic;color:red'>thorough</span>, "
                      "<b>twice</b>.</p><p>&nbsp;</p><p>{Anselm} [[sic]] f***<br>- A.</p><ol><li>Tea<li>Milk</ol>");
        QApplication::clipboard()->setMimeData(data);
        writer.keys("Ctrl+V");
        VERIFY_HAS(writer.text(), "# One\n\nShe was *so thorough*, **twice**.\n\n");
        VERIFY_HAS(writer.text(), "\n\n1. Tea\n2. Milk");
        VERIFY_HAS(toQt(script::plainPreview(toStd(writer.text()))), "{Anselm} [[sic]] f*** - A.");
        QCOMPARE(writer.undoSteps(), 1);
    }

    void ownMarkupIsPastedAsItWasCopied() {
        Novelist writer(R"("description": "*a* {told}")");
        writer.keys("Ctrl+A, Ctrl+C, End, Ctrl+V");
        QCOMPARE(writer.text(), "*a* {told}*a* {told}");
    }

    void conditionalTextIsBuiltWithPickersAndReadsAsASentence() {
        Novelist writer;
        insert(writer, "conditional");
        writer.type("told\nShe knew.");
        insert(writer, "otherwise");
        writer.type("Nobody knew.");
        QCOMPARE(writer.text(), "{if told}She knew.{else}Nobody knew.{end}");
        QCOMPARE(pills(writer), "if told Marta is true / otherwise / end");
        writer.keys("Home, Right");
        QCOMPARE(pills(writer), "otherwise / end");
        writer.keys("Ctrl+Return, Return");
        writer.type("late\n");
        writer.keys("Esc");
        QCOMPARE(writer.text(), "{if told and late}She knew.{else}Nobody knew.{end}");
    }

    void theInsertMenuWritesTheMarkup_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("result");
        QTest::newRow("value") << "value\ntold" << "{told}";
        QTest::newRow("link") << "link\nattic" << "[[Rain->The attic]]";
        QTest::newRow("web") << "link\nhttps://example.org" << "[[Rain->https://example.org]]";
        QTest::newRow("once") << "once" << "{once Rain}";
        QTest::newRow("cycle") << "in turn" << "{cycle Rain|}";
        QTest::newRow("heading") << "heading" << "# Rain";
        QTest::newRow("numbered") << "numbered" << "1. Rain";
        QTest::newRow("verse") << "verse" << "| Rain";
        QTest::newRow("break") << "scene break" << "Rain\n\n* * *\n\n";
        QTest::newRow("pause") << "pause" << "Rain{pause}";
        QTest::newRow("picture") << "picture\na.png\nA wet street\nMonday"
                                 << "Rain\n\n![A wet street](a.png \"Monday\")\n\n";
    }

    void theInsertMenuWritesTheMarkup() {
        QFETCH(QString, typed);
        QFETCH(QString, result);
        Novelist writer(R"("description": "Rain")");
        QVERIFY(QImage(2, 2, QImage::Format_Mono).save(writer.path("a.png")));
        writer.keys("Ctrl+A");
        insert(writer, typed);
        QCOMPARE(writer.text(), result);
    }

    void theInsertMenuReachesTheInspector() {
        Novelist writer;
        writer.keys("F4");
        writer.workspace().selection().select(writer.project().find("attic"));
        writer.fill("Description", "Dear M.");
        writer.choose({"Insert", "Quotation"});
        QCOMPARE(writer.text("attic"), "> Dear M.");
    }

    void theBoxAndTheProjectNeverDisagree() {
        Novelist writer(R"("description": "One 😀 two.\n\n{if told}Three{end}\n")");
        const QStringList keys{"Left",   "Up",     "Shift+Right", "Shift+Down", "Backspace",
                               "Delete", "Ctrl+Z", "Ctrl+Y",      "Ctrl+I",     "Ctrl+X",
                               "Ctrl+V", "Return", "Space",       "A",          "Ctrl+End"};
        QRandomGenerator random(7);
        for (int step = 0; step < 250; ++step) {
            writer.prose().setFocus();
            writer.keys(keys[random.bounded(keys.size())]);
            QCOMPARE(writer.prose().text(), writer.prose().toPlainText());
            QCOMPARE(writer.text(), writer.prose().text());
        }
    }
};

WEND_SUITE(ProseTest)

#include "prose_test.moc"
