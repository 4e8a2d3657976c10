#pragma once

#include "runtime/model/elements.h"

#include <QByteArray>
#include <QStringList>

/// What a web page tells search engines, catalogues and phones about its game.
namespace wend {

/// The blurb, on one line.
QString descriptionOf(const model::Header& game);
/// The description, the words for a link's preview, and the IFID as the Treaty of Babel asks for it.
QByteArray metadataTags(const model::Header& game);
/// Says why, if the page can carry no IFID.
QStringList metadataWarnings(const model::Header& game);

} // namespace wend
