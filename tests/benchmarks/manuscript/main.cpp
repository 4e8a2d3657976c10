#include "tests/benchmarks/manuscript/long_novel.h"
#include "tests/support/window/author.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    const int words = arguments.value(0, "500000").toInt();
    const int scenes = arguments.value(1, "1000").toInt();
    if (arguments.size() > 2 || scenes < 2 || words < scenes) {
        std::cerr << "Usage: manuscript_benchmark [WORDS [SCENES]]\n";
        return 2;
    }
    wend::test::prepareApplication();
    wend::benchmark::measureManuscript(words, scenes);
    return 0;
}
