#pragma once

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/model/game.h"

#include <QStringList>

/// Every function here throws InputError with a message that starts with the file's path.
namespace wend::files {

inline const QString projectSuffix = QStringLiteral(".wend.json");

inline constexpr const char* translationsFolder = "translations";
inline constexpr const char* translationSuffix = ".po";

[[noreturn]] void fail(const QString& path, const QString& cause);

std::string read(const QString& path);
/// Leaves either the old file or the new one, whole.
void write(const QString& path, std::string_view contents);
/// Unlike QFile::rename, it replaces `to` in one step, and never falls back on copying. A failure names `shownAs`.
void renameOver(const QString& from, const QString& to, const QString& shownAs);
void remove(const QString& path);
/// Makes the folders above it too.
void makeFolder(const QString& path);

/// Whether every system allows a file of this name. Windows forbids some signs, a dot or a space at the end, and the
/// names of devices, such as CON and aux.png.
bool isPortableName(const QString& name);
/// Refuses a path that this system does not allow.
void checkName(const QString& path);

/// The same for all names that differ only in letter case or in how their accents are composed. Windows and macOS
/// take such names for one file, so a project that was made there may mix them.
QString foldName(const QString& name);
/// A path as the disk spells it, where that differs only as foldName allows; otherwise the path as it was given. A
/// relative path starts from `folder`, and stays relative.
QString matchPath(const QString& path, const QString& folder = QStringLiteral("."));

/// The file that a symbolic link leads to, since that is where the rest of the project lies. A link that has the
/// project's subfolders beside it, while its target has none, is left as it is; so is any other file.
QString followLink(const QString& projectFile);
/// The names of the project files in a folder, in order.
QStringList projectsIn(const QString& folder);
/// Takes a project file, or a folder that holds exactly one. Applies matchPath and followLink.
QString findProject(const QString& given);
model::Game readProject(const QString& path);
/// The same, for bytes that have been read from `path` already.
model::Game parseProject(const QString& path, std::string bytes);
/// With the translations that lie beside it, as players need it.
model::Game readProjectWithTranslations(const QString& path);
/// Gives the game one more, unless the file's name is no language's tag, or the game has that language already.
void addTranslation(model::Game& game, const QString& fileName, std::string catalogue);
/// "mill" for "games/mill.wend.json".
QString projectName(const QString& path);

/// A title, changed as little as makes it a portable name: "Who? Me." gives "Who Me", and "Con" gives "Con_".
QString fitName(const QString& title);

/// The file that a game's relative path names, by matchPath; empty if it is missing or, by way of a link, outside the
/// folder.
QString findAsset(const QString& projectFolder, std::string_view path);

} // namespace wend::files
