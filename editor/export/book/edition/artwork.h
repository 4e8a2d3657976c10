#pragma once

#include "editor/export/book/edition/edition.h"

#include <QCache>
#include <QFont>
#include <QImage>

class QPainter;

namespace wend::book {

/// A book's font, pictures and cover. It needs a QGuiApplication, and that one's thread.
class Artwork {
public:
    explicit Artwork(const Edition& edition);

    /// The game's own, so many units high, and with no regard to any screen's pixels.
    QFont font(int size) const;
    /// Empty if the game brings none that can be read.
    QString fontFile() const { return fontFile_; }
    /// Large enough for print and no larger. Null for one that the players would not show either.
    QImage picture(const std::string& path);
    /// A picture that is as tall as a cover is taken to be one. Any other gets the title and the author around it.
    void paintCover(QPainter& painter, const QSizeF& page);

private:
    /// Centred, and in a smaller size if it would not fit.
    void paintFitted(QPainter& painter, const QString& text, const QRectF& room, QFont font) const;

    const Edition& edition_;
    QString fontFile_;
    QStringList families_;
    /// A PDF holds a picture once only if it is drawn from the same QImage each time.
    QCache<QString, QImage> pictures_;
};

} // namespace wend::book
