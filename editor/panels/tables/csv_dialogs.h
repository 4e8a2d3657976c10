#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/tables/csv.h"

namespace wend {

/// Asks for a file and writes the grid there, or says why it could not.
void askToExportCsv(QWidget* parent, const Document& document, const Sheet& sheet, const Grid& grid);
/// Asks for a file, and shows what it would change before it changes anything.
void askToImportCsv(QWidget* parent, Document& document, const Sheet& sheet);

} // namespace wend
