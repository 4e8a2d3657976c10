#pragma once

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/model/game.h"

/// Every function here throws InputError with a message that starts with the file's path.
namespace wend::files {

inline const QString projectSuffix = QStringLiteral(".wend.json");

[[noreturn]] void fail(const QString& path, const QString& cause);

std::string read(const QString& path);
/// Leaves either the old file or the new one, whole.
void write(const QString& path, std::string_view contents);

/// Takes a project file, or a folder that holds exactly one.
QString findProject(const QString& path);
model::Game readProject(const QString& path);
/// "mill" for "games/mill.wend.json".
QString projectName(const QString& path);

/// A title, without the signs that some system forbids in the name of a file.
QString fitName(const QString& title);

/// The file that a game's relative path names; empty if it is missing or, by way of a link, outside the folder.
QString findAsset(const QString& projectFolder, std::string_view path);

} // namespace wend::files
