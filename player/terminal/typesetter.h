#pragma once

#include <ostream>
#include <string>

namespace wend {

/// Writes paragraphs to a terminal, wrapped at spaces, or between any two characters of a script that has none.
class Typesetter {
public:
    /// The parameters of an ANSI style; empty for plain text.
    struct Style {
        static constexpr std::string_view bold = "1";
        static constexpr std::string_view faint = "2";
        static constexpr std::string_view italic = "3";
        static constexpr std::string_view alert = "31";
        static constexpr std::string_view accent = "32";
        static constexpr std::string_view link = "36";
    };

    Typesetter(std::ostream& out, std::size_t width, bool colour) : out_(out), width_(width), colour_(colour) {}

    void write(std::string_view text, std::string_view style = {});
    /// Lines that wrap from here on start this far in, until the line is ended.
    void hangIndent() { indent_ = column_ + pendingSpaces_ + wordWidth_; }
    void endLine();
    void line(std::string_view text, std::string_view style = {});
    /// Writes with no newline, and flushes.
    void prompt(std::string_view text);

private:
    void endWord();

    std::ostream& out_;
    std::size_t width_;
    bool colour_;
    std::size_t column_ = 0;
    std::size_t indent_ = 0;
    std::size_t pendingSpaces_ = 0;
    std::string word_;
    std::size_t wordWidth_ = 0;
};

} // namespace wend
