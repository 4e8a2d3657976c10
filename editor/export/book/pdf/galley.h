#pragma once

#include "editor/export/book/edition/artwork.h"

#include <QColor>
#include <QRectF>
#include <QSet>

#include <functional>
#include <memory>

class QTextLayout;

namespace wend::book {

/// Lengths and the sizes of type are in tenths of a point.
constexpr int unitsPerInch = 720;

struct Hotspot {
    QRectF area;
    Index section = none;
    /// Where it leads, if not to a section.
    QString address;
};

/// A line of type or a picture, which no page break can cut.
struct Slug {
    /// It is dropped at the top of a page.
    qreal spaceAbove = 0;
    qreal height = 0;
    bool keepsWithNext = false;
    Index section = none;
    /// Both are relative to its top, at the column's left edge.
    std::function<void(QPainter&)> paint;
    std::vector<Hotspot> hotspots;
};

/// How a paragraph is set. Its start is on the right in a book that reads from the right.
struct Setting {
    int size = 100;
    bool isBold = false;
    bool isItalic = false;
    bool isCentred = false;
    /// It is not left at the foot of a page.
    bool isHeading = false;
    qreal spaceAbove = 0;
    qreal spaceBelow = 0;
    qreal start = 0;
    qreal end = 0;
    /// Added to `start` on the first line.
    qreal indent = 0;
    QColor ink = Qt::black;
};

/// Sets text in one column of any length.
class Galley {
public:
    /// `column` is what a page has room for.
    Galley(const Edition& edition, Artwork& artwork, QSizeF column)
        : edition_(edition), artwork_(artwork), column_(column) {}

    /// These throw InputError for a character that no font on this computer has.
    void addText(const Spans& spans, const Setting& setting);
    void addProse(const Prose& prose);
    void addPart(const Part& part);
    void addSection(Index number);

    std::size_t size() const { return slugs_.size(); }
    std::vector<Slug> take();

private:
    std::shared_ptr<QTextLayout> layOut(const Spans& spans, const Setting& setting) const;
    void checkGlyphs(const QString& text);
    void addSlug(Slug slug);
    void addLines(const std::shared_ptr<QTextLayout>& layout, const Spans& spans, const Setting& setting);
    void addItem(const Block& item, const Setting& setting);
    void addTaken(const Block& choice, const Setting& setting);
    void addPicture(const Block& picture);
    void addDirection(const Direction& direction);
    void keepWithNext();

    const Edition& edition_;
    Artwork& artwork_;
    QSizeF column_;
    std::vector<Slug> slugs_;
    qreal spaceDue_ = 0;
    Index section_ = none;
    QSet<char32_t> checked_;
};

} // namespace wend::book
