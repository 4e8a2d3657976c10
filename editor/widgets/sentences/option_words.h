#pragma once

#include "runtime/model/element.h"

#include <QString>

namespace wend {

/// What to show for one of a field's options, translated.
QString optionWords(const model::Field& field, const std::string& option);

} // namespace wend
