#include "editor/export/book/pdf/pdf.h"

#include "editor/export/book/pdf/galley.h"
#include "editor/export/book/pdf/navigation.h"
#include "player/support/files/qt_strings.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace wend::book {
namespace {

constexpr QSizeF paper(4200, 5950);
constexpr QSizeF column(3190, 4700);
constexpr qreal innerMargin = 550;
constexpr qreal topMargin = 640;
constexpr Index sectionsInBookmark = 10;

struct PlacedSlug {
    Slug slug;
    /// From the column's top.
    qreal y = 0;
};

struct Leaf {
    std::vector<PlacedSlug> slugs;
    bool isNumbered = false;

    qreal depth() const { return slugs.empty() ? 0 : slugs.back().y + slugs.back().slug.height; }
};

/// Where the page that starts at `first` ends: at the last allowed break that fits, or else wherever it is full.
std::size_t endOfPage(const std::vector<Slug>& slugs, std::size_t first) {
    std::size_t lastBreak = first;
    qreal depth = slugs[first].height;
    for (std::size_t next = first + 1; next < slugs.size(); ++next) {
        if (!slugs[next - 1].keepsWithNext) {
            lastBreak = next;
        }
        depth += slugs[next].spaceAbove + slugs[next].height;
        if (depth > column.height()) {
            return lastBreak > first ? lastBreak : next;
        }
    }
    return slugs.size();
}

/// Gives the pages of one book, from the cover on.
class Imposition {
public:
    Imposition(const Edition& edition, Artwork& artwork) : edition_(edition), galley_(edition, artwork, column) {
        leaves.emplace_back();
        addAbout();
        padToRecto();
        addTitlePage();
        guide = static_cast<int>(leaves.size());
        galley_.addText({{toStd(edition.guideTitle)}},
                        {.size = 160, .isCentred = true, .isHeading = true, .spaceBelow = 160});
        galley_.addPart(edition.guide);
        flow(true);
        padToRecto();
        for (Index number = 0; number < std::ssize(edition.sections); ++number) {
            galley_.addSection(number);
        }
        flow(true);
    }

    std::vector<Leaf> leaves;
    int guide = 0;

private:
    void flow(bool isNumbered) {
        std::vector<Slug> slugs = galley_.take();
        for (std::size_t next = 0; next < slugs.size();) {
            Leaf& leaf = leaves.emplace_back(Leaf{{}, isNumbered});
            for (const std::size_t end = endOfPage(slugs, next); next < end; ++next) {
                const qreal y = leaf.slugs.empty() ? 0 : leaf.depth() + slugs[next].spaceAbove;
                leaf.slugs.push_back({std::move(slugs[next]), y});
            }
        }
    }

    /// So that what follows starts on the front of a sheet.
    void padToRecto() { leaves.resize(leaves.size() + leaves.size() % 2); }

    void lower(std::size_t slugs, qreal by) {
        std::vector<PlacedSlug>& placed = leaves.back().slugs;
        for (std::size_t i = placed.size() - std::min(slugs, placed.size()); i < placed.size(); ++i) {
            placed[i].y += by;
        }
    }

    void addAbout() {
        galley_.addProse(edition_.about);
        const std::size_t above = galley_.size();
        galley_.addText({{toStd(edition_.imprint)}}, {.size = 75, .isHeading = true, .spaceAbove = 300});
        const std::size_t imprint = galley_.size() - above;
        flow(false);
        lower(imprint, column.height() - leaves.back().depth());
    }

    void addTitlePage() {
        galley_.addText({{toStd(edition_.title)}}, {.size = 260, .isCentred = true, .spaceBelow = 260});
        if (!edition_.author.isEmpty()) {
            galley_.addText({{toStd(edition_.author)}}, {.size = 130, .isItalic = true, .isCentred = true});
        }
        flow(false);
        lower(leaves.back().slugs.size(), (column.height() - leaves.back().depth()) * 0.3);
    }

    const Edition& edition_;
    Galley galley_;
};

/// Paints pages, and notes where their links and sections came to lie.
class Press {
public:
    Press(const Edition& edition, const Artwork& artwork, QPainter& painter)
        : edition_(edition), artwork_(artwork), painter_(painter) {}

    void print(const Leaf& leaf, int page) {
        const bool isBoundOnLeft = (page % 2 == 0) != edition_.isRightToLeft;
        const qreal left = isBoundOnLeft ? innerMargin : paper.width() - innerMargin - column.width();
        if (!leaf.slugs.empty() && leaf.slugs.front().slug.section != none) {
            printHead(leaf, left, isBoundOnLeft);
        }
        navigation.hotspots.resize(page + 1);
        for (const auto& [slug, y] : leaf.slugs) {
            const QPointF corner(left, topMargin + y);
            painter_.save();
            painter_.translate(corner);
            slug.paint(painter_);
            painter_.restore();
            if (slug.section == std::ssize(navigation.sections)) {
                navigation.sections.push_back({page, corner.y()});
            }
            for (Hotspot hotspot : slug.hotspots) {
                hotspot.area.translate(corner);
                navigation.hotspots[page].push_back(hotspot);
            }
        }
        if (leaf.isNumbered) {
            painter_.setFont(artwork_.font(75));
            painter_.setPen(Qt::darkGray);
            painter_.drawText(QRectF(left, topMargin + column.height() + 170, column.width(), 150), Qt::AlignCenter,
                              QString::number(page + 1));
        }
    }

    Navigation navigation{paper.height()};

private:
    /// The sections are on the outer side, where a reader who leafs through sees them.
    void printHead(const Leaf& leaf, qreal left, bool isBoundOnLeft) {
        const auto draw = [&](const QString& text, const QFont& font, bool isOnLeft) {
            painter_.setFont(font);
            const qreal width = QFontMetricsF(font).horizontalAdvance(text);
            painter_.drawText(QPointF(isOnLeft ? left : left + column.width() - width, topMargin - 230), text);
        };
        QFont range = artwork_.font(100);
        range.setBold(true);
        QFont title = artwork_.font(80);
        title.setItalic(true);
        painter_.setPen(Qt::black);
        painter_.setLayoutDirection(edition_.isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        draw(sectionRange(leaf.slugs.front().slug.section, leaf.slugs.back().slug.section), range, !isBoundOnLeft);
        draw(QFontMetricsF(title).elidedText(edition_.title, Qt::ElideRight, column.width() * 0.7), title,
             isBoundOnLeft);
        painter_.fillRect(QRectF(left, topMargin - 175, column.width(), 4), Qt::darkGray);
    }

    const Edition& edition_;
    const Artwork& artwork_;
    QPainter& painter_;
};

} // namespace

QByteArray pdfOf(const Edition& edition) {
    Artwork artwork(edition);
    const Imposition book(edition, artwork);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A5));
    writer.setPageMargins({});
    QPainter painter(&writer);
    artwork.paintCover(painter, paper);
    Press press(edition, artwork, painter);
    for (int page = 1; page < std::ssize(book.leaves); ++page) {
        writer.newPage();
        press.print(book.leaves[page], page);
    }
    painter.end();

    Navigation& navigation = press.navigation;
    navigation.bookmarks.emplace_back(edition.guideTitle, Spot{book.guide});
    const auto count = static_cast<Index>(edition.sections.size());
    for (Index first = 0; first < count; first += sectionsInBookmark) {
        navigation.bookmarks.emplace_back(sectionRange(first, std::min(first + sectionsInBookmark, count) - 1),
                                          navigation.sections[first]);
    }
    return withNavigation(file.data(), navigation, edition);
}

} // namespace wend::book
