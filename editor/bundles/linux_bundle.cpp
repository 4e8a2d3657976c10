#include "editor/bundles/linux_bundle.h"

#include "editor/analysis/check.h"
#include "player/files/files.h"
#include "runtime/format/project_format.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTemporaryDir>

namespace wend {
namespace {

/// Lists the files that an export wrote, so that a later one can tell its own from the author's.
const QString manifestName = QStringLiteral(".wend-bundle");

QStringList filesIn(const QDir& folder) {
    QStringList paths;
    const auto all = QDir::Files | QDir::Hidden | QDir::System;
    for (QDirIterator file(folder.path(), all, QDirIterator::Subdirectories); file.hasNext();) {
        paths << folder.relativeFilePath(file.next());
    }
    paths.sort();
    return paths;
}

void copyFile(const QString& from, const QString& to) {
    QFile source(from);
    if (!QDir().mkpath(QFileInfo(to).path()) || !source.copy(to)) {
        files::fail(from, "cannot be copied into the bundle: " + source.errorString());
    }
}

void removeNotes(model::Element& element) {
    element.notes.clear();
    element.tags.clear();
    element.strays.clear();
    for (const model::Field& field : element.table().fields) {
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            removeNotes(field.child(element, i));
        }
    }
}

model::Game withoutNotes(model::Game game) {
    const auto cleaned = [](const model::Element& element) {
        std::shared_ptr<model::Element> copy = element.table().copy(element);
        removeNotes(*copy);
        return copy;
    };
    game.header = std::static_pointer_cast<const model::Header>(cleaned(*game.header));
    game.records(model::Collection::Stickies).clear();
    for (const model::Collection collection : model::allCollections) {
        for (model::Record& record : game.records(collection)) {
            record = cleaned(*record);
        }
    }
    return game;
}

void checkDestination(const QFileInfo& destination) {
    if (!destination.exists()) {
        return;
    }
    if (!destination.isDir()) {
        files::fail(destination.filePath(), "this is a file; export needs a new or empty folder");
    }
    const QDir folder(destination.filePath());
    const QString manifest = folder.filePath(manifestName);
    const QStringList own = QFile::exists(manifest) ? toQt(files::read(manifest)).split('\n') : QStringList();
    for (const QString& file : filesIn(folder)) {
        if (file != manifestName && !own.contains(file)) {
            files::fail(destination.filePath(),
                        "this folder holds \"" + file + "\", which no export wrote; choose a new or empty folder");
        }
    }
}

void fillBundle(const QDir& bundle, const Program& program, const QString& projectFolder) {
    const QDir kit(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/wend/linux-kit"));
    if (!kit.exists("play")) {
        files::fail(kit.path(),
                    "the Linux player is missing from this copy of Wend; build it on Linux with patchelf installed");
    }
    for (const QString& file : filesIn(kit)) {
        copyFile(kit.filePath(file), bundle.filePath(file));
    }
    bundle.mkdir("game");
    files::write(bundle.filePath("game/game" + files::projectSuffix),
                 format::writeProject(withoutNotes(program.source)));
    for (const AssetUse& use : assetsOf(program.source)) {
        const QString source = files::findAsset(projectFolder, use.path);
        const QString copy = bundle.filePath("game/" + toQt(use.path));
        if (!source.isEmpty() && !source.endsWith(files::projectSuffix) && !QFile::exists(copy)) {
            copyFile(source, copy);
        }
    }
    files::write(bundle.filePath(manifestName), toStd(filesIn(bundle).join('\n')));
}

} // namespace

void exportLinuxBundle(const Program& program, const QString& projectFolder, const QString& destination) {
    if (program.hasErrors()) {
        throw InputError("The game has errors, so it was not exported.");
    }
    const QFileInfo given(destination);
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : QDir::cleanPath(given.absoluteFilePath()));
    checkDestination(target);
    QDir().mkpath(target.path());
    // Made beside the destination, so that moving it into place is one rename.
    const QTemporaryDir scratch(target.dir().filePath(".wend-export-XXXXXX"));
    if (!scratch.isValid()) {
        files::fail(target.path(), "cannot be written to: " + scratch.errorString());
    }
    const QString fresh = scratch.filePath("new");
    const QString old = scratch.filePath("old");
    fillBundle(QDir(fresh), program, projectFolder);
    if ((QFile::exists(target.filePath()) && !QDir().rename(target.filePath(), old)) ||
        !QDir().rename(fresh, target.filePath())) {
        QDir().rename(old, target.filePath());
        files::fail(destination, "the finished bundle could not be moved into this folder");
    }
}

} // namespace wend
