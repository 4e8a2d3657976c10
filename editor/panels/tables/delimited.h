#pragma once

#include <QStringList>

/// Rows of cells as spreadsheets write them: CSV in files, and with tabs on the clipboard.
namespace wend {

using Grid = QList<QStringList>;

constexpr qsizetype mostGridCells = 2'000'000;

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front, which readGrid takes off again.
QString writeGrid(const Grid& grid, QChar delimiter);
/// Throws InputError for a quote that is never closed, and for more than mostGridCells.
Grid readGrid(QStringView text, QChar delimiter);
/// The same for a file, whose encoding and delimiter are found out.
Grid readCsvFile(const QString& path);

} // namespace wend
