#pragma once

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

namespace wend {

/// The small pictures on the map's cards. A photograph takes longer to read than a frame lasts, and a map shows dozens,
/// so large files are read off the UI thread.
class CardPictures : public QObject {
    Q_OBJECT

public:
    explicit CardPictures(QObject* parent);
    ~CardPictures() override;

    /// Null if there is no picture to show, or none yet.
    QPixmap find(const QString& file);
    /// The same, but it waits for the picture.
    static QPixmap read(const QString& file);

Q_SIGNALS:
    void arrived();

private:
    QCache<QString, QPixmap> known_;
    QSet<QString> awaited_;
    QThreadPool reader_;
};

} // namespace wend
