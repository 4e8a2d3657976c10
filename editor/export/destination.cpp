#include "editor/export/destination.h"

#include "editor/export/archives.h"
#include "player/support/files/files.h"
#include "player/support/platform/platform.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <algorithm>

namespace wend {
namespace {

/// How much of a file a target is shown, to recognise it by.
constexpr qint64 signatureBytes = 1024;

bool isRecognised(const QString& path, const QByteArray& start) {
    return std::ranges::any_of(exportTargets(),
                               [&](const ExportTarget* target) { return target->recognises(path, start); });
}

bool isRecognisedIn(const QDir& folder, const QString& path) {
    QFile file(folder.filePath(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && isRecognised(path, file.read(signatureBytes));
}

void checkFolder(const QDir& folder) {
    const QString manifest = folder.filePath(bundleManifestName);
    QStringList listed{bundleManifestName};
    if (QFile::exists(manifest)) {
        listed += toQt(files::read(manifest)).split('\n');
    }
    for (const QString& entry : entriesIn(folder.path())) {
        if (!listed.contains(entry) && !isRecognisedIn(folder, entry)) {
            files::fail(folder.path(),
                        "this folder holds \"" + entry + "\", which no export wrote; choose a new or empty folder");
        }
    }
}

bool isOwnArchive(const QString& path) {
    const ArchiveStart start = peekIntoArchive(path, signatureBytes);
    const bool startsWithManifest = start.path.section('/', -1) == bundleManifestName;
    return startsWithManifest || (!start.hasMore && isRecognised(start.path, start.bytes));
}

bool isOwnBook(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           isRecognised("book." + QFileInfo(path).suffix().toLower(), file.read(signatureBytes));
}

/// It comes first, so that an archive need not be read through to find it.
void addManifestIfNeeded(Bundle& bundle) {
    if (bundle.size() == 1 && isRecognised(bundle[0].path, bundle[0].bytes.left(signatureBytes))) {
        return;
    }
    QStringList paths;
    for (const BundleFile& file : bundle) {
        paths << file.path;
    }
    bundle.insert(bundle.begin(), {bundleManifestName, {}, paths.join('\n').toUtf8()});
}

/// The folder and those above it that do not exist yet, the deepest first.
QStringList missingFolders(QString folder) {
    QStringList missing;
    // A root that does not exist is its own parent.
    while (!QFileInfo::exists(folder) && !missing.contains(folder)) {
        missing << folder;
        folder = QFileInfo(folder).path();
    }
    return missing;
}

void writeFolder(const Bundle& bundle, const QDir& folder, const StepProgress& progress) {
    for (std::size_t i = 0; i < bundle.size(); ++i) {
        progress(1.0 * i / bundle.size());
        const BundleFile& file = bundle[i];
        const QString path = folder.filePath(file.path);
        QDir().mkpath(QFileInfo(path).path());
        if (file.source.isEmpty()) {
            files::write(path, {file.bytes.constData(), static_cast<std::size_t>(file.bytes.size())});
        } else if (QFile source(file.source); !source.copy(path)) {
            files::fail(file.source, "cannot be copied into the bundle: " + source.errorString());
        }
        QFile::Permissions permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
        if (file.isProgram) {
            permissions |= QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        }
        QFile::setPermissions(path, permissions);
    }
}

QFileInfo resolved(const QString& destination) {
    const QFileInfo given(destination);
    return QFileInfo(given.exists() ? given.canonicalFilePath() : QDir::cleanPath(given.absoluteFilePath()));
}

} // namespace

QString suffixOf(Packing packing) {
    switch (packing) {
    case Packing::Folder:
    case Packing::Book: break;
    case Packing::Zip: return ".zip";
    case Packing::TarGz: return ".tar.gz";
    }
    return {};
}

Packing packingOf(const QString& destination) {
    for (const Packing packing : {Packing::Zip, Packing::TarGz}) {
        if (destination.endsWith(suffixOf(packing), Qt::CaseInsensitive)) {
            return packing;
        }
    }
    const QString suffix = QFileInfo(destination).suffix().toLower();
    return suffix == "pdf" || suffix == "epub" ? Packing::Book : Packing::Folder;
}

void checkDestination(const QString& destination) {
    files::checkName(destination);
    const QFileInfo output = resolved(destination);
    if (!output.exists()) {
        return;
    }
    if (const Packing packing = packingOf(destination); packing != Packing::Folder) {
        const auto isOwn = packing == Packing::Book ? isOwnBook : isOwnArchive;
        if (!output.isFile() || !isOwn(output.filePath())) {
            files::fail(destination, "this exists, and no export wrote it; choose another name");
        }
    } else if (output.isDir()) {
        checkFolder(output.filePath());
    } else {
        files::fail(destination, "this is a file; export needs a new or empty folder");
    }
}

void writeBundle(Bundle bundle, const QString& destination, const StepProgress& progress) {
    addManifestIfNeeded(bundle);
    const QFileInfo output = resolved(destination);
    const QStringList madeFolders = missingFolders(output.path());
    // They are empty, and so can be removed, only if the export fails.
    const auto tidy = qScopeGuard([&] {
        for (const QString& folder : madeFolders) {
            QDir().rmdir(folder);
        }
    });
    QDir().mkpath(output.path());
    // Made beside the destination, so that moving it into place is one rename.
    const QTemporaryDir scratch(output.dir().filePath(".wend-export-XXXXXX"));
    if (!scratch.isValid()) {
        files::fail(output.path(), "cannot be written to: " + scratch.errorString());
    }
    const QString fresh = scratch.filePath("new");
    const QString old = scratch.filePath("old");
    switch (packingOf(destination)) {
    case Packing::Folder: writeFolder(bundle, fresh, progress); break;
    case Packing::Book: files::write(fresh, bundle.front().bytes.toStdString()); break;
    case Packing::Zip: writeZip(bundle, fresh, progress); break;
    case Packing::TarGz: {
        const QString name = QFileInfo(destination).fileName().chopped(suffixOf(Packing::TarGz).size());
        writeTarGz(bundle, name.isEmpty() || name.startsWith('.') ? "game" : name, fresh, progress);
        break;
    }
    }
    progress(1);
    checkDestination(destination);
    if (QFile::exists(output.filePath()) && !platform::renameOver(output.filePath(), old).isEmpty()) {
        files::fail(destination, "the earlier export cannot be replaced; if it is being played, close it first");
    }
    if (const QString failure = platform::renameOver(fresh, output.filePath()); !failure.isEmpty()) {
        platform::renameOver(old, output.filePath());
        files::fail(destination, "the finished bundle could not be moved here: " + failure);
    }
}

} // namespace wend
