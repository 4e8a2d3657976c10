#pragma once

#include "tests/support/window/author.h"

#include <QStringList>

#include <functional>

namespace wend::test {

/// Opens a template, in which every name, label and title now starts with what looks like HTML and a mnemonic.
void startWithMarkupInNames(Author& author, const QString& templateName);
/// Each place in the application that would take such a name for markup, where it should show it as it is written.
QStringList markupThatActs();

/// Turns to every page of the window and to each of its own tabs, and then opens the first record of each sort and
/// every encounter. `stop` gets the name of the page, or the key of the collection, and the part that shows it.
void tour(Author& author, const std::function<void(const QString& name, QWidget& part)>& stop);

} // namespace wend::test
