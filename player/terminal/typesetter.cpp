#include "player/terminal/typesetter.h"

#include "player/terminal/console.h"
#include "runtime/base/unicode.h"

#include <QChar>

namespace wend {
namespace {

std::size_t columnsOf(char32_t c) {
    if (QChar::isMark(c)) {
        return 0;
    }
    const bool wide = (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) || (c >= 0xFF00 && c <= 0xFF60) ||
                      (c >= 0x1F300 && c <= 0x3FFFD);
    return wide ? 2 : 1;
}

} // namespace

void Typesetter::write(std::string_view text, std::string_view style) {
    const std::string safe = console::printable(text);
    const bool styled = colour_ && !style.empty();
    bool isOpen = false;
    const auto close = [&] {
        word_ += isOpen ? "\x1b[0m" : "";
        isOpen = false;
    };
    for (std::size_t at = 0; at < safe.size();) {
        const char32_t c = nextCodePoint(safe, at);
        if (c == '\n' || c == ' ' || c == '\t' || columnsOf(c) == 2) {
            close();
            endWord();
        }
        if (c == '\n') {
            endLine();
        } else if (c == ' ' || c == '\t') {
            ++pendingSpaces_;
        } else {
            if (styled && !isOpen) {
                word_ += "\x1b[" + std::string(style) + 'm';
                isOpen = true;
            }
            appendCodePoint(word_, c);
            wordWidth_ += columnsOf(c);
        }
    }
    close();
}

void Typesetter::endWord() {
    if (word_.empty()) {
        return;
    }
    if (column_ > indent_ && column_ + pendingSpaces_ + wordWidth_ > width_) {
        out_ << '\n';
        column_ = 0;
        pendingSpaces_ = indent_;
    }
    out_ << std::string(pendingSpaces_, ' ') << word_;
    column_ += pendingSpaces_ + wordWidth_;
    word_.clear();
    pendingSpaces_ = wordWidth_ = 0;
}

void Typesetter::endLine() {
    endWord();
    out_ << '\n';
    column_ = indent_ = pendingSpaces_ = 0;
}

void Typesetter::line(std::string_view text, std::string_view style) {
    write(text, style);
    endLine();
}

void Typesetter::prompt(std::string_view text) {
    out_ << text << std::flush;
}

} // namespace wend
