#pragma once

#include "editor/analysis/balance/odds.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace wend {

/// The odds against each foe for the class, party and gear that the author ticks. While it is in sight it follows every
/// edit.
class OddsView : public QWidget {
    Q_OBJECT

public:
    explicit OddsView(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Gear = balance::Provision;

    void work();
    void showGear(std::vector<Gear> gear);
    void showOdds(const std::vector<balance::Odds>& odds, int fights);
    void choose(const Gear& chosen, bool isWorn);

    Workspace& workspace_;
    std::vector<Gear> gear_;
    /// Longest in use first. Until the author chooses, it is what the game starts with.
    std::vector<std::string> loadout_;
    bool hasChosen_ = false;
    /// Choosing another class starts again from what that one has.
    std::string class_;

    QLabel* note_;
    QWidget* gearBox_;
    QVBoxLayout* charts_;
    QTimer pause_;
    BackgroundJob job_{QThread::LowPriority};
};

} // namespace wend
