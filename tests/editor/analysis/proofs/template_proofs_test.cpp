#include "editor/analysis/proofs/proof_problems.h"
#include "editor/analysis/prover/prover.h"
#include "player/support/files/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <algorithm>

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

    void thePlaceOfAWinIsNotListedAsUnreached() {
        const auto program =
            Program::compile(files::readProject(files::findProject(WEND_SOURCE_DIR "/templates/role-playing")));
        prover::Options options;
        options.seconds = 500;
        options.megabytes = 16;
        const prover::Report report = prover::prove(program, options);
        QVERIFY(report.winnable == prover::Verdict::Yes && !report.isComplete);
        QCOMPARE(std::count(report.undecided.begin(), report.undecided.end(), GamePlace("locations/hollow_oak")), 0);
    }
};

WEND_SUITE(TemplateProofsTest)

} // namespace wend::test

#include "template_proofs_test.moc"
