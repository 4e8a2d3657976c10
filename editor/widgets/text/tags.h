#pragma once

#include "editor/document/edits/project.h"
#include "player/support/style/theme.h"

#include <QString>
#include <QTextBlockUserData>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

/// In a prose box, logic, comments and pictures are drawn as pills of plain words. The source stays in the text
/// underneath, so positions mean the same in the box as in the project, and it shows when the caret is inside.
namespace wend {

struct Tag {
    /// In its paragraph.
    int begin = 0;
    int end = 0;
    /// Empty for a mark that is only hidden.
    QString words;
    Tone tone = Tone::Logic;
};

/// Those of one paragraph.
struct BlockTags : QTextBlockUserData {
    std::vector<Tag> all;
    /// Without the one that the caret is in, and with words cut to fit.
    std::vector<Tag> drawn;
};

/// Null for a paragraph that has not been highlighted.
const BlockTags* tagsOf(const QTextBlock& block);

/// Gives a condition as a sentence.
using ConditionWords = std::function<QString(const QString& source)>;

/// What to show for a tag such as `{if told}`. Nothing for one that is unfinished, or reads best as it is.
std::optional<QString> wordsOfTag(const Project& project, const QString& source, const ConditionWords& conditionWords);
/// The condition of an `{if}` or an `{elif}`.
std::optional<QString> conditionOfTag(const QString& source);

QFont tagFont();
/// With the space on both sides.
int tagWidth(const QString& words);
/// Where a drawn tag is, from the top left of its paragraph.
QRectF tagRect(const QTextBlock& block, const Tag& tag);
void paintTag(QPainter& painter, const QRectF& box, const Tag& tag);

} // namespace wend
