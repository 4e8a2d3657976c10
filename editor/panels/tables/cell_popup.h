#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/tables/sheets.h"

namespace wend {

/// Opens the inspector's editor for a field that does not fit in a cell. It shows the first row, and changes all.
void openCellPopup(QWidget* parent, Workspace& workspace, const std::vector<Address>& rows, const Column& column,
                   QPoint corner);

} // namespace wend
