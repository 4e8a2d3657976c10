#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace wend {

/// The problems of the last check. A click, or Enter, goes to the field.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* heading_;
    QLabel* allClear_;
    QTreeWidget* list_;
};

} // namespace wend
