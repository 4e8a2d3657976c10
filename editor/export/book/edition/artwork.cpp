#include "editor/export/book/edition/artwork.h"

#include "player/support/files/files.h"
#include "player/support/pictures/pictures.h"

#include <QFontDatabase>
#include <QPainter>

#include <algorithm>

namespace wend::book {
namespace {

constexpr qsizetype mostCachedBytes = 200 << 20;
/// An A5 page, at about 300 to the inch.
constexpr QSize mostPixels(1750, 2480);
/// As a share of the page, for a picture that leaves room for the title.
constexpr qreal deepestCoverPicture = 0.54;

/// Fills the room with the middle of the picture, and cuts off what does not fit.
void paintFilling(QPainter& painter, const QImage& image, const QRectF& room) {
    QRectF shown({}, room.size().scaled(image.size(), Qt::KeepAspectRatio));
    shown.moveCenter(QRectF(image.rect()).center());
    painter.drawImage(room, image, shown);
}

} // namespace

Artwork::Artwork(const Edition& edition) : edition_(edition), pictures_(mostCachedBytes) {
    if (const QString file = files::findAsset(edition.folder, edition.look.fontFile); !file.isEmpty()) {
        families_ = QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file));
        fontFile_ = families_.isEmpty() ? QString() : file;
    }
    for (const std::string& family : edition.look.families) {
        // Given a name that it lacks, Qt would take a substitute and look no further.
        if (QFontDatabase::hasFamily(toQt(family)) || &family == &edition.look.families.back()) {
            families_ << toQt(family);
        }
    }
}

QFont Artwork::font(int size) const {
    QFont font(families_);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QImage Artwork::picture(const std::string& path) {
    if (const QImage* known = pictures_.object(toQt(path))) {
        return *known;
    }
    QImage image = pictures::thumbnail(files::findAsset(edition_.folder, path), mostPixels, 1).toImage();
    pictures_.insert(toQt(path), new QImage(image), image.sizeInBytes());
    return image;
}

void Artwork::paintFitted(QPainter& painter, const QString& text, const QRectF& room, QFont font) const {
    QTextOption option(Qt::AlignCenter);
    option.setWrapMode(QTextOption::WordWrap);
    option.setTextDirection(edition_.isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    for (const int smallest = font.pixelSize() / 4;; font.setPixelSize(font.pixelSize() * 9 / 10)) {
        painter.setFont(font);
        const QSizeF needed = painter.boundingRect(room, text, option).size();
        if ((needed.width() <= room.width() && needed.height() <= room.height()) || font.pixelSize() <= smallest) {
            break;
        }
    }
    painter.drawText(room, text, option);
}

void Artwork::paintCover(QPainter& painter, const QSizeF& page) {
    const auto part = [&](qreal side, qreal top, qreal bottom) {
        return QRectF(side * page.width(), top * page.height(), (1 - 2 * side) * page.width(),
                      (bottom - top) * page.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(part(0, 0, 1), QColor(edition_.look.page));
    const QImage image = picture(edition_.cover);
    if (image.height() > 1.2 * image.width()) {
        paintFilling(painter, image, part(0, 0, 1));
        painter.restore();
        return;
    }

    // From the top: the title on a band of colour, the picture, and the author.
    const qreal fullDepth = image.isNull() ? 0 : page.width() * image.height() / image.width() / page.height();
    const qreal pictureEnd = edition_.author.isEmpty() ? 1 : 0.8;
    const qreal bandEnd = pictureEnd - std::min(fullDepth, deepestCoverPicture);
    painter.fillRect(part(0, 0, pictureEnd), QColor(edition_.look.accent));
    if (!image.isNull()) {
        paintFilling(painter, image, part(0, bandEnd, pictureEnd));
    }
    QFont title = font(qRound(page.width() / 11));
    title.setBold(true);
    painter.setPen(QColor(edition_.look.onAccent));
    paintFitted(painter, edition_.title, part(0.1, 0.06, bandEnd - 0.04), title);
    painter.setPen(QColor(edition_.look.ink));
    paintFitted(painter, edition_.author, part(0.1, 0.83, 0.97), font(qRound(page.width() / 22)));
    painter.restore();
}

} // namespace wend::book
