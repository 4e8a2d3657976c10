#include "tests/benchmarks/editor/measures.h"

#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

namespace wend::benchmark {

void measureTables(test::Author& author, const QString& project) {
    author.workspace().document.open(project);
    author.check();
    print("show_table_ms", timeOf([&] { author.keys("Ctrl+2"); }));
    auto& table = author.widget<QTableView>("Entities");
    const int rows = table.model()->rowCount();
    print("scroll_ms", medianTime(21, [&](int) { test::Author::wheel(*table.viewport(), {200, 200}, {0, -360}); }));
    require(table.verticalScrollBar()->value() > 0, "scroll");

    author.click("Filter");
    print("first_filter_key_ms", timeOf([&] { author.type("1"); }));
    print("filter_key_ms", medianTime(9, [&](int repeat) { author.keys(repeat % 2 == 0 ? "2" : "Backspace"); }));
    require(table.model()->rowCount() < rows / 4, "filter");
    author.keys("Ctrl+A, Backspace");

    author.keys("Ctrl+F");
    const auto& found = author.widget<QTreeWidget>("Places found");
    // One digit, which most texts of the grid have: the search with the most to list.
    std::vector<double> times;
    for (int digit = 1; digit <= 9; ++digit) {
        author.keys("Ctrl+A");
        times.push_back(timeOf([&] { author.type(QString::number(digit)); }));
    }
    print("search_ms", median(times));
    require(found.topLevelItemCount() > 0, "search");
    author.turnTo("Problems");

    author.turnTo("Map");
    const RecordKey renamed = author.project().keys(model::Collection::Locations).at(500);
    author.workspace().selection().reveal({renamed, "id"});
    times.clear();
    for (int repeat = 0; repeat < 9; ++repeat) {
        author.fill("Id", QString("renamed_%1").arg(repeat));
        times.push_back(timeOf([&] { author.keys("Return"); }));
    }
    require(author.project().find("renamed_8") == renamed, "rename");
    print("rename_ms", median(times));

    // Pauses just long enough for a check to start, so that each key meets one that is running.
    author.click("Description");
    times.clear();
    for (int repeat = 0; repeat < 15; ++repeat) {
        QTest::qWait(320);
        times.push_back(timeOf([&] { author.type("x"); }));
    }
    print("key_during_check_ms", median(times));
}

} // namespace wend::benchmark
