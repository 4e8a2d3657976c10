#include "editor/panels/proof/finding_rows.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/suite.h"
#include "editor/document/edits/project.h"
#include "editor/widgets/forms/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QLocale>

namespace wend {
namespace {

constexpr std::size_t mostPlacesListed = 300;

std::string_view intentTagOf(const prover::DeadEnd& end) {
    if (end.place.empty()) {
        return {};
    }
    return end.isTooLate ? intendedDeadlineTag : intendedTag;
}

} // namespace

QString placeInWords(const Project& project, const std::string& place) {
    const FieldAddress field = project.resolve(place);
    return project.element(field.element) ? whereabouts(project, field) : toQt(place);
}

bool FindingWords::isIntended(const prover::DeadEnd& end) const {
    const model::Element* element = end.place.empty() ? nullptr : project_.element(project_.resolve(end.place).element);
    return element && model::hasTag(*element, intentTagOf(end));
}

int FindingWords::unintendedDeadEnds() const {
    return static_cast<int>(std::count_if(report_.deadEnds.begin(), report_.deadEnds.end(),
                                          [this](const prover::DeadEnd& end) { return !isIntended(end); }));
}

QString FindingWords::headline() const {
    if (report_.winnable != prover::Verdict::Yes) {
        return report_.winnable == prover::Verdict::No ? tr("The game cannot be won.")
                                                       : tr("No way to win has been found.");
    }
    if (const int deadEnds = unintendedDeadEnds(); deadEnds > 0) {
        const auto isMistake = [this](const prover::DeadEnd& end) { return !end.isTooLate && !isIntended(end); };
        if (std::none_of(report_.deadEnds.begin(), report_.deadEnds.end(), isMistake)) {
            return tr("The game can be won, but a player can run out of time.");
        }
        return deadEnds == 1 ? tr("The game can be won, but it has a dead end.")
                             : tr("The game can be won, but it has %1 dead ends.").arg(deadEnds);
    }
    if (!report_.isComplete) {
        return tr("The game can be won. It may still have dead ends.");
    }
    return report_.deadEnds.empty() ? tr("The game can be won, and it has no dead ends.")
                                    : tr("The game can be won, and its only dead ends are intended.");
}

Tone FindingWords::headlineTone() const {
    return report_.winnable == prover::Verdict::No               ? Tone::Error
           : unintendedDeadEnds() > 0 || !report_.errors.empty() ? Tone::Warning
                                                                 : Tone::Plain;
}

QString FindingWords::coverage() const {
    const QString states = QLocale().toString(static_cast<qulonglong>(report_.states));
    const QString seconds = QLocale().toString(report_.seconds, 'f', 1);
    QString words =
        report_.isComplete
            ? tr("Every way to play was covered, in %2 seconds. Situations tried: %1.").arg(states, seconds)
            : tr("Not every way to play was covered in %2 seconds. Situations tried: %1.").arg(states, seconds);
    for (const std::string& limit : report_.limits) {
        words += ' ' + toQt(limit);
    }
    return words;
}

FindingRow FindingWords::rowOf(const prover::EndingFinding& ending) const {
    FindingRow row{tr("Endings"), toQt(ending.name), tr("Not reached, but not ruled out."), Tone::Muted,
                   GamePlace(model::Collection::Endings, ending.id).text()};
    if (ending.reachable == prover::Verdict::Yes) {
        const std::ptrdiff_t moves = prover::movesIn(ending.walkthrough);
        const QString choices = moves == 1 ? tr("one choice") : tr("%1 choices").arg(moves);
        const QString turns = ending.turns == 1 ? tr("one turn") : tr("%1 turns").arg(ending.turns);
        // The play panel counts turns, and some choices take none.
        row.detail = moves == 0 ? tr("It can come as the game opens.")
                     : ending.turns == moves || ending.turns == 0
                         ? tr("A player can get there in %1.").arg(choices)
                         : tr("A player can get there in %1, which the game counts as %2.").arg(choices, turns);
        row.tone = Tone::Location;
        row.walkthrough = ending.walkthrough;
        row.saveAs = row.title;
        row.lastLine = "expect ending " + ending.id + '\n';
    } else if (ending.reachable == prover::Verdict::No) {
        row.detail = tr("It can never be reached.");
        row.tone = Tone::Error;
    }
    if (ending.outcome != Outcome::Neutral) {
        row.detail.prepend((ending.outcome == Outcome::Win ? tr("A win.") : tr("A loss.")) + ' ');
    }
    return row;
}

FindingRow FindingWords::rowOf(const prover::DeadEnd& end) const {
    const QString where = placeInWords(project_, GamePlace(model::Collection::Locations, end.location).text());
    const QString move = toQt(end.move);
    FindingRow row{tr("Dead ends"), {}, toQt(end.why), end.isStuck ? Tone::Error : Tone::Warning, end.place,
                   end.walkthrough};
    if (move.isEmpty()) {
        row.title = end.isStuck ? tr("Stuck from the start") : tr("No way to win from the start");
    } else if (end.isTooLate) {
        row.title = end.isStuck ? tr("Stuck after taking too long") : tr("No way to win after taking too long");
        row.detail = (end.causes.size() == 1 ? tr("“%1” in %2 can be one choice too many.").arg(move, where)
                                             : tr("Any of %1 choices can be the one too many, such as “%2” in %3.")
                                                   .arg(QString::number(end.causes.size()), move, where)) +
                     ' ' + row.detail;
        row.saveAs = tr("Dead end after taking too long");
    } else {
        row.title =
            (end.isStuck ? tr("Stuck after “%1” in %2") : tr("No way to win after “%1” in %2")).arg(move, where);
        row.saveAs = tr("Dead end after “%1” in %2").arg(move, where);
    }
    row.lastLine = std::string(playtest::deadEndMark) + ": " +
                   toStd(end.isStuck ? tr("the game goes on, but no ending can be reached.")
                                     : tr("the game goes on, but it cannot be won.")) +
                   '\n';
    row.intentTag = intentTagOf(end);
    row.isIntended = isIntended(end);
    if (row.isIntended) {
        row.title = tr("%1 (intended)").arg(row.title);
        row.tone = Tone::Muted;
    }
    return row;
}

std::vector<FindingRow> FindingWords::rows() const {
    std::vector<FindingRow> rows;
    rows.reserve(report_.endings.size() + report_.deadEnds.size());
    for (const prover::EndingFinding& ending : report_.endings) {
        rows.push_back(rowOf(ending));
    }
    for (const prover::DeadEnd& end : report_.deadEnds) {
        rows.push_back(rowOf(end));
    }
    for (const prover::ErrorFinding& error : report_.errors) {
        rows.push_back({tr("Script errors"), placeInWords(project_, error.place), toQt(error.message), Tone::Error,
                        error.place, error.walkthrough,
                        tr("Script error in %1").arg(placeInWords(project_, error.place))});
    }
    const auto addPlaces = [&](const QString& group, const std::vector<std::string>& places, const QString& detail,
                               Tone tone) {
        for (std::size_t i = 0; i < std::min(places.size(), mostPlacesListed); ++i) {
            rows.push_back({group, placeInWords(project_, places[i]), detail, tone, places[i]});
        }
        if (places.size() > mostPlacesListed) {
            rows.push_back({group, tr("and %1 more").arg(places.size() - mostPlacesListed), {}, Tone::Muted});
        }
    };
    addPlaces(tr("Out of reach"), report_.unreached, tr("No player can ever get to it, whatever they drop."),
              Tone::Warning);
    addPlaces(tr("Not reached yet"), report_.undecided, tr("Not reached, but not ruled out."), Tone::Muted);
    for (const std::string& assumption : report_.assumptions) {
        rows.push_back({tr("What this takes for granted"), toQt(assumption), {}, Tone::Muted});
    }
    return rows;
}

std::vector<Annotation> FindingWords::annotations(bool isStale) const {
    std::vector<Annotation> marks;
    const auto mark = [&](const std::string& place, Annotation::Mood mood, const QString& badge, double tint) {
        marks.push_back({place, isStale ? Annotation::Mood::Faded : mood,
                         isStale && !badge.isEmpty() ? tr("%1?").arg(badge) : badge, isStale ? tint / 2 : tint});
    };
    for (const prover::DeadEnd& end : report_.deadEnds) {
        // Time can run out anywhere, so no one place is to blame for it.
        if (!isIntended(end) && !end.isTooLate) {
            const Annotation::Mood mood = end.isStuck ? Annotation::Mood::Bad : Annotation::Mood::Warning;
            mark(GamePlace(model::Collection::Locations, end.arrival).text(), mood, tr("dead end"), 0.3);
            mark(end.place, mood, {}, 1);
        }
    }
    for (const prover::ErrorFinding& error : report_.errors) {
        // A card stands for a location or a line, and the error lies somewhere inside that.
        const GamePlace place(error.place);
        const GamePlace card = place.first(place.collection() == model::Collection::Dialogues ? 4 : 2);
        mark(card.text(), Annotation::Mood::Bad, tr("can fail"), 0);
    }
    for (const std::string& place : report_.unreached) {
        mark(place, Annotation::Mood::Faded, tr("unreachable"), 0.6);
    }
    return marks;
}

} // namespace wend
