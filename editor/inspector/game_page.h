#pragma once

#include "editor/document/workspace.h"

#include <QScrollArea>

namespace wend {

class Form;

/// The fields of the game as a whole.
class GamePage : public QScrollArea {
    Q_OBJECT

public:
    explicit GamePage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rebuild();

    Workspace& workspace_;
    /// Made only while the page is showing, so that it adds nothing to the cost of other edits.
    Form* form_ = nullptr;
};

} // namespace wend
