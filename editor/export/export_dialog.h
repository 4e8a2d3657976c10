#pragma once

#include "editor/document/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace wend {

/// Exports the game as it is in the window, saved or not, on a snapshot and off the UI thread.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, QWidget* parent);

    /// Waits for an export in progress.
    void reject() override;

private:
    QString destination() const;
    void start();
    void finish();

    Workspace& workspace_;
    QLineEdit* folder_;
    QLabel* status_;
    QPushButton* export_;
    QPushButton* play_;
    QPushButton* show_;
    /// Gives the reason for a failure, or nothing.
    QFutureWatcher<QString> running_;
};

} // namespace wend
