#include "editor/export/linux_target.h"

#include "player/controller/storage.h"
#include "player/support/files/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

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

bool LinuxTarget::playsHere() const {
    return QSysInfo::kernelType() == "linux";
}

Bundle LinuxTarget::makeBundle(const model::Game& game, const QString& projectFolder,
                               const StepProgress& /*progress*/) const {
    const QDir kit(kitFolder("linux"));
    if (!kit.exists(entryPoint())) {
        files::fail(kit.path(),
                    "the Linux player is missing from this copy of Wend; build it on Linux with patchelf installed");
    }
    Bundle bundle = gameFolder(game, projectFolder);
    bundle.push_back({"icon.svg", {}, iconOf(*game.header)});
    bundle.push_back({"play.desktop", {}, desktopEntry(*game.header), true});
    for (const QString& path : entriesIn(kit.path())) {
        // Known by name, since a kit that lies on Windows has no modes.
        bundle.push_back({path, kit.filePath(path), {}, path == entryPoint() || path.startsWith("bin/wend-")});
    }
    return bundle;
}

} // namespace wend
