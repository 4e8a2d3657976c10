#pragma once

#include "editor/widgets/text/script_box.h"

#include <string>
#include <utility>
#include <vector>

namespace wend {

/// A ScriptBox for story text that knows the game: conditions read as sentences and open with pickers, and a link
/// typed in a location to a name that nothing has makes that location.
class ProseBox : public ScriptBox {
    Q_OBJECT

public:
    ProseBox(Workspace& workspace, RecordKey owner, int leastLines);

    /// Opens the condition of the `{if}` that the caret is in or touches. Gives false if there is none.
    bool editCondition();
    /// What the link at the caret leads to, once that has been made if need be; else none.
    RecordKey settleLink();
    /// Whether the caret is inside a link, closed or not.
    bool isInLink() const;
    /// Where a pop-up for the caret should hang.
    QRect caretBox() const;

protected:
    void addMenuActions(QMenu& menu) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void noteTyping();
    void leaveLink();
    RecordKey makeLocation(const QString& name);
    std::vector<RecordKey> abandonedLocations() const;

    /// Just inside the link that is being typed in; null if there is none.
    QTextCursor typedLink_;
    bool isTargetPicked_ = false;
    /// The locations that typing here has made, with the names that it gave them. While one is untouched, mending a
    /// slip in its link removes it.
    std::vector<std::pair<RecordKey, std::string>> made_;
};

/// A ProseBox for text, and otherwise a plain ScriptBox.
ScriptBox* makeScriptBox(Workspace& workspace, RecordKey owner, Syntax syntax, int leastLines);

} // namespace wend
