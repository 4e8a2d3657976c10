#pragma once

#include "runtime/program/trail.h"

namespace wend {

/// Files the problems that the field tables alone can show: unknown keys, wrong types, missing fields, bad ids and
/// paths. It also fills in the program's symbols and renames.
void checkShape(Program& program, Trail& trail);

/// Whether a picture or a sound is named by a relative path that stays inside the project's folder.
bool isSafeAssetPath(std::string_view path);

} // namespace wend
