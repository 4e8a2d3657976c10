#include "editor/import/common/draft/draft.h"
#include "editor/import/source_file.h"
#include "player/support/files/files.h"
#include "runtime/base/unicode.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace wend::importing {
namespace {

constexpr int mostEntries = 20'000;
constexpr int deepestFolder = 32;
constexpr qint64 mostProjectBytes = qint64{1} << 20U;
constexpr std::size_t mostPatterns = 1'000;

class FolderWalk {
public:
    FolderWalk(const QString& root, Gathered& gathered) : root_(QDir(root).canonicalPath()), gathered_(gathered) {
        walk(root_, 0);
        found.sort();
    }

    QStringList found;

private:
    void walk(const QString& folder, int depth) {
        if (depth > deepestFolder) {
            files::fail(folder, QString("folders to import may be at most %1 deep").arg(deepestFolder));
        }
        for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot); entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (++entries_ > mostEntries) {
                files::fail(
                    root_,
                    QString(
                        "a folder to import may hold at most %1 files and folders; choose the one that has the story")
                        .arg(mostEntries));
            }
            // What a link leads to inside the folder is found by its own name.
            if (entry.isSymLink() || entry.isJunction()) {
                if (!entry.canonicalFilePath().startsWith(root_ + '/') ||
                    (folder + '/').startsWith(entry.canonicalFilePath() + '/')) {
                    gathered_.skipped.append(entry.filePath());
                }
            } else if (entry.isFile()) {
                found.append(entry.filePath());
            } else if (!QStringList{"node_modules", "storyformats", "story-formats"}.contains(entry.fileName())) {
                walk(entry.filePath(), depth + 1);
            }
        }
    }

    QString root_;
    Gathered& gathered_;
    int entries_ = 0;
};

QStringList withSuffix(const QStringList& paths, const QString& suffixes) {
    return paths.filter(QRegularExpression("\\.(" + suffixes + ")$", QRegularExpression::CaseInsensitiveOption));
}

QList<QRegularExpression> patternsOfProject(const QString& project, const Json& settings, const char* key) {
    if (itemsAt(settings, key).size() > mostPatterns) {
        files::fail(project, QString("%1 may have at most %2 patterns").arg(key).arg(mostPatterns));
    }
    QList<QRegularExpression> patterns;
    for (const Json& pattern : itemsAt(settings, key)) {
        QString wildcard = QRegularExpression::escape(QDir::cleanPath(toQt(pattern.string() ? *pattern.string() : "")));
        wildcard.replace(R"(\*\*\/)", "(.+/)?").replace(R"(\*\*)", ".+").replace(R"(\*)", "[^/]*");
        patterns.emplace_back('^' + wildcard + "(/|$)");
    }
    return patterns;
}

/// The scripts that a Yarn project's `sourceFiles` name, without its `excludeFiles`.
QStringList scriptsOfProject(const QString& project, QStringList scripts) {
    if (QFileInfo(project).size() > mostProjectBytes) {
        files::fail(project, QString("a Yarn project may be at most %1 MiB").arg(mostProjectBytes >> 20U));
    }
    std::string bytes = files::read(project);
    Json settings;
    try {
        settings = parseJson(decodeTextFile(std::move(bytes)));
    } catch (const InputError& error) {
        files::fail(project, toQt(error.what()));
    }
    const QList<QRegularExpression> included = patternsOfProject(project, settings, "sourceFiles");
    const QList<QRegularExpression> excluded = patternsOfProject(project, settings, "excludeFiles");
    scripts.removeIf([&](const QString& script) {
        const QString path = QFileInfo(project).dir().relativeFilePath(script);
        const auto namesIt = [&path](const QRegularExpression& pattern) { return path.contains(pattern); };
        return (settings.find("sourceFiles") && std::ranges::none_of(included, namesIt)) ||
               std::ranges::any_of(excluded, namesIt);
    });
    return scripts;
}

void gatherFolder(const QString& folder, const QString& project, Gathered& gathered) {
    const QStringList found = FolderWalk(folder, gathered).found;
    const QStringList projects = project.isEmpty() ? withSuffix(found, "yarnproject") : QStringList{project};
    QStringList sources = withSuffix(found, "twee|tw|twee3|tw3|yarn");
    sources = projects.size() == 1 ? scriptsOfProject(projects.front(), sources) : sources;
    gathered.scripts += sources.isEmpty() ? QStringList() : withSuffix(found, "js");
    // A page beside Twee is what was built from it.
    for (const QString others : {"trizbort", "html?"}) {
        sources = sources.isEmpty() ? withSuffix(found, others) : sources;
    }
    gathered.sources += sources;
    std::ranges::copy_if(found, std::back_inserter(gathered.media),
                         [](const QString& file) { return !Media::folderFor(file).isEmpty(); });
    if (sources.isEmpty()) {
        const QString some = found.mid(0, 5).replaceInStrings(QDir(folder).canonicalPath() + '/', "").join(", ");
        files::fail(folder, "this folder has no Twee, Yarn, Trizbort or Twine HTML file to import; " +
                                (found.isEmpty() ? "it has no files"
                                                 : "it has " + some + (found.size() > 5 ? " and more" : "")));
    }
}

} // namespace

Gathered gatherFiles(const QStringList& paths) {
    Gathered gathered;
    for (const QString& path : paths) {
        const QFileInfo given(path);
        const bool isProject = given.suffix() == "yarnproject";
        const QString folder = QDir(given.isDir() ? path : given.path()).canonicalPath();
        gathered.folder = gathered.folder.isEmpty() ? folder : gathered.folder;
        while (gathered.folder.contains('/') && !(folder + '/').startsWith(gathered.folder + '/')) {
            gathered.folder.truncate(gathered.folder.lastIndexOf('/'));
        }
        if (given.isDir() || isProject) {
            gatherFolder(given.isDir() ? path : folder, isProject ? given.canonicalFilePath() : "", gathered);
        } else if (paths.size() > 1 && !Media::folderFor(path).isEmpty()) {
            gathered.media.append(given.absoluteFilePath());
        } else if (paths.size() == 1 || given.suffix() != "css") {
            (paths.size() > 1 && given.suffix() == "js" ? gathered.scripts : gathered.sources).append(path);
        }
    }
    if (gathered.sources.isEmpty()) {
        files::fail(paths.join(", "), "none of these is a Twine story, a Trizbort map or a Yarn script");
    }
    return gathered;
}

} // namespace wend::importing
