#include "editor/project/merge.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QProcess>
#include <QTemporaryDir>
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

    static constexpr auto needsGit = "It runs git from a Unix shell.";

    /// A repository that holds the base on the branch "one", set up by the very lines of the manual.
    class Repository {
    public:
        Repository() {
            git("init -b one");
            const QString manual = toQt(files::read(WEND_SOURCE_DIR "/docs/safety.md"));
            run(manual.section("```sh", 1).section("```", 0, 0));
            commit(changed({}));
        }

        /// Runs a line of the shell, and gives its exit status.
        int run(const QString& line) {
            QProcessEnvironment environment;
            environment.insert("PATH", WEND_BIN_DIR ":" + qEnvironmentVariable("PATH"));
            environment.insert("GIT_CONFIG_NOSYSTEM", "1");
            environment.insert("LC_ALL", "C.UTF-8");
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(folder_.path());
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.start("sh", {"-c", line});
            const bool hasEnded = shell.waitForFinished();
            said_ = shell.readAll();
            return hasEnded ? shell.exitCode() : -1;
        }

        int git(const QString& line) { return run("git -c user.name=Test -c user.email=test@example.invalid " + line); }

        void commit(const QByteArray& text) {
            files::write(file(), text.toStdString());
            QCOMPARE(git("add ."), 0);
            QCOMPARE(git("commit -m change"), 0);
        }

        QString file() const { return folder_.filePath("g.wend.json"); }
        QString contents() const { return toQt(files::read(file())); }
        /// What the last command printed.
        const QString& said() const { return said_; }

    private:
        QTemporaryDir folder_;
        QString said_;
    };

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

    void whatCannotBeJoinedIsNoted_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("note");
        QTest::newRow("a value called position") << "'wet': true => 'position': 1"
                                                 << "'position': 1 => 'position': 2"
                                                 << "'position': 1 => 'position': 3" << R"("values/position":3)";
        QTest::newRow("two orders") << "'to': 'b'} => 'to': 'b'}, {'id': 'f'}, {'id': 'g'}"
                                    << "{'id': 'f'}, {'id': 'g'} => {'id': 'g'}, {'id': 'f'}"
                                    << ", {'id': 'g'} => ; [{'id': 'e' => [{'id': 'g'}, {'id': 'e'"
                                    << "\"exits (order)\":[\"g\",\"e\",\"f\"]";
        QTest::newRow("a second conflict on one field")
            << "'name': 'A' => 'merge_conflict': {'name': 'Old'}, 'name': 'A'"
            << "'name': 'A' => 'name': 'Mine'"
            << "'name': 'A' => 'name': 'Yours'"
            << "{\"name\":\"Old\",\"name (2)\":\"Yours\"}";
        QTest::newRow("an unsettled conflict on each side")
            << ""
            << "'name': 'A' => 'merge_conflict': {'name': 'P'}, 'name': 'A'"
            << "'name': 'A' => 'merge_conflict': {'name': 'Q'}, 'name': 'A'"
            << "{\"name\":\"P\",\"name (2)\":\"Q\"}";
        QTest::newRow("a key that was written twice")
            << "'name': 'A' => 'merge_conflict': {'name': 'P'}, 'merge_conflict': {'notes': 'Q'}, 'name': 'A'"
            << "'name': 'A' => 'name': 'Mine'"
            << "[0, 0] => [5, 5]" << R"({"name":"P","notes":"Q"})";
    }

    void whatCannotBeJoinedIsNoted() {
        QFETCH(QString, start);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, note);
        const Merge merge = mergeGames(game(start), game(start + "; " + ours), game(start + "; " + theirs));
        VERIFY_HAS(toQt(compactJson(parseJson(format::writeProject(merge.game)))), note);
    }

    void aConflictThatOneSideSettledStaysSettled() {
        const QString open = "'name': 'A' => 'merge_conflict': {'name': 'B'}, 'name': 'A'";
        const Merge merge = mergeGames(game(open), game(open + "; [0, 0] => [5, 5]"), game("'A' => 'B'"));
        QVERIFY(merge.conflicts.empty());
        QCOMPARE(format::writeProject(merge.game), format::writeProject(game("'A' => 'B'; [0, 0] => [5, 5]")));
    }

    void gitMergesThroughItAndAConflictOpensAsAProblem() {
        SKIP_ON_WINDOWS(needsGit);
        Repository repository;
        repository.git("branch two");
        repository.git("branch three");
        repository.commit(changed("'name': 'A' => 'name': 'Attic'"));
        repository.git("checkout two");
        repository.commit(changed("[0, 0] => [5, 5]"));
        QCOMPARE(repository.git("merge --no-edit one"), 0);
        repository.git("checkout three");
        repository.commit(changed("'name': 'A' => 'name': 'Annex'"));
        QCOMPARE(repository.git("merge --no-edit two"), 1);

        Author author;
        author.workspace().document.open(repository.file());
        author.check();
        QCOMPARE(author.at("locations/a/name") + author.at("locations/a/position"), "Annex[5,5]");
        VERIFY_HAS(author.widget<QTreeWidget>("Problems").topLevelItem(0)->text(1), R"(The other has "Attic")");
        author.clickRow("Problems", "Keep it as it stands");
        QVERIFY(!author.json().contains("Attic"));
    }

    void branchesThatSettledAConflictDifferentlyConflictAgain_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("two");
        QTest::addColumn<QString>("recursive");
        for (const char* recursive : {"", "binary"}) {
            QTest::addRow("a name %s", recursive) << "'A' => 'Attic'"
                                                  << "'A' => 'Annex'" << recursive;
            QTest::addRow("a value %s", recursive) << "true => 'Attic'"
                                                   << "true => 'Annex'" << recursive;
        }
    }

    void branchesThatSettledAConflictDifferentlyConflictAgain() {
        SKIP_ON_WINDOWS(needsGit);
        QFETCH(QString, one);
        QFETCH(QString, two);
        QFETCH(QString, recursive);
        Repository repository;
        if (!recursive.isEmpty()) {
            repository.git("config merge.wend.recursive " + recursive);
        }
        repository.git("branch two");
        repository.commit(changed(one));
        repository.git("tag first");
        repository.git("checkout two");
        repository.commit(changed(two));
        repository.git("tag second");
        QCOMPARE(repository.git("merge first"), 1);
        repository.commit(changed(two + "; 'T' => 'Later'"));
        repository.git("checkout one");
        QCOMPARE(repository.git("merge second"), 1);
        repository.commit(changed(one));

        QCOMPARE(repository.git("merge --no-edit two"), 1);
        for (const char* kept : {"Attic", "Annex", "Later"}) {
            VERIFY_HAS(repository.contents(), kept);
        }
        QCOMPARE(repository.contents().count("merge_conflict"), 1);
    }

    void aSecondConflictOnAnElementShowsBesideTheFirst() {
        SKIP_ON_WINDOWS(needsGit);
        Repository repository;
        repository.git("branch two");
        repository.git("branch three");
        repository.commit(changed("'A' => 'Attic', 'notes': 'Mine'"));
        repository.git("checkout two");
        repository.commit(changed("'A' => 'Annex'"));
        repository.git("checkout three");
        repository.commit(changed("'A' => 'A', 'notes': 'Theirs'"));
        repository.git("checkout one");
        QCOMPARE(repository.git("merge two"), 1);
        repository.git("commit -am unsettled");
        QCOMPARE(repository.git("merge three"), 1);
        repository.run("wend check .");
        VERIFY_HAS(repository.said(), R"(The other has "Annex", "Theirs")");
    }

    void anUnreadableSideLeavesBothWholeBetweenMarkers_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::newRow("ours") << "'A' => 'Attic' oops"
                              << "'T' => 'Later'";
        QTest::newRow("theirs") << "'A' => 'Attic'"
                                << "'T' => 'Later' oops";
        QTest::newRow("a newer format") << "'A' => 'Attic'"
                                        << "'T' => 'Later'; 'wend': 1 => 'wend': 99";
    }

    void anUnreadableSideLeavesBothWholeBetweenMarkers() {
        SKIP_ON_WINDOWS(needsGit);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        Repository repository;
        repository.git("branch two");
        repository.commit(changed(ours));
        repository.git("checkout two");
        repository.commit(changed(theirs));
        repository.git("checkout one");
        QCOMPARE(repository.git("merge two"), 1);
        VERIFY_HAS(repository.said(), "Nothing was merged");
        VERIFY_HAS(repository.contents(), changed(ours));
        VERIFY_HAS(repository.contents(), changed(theirs));
        QCOMPARE(repository.run("wend check ."), 2);
        VERIFY_HAS(repository.said(), "conflict marker");
    }

    void anUnreadableBaseLeavesANote() {
        SKIP_ON_WINDOWS(needsGit);
        Repository repository;
        repository.commit(changed("'T' => oops"));
        repository.git("branch two");
        repository.commit(changed(", {'id': 'c'} => "));
        repository.git("checkout two");
        repository.commit(changed("'T' => 'T', 'notes': 'Later'"));
        QCOMPARE(repository.git("merge one"), 1);
        VERIFY_HAS(repository.contents(), "Later");
        repository.run("wend check .");
        VERIFY_HAS(repository.said(), "common ancestor could not be read");
    }

    void sidesInDifferentFormatsMerge() {
        SKIP_ON_WINDOWS(needsGit);
        const QString timer = "'exits' => 'actions': [{'id': 'w', 'effects': [{'do': 'after', 'turns': 2, 'effects': "
                              "[{'do': 'say', 'text': 'Dong'}]}]}], 'exits'";
        Repository repository;
        repository.commit(changed(timer));
        repository.git("branch old");
        repository.commit(QByteArray::fromStdString(format::writeProject(game(timer + "; 'T' => 'Later'"))));
        repository.git("checkout old");
        repository.commit(changed(timer + "; Dong => Ding"));
        QCOMPARE(repository.git("merge --no-edit one"), 0);
        QCOMPARE(toStd(repository.contents()), format::writeProject(game(timer + "; 'T' => 'Later'; Dong => Ding")));
    }

    void aRebaseSaysWhichSideStands() {
        SKIP_ON_WINDOWS(needsGit);
        Repository repository;
        repository.git("branch mine");
        repository.commit(changed("'A' => 'Upstream'"));
        repository.git("checkout mine");
        repository.commit(changed("'A' => 'Mine'"));
        QCOMPARE(repository.git("rebase one"), 1);
        VERIFY_HAS(repository.said(), "in a rebase the branch that you rebase onto");
        QCOMPARE(files::readProject(repository.file()).locations()[0].name, "Upstream");
        VERIFY_HAS(repository.contents(), "Mine");
    }
};

WEND_SUITE(MergeTest)

#include "merge_test.moc"
