#include "editor/project/file_transaction.h"
#include "player/support/files/files.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDataStream>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace wend;
using namespace wend::test;

class TransactionTest : public QObject {
    Q_OBJECT

    const FileTree before_{{"main", "old"}, {"a/changed", "old"}, {"a/removed", "old"}, {"a/same", "same"}};
    const FileTree after_{{"main", "new"}, {"a/changed", "new"}, {"a/same", "same"}, {"b/c/added", "new"}};

    static void change(const QString& folder) {
        FileTransaction transaction(folder);
        transaction.write("a/changed", "new");
        transaction.write("a/same", "same");
        transaction.remove("a/removed");
        transaction.write("b/c/added", "new");
        transaction.commit("main", "new");
    }

    /// Runs `work` in a child process, which is killed before one of its steps. Gives false if it ended before that.
    static bool killAt(int step, [[maybe_unused]] const QString& folder, const std::function<void()>& work) {
#ifdef Q_OS_WIN
        // With no fork, the folder is put back as it was before that step.
        std::optional<FileTree> atKill;
        {
            const DiskSteps steps([&] {
                if (step-- == 0) {
                    atKill = readTree(folder);
                }
                return true;
            });
            work();
        }
        if (atKill) {
            writeTree(folder, *atKill);
        }
        return atKill.has_value();
#else
        const pid_t child = fork();
        if (child == 0) {
            const DiskSteps steps([&] { return step-- > 0 || raise(SIGKILL) == 0; });
            work();
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
#endif
    }

private Q_SLOTS:
    void aKillAtAnyStepChangesAllOrNothing() {
        const QTemporaryDir folder;
        int takenBack = 0;
        int committed = 0;
        for (int step = 0;
             writeTree(folder.path(), before_), killAt(step, folder.path(), [&] { change(folder.path()); }); ++step) {
            const bool isCommitted = files::read(folder.filePath("main")) == "new";
            // The clearing up may be killed in its turn.
            for (int again = 0; again < 2; ++again) {
                killAt(step % 4, folder.path(), [&] { settleInterruptedTransaction(folder.path()); });
            }
            settleInterruptedTransaction(folder.path());
            FileTree found = readTree(folder.path());
            // QSaveFile's own temporary file, in the moment before it gets its name.
            std::erase_if(found,
                          [](const auto& file) { return file.first.contains(QRegularExpression(R"(\.\w{6}$)")); });
            QVERIFY2(found == (isCommitted ? after_ : before_), qPrintable(QString::number(step)));
            ++(isCommitted ? committed : takenBack);
        }
        QVERIFY(takenBack >= 7);
        // Only removals follow the commit.
        QVERIFY(committed >= 3 || isWindows);
        QVERIFY(readTree(folder.path()) == after_);
    }

    void aFailureAtAnyStepChangesAllOrNothing() {
        const QTemporaryDir folder;
        int refusals = 0;
        for (int failing = 0, step = 0; step >= failing; ++failing) {
            writeTree(folder.path(), before_);
            step = 0;
            try {
                const DiskSteps steps([&] { return step++ != failing; });
                change(folder.path());
                settleInterruptedTransaction(folder.path());
                QVERIFY(readTree(folder.path()) == after_);
            } catch (const InputError&) {
                ++refusals;
                QVERIFY(readTree(folder.path()) == before_ && !QFile::exists(folder.filePath("b")));
            }
        }
        QVERIFY(refusals >= 7);
    }

    void whatIsChangedAfterAKillIsLeftAlone() {
        const QTemporaryDir folder;
        for (int step = 0;
             writeTree(folder.path(), before_), killAt(step, folder.path(), [&] { change(folder.path()); }); ++step) {
            QDir(folder.path()).mkpath("b/c");
            const QStringList pulled{"a/changed", "a/removed", "b/c/added"};
            for (const QString& name : pulled) {
                files::write(folder.filePath(name), "pulled");
            }
            settleInterruptedTransaction(folder.path());
            for (const QString& name : pulled) {
                QCOMPARE(files::read(folder.filePath(name)), "pulled");
            }
        }
    }

    void linksAndPermissionsAreKept() {
        SKIP_ON_WINDOWS(needsLinks);
        const QTemporaryDir folder;
        writeTree(folder.path(), {{"main", "old"}, {"a/removed", "old"}, {"real", "old"}});
        QVERIFY(QFile::link(folder.filePath("real"), folder.filePath("a/changed")));
        const auto privately = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QFile::setPermissions(folder.filePath("main"), privately);
        change(folder.path());
        QCOMPARE(files::read(folder.filePath("real")), "new");
        QVERIFY(QFileInfo(folder.filePath("a/changed")).isSymLink());
        QCOMPARE(QFile::permissions(folder.filePath("main")), privately);
    }

    void aJournalTouchesNothingOutsideItsFolder() {
        const QTemporaryDir folder;
        QByteArray journal;
        QDataStream stream(&journal, QIODevice::WriteOnly);
        stream << QStringList{"../outside", "main"} << QByteArrayList{{}, "digest"} << QStringList();
        writeTree(
            folder.path(),
            {{"game/.wend-save", journal.toStdString()}, {"game/.wend-save-1.new", ""}, {".wend-save-0.old", "x"}});
        settleInterruptedTransaction(folder.filePath("game"));
        QVERIFY(!QFile::exists(folder.filePath("outside")) && QFile::exists(folder.filePath(".wend-save-0.old")));
        QVERIFY(!QFile::exists(folder.filePath("game/.wend-save")));
    }
};

WEND_SUITE(TransactionTest)

#include "transaction_test.moc"
