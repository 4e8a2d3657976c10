#pragma once

#include "player/support/files/files.h"
#include "runtime/translation/catalogue.h"

#include <QStringList>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// Sidecars are the text files beside a project that the editor holds in memory and edits, as it does the game.
/// Saving, undo, recovery, backups and the watch on the disk treat all kinds alike, so a new kind needs only its row
/// in sidecarKinds.
namespace wend {

struct SidecarKind {
    /// On disk, both may be in any letter case.
    const char* folder;
    const char* suffix;
    /// For a file that both sides have changed. Null, or giving nothing, keeps both versions.
    std::optional<std::string> (*merge)(const std::string& base, const std::string& ours,
                                        const std::string& theirs) = nullptr;
};

inline constexpr SidecarKind walkthroughKind{"walkthroughs", ".walk"};
inline constexpr SidecarKind releaseKind{"releases", ".release"};
inline constexpr SidecarKind translationKind{files::translationsFolder, files::translationSuffix,
                                             translation::mergeCatalogues};
inline constexpr std::array sidecarKinds{translationKind, walkthroughKind, releaseKind};

/// Their text, by their path from the project's folder as the disk spells it.
using Sidecars = std::map<QString, std::string>;

/// The subfolders that hold one kind, and the files in them, as relative paths in order of name. Listing the files
/// first settles a save that was killed, and throws InputError if it cannot.
QStringList sidecarFoldersIn(const QString& folder, const SidecarKind& kind);
QStringList sidecarFilesIn(const QString& folder, const SidecarKind& kind);
/// Gives UTF-8, but for a file that is no text, whose bytes are kept. Throws InputError.
Sidecars readSidecars(const QString& folder);

/// The texts of one kind by name, which is that of the file without its suffix.
std::map<QString, std::string> sidecarsByName(const Sidecars& sidecars, const SidecarKind& kind);
/// The path of the one with this name, or else where a new one would go.
QString sidecarPath(const Sidecars& sidecars, const SidecarKind& kind, const QString& name);
/// Nothing if there is no such file.
std::optional<std::string> sidecarText(const Sidecars& sidecars, const QString& path);

/// A three-way merge of whole files. A change wins over a deletion, and a file that both sides changed is kept twice,
/// theirs as "NAME (from disk)", unless its kind can merge the two.
Sidecars mergeSidecars(const Sidecars& base, const Sidecars& ours, const Sidecars& theirs);

/// One file added, changed or removed.
struct SidecarChange {
    QString path;
    std::optional<std::string> before;
    std::optional<std::string> after;

    SidecarChange reversed() const { return {path, after, before}; }
};

std::vector<SidecarChange> sidecarChanges(const Sidecars& before, const Sidecars& after);
/// Makes a change again, as undo and redo do. A file that something else has changed meanwhile is left alone, and a
/// file that comes back to find its name taken gets another.
void replaySidecarChange(Sidecars& sidecars, const SidecarChange& change);

} // namespace wend
