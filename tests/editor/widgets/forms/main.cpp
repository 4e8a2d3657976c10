#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    wend::test::prepareApplication();
    return wend::test::runSuites(argc, argv);
}
