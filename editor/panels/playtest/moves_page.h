#pragma once

#include "editor/panels/playtest/play_page.h"
#include "editor/panels/playtest/rows.h"

namespace wend {
class Chip;
class Pager;
} // namespace wend

namespace wend::playtest {

/// The steps of the play. A click goes back to one, and each opens to a trace of what it did.
class MovesPage : public PlayPage {
    Q_OBJECT

public:
    MovesPage(Workspace& workspace, Playtest& playtest);

    /// Opens a step's trace, and scrolls to it.
    void showTrace(std::size_t step);

private:
    void fill() override;
    Row& addStep(QTreeWidgetItem& root, std::size_t step, std::size_t number);
    void addTrace(Row& move, std::optional<std::size_t> step);
    void pickBranch();

    Pager* pager_;
    Rows* rows_;
    Chip* branches_;
    /// The move that was marked as the present one, which is scrolled to when it changes.
    std::optional<std::size_t> marked_;
};

} // namespace wend::playtest
