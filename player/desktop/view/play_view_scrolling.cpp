// Which part of the play view's page is in sight, and the keys that move it.
#include "player/controller/status.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_view.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace wend {

void PlayView::keepPlace() {
    // A page that is still on its way back to the kept place has not been scrolled.
    if (const int place = page_->verticalScrollBar()->value(); !keptPlace_ || place != followedTo_) {
        keptPlace_ = place;
    }
    keepsPlace_ = true;
}

void PlayView::keepLetterInSight() {
    if (page_->verticalScrollBar()->value() != followedTo_) {
        keptLetter_ = story_->cursorForPosition(story_->mapFrom(page_, QPoint())).position();
    }
}

void PlayView::followStory() {
    QScrollBar* bar = page_->verticalScrollBar();
    // The start of a long passage comes first, unless the player is already picking among a thing's moves.
    int place = controller::hasThingInFocus(session_->screen()) ? bar->maximum() : story_->latestTop();
    if (keptLetter_) {
        place = story_->mapTo(page_->widget(), QPoint(0, story_->topOfLine(*keptLetter_))).y();
    }
    bar->setValue(keptPlace_.value_or(place));
    followedTo_ = bar->value();
}

void PlayView::turnPage(bool isForwards) {
    QScrollBar* bar = page_->verticalScrollBar();
    // A line that the edge of the page cuts through is shown again.
    const int step = std::max(bar->pageStep() - 2 * fontMetrics().height(), bar->singleStep());
    bar->setValue(bar->value() + (isForwards ? step : -step));
}

bool PlayView::isAtEndOfStory() const {
    return story_->mapTo(page_, story_->rect().bottomLeft()).y() <= page_->viewport()->height();
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int number = event->text().size() == 1 ? event->text().front().digitValue() : -1;
    QList<QAbstractButton*> choices = page_->findChildren<QAbstractButton*>();
    choices.removeIf([](QWidget* choice) {
        return !choice->isVisible() || !choice->isEnabled() || choice->focusPolicy() == Qt::NoFocus;
    });
    const bool turnsOn = key == Qt::Key_Space && !event->modifiers().testFlag(Qt::ShiftModifier);
    const bool meansContinue = number == 1 || key == Qt::Key_Return || (turnsOn && isAtEndOfStory());
    if (isPaused() && meansContinue && !event->isAutoRepeat()) {
        readOn();
    } else if (number >= 1 && number <= numbered_.size() && !event->isAutoRepeat()) {
        choose(QString(numbered_[number - 1]));
    } else if (key == Qt::Key_Escape && session_ && controller::hasThingInFocus(session_->screen())) {
        choose("unfocus");
    } else if ((key == Qt::Key_Down || key == Qt::Key_Up) && !choices.isEmpty()) {
        QWidget* choice = key == Qt::Key_Down ? choices.front() : choices.back();
        choice->setFocus(Qt::TabFocusReason);
        page_->ensureWidgetVisible(choice);
    } else if (key == Qt::Key_Space || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        turnPage(turnsOn || key == Qt::Key_PageDown);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace wend
