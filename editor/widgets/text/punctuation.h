#pragma once

#include "editor/widgets/text/typography.h"

#include <QString>

#include <optional>

/// The printer's quotes, dashes and ellipsis, made from a keyboard's as they are typed. Logic is left alone.
namespace wend {

/// The author's choice, for every project.
bool usesSmartQuotes();
void setUsesSmartQuotes(bool uses);

/// The mark that a typed ' or " stands for in a language, after the rest of its paragraph.
QString smartQuote(QChar typed, const QString& before, const QString& language);

/// What to make of the end of `before` with `typed` after it. Nothing if it stays as typed, or if the author has not
/// chosen smart quotes.
std::optional<Splice> smartPunctuation(const QString& typed, const QString& before, const QString& language);

} // namespace wend
