#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wend::console {

/// Standard output is a terminal, and the user has not set NO_COLOR.
bool wantsColour();
/// In characters; 80 where it cannot be told.
std::size_t width();

/// Reads standard input a line at a time, and can tell when the next read would have to wait.
class LineReader {
public:
    /// False at the end of the input. The line is good until the next call; an endless one is cut short.
    bool read(std::string_view& line);
    bool hasLineReady() const;

private:
    std::string buffer_;
    std::size_t start_ = 0;
};

/// Text made safe to print: control characters, which could drive the terminal, become U+FFFD.
std::string printable(std::string_view text);

} // namespace wend::console
