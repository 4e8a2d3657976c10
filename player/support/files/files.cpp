#include "player/support/files/files.h"

#include "runtime/base/limits.h"
#include "runtime/format/project_format.h"
#include "runtime/program/shape_check.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace wend::files {

void fail(const QString& path, const QString& cause) {
    throw InputError(toStd(QDir::toNativeSeparators(path) + ": " + cause));
}

std::string read(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        fail(path, "this is a folder, not a file");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        fail(path, "cannot be read: " + file.errorString());
    }
    const auto checkSize = [&](std::size_t size) {
        if (size > limits::fileBytes) {
            fail(path, QString("the file is larger than %1 MiB").arg(limits::fileBytes >> 20U));
        }
    };
    checkSize(file.size());
    // Read in pieces, since a pipe or a device has no size to go by.
    std::string bytes;
    bytes.reserve(file.size());
    constexpr qint64 pieceSize = 1 << 20;
    for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
        checkSize(bytes.size() + piece.size());
        bytes.append(piece.constData(), piece.size());
    }
    if (file.error() != QFile::NoError) {
        fail(path, "cannot be read: " + file.errorString());
    }
    return bytes;
}

void write(const QString& path, std::string_view contents) {
    QSaveFile file(path);
    const auto writeAll = [&] {
        // A write that a full disk cuts short gives no reason; the next one, of what is left, does.
        for (qint64 written = 0; !contents.empty(); contents.remove_prefix(written)) {
            if (written = file.write(contents.data(), static_cast<qint64>(contents.size())); written <= 0) {
                return false;
            }
        }
        return true;
    };
    // Unbuffered, since Qt 6.4 overlooks an error in the flush that commit() does, and would keep the truncated file.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll() || !file.commit()) {
        fail(path, "cannot be written: " + file.errorString());
    }
}

QString findProject(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        fail(path, "there is no such file or folder");
    }
    if (!info.isDir()) {
        return path;
    }
    const QDir folder(path);
    const QStringList found = folder.entryList({'*' + projectSuffix}, QDir::Files, QDir::Name);
    if (found.isEmpty()) {
        fail(path, "this folder holds no project (a file whose name ends in " + projectSuffix + ")");
    }
    if (found.size() > 1) {
        fail(path, "this folder holds several projects; name one of them: " + found.join(", "));
    }
    return folder.filePath(found.front());
}

model::Game readProject(const QString& path) {
    std::string bytes = read(path);
    try {
        return format::readProject(std::move(bytes));
    } catch (const InputError& error) {
        fail(path, toQt(error.what()));
    }
}

QString projectName(const QString& path) {
    const QFileInfo info(path);
    return info.fileName().endsWith(projectSuffix) ? info.fileName().chopped(projectSuffix.size())
                                                   : info.completeBaseName();
}

QString fitName(const QString& title) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{Cc}]|^[\s.]+)");
    return QString(title).replace(unfit, " ").simplified();
}

QString findAsset(const QString& projectFolder, std::string_view path) {
    if (projectFolder.isEmpty() || !isSafeAssetPath(path)) {
        return {};
    }
    const QFileInfo asset(QDir(projectFolder).filePath(toQt(path)));
    QString folder = QDir(projectFolder).canonicalPath();
    folder += folder.endsWith('/') ? "" : "/";
    return asset.isFile() && asset.canonicalFilePath().startsWith(folder) ? asset.canonicalFilePath() : QString();
}

} // namespace wend::files
