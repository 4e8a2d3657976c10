#pragma once

#include <QString>

#include <vector>

/// Tells a text's words from its logic. Unlike the runtime's parser it takes a text that is only half typed.
namespace wend {

/// A run of characters of one kind, from `begin` up to `end`.
struct MarkupSpan {
    enum class Kind : std::uint8_t {
        Words,
        /// `{gold}`, or the `{cycle `, `|` and `}` around words.
        Logic,
        /// The brackets and the target of a link.
        Link,
        /// `{>>a comment<<}`, or the `{==` or `==}` around the words that it is on.
        Comment,
    };

    Kind kind = Kind::Words;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// They cover the whole text, in order. Each tag is a span of its own.
std::vector<MarkupSpan> markupSpans(QStringView text);

/// What a character typed after `before` would be part of.
MarkupSpan::Kind kindAfter(QStringView before);

/// Whether a line is `* * *` or the like.
bool isSceneBreak(QStringView line);

} // namespace wend
