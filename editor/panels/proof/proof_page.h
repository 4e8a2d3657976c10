#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/document/background_job.h"
#include "editor/document/workspace.h"

#include <QWidget>

class QTabWidget;

namespace wend {

/// What the editor can work out about a game by playing it: the proof, the odds in combat, and random play.
class ProofPage : public QWidget {
    Q_OBJECT

public:
    explicit ProofPage(Workspace& workspace);

Q_SIGNALS:
    void wantsToBeSeen();

private:
    /// The place of the selected location, entity, line or choice; empty for anything else.
    GamePlace selectedPlace() const;
    void playByRoute();

    Workspace& workspace_;
    QTabWidget* tabs_;
    BackgroundJob routeJob_{QThread::LowPriority};
};

} // namespace wend
