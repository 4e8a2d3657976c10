#include "editor/export/book/typesetter.h"
#include "player/support/platform/platform.h"

#include <QGuiApplication>
#include <QPalette>

int main(int argc, char** argv) {
    wend::platform::prepareStreams();
    wend::platform::forgoDisplay();
    const QGuiApplication application(argc, argv);
    // Paper is white, whatever colours the desktop has.
    QGuiApplication::setPalette(QPalette(Qt::white));
    return wend::book::typeset(QGuiApplication::arguments().mid(1));
}
