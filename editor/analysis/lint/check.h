#pragma once

#include "editor/analysis/index/game_index.h"
#include "editor/project/templates.h"
#include "runtime/program/program.h"

#include <QString>

namespace wend {

/// A file that a game names.
struct AssetUse {
    enum class Kind : std::uint8_t { Picture, Sound, Font };

    std::string place;
    std::string path;
    Kind kind = Kind::Picture;
};

std::vector<AssetUse> assetsOf(const model::Game& game);
/// The contents of those that the folder has. Throws InputError.
CompanionFiles assetFilesOf(const model::Game& game, const QString& folder);

/// The first error, or else a script error that leaves the game with no first screen. Without one a Session can start.
std::optional<Problem> obstacleToPlay(const std::shared_ptr<const Program>& program);

/// All of a game's problems, errors first: the compiler's, and those that need the project's folder. The editor and
/// `wend check` both show exactly this.
std::vector<Problem> checkProject(const GameIndex& index, const QString& folder);
std::vector<Problem> checkProject(const Program& program, const QString& folder);

} // namespace wend
