#pragma once

#include <QStringList>

namespace wend {

/// The paths of a project's walkthroughs, in order of name.
QStringList walkthroughsOf(const QString& projectFile);

} // namespace wend
