#pragma once

#include "editor/panels/dialogue/dialogue_graph.h"

namespace wend {

class Chip;
class ScriptView;

/// A dialogue as a graph or as a script, under a bar that picks which. It follows the selection.
class DialoguePage : public QWidget {
    Q_OBJECT

public:
    explicit DialoguePage(Workspace& workspace);

    canvas::Canvas& canvas() const { return graph_.canvas(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void pickDialogue();
    void addDialogue();
    void showAs(bool script);

    Workspace& workspace_;
    SpeakerColours colours_;
    DialogueGraph graph_;
    QWidget* bar_;
    Chip* current_;
    QWidget* invitation_;
    ScriptView* script_;
    QWidget* scriptPane_;
    QWidget* graphTools_;
    Chip* asGraph_;
    Chip* asScript_;
    bool showsScript_ = false;
};

} // namespace wend
