#pragma once

#include "editor/export/bundle.h"

/// What lets a browser install a page as an app, and open it with no network.
namespace wend {

/// The manifest, the icons and the service worker. The icons are cut from the cover, or else drawn in the game's
/// colours.
Bundle webAppFiles(const model::Header& game, const QString& projectFolder);
/// For the head of the page that they lie beside.
QByteArray webAppTags(const model::Header& game);

} // namespace wend
