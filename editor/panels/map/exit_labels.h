#pragma once

#include "editor/document/edits/project.h"
#include "editor/widgets/canvas/scene.h"

namespace wend {

/// Gives the edge of an exit its style and its words: the condition if there is one, or else what the labels say beyond
/// the direction. `back` is the exit that runs the other way along the same edge, or null.
void labelEdge(const Project& project, canvas::Edge& edge, const model::Exit& exit, const model::Exit* back);

} // namespace wend
