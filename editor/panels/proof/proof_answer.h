#pragma once

#include "editor/analysis/prover/report.h"
#include "player/support/style/theme.h"
#include "runtime/model/game.h"

#include <QCoreApplication>

namespace wend {

/// The sentences at the head of the Proof page. Whether a dead end is intended is read from the game as it is now.
class ProofAnswer {
    Q_DECLARE_TR_FUNCTIONS(wend::ProofAnswer)

public:
    ProofAnswer(const prover::Report& report, const model::Game& game);

    QString headline() const;
    Tone tone() const;
    /// What is and is not proved of the story.
    QString ofStory() const;
    /// How far the full search went.
    QString coverage() const;

private:
    /// Where no ending is a win, each counts as one.
    QString headlineWithoutWins() const;

    const prover::Report& report_;
    /// Among the story's dead ends.
    int intended_ = 0;
    int deadlines_ = 0;
    int mistakes_ = 0;
};

} // namespace wend
