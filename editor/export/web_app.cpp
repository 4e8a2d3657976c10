#include "editor/export/web_app.h"

#include "editor/export/web_metadata.h"
#include "player/controller/appearance.h"
#include "player/support/files/files.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace wend {
namespace {

/// Browsers ask for both before they offer to install a page.
constexpr std::array appIconSides{192, 512};
constexpr auto appManifestName = "manifest.webmanifest";

QString appIconName(int side) {
    return QString("icon-%1.png").arg(side);
}

/// Null if there is none, or it would take more than 100 MB to decode.
QImage coverForIcon(const model::Header& game, const QString& projectFolder) {
    constexpr qint64 mostPixels = 25'000'000;
    const QString file = files::findAsset(projectFolder, game.cover);
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = file.isEmpty() ? QSize() : reader.size();
    if (size.isEmpty() || qint64{size.width()} * size.height() > mostPixels) {
        return {};
    }
    return reader.read();
}

/// A road that forks, within the middle of the icon, which no launcher crops. It has no letters, since the command line
/// has no fonts.
void drawFork(QPainter& painter, int side, const QColor& colour) {
    QPainterPath fork({32, 48});
    fork.lineTo(32, 36);
    fork.cubicTo(32, 28, 21, 28, 21, 18);
    fork.moveTo(32, 36);
    fork.cubicTo(32, 28, 43, 28, 43, 18);
    painter.scale(side / 64.0, side / 64.0);
    painter.strokePath(fork, QPen(colour, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QImage largestAppIcon(const model::Header& game, const QString& projectFolder) {
    constexpr int side = appIconSides.back();
    const controller::Appearance look = controller::appearanceOf(game);
    const QImage cover = coverForIcon(game, projectFolder);
    QImage icon(side, side, QImage::Format_RGB32);
    icon.fill(QColor::fromRgb(cover.isNull() ? look.accent : look.page));
    QPainter painter(&icon);
    painter.setRenderHint(QPainter::Antialiasing);
    if (cover.isNull()) {
        drawFork(painter, side, QColor::fromRgb(look.onAccent));
        return icon;
    }
    const int square = std::min(cover.width(), cover.height());
    const QImage middle = cover.copy((cover.width() - square) / 2, (cover.height() - square) / 2, square, square);
    painter.drawImage(0, 0, middle.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return icon;
}

QByteArray pngOfIcon(const QImage& icon, int side) {
    QBuffer buffer;
    icon.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray appManifestOf(const model::Header& game) {
    const std::string page = controller::hexOf(controller::appearanceOf(game).page);
    Json::Array icons;
    for (const int side : appIconSides) {
        icons.emplace_back(Json::Object{
            {"src", toStd(appIconName(side))}, {"sizes", toStd(QString("%1x%1").arg(side))}, {"type", "image/png"}});
    }
    return QByteArray::fromStdString(indentedJson(Json::Object{{"name", game.title.empty() ? "Game" : game.title},
                                                               {"description", toStd(descriptionOf(game))},
                                                               {"lang", game.language.empty() ? "en" : game.language},
                                                               {"start_url", "index.html"},
                                                               {"display", "standalone"},
                                                               {"background_color", page},
                                                               {"theme_color", page},
                                                               {"icons", std::move(icons)}}));
}

} // namespace

Bundle webAppFiles(const model::Header& game, const QString& projectFolder) {
    Bundle bundle{{appManifestName, {}, appManifestOf(game)},
                  {"service-worker.js", {}, QByteArray::fromStdString(files::read(":/web/service-worker.js"))}};
    const QImage icon = largestAppIcon(game, projectFolder);
    for (const int side : appIconSides) {
        bundle.push_back({appIconName(side), {}, pngOfIcon(icon, side)});
    }
    return bundle;
}

QByteArray webAppTags(const model::Header& game) {
    return QString("<link rel=\"manifest\" href=\"%1\">\n<link rel=\"apple-touch-icon\" href=\"%2\">\n"
                   "<meta name=\"theme-color\" content=\"%3\">\n")
        .arg(appManifestName, appIconName(appIconSides.front()),
             toQt(controller::hexOf(controller::appearanceOf(game).page)))
        .toUtf8();
}

} // namespace wend
