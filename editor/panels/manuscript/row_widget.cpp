#include "editor/panels/manuscript/row_widget.h"

#include "editor/widgets/forms/prose_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/theme.h"

#include <QPainter>
#include <QResizeEvent>

#include <algorithm>

namespace wend {
namespace {

using manuscript::Role;

constexpr int choiceIndent = 22;
constexpr int spaceAboveHeading = 22;
constexpr int captionHeight = 20;

QFont headingFont(int depth) {
    QFont font = storyFont(std::max(1.75 - 0.2 * depth, 1.3));
    font.setBold(true);
    return font;
}

} // namespace

RowWidget::RowWidget(Workspace& workspace, const ManuscriptRow& row, QWidget* parent)
    : QWidget(parent), field_(row.field), member_(row.member()), role_(row.text ? row.text->role : Role::Heading) {
    if (row.text) {
        const bool isPlain = row.text->place.markup() == manuscript::Markup::None;
        box_ = makeScriptBox(workspace, field_.element.record, isPlain ? Syntax::Plain : Syntax::Text, 1);
        box_->setParent(this);
        box_->setAsPage();
        // The whole manuscript is one stop for Tab.
        box_->setFocusPolicy(Qt::ClickFocus);
        box_->setPlaceholderText(tr("Nothing is written here yet."));
        box_->showProblemsOf(field_);
        box_->installEventFilter(this);
    }
}

void RowWidget::fill(const ManuscriptRow& row, const manuscript::Section& section) {
    title_ = section.title;
    if (role_ == Role::Heading) {
        setFont(headingFont(section.depth));
    }
    if (!row.text) {
        setAccessibleName(title_);
        arrange();
        return;
    }
    caption_ = row.text->caption;
    captionIsSpeaker_ = row.text->captionIsSpeaker;
    destination_ = row.text->destination;
    QFont boxFont = role_ == Role::Heading ? headingFont(section.depth) : storyFont(1.22);
    if (role_ == Role::Speaker) {
        boxFont = uiFont(0.95, QFont::DemiBold);
    }
    box_->setFont(boxFont);
    box_->setAccessibleName(tr("%1: %2").arg(title_, toQt(field_.key)));
    arrange();
    box_->setText(toQt(row.text->source));
    box_->setScrollingHeight(std::max(parentWidget()->height() * 4 / 5, 100));
    update();
}

int RowWidget::estimatedHeight(const ManuscriptRow& row) {
    constexpr int lettersInLine = 68;
    constexpr int mostLines = 450;
    constexpr int lineHeight = 26;
    const int letters = row.text ? static_cast<int>(row.text->source.size()) : 0;
    return std::min(2 + letters / lettersInLine, mostLines) * lineHeight;
}

int RowWidget::indent() const {
    return role_ == Role::Choice || role_ == Role::Detail ? choiceIndent : 0;
}

int RowWidget::spaceAbove() const {
    if (role_ == Role::Heading) {
        return spaceAboveHeading;
    }
    return caption_.isEmpty() ? 0 : withFont(captionHeight);
}

int RowWidget::heightForBox() const {
    // A speaker's name belongs to the line below it, so the space at the foot of its box is cut off.
    constexpr int spaceAtFoot = 10;
    return spaceAbove() + box_->height() - (role_ == Role::Speaker ? spaceAtFoot : 0);
}

void RowWidget::arrange() {
    int wanted = spaceAbove() + fontMetrics().height() + 8;
    if (box_) {
        // A choice's destination stands beside it.
        const int beside = destination_.isEmpty() ? 0 : width() / 3;
        box_->setGeometry(indent(), spaceAbove(), width() - indent() - beside, box_->height());
        wanted = heightForBox();
    }
    if (wanted != height()) {
        setFixedHeight(wanted);
        Q_EMIT heightChanged();
    }
}

bool RowWidget::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && heightForBox() != height()) {
        setFixedHeight(heightForBox());
        Q_EMIT heightChanged();
    }
    return false;
}

void RowWidget::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        arrange();
    }
}

void RowWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto write = [&](const QRect& area, Qt::Alignment alignment, const QString& words) {
        painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, area.width()));
    };
    painter.setPen(theme().muted);
    if (!box_) {
        write(rect().adjusted(1, spaceAbove(), 0, -8), Qt::AlignLeft, title_);
        return;
    }
    const QRect firstLine(0, box_->y(), width(), box_->fontMetrics().height() + 6);
    if (role_ == Role::Choice) {
        painter.setFont(box_->font());
        write(firstLine.adjusted(6, 0, 0, 0), Qt::AlignLeft, "›");
    }
    painter.setFont(uiFont(0.9));
    if (!destination_.isEmpty()) {
        write(firstLine.adjusted(box_->geometry().right() + 8, 0, 0, 0), Qt::AlignRight, "→ " + destination_);
    }
    painter.setFont(captionIsSpeaker_ ? uiFont(0.95, QFont::DemiBold) : uiFont(0.9));
    painter.setPen(captionIsSpeaker_ ? theme().ink(Tone::Agent) : theme().muted);
    write({indent() + 1, 0, width() - indent(), spaceAbove()}, Qt::AlignLeft, caption_);
}

} // namespace wend
