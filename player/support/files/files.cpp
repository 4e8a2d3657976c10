#include "player/support/files/files.h"

#include "player/support/platform/platform.h"
#include "runtime/base/limits.h"
#include "runtime/format/project_format.h"
#include "runtime/program/shape_check.h"
#include "runtime/translation/catalogue.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <algorithm>
#include <optional>

namespace wend::files {
namespace {

/// The entry of a folder that a name stands for; empty if there is none.
QString matchEntry(const QDir& folder, const QString& name) {
    if (folder.exists(name)) {
        return name;
    }
    const QString composed = name.normalized(QString::NormalizationForm_C);
    const QString folded = foldName(name);
    QString match;
    for (const QString& entry : folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::Name)) {
        if (entry.normalized(QString::NormalizationForm_C) == composed) {
            return entry;
        }
        if (match.isEmpty() && foldName(entry) == folded) {
            match = entry;
        }
    }
    return match;
}

/// Whether a folder has any of the subfolders that the editor makes beside a project file.
bool hasProjectSubfolders(const QDir& folder) {
    const QStringList names{"walkthroughs", "pictures", "sounds", "fonts"};
    return std::any_of(names.begin(), names.end(), [&](const QString& name) { return folder.exists(name); });
}

/// Matches the start of a name that Windows takes for a device, whatever suffix follows.
const QRegularExpression& deviceName() {
    static const QRegularExpression device(
        QStringLiteral(R"(^(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|$)))"),
        QRegularExpression::CaseInsensitiveOption);
    return device;
}

/// The system's own words for a file that is in use are "Access is denied", which misleads.
QString causeFor(const QString& path, const QString& systemCause) {
    return platform::isInUse(path) ? "another program has it open; close it there and try again" : systemCause;
}

bool writeAll(QSaveFile& file, std::string_view contents) {
    // A write that a full disk cuts short gives no reason; the next one, of what is left, does.
    for (qint64 written = 0; !contents.empty(); contents.remove_prefix(written)) {
        if (written = file.write(contents.data(), static_cast<qint64>(contents.size())); written <= 0) {
            return false;
        }
    }
    return true;
}

} // namespace

void fail(const QString& path, const QString& cause) {
    throw InputError(toStd(QDir::toNativeSeparators(path) + ": " + cause));
}

std::string read(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        fail(path, "this is a folder, not a file");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        fail(path, "cannot be read: " + causeFor(path, file.errorString()));
    }
    const auto checkSize = [&](std::size_t size) {
        if (size > limits::fileBytes) {
            fail(path, QString("the file is larger than %1 MiB").arg(limits::fileBytes >> 20U));
        }
    };
    checkSize(file.size());
    // Read in pieces, since a pipe or a device has no size to go by.
    std::string bytes;
    bytes.reserve(file.size());
    constexpr qint64 pieceSize = 1 << 20;
    for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
        checkSize(bytes.size() + piece.size());
        bytes.append(piece.constData(), piece.size());
    }
    if (file.error() != QFile::NoError) {
        fail(path, "cannot be read: " + file.errorString());
    }
    return bytes;
}

void write(const QString& path, std::string_view contents) {
    checkName(path);
    std::optional<QString> failure;
    platform::retryWhileInUse([&] {
        QSaveFile file(path);
        // Unbuffered, since Qt 6.4 overlooks an error in the flush of commit(), and would keep the truncated file.
        const bool isWritten =
            file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, contents) && file.commit();
        failure = isWritten ? std::nullopt : std::optional(file.errorString());
        return file.error() != QFile::RenameError;
    });
    if (failure) {
        fail(path, "cannot be written: " + causeFor(path, *failure));
    }
}

void renameOver(const QString& from, const QString& to, const QString& shownAs) {
    if (const QString failure = platform::renameOver(from, to); !failure.isEmpty()) {
        fail(shownAs, "cannot be changed: " + causeFor(shownAs, failure));
    }
}

void remove(const QString& path) {
    QFile file(path);
    bool isRemoved = false;
    platform::retryWhileInUse([&] {
        isRemoved = file.remove();
        return isRemoved || !platform::isInUse(path);
    });
    if (!isRemoved) {
        fail(path, "cannot be deleted: " + causeFor(path, file.errorString()));
    }
}

void makeFolder(const QString& path) {
    checkName(path);
    if (!QDir().mkpath(path)) {
        fail(path, "this folder cannot be made");
    }
}

bool isPortableName(const QString& name) {
    static const QRegularExpression forbidden(R"([/\\:*?"<>|\x00-\x1F]|[. ]$)");
    return name == u"." || name == u".." || !(name.contains(forbidden) || name.contains(deviceName()));
}

