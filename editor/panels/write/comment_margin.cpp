#include "editor/panels/write/comment_margin.h"

#include "editor/widgets/forms/prose_box.h"
#include "player/support/style/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int widestCard = 250;
constexpr int narrowestCard = 140;
constexpr int cardIndent = 22;
constexpr int spaceAtEdge = 10;
constexpr int emptyMargin = 24;

/// Painted, and not styled, so that it follows a change of theme.
class CommentCard : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().wash(Tone::Warning));
        painter.drawRoundedRect(rect(), 6, 6);
    }
};

} // namespace

CommentMargin::CommentMargin(ProseBox& prose) : prose_(prose) {
    // Queued, so that the prose has its new lines.
    connect(prose.document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &CommentMargin::placeCards, Qt::QueuedConnection);
    connect(prose.verticalScrollBar(), &QScrollBar::valueChanged, this, &CommentMargin::placeCards);
}

std::optional<TextComment> CommentMargin::current(std::size_t index) const {
    const std::vector<TextComment> now = commentsOf({}, prose_.text());
    return now.size() == comments_.size() ? std::optional(now[index]) : std::nullopt;
}

QWidget* CommentMargin::makeCard(std::size_t index) {
    const TextComment& comment = comments_[index];
    auto* card = new CommentCard(this);
    card->setObjectName("comment");
    QLabel* heading = plainLabel(comment.isToDo ? tr("To do") : tr("Comment"));
    heading->setFont(uiFont(0.95, QFont::DemiBold));
    Chip* change = linkButton(
        tr("Edit"),
        [this, index] {
            if (const std::optional<TextComment> now = current(index)) {
                prose_.setFocus();
                prose_.select(now->remarkEnd, now->remarkEnd);
            }
        },
        Tone::Muted);
    Chip* done = linkButton(
        tr("Done"),
        [this, index] {
            if (const std::optional<TextComment> now = current(index)) {
                prose_.apply({now->begin, now->end, now->words});
                refresh();
            }
        },
        Tone::Muted);
    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(heading, 1);
    for (Chip* chip : {change, done}) {
        chip->setFont(uiFont(0.9));
        chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        // Tab goes from the prose to the choices.
        chip->setFocusPolicy(Qt::NoFocus);
        top->addWidget(chip);
    }
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(10, 5, 5, 8);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(plainLabel(comment.remark));
    return card;
}

void CommentMargin::refresh() {
    const std::vector<TextComment> before = std::exchange(comments_, commentsOf({}, prose_.text()));
    const auto looksSame = [](const TextComment& a, const TextComment& b) {
        return a.remark == b.remark && a.isToDo == b.isToDo;
    };
    if (!std::ranges::equal(before, comments_, looksSame)) {
        for (QWidget* card : std::exchange(cards_, {})) {
            card->hide();
            card->deleteLater();
        }
        for (std::size_t i = 0; i < comments_.size(); ++i) {
            cards_ << makeCard(i);
        }
    }
    // On a narrow page the prose gives way.
    int cardWidth = narrowestCard;
    for (const QWidget* card : std::as_const(cards_)) {
        cardWidth = std::clamp(card->minimumSizeHint().width(), cardWidth, widestCard);
    }
    setMinimumWidth(comments_.empty() ? emptyMargin : cardIndent + cardWidth + spaceAtEdge);
    placeCards();
}

void CommentMargin::placeCards() {
    const int cardWidth = std::min(widestCard, width() - cardIndent - spaceAtEdge);
    int bottom = 0;
    for (qsizetype i = 0; i < cards_.size(); ++i) {
        QTextCursor cursor(prose_.document());
        cursor.setPosition(static_cast<int>(std::min(comments_[i].begin, prose_.text().size())));
        const QRect line = prose_.cursorRect(cursor);
        const int top = std::max(bottom, mapFromGlobal(prose_.viewport()->mapToGlobal(line.topLeft())).y());
        const bool isShown = line.isValid() && prose_.rect().intersects(line);
        cards_[i]->setVisible(isShown);
        if (isShown) {
            cards_[i]->setGeometry(cardIndent, top, cardWidth, cards_[i]->heightForWidth(cardWidth));
            bottom = cards_[i]->geometry().bottom() + 7;
        }
    }
}

void CommentMargin::resizeEvent(QResizeEvent* /*event*/) {
    placeCards();
}

} // namespace wend
