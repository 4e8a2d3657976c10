#pragma once

#include "editor/document/edits/edit.h"
#include "editor/panels/tables/sheets.h"
#include "editor/project/delimited.h"

/// A table as a spreadsheet file: a row of column keys, then the rows.
namespace wend {

/// Adds the columns that tell the rows apart, and gives each value a column of its own.
Grid gridOf(const Project& project, const Sheet& sheet, const std::vector<Address>& rows,
            const std::vector<Column>& columns);

/// One thing that an import did, or would not do.
struct CellChange {
    /// In the file, from 1.
    int row = 0;
    QString subject;
    QString column;
    QString before;
    QString after;
    /// Why it was left out, if it was.
    QString refusal;
};

/// Reads a CSV file that is meant for a sheet. Throws InputError.
Grid readSheetFile(const QString& path, const Sheet& sheet);

/// Changes the rows whose id, or else whose name, is known, and adds the rest. No row is ever removed. The headings
/// are the row near the top that names the most columns; what stands above them is left out.
std::vector<CellChange> importGrid(Edit& edit, const Sheet& sheet, const Grid& grid);

} // namespace wend
