#include "editor/document/authoring/authoring.h"
#include "editor/document/document.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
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

    void typingCopiesALongRecordOnceAndUndoKeepsNoCopy() {
        Document document;
        document.start({format::readProject(R"({"wend": 2, "dialogues": [{"id": "d", "nodes": [
            {"id": "one", "text": "a"}, {"id": "two", "text": "b"}]}]})"),
                        {}});
        const RecordKey key = document.project().find("d");
        const Address line = Address(key).child("nodes", 1);
        std::vector<std::weak_ptr<const model::Element>> versions;
        std::string text = "b";
        for (int word = 0; word < 20; ++word) {
            document.edit("", [&](Edit& edit) { edit.set(line, "text", text += " c"); });
            versions.emplace_back(document.project().record(key));
        }
        for (std::size_t i = 2; i < versions.size(); ++i) {
            QVERIFY(versions[i].lock() && versions[i].lock() == versions[i - 2].lock());
        }
    }

    void typingChangesNoSnapshotAndIsUndoneExactly() {
        QRandomGenerator random(7);
        Document document;
        document.start(hall());
        const RecordKey key = document.project().find("hall");
        const std::vector<FieldAddress> texts{{key, "description"}, {Address(key).child("exits", 0), "text"}};
        const std::vector<std::string> pieces{"a", "", "\n", "word ", "![x](p.png)", "[[yard]]", "\n\n"};
        const auto written = [&] { return format::writeProject(document.project().game()); };
        std::vector<std::string> afterSteps{written()};
        std::vector<std::pair<model::Game, std::string>> snapshots;
        std::size_t which = 0;
        for (int press = 0; press < 600; ++press) {
            which = random.bounded(8) == 0 ? 1 - which : which;
            const auto& [element, fieldKey] = texts[which];
            const model::Element& owner = *document.project().element(element);
            const Json value = fieldCalled(owner, fieldKey).get(owner);
            std::string text = value.string() ? *value.string() : "";
            const int at = random.bounded(static_cast<int>(text.size()) + 1);
            text.replace(at, random.bounded(6), pieces[random.bounded(static_cast<int>(pieces.size()))]);
            document.edit("", [&](Edit& edit) { edit.set(texts[which].element, texts[which].key, text); }, this);
            afterSteps.resize(document.undoStack().index() + 1);
            afterSteps.back() = written();
            if (random.bounded(4) == 0) {
                document.endTyping();
            }
            if (random.bounded(10) == 0) {
                snapshots.emplace_back(document.project().game(), written());
            }
        }
        for (int jump = 0; jump < 40; ++jump) {
            document.undoStack().setIndex(random.bounded(static_cast<int>(afterSteps.size())));
            QCOMPARE(written(), afterSteps[document.undoStack().index()]);
        }
        for (const auto& [game, json] : snapshots) {
            QCOMPARE(format::writeProject(game), json);
        }
    }
};

WEND_SUITE(EditTest)

#include "edit_test.moc"
