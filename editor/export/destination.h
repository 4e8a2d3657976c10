#pragma once

#include "editor/export/export_target.h"

/// Where a bundle goes. It appears there whole or not at all, and replaces only an empty folder or an earlier export.
namespace wend {

/// By the end of its name.
Packing packingOf(const QString& destination);
/// ".zip" or ".tar.gz"; empty for a folder or a book.
QString suffixOf(Packing packing);

/// Both throw InputError.
void checkDestination(const QString& destination);
void writeBundle(Bundle bundle, const QString& destination, const StepProgress& progress);

} // namespace wend
