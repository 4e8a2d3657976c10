#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace wend {

class ManuscriptView;

/// The whole text in story order, beside its contents with their word counts. Its actions send it to a proofreader and
/// take the corrections back.
class ManuscriptPage : public QWidget {
    Q_OBJECT

public:
    explicit ManuscriptPage(Workspace& workspace);

    /// Scrolls to an element, or puts the caret in a field. Gives false if the manuscript has no such text.
    bool turnTo(const FieldAddress& field);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listContents();
    bool hasSameShape() const;
    void showCounts(int chapter);
    void markChapter(int chapter);
    int firstRowOf(const QTreeWidgetItem& item) const;

    Workspace& workspace_;
    /// What was selected when the page last came into sight.
    Address openedAt_;
    ManuscriptView* view_;
    QTreeWidget* contents_;
    /// One for each chapter.
    std::vector<QTreeWidgetItem*> items_;
    QLabel* total_;
    bool isMarking_ = false;
};

} // namespace wend
