#include "editor/widgets/text/punctuation.h"

#include "editor/widgets/text/markup.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSettings>

namespace wend {
namespace {

constexpr auto smartQuotesSetting = "writing/smartQuotes";

/// Two hyphens are a long dash, or after a space a short one, and three dots are an ellipsis.
std::optional<Splice> dashOrEllipsis(QChar typed, const QString& before) {
    const qsizetype end = before.size();
    // A line of hyphens is a scene break.
    if (typed == '-' && before.endsWith('-') && before.count('-') < end) {
        return Splice{end - 1, end, before.endsWith(" -") ? "–" : "—"};
    }
    if (typed == '-' && (before.endsWith(u'–') || before.endsWith(u'—'))) {
        return Splice{end - 1, end, "—"};
    }
    if (typed == '.' && before.endsWith("..")) {
        return Splice{end - 2, end, "…"};
    }
    return std::nullopt;
}

/// Only the end of its word shows that the mark before ’tis or ’90s opened no quotation.
std::optional<Splice> elision(QChar typed, const QString& before) {
    static const QRegularExpression shortened(
        R"((?:‘(?:tis|twas|twere|twill|twould|em|til|n|bout|\d0s)|(?<=\p{L} )‘\d\d)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch word = typed.isLetterOrNumber() ? QRegularExpressionMatch() : shortened.match(before);
    if (!word.hasMatch()) {
        return std::nullopt;
    }
    const bool closesNumber = typed == '\'' && before.back().isDigit();
    if (closesNumber) {
        return std::nullopt;
    }
    return Splice{word.capturedStart(), before.size(), u'’' + word.captured().mid(1)};
}

bool isInLogic(const QString& before) {
    return kindAfter(before) == MarkupSpan::Kind::Logic || before.startsWith("![") || before.endsWith('\\');
}

} // namespace

bool usesSmartQuotes() {
    return QSettings().value(smartQuotesSetting, false).toBool();
}

void setUsesSmartQuotes(bool uses) {
    QSettings().setValue(smartQuotesSetting, uses);
}

QString smartQuote(QChar typed, const QString& before, const QString& language) {
    if (isInLogic(before)) {
        return typed;
    }
    const QLocale locale(language.isEmpty() ? "en" : language);
    const QString marks =
        locale.quoteString(QString("\n"), typed == '"' ? QLocale::StandardQuotation : QLocale::AlternateQuotation);
    QString opening = marks.section('\n', 0, 0);
    const QString closing = marks.section('\n', 1);
    // Stars and tags are not seen, so what stands before them decides.
    static const QRegularExpression unseen(R"((?:\*|\{(?:if|elif|else|end)\b[^}]*\}|\{==|\{\w+ $)+$)");
    const QString seen = QString(before).remove(unseen);
    const bool opens = seen.isEmpty() || seen.back().isSpace() || QString("([—–|").contains(seen.back()) ||
                       seen.endsWith("->") || seen.endsWith(locale.quoteString(QString("\n")).front()) ||
                       (typed == '"' && seen.endsWith(u'‘'));
    if (typed == '"') {
        // Speech that is cut off ends in a dash.
        const bool isOpen = seen.count(opening) > seen.count(closing);
        return opens && (!isOpen || seen.back().isSpace()) ? opening : closing;
    }
    if (opens) {
        return opening;
    }
    return seen.count(opening) > seen.count(closing) && !seen.back().isLetter() ? closing : QString(u'’');
}

std::optional<Splice> smartPunctuation(const QString& typed, const QString& before, const QString& language) {
    if (typed.size() != 1 || !typed.front().isPrint()) {
        return std::nullopt;
    }
    const QChar sign = typed.front();
    const bool isQuote = sign == '"' || sign == '\'';
    const std::optional<Splice> joined = dashOrEllipsis(sign, before);
    const std::optional<Splice> elided = elision(sign, before);
    if ((!isQuote && !joined && !elided) || !usesSmartQuotes() || isInLogic(before)) {
        return std::nullopt;
    }
    if (joined) {
        const bool isInAddress = before.section(' ', -1).contains("://");
        return isInAddress ? std::nullopt : joined;
    }
    const qsizetype begin = elided ? elided->begin : before.size();
    const QString word = elided ? elided->text : QString();
    return Splice{begin, before.size(),
                  word + (isQuote ? smartQuote(sign, before.left(begin) + word, language) : typed)};
}

} // namespace wend
