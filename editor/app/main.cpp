#include "editor/app/file_commands.h"
#include "editor/app/main_window.h"
#include "editor/app/safekeeping/safety_bar.h"
#include "editor/app/settings/appearance.h"
#include "editor/document/story_words.h"
#include "player/support/platform/folders.h"
#include "player/support/platform/platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QLibraryInfo>
#include <QTranslator>

int main(int argc, char** argv) {
    wend::platform::prepareStreams();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Wend");
    QApplication::setApplicationName("wend-editor");
    QApplication::setApplicationDisplayName("Wend");
    QApplication::setApplicationVersion(WEND_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"template", "Start with an unsaved copy of a template.", "NAME"});
    parser.addPositionalArgument("GAME", "A project file, or a folder that holds one.", "[GAME]");
    parser.process(application);

    wend::installStoryWords();
    // Qt's own strings, then Wend's.
    for (const auto& [name, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("wend", wend::platform::sharedPath("translations"))}) {
        if (auto* translator = new QTranslator(qApp); translator->load(QLocale(), name, "_", folder)) {
            QApplication::installTranslator(translator);
        }
    }
    QApplication::setDesktopFileName("wend");
    QApplication::setWindowIcon(QIcon(":/wend.png"));
    wend::Appearance::stored().apply();
    wend::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments().front());
    } else if (parser.isSet("template")) {
        window.files().startFrom(parser.value("template"));
    } else {
        QApplication::processEvents();
        window.showWelcome();
    }
    window.safety().offerRecovery();
    return QApplication::exec();
}
