#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace wend {

/// Keeps the window's commands, whose texts are set once, in the words of the open project. Call it when they are
/// complete, while the project is still a world.
void rewordCommandsForStories(QWidget& window, Workspace& workspace);

} // namespace wend
