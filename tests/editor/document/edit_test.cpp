#include "editor/document/authoring/authoring.h"
#include "editor/document/document.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

#include <stdexcept>

using namespace wend;

class EditTest : public QObject {
    Q_OBJECT

    static NewProject hall() {
        return {format::readProject(R"({"wend": 1, "start": "hall",
                    "locations": [{"id": "hall", "exits": [{"id": "on", "to": "yard"}]}, {"id": "yard"}],
                    "entities": [{"id": "pot", "in": "hall"}]})"),
                {{"walkthroughs/out.walk", "go on\nexpect at(yard)\n"}}};
    }

private Q_SLOTS:
    void aMistypedKeyIsAnError() {
        Document document;
        document.start(hall());
        const RecordKey key = document.project().find("hall");
        const std::vector<std::function<void(Edit&)>> mistakes{
            [key](Edit& edit) { edit.set(key, "nmae", "Hall"); },
            [key](Edit& edit) { edit.set(key, "portable", true); },
            [key](Edit& edit) { commitField(edit, key, "nmae", "Hall"); },
            [key](Edit& edit) { edit.add(key, "exists", model::Exit()); },
            [key](Edit& edit) { edit.add(key, "name", model::Exit()); },
            [key](Edit& edit) { addChild(edit, key, "exists"); }};
        for (const auto& mistake : mistakes) {
            QVERIFY_EXCEPTION_THROWN(document.edit("", mistake), std::invalid_argument);
        }
        QVERIFY(!document.isModified());
    }

    void aFormThatHasOutlivedItsElementChangesNothing() {
        Document document;
        document.start(hall());
        const RecordKey key = document.project().find("hall");
        document.edit("", [key](Edit& edit) {
            edit.set(Address(key).child("exits", 5), "label", "Gone");
            edit.set(key, fieldCalled(model::Entity(), "portable"), true);
        });
        QVERIFY(!document.isModified());
    }

    void anEditThatThrowsChangesNothing() {
        Document document;
        document.start(hall());
        const Project& project = document.project();
        const RecordKey yard = project.find("yard");
        document.edit("Kept", [&](Edit& edit) { edit.set(yard, "name", "Yard"); });
        const std::string before = format::writeProject(project.game());
        const std::vector<RecordKey> mentions = project.mentioning("yard");
        const QSignalSpy changes(&document, &Document::changed);

        const auto failLate = [&](Edit& edit) {
            renameId(edit, yard, "garden");
            edit.reorder(yard, 0);
            removeElements(edit, {project.find("hall")});
            addRecord(edit, model::Collection::Entities, "pan");
            edit.setWalkthrough("new", "wait\n");
            throw std::runtime_error("late");
        };
        QVERIFY_EXCEPTION_THROWN(document.edit("Fails", failLate), std::runtime_error);

        QCOMPARE(format::writeProject(project.game()), before);
        QVERIFY(*project.sidecars() == hall().companions);
        QCOMPARE(project.walkthroughs()->size(), 1);
        QCOMPARE(project.find("yard"), yard);
        QCOMPARE(project.find("pan"), noRecord);
        QCOMPARE(project.mentioning("yard"), mentions);
        QCOMPARE(project.heldBy("hall").size(), 1);
        QVERIFY(changes.isEmpty());
        QCOMPARE(document.undoStack().undoText(), "Kept");
        document.undoStack().undo();
        QVERIFY(!document.isModified());
    }
};

WEND_SUITE(EditTest)

#include "edit_test.moc"
