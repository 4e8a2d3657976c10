#pragma once

#include <QStringList>

#include <functional>

/// Rows of cells as spreadsheets write them: CSV in files, and with tabs on the clipboard.
namespace wend {

using Grid = QList<QStringList>;

constexpr qsizetype mostGridCells = 2'000'000;

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front, which readGrid takes off again.
QString writeGrid(const Grid& grid, QChar delimiter);
/// Throws InputError for a quote that is never closed, and for more than mostGridCells.
Grid readGrid(QStringView text, QChar delimiter);
/// How well a row would serve as the headings of a table; 0 for not at all.
using HeadingScore = std::function<int(const QStringList& row)>;
/// The headings are looked for among this many rows, since a title or notes may stand above them.
constexpr qsizetype headingSearchRows = 20;

/// As readGrid, for a file whose encoding is found out. Its delimiter is the one that gives the best headings.
Grid readCsvFile(const QString& path, const HeadingScore& score);

} // namespace wend
