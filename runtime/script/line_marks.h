#pragma once

#include "runtime/script/blocks.h"

#include <optional>
#include <string>

/// The markup that counts only at the start of a line. Each function takes the text from there on.
namespace wend::script {

struct LineMark {
    Block block = Block::Plain;
    /// In bytes, with the space after it. A scene break is its whole line.
    std::size_t length = 0;
    /// Of a numbered item.
    int number = 0;
};

/// `startsParagraph` says that a blank line, or nothing, comes before.
std::optional<LineMark> lineMarkAt(std::string_view rest, bool startsParagraph);

/// `![alternative](path "caption")`, alone on its line.
struct PictureMark {
    std::string alternative;
    std::string path;
    std::string caption;
    std::size_t length = 0;
};

std::optional<PictureMark> pictureMarkAt(std::string_view rest);

} // namespace wend::script
