#include "editor/panels/proof/finding_rows.h"

#include "editor/analysis/proofs/proof.h"
#include "editor/analysis/replay/suite.h"
#include "editor/document/edits/project.h"
#include "editor/panels/proof/walkthrough_lines.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t mostPlacesListed = 300;
constexpr std::size_t mostHardshipsListed = 3;

void cutShort(FindingRows& rows, std::size_t most, std::size_t count) {
    if (count > most) {
        rows.resize(most);
        rows.push_back({rows.back().group, FindingWords::tr("and %1 more").arg(count - most), {}, Tone::Muted});
    }
}

FindingRows rowsOfPlaces(const Project& project, const std::vector<GamePlace>& places, const FindingRow& pattern) {
    FindingRows rows(std::min(places.size(), mostPlacesListed), pattern);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].place = places[i];
        rows[i].title = placeInWords(project, rows[i].place);
    }
    cutShort(rows, mostPlacesListed, places.size());
    return rows;
}

} // namespace

bool hasWinningEnding(const prover::Report& report) {
    return std::ranges::count(report.endings, Outcome::Win, &prover::EndingFinding::outcome) > 0;
}

bool hasWin(const prover::Report& report) {
    return report.winnable == prover::Verdict::Yes || hasWinningEnding(report);
}

QString placeInWords(const Project& project, const GamePlace& place) {
    const FieldAddress field = project.resolve(place);
    return project.element(field.element) ? whereabouts(project, field) : toQt(place.text());
}

FindingRow FindingWords::rowOf(const prover::EndingFinding& ending) const {
    FindingRow row{tr("Endings"), toQt(ending.name), tr("Not reached, but not ruled out."), Tone::Muted};
    // The death of a game that names none has no record.
    if (const RecordKey key = project_.find(ending.id, model::Collection::Endings); key != noRecord) {
        row.title = titleOf(project_, key);
        row.place = GamePlace(model::Collection::Endings, ending.id);
    }
    if (ending.reachable == prover::Verdict::Yes) {
        const std::ptrdiff_t moves = prover::movesIn(ending.walkthrough);
        const QString choices = moves == 1 ? tr("one choice") : tr("%1 choices").arg(moves);
        const QString turns = ending.turns == 1 ? tr("one turn") : tr("%1 turns").arg(ending.turns);
        // The play panel counts turns, and some choices take none.
        row.detail = moves == 0 ? tr("It can come as the game opens.")
                     : ending.turns == moves || ending.turns == 0 || model::isStory(project_.header())
                         ? tr("A player can get there in %1.").arg(choices)
                         : tr("A player can get there in %1, which the game counts as %2.").arg(choices, turns);
        row.tone = Tone::Location;
        row.walkthrough = ending.walkthrough;
        row.saveAs = row.title;
        row.lastLine = row.place.isEmpty() ? "" : "expect ending " + ending.id + '\n';
    } else if (ending.reachable == prover::Verdict::No) {
        row.detail = tr("It can never be reached.");
        row.tone = Tone::Error;
    }
    if (ending.outcome != Outcome::Neutral) {
        row.detail.prepend((ending.outcome == Outcome::Win ? tr("A win.") : tr("A loss.")) + ' ');
    }
    return row;
}

FindingRow FindingWords::rowOf(const QString& group, const prover::DeadEnd& end) const {
    const QString where = placeInWords(project_, GamePlace(model::Collection::Locations, end.location));
    const QString move = toQt(end.move);
    FindingRow row{group, {}, toQt(end.why), end.isStuck ? Tone::Error : Tone::Warning, {}, end.walkthrough};
    row.place = end.place;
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
    row.isIntended = isIntended(end, project_.game());
    if (row.isIntended) {
        row.title = tr("%1 (intended)").arg(row.title);
        row.tone = Tone::Muted;
    }
    return row;
}

