#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <vector>

class QLayout;

namespace wend {

class ChoiceList;
class CommentMargin;
class FieldEditor;
class ProseBox;

/// One text at a book's measure. A location's description also has what leads to it above, and its choices beneath.
/// An ending's text has its name and its outcome.
class SceneSheet : public QWidget {
    Q_OBJECT

public:
    SceneSheet(Workspace& workspace, FieldAddress field);

    const FieldAddress& field() const { return field_; }
    /// The location whose description it shows; else none.
    RecordKey scene() const { return choices_ ? field_.element.record : noRecord; }
    ProseBox& prose() const { return *prose_; }
    /// Null unless it shows a scene.
    ChoiceList* choices() const { return choices_; }
    /// Whether its text still exists.
    bool isCurrent() const;

    /// Follows an edit. It is cheap enough for every key.
    void refresh();
    /// Does the rest, once typing has paused.
    void catchUp();
    void focusName();

Q_SIGNALS:
    void followed(wend::RecordKey scene);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHeading(bool isName);
    void showWaysIn();

    Workspace& workspace_;
    FieldAddress field_;
    const model::Table* table_;
    QLayout* waysIn_;
    QStringList shownWaysIn_;
    FieldEditor* name_ = nullptr;
    ProseBox* prose_;
    ChoiceList* choices_ = nullptr;
    CommentMargin* margin_;
    bool isWriting_ = false;
};

} // namespace wend
