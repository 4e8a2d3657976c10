#include "editor/project/sidecars.h"

#include "editor/project/file_transaction.h"
#include "player/support/files/files.h"
#include "runtime/base/unicode.h"

#include <QCoreApplication>
#include <QDir>

namespace wend {
namespace {

/// The path of each sidecar of one kind, by its name.
std::map<QString, QString> sidecarPathsByName(const Sidecars& sidecars, const SidecarKind& kind) {
    std::map<QString, QString> paths;
    for (const auto& [path, text] : sidecars) {
        if (files::foldName(path.section('/', 0, 0)) != QLatin1String(kind.folder)) {
            continue;
        }
        // `win.walk` and `win.WALK` can lie side by side. The second then goes by its whole path.
        const QString name = QFileInfo(path).completeBaseName();
        paths.emplace(paths.contains(name) ? path : name, path);
    }
    return paths;
}

/// Another sidecar whose path some file systems would take for this one; empty if there is none.
QString namesakeOf(const Sidecars& sidecars, const QString& path) {
    const QString folded = files::foldName(path);
    for (const auto& [other, text] : sidecars) {
        if (other != path && files::foldName(other) == folded) {
            return other;
        }
    }
    return {};
}

/// Adds a text under the first path that is free or has that text already. `pattern` makes each name from the last.
void addUnderFreePath(Sidecars& sidecars, QString path, const std::string& text, const QString& pattern) {
    const auto isTaken = [&] {
        return sidecars.contains(path) ? sidecars.at(path) != text : !namesakeOf(sidecars, path).isEmpty();
    };
    while (isTaken()) {
        const QFileInfo file(path);
        path = file.path() + '/' + pattern.arg(file.completeBaseName()) + '.' + file.suffix();
    }
    sidecars[path] = text;
}

std::optional<std::string> mergedByKind(const QString& path, const std::string& base, const std::string& ours,
                                        const std::string& theirs) {
    for (const SidecarKind& kind : sidecarKinds) {
        if (kind.merge && files::foldName(path.section('/', 0, 0)) == QLatin1String(kind.folder)) {
            return kind.merge(base, ours, theirs);
        }
    }
    return std::nullopt;
}

QString ownVersionPattern() {
    return QCoreApplication::translate("Sidecars", "%1 (mine)");
}

} // namespace

QStringList sidecarFoldersIn(const QString& folder, const SidecarKind& kind) {
    // Qt's name filters ignore case.
    return QDir(folder).entryList({kind.folder}, QDir::Dirs, QDir::Name);
}

QStringList sidecarFilesIn(const QString& folder, const SidecarKind& kind) {
    settleInterruptedTransaction(folder);
    QStringList paths;
    for (const QString& subfolder : sidecarFoldersIn(folder, kind)) {
        const QDir holder(QDir(folder).filePath(subfolder));
        for (const QString& name : holder.entryList({'*' + QString(kind.suffix)}, QDir::Files, QDir::Name)) {
            paths << subfolder + '/' + name;
        }
    }
    return paths;
}

Sidecars readSidecars(const QString& folder) {
    Sidecars sidecars;
    for (const SidecarKind& kind : sidecarKinds) {
        for (const QString& path : sidecarFilesIn(folder, kind)) {
            const std::string bytes = files::read(QDir(folder).filePath(path));
            try {
                sidecars[path] = decodeTextFile(bytes);
            } catch (const InputError&) {
                // It must not keep the project from opening; using it will say what is wrong.
                sidecars[path] = bytes;
            }
        }
    }
    return sidecars;
}

std::map<QString, std::string> sidecarsByName(const Sidecars& sidecars, const SidecarKind& kind) {
    std::map<QString, std::string> texts;
    for (const auto& [name, path] : sidecarPathsByName(sidecars, kind)) {
        texts.emplace(name, sidecars.at(path));
    }
    return texts;
}

QString sidecarPath(const Sidecars& sidecars, const SidecarKind& kind, const QString& name) {
    const std::map<QString, QString> paths = sidecarPathsByName(sidecars, kind);
    if (paths.contains(name)) {
        return paths.at(name);
    }
    const QString folder = paths.empty() ? kind.folder : paths.begin()->second.section('/', 0, 0);
    return folder + '/' + name + kind.suffix;
}

std::optional<std::string> sidecarText(const Sidecars& sidecars, const QString& path) {
    const auto found = sidecars.find(path);
    return found == sidecars.end() ? std::nullopt : std::optional(found->second);
}

Sidecars mergeSidecars(const Sidecars& base, const Sidecars& ours, const Sidecars& theirs) {
    Sidecars merged = ours;
    Sidecars theirsInConflict;
    Sidecars oursInTheWay;
    for (const auto& [path, before, after] : sidecarChanges(base, theirs)) {
        const std::optional<std::string> own = sidecarText(ours, path);
        if (!after) {
            if (own == before) {
                merged.erase(path);
            }
        } else if (own && own != before && own != after) {
            const std::optional<std::string> both = mergedByKind(path, before.value_or(""), *own, *after);
            (both ? merged : theirsInConflict)[path] = both.value_or(*after);
        } else {
            merged[path] = *after;
            // On some systems, saving a new file of ours would write over theirs.
            if (const QString namesake = namesakeOf(merged, path);
                !namesake.isEmpty() && !base.contains(namesake) && !theirs.contains(namesake)) {
                oursInTheWay.insert(merged.extract(namesake));
            }
        }
    }
    for (const auto& [path, text] : theirsInConflict) {
        addUnderFreePath(merged, path, text, QCoreApplication::translate("Sidecars", "%1 (from disk)"));
    }
    for (const auto& [path, text] : oursInTheWay) {
        addUnderFreePath(merged, path, text, ownVersionPattern());
    }
    return merged;
}

std::vector<SidecarChange> sidecarChanges(const Sidecars& before, const Sidecars& after) {
    std::vector<SidecarChange> changes;
    for (const auto& [path, text] : before) {
        if (!after.contains(path)) {
            changes.push_back({path, text, std::nullopt});
        }
    }
    for (const auto& [path, text] : after) {
        if (const auto old = before.find(path); old == before.end() || old->second != text) {
            changes.push_back({path, sidecarText(before, path), text});
        }
    }
    return changes;
}

void replaySidecarChange(Sidecars& sidecars, const SidecarChange& change) {
    if (!change.before && change.after) {
        addUnderFreePath(sidecars, change.path, *change.after, ownVersionPattern());
    } else if (sidecarText(sidecars, change.path) != change.before) {
        return;
    } else if (change.after) {
        sidecars[change.path] = *change.after;
    } else {
        sidecars.erase(change.path);
    }
}

} // namespace wend