FindingRows FindingWords::deadEndsOf(prover::Cause cause, const QString& group) const {
    FindingRows rows;
    for (const prover::DeadEnd& end : report_.deadEnds) {
        // Where there is nothing to win, only being stuck is a fault.
        if (end.cause == cause && (end.isStuck || hasWin(report_))) {
            rows.push_back(rowOf(group, end));
        }
    }
    std::stable_partition(rows.begin(), rows.end(), [](const FindingRow& row) { return !row.isIntended; });
    return rows;
}

FindingRows FindingWords::storyDeadEnds() const {
    return deadEndsOf(prover::Cause::Story, tr("Story dead ends"));
}

FindingRows FindingWords::hardship() const {
    FindingRows rows = deadEndsOf(prover::Cause::Hardship, tr("Hardship"));
    if (rows.empty()) {
        return rows;
    }
    rows.resize(std::min(rows.size(), mostHardshipsListed));
    for (FindingRow& row : rows) {
        row.tone = Tone::Muted;
    }
    rows.insert(rows.begin(), {tr("Hardship"), toQt(prover::hardshipSummary(report_)),
                               tr("Most games with fights or hunger mean this to happen. For example:"), Tone::Plain});
    return rows;
}

QString FindingWords::moveInWords(const std::string& move, const GamePlace& place, const std::string& location) const {
    if (move.empty() || location.empty()) {
        return place.isEmpty() ? tr("The start") : placeInWords(project_, place);
    }
    return tr("“%1” in %2").arg(toQt(move), placeInWords(project_, GamePlace(model::Collection::Locations, location)));
}

