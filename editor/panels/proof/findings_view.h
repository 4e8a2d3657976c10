#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/panels/proof/finding_rows.h"
#include "editor/panels/proof/known_findings.h"
#include "editor/panels/proof/live_proof.h"

#include <QElapsedTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;
class QVBoxLayout;

namespace wend {

/// Lists what the live proof has found, and runs the whole prover on request. A click on a finding plays it.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    explicit FindingsView(Workspace& workspace);

    void prove();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addControls(QVBoxLayout& column);
    void addList(QVBoxLayout& column);
    void showProgress(std::size_t states);
    KnownFindings known() const;
    /// The marks on the graphs, and the page itself if it is in sight.
    void refresh();
    void refreshControls();
    void refreshAnswer();
    void refreshList();
    void refreshButtons();

    const FindingRow* currentRow() const;
    void activate();
    void save();
    void toggleIntended();
    void addClaim();

    Workspace& workspace_;
    LiveProof* live_;
    /// What Prove has found.
    KeptProof full_;
    FindingRows rows_;
    QString failure_;
    int seconds_ = 0;
    QElapsedTimer clock_;

    QPushButton* prove_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* time_ = nullptr;
    QCheckBox* anyDrop_ = nullptr;
    QCheckBox* isLive_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* answer_ = nullptr;
    QLabel* coverage_ = nullptr;
    QLabel* stale_ = nullptr;
    QTreeWidget* list_ = nullptr;
    QLabel* hint_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* intend_ = nullptr;
    QPushButton* reveal_ = nullptr;
    BackgroundJob job_{QThread::LowPriority};
};

} // namespace wend
