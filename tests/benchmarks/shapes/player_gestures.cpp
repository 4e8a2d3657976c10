#include "player/desktop/player_window.h"
#include "player/support/files/files.h"
#include "player/support/style/pager.h"
#include "runtime/program/program.h"
#include "tests/benchmarks/editor/measures.h"
#include "tests/benchmarks/shapes/gestures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTextEdit>

namespace wend::benchmark {

std::vector<Timing> timePlayer(int moves) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("game.wend.json");
    const std::string project = projectOf(shapeCalled("moves"), moves);
    files::write(file, project);
    const Game game = loadGame(project);
    FolderStorage storage(*game->source.header);
    controller::Controller earlier(game, storage);
    earlier.newGame(1);
    for (int move = 0; move < moves; ++move) {
        earlier.perform("go round");
    }
    earlier.autosave();

    PlayerWindow window(file);
    window.show();
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "show the player");
    const auto press = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    };
    Stopwatch watch;
    watch.time("continue", [&] { press(Qt::Key_Return); });
    watch.time("a move", [&] { press(Qt::Key_1); });
    watch.timeLongestStall("the autosave", [] { QTest::qWait(400); });
    watch.time("undo a move", [&] { press(Qt::Key_Z, Qt::ControlModifier); });
    watch.time("transcript", [&] { press(Qt::Key_T, Qt::ControlModifier); });
    QWidget* dialog = QApplication::activeModalWidget();
    const auto shows = [&](int steps) {
        return dialog &&
               dialog->findChild<QTextEdit*>()->toPlainText().contains(QString("walked it %1 times").arg(steps));
    };
    require(shows(moves), "show the last move");
    watch.time("its first page",
               [&] { dialog->findChild<Pager*>()->findChildren<QAbstractButton*>().back()->click(); });
    require(shows(1), "show the first move");
    dialog->close();
    test::Author::settle();
    return watch.timings();
}

} // namespace wend::benchmark