FindingRows FindingWords::suspectedDeadEnds() const {
    FindingRows rows;
    for (const prover::DeadEnd& end : report_.suspectedDeadEnds) {
        FindingRow row{tr("Suspected dead ends"), moveInWords(end.move, end.place, end.location),
                       tr("It would lose the game, but no real play was found that gets there."), Tone::Warning};
        row.place = end.place;
        row.intentTag = intentTagOf(end);
        row.isIntended = isIntended(end, project_.game());
        if (row.isIntended) {
            row.title = tr("%1 (intended)").arg(row.title);
            row.tone = Tone::Muted;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

FindingRows FindingWords::extentOfStory() const {
    FindingRows rows;
    if (!report_.setAside.empty()) {
        rows.push_back({tr("Set aside"), toQtLines(report_.setAside).join(", "),
                        tr("The story proof takes these to go the player’s way."), Tone::Muted});
    }
    for (const std::string& difficulty : report_.difficulties) {
        rows.push_back({tr("What makes it hard to search"), toQt(difficulty), {}, Tone::Muted});
    }
    for (const bool isCleared : {false, true}) {
        const QString group =
            isCleared ? tr("Moves that cannot be undone: cleared") : tr("Moves that cannot be undone: not cleared");
        FindingRows moves;
        for (const prover::IrreversibleMove& move : report_.irreversibleMoves) {
            if (move.isCleared == isCleared) {
                moves.push_back({group,
                                 moveInWords(move.move, move.place, move.location),
                                 {},
                                 isCleared ? Tone::Location : Tone::Plain,
                                 move.place});
            }
        }
        cutShort(moves, mostPlacesListed, moves.size());
        rows.insert(rows.end(), moves.begin(), moves.end());
    }
    return rows;
}

FindingRows FindingWords::errors() const {
    FindingRows rows;
    for (const prover::ErrorFinding& error : report_.errors) {
        const GamePlace& place = error.place;
        const QString where = placeInWords(project_, place);
        rows.push_back({tr("Script errors"), where, toQt(error.message), Tone::Error, place, error.walkthrough,
                        tr("Script error in %1").arg(where)});
    }
    return rows;
}

FindingRows FindingWords::endings() const {
    FindingRows rows;
    rows.reserve(report_.endings.size());
    for (const prover::EndingFinding& ending : report_.endings) {
        rows.push_back(rowOf(ending));
    }
    return rows;
}

FindingRows FindingWords::endingsOfStory() const {
    FindingRows rows;
    for (const prover::EndingFinding& ending : report_.endings) {
        FindingRow& row = rows.emplace_back(rowOf(ending));
        if (ending.outcome != Outcome::Win) {
            row.detail = ending.outcome == Outcome::Lose ? tr("A loss. Prove looks for a way there.")
                                                         : tr("Prove looks for a way there.");
        }
    }
    return rows;
}

FindingRows FindingWords::remainder() const {
    FindingRows rows =
        rowsOfPlaces(project_, report_.unreached,
                     {tr("Out of reach"), {}, tr("No player can ever get to it, whatever they drop."), Tone::Warning});
    const FindingRows undecided = rowsOfPlaces(
        project_, report_.undecided, {tr("Not reached yet"), {}, tr("Not reached, but not ruled out."), Tone::Muted});
    rows.insert(rows.end(), undecided.begin(), undecided.end());
    for (const std::string& assumption : report_.assumptions) {
        rows.push_back({tr("What this takes for granted"), toQt(assumption), {}, Tone::Muted});
    }
    return rows;
}

Annotation FindingWords::mark(GamePlace place, Annotation::Mood mood, const QString& badge, double tint) const {
    if (!isStale_) {
        return {std::move(place), mood, badge, tint};
    }
    return {std::move(place), Annotation::Mood::Faded, badge.isEmpty() ? badge : tr("%1?").arg(badge), tint / 2};
}

std::vector<Annotation> FindingWords::marksOfStory() const {
    std::vector<Annotation> marks;
    for (const prover::DeadEnd& end : report_.deadEnds) {
        // No one place is to blame if time runs out, or if the game is lost from the start.
        if (end.cause == prover::Cause::Story && !end.isTooLate && !end.place.isEmpty() &&
            !isIntended(end, project_.game())) {
            const Annotation::Mood mood = end.isStuck ? Annotation::Mood::Bad : Annotation::Mood::Warning;
            marks.push_back(mark(GamePlace(model::Collection::Locations, end.arrival), mood, tr("dead end"), 0.3));
            marks.push_back(mark(end.place, mood, {}, 1));
        }
    }
    return marks;
}

std::vector<Annotation> FindingWords::otherMarks() const {
    std::vector<Annotation> marks;
    for (const prover::ErrorFinding& error : report_.errors) {
        // A card stands for a location or a line, and the error lies somewhere inside that.
        const GamePlace& place = error.place;
        const GamePlace card = place.first(place.collection() == model::Collection::Dialogues ? 4 : 2);
        marks.push_back(mark(card, Annotation::Mood::Bad, tr("can fail"), 0));
    }
    for (const GamePlace& place : report_.unreached) {
        marks.push_back(mark(place, Annotation::Mood::Faded, tr("unreachable"), 0.6));
    }
    return marks;
}

FindingRow rowOfClaim(const model::Claim& claim, const ClaimResult* result) {
    FindingRow row{FindingWords::tr("Claims"), toQt(model::displayName(claim)), FindingWords::tr("Not tried yet."),
                   Tone::Muted, GamePlace(model::Collection::Claims, claim.id)};
    if (!result) {
        return row;
    }
    const prover::ClaimFinding& finding = result->finding;
    if (result->isBroken()) {
        row.detail = result->move.empty() ? FindingWords::tr("Broken from the start.")
                                          : FindingWords::tr("Broken by “%1”.").arg(toQt(result->move));
        row.tone = Tone::Error;
        row.walkthrough = finding.walkthrough;
    } else if (finding.holds == prover::Verdict::Unknown) {
        row.detail = FindingWords::tr("Unknown.");
        row.tone = Tone::Warning;
    } else {
        row.detail = finding.setAside.empty() ? FindingWords::tr("Proved.")
                                              : FindingWords::tr("Proved for a player who survives. Set aside: %1.")
                                                    .arg(toQtLines(finding.setAside).join(", "));
        row.tone = Tone::Location;
    }
    row.detail = (row.detail + ' ' + toQt(result->reason())).trimmed();
    return row;
}

} // namespace wend
