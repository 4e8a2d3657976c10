#include "tests/benchmarks/playtest/keystrokes.h"

#include "player/desktop/view/play_view.h"
#include "player/support/files/qt_strings.h"
#include "tests/benchmarks/editor/measures.h"
#include "tests/benchmarks/grid/grid_game.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QTabBar>
#include <QTest>

#include <algorithm>
#include <random>

namespace wend::benchmark {
namespace {

using test::Author;

QStringList randomWalk(const std::shared_ptr<const Program>& program, int moves) {
    Session session(program);
    std::minstd_rand random(1);
    QStringList lines;
    while (lines.size() < moves) {
        const std::vector<Offer>& offers = session.screen().moves;
        // The last move travels, so that the description is on the screen.
        if (const std::string id = offers[random() % offers.size()].id;
            lines.size() + 1 < moves || id.starts_with("go ")) {
            session.perform(id);
            lines << toQt(id);
        }
    }
    return lines;
}

void timeTyping(Author& author, const PlayView& view, const std::string& name, char letter) {
    author.click("Description");
    author.keys("Ctrl+End");
    std::vector<double> times;
    for (std::string typed(1, letter); typed.size() <= 31; typed += letter) {
        times.push_back(timeOf([&] {
            author.type(QString(letter));
            for (const QDeadlineTimer deadline(10'000);
                 view.session()->screen().passage.text.find(typed) == std::string::npos;) {
                require(!deadline.hasExpired(), "replay");
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            Author::settle();
        }));
        // A quick typist's pace.
        QTest::qWait(80);
    }
    print((name + "_ms").c_str(), median(times));
    print((name + "_worst_ms").c_str(), *std::max_element(times.begin(), times.end()));
}

} // namespace

void measureKeystrokes(int locations, int moves) {
    Author author;
    const std::string project = gridProject({locations, locations});
    author.workspace().document.open(author.write("grid.wend.json", QByteArray::fromStdString(project)));
    author.check();
    Q_EMIT author.workspace().requests.replay(randomWalk(author.workspace().diagnostics.program(), moves));
    Author::settle();
    const auto& view = author.widget<PlayView>("Game");
    require(std::cmp_equal(view.session()->historySize(), moves), "play");
    author.workspace().selection().reveal({author.project().find(std::string(view.session()->screen().location)), {}});
    Author::settle();

    timeTyping(author, view, "play", 'Q');
    author.click("Why not?");
    author.choose({"Game", "Show Coverage"});
    timeTyping(author, view, "why_not_and_coverage", 'X');
    // Wide enough for the game and a tool side by side.
    auto& tabs = author.widget<QTabBar>("Play-testing tools");
    tabs.parentWidget()->setMinimumWidth(680);
    Author::settle();
    timeTyping(author, view, "beside_state", 'Z');
    tabs.setCurrentIndex(2);
    timeTyping(author, view, "beside_moves", 'J');
    require(std::cmp_equal(view.session()->historySize(), moves), "keep the moves");
}

} // namespace wend::benchmark
