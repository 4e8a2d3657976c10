#include "editor/panels/dialogue/pasted_script.h"
#include "editor/panels/dialogue/script_rows.h"
#include "editor/panels/dialogue/speakers.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QClipboard>
#include <QSet>
#include <QTableView>
#include <QTest>

using namespace wend;
using wend::test::Author;

class DialogueScriptTest : public QObject {
    Q_OBJECT

    static constexpr auto gate = R"("start": "a", "locations": [{"id": "a"}],
        "entities": [{"id": "guard", "name": "Guard", "in": "a", "dialogue": "d"}],
        "dialogues": [{"id": "d", "nodes": [{"id": "line"}]}])";

    static void openScript(Author& author) {
        author.turnTo("Dialogues");
        author.click("Script");
    }

    /// A row a line: its depth in dots, its id, and where it jumps.
    static QString outline(Author& author) {
        QStringList lines;
        for (const ScriptRow& row : scriptOf(author.project(), author.project().find("d"))) {
            lines << QString(row.depth, '.') + toQt(author.project().element(row.address)->id) +
                         (row.jump < 0 ? "" : '>' + toQt(author.get<model::Dialogue>("d").nodes[row.jump].id));
        }
        return lines.join(' ');
    }

    /// Each row's speaker and words, in the order of the script.
    static QString spoken(Author& author) {
        QStringList rows;
        for (const ScriptRow& row : scriptOf(author.project(), author.project().find("d"))) {
            const auto* line = author.project().get<model::Node>(row.address);
            rows << toQt(line ? line->speaker + ':' + line->text
                              : '>' + author.project().get<model::Choice>(row.address)->text);
        }
        return rows.join('|');
    }

    static void paste(Author& author, const QString& text) {
        QApplication::clipboard()->setText(text);
        author.keys("Ctrl+V");
    }

