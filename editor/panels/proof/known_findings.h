#pragma once

#include "editor/panels/proof/finding_rows.h"
#include "editor/panels/proof/live_proof.h"

namespace wend {

/// Joins what the live proof and the last full one say, taking each part from whichever knows it best.
class KnownFindings {
public:
    KnownFindings(const Project& project, const LiveProof& live, const KeptProof& full)
        : project_(project), live_(live), full_(full) {}

    /// The one that speaks for the story. It may be empty.
    const KeptProof& story() const;
    /// In the order of the page.
    FindingRows rows() const;
    std::vector<Annotation> marks() const;

private:
    FindingRow claimRow(const model::Claim& claim) const;

    const Project& project_;
    const LiveProof& live_;
    const KeptProof& full_;
};

} // namespace wend
