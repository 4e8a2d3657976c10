#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/search/text_search.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLayout;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace wend {

/// Finds words anywhere in the project, a row for each occurrence, and shows each replacement before it is made.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

    void begin();
    /// Goes to the next occurrence, or with -1 to the one before. The keyboard goes too, unless it is in this panel.
    void step(int by);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// An occurrence that is listed.
    struct Row {
        std::size_t match = 0;
        qsizetype position = 0;
    };

    QLayout* makeBoxes();
    QLayout* makeButtons();
    QLayout* makeOptions();
    Query query() const;
    Replacement replacement() const;
    /// As a match of its own.
    Match occurrenceAt(int row) const;
    /// The row that an occurrence from before an edit has now, or -1.
    int rowOf(const Match& occurrence) const;

    void search();
    void listRows();
    void catchUp();
    void goTo(int row, QWidget* keeper);
    /// Null unless the keyboard is in this panel.
    QWidget* ownFocus() const;
    void replaceCurrent();
    void replaceTicked();

    Workspace& workspace_;
    QLineEdit* words_;
    QLineEdit* replacement_;
    QCheckBox* matchCase_;
    QCheckBox* wholeWords_;
    QCheckBox* keepCase_;
    QCheckBox* inLogic_;
    QPushButton* next_;
    QPushButton* replace_;
    QPushButton* replaceAll_;
    QLabel* count_;
    QTreeWidget* list_;
    QString sought_;
    std::vector<Match> matches_;
    std::vector<Row> rows_;
    QTimer stale_;
};

} // namespace wend
