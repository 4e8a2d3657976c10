#include "player/desktop/player_window.h"
#include "player/support/files/files.h"
#include "player/support/platform/platform.h"
#include "player/support/style/theme.h"
#include "player/terminal/play_command.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <algorithm>

namespace {

int showWindow() {
    QCommandLineParser parser;
    const auto given =
        wend::parseArguments(parser, QApplication::arguments().mid(1), "wend-player [GAME] [--json]", 0, 1);
    if (!given) {
        return wend::ExitFine;
    }
    wend::applyTheme(wend::systemPrefersDark());
    try {
        wend::PlayerWindow window(wend::files::findProject(given->value(0, wend::folderBesidePlayer())));
        window.show();
        return QApplication::exec();
    } catch (const wend::InputError& error) {
        // Whoever started it with a double click sees no standard error. Without a screen nobody could close the box.
        if (QApplication::platformName() != "offscreen") {
            QMessageBox box(QMessageBox::Critical, {}, wend::toQt(error.what()));
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        throw;
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto isGiven = [&](std::string_view option) { return std::find(argv, argv + argc, option) != argv + argc; };
    if (isGiven("--json") || isGiven("--help") || isGiven("-h")) {
        wend::platform::joinConsole();
    }
    wend::platform::prepareStreams();
    if (isGiven("--json")) {
        const QCoreApplication application(argc, argv);
        return wend::runReportingErrors([] {
            return wend::playCommand("wend-player", QCoreApplication::arguments().mid(1), wend::folderBesidePlayer());
        });
    }
    const QApplication application(argc, argv);
    return wend::runReportingErrors(showWindow);
}
