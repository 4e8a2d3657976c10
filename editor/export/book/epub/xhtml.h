#pragma once

#include "editor/export/book/edition/edition.h"

#include <functional>

namespace wend::book {

/// Some reading systems are slow with long files, and others with many.
constexpr Index sectionsInFile = 25;

QString fileOfSection(Index section);
/// With the file's name.
QString addressOfSection(Index section);

/// As the text of an element or the value of an attribute. Characters that XML forbids are left out.
QString asXml(const QString& text);

/// Gives the address in the book of one of the game's pictures, or nothing if it cannot be shown.
using PictureAddress = std::function<QString(const std::string& path)>;

QString xhtmlOf(const Prose& prose, const PictureAddress& addressOf);
QString xhtmlOf(const Part& part, const PictureAddress& addressOf);

} // namespace wend::book
