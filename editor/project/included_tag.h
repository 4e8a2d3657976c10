#pragma once

#include <string_view>

namespace wend {

/// On a location that stands for an imported passage which others show or run. No player need ever go there.
constexpr std::string_view includedTag = "included";

} // namespace wend
