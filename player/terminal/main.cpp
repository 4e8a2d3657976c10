// What an exported bundle runs where there is no display. Unlike the desktop player it needs no graphics libraries.
#include "player/support/platform/platform.h"
#include "player/terminal/play_command.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    wend::platform::prepareStreams();
    const QCoreApplication application(argc, argv);
    return wend::runReportingErrors(
        [] { return wend::playCommand("play", QCoreApplication::arguments().mid(1), wend::folderBesidePlayer()); });
}
