#include "player/support/files/files.h"
#include "tests/editor/cli/process.h"
#include "tests/editor/manuscript/proofreader/proof_file.h"
#include "tests/support/suite.h"

#include <QTest>

class ManuscriptCommandTest : public QObject {
    Q_OBJECT

    const QString ferry_ = wend::toQt(wend::files::read(WEND_SOURCE_DIR "/tests/editor/manuscript/ferry.wend.json"));

private Q_SLOTS:
    void correctionsGoIntoTheProjectAndNothingElseTouchesIt() {
        const wend::test::Workspace folder;
        const QString game = "ferry.wend.json";
        folder.write(game, ferry_);
        VERIFY_SAYS(folder.wend({"manuscript", game, "-o", "proof.docx"}).out, "Wrote proof.docx: ");
        wend::test::Finished applied = folder.wend({"manuscript", game, "--apply", "proof.docx"});
        QCOMPARE(applied.status, 0);
        VERIFY_SAYS(applied.out, "no corrections");
        QCOMPARE(folder.read(game), ferry_);

        wend::test::ProofFile(folder.path("proof.docx")).replace("pleese", "please").replace("damp", "dry").save();
        VERIFY_SAYS(folder.wend({"manuscript", game, "--apply", "proof.docx", "--dry-run"}).out, "2 texts to correct");
        QCOMPARE(folder.read(game), ferry_);

        folder.write(game, QString(ferry_).replace("damp", "wet"));
        applied = folder.wend({"manuscript", game, "--apply", "proof.docx"});
        QCOMPARE(applied.status, 1);
        VERIFY_SAYS(applied.out, "dialogues/fare/nodes/ask/text: Three coins, [-pleese-]{+please+}.\n");
        VERIFY_SAYS(applied.err, "entities/purser/description: not taken: This text was changed on both sides");
        VERIFY_SAYS(folder.read(game), "Three coins, please.");
        VERIFY_SAYS(folder.read(game), "A wet man.");
    }

    void aWrongCallChangesNothing() {
        const wend::test::Workspace folder;
        const QString game = "ferry.wend.json";
        folder.write(game, ferry_);
        for (const QStringList& arguments : {QStringList{},
                                             {"-o", game},
                                             {"--apply", game},
                                             {"--apply", "none.docx"},
                                             {"-o", "a.docx", "--apply", "a.docx"},
                                             {"-o", "none/a.docx"}}) {
            const wend::test::Finished finished = folder.wend(QStringList{"manuscript", game} + arguments);
            QCOMPARE(finished.status, 2);
            QVERIFY(!finished.err.isEmpty());
            QCOMPARE(folder.read(game), ferry_);
        }
    }
};

WEND_SUITE(ManuscriptCommandTest)

#include "manuscript_command_test.moc"
