#pragma once

#include "editor/analysis/prover/report.h"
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
    std::string place;
    std::optional<prover::Lines> walkthrough;
    /// What to call the walkthrough if it is saved, and a line to add to it. No name if it is not fit to save.
    QString saveAs;
    std::string lastLine;
    /// The tag that marks its element as meant; empty if it cannot be marked.
    std::string_view intentTag;
    bool isIntended = false;
};

/// Turns a report into words and marks. Whether a dead end is intended is read from the project as it is now.
class FindingWords {
    Q_DECLARE_TR_FUNCTIONS(wend::FindingWords)

public:
    FindingWords(const Project& project, const prover::Report& report) : project_(project), report_(report) {}

    QString headline() const;
    Tone headlineTone() const;
    QString coverage() const;
    std::vector<FindingRow> rows() const;
    std::vector<Annotation> annotations(bool isStale) const;

private:
    bool isIntended(const prover::DeadEnd& end) const;
    int unintendedDeadEnds() const;
    FindingRow rowOf(const prover::EndingFinding& ending) const;
    FindingRow rowOf(const prover::DeadEnd& end) const;

    const Project& project_;
    const prover::Report& report_;
};

/// "Cellar › Trap", for a place such as `locations/cellar/actions/trap`.
QString placeInWords(const Project& project, const std::string& place);

} // namespace wend
