#pragma once

#include <QStringList>

namespace wend::test {

class Author;

/// What is wrong with the window or dialog in front: whatever is cut short, has no name, or is not reached and
/// brought into sight by Tab. Each widget is measured against its own words, so this holds for any font.
QStringList faultsInFront(Author& author);

} // namespace wend::test
