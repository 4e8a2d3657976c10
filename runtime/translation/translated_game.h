#pragma once

#include "runtime/program/program.h"

#include <memory>
#include <string>
#include <unordered_map>

namespace wend::translation {

using TextsByKey = std::unordered_map<std::string, std::string>;

/// The game in another language, for play; see compiled::Translation. The original must have no errors. A text that has
/// no translation, or one with an error, stays as it is.
std::shared_ptr<const Program> compileTranslation(std::shared_ptr<const Program> original, const std::string& language,
                                                  TextsByKey texts);

/// The same as a project of its own, with every text replaced. It is for reading: its formulas would see the new names.
model::Game translatedProject(const Program& original, const std::string& language, TextsByKey texts);

} // namespace wend::translation
