#include "editor/project/delimited.h"

#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wend {
namespace {

bool looksLikeFormula(QStringView cell) {
    while (cell.startsWith('\'')) {
        cell = cell.mid(1);
    }
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell[0]) && !parseNumber(toStd(cell.toString()));
}

/// Reads the rest of a quoted cell, from after its opening quote.
QString readQuoted(QStringView text, qsizetype& at) {
    const qsizetype opening = at;
    QString cell;
    while (true) {
        const qsizetype quote = text.indexOf('"', at);
        if (quote < 0) {
            throw InputError(toStd(QCoreApplication::translate("Tables", "line %1: a quotation mark is never closed.")
                                       .arg(text.left(opening).count('\n') + 1)));
        }
        cell += text.mid(at, quote - at);
        at = quote + 1;
        if (at == text.size() || text[at] != '"') {
            return cell.replace("\r\n", "\n");
        }
        cell += text[at++];
    }
}

struct Dialect {
    QChar delimiter = ',';
    /// A space follows each delimiter, as in a file that was typed.
    bool isPadded = false;
};

Dialect guessDialect(const QString& text, const HeadingScore& score) {
    static const QRegularExpression line("[^\r\n]+");
    constexpr qsizetype longestHeadings = 10'000;
    Dialect best;
    std::pair<int, qsizetype> bestRank;
    QRegularExpressionMatchIterator lines = line.globalMatch(text);
    for (qsizetype row = 0; row < headingSearchRows && lines.hasNext(); ++row) {
        const QString unquoted = lines.next().capturedView().left(longestHeadings).toString().remove('"');
        for (const QChar delimiter : {u',', u';', u'\t'}) {
            // Of two that give equally good headings, the one that gives more columns.
            const QStringList cells = unquoted.split(delimiter);
            if (const std::pair rank(score(cells), cells.size()); rank > bestRank) {
                bestRank = rank;
                best = {delimiter, unquoted.count(delimiter) == unquoted.count(delimiter + QString(' '))};
            }
        }
    }
    return best;
}

Grid readRows(QStringView text, Dialect dialect) {
    const QChar delimiter = dialect.delimiter;
    Grid grid;
    QStringList row;
    qsizetype cells = 0;
    for (qsizetype at = 0; at < text.size() || !row.isEmpty();) {
        const bool isPadding = dialect.isPadded && !row.isEmpty() && text.mid(at).startsWith(' ');
        const bool isSpaceBeforeQuote = delimiter != '\t' && text.mid(at).startsWith(u" \"");
        if (isPadding || isSpaceBeforeQuote) {
            ++at;
        }
        QString cell = at < text.size() && text[at] == '"' ? readQuoted(text, ++at) : QString();
        const qsizetype start = at;
        while (at < text.size() && text[at] != delimiter && text[at] != '\n' && text[at] != '\r') {
            ++at;
        }
        cell += text.mid(start, at - start);
        row << (cell.startsWith('\'') && looksLikeFormula(cell) ? cell.mid(1) : cell);
        if (++cells > mostGridCells) {
            throw InputError(toStd(QCoreApplication::translate("Tables", "row %1: there are more than %L2 cells.")
                                       .arg(grid.size() + 1)
                                       .arg(mostGridCells)));
        }
        if (at == text.size() || text[at] != delimiter) {
            grid << std::exchange(row, {});
        }
        at = std::min(text.size(), at + (text.mid(at).startsWith(u"\r\n") ? 2 : 1));
    }
    return grid;
}

} // namespace

QString writeGrid(const Grid& grid, QChar delimiter) {
    QString text;
    for (QStringList cells : grid) {
        for (QString& cell : cells) {
            if (looksLikeFormula(cell)) {
                cell.prepend('\'');
            }
            // A reader may guess another delimiter, and must still find no formula at the start of a cell.
            if (std::any_of(cell.begin(), cell.end(), [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); })) {
                cell = '"' + cell.replace('"', "\"\"") + '"';
            }
        }
        text += cells.join(delimiter) + (delimiter == '\t' ? "\n" : "\r\n");
    }
    return text;
}

Grid readGrid(QStringView text, QChar delimiter) {
    return readRows(text, {delimiter});
}

Grid readCsvFile(const QString& path, const HeadingScore& score) {
    std::string bytes = files::read(path);
    try {
        QString text = toQt(decodeTextFile(std::move(bytes)));
        // Excel may name the delimiter on a line of its own.
        if (text.startsWith("sep=") && text.size() > 4) {
            return readGrid(QStringView(text).mid(text.indexOf('\n') + 1), text[4]);
        }
        return readRows(text, guessDialect(text, score));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
}

} // namespace wend
