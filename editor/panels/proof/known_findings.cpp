#include "editor/panels/proof/known_findings.h"

#include <utility>

namespace wend {

const KeptProof& KnownFindings::story() const {
    const KeptProof& live = live_.story();
    if (!live.report()) {
        return full_;
    }
    // A full proof may have been cut short before it had got as far.
    const auto rankOf = [](const KeptProof& keeper) {
        const prover::Report* report = keeper.report();
        return std::pair(keeper.isFresh(), report && (report->isComplete || report->isStoryComplete));
    };
    return full_.isFresh() && rankOf(full_) >= rankOf(live) ? full_ : live;
}

FindingRow KnownFindings::claimRow(const model::Claim& claim) const {
    // A fresh answer beats a stale one, and then a verdict beats none.
    std::pair best(false, false);
    const ClaimResult* chosen = nullptr;
    for (const KeptProof* keeper : {&live_.claims(), &full_}) {
        if (const ClaimResult* result = keeper->get() ? keeper->get()->resultOf(claim) : nullptr) {
            const std::pair rank(keeper->isFresh(), result->finding.holds != prover::Verdict::Unknown);
            if (!chosen || rank > best) {
                chosen = result;
                best = rank;
            }
        }
    }
    FindingRow row = rowOfClaim(claim, chosen);
    row.isStale = chosen && !best.first;
    return row;
}

FindingRows KnownFindings::rows() const {
    FindingRows rows;
    const auto add = [&](const KeptProof& keeper, FindingRows (FindingWords::*part)() const) {
        const prover::Report* report = keeper.report();
        for (FindingRow& row : report ? (FindingWords(project_, *report, !keeper.isFresh()).*part)() : FindingRows()) {
            row.isStale = !keeper.isFresh();
            rows.push_back(std::move(row));
        }
    };
    add(story(), &FindingWords::storyDeadEnds);
    add(story(), &FindingWords::suspectedDeadEnds);
    for (const model::Claim& claim : project_.game().claims()) {
        rows.push_back(claimRow(claim));
    }
    add(full_, &FindingWords::errors);
    if (full_.report()) {
        add(full_, &FindingWords::endings);
    } else {
        add(story(), &FindingWords::endingsOfStory);
    }
    add(full_, &FindingWords::hardship);
    add(story(), &FindingWords::extentOfStory);
    add(full_, &FindingWords::remainder);
    return rows;
}

std::vector<Annotation> KnownFindings::marks() const {
    std::vector<Annotation> marks;
    if (const prover::Report* report = story().report()) {
        marks = FindingWords(project_, *report, !story().isFresh()).marksOfStory();
    }
    if (const prover::Report* report = full_.report()) {
        const std::vector<Annotation> others = FindingWords(project_, *report, !full_.isFresh()).otherMarks();
        marks.insert(marks.end(), others.begin(), others.end());
    }
    return marks;
}

} // namespace wend
