#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The arguments of the `dice` and `seed` lines that saves, walkthroughs and the line protocol share.
/// Both throw InputError.
namespace wend {

std::vector<std::int32_t> parseDice(std::string_view numbers);
std::uint32_t parseSeed(std::string_view number);

/// Whether a line is one of these two. They only set up chance, so they show nothing, and undo passes over them.
bool isSilent(std::string_view line);

} // namespace wend
