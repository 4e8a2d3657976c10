#include "tests/benchmarks/editor/measures.h"

#include <QTest>
#include <QThreadPool>

#include <sys/resource.h>

#include <cmath>

namespace wend::benchmark {
namespace {

using test::Author;

constexpr int dragSteps = 21;

/// Lets the check that follows an edit end, so that it is not timed as part of the next.
void rest(Author& author) {
    QTest::qWait(350);
    QThreadPool::globalInstance()->waitForDone();
    Author::settle();
    author.check();
}

/// The median step of a drag, which is then cancelled.
double stepOfDrag(Author& author, QPoint from, Qt::MouseButton button) {
    canvas::Canvas& map = author.map();
    const QPointF corner = map.visibleRect().topLeft();
    const int revision = map.scene().revision();
    Author::press(map, from, {}, button);
    const double time = medianTime(dragSteps, [&](int step) { Author::moveTo(map, from + QPoint(9, 5) * (step + 1)); });
    require(button == Qt::LeftButton ? map.scene().revision() > revision : map.visibleRect().topLeft() != corner,
            "drag");
    author.keys("Esc");
    Author::release(map, from, {}, button);
    return time;
}

void measureZooms(Author& author, const std::string& middle) {
    canvas::Canvas& map = author.map();
    map.fitAll();
    const double whole = map.zoom();
    double worst = 0;
    for (int step = 0; std::pow(0.8, step) > whole * 0.8; ++step) {
        const double zoom = std::pow(0.8, step);
        map.zoomAt({}, zoom);
        map.centreOn(map.scene().node(author.project().find(middle)).rect.center());
        Author::settle();
        const double drag = stepOfDrag(author, author.card(middle), Qt::LeftButton);
        const double pan = stepOfDrag(author, author.card(middle), Qt::MiddleButton);
        worst = std::max({worst, drag, pan});
        if (qEnvironmentVariableIsSet("WEND_EACH_ZOOM")) {
            qInfo("At %.0f%%: drag %.1f ms, pan %.1f ms", zoom * 100, drag, pan);
        }
        if (zoom == 1) {
            print("drag_ms", drag);
            print("pan_ms", pan);
        }
    }
    print("worst_zoom_ms", worst);
    map.zoomAt({}, 1);
    map.centreOn(map.scene().node(author.project().find(middle)).rect.center());
}

void measureEdits(Author& author, const std::string& middle) {
    canvas::Canvas& map = author.map();
    const QPoint card = author.card(middle);
    const QPointF home = map.visibleRect().center();
    std::map<std::string, std::vector<double>> times;
    const auto timeEdit = [&](const char* name, const std::function<void()>& edit) {
        const int steps = author.undoSteps();
        times[name].push_back(timeOf(edit));
        require(author.undoSteps() != steps, name);
    };
    for (int repeat = 0; repeat < 9; ++repeat) {
        Author::click(map, card);
        Author::press(map, card);
        Author::moveTo(map, card + QPoint(20, 20));
        timeEdit("move_ms", [&] { Author::release(map, card + QPoint(20, 20)); });
        author.keys("Ctrl+Z");
        timeEdit("delete_ms", [&] { author.keys("Del"); });
        timeEdit("undo_ms", [&] { author.keys("Ctrl+Z"); });
        timeEdit("add_ms", [&] { author.keys("Ctrl+Shift+L"); });
        author.keys("Esc");
        // The new location was made on free ground, far away.
        map.centreOn(home);
        rest(author);
    }
    for (const auto& [name, all] : times) {
        print(name.c_str(), median(all));
    }
    Author::click(map, card);
    author.click("Description");
    print("keystroke_ms", medianTime(41, [&](int) { author.type("q"); }));
    require(author.at("locations/" + middle + "/description").contains(QString(41, 'q')), "type");
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

void measureOpening(Author& author, const QString& project) {
    const double before = threadTime();
    print("open_ms", timeOf([&] {
              author.workspace().document.open(project);
              Author::settle();
          }));
    print("open_thread_ms", threadTime() - before);
    const Diagnostics& diagnostics = author.workspace().diagnostics;
    require(QTest::qWaitFor([&] { return diagnostics.isUpToDate(); }, 120'000), "check the project");
    rest(author);
    print("open_mb", peakMegabytes());
}

void measureMap(Author& author, const QString& project) {
    measureOpening(author, project);
    const auto side = static_cast<int>(std::sqrt(author.project().keys(model::Collection::Locations).size()));
    const canvas::Scene& scene = author.map().scene();
    const QPointF centre = QPoint(220, 140) * (side / 2);
    const std::string middle = author.project().element(scene.cardsIn({centre, QSizeF(9, 9)}).at(0))->id;
    measureZooms(author, middle);
    measureEdits(author, middle);
    rest(author);
    print("peak_mb", peakMegabytes());
}

} // namespace wend::benchmark
