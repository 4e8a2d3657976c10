#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace wend {

/// What `wend check` would say of the project as it is now, and what the live proof has found. A click goes to the
/// field, replays the problem or mends it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showProblem(const Problem& problem);
    void fitColumns();
    void mend(int row);
    void replay(int row);

    Workspace& workspace_;
    QLabel* allClear_;
    QTreeWidget* list_;
};

} // namespace wend
