#pragma once

#include "runtime/model/game.h"

#include <QString>

#include <map>

namespace wend {

/// A starter project, built into the program from `templates/`.
struct Template {
    QString name;
    QString title;
    QString summary;
    /// The path of its picture among the resources, if it has one.
    QString cover;
    bool isStory = false;
};

/// The files that lie beside a project, such as its walkthroughs, by relative path.
using CompanionFiles = std::map<QString, std::string>;

/// A project that has no folder yet.
struct NewProject {
    model::Game game;
    CompanionFiles companions;
};

/// From the simplest to the largest.
std::vector<Template> templates();
/// A fresh copy, with an IFID of its own. Throws InputError for an unknown name.
NewProject instantiateTemplate(const QString& name);

/// Writes those that do not exist yet in a project's folder. Throws InputError.
void writeCompanions(const QString& folder, const CompanionFiles& companions);
/// Makes the folder if need be, and gives the new project file. Refuses a folder that holds a project already.
QString createProject(const QString& folder, const NewProject& project);

} // namespace wend
