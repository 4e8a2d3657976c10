#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/proofs/claims.h"
#include "editor/document/annotations.h"
#include "player/support/style/theme.h"

#include <QCoreApplication>

namespace wend {

/// One finding, in the words that the Proof page shows.
struct FindingRow {
    QString group;
    QString title;
    QString detail;
    Tone tone = Tone::Plain;
    /// The element that it is about, if any.
    GamePlace place;
    std::optional<prover::Lines> walkthrough;
    /// What to call the walkthrough if it is saved, and a line to add to it. No name if it is not fit to save.
    QString saveAs;
    std::string lastLine;
    /// The tag that marks its element as meant; empty if it cannot be marked.
    std::string_view intentTag;
    bool isIntended = false;
    bool isStale = false;
};
using FindingRows = std::vector<FindingRow>;

/// Turns a report into rows and marks. Whether a dead end is intended is read from the project as it is now.
class FindingWords {
    Q_DECLARE_TR_FUNCTIONS(wend::FindingWords)

public:
    FindingWords(const Project& project, const prover::Report& report, bool isStale)
        : project_(project), report_(report), isStale_(isStale) {}

    FindingRows storyDeadEnds() const;
    FindingRows suspectedDeadEnds() const;
    /// How far the story proof goes: what it set aside, and what it could and could not clear.
    FindingRows extentOfStory() const;
    FindingRows errors() const;
    FindingRows endings() const;
    /// For the story proof alone, which looks for no other ending than a win.
    FindingRows endingsOfStory() const;
    /// Their sum, and a few examples.
    FindingRows hardship() const;
    /// What is out of reach or undecided, and what is assumed.
    FindingRows remainder() const;

    std::vector<Annotation> marksOfStory() const;
    std::vector<Annotation> otherMarks() const;

private:
    FindingRow rowOf(const prover::EndingFinding& ending) const;
    FindingRow rowOf(const QString& group, const prover::DeadEnd& end) const;
    /// Those that are not intended come first.
    FindingRows deadEndsOf(prover::Cause cause, const QString& group) const;
    QString moveInWords(const std::string& move, const GamePlace& place, const std::string& location) const;
    Annotation mark(GamePlace place, Annotation::Mood mood, const QString& badge, double tint) const;

    const Project& project_;
    const prover::Report& report_;
    bool isStale_;
};

/// `result` is null for a claim that has not been tried.
FindingRow rowOfClaim(const model::Claim& claim, const ClaimResult* result);

bool hasWinningEnding(const prover::Report& report);
/// Whether the prover had something to aim for: an ending that is a win or, failing that, any that it reached.
bool hasWin(const prover::Report& report);
/// "Cellar › Trap", for a place such as `locations/cellar/actions/trap`.
QString placeInWords(const Project& project, const GamePlace& place);

} // namespace wend
