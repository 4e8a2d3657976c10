#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/export/export_job.h"

#include <QDialog>
#include <QDir>

#include <functional>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace wend {

/// Exports the game as it is in the window, saved or not, on a snapshot and off the UI thread.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, QWidget* parent);

    /// Cancels an export in progress, and otherwise closes.
    void reject() override;

private:
    struct Outcome {
        bool isDone = false;
        QString failure;
        bool isFaultOfGame = false;
    };

    QWidget* makeSettings();
    QLayout* makeButtons();
    /// Says what a short proof finds, once that is done. The export does not wait for it.
    QLabel* makeProofNotice();
    const ExportTarget& target() const;
    /// The folder that a relative path starts from, and the name that is offered in it.
    QString homeFolder() const;
    QString suggestedName() const;
    QString destination() const;
    /// Brings the path into line with the target and the choice of an archive.
    void renameDestination();
    void showState(const QString& words, bool isError = false);
    /// Calls `then` on success.
    void start(const ExportJob& job, std::function<void()> then);
    void exportGame(bool withWalkthroughs);
    static Outcome outcomeOf(const ExportJob& job, const ExportProgress& report);
    void finish(const Outcome& outcome);
    void launch(const ExportTarget& target, const QDir& folder);
    void play();

    Workspace& workspace_;
    QWidget* settings_ = nullptr;
    /// A button's id is the index of its target in exportTargets.
    QButtonGroup* targets_;
    QCheckBox* archive_;
    QLineEdit* path_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* export_;
    QPushButton* anyway_;
    QPushButton* play_;
    QPushButton* show_;
    QPushButton* close_;
    ExportJob exported_;
    std::function<void()> then_;
    bool isBusy_ = false;
    BackgroundJob running_;
    BackgroundJob proofJob_{QThread::LowPriority};
};

} // namespace wend
