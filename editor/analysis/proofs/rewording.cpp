#include "editor/analysis/proofs/rewording.h"

#include "editor/analysis/prover/explanations.h"
#include "editor/analysis/prover/playback.h"
#include "runtime/base/unicode.h"

#include <algorithm>

namespace wend {
namespace {

class Reworder {
public:
    Reworder(const Program& earlier, std::shared_ptr<const Program> program, const std::atomic<bool>& cancelled)
        : program_(std::move(program)), changes_(rewordingsBetween(earlier.source, program_->source)),
          budget_{.cancelled = &cancelled} {}

    void reword(prover::Report& report) const {
        for (prover::DeadEnd& end : report.deadEnds) {
            reword(end);
        }
        for (prover::DeadEnd& end : report.suspectedDeadEnds) {
            dropIfOutdated(end.move);
        }
        for (prover::IrreversibleMove& move : report.irreversibleMoves) {
            dropIfOutdated(move.move);
        }
        rename(report.setAside);
        std::erase_if(report.difficulties, [this](const std::string& words) { return isOutdated(words); });
    }

    void reword(ClaimResult& result) const {
        if (result.isBroken()) {
            result.move = prover::playBack(program_, result.finding.walkthrough).chosen;
            dropIfOutdated(result.finding.why);
        }
        rename(result.finding.setAside);
    }

private:
    /// What had no words, or had markup, may have read as anything.
    bool isOutdated(const std::string& words) const {
        return std::any_of(changes_.begin(), changes_.end(), [&](const ChangedWords& change) {
            return change.before.find_first_of("{[*_\\\"'") != std::string::npos ||
                   inSmallLetters(words).find(inSmallLetters(change.before)) != std::string::npos;
        });
    }

    void dropIfOutdated(std::string& words) const {
        if (isOutdated(words)) {
            words.clear();
        }
    }

    void rename(std::vector<std::string>& names) const {
        for (std::string& name : names) {
            const auto change = std::find_if(changes_.begin(), changes_.end(), [&](const ChangedWords& each) {
                return each.before == name && !each.after.empty();
            });
            if (change != changes_.end()) {
                name = change->after;
            }
        }
    }

    void reword(prover::DeadEnd& end) const {
        if (budget_.isSpent()) {
            return;
        }
        const prover::Playback played = prover::playBack(program_, end.walkthrough);
        end.move = played.chosen;
        if (played.failure || !isOutdated(end.why)) {
            return;
        }
        end.why = end.isTooLate
                      ? prover::whyTooLate(*program_, played.before, played.after)
                      : prover::whyLost(*program_, prover::Landmarks(*program_), played.before, played.after, budget_);
    }

    std::shared_ptr<const Program> program_;
    std::vector<ChangedWords> changes_;
    prover::Budget budget_;
};

} // namespace

Proof reworded(Proof proof, const std::shared_ptr<const Program>& program, const std::atomic<bool>& cancelled) {
    const Reworder reworder(*proof.program, program, cancelled);
    if (proof.report) {
        reworder.reword(*proof.report);
    }
    for (ClaimResult& result : proof.claims) {
        reworder.reword(result);
    }
    proof.program = program;
    return proof;
}

} // namespace wend
