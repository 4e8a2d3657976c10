#include "editor/widgets/text/tags.h"

#include "editor/widgets/text/completion.h"
#include "player/support/files/qt_strings.h"

#include <QFontMetrics>
#include <QHash>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextLayout>

namespace wend {
namespace {

constexpr int tagPadding = 8;
constexpr int tagMargin = 3;

} // namespace

const BlockTags* tagsOf(const QTextBlock& block) {
    return static_cast<const BlockTags*>(block.userData());
}

std::optional<QString> conditionOfTag(const QString& source) {
    static const QRegularExpression pattern(R"(^\{\s*(?:el)?if\b\s*(.*)\}$)");
    const QRegularExpressionMatch match = pattern.match(source);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

std::optional<QString> wordsOfTag(const Project& project, const QString& source, const ConditionWords& conditionWords) {
    if (const std::optional<QString> condition = conditionOfTag(source)) {
        const QString sentence = conditionWords ? conditionWords(*condition) : *condition;
        return (source.mid(1).trimmed().startsWith("if") ? Completer::tr("if %1") : Completer::tr("or if %1"))
            .arg(sentence);
    }
    static const QHash<QString, const char*> fixed{{"{else}", QT_TRANSLATE_NOOP("QObject", "otherwise")},
                                                   {"{end}", QT_TRANSLATE_NOOP("QObject", "end")},
                                                   {"}", QT_TRANSLATE_NOOP("QObject", "end")},
                                                   {"|", QT_TRANSLATE_NOOP("QObject", "or")},
                                                   {"{pause}", QT_TRANSLATE_NOOP("QObject", "pause")},
                                                   {"{once ", QT_TRANSLATE_NOOP("QObject", "once")},
                                                   {"{cycle ", QT_TRANSLATE_NOOP("QObject", "in turn")},
                                                   {"{shuffle ", QT_TRANSLATE_NOOP("QObject", "at random")}};
    if (const char* words = fixed.value(source)) {
        return QObject::tr(words);
    }
    static const QRegularExpression value(R"(^\{(?:name\(([\p{L}\p{N}_]+)\)|([\p{L}\p{N}_]+))\}$)");
    const QRegularExpressionMatch match = value.match(source);
    const model::Element* named = project.element(project.find(toStd(match.captured(1) + match.captured(2))));
    return match.hasMatch() && named ? std::optional(toQt(model::displayName(*named))) : std::nullopt;
}

QFont tagFont() {
    return uiFont(0.95);
}

int tagWidth(const QString& words) {
    return words.isEmpty() ? 0 : QFontMetrics(tagFont()).horizontalAdvance(words) + 2 * (tagPadding + tagMargin);
}

QRectF tagRect(const QTextBlock& block, const Tag& tag) {
    const QTextLine line = block.layout()->lineForTextPosition(tag.begin);
    if (!line.isValid()) {
        return {};
    }
    // The tag's first character takes all of its room.
    const double left = std::min(line.cursorToX(tag.begin), line.cursorToX(tag.begin, QTextLine::Trailing));
    const double height = std::min(QFontMetrics(tagFont()).height() + 3.0, line.height());
    return {left + tagMargin, line.y() + (line.height() - height) * 0.7, tagWidth(tag.words) - 2.0 * tagMargin, height};
}

void paintTag(QPainter& painter, const QRectF& box, const Tag& tag) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().wash(tag.tone));
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(theme().ink(tag.tone));
    painter.setFont(tagFont());
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, tag.words);
}

} // namespace wend
