#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/search/usages.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeWidget;

namespace wend {

/// The places that name a record. After a deletion it shows, unasked, those that now name nothing.
class UsagesPanel : public QWidget {
    Q_OBJECT

public:
    explicit UsagesPanel(Workspace& workspace);

Q_SIGNALS:
    void wantsToBeSeen();

private:
    void noteChange(const Change& change);
    void refresh();

    Workspace& workspace_;
    QLabel* heading_;
    QWidget* undo_;
    QTreeWidget* list_;
    /// What is asked about: a record, or else those that were deleted.
    RecordKey record_ = noRecord;
    std::vector<model::Record> deleted_;
    std::vector<Usage> usages_;
    QTimer stale_;
};

} // namespace wend
