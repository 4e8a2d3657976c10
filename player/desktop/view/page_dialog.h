#pragma once

#include "runtime/play/session.h"

#include <QDialog>

namespace wend {

/// Opens a page over the window. The dialog deletes itself when it closes, and needs the session no longer than this
/// call.
QDialog* showPage(const Session& session, Page page, const QString& assetFolder, QWidget* parent);

} // namespace wend
