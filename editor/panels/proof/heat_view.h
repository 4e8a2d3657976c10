#pragma once

#include "editor/analysis/balance/random_play.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace wend {

/// Plays many games at random, and shows how often each ending, location and line is met: in a list, and as heat on
/// the map and the dialogues.
class HeatView : public QWidget {
    Q_OBJECT

public:
    explicit HeatView(Workspace& workspace);

private:
    void play();
    void forget();
    void refreshState();
    void refreshList();
    void addRow(const QString& name, int games, const GamePlace& place);
    QString shareOf(int games) const;

    Workspace& workspace_;
    model::Game played_;
    std::optional<balance::Frequencies> found_;
    QString failure_;

    QPushButton* play_;
    QPushButton* cancel_;
    QCheckBox* showsHeat_;
    QProgressBar* progress_;
    QLabel* note_;
    QTreeWidget* list_;
    BackgroundJob job_{QThread::LowPriority};
};

} // namespace wend
