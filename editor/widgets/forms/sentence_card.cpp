#include "editor/widgets/forms/sentence_card.h"

#include <QPainter>

namespace wend {
namespace {

/// A card only sums up what a click on it opens.
Sentence firstLinesOf(Sentence sentence) {
    constexpr int mostLines = 16;
    int lines = 0;
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        if (sentence[i].look == Word::Look::LineBreak && ++lines == mostLines) {
            sentence.resize(i + 1);
            sentence.push_back({"…", Tone::Muted});
        }
    }
    return sentence;
}

} // namespace

SentenceCard::SentenceCard(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SentenceCard::setSentence(Sentence sentence) {
    sentence = firstLinesOf(std::move(sentence));
    if (sentence != sentence_) {
        sentence_ = std::move(sentence);
        setAccessibleName(oneLine(sentence_));
        updateGeometry();
        update();
    }
}

void SentenceCard::setHandle(QWidget* handle) {
    handle->setParent(this);
    handle->setGeometry(QRect(QPoint(6, 7), handle->sizeHint()));
    indent_ = handle->geometry().right() + 4;
}

int SentenceCard::flow(int width, QPainter* painter) const {
    constexpr int margin = 10;
    constexpr int pillPadding = 8;
    const int lineHeight = fontMetrics().height() + 7;
    const int room = width - indent_ - margin;
    QPoint at(0, 6);
    const auto newLine = [&] { at = {0, at.y() + lineHeight}; };
    for (const Word& word : sentence_) {
        if (word.look == Word::Look::LineBreak) {
            newLine();
            continue;
        }
        const bool isPill = word.look == Word::Look::Pill;
        const QFont font = uiFont(1, word.look == Word::Look::Bold ? QFont::DemiBold : QFont::Normal);
        const QFontMetrics metrics(font);
        // A pill is never broken across lines.
        const QStringList parts = isPill ? QStringList(word.text) : word.text.split(' ', Qt::SkipEmptyParts);
        for (const QString& part : parts) {
            const int padding = isPill ? 2 * pillPadding : 0;
            QString shown = part;
            int advance = metrics.horizontalAdvance(part) + padding;
            if (advance >= room) {
                shown = metrics.elidedText(part, Qt::ElideRight, room - padding);
                advance = metrics.horizontalAdvance(shown) + padding;
            }
            if (at.x() > 0 && at.x() + advance > room) {
                newLine();
            }
            const QRect box(indent_ + at.x(), at.y() + 1, advance, lineHeight - 2);
            if (painter && isPill) {
                painter->setPen(Qt::NoPen);
                painter->setBrush(theme().wash(word.tone));
                painter->drawRoundedRect(box, box.height() / 2.0, box.height() / 2.0);
            }
            if (painter) {
                painter->setFont(font);
                painter->setPen(theme().ink(word.tone));
                painter->drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
            }
            at.rx() += advance + metrics.horizontalAdvance(' ') + (isPill ? 1 : 0);
        }
    }
    return at.y() + lineHeight + 6;
}

void SentenceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(underMouse() || hasFocus() ? theme().accent : theme().line);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    flow(width(), &painter);
}

} // namespace wend
