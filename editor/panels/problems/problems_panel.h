#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace wend {

/// What `wend check` would say of the project as it is now. A click goes to the field, or mends it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showProblem(const Problem& problem);
    void mend(int row);

    Workspace& workspace_;
    QLabel* allClear_;
    QTreeWidget* list_;
};

} // namespace wend
