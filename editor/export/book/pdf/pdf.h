#pragma once

#include "editor/export/book/edition/edition.h"

#include <QByteArray>

namespace wend::book {

/// The book on A5 pages, with its fonts in it. It needs a QGuiApplication. Throws InputError.
QByteArray pdfOf(const Edition& edition);

} // namespace wend::book
