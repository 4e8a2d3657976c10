#pragma once

#include "runtime/program/program.h"

#include <QString>

namespace wend {

/// Writes a folder that plays the game on Linux with nothing installed: a copy of the player kit that was made when
/// Wend was built, the game without its author's notes, and the pictures and sounds that it uses.
///
/// The folder appears whole or not at all, and replaces only an empty folder or an earlier bundle. Throws InputError,
/// also for a game with errors.
void exportLinuxBundle(const Program& program, const QString& projectFolder, const QString& destination);

} // namespace wend
