#include "editor/export/linux_target.h"

#include "player/controller/storage.h"
#include "player/support/files/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace wend {
namespace {

/// It starts the `play` that lies beside it. `play --add-to-menu` installs a copy with full paths.
QByteArray desktopEntry(const model::Header& game) {
    const QString title = toQt(game.title).replace(QRegularExpression(R"(\p{Cc})"), " ").simplified();
    return QString("[Desktop Entry]\nType=Application\nName=%1\n"
                   R"(Exec=sh -c "exec \\"\\$(dirname \\"\\$1\\")/play\\"" sh %k)"
                   "\nIcon=applications-games\nTerminal=false\nCategories=Game;AdventureGame;\nX-Wend-Key=%2\n")
        .arg(title.isEmpty() ? "Game" : QString(title).replace('\\', "\\\\"), toQt(controller::storageKey(game)))
        .toUtf8();
}

} // namespace

Bundle LinuxTarget::makeBundle(const model::Game& game, const QString& projectFolder,
                               const StepProgress& /*progress*/) const {
    const QDir kit(kitFolder("linux"));
    if (!kit.exists(entryPoint())) {
        files::fail(kit.path(),
                    "the Linux player is missing from this copy of Wend; build it on Linux with patchelf installed");
    }
    Bundle bundle{{"game/game" + files::projectSuffix, {}, publishedGame(game)},
                  {"icon.svg", {}, iconOf(*game.header)},
                  {"play.desktop", {}, desktopEntry(*game.header), true}};
    for (const QString& path : entriesIn(kit.path())) {
        bundle.push_back({path, kit.filePath(path), {}, QFileInfo(kit.filePath(path)).isExecutable()});
    }
    QSet<QString> taken;
    for (const BundleFile& asset : assetFiles(game, projectFolder)) {
        // A game may spell one path in two ways.
        if (const QString path = QDir::cleanPath("game/" + asset.path); !taken.contains(path)) {
            taken << path;
            bundle.push_back({path, asset.source});
        }
    }
    return bundle;
}

} // namespace wend
