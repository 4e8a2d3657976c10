#pragma once

#include "editor/panels/proof/finding_rows.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace wend {

/// A list whose rows have a title with more words under it. Both wrap, so nothing is cut off at any width.
QTreeWidget* makeFindingList(const QString& name);
QTreeWidgetItem* addFinding(QTreeWidget& list, const FindingRow& row);
/// The heading of a group of rows, in any list of the Proof page.
void addCaption(QTreeWidget& list, const QString& words);

} // namespace wend
