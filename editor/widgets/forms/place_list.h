#pragma once

#include <QTreeWidget>

namespace wend {

/// A plain list of places in the project, each with something said of it.
inline QTreeWidget* makePlaceList(const QString& name, int columns) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setColumnCount(columns);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setStyleSheet("QTreeView { background: transparent; } QTreeView::item { padding: 3px 8px 3px 0; border: 0; }"
                        "QTreeView::item:selected, QTreeView::item:hover { background: palette(highlight); }");
    list->viewport()->setCursor(Qt::PointingHandCursor);
    return list;
}

} // namespace wend
