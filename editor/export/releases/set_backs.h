#pragma once

#include "editor/export/releases/release.h"
#include "runtime/program/program.h"

#include <QStringList>

namespace wend {

/// What the player of a release's save loses by loading it in this version, each as a sentence. Whatever is gone that
/// the player had merely seen or left behind is no loss. Throws InputError for a damaged save.
QStringList setBacksOf(const Program& program, const Release& release, const ReleasedPlay::Save& save);

} // namespace wend
