#include "editor/widgets/text/typography.h"

#include <QRegularExpression>

#include <algorithm>

namespace wend {
namespace {

qsizetype lineStart(const QString& text, qsizetype at) {
    return QStringView(text).left(at).lastIndexOf('\n') + 1;
}

qsizetype lineEnd(const QString& text, qsizetype at) {
    const qsizetype end = text.indexOf('\n', at);
    return end < 0 ? text.size() : end;
}

/// How many stars stand in a row from `at` on, going by `step`.
qsizetype starsFrom(const QString& text, qsizetype at, int step) {
    qsizetype count = 0;
    for (; at >= 0 && at < text.size() && text[at] == '*'; at += step) {
        ++count;
    }
    return count;
}

/// One star is emphasis, two are strong, and three are both.
bool includesStress(qsizetype run, int stars) {
    return stars == 1 ? run % 2 == 1 : run >= 2;
}

} // namespace

Splice difference(const QString& from, const QString& to, qsizetype caret) {
    qsizetype same = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin();
    // Undone typing ends at the caret, and undone deleting starts there.
    const qsizetype start = caret - std::max<qsizetype>(0, from.size() - to.size());
    const qsizetype rest = std::min(from.size(), to.size()) - start;
    if (start >= 0 && start < same && QStringView(from).right(rest) == QStringView(to).right(rest)) {
        same = from == to ? same : start;
    }
    same -= same > 0 && from[same - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - same, to.rbegin(), to.rend() - same).first - from.rbegin();
    tail -= tail > 0 && from[from.size() - tail].isLowSurrogate() ? 1 : 0;
    return {same, from.size() - tail, to.mid(same, to.size() - tail - same)};
}

Splice toggleStress(const QString& text, qsizetype begin, qsizetype end, int stars) {
    const QString mark(stars, '*');
    const auto isLetter = [&](qsizetype at) { return at >= 0 && at < text.size() && text[at].isLetterOrNumber(); };
    if (begin == end && isLetter(begin - 1) && isLetter(end)) {
        for (; isLetter(begin - 1); --begin) {
        }
        for (; isLetter(end); ++end) {
        }
    }
    if (begin == end) {
        const bool isClosing = includesStress(starsFrom(text, end, 1), stars);
        if (isClosing && includesStress(starsFrom(text, begin - 1, -1), stars)) {
            return {begin - stars, end + stars, {}};
        }
        // Stars must hug their words, so a space that was typed before the closing ones moves out.
        const QString space = begin > 0 && text[begin - 1] == ' ' ? " " : "";
        return isClosing ? Splice{begin - space.size(), end + stars, mark + space}
                         : Splice{begin, end, mark + mark, stars, stars};
    }
    const auto isEdge = [&](qsizetype at) { return text[at].isSpace() || text[at] == '*'; };
    for (; begin < end && isEdge(begin); ++begin) {
    }
    for (; begin < end && isEdge(end - 1); --end) {
    }
    QString words = text.mid(begin, end - begin);
    // Stress does not run on past the end of a line.
    if (includesStress(std::min(starsFrom(text, begin - 1, -1), starsFrom(text, end, 1)), stars)) {
        words.replace(QRegularExpression(QString(R"(\*{%1}(\s*\n\s*)\*{%1})").arg(stars)), "\\1");
        return {begin - stars, end + stars, words, 0, words.size()};
    }
    if (words.isEmpty()) {
        return {begin, end, {}};
    }
    static const QRegularExpression gap(R"((\s*\n\s*))");
    words.replace(gap, mark + "\\1" + mark);
    return {begin, end, mark + words + mark, stars, stars + words.size()};
}

Splice toggleLineOpening(const QString& text, qsizetype begin, qsizetype end, const QString& opening) {
    static const QRegularExpression anyOpening(R"(^(?:##?|-|\d+\.|>|\|) )");
    const bool isNumbered = opening.front().isDigit();
    end = lineEnd(text, end > begin && text[end - 1] == '\n' ? end - 1 : end);
    begin = lineStart(text, begin);
    QStringList lines = text.mid(begin, end - begin).split('\n');
    const auto hasIt = [&](const QString& line) {
        const QString own = anyOpening.match(line).captured();
        return own == opening || (isNumbered && !own.isEmpty() && own.front().isDigit());
    };
    const auto isGap = [&](const QString& line) { return line.isEmpty() && lines.size() > 1; };
    const bool removes = std::ranges::all_of(lines, [&](const QString& line) { return isGap(line) || hasIt(line); });
    int number = 0;
    for (QString& line : lines) {
        const bool gains = !removes && !isGap(line);
        line.remove(anyOpening);
        if (gains) {
            line.prepend(isNumbered ? QString("%1. ").arg(++number) : opening);
        }
    }
    return {begin, end, lines.join('\n')};
}

Splice insertParagraph(const QString& text, qsizetype position, const QString& paragraph) {
    qsizetype begin = position;
    qsizetype end = position;
    for (; begin > 0 && text[begin - 1].isSpace(); --begin) {
    }
    for (; end < text.size() && text[end].isSpace(); ++end) {
    }
    return {begin, end, (begin > 0 ? "\n\n" : "") + paragraph + "\n\n"};
}

std::optional<Splice> continueBlock(const QString& line, qsizetype caret) {
    static const QRegularExpression anyOpening(R"(^(?:[->|]|(\d{1,3})\.) )");
    const QRegularExpressionMatch opening = anyOpening.match(line);
    if (!opening.hasMatch() || caret < opening.capturedLength()) {
        return std::nullopt;
    }
    if (line.size() == opening.capturedLength()) {
        return Splice{0, caret, "\n"};
    }
    const QString number = opening.captured(1);
    return Splice{caret, caret,
                  '\n' + (number.isEmpty() ? opening.captured() : QString("%1. ").arg(number.toInt() + 1))};
}

std::optional<Splice> dropRepeatedOpening(const QString& before) {
    static const QRegularExpression twice(R"(^(?:([->|]) \1|\d+\. \d+\.)$)");
    if (!before.contains(twice)) {
        return std::nullopt;
    }
    return Splice{0, before.size(), before.section(' ', 1) + ' '};
}

} // namespace wend
