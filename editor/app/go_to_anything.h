#pragma once

#include "editor/document/workspace.h"

class QMenu;
class QMenuBar;

namespace wend {

/// Opens a picker of every record in the project and every enabled command in the menus.
void goToAnything(Workspace& workspace, QMenuBar& menus, const QMenu& additions, QWidget* anchor);

} // namespace wend
