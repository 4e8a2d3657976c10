#pragma once

#include "runtime/model/game.h"

#include <QStringList>

#include <functional>

// The files of an export, and the parts that targets make them from.
namespace wend {

/// One file of an export, before it is written anywhere.
struct BundleFile {
    QString path;
    /// The file to copy; if this is empty, `bytes` are the contents.
    QString source;
    QByteArray bytes;
    bool isProgram = false;
};
using Bundle = std::vector<BundleFile>;

/// Lists the files that an export wrote, so that a later one can tell its own from the author's.
inline const QString bundleManifestName = QStringLiteral(".wend-bundle");

/// Is told what fraction of a step is done, from 0 to 1. It stops the work by throwing.
using StepProgress = std::function<void(double fraction)>;

/// The project file as readers get it: without notes, tags and whatever else serves only the author.
QByteArray publishedGame(const model::Game& game);
/// The pictures, sounds and font that the game uses and that really lie in its folder, each once.
Bundle assetFiles(const model::Game& game, const QString& projectFolder);
/// The published game and those files, in "game", where a desktop player looks for them.
Bundle gameFolder(const model::Game& game, const QString& projectFolder);
/// An SVG of the title's first letter, in the game's colours.
QByteArray iconOf(const model::Header& game);

/// The folder that holds what was made for an export when Wend was built.
QString kitFolder(const QString& name);
/// Every file, link and empty folder at any depth, as sorted paths from the folder.
QStringList entriesIn(const QString& folder);

} // namespace wend
