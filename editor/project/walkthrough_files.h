#pragma once

#include <QStringList>

#include <map>

namespace wend {

/// The text of each of a project's walkthroughs, by its file's name without ".walk".
using Walkthroughs = std::map<QString, std::string>;

/// The paths of a project's walkthroughs, in order of name.
QStringList walkthroughsOf(const QString& projectFile);

/// Gives UTF-8, but for a file that is no text, whose bytes are kept. Throws InputError.
Walkthroughs readWalkthroughs(const QString& projectFile);
/// Writes those that differ from `stored`, and removes those that it alone has. Throws InputError.
void writeWalkthroughs(const QString& projectFile, const Walkthroughs& walkthroughs, const Walkthroughs& stored);

} // namespace wend
