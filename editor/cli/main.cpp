#include "editor/cli/commands.h"
#include "player/support/platform/platform.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    wend::platform::prepareStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WEND_VERSION);
    return wend::runCommandLine(QCoreApplication::arguments().mid(1));
}
