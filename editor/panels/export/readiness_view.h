#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/export/export_target.h"
#include "editor/export/proof_notice.h"

#include <QWidget>

#include <memory>
#include <optional>

class QLabel;

namespace wend {

class Chip;

/// What an author should know of a game before it goes out: its problems, its comments, what the target warns of, how
/// much is translated, and what a short proof finds. It works only while it shows, and no export waits for it.
class ReadinessView : public QWidget {
    Q_OBJECT

public:
    explicit ReadinessView(Workspace& workspace);

    /// To be called before it first shows.
    void setTarget(const ExportTarget& target);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showProblems();
    void findWarnings();
    void countTranslations();
    void startProof();
    void showProof();

    Workspace& workspace_;
    const ExportTarget* target_ = nullptr;
    QLabel* problems_;
    Chip* firstProblem_;
    QLabel* warnings_;
    QLabel* translations_;
    QLabel* proof_;
    /// The version that the proof is of, and what it found once it is done.
    std::shared_ptr<const Program> proved_;
    std::optional<ProofNotice> notice_;
    BackgroundJob warningsJob_{QThread::LowPriority};
    BackgroundJob translationsJob_{QThread::LowPriority};
    BackgroundJob proofJob_{QThread::LowPriority};
};

} // namespace wend
