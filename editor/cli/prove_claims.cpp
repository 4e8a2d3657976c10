#include "editor/cli/prove_claims.h"

#include "editor/cli/subcommands.h"

#include <algorithm>
#include <functional>

namespace wend {
namespace {

QString withCommas(const std::vector<std::string>& items) {
    QStringList words;
    for (const std::string& item : items) {
        words << toQt(item);
    }
    return words.join(", ");
}

QString verdictOn(const prover::ClaimFinding& finding) {
    if (finding.holds != prover::Verdict::Yes) {
        return (finding.holds == prover::Verdict::No ? "broken. " : "unknown. ") + toQt(finding.why);
    }
    return finding.setAside.empty() ? "proved" : "proved, setting aside " + withCommas(finding.setAside);
}

} // namespace

void sayClaims(const std::vector<ClaimResult>& results) {
    if (!results.empty()) {
        say("\nClaims");
    }
    for (const ClaimResult& result : results) {
        say("  " + toQt(result.claim.id + " (must " + result.claim.must + "): ") + verdictOn(result.finding));
        if (result.isBroken()) {
            const prover::Lines& lines = result.finding.walkthrough;
            say("      " + (lines.empty() ? "(from the start)" : withCommas(lines)));
        }
    }
}

bool isAnyBroken(const std::vector<ClaimResult>& results) {
    return std::any_of(results.begin(), results.end(), std::mem_fn(&ClaimResult::isBroken));
}

} // namespace wend
