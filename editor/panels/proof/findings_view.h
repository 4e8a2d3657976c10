#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/panels/proof/finding_rows.h"

#include <QElapsedTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;
class QVBoxLayout;

namespace wend {

/// Runs the prover on the game as it is, and lists what it finds. A click on a finding plays it.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    explicit FindingsView(Workspace& workspace);

    void prove();

private:
    void addControls(QVBoxLayout& column);
    void addList(QVBoxLayout& column);
    void take(prover::Report report);
    void forget();
    void showProgress(std::size_t states);
    void refreshState();
    void refreshList();
    void refreshButtons();

    const FindingRow* currentRow() const;
    void activate();
    void save();
    void toggleIntended();

    Workspace& workspace_;
    /// The game that the report, or the search in hand, is about.
    model::Game proved_;
    std::optional<prover::Report> report_;
    std::vector<FindingRow> rows_;
    QString failure_;
    int seconds_ = 0;
    QElapsedTimer clock_;

    QPushButton* prove_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* time_ = nullptr;
    QCheckBox* anyDrop_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* coverage_ = nullptr;
    QLabel* stale_ = nullptr;
    QTreeWidget* list_ = nullptr;
    QLabel* hint_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* intend_ = nullptr;
    QPushButton* reveal_ = nullptr;
    BackgroundJob job_{QThread::LowPriority};
};

/// The lines of a walkthrough, as Requests::replay takes them.
QStringList toQtLines(const prover::Lines& lines);

} // namespace wend
