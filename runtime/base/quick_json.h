#pragma once

#include "runtime/base/json.h"

namespace wend {

/// Parses everyday JSON several times as fast as nlohmann, which copies every byte in case it must report an error.
/// Gives nothing for a mistake or a \u escape, and parseJson then leaves the text to nlohmann.
std::optional<Json> parseEverydayJson(std::string_view text);

} // namespace wend
