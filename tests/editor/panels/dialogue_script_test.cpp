#include "editor/panels/dialogue/script_rows.h"
#include "player/support/files/qt_strings.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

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

private Q_SLOTS:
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
        QVERIFY(author.workspace().marks.problems().empty());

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
