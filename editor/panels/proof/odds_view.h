#pragma once

#include "editor/analysis/balance/odds.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QTimer>
#include <QWidget>

#include <string>
#include <utility>
#include <vector>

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
    /// What the class starts with, as the ticks change it. Longest in use first.
    std::vector<std::string> loadout_;
    /// The ids that the author has ticked or cleared, oldest first. They hold for every class.
    std::vector<std::pair<std::string, bool>> ticks_;
    std::string class_;

    QLabel* note_;
    QWidget* gearBox_;
    QVBoxLayout* charts_;
    QTimer pause_;
    BackgroundJob job_{QThread::LowPriority};
};

} // namespace wend
