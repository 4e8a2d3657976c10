#include "editor/panels/proof/live_proof.h"

#include "editor/analysis/proofs/proof_problems.h"
#include "editor/panels/proof/walkthrough_lines.h"

#include <QSettings>

#include <utility>

namespace wend {
namespace {

constexpr auto liveSetting = "proof/live";
constexpr double secondsForLiveStory = 10;
constexpr double secondsForLiveClaims = 5;

} // namespace

LiveProof::LiveProof(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), story_(workspace), claims_(workspace) {
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &LiveProof::advance);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (job_.isRunning() && inHand_ && !inHand_->holdsFor(workspace_.project().game())) {
            job_.abandon();
        }
        // A tag or a claim may have changed.
        fileProblems();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        job_.abandon();
        hasBeenWinnable_ = false;
    });
    for (const KeptProof* keeper : {&story_, &claims_}) {
        connect(keeper, &KeptProof::changed, this, &LiveProof::fileProblems);
        connect(keeper, &KeptProof::changed, this, &LiveProof::changed);
    }
}

bool LiveProof::isOn() {
    return QSettings().value(liveSetting, true).toBool();
}

void LiveProof::setOn(bool isOn) {
    QSettings().setValue(liveSetting, isOn);
    if (isOn) {
        advance();
    } else {
        job_.abandon();
        story_.clear();
        claims_.clear();
    }
}

void LiveProof::advance() {
    const std::shared_ptr<const Program> program = workspace_.diagnostics.program();
    if (!isIdle() || !program || program->hasErrors() || !isOn()) {
        return;
    }
    if (hasWinningEnding(*program) && !story_.isFresh()) {
        start(story_, [](Proof& proof, const std::atomic<bool>& cancelled) {
            proof.report = prover::proveStory(proof.program, quickOptions(secondsForLiveStory, &cancelled));
        });
    } else if (lacksClaims()) {
        start(claims_, [](Proof& proof, const std::atomic<bool>& cancelled) {
            proof.claims = proveClaims(proof.program, quickOptions(secondsForLiveClaims, &cancelled));
        });
    }
    if (!hasWinningEnding(*program)) {
        story_.clear();
    }
}

bool LiveProof::lacksClaims() const {
    for (const model::Claim& claim : workspace_.project().game().claims()) {
        if (!claims_.isFresh() || !claims_.get()->resultOf(claim)) {
            return true;
        }
    }
    return false;
}

void LiveProof::start(KeptProof& keeper, Search search) {
    const Proof& blank = inHand_.emplace(workspace_.diagnostics.program());
    job_.start([this, &keeper, proof = blank, search = std::move(search)](const std::atomic<bool>& cancelled,
                                                                          const BackgroundJob::Post& post) mutable {
        search(proof, cancelled);
        post([this, &keeper, found = std::move(proof)] {
            hasBeenWinnable_ = hasBeenWinnable_ || (found.report && found.report->winnable == prover::Verdict::Yes);
            keeper.set(found);
            job_.abandon();
            advance();
        });
    });
    Q_EMIT started();
}

void LiveProof::fileProblems() {
    const model::Game& game = workspace_.project().game();
    std::vector<PlacedProblem> findings;
    const auto add = [&](const std::vector<ProofProblem>& problems) {
        for (const auto& [problem, walkthrough] : problems) {
            findings.push_back({problem, {}, walkthrough ? std::optional(toQtLines(*walkthrough)) : std::nullopt});
        }
    };
    if (const prover::Report* report = story_.report();
        report && (report->winnable != prover::Verdict::No || hasBeenWinnable_)) {
        add(problemsOfStory(*report, game));
    }
    if (const Proof* proof = claims_.get()) {
        add(problemsOfClaims(*proof, game));
    }
    workspace_.diagnostics.setFindings(std::move(findings));
}

} // namespace wend
