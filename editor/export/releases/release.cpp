#include "editor/export/releases/release.h"

#include "editor/export/releases/sampling.h"
#include "player/support/files/files.h"
#include "runtime/saves/save_reader.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSet>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int releaseFormat = 1;
constexpr qsizetype longestReleaseName = 60;
constexpr std::size_t mostRecordBytes = std::size_t{16} << 20U;

template <class Lines>
Json::Array arrayOfLines(const Lines& lines) {
    return Json::Array(lines.begin(), lines.end());
}

std::vector<std::string> linesUnder(const SaveReader& owner, std::string_view key) {
    std::vector<std::string> lines;
    for (const SaveReader& line : owner.items(key)) {
        lines.push_back(line.text());
    }
    return lines;
}

Json::Array playsJson(const Release& release) {
    Json::Array plays;
    for (const ReleasedPlay& play : release.plays) {
        Json::Array saves;
        for (const ReleasedPlay::Save& save : play.saves) {
            saves.emplace_back(Json::Object{{"after", static_cast<double>(save.after)},
                                            {"chosen", save.chosen},
                                            {"carried", arrayOfLines(save.carried)},
                                            {"could_win", save.couldWin},
                                            {"save", save.contents}});
        }
        plays.emplace_back(Json::Object{
            {"name", toStd(play.walkthrough)}, {"history", arrayOfLines(play.history)}, {"saves", std::move(saves)}});
    }
    return plays;
}

/// A member to a line: the first few are for people, and the rest would be long if it were indented.
std::string textOf(const Release& release) {
    Json::Array targets;
    for (const QString& target : release.targets) {
        targets.emplace_back(toStd(target));
    }
    const Json::Object members{{"wend_release", releaseFormat},
                               {"version", toStd(release.version)},
                               {"made", toStd(release.made.toUTC().toString(Qt::ISODate))},
                               {"targets", std::move(targets)},
                               {"ifid", release.ifid},
                               {"title", release.title},
                               {"names", Json::Object(release.names.begin(), release.names.end())},
                               {"walkthroughs", playsJson(release)}};
    std::string text;
    for (const auto& [key, value] : members) {
        text += (text.empty() ? "{\n  \"" : ",\n  \"") + key + "\": " + compactJson(value);
    }
    return text + "\n}\n";
}

ReleasedPlay readPlay(const SaveReader& entry) {
    ReleasedPlay play{toQt(entry["name"].text()), linesUnder(entry, "history"), {}};
    for (const SaveReader& save : entry.items("saves")) {
        const auto after = static_cast<std::size_t>(save["after"].whole(0, std::ssize(play.history)));
        if (!save["save"].json().object()) {
            save["save"].damaged("an object");
        }
        play.saves.push_back(
            {after, save["chosen"].text(), linesUnder(save, "carried"), save["could_win"].flag(), save["save"].json()});
    }
    return play;
}

Release readRelease(const std::string& text) {
    if (text.size() > mostRecordBytes) {
        throw InputError("the record is larger than " + std::to_string(mostRecordBytes >> 20U) + " MiB");
    }
    const Json json = parseJson(text);
    const SaveReader record(json, "");
    if (!json.find("wend_release")) {
        throw InputError("this is not the record of a release");
    }
    if (record["wend_release"].count() > releaseFormat) {
        throw InputError("this record needs a newer version of Wend");
    }
    Release release;
    release.version = toQt(record["version"].text());
    release.made = QDateTime::fromString(toQt(record["made"].text()), Qt::ISODate);
    if (!release.made.isValid()) {
        record["made"].damaged("a date and a time");
    }
    for (const std::string& target : linesUnder(record, "targets")) {
        release.targets << toQt(target);
    }
    release.ifid = record["ifid"].text();
    release.title = record["title"].text();
    for (const auto& [id, name] : record.members("names")) {
        release.names.emplace(id, name.text());
    }
    // Each save is played on to the end of its walkthrough, and no clock stops that.
    std::size_t saves = 0;
    for (const SaveReader& play : record.items("walkthroughs")) {
        saves += release.plays.emplace_back(readPlay(play)).saves.size();
        if (saves > mostReleasedSaves) {
            throw InputError("the record has more than " + std::to_string(mostReleasedSaves) + " saves");
        }
    }
    return release;
}

bool isSameRelease(const Release& one, const Release& other) {
    return one.version == other.version && one.ifid == other.ifid && one.title == other.title &&
           playsJson(one) == playsJson(other);
}

QString freeReleaseName(const Release& release, const Sidecars& sidecars) {
    QSet<QString> taken;
    for (const auto& [name, text] : sidecarsByName(sidecars, releaseKind)) {
        taken << files::foldName(name);
    }
    QString wanted = files::fitName(release.version.left(longestReleaseName));
    if (wanted.isEmpty()) {
        wanted = release.made.toLocalTime().date().toString(Qt::ISODate);
    }
    QString name = wanted;
    for (int number = 2; taken.contains(files::foldName(name)); ++number) {
        name = wanted + " (" + QString::number(number) + ')';
    }
    return name;
}

} // namespace

std::string ReleasedPlay::fileOf(const Save& save) const {
    Json::Object members = save.contents.object() ? *save.contents.object() : Json::Object();
    members.emplace_back("history",
                         Json::Array(history.begin(), history.begin() + static_cast<std::ptrdiff_t>(save.after)));
    return compactJson(std::move(members));
}

QString Release::describe() const {
    if (!version.isEmpty()) {
        return QCoreApplication::translate("Releases", "version %1").arg(version);
    }
    return QCoreApplication::translate("Releases", "the release of %1")
        .arg(QLocale().toString(made.toLocalTime().date(), "d MMMM yyyy"));
}

QString Release::nameOf(std::string_view id) const {
    const auto found = names.find(std::string(id));
    return toQt(found == names.end() ? id : found->second);
}

Releases releasesIn(const Sidecars& sidecars) {
    Releases releases;
    for (const auto& [name, text] : sidecarsByName(sidecars, releaseKind)) {
        try {
            releases.all.push_back(readRelease(text));
            releases.all.back().fileName = name;
        } catch (const DamagedSave& damage) {
            // A record is read as a save is, and the reader calls it one.
            releases.faults << sidecarPath(sidecars, releaseKind, name) +
                                   ": the record is damaged: " + toQt(damage.detail);
        } catch (const InputError& error) {
            releases.faults << sidecarPath(sidecars, releaseKind, name) + ": " + toQt(error.what());
        }
    }
    std::ranges::stable_sort(releases.all, {}, &Release::made);
    return releases;
}

ReleaseFile fileFor(const Release& release, const Sidecars& sidecars) {
    for (Release& earlier : releasesIn(sidecars).all) {
        if (isSameRelease(earlier, release)) {
            earlier.targets << release.targets;
            earlier.targets.removeDuplicates();
            return {sidecarPath(sidecars, releaseKind, earlier.fileName), textOf(earlier)};
        }
    }
    return {sidecarPath(sidecars, releaseKind, freeReleaseName(release, sidecars)), textOf(release)};
}

void writeReleaseFile(const ReleaseFile& file, const QString& projectFolder) {
    const QFileInfo target(QDir(projectFolder).filePath(file.path));
    files::makeFolder(target.path());
    files::write(target.filePath(), file.text);
}

} // namespace wend
