#pragma once

#include "editor/export/bundle.h"

/// Where a bundle goes. It appears there whole or not at all, and replaces only an empty folder or an earlier export.
namespace wend {

enum class Packing : std::uint8_t { Folder, Zip, TarGz };

/// By the end of its name.
Packing packingOf(const QString& destination);

/// Both throw InputError.
void checkDestination(const QString& destination);
void writeBundle(Bundle bundle, const QString& destination, const Advance& advance);

} // namespace wend
