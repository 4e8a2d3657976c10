#include "editor/widgets/text/typing_steps.h"

#include <utility>

namespace wend {
namespace {

constexpr int pauseMilliseconds = 1500;

/// Chinese and Japanese have no spaces, and go by their punctuation.
bool separatesWords(QChar c) {
    return c.isSpace() || (c.isPunct() && c.unicode() >= 0x3000);
}

} // namespace

bool TypingSteps::startsStep(const QString& text, qsizetype at, qsizetype removed, const QString& added) {
    const bool hasPaused = !sinceLast_.isValid() || sinceLast_.hasExpired(pauseMilliseconds);
    const bool isAdding = !added.isEmpty();
    const bool goesOn = std::exchange(wasAdding_, isAdding) == isAdding && (at == caret_ || at + removed == caret_);
    const bool startsWord =
        isAdding ? at > 0 && separatesWords(text[at - 1]) && !separatesWords(added.front()) : separatesWords(text[at]);
    sinceLast_.start();
    caret_ = at + added.size();
    return hasPaused || !goesOn || startsWord;
}

} // namespace wend
