#pragma once

#include <QStringList>

namespace wend::book {

/// `wend-typesetter pdf|epub GAME PROJECT_FOLDER BOOK [LANGUAGE]`, which the book targets run. Gives the exit status: 0
/// with the book written; `refusalStatus` with a Refusal as JSON on the standard output; or 2 with any other reason
/// there, in UTF-8. `wend-typesetter try GAME` only finds the sections. It needs a QGuiApplication.
int typeset(const QStringList& arguments);

} // namespace wend::book
