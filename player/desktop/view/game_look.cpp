#include "player/desktop/view/game_look.h"

#include "player/support/files/files.h"
#include "player/support/pictures/animation.h"
#include "player/support/pictures/pictures.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLabel>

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

Theme gameTheme(const model::Header& game, const QString& assetFolder, bool highContrast, controller::Shade shade) {
    const controller::Appearance look = controller::appearanceOf(game, highContrast, shade);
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
    return controller::isRightToLeft(game.language) ? Qt::RightToLeft : Qt::LeftToRight;
}

QPixmap gamePicture(const QString& assetFolder, std::string_view path, QSize room, const QWidget& shownIn) {
    return pictures::thumbnail(files::findAsset(assetFolder, path), room, shownIn.devicePixelRatioF());
}

void animateGamePicture(const QString& assetFolder, std::string_view path, const QPixmap& still, QWidget& shownIn,
                        std::function<void(const QPixmap&)> show) {
    delete shownIn.findChild<pictures::Animation*>();
    new pictures::Animation(files::findAsset(assetFolder, path), still, shownIn, std::move(show));
}

void showGamePicture(const QString& assetFolder, std::string_view path, const QPixmap& still, QLabel& label) {
    label.setPixmap(still);
    animateGamePicture(assetFolder, path, still, label, [&label](const QPixmap& frame) { label.setPixmap(frame); });
}

} // namespace wend
