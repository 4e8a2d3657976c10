#pragma once

#include <QString>

#include <vector>

/// Tells a text's words from its logic. Unlike the runtime's parser it takes a text that is only half typed.
namespace wend {

struct Stretch {
    enum class Kind : std::uint8_t {
        Words,
        /// `{gold}`, or the `{cycle `, `|` and `}` around words.
        Logic,
        /// The brackets and the target of a link.
        Link,
    };

    Kind kind = Kind::Words;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// They cover the whole text, in order.
std::vector<Stretch> stretchesOf(QStringView text);

/// Of the words that a player could read.
int countWords(const QString& text);

} // namespace wend
