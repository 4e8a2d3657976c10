#include "editor/export/book/typesetter.h"
#include "player/support/platform/platform.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    wend::platform::prepareStreams();
    wend::platform::forgoDisplay();
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    return wend::book::typeset(QGuiApplication::arguments().mid(1));
}
