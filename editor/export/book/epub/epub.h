#pragma once

#include "editor/export/book/edition/edition.h"

#include <QByteArray>

namespace wend::book {

/// The book as an EPUB 3. It needs a QGuiApplication, for the cover. Throws InputError.
QByteArray epubOf(const Edition& edition);

} // namespace wend::book
