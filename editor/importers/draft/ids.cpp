#include "editor/importers/draft/ids.h"

#include "player/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/expression.h"

namespace wend::importing {

std::string idLike(std::string_view name, std::string_view fallback) {
    constexpr std::size_t enoughBytes = 28;
    constexpr std::size_t mostBytes = 48;
    // An accent may be typed as a character of its own; both spellings should give one id.
    const std::string lower = toStd(toQt(name).normalized(QString::NormalizationForm_C).toLower());
    std::string id;
    bool isNewWord = false;
    for (std::size_t at = 0; at < lower.size() && id.size() < (isNewWord ? enoughBytes : mostBytes);) {
        const char32_t c = nextCodePoint(lower, at);
        if (c != '_' && (isLetter(c) || (c < 0x80 && isDigit(static_cast<char>(c))))) {
            id += std::exchange(isNewWord, false) ? "_" : "";
            appendCodePoint(id, c);
        } else if (c != '\'' && c != U'’') {
            isNewWord = !id.empty();
        }
    }
    return script::isId(id) ? id : std::string(fallback) + (id.empty() ? "" : '_' + id);
}

std::string Ids::unique(const std::string& id) {
    const auto [entry, isNew] = lastNumber_.try_emplace(id, 1);
    if (isNew && !script::isReserved(id)) {
        return id;
    }
    for (int& number = entry->second;;) {
        if (std::string numbered = id + '_' + std::to_string(++number); lastNumber_.try_emplace(numbered, 1).second) {
            return numbered;
        }
    }
}

} // namespace wend::importing
