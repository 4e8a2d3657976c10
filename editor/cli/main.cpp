#include "editor/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WEND_VERSION);
    return wend::runCommandLine(QCoreApplication::arguments().mid(1));
}
