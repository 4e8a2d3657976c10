#include "tests/benchmarks/languages/five_languages.h"
#include "tests/support/window/author.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    wend::test::prepareApplication();
    wend::benchmark::measureLanguages();
    return 0;
}
