#pragma once

#include "editor/widgets/forms/drafts.h"

class QHeaderView;
class QTableView;

/// How a table's rows and cells are drawn.
namespace wend {

/// Shows a handle beside each row, while rows can be moved.
QHeaderView* makeHandleHeader();
DraftDelegate* makeCellDelegate(Document& document, DraftDelegate::ChangeOf changeOf, QTableView* view);

} // namespace wend
