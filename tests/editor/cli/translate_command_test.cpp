#include "player/support/files/files.h"
#include "tests/editor/cli/process.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

class TranslateCommandTest : public QObject {
    Q_OBJECT

    const QString game_ = "inn.wend.json";
    const QString inn_ = wend::toQt(wend::files::read(WEND_SOURCE_DIR "/tests/languages/inn/inn.wend.json"));
    const QString german_ = wend::toQt(wend::files::read(WEND_SOURCE_DIR "/tests/languages/inn/translations/de.po"));

private Q_SLOTS:
    void aReturnedFileIsTakenAndPlayed() {
        const wend::test::Workspace folder;
        folder.write(game_, inn_);
        VERIFY_SAYS(folder.wend({"translate", game_}).out, "no translations");
        VERIFY_SAYS(folder.wend({"translate", game_, "--language", "de", "-o", "out.po"}).out, "Wrote out.po: 0 of ");

        folder.write("back.po", german_);
        VERIFY_SAYS(folder.wend({"translate", game_, "--apply", "back.po", "--dry-run"}).out, " texts to take");
        QVERIFY(!QFile::exists(folder.path("translations")));
        QCOMPARE(folder.wend({"translate", game_, "--apply", "back.po"}).status, 0);
        QCOMPARE(folder.read(game_), inn_);
        VERIFY_SAYS(folder.wend({"translate", game_}).out, "de: ");

        VERIFY_SAYS(folder.wend({"play", game_, "--language", "de", "--json"}, "take key\n").out, "Du nimmst den");
        VERIFY_SAYS(folder.wend({"play", game_, "--json"}, "language de\ntake key\n").out, "Du nimmst den");
        VERIFY_SAYS(folder.wend({"play", game_, "--json"}, "take key\n").out, "You take the");
    }

    void aWrongCallOrADamagedFileChangesNothing() {
        const wend::test::Workspace folder;
        folder.write(game_, inn_);
        folder.write("back.po", german_);
        folder.write("cut.po", german_ + "\nmsgid \"cut sho");
        for (const QStringList& arguments : {QStringList{"-o", "out.po"},
                                             {"--language", "de"},
                                             {"--language", "de", "-o", game_},
                                             {"--language", "../de", "-o", "out.po"},
                                             {"--language", "fr", "--apply", "back.po"},
                                             {"--apply", "cut.po"},
                                             {"--apply", "none.po"}}) {
            const wend::test::Finished finished = folder.wend(QStringList{"translate", game_} + arguments);
            QCOMPARE(finished.status, 2);
            QVERIFY(!finished.err.isEmpty());
            QCOMPARE(folder.read(game_), inn_);
            QVERIFY(!QFile::exists(folder.path("translations")));
        }
    }
};

WEND_SUITE(TranslateCommandTest)

#include "translate_command_test.moc"
