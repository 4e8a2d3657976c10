#include "editor/analysis/proofs/proof_problems.h"
#include "player/support/files/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace wend::test {

class TemplateProofsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTemplateOpensWithNoWarningFromTheProver_data() {
        QTest::addColumn<QString>("folder");
        const QDir templates(WEND_SOURCE_DIR "/templates");
        for (const QFileInfo& folder : templates.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void aTemplateOpensWithNoWarningFromTheProver() {
        QFETCH(QString, folder);
        const auto program = Program::compile(files::readProject(files::findProject(folder)));
        if (hasWinningEnding(*program)) {
            const prover::Report report = prover::proveStory(program, quickOptions(120, nullptr));
            QStringList warnings;
            for (const ProofProblem& found : problemsOfStory(report, program->source)) {
                warnings << toQt(found.problem.code + ' ' + found.problem.place);
            }
            QVERIFY2(warnings.isEmpty(), qPrintable(warnings.join('\n')));
        }
    }
};

WEND_SUITE(TemplateProofsTest)

} // namespace wend::test

#include "template_proofs_test.moc"
