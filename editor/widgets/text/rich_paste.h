#pragma once

#include <QString>

namespace wend {

/// What a word processor put on the clipboard, as markup. It keeps paragraphs, emphasis, headings and lists, and
/// escapes whatever else would be taken for markup.
QString markupFromHtml(const QString& html);

} // namespace wend
