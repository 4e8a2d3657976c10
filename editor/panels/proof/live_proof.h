#pragma once

#include "editor/panels/proof/kept_proof.h"

#include <functional>
#include <optional>

namespace wend {

/// Proves the story and the claims again after each edit that can affect them, on one thread in the background, and
/// files what it finds among the problems.
class LiveProof : public QObject {
    Q_OBJECT

public:
    LiveProof(Workspace& workspace, QObject* parent);

    /// The author's setting, for all projects.
    static bool isOn();
    void setOn(bool isOn);

    const KeptProof& story() const { return story_; }
    const KeptProof& claims() const { return claims_; }
    /// Nothing is being proved, and no edit waits to be checked.
    bool isIdle() const { return !job_.isRunning() && workspace_.diagnostics.isUpToDate(); }

Q_SIGNALS:
    /// A search has begun, of the story or of the claims.
    void started();
    /// What it has found has changed.
    void changed();

private:
    using Search = std::function<void(Proof&, const std::atomic<bool>& cancelled)>;

    /// Starts the next search that is needed, if none is in hand.
    void advance();
    bool lacksClaims() const;
    void start(KeptProof& keeper, Search search);
    void fileProblems();

    Workspace& workspace_;
    KeptProof story_;
    KeptProof claims_;
    /// The version that the search in hand is about.
    std::optional<Proof> inHand_;
    /// A game that has not yet had a way to win is half built, and is not warned of that.
    bool hasBeenWinnable_ = false;
    BackgroundJob job_{QThread::LowestPriority};
};

} // namespace wend
