#pragma once

#include <string>
#include <string_view>

namespace wend::test {

/// Gives bytes to a reader, named as its folder in tests/fuzz/inputs is, and uses what it makes of them.
/// Gives whether they were accepted. A refusal is fine; any other exception is a fault, and gets out.
bool feedReader(std::string_view reader, const std::string& bytes);

} // namespace wend::test
