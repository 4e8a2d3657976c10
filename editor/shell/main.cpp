#include "editor/shell/file_commands.h"
#include "editor/shell/main_window.h"
#include "player/style/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Wend");
    QApplication::setApplicationName("wend-editor");
    QApplication::setApplicationVersion(WEND_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"template", "Start with an unsaved copy of a template.", "NAME"});
    parser.addPositionalArgument("GAME", "A project file, or a folder that holds one.", "[GAME]");
    parser.process(application);

    wend::applyTheme(QSettings().value("window/dark", wend::systemPrefersDark()).toBool());
    wend::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().front());
    } else if (parser.isSet("template")) {
        window.files().startFrom(parser.value("template"));
    }
    return QApplication::exec();
}
