#include "player/view/game_look.h"

#include "player/files/files.h"
#include "player/reading/appearance.h"

#include "player/pictures/pictures.h"
#include "runtime/base/input_error.h"
#include <QDateTime>
#include <QFileInfo>
#include <QFontDatabase>
#include <QPixmapCache>

namespace wend {
namespace {

/// Changes when the file does.
QString versionOf(const QString& file) {
    return file + '@' + QString::number(QFileInfo(file).lastModified().toMSecsSinceEpoch());
}

QStringList familiesIn(const QString& fontFile) {
    static QHash<QString, QStringList> loaded;
    const QString version = versionOf(fontFile);
    if (!fontFile.isEmpty() && !loaded.contains(version)) {
        loaded[version] = QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(fontFile));
    }
    return loaded.value(version);
}

} // namespace

Theme gameTheme(const model::Header& game, const QString& assetFolder, bool highContrast) {
    const reading::Appearance look = reading::appearanceOf(game, highContrast);
    Theme colours{look.isDark,
                  look.page,
                  look.page,
                  look.card,
                  look.line,
                  look.ink,
                  look.muted,
                  look.accent,
                  look.onAccent,
                  look.selection,
                  familiesIn(files::findAsset(assetFolder, look.fontFile))};
    for (const std::string& family : look.families) {
        // Given a name that it lacks, Qt would take a substitute and look no further.
        if (QFontDatabase::hasFamily(toQt(family)) || &family == &look.families.back()) {
            colours.storyFamilies << toQt(family);
        }
    }
    return colours;
}

Qt::LayoutDirection directionOf(const model::Header& game) {
    return reading::isRightToLeft(game.language) ? Qt::RightToLeft : Qt::LeftToRight;
}

QPixmap gamePicture(const QString& assetFolder, std::string_view path, QSize room, const QWidget& shownIn,
                    QString* refusal) {
    const QString file = files::findAsset(assetFolder, path);
    const double ratio = shownIn.devicePixelRatioF();
    const QString key = QString("%1x%2x%3 ").arg(room.width()).arg(room.height()).arg(ratio) + versionOf(file);
    QPixmap picture;
    if (file.isEmpty() || QPixmapCache::find(key, &picture)) {
        return picture;
    }
    try {
        const QImage image = pictures::read(file);
        const QSize shown = image.size().boundedTo(image.size().scaled(room, Qt::KeepAspectRatio));
        picture = QPixmap::fromImage(image.scaled(shown * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        picture.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, picture);
    } catch (const InputError& error) {
        if (refusal) {
            *refusal = toQt(error.what());
        }
    }
    return picture;
}

} // namespace wend
