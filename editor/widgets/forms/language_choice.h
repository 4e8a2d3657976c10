#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace wend {

/// What a list of languages calls one. An empty tag is the language that the game is written in.
QString languageChoiceName(const QString& tag);
/// Asks for one of these tags. Nothing if the author cancels.
std::optional<QString> askForLanguage(QWidget* window, const QString& title, const QStringList& tags,
                                      const QString& present = {});

} // namespace wend
