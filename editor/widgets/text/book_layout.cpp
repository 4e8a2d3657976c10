#include "editor/widgets/text/book_layout.h"

#include "editor/widgets/text/markup.h"

#include <QTextBlock>
#include <QTextLayout>

namespace wend {

QRectF BookLayout::blockBoundingRect(const QTextBlock& block) const {
    // This lays the paragraph out if need be, with its first line at the top.
    const QRectF tight = QPlainTextDocumentLayout::blockBoundingRect(block);
    if (!tight.isNull() && block.textDirection() == Qt::RightToLeft) {
        // Alignment counts only when a line is drawn or hit, so nothing is laid out again.
        QTextOption option = block.layout()->textOption();
        option.setAlignment(Qt::AlignRight | Qt::AlignAbsolute);
        block.layout()->setTextOption(option);
    }
    if (leading_ == 0 || tight.isNull()) {
        return tight;
    }
    const QTextLayout& layout = *block.layout();
    if (layout.lineAt(0).y() > 0) {
        return tight.adjusted(0, 0, 0, leading_ / 2);
    }
    const bool isCentred = isSceneBreak(block.text());
    for (int i = 0; i < layout.lineCount(); ++i) {
        QTextLine line = layout.lineAt(i);
        const double indent = isCentred ? (line.width() - line.naturalTextWidth()) / 2 : 0;
        line.setPosition(line.position() + QPointF(indent, leading_ * (i + 0.5)));
    }
    return blockBoundingRect(block);
}

} // namespace wend
