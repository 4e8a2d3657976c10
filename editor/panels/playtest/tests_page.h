#pragma once

#include "editor/panels/playtest/play_page.h"
#include "editor/panels/playtest/rows.h"
#include "editor/panels/playtest/walkthrough_runner.h"

namespace wend {
class Pager;
}

namespace wend::playtest {

/// The project's walkthroughs and set-ups with their results, and what nothing has reached.
class TestsPage : public PlayPage {
    Q_OBJECT

public:
    /// `showCoverage` is the checkable command that marks the graphs.
    TestsPage(Workspace& workspace, Playtest& playtest, WalkthroughRunner& runner, QAction& showCoverage);

private:
    void fill() override;
    void addResult(Row& group, const WalkthroughResult& result);
    void addCoverage(QTreeWidgetItem& root);
    void pickName(QWidget& anchor, bool asSetUp);
    void save(const QString& name, bool asSetUp, bool replaces);
    void pickNewName(const QString& name);

    WalkthroughRunner& runner_;
    Pager* pager_;
    Rows* rows_;
};

} // namespace wend::playtest
