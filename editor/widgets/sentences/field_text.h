#pragma once

#include "runtime/model/element.h"
#include "runtime/program/problem.h"

#include <QString>

/// A field's value as one line that an author can type, in a form or a table.
namespace wend {

QString fieldText(const Json& value, model::FieldType type);
/// Null for an empty line, and nothing for one that is no value of the type.
std::optional<Json> parseFieldText(const QString& text, model::FieldType type);
/// A field's label or help, translated.
QString fieldWords(std::string_view words);
/// A problem's message, translated.
QString problemWords(const Problem& problem);

} // namespace wend
