#include "player/support/files/files.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/wend.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace wend::test {

class TemplatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void haveNoProblemsAndPassTheirWalkthroughs_data() {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo& folder :
             QDir(WEND_SOURCE_DIR "/templates").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void haveNoProblemsAndPassTheirWalkthroughs() {
        QFETCH(QString, folder);
        const Game game = loadGame(files::read(files::findProject(folder)));
        QVERIFY2(problemsOf(game).empty(), problemsOf(game).empty() ? "" : problemsOf(game).front().message.c_str());
        for (const QFileInfo& walk : QDir(folder + "/walkthroughs").entryInfoList({"*.walk"})) {
            const auto failure = runWalkthrough(game, Walkthrough::parse(files::read(walk.filePath())));
            QVERIFY2(!failure, failure ? failure->message.c_str() : "");
        }
    }
};

WEND_SUITE(TemplatesTest)

} // namespace wend::test

#include "templates_test.moc"
