#include "editor/project/templates.h"

#include "player/support/files/files.h"
#include "runtime/format/project_format.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QUuid>

namespace wend {
namespace {

QDir templateRoot() {
    return {":/templates"};
}

QStringList templateNames() {
    QStringList names = templateRoot().entryList(QDir::Dirs, QDir::Name);
    // From the simplest to the largest.
    const auto sizeOf = [](const QString& name) {
        return QFileInfo(files::findProject(templateRoot().filePath(name))).size();
    };
    std::stable_sort(names.begin(), names.end(),
                     [&](const QString& a, const QString& b) { return sizeOf(a) < sizeOf(b); });
    names.move(names.indexOf("blank-story"), 0);
    return names;
}

QString titleOfTemplate(const QString& name, const model::Header& header) {
    if (name == "blank-story") {
        return QCoreApplication::translate("Templates", "Blank story");
    }
    return name == "blank" ? QCoreApplication::translate("Templates", "Blank world") : toQt(header.title);
}

} // namespace

std::vector<Template> templates() {
    std::vector<Template> all;
    for (const QString& name : templateNames()) {
        const model::Game game = files::readProject(files::findProject(templateRoot().filePath(name)));
        const model::Header& header = *game.header;
        all.push_back({name, titleOfTemplate(name, header), toQt(header.notes).section('\n', 0, 0),
                       header.cover.empty() ? QString() : templateRoot().filePath(name + '/' + toQt(header.cover)),
                       model::isStory(header)});
    }
    return all;
}

NewProject instantiateTemplate(const QString& name) {
    if (!templateNames().contains(name)) {
        throw InputError(
            toStd("There is no template called \"" + name + "\". Choose from: " + templateNames().join(", ") + "."));
    }
    const QDir folder(templateRoot().filePath(name));
    NewProject project{files::readProject(files::findProject(folder.path())), {}};
    auto header = std::make_shared<model::Header>(*project.game.header);
    header->ifid = toStd(QUuid::createUuid().toString(QUuid::WithoutBraces).toUpper());
    // The notes describe the template, not the game that it will become.
    header->notes.clear();
    project.game.header = header;
    for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        if (const QString path = file.next(); !path.endsWith(files::projectSuffix)) {
            project.companions[folder.relativeFilePath(path)] = files::read(path);
        }
    }
    return project;
}

void writeCompanions(const QString& folder, const CompanionFiles& companions) {
    for (const auto& [name, contents] : companions) {
        if (const QFileInfo file(QDir(folder).filePath(name)); !file.exists()) {
            files::makeFolder(file.path());
            files::write(file.filePath(), contents);
        }
    }
}

QString createProject(const QString& folder, const NewProject& project) {
    files::checkName(folder);
    const QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    if (const QStringList taken = files::projectsIn(folder); !taken.isEmpty()) {
        files::fail(folder, "this folder already holds the project " + taken.front() + "; choose another folder");
    }
    files::makeFolder(folder);
    const QString file = QDir(folder).filePath((target.isRoot() ? "game" : target.dirName()) + files::projectSuffix);
    writeCompanions(folder, project.companions);
    files::write(file, format::writeProject(project.game));
    return file;
}

} // namespace wend
