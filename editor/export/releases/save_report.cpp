#include "editor/export/releases/save_report.h"

#include "player/support/files/qt_strings.h"

#include <algorithm>

namespace wend {
namespace {

/// "a, b and c", or past four "a, b, c and 2 more". `pair` joins the last to the rest.
QString shortListOf(QStringList parts, const QString& pair) {
    if (constexpr qsizetype mostNamed = 3; parts.size() > mostNamed + 1) {
        parts = parts.first(mostNamed) << SaveReport::tr("%1 more").arg(parts.size() - mostNamed);
    }
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : pair.arg(parts.join(", "), last);
}

/// Empty before the story has begun.
QString locationOf(const RecordedSave& recorded) {
    const Json* state = recorded.save->contents.find("state");
    const Json* id = state ? state->find("location") : nullptr;
    if (!id || !id->string() || *id->string() == "nowhere") {
        return {};
    }
    return SaveReport::tr("“%1”").arg(recorded.release->nameOf(*id->string()));
}

void addOnce(QStringList& list, const QString& item) {
    if (!item.isEmpty() && !list.contains(item)) {
        list << item;
    }
}

} // namespace

SaveReport::Group& SaveReport::groupFor(SaveFinding::Harm harm, const RecordedSave& recorded, const QString& reason) {
    const auto found =
        std::ranges::find_if(groups_, [&](const Group& group) { return group.harm == harm && group.reason == reason; });
    Group& group = found == groups_.end() ? groups_.emplace_back(Group{harm, reason, {}, {}, recorded}) : *found;
    addOnce(group.releases, recorded.release->describe());
    return group;
}

void SaveReport::add(SaveFinding::Harm harm, const RecordedSave& recorded, const QString& reason) {
    addOnce(groupFor(harm, recorded, reason).locations, locationOf(recorded));
    harmed_.emplace(harm, recorded.save);
}

void SaveReport::addLoss(const Release& release, const QString& reason) {
    groupFor(SaveFinding::Harm::Lost, {&release}, reason);
}

/// The pattern of a sentence, with a blank for the players.
QString SaveReport::fateOf(SaveFinding::Harm harm) const {
    switch (harm) {
    case SaveFinding::Harm::Lost: return tr("%1 would lose their saves.");
    case SaveFinding::Harm::Stuck:
        return hasWin_ ? tr("%1 would be stuck: they can no longer win.")
                       : tr("%1 would be stuck: they can no longer reach an ending.");
    case SaveFinding::Harm::SetBack: return tr("%1 would be set back.");
    case SaveFinding::Harm::Unsure: break;
    }
    return tr("%1 may be stuck: their way on has changed, and a short search found no other.");
}

QString SaveReport::wordsOf(const Group& group) const {
    const QString releases = shortListOf(group.releases, tr("%1 and %2"));
    const QString players =
        group.locations.isEmpty()
            ? tr("Players of %1").arg(releases)
            : tr("Players of %1 who saved at %2").arg(releases, shortListOf(group.locations, tr("%1 or %2")));
    QStringList sentences{fateOf(group.harm).arg(players)};
    addOnce(sentences, group.reason);
    if (const RecordedSave& example = group.example; example.save && !example.save->chosen.empty()) {
        sentences << tr("In the walkthrough “%1”, this starts after “%2”.")
                         .arg(example.play->walkthrough, toQt(example.save->chosen));
    }
    return sentences.join(' ');
}

std::size_t SaveReport::countOf(SaveFinding::Harm harm) const {
    return std::ranges::count_if(harmed_, [harm](const auto& each) { return each.first == harm; });
}

QString SaveReport::summaryOf(const Releases& releases) const {
    QStringList names;
    for (const Release& release : releases.all) {
        addOnce(names, release.describe());
    }
    const QString from = shortListOf(names, tr("%1 and %2"));
    if (loaded_ == 0 && groups_.empty()) {
        return tr("No saves of %1 could be tried, since it had no walkthroughs.").arg(from);
    }
    if (loaded_ == 0) {
        return tr("No save of %1 loads.").arg(from);
    }
    const QString tried =
        loaded_ == 1 ? tr("Tried 1 save of %1").arg(from) : tr("Tried %1 saves of %2").arg(loaded_).arg(from);
    if (groups_.empty()) {
        return tr("%1: none is set back or stuck.").arg(tried);
    }
    QString summary = tr("%1: %2 set back, %3 stuck.")
                          .arg(tried, QString::number(countOf(SaveFinding::Harm::SetBack)),
                               QString::number(countOf(SaveFinding::Harm::Stuck)));
    if (const std::size_t unsure = countOf(SaveFinding::Harm::Unsure); unsure > 0) {
        summary += ' ' + tr("Undecided: %1.").arg(unsure);
    }
    return summary;
}

SaveCheck SaveReport::finish(const Releases& releases) const {
    SaveCheck check{summaryOf(releases), {}, releases.faults};
    for (const Group& group : groups_) {
        check.findings.push_back({group.harm, wordsOf(group)});
    }
    std::ranges::stable_sort(check.findings, {}, &SaveFinding::harm);
    return check;
}

} // namespace wend
