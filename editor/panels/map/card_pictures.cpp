#include "editor/panels/map/card_pictures.h"

#include "player/support/pictures/pictures.h"
#include "runtime/base/input_error.h"

#include <QDateTime>
#include <QFileInfo>

namespace wend {
namespace {

constexpr QSize cardPictureRoom(200, 200);
/// More than a window can show in the detail that has pictures.
constexpr int cardPicturesKept = 1000;
constexpr qint64 largestReadAtOnce = 20'000;

QImage imageForCard(const QString& file) {
    try {
        return pictures::readImage(file, cardPictureRoom, 1);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

CardPictures::CardPictures(QObject* parent) : QObject(parent), known_(cardPicturesKept) {
    reader_.setMaxThreadCount(1);
}

CardPictures::~CardPictures() {
    reader_.clear();
    reader_.waitForDone();
}

QPixmap CardPictures::read(const QString& file) {
    return pictures::thumbnail(file, cardPictureRoom, 1);
}

QPixmap CardPictures::find(const QString& file) {
    const QFileInfo info(file);
    if (file.isEmpty() || info.size() <= largestReadAtOnce) {
        return read(file);
    }
    const QString key = QString::number(info.lastModified().toMSecsSinceEpoch()) + ' ' + file;
    if (const QPixmap* picture = known_.object(key)) {
        return *picture;
    }
    if (!awaited_.contains(key)) {
        awaited_.insert(key);
        reader_.start([this, key, file] {
            QMetaObject::invokeMethod(this, [this, key, image = imageForCard(file)] {
                awaited_.remove(key);
                known_.insert(key, new QPixmap(QPixmap::fromImage(image)));
                Q_EMIT arrived();
            });
        });
    }
    return {};
}

} // namespace wend
