#include "editor/import/common/logic/scanning.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/expression.h"

#include <QRegularExpression>

namespace wend::importing {

std::size_t nameLength(std::string_view text) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); length = at) {
        if (!script::isIdCharacter(nextCodePoint(text, at))) {
            break;
        }
    }
    return length;
}

std::size_t endOfQuoted(std::string_view source, std::size_t at) {
    for (std::size_t i = at + 1; i < source.size(); i += source[i] == '\\' ? 2 : 1) {
        if (source[i] == source[at]) {
            return i + 1;
        }
    }
    return std::string_view::npos;
}

std::size_t findUnquoted(std::string_view text, std::string_view wanted, std::size_t from, std::string_view quotes) {
    for (std::size_t at = from; at < text.size(); ++at) {
        if (text[at] == wanted.front() && text.substr(at).starts_with(wanted)) {
            return at;
        }
        if (quotes.find(text[at]) != std::string_view::npos) {
            const std::size_t after = endOfQuoted(text, at);
            if (after == std::string_view::npos) {
                return text.find(wanted, at);
            }
            at = after - 1;
        }
    }
    return std::string_view::npos;
}

std::string unescaped(std::string_view written) {
    static const QRegularExpression escape(
        R"(\\(?|u\{([[:xdigit:]]{1,5})\}|u([[:xdigit:]]{4})|x([[:xdigit:]]{2}))|\\(.))");
    const QString source = toQt(written);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : escape.globalMatch(source)) {
        text += source.mid(copied, found.capturedStart() - copied);
        copied = found.capturedEnd();
        if (found.hasCaptured(2)) {
            text += found.captured(2).replace('n', '\n').replace('t', '\t').remove('r');
        } else if (const char32_t code = found.captured(1).toUInt(nullptr, 16); code >= ' ' || code == '\n') {
            text += QStringView(QChar::fromUcs4(code));
        }
    }
    return toStd(text + source.mid(copied));
}

std::string plainMacroName(std::string_view name) {
    std::string plain;
    for (const char c : name) {
        if (c != '-' && c != '_') {
            plain += asciiLower(c);
        }
    }
    return plain;
}

} // namespace wend::importing
