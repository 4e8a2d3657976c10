#include "editor/project/id_from.h"

#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QStringList>

namespace wend {

std::string idFrom(const QString& name, std::string_view fallback,
                   const std::function<bool(const std::string&)>& isTaken) {
    constexpr int mostWords = 4;
    constexpr int mostCharacters = 32;
    // An accent may be typed as a character of its own; both spellings should give one id.
    const QString lower = name.normalized(QString::NormalizationForm_C).toLower().remove('\'').remove(u'’');
    std::u32string letters;
    for (const char32_t c : lower.toUcs4()) {
        // The joiners count as letters inside a word, but also stand between the parts of an emoji.
        const bool joinsNothing = (c == U'\u200C' || c == U'\u200D') && (letters.empty() || letters.back() == U' ');
        letters += script::isIdCharacter(c) && c != '_' && !joinsNothing ? c : U' ';
    }
    QStringList words = QString::fromStdU32String(letters).split(' ', Qt::SkipEmptyParts);
    if (words.size() > 1 && (words.front() == u"the" || words.front() == u"a" || words.front() == u"an")) {
        words.removeFirst();
    }
    std::string base = toStd(words.mid(0, mostWords).join('_').left(mostCharacters));
    if (!script::isId(base)) {
        base = std::string(fallback) + (script::isId('_' + base) && !base.empty() ? '_' + base : "");
    }
    std::string id = base;
    for (int number = 2; isTaken && isTaken(id); ++number) {
        id = base + '_' + std::to_string(number);
    }
    return id;
}

} // namespace wend
