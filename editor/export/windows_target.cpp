#include "editor/export/windows_target.h"

#include "editor/export/program_details.h"
#include "player/support/files/files.h"
#include "player/support/pictures/pictures.h"

#include <QDir>
#include <QHash>
#include <QImage>
#include <QSysInfo>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace wend {
namespace {

const QString kitProgram = QStringLiteral("wend-player.exe");

/// Windows limits a whole path to 260 units, and Linux a name to 255 bytes.
QString shortenedTitle(const QString& title) {
    constexpr int longestName = 60;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, title);
    letters.setPosition(longestName);
    return title.left(letters.isAtBoundary() ? letters.position() : letters.toPreviousBoundary());
}

QImage iconPicture(const model::Header& game, const QString& projectFolder) {
    try {
        return pictures::readImage(files::findAsset(projectFolder, game.cover), {256, 256});
    } catch (const InputError&) {
        // It has no cover, or one of which the check has warned.
        return QImage(":/wend.png");
    }
}

QByteArray dressedProgram(const QString& file, const QImage& icon, const pe::Details& details) {
    const QByteArray program = QByteArray::fromStdString(files::read(file));
    try {
        pe::Resources resources = pe::readResources(program);
        pe::setIcon(resources, icon);
        pe::setDetails(resources, details);
        return pe::withResources(program, resources);
    } catch (const InputError& error) {
        files::fail(file, toQt(error.what()) + "; install Wend again");
    }
}

QByteArray windowsNotice(const QString& programName) {
    return toQt(files::read(":/windows_notice.txt")).arg(programName).replace("\n", "\r\n").toUtf8();
}

/// Throws for files that Windows could not unpack as they are.
Bundle fitForWindows(const Bundle& gameFiles) {
    Bundle fit;
    QHash<QString, BundleFile> taken;
    for (const BundleFile& file : gameFiles) {
        const QStringList names = file.path.split('/');
        if (!std::ranges::all_of(names, files::isPortableName)) {
            files::fail(file.source, "Windows allows no file of this name; rename it, and choose it again");
        }
        const QString key = files::foldName(file.path);
        if (!taken.contains(key)) {
            taken[key] = fit.emplace_back(file);
        } else if (taken[key].source != file.source) {
            files::fail(file.source, "on Windows this would be the same file as " + taken[key].source + "; rename one");
        }
    }
    return fit;
}

} // namespace

QString WindowsTarget::playerFile() const {
    return QDir(kit_).filePath(kitProgram);
}

QString WindowsTarget::description() const {
    if (!QFile::exists(playerFile())) {
        return tr("This copy of Wend was built without the Windows player. Install a package of Wend, or run "
                  "“./run windows” and then “./run” in its source folder.");
    }
    return tr("A folder with a program that has the game’s name and cover, and needs nothing installed.");
}

QString WindowsTarget::entryPointFor(const model::Header& game) const {
    const QString name = files::fitName(shortenedTitle(files::fitName(toQt(game.title))));
    return name.isEmpty() ? entryPoint() : name + ".exe";
}

bool WindowsTarget::playsHere() const {
    return QSysInfo::kernelType() == "winnt";
}

Bundle WindowsTarget::makeBundle(const model::Game& game, const QString& projectFolder,
                                 const StepProgress& /*progress*/) const {
    if (!QFile::exists(playerFile())) {
        files::fail(kit_, "the Windows player is missing from this copy of Wend; install a package of Wend, or run "
                          "\"./run windows\" and then \"./run build\" in its source folder");
    }
    const model::Header& header = *game.header;
    const QString name = entryPointFor(header);
    const pe::Details details{header.title.empty() ? name : toQt(header.title), toQt(header.author),
                              toQt(header.version), name};
    Bundle bundle{{name, {}, dressedProgram(playerFile(), iconPicture(header, projectFolder), details), true},
                  {"NOTICE.txt", {}, windowsNotice(name)}};
    for (const QString& path : entriesIn(kit_)) {
        if (path != kitProgram && path != "NOTICE.txt") {
            bundle.push_back({path, QDir(kit_).filePath(path)});
        }
    }
    const Bundle gameFiles = fitForWindows(gameFolder(game, projectFolder));
    bundle.insert(bundle.end(), gameFiles.begin(), gameFiles.end());
    return bundle;
}

} // namespace wend
