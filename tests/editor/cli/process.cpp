#include "tests/editor/cli/process.h"

#include "player/support/files/files.h"

#include <QDir>
#include <QProcess>

namespace wend::test {

Finished Workspace::wend(const QStringList& arguments, const QString& input) const {
    return run(WEND_BIN_DIR "/wend", arguments, input, {});
}

Finished Workspace::run(const QString& program, const QStringList& arguments, const QString& input,
                        const QString& platform) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "NO_COLOR"}) {
        environment.remove(name);
    }
    if (!platform.isEmpty()) {
        environment.insert("QT_QPA_PLATFORM", platform);
    }
    environment.insert("COLUMNS", "40");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

void Workspace::write(const QString& name, const QString& text) const {
    QFileInfo(path(name)).dir().mkpath(".");
    files::write(path(name), toStd(text));
}

QString Workspace::read(const QString& name) const {
    return toQt(files::read(path(name)));
}

QString testGame(const QString& name) {
    return WEND_SOURCE_DIR "/tests/games/" + name;
}

} // namespace wend::test
