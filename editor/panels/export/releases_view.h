#pragma once

#include "editor/document/background_job.h"
#include "editor/document/workspace.h"
#include "editor/export/releases/save_check.h"

#include <QWidget>

#include <memory>

class QVBoxLayout;

namespace wend {

/// The project's releases, and what the game as it is now would do to their players. It works only while it shows.
class ReleasesView : public QWidget {
    Q_OBJECT

public:
    explicit ReleasesView(Workspace& workspace);

    bool isChecking() const { return isChecking_; }
    bool strandsPlayers() const { return check_.strandsPlayers(); }
    /// Puts it on the disk at once, since the release is out whatever becomes of the unsaved edits. Gives false if it
    /// could only be added to those.
    bool record(const Release& release);

Q_SIGNALS:
    /// A check has come to its end, or has been given up.
    void checkEnded(bool isDone);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isUpToDate() const;
    void refresh();
    void take(SaveCheck check);
    void draw();
    void drawFindings();
    void drawVersionHint();
    QWidget* rowOf(const Release& release);

    Workspace& workspace_;
    QVBoxLayout* column_;
    /// What the check is of.
    std::shared_ptr<const Program> program_;
    std::shared_ptr<const Sidecars> sidecars_;
    Releases releases_;
    SaveCheck check_;
    /// The game's version when this was last drawn.
    QString version_;
    bool isChecking_ = false;
    BackgroundJob job_;
};

} // namespace wend
