#pragma once

#include <QStringList>

namespace wend {

/// Runs `wend` with the arguments after the program's name, and gives its exit status.
int runCommandLine(const QStringList& arguments);

} // namespace wend
