#pragma once

#include "runtime/program/program.h"

#include <QString>

namespace wend {

/// A picture or a sound that a game names.
struct AssetUse {
    std::string place;
    std::string path;
};

std::vector<AssetUse> assetsOf(const model::Game& game);

/// All of a game's problems, errors first: the compiler's, and those that need the project's folder. The editor and
/// `wend check` both show exactly this.
std::vector<Problem> checkProject(const Program& program, const QString& folder);

} // namespace wend
