#include "editor/document/project_folder.h"

#include "editor/analysis/lint/check.h"
#include "player/support/files/files.h"
#include "player/support/pictures/pictures.h"
#include "runtime/format/project_format.h"

#include <QCoreApplication>
#include <QDir>

namespace wend {

ProjectFolder::ProjectFolder(const QString& file) : file_(file), walkthroughs_(readWalkthroughs(file)) {}

ProjectFolder::ProjectFolder(const CompanionFiles& companions) : scratch_(std::make_unique<QTemporaryDir>()) {
    if (!scratch_->isValid()) {
        files::fail(QDir::tempPath(), "a temporary folder cannot be made here: " + scratch_->errorString());
    }
    writeCompanions(scratch_->filePath("game"), companions);
    walkthroughs_ = readWalkthroughs(scratch_->filePath("game"));
}

QString ProjectFolder::path() const {
    return !file_.isEmpty() ? QFileInfo(file_).absolutePath() : scratch_ ? scratch_->path() : QString();
}

Walkthroughs ProjectFolder::mergeWalkthroughs(Walkthroughs ours) {
    if (file_.isEmpty()) {
        return ours;
    }
    const Walkthroughs base = std::exchange(walkthroughs_, readWalkthroughs(file_));
    const auto textIn = [](const Walkthroughs& all, const QString& name) {
        return all.contains(name) ? std::optional(all.at(name)) : std::nullopt;
    };
    std::erase_if(ours, [&](const auto& own) {
        return !walkthroughs_.contains(own.first) && textIn(base, own.first) == own.second;
    });
    for (const auto& [name, theirs] : walkthroughs_) {
        if (theirs != textIn(base, name)) {
            QString free = name;
            while (ours.contains(free) && ours[free] != theirs && ours[free] != textIn(base, free)) {
                free = QCoreApplication::translate("ProjectFolder", "%1 (from disk)").arg(free);
            }
            ours[free] = theirs;
        }
    }
    return ours;
}

void ProjectFolder::moveTo(const Project& project, const QFileInfo& file) const {
    CompanionFiles companions = assetFilesOf(project.game(), path());
    // To replace a project is to replace its walkthroughs. Any other file that is in the way is somebody else's.
    for (const auto& [name, text] : file.exists() ? Walkthroughs() : *project.walkthroughs()) {
        companions["walkthroughs/" + name + ".walk"] = text;
    }
    for (const auto& [name, contents] : companions) {
        if (const QString there = file.dir().filePath(name); QFile::exists(there) && files::read(there) != contents) {
            files::fail(there, "a different file of this name is there already; choose another folder");
        }
    }
    writeCompanions(file.filePath(), companions);
    writeWalkthroughs(file.filePath(), file.exists() ? *project.walkthroughs() : Walkthroughs(), {});
}

void ProjectFolder::save(const Project& project, const QString& file) {
    if (const QFileInfo target(file); target.absolutePath() == path()) {
        writeWalkthroughs(file, *project.walkthroughs(), walkthroughs_);
        walkthroughs_ = *project.walkthroughs();
    } else if (target.dir().exists()) {
        moveTo(project, target);
    }
    files::write(file, format::writeProject(project.game()));
    walkthroughs_ = *project.walkthroughs();
    file_ = QFileInfo(file).absoluteFilePath();
}

std::string ProjectFolder::adoptPicture(const QString& file) const {
    pictures::check(file);
    return adoptAsset(file, "pictures");
}

std::string ProjectFolder::adoptAsset(const QString& file, const QString& subfolder) const {
    const QFileInfo source(file);
    const QDir home(path());
    std::string relative = toStd(home.relativeFilePath(source.absoluteFilePath()));
    if (!files::findAsset(path(), relative).isEmpty()) {
        return relative;
    }
    const std::string contents = files::read(file);
    const QString base = source.completeBaseName().replace(':', '-').replace('\\', '-');
    for (int copy = 1;; ++copy) {
        const QString name =
            subfolder + '/' + base + (copy == 1 ? "" : QString("-%1").arg(copy)) + '.' + source.suffix();
        if (!home.exists(name) || files::read(home.filePath(name)) == contents) {
            writeCompanions(home.filePath("game"), {{name, contents}});
            return toStd(name);
        }
    }
}

} // namespace wend
