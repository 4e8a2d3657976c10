#include "editor/widgets/text/rich_paste.h"

#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/writing.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <utility>
#include <vector>

namespace wend {
namespace {

/// Words in one style.
struct StyledRun {
    QString words;
    bool isItalic = false;
    bool isBold = false;
};

/// The lines of a paragraph. Neighbours that differ only in font or colour are one run.
std::vector<std::vector<StyledRun>> styledLines(const QTextBlock& block) {
    std::vector<std::vector<StyledRun>> lines(1);
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        const bool isBold = format.fontWeight() >= QFont::DemiBold && !isHeading;
        const QString words = part.fragment().text().remove(QChar::ObjectReplacementCharacter);
        for (const QChar c : words) {
            std::vector<StyledRun>& line = lines.back();
            if (c == QChar::LineSeparator) {
                lines.emplace_back();
            } else if (line.empty() || line.back().isItalic != format.fontItalic() || line.back().isBold != isBold) {
                line.push_back({c, format.fontItalic(), isBold});
            } else {
                line.back().words += c;
            }
        }
    }
    return lines;
}

/// Stars go next to the words that they stress, with the spaces outside.
QString markupOfLine(const std::vector<StyledRun>& runs) {
    QString line;
    QString spaces;
    StyledRun open;
    const auto turnTo = [&](const StyledRun& next) {
        line += open.isItalic && !next.isItalic ? "*" : "";
        line += open.isBold && !next.isBold ? "**" : "";
        line += std::exchange(spaces, {});
        line += next.isBold && !open.isBold ? "**" : "";
        line += next.isItalic && !open.isItalic ? "*" : "";
        open = next;
    };
    for (const StyledRun& run : runs) {
        const QString words = run.words.trimmed();
        const qsizetype start = words.isEmpty() ? run.words.size() : run.words.indexOf(words);
        spaces += run.words.left(start);
        if (!words.isEmpty()) {
            turnTo(run);
            line += toQt(script::escapedText(toStd(words)));
            spaces = run.words.mid(start + words.size());
        }
    }
    turnTo({});
    return line;
}

QString openingOf(const QTextBlock& block) {
    if (const int level = block.blockFormat().headingLevel(); level > 0) {
        return level == 1 ? "# " : "## ";
    }
    if (const QTextList* list = block.textList()) {
        const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
        return isNumbered ? QString("%1. ").arg(list->itemNumber(block) + 1) : "- ";
    }
    return {};
}

} // namespace

QString markupFromHtml(const QString& html) {
    QTextDocument document;
    document.setHtml(html);
    QString markup;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QStringList lines;
        for (const std::vector<StyledRun>& line : styledLines(block)) {
            lines << markupOfLine(line);
        }
        const bool isBreak = isSceneBreak(block.text().trimmed()) ||
                             block.blockFormat().hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth);
        const QString paragraph = isBreak ? "* * *" : lines.join('\n');
        if (paragraph.trimmed().isEmpty()) {
            continue;
        }
        if (!markup.isEmpty()) {
            markup += block.textList() && block.textList() == block.previous().textList() ? "\n" : "\n\n";
        }
        markup += openingOf(block) + paragraph;
    }
    return markup;
}

} // namespace wend
