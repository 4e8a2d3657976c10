#include "editor/export/book_targets.h"

#include "editor/export/book/refusal/refusal.h"
#include "player/support/files/files.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace wend {
namespace {

QString findTypesetter() {
    const QString beside = QCoreApplication::applicationDirPath();
    // The other two serve a test, and an editor inside a macOS bundle.
    QString program =
        QStandardPaths::findExecutable("wend-typesetter", {beside, beside + "/../bin", beside + "/../../.."});
    if (program.isEmpty()) {
        files::fail(beside, "the program wend-typesetter, which makes books, is missing from this copy of Wend");
    }
    return program;
}

void runTypesetter(const QStringList& arguments, const StepProgress& progress) {
    QProcess typesetter;
    typesetter.start(findTypesetter(), arguments, QIODevice::ReadOnly);
    if (!typesetter.waitForStarted()) {
        files::fail(typesetter.program(), "cannot be started: " + typesetter.errorString());
    }
    const auto stop = qScopeGuard([&] {
        typesetter.kill();
        typesetter.waitForFinished();
    });
    // Nobody can tell how much of the search is left. This is only so that it can be cancelled.
    while (typesetter.state() != QProcess::NotRunning && !typesetter.waitForFinished(50)) {
        progress(0);
    }
    if (typesetter.exitStatus() == QProcess::NormalExit && typesetter.exitCode() == 0) {
        return;
    }
    const QByteArray reason = typesetter.readAllStandardOutput().trimmed();
    if (reason.isEmpty()) {
        files::fail(typesetter.program(), "stopped before the book was made. " +
                                              QString::fromLocal8Bit(typesetter.readAllStandardError()).trimmed());
    }
    if (typesetter.exitCode() == book::refusalStatus) {
        throw book::RefusedBook(book::Refusal::fromJson(parseJson(reason.toStdString())));
    }
    throw InputError(reason.toStdString());
}

/// Gives the path of the file.
QString writeForTypesetter(const model::Game& game, const QTemporaryDir& scratch) {
    if (!scratch.isValid()) {
        files::fail(QDir::tempPath(), "cannot be written to: " + scratch.errorString());
    }
    QString source = scratch.filePath("game" + files::projectSuffix);
    files::write(source, publishedGame(game).toStdString());
    return source;
}

} // namespace

void BookTarget::checkFit(const model::Game& game, const StepProgress& progress) {
    const QTemporaryDir scratch;
    runTypesetter({"try", writeForTypesetter(game, scratch)}, progress);
}

Bundle BookTarget::makeBundleIn(const std::string& language, const model::Game& game, const QString& projectFolder,
                                const StepProgress& progress) const {
    const QTemporaryDir scratch;
    const QString source = writeForTypesetter(game, scratch);
    const QString book = scratch.filePath(entryPoint());
    QStringList arguments{id(), source, projectFolder, book};
    if (!language.empty()) {
        arguments << toQt(language);
    }
    runTypesetter(arguments, progress);
    QFile made(book);
    if (!made.open(QIODevice::ReadOnly)) {
        files::fail(book, "cannot be read: " + made.errorString());
    }
    return {{entryPoint(), {}, made.readAll()}};
}

bool PdfTarget::recognises(const QString& path, const QByteArray& start) const {
    return path == entryPoint() && start.startsWith("%PDF") && start.contains("%A gamebook made by Wend");
}

bool EpubTarget::recognises(const QString& path, const QByteArray& start) const {
    return path == entryPoint() && start.startsWith("PK") && start.contains("wend/gamebook.opf");
}

} // namespace wend
