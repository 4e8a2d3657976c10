#include "editor/project/merge.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QProcess>
#include <QTest>
#include <QTreeWidget>

using namespace wend;
using wend::test::Author;

class MergeTest : public QObject {
    Q_OBJECT

    static constexpr auto base = R"({"wend": 1, "start": "a", "title": "T", "locations": [
        {"id": "a", "name": "A", "position": [0, 0], "tags": ["x"], "exits": [{"id": "e", "to": "b"}]},
        {"id": "b", "values": {"wet": true}, "exits": [{"id": "e", "to": "a"}]}, {"id": "c"}]})";

    /// The base, with changes written as "old => new; old => new".
    static QByteArray changed(const QString& changes) {
        QString text = base;
        for (const QString& change : QString(changes).replace('\'', '"').split("; ", Qt::SkipEmptyParts)) {
            const qsizetype at = text.indexOf(change.section(" => ", 0, 0));
            text.replace(at < 0 ? throw std::runtime_error("no such text") : at, change.section(" => ", 0, 0).size(),
                         change.section(" => ", 1));
        }
        return text.toUtf8();
    }

    static model::Game game(const QString& changes) { return format::readProject(changed(changes).toStdString()); }

private Q_SLOTS:
    void differentChangesAreBothKept_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::newRow("two fields of one thing") << "'name': 'A' => 'name': 'Attic'"
                                                 << "[0, 0] => [5, 5]";
        QTest::newRow("two additions in one place") << "{'id': 'c'} => {'id': 'c'}, {'id': 'e'}"
                                                    << "{'id': 'c'} => {'id': 'c'}, {'id': 'd'}";
        QTest::newRow("a deletion and a change") << ", {'id': 'c'} => "
                                                 << "'title': 'T' => 'title': 'U'";
        QTest::newRow("inside a list") << "'to': 'b'} => 'to': 'b'}, {'id': 'f', 'to': 'c'}"
                                       << "{'id': 'e', => {'id': 'e', 'label': 'L',";
        QTest::newRow("values") << "'wet': true => 'wet': false"
                                << "'values': { => 'values': {'deep': 1, ";
        QTest::newRow("tags") << "['x' => ['w', 'x'"
                              << "'x'] => 'x', 'y']";
        QTest::newRow("a first entity each") << "'start' => 'entities': [{'id': 'p'}], 'start'"
                                             << "'title' => 'rules': [{'id': 'q'}], 'title'";
    }

    void differentChangesAreBothKept() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        const Merge merge = mergeGames(game({}), game(ours), game(theirs));
        QVERIFY(merge.conflicts.empty());
        QCOMPARE(toQt(format::writeProject(merge.game)), toQt(format::writeProject(game(theirs + "; " + ours))));
    }

    void whatOneSideDeletesAndTheOtherChangesIsKept() {
        const Merge merge =
            mergeGames(game({}), game(", {'id': 'c'} => "), game("{'id': 'c'} => {'id': 'c', 'name': 'C'}"));
        QCOMPARE(merge.conflicts, std::vector<std::string>{"locations/c"});
        QCOMPARE(merge.game.locations()[2].name, "C");
    }

    void gitMergesThroughItAndAConflictOpensAsAProblem() {
        Author author;
        const auto git = [&](const QString& line) {
            QProcess process;
            process.setWorkingDirectory(author.path(""));
            process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c",
                                             "commit.gpgsign=false", "-c",
                                             QString("merge.wend.driver='") + WEND_BIN_DIR + "/wend' merge %O %A %B"} +
                                     line.split(' '));
            return process.waitForFinished() ? process.exitCode() : -1;
        };
        const auto commit = [&](const QString& changes) {
            author.write("g.wend.json", changed(changes));
            QCOMPARE(git("add ."), 0);
            QCOMPARE(git("commit -m change"), 0);
        };
        QCOMPARE(git("init -b one"), 0);
        author.write(".gitattributes", "*.wend.json merge=wend\n");
        commit({});
        git("branch two");
        git("branch three");
        commit("'name': 'A' => 'name': 'Attic'");
        git("checkout two");
        commit("[0, 0] => [5, 5]");
        QCOMPARE(git("merge --no-edit one"), 0);
        git("checkout three");
        commit("'name': 'A' => 'name': 'Annex'");
        QCOMPARE(git("merge --no-edit two"), 1);

        author.workspace().document.open(author.path("g.wend.json"));
        author.check();
        QCOMPARE(author.at("locations/a/name") + author.at("locations/a/position"), "Annex[5,5]");
        VERIFY_HAS(author.widget<QTreeWidget>("Problems").topLevelItem(0)->text(1),
                   R"(The other has {"name":"Attic"})");
        author.clickRow("Problems", "Keep it as it stands");
        QVERIFY(!author.json().contains("Attic"));
    }
};

WEND_SUITE(MergeTest)

#include "merge_test.moc"
