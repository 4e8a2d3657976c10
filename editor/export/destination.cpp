#include "editor/export/destination.h"

#include "editor/export/archives.h"
#include "editor/export/web_bundle.h"
#include "player/support/files/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace wend {
namespace {

/// Lists the files that an export wrote, so that a later one can tell its own from the author's. A web bundle is one
/// page, which says so itself.
const QString manifestName = QStringLiteral(".wend-bundle");
constexpr qint64 telltaleBytes = 1024;

bool isOwnPage(const QString& path) {
    QFile page(path);
    return QFileInfo(path).isFile() && page.open(QIODevice::ReadOnly) && startsLikeWebBundle(page.read(telltaleBytes));
}

void checkFolder(const QDir& folder) {
    const QString manifest = folder.filePath(manifestName);
    const QStringList own = QFile::exists(manifest) ? toQt(files::read(manifest)).split('\n') : QStringList();
    for (const QString& entry : entriesIn(folder.path())) {
        if (entry != manifestName && !own.contains(entry) &&
            !(entry == webPageName && isOwnPage(folder.filePath(entry)))) {
            files::fail(folder.path(),
                        "this folder holds \"" + entry + "\", which no export wrote; choose a new or empty folder");
        }
    }
}

bool isOwnArchive(const QString& path) {
    const ArchiveStart start = peekIntoArchive(path, telltaleBytes);
    return start.path.endsWith('/' + manifestName) ||
           (start.path == webPageName && !start.hasMore && startsLikeWebBundle(start.bytes));
}

void writeFolder(const Bundle& bundle, const QDir& folder, const Advance& advance) {
    for (std::size_t i = 0; i < bundle.size(); ++i) {
        advance(1.0 * i / bundle.size());
        const BundleFile& file = bundle[i];
        const QString path = folder.filePath(file.path);
        QDir().mkpath(QFileInfo(path).path());
        if (file.source.isEmpty()) {
            files::write(path, {file.bytes.constData(), static_cast<std::size_t>(file.bytes.size())});
        } else if (QFile source(file.source); !source.copy(path)) {
            files::fail(file.source, "cannot be copied into the bundle: " + source.errorString());
        }
        const QFile::Permissions readable = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
        QFile::setPermissions(path, file.isProgram ? readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther
                                                   : readable);
    }
}

QFileInfo resolved(const QString& destination) {
    const QFileInfo given(destination);
    return QFileInfo(given.exists() ? given.canonicalFilePath() : QDir::cleanPath(given.absoluteFilePath()));
}

} // namespace

Packing packingOf(const QString& destination) {
    if (destination.endsWith(".zip", Qt::CaseInsensitive)) {
        return Packing::Zip;
    }
    return destination.endsWith(".tar.gz", Qt::CaseInsensitive) ? Packing::TarGz : Packing::Folder;
}

void checkDestination(const QString& destination) {
    const QFileInfo target = resolved(destination);
    if (!target.exists()) {
        return;
    }
    if (packingOf(destination) != Packing::Folder) {
        if (!target.isFile() || !isOwnArchive(target.filePath())) {
            files::fail(destination, "this exists, and no export wrote it; choose another name");
        }
    } else if (target.isDir()) {
        checkFolder(target.filePath());
    } else {
        files::fail(destination, "this is a file; export needs a new or empty folder");
    }
}

void writeBundle(Bundle bundle, const QString& destination, const Advance& advance) {
    if (bundle.size() > 1) {
        QStringList paths;
        for (const BundleFile& file : bundle) {
            paths << file.path;
        }
        bundle.insert(bundle.begin(), {manifestName, {}, paths.join('\n').toUtf8()});
    }
    const QFileInfo target = resolved(destination);
    QStringList madeFolders;
    for (QString folder = target.path(); !QFileInfo::exists(folder) && !madeFolders.contains(folder);
         folder = QFileInfo(folder).path()) {
        madeFolders << folder;
    }
    // They are empty, and so can be removed, only if the export fails.
    const auto tidy = qScopeGuard([&] {
        for (const QString& folder : madeFolders) {
            QDir().rmdir(folder);
        }
    });
    QDir().mkpath(target.path());
    // Made beside the destination, so that moving it into place is one rename.
    const QTemporaryDir scratch(target.dir().filePath(".wend-export-XXXXXX"));
    if (!scratch.isValid()) {
        files::fail(target.path(), "cannot be written to: " + scratch.errorString());
    }
    const QString fresh = scratch.filePath("new");
    const QString old = scratch.filePath("old");
    switch (packingOf(destination)) {
    case Packing::Folder: writeFolder(bundle, fresh, advance); break;
    case Packing::Zip: writeZip(bundle, fresh, advance); break;
    case Packing::TarGz: {
        const QString name = QFileInfo(destination).fileName().chopped(QLatin1String(".tar.gz").size());
        writeTarGz(bundle, name.isEmpty() || name.startsWith('.') ? "game" : name, fresh, advance);
        break;
    }
    }
    advance(1);
    checkDestination(destination);
    if ((QFile::exists(target.filePath()) && !QDir().rename(target.filePath(), old)) ||
        !QDir().rename(fresh, target.filePath())) {
        QDir().rename(old, target.filePath());
        files::fail(destination, "the finished bundle could not be moved here");
    }
}

} // namespace wend
