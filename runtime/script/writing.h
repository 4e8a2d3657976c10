#pragma once

#include "runtime/script/expression.h"

/// Making and reading markup on the author's behalf. A text that does not parse has no comments and no pictures.
namespace wend::script {

/// Markup that shows exactly these characters, wherever in a text it is put.
std::string escapedText(std::string_view plain);
/// The same text with its line marks, pictures and pauses made plain, so that it reads as it did in format 1.
std::string withoutTypography(std::string_view source);

struct Comment {
    /// From `{==`, or else from `{>>`, to the end of `<<}`.
    Span whole;
    /// The words that it sits on; empty if there are none.
    Span words;
    Span remark;
    bool isToDo = false;
};

std::vector<Comment> commentsIn(std::string_view source);
/// The words that they sat on stay.
std::string withoutComments(std::string_view source);
/// `words` is markup, and may be empty; `remark` is plain.
std::string commentOn(std::string_view words, std::string_view remark);

std::string pictureMarkup(std::string_view alternative, std::string_view path, std::string_view caption);
std::vector<std::string> picturesIn(std::string_view source);

/// The words that a reader can meet, in all branches. A value counts as one, as does each character of a script that
/// has no spaces.
std::size_t wordCount(std::string_view source);

} // namespace wend::script
