#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wend::importing {

/// What `mdash`, `#8212` or `#x2014` stands for in a browser. libxml2 knows only the names of HTML 4, and so lacks
/// those with which authors escape Twine's markup, such as `lbrack` and `dollar`.
std::optional<std::string> entityText(std::string_view name);

} // namespace wend::importing
