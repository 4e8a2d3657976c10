#pragma once

#include "editor/panels/playtest/playtest.h"

#include <QWidget>

namespace wend::playtest {

/// A part of the panel that shows something of the play. It does no work while it is out of sight.
class PlayPage : public QWidget {
    Q_OBJECT

protected:
    PlayPage(Workspace& workspace, Playtest& playtest);

    virtual void fill() = 0;
    /// Fills it now if it is in sight; it is filled anyway when it is next shown.
    void refresh();
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

    Workspace& workspace() const { return workspace_; }
    Playtest& playtest() const { return playtest_; }

private:
    Workspace& workspace_;
    Playtest& playtest_;
};

} // namespace wend::playtest
