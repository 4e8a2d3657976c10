#pragma once

#include <QStringList>

namespace wend::book {

/// `wend-typesetter pdf|epub GAME PROJECT_FOLDER BOOK [LANGUAGE]`, which the book targets run. Gives the exit status: 0
/// with the book written, or 2 with the reason on the standard output, in UTF-8. It needs a QGuiApplication.
int typeset(const QStringList& arguments);

} // namespace wend::book
