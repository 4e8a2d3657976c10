#pragma once

#include <QStringList>

#include <vector>

namespace wend {

/// A file of an export that has yet to be made.
struct PlannedFile {
    QString path;
    qint64 bytes = 0;
    /// What the author calls it.
    QString shownAs;
};

/// A sentence for each of the limits that itch.io sets to a web game, if these files pass it. The limits are those of
/// https://itch.io/docs/creators/html5, with a megabyte taken as a million bytes, which is the stricter reading.
QStringList pastHostLimits(const std::vector<PlannedFile>& files);

} // namespace wend
