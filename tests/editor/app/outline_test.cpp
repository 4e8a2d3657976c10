#include "editor/document/authoring/authoring.h"
#include "editor/panels/outline/outline_model.h"
#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTreeView>

using namespace wend;
using model::Collection;
using wend::test::Author;

class OutlineTest : public QObject {
    Q_OBJECT

    static QByteArray rooms(int count) {
        QByteArrayList all;
        for (int i = 1; i <= count; ++i) {
            all << QString(R"({"id": "r%1", "name": "Room %1", "position": [%2, 0]})").arg(i).arg(i * 200).toUtf8();
        }
        return R"("start": "r1", "locations": [)" + all.join(',') + ']';
    }

    /// Without the pages, whose lengths depend on what has happened before.
    static QString shapeOf(const OutlineModel& outline, const QModelIndex& parent = {}) {
        QString shape;
        for (int row = 0; row < outline.rowCount(parent); ++row) {
            const QModelIndex index = outline.index(row, 0, parent);
            const QString inner = shapeOf(outline, index);
            shape += outline.isPage(index) ? inner : QString("%1(%2)").arg(outline.keyOf(index)).arg(inner);
        }
        return shape;
    }

    static void editAtRandom(Document& document, QRandomGenerator& dice) {
        const Project& project = document.project();
        const auto any = [&] { return dice.bounded(std::max(1, project.keyCount() - 14), project.keyCount()); };
        document.edit("Edit", [&](Edit& edit) {
            for (int step = dice.bounded(1, 4); step > 0; --step) {
                const RecordKey key = any();
                const model::Element* other = project.element(any());
                const int choice = project.element(key) && other ? dice.bounded(8) : 0;
                if (choice < 2) {
                    addRecord(edit, std::array{Collection::Locations, Collection::Entities,
                                               Collection::Rules}[dice.bounded(3)]);
                } else if (choice < 5) {
                    // Unguarded, so that loops and holders that do not exist come up too.
                    const char* holderKey = project.get<model::Location>(key) ? "parent" : "in";
                    const std::string holder = dice.bounded(6) == 0 ? "inventory" : other->id;
                    if (project.hasField(key, holderKey)) {
                        edit.set(key, holderKey, holder);
                    }
                } else if (choice == 5) {
                    edit.reorder(key, dice.bounded(400));
                } else if (choice == 6) {
                    edit.set(key, "id", "id_" + std::to_string(dice.bounded(20)));
                } else {
                    edit.remove(key);
                }
            }
        });
    }

private Q_SLOTS:
    void theOutlineCreatesAndNests() {
        Author author(test::houseAndGarden);
        author.click("+ Add…");
        author.choose({"Location"});
        author.type("Loft\n");
        QVERIFY(author.map().scene().node(author.project().find("loft")).exists());
        author.clickRow("Outline", "Loft");
        auto& outline = author.widget<QTreeView>("Outline");
        const std::unique_ptr<QMimeData> loft(outline.model()->mimeData({outline.currentIndex()}));
        QVERIFY(Author::drop(*outline.viewport(), Author::cell(outline, "House"), *loft));
        QCOMPARE(author.at("locations/loft/parent"), "house");
    }

    void aRenamedPlaceKeepsItsRow() {
        Author author(rooms(10));
        const auto& outline = author.widget<QTreeView>("Outline");
        const QModelIndex places = outline.model()->index(0, 0);
        QCOMPARE(outline.model()->index(9, 0, places).data(), "Room 10");
        author.clickRow("Outline", "Room 7");
        author.keys("F2");
        author.type("Émile\n");
        QCOMPARE(outline.currentIndex(), outline.model()->index(6, 0, places));
        QCOMPARE(author.selected(), "r7");
        QVERIFY(outline.hasFocus());
    }

    void anEditInALargeProjectMovesOnlyItsOwnRow() {
        Author author(rooms(1000));
        const auto& outline = author.widget<QTreeView>("Outline");
        const QModelIndex places = outline.model()->index(0, 0);
        QCOMPARE(outline.model()->index(1, 0, places).data(), "Room 101 – Room 200");
        const QSignalSpy resets(outline.model(), &QAbstractItemModel::modelReset);
        author.workspace().selection().reveal({author.project().find("r150"), {}});
        author.keys("Ctrl+Shift+L");
        author.type("Room 150 annexe\n");
        QCOMPARE(outline.currentIndex().siblingAtRow(49).data(), "Room 150");
        QCOMPARE(outline.currentIndex().row(), 50);
        QVERIFY(outline.viewport()->rect().intersects(outline.visualRect(outline.currentIndex())));
        QCOMPARE(resets.count(), 0);
    }

    void afterAnyEditsItIsAsIfBuiltAfresh() {
        for (const int size : {3, 298, 320}) {
            Author author(rooms(size));
            Document& document = author.workspace().document;
            const auto& outline = *static_cast<OutlineModel*>(author.widget<QTreeView>("Outline").model());
            const auto tester =
                size < 10 ? std::make_unique<QAbstractItemModelTester>(author.widget<QTreeView>("Outline").model())
                          : nullptr;
            QRandomGenerator dice(size);
            for (int round = 0; round < 150; ++round) {
                dice.bounded(4) == 0 ? document.undoStack().undo() : editAtRandom(document, dice);
                QCOMPARE(shapeOf(outline), shapeOf(OutlineModel(author.workspace(), nullptr)));
            }
        }
    }
};

WEND_SUITE(OutlineTest)
#include "outline_test.moc"
