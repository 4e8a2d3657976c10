#include "editor/panels/proof/kept_proof.h"

#include "editor/analysis/proofs/rewording.h"

#include <utility>

namespace wend {

KeptProof::KeptProof(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document, &Document::changed, this, &KeptProof::updateFreshness);
    connect(&workspace.document, &Document::replaced, this, &KeptProof::clear);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &KeptProof::followWording);
}

void KeptProof::set(Proof proof) {
    job_.abandon();
    releaseOffThread(std::exchange(proved_, std::make_shared<const Proof>(std::move(proof))));
    show(proved_);
    followWording();
}

void KeptProof::clear() {
    job_.abandon();
    if (proved_) {
        releaseOffThread(std::exchange(proved_, nullptr));
        show(nullptr);
    }
}

void KeptProof::show(std::shared_ptr<const Proof> proof) {
    releaseOffThread(std::exchange(shown_, std::move(proof)));
    updateFreshness();
    Q_EMIT changed();
}

void KeptProof::updateFreshness() {
    isFresh_ = shown_ && shown_->holdsFor(workspace_.project().game());
}

void KeptProof::followWording() {
    const std::shared_ptr<const Program>& program = workspace_.diagnostics.program();
    if (!isFresh_ || !workspace_.diagnostics.isUpToDate() || !program || program->hasErrors() ||
        program == shown_->program) {
        return;
    }
    job_.start([this, proved = proved_, program](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        post([this, proof = std::make_shared<const Proof>(reworded(*proved, program, cancelled))] { show(proof); });
    });
}

} // namespace wend
