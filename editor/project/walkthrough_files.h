#pragma once

#include <QStringList>

#include <map>
#include <string>

namespace wend {

/// The text of each of a project's walkthroughs, by its file's name without ".walk".
using Walkthroughs = std::map<QString, std::string>;

/// The paths of a project's walkthroughs, in order of name. Throws InputError.
QStringList walkthroughsOf(const QString& projectFile);

/// Gives UTF-8, but for a file that is no text, whose bytes are kept. Throws InputError.
Walkthroughs readWalkthroughs(const QString& projectFile);

} // namespace wend
