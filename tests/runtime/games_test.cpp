#include "runtime/format/project_format.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace wend::test {
namespace {

void continueInAFreshSession(const Game& game, Session& session) {
    Session fresh(game, {99, {}});
    if (const std::vector<std::string> notices = fresh.load(session.save()); !notices.empty()) {
        throw InputError("loading gave a notice: " + notices.front());
    }
    if (fresh.state() != session.state() || fresh.history() != session.history() ||
        screenJson(fresh) != screenJson(session)) {
        throw InputError("the loaded game differs from the saved one");
    }
    session = std::move(fresh);
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void haveNoProblems_data() { addGameRows(); }

    void haveNoProblems() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        QVERIFY2(problemsOf(game).empty(), problemsOf(game).empty() ? "" : problemsOf(game).front().place.c_str());
    }

    void passTheirWalkthroughs_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("walk");
        QTest::addColumn<QString>("way");
        for (const QString& folder : gameFolders()) {
            for (const QFileInfo& walk : QDir(folder + "/walkthroughs").entryInfoList({"*.walk"})) {
                for (const QString way : {"directly", "rewritten", "reloaded"}) {
                    QTest::newRow(qPrintable(QFileInfo(folder).fileName() + '/' + walk.baseName() + ' ' + way))
                        << folder << walk.filePath() << way;
                }
            }
        }
    }

    void passTheirWalkthroughs() {
        QFETCH(QString, folder);
        QFETCH(QString, walk);
        QFETCH(QString, way);
        const std::string bytes = projectBytes(folder);
        const Game game = loadGame(way == "rewritten" ? format::writeProject(format::readProject(bytes)) : bytes);
        const auto failure = runWalkthrough(game, Walkthrough::parse(files::read(walk)), [&](Session& session) {
            if (way == "reloaded") {
                continueInAFreshSession(game, session);
            }
        });
        QVERIFY2(!failure, failure ? (std::to_string(failure->line) + ": " + failure->message).c_str() : "");
    }
};

WEND_SUITE(GamesTest)

} // namespace wend::test

#include "games_test.moc"
