#include "player/terminal/console.h"

#include "player/support/platform/platform.h"
#include "runtime/base/limits.h"
#include "runtime/base/unicode.h"

#include <QString>

#include <array>

namespace wend::console {

bool wantsColour() {
    return qEnvironmentVariableIsEmpty("NO_COLOR") && qEnvironmentVariable("TERM") != "dumb" &&
           platform::outputShowsColour();
}

std::size_t width() {
    if (const std::size_t measured = platform::terminalWidth(); measured > 0) {
        return measured;
    }
    const int columns = qEnvironmentVariableIntValue("COLUMNS");
    return columns > 0 ? columns : 80;
}

bool LineReader::hasLineReady() const {
    return buffer_.find('\n', start_) != std::string::npos;
}

bool LineReader::read(std::string_view& line) {
    std::size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos) {
        buffer_.erase(0, start_);
        start_ = 0;
        buffer_.resize(std::min(buffer_.size(), limits::textBytes));
        std::array<char, 1U << 16U> piece;
        const std::size_t count = platform::readInput(piece);
        if (count == 0 && buffer_.empty()) {
            return false;
        }
        const std::size_t searched = buffer_.size();
        buffer_ += count > 0 ? std::string_view(piece.data(), count) : "\n";
        end = buffer_.find('\n', searched);
    }
    line = std::string_view(buffer_).substr(start_, end - start_);
    start_ = end + 1;
    return true;
}

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t c = nextCodePoint(text, at);
        const bool controls = (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0) || c == invalidCodePoint;
        appendCodePoint(safe, controls ? U'\uFFFD' : c);
    }
    return safe;
}

} // namespace wend::console