void checkName(const QString& path) {
    static const QRegularExpression drive(R"(^(//[?]/)?[A-Za-z]:)");
    if (!platform::needsPortableNames()) {
        return;
    }
    for (const QString& name : QDir::fromNativeSeparators(path).remove(drive).split('/')) {
        if (!isPortableName(name)) {
            fail(path, "Windows allows no file or folder called \"" + name + "\"; choose another name");
        }
    }
}

QString foldName(const QString& name) {
    // Decomposed first, since folding leaves a few composed letters alone whose parts it changes.
    return name.normalized(QString::NormalizationForm_D).toCaseFolded().normalized(QString::NormalizationForm_C);
}

QString matchPath(const QString& path, const QString& folder) {
    if (path.isEmpty() || QDir(folder).exists(path)) {
        return path;
    }
    QStringList steps = QDir::fromNativeSeparators(path).split('/');
    QString above;
    for (QString& step : steps) {
        // With its slash, "C:" is the root of that drive.
        if (!step.isEmpty() && !QDir(folder).exists(above + step + '/')) {
            const QString entry = matchEntry(QDir(QDir(folder).filePath(above)), step);
            if (entry.isEmpty()) {
                return path;
            }
            step = entry;
        }
        above += step + '/';
    }
    return steps.join('/');
}

QString followLink(const QString& projectFile) {
    const QFileInfo link(projectFile);
    const QFileInfo target(link.canonicalFilePath());
    if (!link.isSymLink() || !target.isFile()) {
        return projectFile;
    }
    const bool liesBesideLink = hasProjectSubfolders(link.dir()) && !hasProjectSubfolders(target.dir());
    return liesBesideLink ? projectFile : target.filePath();
}

QStringList projectsIn(const QString& folder) {
    return QDir(folder).entryList({'*' + projectSuffix}, QDir::Files, QDir::Name);
}

QString findProject(const QString& given) {
    const QString path = matchPath(given);
    const QFileInfo info(path);
    if (!info.exists()) {
        fail(path, "there is no such file or folder");
    }
    if (!info.isDir()) {
        return followLink(path);
    }
    const QStringList found = projectsIn(path);
    if (found.isEmpty()) {
        fail(path, "this folder holds no project (a file whose name ends in " + projectSuffix + ")");
    }
    if (found.size() > 1) {
        fail(path, "this folder holds several projects; name one of them: " + found.join(", "));
    }
    return followLink(QDir(path).filePath(found.front()));
}

model::Game readProject(const QString& path) {
    return parseProject(path, read(path));
}

model::Game parseProject(const QString& path, std::string bytes) {
    try {
        return format::readProject(std::move(bytes));
    } catch (const InputError& error) {
        fail(path, toQt(error.what()));
    }
}

model::Game readProjectWithTranslations(const QString& path) {
    model::Game game = readProject(path);
    const QDir home = QFileInfo(path).dir();
    const QDir folder(home.filePath(matchPath(translationsFolder, home.path())));
    for (const QString& name : folder.entryList({'*' + QString(translationSuffix)}, QDir::Files, QDir::Name)) {
        addTranslation(game, name, read(folder.filePath(name)));
    }
    return game;
}

void addTranslation(model::Game& game, const QString& fileName, std::string catalogue) {
    const std::string tag = toStd(QFileInfo(fileName).completeBaseName().replace('_', '-'));
    auto languages =
        game.languages ? std::make_shared<model::Languages>(*game.languages) : std::make_shared<model::Languages>();
    const auto hasTag = [&](const model::Translation& each) {
        return translation::foldedTag(each.language) == translation::foldedTag(tag);
    };
    if (translation::isLanguageTag(tag) && !catalogue.empty() &&
        std::ranges::none_of(languages->translations, hasTag)) {
        languages->translations.push_back({tag, std::make_shared<const std::string>(std::move(catalogue)), {}});
        game.languages = std::move(languages);
    }
}

QString projectName(const QString& path) {
    const QFileInfo info(path);
    return info.fileName().endsWith(projectSuffix) ? info.fileName().chopped(projectSuffix.size())
                                                   : info.completeBaseName();
}

QString fitName(const QString& title) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{Cc}]|^[\s.]+)");
    static const QRegularExpression unfitEnd(R"([ .]+$)");
    return QString(title).replace(unfit, " ").simplified().remove(unfitEnd).replace(deviceName(), "\\1_");
}

QString findAsset(const QString& projectFolder, std::string_view path) {
    if (projectFolder.isEmpty() || !isSafeAssetPath(path)) {
        return {};
    }
    const QFileInfo asset(QDir(projectFolder).filePath(matchPath(toQt(path), projectFolder)));
    QString folder = QDir(projectFolder).canonicalPath();
    folder += folder.endsWith('/') ? "" : "/";
    return asset.isFile() && asset.canonicalFilePath().startsWith(folder) ? asset.canonicalFilePath() : QString();
}

} // namespace wend::files
