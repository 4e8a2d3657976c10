#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/dialogue/script_rows.h"

#include <QListWidget>

namespace wend {

class ScriptBox;

/// A dialogue as an indented script, for writing from the keyboard. One text box lies over the current row.
class ScriptView : public QListWidget {
    Q_OBJECT

public:
    explicit ScriptView(Workspace& workspace);

    void setDialogue(RecordKey dialogue);

Q_SIGNALS:
    /// The author has pressed Escape.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    class Delegate;
    using Addition = Address (*)(Edit&, const std::vector<ScriptRow>&, int);

    void refresh();
    void followSelection();
    void placeBox();
    void typed(const QString& text);
    void finishRow();
    bool handleKey(const QKeyEvent& key);
    void add(const QString& label, Addition addition, bool replacesEmptyRow);
    bool removeEmptyRow();
    void goTo(int row);
    void pickJump();
    void pickSpeaker();
    std::optional<std::string> speakerCalled(const QString& name) const;
    QString textOf(int row) const;

    Workspace& workspace_;
    RecordKey dialogue_ = noRecord;
    std::vector<ScriptRow> rows_;
    Delegate* delegate_;
    ScriptBox* box_;
    /// The row that is being typed in, which takes its id from its text once that is finished.
    std::optional<Address> unnamed_;
};

} // namespace wend
