#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/write/comments.h"

#include <QTimer>
#include <QWidget>

#include <vector>

class QLabel;
class QScrollArea;

namespace wend {

class Chip;
class SceneSheet;

/// The page for drafting and revising. It shows the text of what is selected, and remembers the way that led there.
class WritePage : public QWidget {
    Q_OBJECT

public:
    explicit WritePage(Workspace& workspace);

    /// Whether the page has a place for a field, so that revealing it need not leave the page.
    bool canShow(const FieldAddress& field) const;
    /// Shows a text with the caret at a position, and takes the keyboard.
    void open(const FieldAddress& field, int caret);
    /// Null while there is nothing to show.
    SceneSheet* sheet() const { return sheet_; }

    /// Goes where the link, or the choice, at the caret leads.
    void follow();
    void goBack() { retrace(behind_, ahead_); }
    void goForward() { retrace(ahead_, behind_); }
    void split();
    void join();
    /// Opens a picker of the comments and to-dos of the whole project.
    void listComments(QWidget* anchor);

Q_SIGNALS:
    void wantsToBeSeen();
    void insertRequested();

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Visit {
        FieldAddress field;
        int caret = 0;
        /// The choice that had the keyboard, if one did.
        Address choice;
    };

    QLayout* makeStatusBar();
    Visit here() const;
    void followSelection();
    void reveal(const FieldAddress& field);
    void takeChange();
    /// With no key in the field, it shows nothing.
    void turnTo(const FieldAddress& field);
    void openScene(RecordKey scene);
    void retrace(std::vector<Visit>& from, std::vector<Visit>& to);
    void joinThrough(const Address& exit);
    void catchUp();
    void keepInSight();
    void bringIntoSight(QWidget* focused);

    Workspace& workspace_;
    QScrollArea* scroll_;
    SceneSheet* sheet_ = nullptr;
    QLabel* words_ = nullptr;
    Chip* comments_ = nullptr;
    Chip* problems_ = nullptr;
    QTimer pause_;
    WritingCensus census_;
    std::vector<Visit> behind_;
    std::vector<Visit> ahead_;
};

} // namespace wend
