#include "tests/benchmarks/playtest/keystrokes.h"
#include "tests/support/window/author.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments().mid(1);
    const int locations = words.value(0, "1000").toInt();
    const int moves = words.value(1, "1000").toInt();
    if (words.size() > 2 || locations < 4 || moves < 1) {
        std::cerr << "Usage: playtest_benchmark [LOCATIONS [MOVES]]\n";
        return 2;
    }
    wend::test::prepareApplication();
    wend::benchmark::measureKeystrokes(locations, moves);
    return 0;
}
