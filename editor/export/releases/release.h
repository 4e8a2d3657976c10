#pragma once

#include "editor/project/sidecars.h"
#include "runtime/base/json.h"

#include <QDateTime>
#include <QStringList>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

/// The record that a project keeps of each release: enough to load its players' saves in a later version.
namespace wend {

/// One play of a released game, as a walkthrough made it.
struct ReleasedPlay {
    /// A save that a player could have made on the way.
    struct Save {
        /// How many lines of the history come before it.
        std::size_t after = 0;
        /// The words of the move that led there; empty at the opening.
        std::string chosen;
        std::vector<std::string> carried;
        /// It is known that the released game could be won from there.
        bool couldWin = false;
        /// As the game wrote it, less its history, its checksum and what only varies the prose.
        Json contents;
    };

    QString walkthrough;
    std::vector<std::string> history;
    std::vector<Save> saves;

    /// What Session::load takes.
    std::string fileOf(const Save& save) const;
};

struct Release {
    QString version;
    QDateTime made;
    /// The ids of the export targets.
    QStringList targets;
    /// Readers' saves are filed under these two.
    std::string ifid;
    std::string title;
    /// What the release called the things that its saves mention, by id.
    std::map<std::string, std::string> names;
    std::vector<ReleasedPlay> plays;
    /// That of its sidecar; empty until it has one.
    QString fileName;

    /// "version 1.1", or with no version "the release of 3 May 2026".
    QString describe() const;
    /// The id itself, for what has no name.
    QString nameOf(std::string_view id) const;
};

struct Releases {
    /// Oldest first.
    std::vector<Release> all;
    /// For each record that cannot be read: its path, and why.
    QStringList faults;
};

Releases releasesIn(const Sidecars& sidecars);

/// The sidecar that records a release.
struct ReleaseFile {
    QString path;
    std::string text;
};

/// The same release, exported for another target, joins its earlier record. No other record is ever replaced, since
/// a version can be published twice, and have players each time.
ReleaseFile fileFor(const Release& release, const Sidecars& sidecars);
/// Throws InputError.
void writeReleaseFile(const ReleaseFile& file, const QString& projectFolder);

} // namespace wend