private Q_SLOTS:
    void speakersAreReadFromPlainText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("lines");
        QTest::newRow("colons") << "Ilse: Well?\r\n\r\nMrs. Okafor: No: never.\r\nRain."
                                << "Ilse:Well?|Mrs. Okafor:No: never.|:Rain.";
        QTest::newRow("direction") << "ILSE (softly): Well?" << "ILSE:(softly) Well?";
        QTest::newRow("prose") << "She said: go at 9:40\nhttps://example.org"
                               << ":She said: go at 9:40|:https://example.org";
        QTest::newRow("among speakers") << "Guard: Who?\nOld woman: Only me.\nThe sign reads: Halt\nGuard: No."
                                        << "Guard:Who?|Old woman:Only me.|:The sign reads: Halt|Guard:No.";
        QTest::newRow("twice") << "Old woman: Hm.\nOld woman: Hm?" << "Old woman:Hm.|Old woman:Hm?";
        QTest::newRow("screenplay") << "INT. CHAPEL\nDust.\n\nILSE\nIt was\nmine.\nANSELM (V.O.)\nOurs.\n\nTHE END"
                                    << ":INT. CHAPEL|:Dust.|ILSE:It was mine.|ANSELM:(V.O.) Ours.|:THE END";
        QTest::newRow("Chinese") << "小明：你好" << "小明:你好";
    }

    void speakersAreReadFromPlainText() {
        QFETCH(QString, text);
        QStringList lines;
        for (const PastedLine& line : readPastedScript(text, [](const QString&) { return false; })) {
            lines << line.speaker + ':' + line.text;
        }
        QTEST(lines.join('|'), "lines");
    }

    void aPastedScriptBecomesLinesInOneStep() {
        Author author(gate);
        openScript(author);
        paste(author, "GUARD: Halt.\nMarta: No.\nShe runs.\nMARTA: No.");
        QCOMPARE(spoken(author), "guard:Halt.|Marta:No.|:She runs.|Marta:No.");
        QCOMPARE(outline(author), "halt no she_runs no_2");
        QCOMPARE(author.undoSteps(), 1);
        author.keys("Tab");
        author.type("Chase");
        paste(author, "Guard: Stop!\nGuard: Please.");
        author.keys("Up, Up, Up");
        paste(author, "Guard: One.\nGuard: Two.");
        QCOMPARE(spoken(author),
                 "guard:Halt.|Marta:No.|:She runs.|Marta:No.|guard:One.|guard:Two.|>Chase|guard:Stop!|guard:Please.");
    }

    void aNewNameIsOfferedAsASpeakerWhileTypingGoesOn() {
        Author author(gate);
        openScript(author);
        author.type("Marta: Hello");
        QVERIFY(author.sees("New speaker “Marta”: Return for yes, Esc for no"));
        author.type("\nWarning: wet");
        author.keys("Esc");
        author.type("\nShe said: go\nOld woman: Hm");
        author.keys("Alt+Return");
        author.type("\nmarta: Bye");
        QCOMPARE(spoken(author), "Marta:Hello|Marta:Warning: wet|Marta:She said: go|Old woman:Hm|Marta:Bye");
    }

    void takingASpeakerAmidTheScriptAddsNoLine() {
        Author author(gate);
        openScript(author);
        paste(author, "Guard: One.\nGuard: Two.");
        author.keys("Up, End");
        author.type("\nBoy: Wait for me\n");
        QCOMPARE(spoken(author), "guard:One.|Boy:Wait for me|guard:Two.");
    }

    void aScriptPastedIntoANewDialogueIsNotItsName() {
        Author author(gate);
        author.turnTo("Dialogues");
        author.keys("Ctrl+K");
        author.type("new dialogue\n");
        QCOMPARE(author.project().keys(model::Collection::Dialogues).size(), 2U);
        paste(author, "Guard: Halt.\nMarta: No.");
        const auto& made =
            *author.project().get<model::Dialogue>(author.project().keys(model::Collection::Dialogues).back());
        QCOMPARE(made.nodes.size(), 2U);
        QVERIFY(made.name.find("Halt") == std::string::npos);
        QVERIFY(author.find("Row of the script")->hasFocus());
    }

    void aLongNameLeavesRoomForTheViews() {
        Author author(gate);
        author.workspace().document.edit(
            {}, [&](Edit& edit) { edit.set(author.project().find("d"), "name", std::string(300, 'm')); });
        author.turnTo("Dialogues");
        for (const char* name : {"Graph", "Script", "+ Dialogue"}) {
            QCOMPARE(author.find(name)->width(), author.find(name)->sizeHint().width());
        }
    }

    void returnSplitsALineAndBackspaceJoinsIt() {
        Author author(gate);
        openScript(author);
        author.type("Guard: Halt. Who?");
        author.keys("Tab");
        author.type("Me");
        author.keys("Up, Left, Left, Left, Left");
        author.keys("Return");
        QCOMPARE(spoken(author), "guard:Halt.|guard:Who?|>Me");
        author.keys("Backspace");
        author.type("So. ");
        QCOMPARE(spoken(author), "guard:Halt. So. Who?|>Me");
    }

    void linesAndChoicesMove() {
        Author author(gate);
        openScript(author);
        author.type("One\nTwo\nThree");
        author.keys("Tab");
        author.type("Yes\nNo");
        author.keys("Alt+Up, Alt+Up");
        QCOMPARE(spoken(author), ":One|:Two|:Three|>No|>Yes");
        author.keys("Up, Alt+Up, Alt+Up, Alt+Up");
        QCOMPARE(spoken(author), ":Three|:One|:Two|>No|>Yes");
        author.keys("Alt+Down");
        author.type("!");
        QCOMPARE(spoken(author), ":One|:Three!|:Two|>No|>Yes");
    }

    void eachSpeakerKeepsAColourOfItsOwn() {
        SpeakerColours colours;
        QSet<QRgb> all{colours.of({}).rgb()};
        for (int round = 0; round < 2 * 20; ++round) {
            all << colours.of("speaker " + std::to_string(round % 20)).rgb();
        }
        QCOMPARE(all.size(), 21);
    }

    void aLongScriptShowsItsCurrentRowAndOpensAsAReadableGraph() {
        Author author(gate);
        openScript(author);
        QString script;
        for (int line = 0; line < 300; ++line) {
            script += QString("Guard: Line %1 %2\n").arg(line).arg(QString("goes on and on ").repeated(line % 20));
        }
        paste(author, script);
        const QWidget* viewport = author.widget<QTableView>("Dialogue script").viewport();
        for (const char* keys : {"End", "PgUp, PgUp", "PgDown"}) {
            author.keys(keys);
            QVERIFY(viewport->rect().contains(author.find("Row of the script")->geometry()));
        }
        author.click("Graph");
        auto& graph = author.widget<canvas::Canvas>("Dialogue graph");
        QVERIFY(graph.zoom() >= canvas::detailZoom);
        QVERIFY(graph.visibleRect().contains(graph.scene().node(graph.scene().selected().at(0)).rect));
        const QSizeF whole = graph.scene().bounds().size();
        QVERIFY(whole.width() < 3 * whole.height() && whole.height() < 3 * whole.width());
        author.workspace().selection().select(author.project().find("d"));
        Author::settle();
        VERIFY_HAS(author.words(), "1–30 / 300");
    }

    void startingAConversationOffersTheDialoguesFirst() {
        Author author(QByteArray(gate).replace(R"({"id": "a"})", R"({"id": "a", "actions": [{"id": "chat"}]})"));
        const Address action = Address(author.project().find("a")).child("actions", 0);
        author.workspace().selection().reveal({action, {}});
        author.click("+ Add effect");
        author.pick("talk");
        QVERIFY(!author.words(&author.window()).contains("None"));
        author.keys("Return");
        QCOMPARE(oneLine(describeElement(author.project(), action)), "chat; start d");
        author.click("+ Add effect", 1);
        author.pick("talk");
        author.pick("Guard");
        QCOMPARE(oneLine(describeElement(author.project(), action)), "chat; start d; talk to Guard");
        QVERIFY(!author.words().contains("None"));
    }

    void aTreeWithALoopIsWrittenFromTheKeyboard() {
        Author author(gate);
        openScript(author);
        author.type("guard: Halt\nPassword");
        author.keys("Tab");
        author.type("Swordfish");
        author.keys("Tab");
        author.type("Wrong ->");
        author.pick("Password");
        author.keys("Shift+Tab");
        author.type("Bribe\n");
        author.keys("Tab");
        author.type("@");
        author.pick("Voice", "Voice");
        author.type("Pass\n");
        author.keys("Shift+Tab");
        author.type("Leave");
        author.keys("Esc");
        QCOMPARE(outline(author), "halt password .swordfish ..wrong>password .bribe ..pass .leave");
        QCOMPARE(author.at("dialogues/d/nodes/halt/text"), "Halt");
        QCOMPARE(author.at("dialogues/d/nodes/wrong/speaker"), "guard");
        QCOMPARE(author.at("dialogues/d/nodes/pass/speaker"), "Voice");
        author.check();
        QVERIFY(author.workspace().diagnostics.problems().empty());

        author.click("Graph");
        QCOMPARE(author.widget<canvas::Canvas>("Dialogue graph").scene().node(3).rect.isEmpty(), false);
    }

    void anEmptyLineThatOthersLeadBackToIsKept() {
        Author author(R"("start": "gate", "locations": [{"id": "gate"}], "dialogues": [{"id": "d", "nodes": [
            {"id": "halt", "text": "Halt", "next": [{"to": "hub"}]},
            {"id": "hub", "choices": [{"id": "again", "text": "Again", "to": "hub"}]}]}])");
        author.workspace().document.edit("", [](Edit& edit) {
            QVERIFY(!removeIfEmpty(edit, scriptOf(edit.project(), edit.project().find("d")), 1));
        });
        QCOMPARE(outline(author), "halt hub .again>hub");
    }

    void aLineThatIsAddedAndRemovedLeavesTheDialogueAsItWas() {
        Author author(gate);
        openScript(author);
        author.type("Halt");
        author.keys("Tab");
        author.type("No");
        author.keys("Up");
        const QString before = author.json();
        author.keys("Return");
        QCOMPARE(outline(author), "halt line .no");
        author.keys("Backspace");
        QCOMPARE(author.json(), before);
        QCOMPARE(author.selected(), "halt");
    }

    void theInspectorAndTheScriptEditTheSameLine() {
        Author author(gate);
        openScript(author);
        author.type("Halt");
        author.fill("Text", "Stop");
        author.click("Row of the script");
        author.keys("End");
        author.type("!");
        QCOMPARE(author.get<model::Dialogue>("d").nodes[0].text, "Stop!");
        author.keys("Ctrl+Z");
        QCOMPARE(author.get<model::Dialogue>("d").nodes[0].text, "Stop");
    }
};

WEND_SUITE(DialogueScriptTest)

#include "dialogue_script_test.moc"
