#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace wend {

/// The pictures and sounds that the game names or its folder holds: the missing, the unused, and those in use.
class AssetsList : public QWidget {
    Q_OBJECT

public:
    explicit AssetsList(Workspace& workspace);

private:
    void refresh();
    void showCurrent();

    Workspace& workspace_;
    QLabel* summary_;
    QTreeWidget* list_;
    QLabel* picture_;
};

} // namespace wend
