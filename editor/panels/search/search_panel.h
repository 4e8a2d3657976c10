#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/search/text_search.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace wend {

/// Finds words anywhere in the project, and shows each replacement before it is made.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

    void begin();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Query query() const;
    void search();
    void replaceTicked();

    Workspace& workspace_;
    QLineEdit* words_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QCheckBox* wholeWords_;
    QCheckBox* inLogic_;
    QPushButton* replace_;
    QLabel* count_;
    QTreeWidget* list_;
    QString sought_;
    std::vector<Match> matches_;
    QTimer stale_;
};

} // namespace wend
