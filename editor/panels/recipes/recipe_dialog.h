#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/recipes/recipes.h"

class QWidget;

namespace wend {

/// Asks the recipe's questions, and then adds it where the selection is, as one undo step.
void offerRecipe(QWidget* parent, Workspace& workspace, const Recipe& recipe);

} // namespace wend
