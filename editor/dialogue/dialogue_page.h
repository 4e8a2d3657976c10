#pragma once

#include "editor/dialogue/dialogue_graph.h"

namespace wend {

class Chip;

/// The dialogue graph, under a bar that picks which dialogue it shows. It follows the selection.
class DialoguePage : public QWidget {
    Q_OBJECT

public:
    explicit DialoguePage(Workspace& workspace);

    canvas::Canvas& canvas() const { return graph_.canvas(); }

private:
    void follow();
    void pickDialogue();
    void addDialogue();

    Workspace& workspace_;
    DialogueGraph graph_;
    QWidget* bar_;
    Chip* current_;
    QWidget* invitation_;
};

} // namespace wend
