#pragma once

#include "editor/export/book/pdf/galley.h"

#include <QByteArray>

namespace wend::book {

/// A height on a page, in the galley's units from its top.
struct Spot {
    int page = 0;
    qreal y = 0;
};

struct Navigation {
    qreal pageHeight = 0;
    /// By page, with their areas on it.
    std::vector<std::vector<Hotspot>> hotspots;
    std::vector<Spot> sections;
    std::vector<std::pair<QString, Spot>> bookmarks;
};

/// Gives what QPdfWriter wrote the links, the bookmarks and the metadata that it has no means to write.
QByteArray withNavigation(const QByteArray& pdf, const Navigation& navigation, const Edition& edition);

} // namespace wend::book
