#pragma once

#include <QByteArray>

#include <utility>
#include <vector>

namespace wend::book {

/// A path and its bytes.
using ContainedFile = std::pair<QByteArray, QByteArray>;

/// A zip of the files, after the "mimetype" that an EPUB starts with. That one may have no extra field, and libarchive
/// always writes some. Throws InputError if they are too large.
QByteArray containerOf(const std::vector<ContainedFile>& files);

} // namespace wend::book
