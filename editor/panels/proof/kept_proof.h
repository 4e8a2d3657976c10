#pragma once

#include "editor/analysis/proofs/proof.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

namespace wend {

/// Holds a proof while the author goes on: it tells whether that still holds, and keeps it in today's words.
class KeptProof : public QObject {
    Q_OBJECT

public:
    explicit KeptProof(Workspace& workspace);

    void set(Proof proof);
    void clear();
    /// Null if there is none.
    const Proof* get() const { return shown_.get(); }
    const prover::Report* report() const { return shown_ && shown_->report ? &*shown_->report : nullptr; }
    /// There is one, and no edit since can have affected play.
    bool isFresh() const { return isFresh_; }

Q_SIGNALS:
    /// It has been set, cleared or reworded. Only an edit makes it stale.
    void changed();

private:
    void show(std::shared_ptr<const Proof> proof);
    void updateFreshness();
    void followWording();

    Workspace& workspace_;
    /// Each rewording starts from this, since one may leave a sentence out.
    std::shared_ptr<const Proof> proved_;
    std::shared_ptr<const Proof> shown_;
    bool isFresh_ = false;
    BackgroundJob job_{QThread::LowPriority};
};

} // namespace wend
