#include "player/desktop/view/play_view.h"

#include "player/controller/status.h"
#include "player/controller/story.h"
#include "player/desktop/view/choice_button.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/status_view.h"
#include "player/desktop/view/story_length.h"
#include "player/desktop/view/story_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"
#include "runtime/program/program.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

/// Widths, in lines of the interface's font. The first is about 70 characters of the story, beyond which prose is
/// hard to read.
constexpr int widestColumn = 34;
constexpr int sidebarWidth = 14;
constexpr int narrowestReadout = 8;
constexpr int pageMargin = 18;
constexpr int bottomMargin = 16;
constexpr int leastStatusLines = 4;
constexpr std::size_t itemsOnMenuPage = 40;
/// On a lower page than this, whatever can give way does.
constexpr int crampedLines = 20;

void settleLayouts() {
    // Each pass lets one level of the nested layouts settle.
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

/// A page that scrolls, with one column down its middle.
void setUpPage(QScrollArea& page, QWidget* column) {
    auto* sheet = new QWidget;
    auto* row = new QHBoxLayout(sheet);
    row->setContentsMargins(pageMargin, 0, pageMargin, 0);
    row->addWidget(column);
    // Nothing in it may make it wider than the window.
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    page.setWidget(sheet);
    page.setWidgetResizable(true);
    page.setFrameShape(QFrame::NoFrame);
    page.setFocusPolicy(Qt::NoFocus);
    page.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(page);
    page.viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), page_(new QScrollArea), story_(new StoryView), notice_(plainLabel({}, Tone::Error)),
      menuPager_(new Pager(itemsOnMenuPage, this)), menu_(new QVBoxLayout), statusRule_(rule()),
      statusPage_(new QScrollArea), status_(new StatusView), spread_(new QVBoxLayout) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Game"));
    auto* column = new QWidget;
    auto* lines = new QVBoxLayout(column);
    lines->setContentsMargins(0, 14, 0, bottomMargin);
    lines->setSpacing(8);
    lines->addWidget(story_);
    lines->addWidget(notice_);
    lines->addWidget(menuPager_);
    lines->addLayout(menu_);
    lines->addStretch();
    menu_->setSpacing(6);
    setUpPage(*page_, column);
    setUpPage(*statusPage_, status_);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(0);
    whole->addLayout(spread_, 1);
    spread_->addWidget(page_, 1);
    spread_->addWidget(statusRule_);
    spread_->addWidget(statusPage_);
    statusPage_->hide();
    notice_->hide();
    statusRule_->hide();
    // Queued, since the story is rebuilt in answer and is still inside its own mouse event.
    connect(story_, &StoryView::commandChosen, this, &PlayView::choose, Qt::QueuedConnection);
    connect(story_, &StoryView::sourceChosen, this, &PlayView::sourceChosen);
    connect(status_, &StatusView::commandChosen, this, &PlayView::choose);
    connect(menuPager_, &Pager::turned, this, &PlayView::showMenu);
    connect(status_, &StatusView::turned, this, &PlayView::showStatus);
    // A long story is laid out bit by bit. The page keeps up with it, unless the player has scrolled.
    connect(page_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (session_ && page_->verticalScrollBar()->value() == followedTo_) {
            followStory();
        }
    });
}

void PlayView::present(const Session& session, std::vector<Exchange> story, const QString& assetFolder) {
    stops_ = controller::readingStops(session.screen().passage);
    // What is new starts at its first pause, and what the reader comes back to is shown whole. The same passage is
    // presented again when the reader looks at a thing, and in the editor after every edit.
    const std::size_t historySize = session.historySize();
    if (!session_ || historySize > historySize_ || (historySize == 0 && historySize_ > 0)) {
        stop_ = 0;
    } else {
        stop_ = historySize < historySize_ ? stops_.size() - 1 : std::min(stop_, stops_.size() - 1);
    }
    if (std::exchange(historySize_, historySize) != historySize) {
        menuPager_->turnTo(0);
    }
    if (!std::exchange(keepsPlace_, false)) {
        keptPlace_.reset();
    }
    keptLetter_.reset();
    session_ = &session;
    exchanges_ = std::move(story);
    dropOldest(exchanges_);
    assetFolder_ = assetFolder;
    setLayoutDirection(directionOf(*session.program().source.header));
    story_->setWording(session);
    draw();
}

void PlayView::choose(const QString& command) {
    // A carried thing that is chosen during a pause would pass over the rest unread.
    if (isPaused()) {
        readOn();
        return;
    }
    setFocus();
    Q_EMIT commandChosen(command);
}

void PlayView::takeFocus() {
    setFocus();
    for (QLineEdit* answer : findChildren<QLineEdit*>()) {
        if (answer->isVisible()) {
            answer->setFocus();
        }
    }
}

void PlayView::announcePassage() {
    // A screen reader speaks the description of the widget that has the focus when it changes.
    const Passage& passage = session_->screen().passage;
    const std::size_t begin = stop_ == 0 ? 0 : passage.paragraphs[stops_[stop_ - 1]].begin;
    const std::size_t end = isPaused() ? passage.paragraphs[stops_[stop_]].begin : passage.text.size();
    setAccessibleDescription(toQt(passage.text.substr(begin, end - begin)));
}

void PlayView::showNotice(const QString& notice) {
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
    if (!notice.isEmpty()) {
        // After the story has been scrolled to.
        QTimer::singleShot(0, this, [this] {
            settleLayouts();
            page_->ensureWidgetVisible(notice_, 0, 0);
        });
    }
}

void PlayView::addHeader(QWidget* header) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

void PlayView::setShowsSources(bool shows) {
    story_->setShowsSources(shows);
}

void PlayView::redraw() {
    shownMenu_.clear();
    status_->forget();
    if (session_) {
        draw();
    }
}

void PlayView::draw() {
    // The widget that has the keyboard is about to be deleted.
    if (isAncestorOf(QApplication::focusWidget())) {
        setFocus();
    }
    story_->tell(storyShown(), stop_ == 0 ? 0 : stops_[stop_ - 1], session_->screen(), assetFolder_);
    if (isPaused()) {
        showPause();
    } else {
        showMenu();
        if (controller::needsTypedAnswer(session_->screen())) {
            showQuestion();
        } else if (session_->screen().mode == Mode::Ended) {
            showEnding();
        }
    }
    showStatus();
    arrange();
    QTimer::singleShot(0, this, &PlayView::scrollToLatest);
}

std::vector<Exchange> PlayView::storyShown() const {
    std::vector<Exchange> story = isEndingPage() ? std::vector{exchanges_.back()} : exchanges_;
    if (isPaused()) {
        Passage& latest = story.back().passage;
        latest.paragraphs.resize(std::min(stops_[stop_], latest.paragraphs.size()));
        latest.cues.clear();
        std::erase_if(latest.marks, [](const Passage::Mark& mark) { return mark.style == Passage::Style::Link; });
    }
    return story;
}

bool PlayView::isPaused() const {
    return stop_ + 1 < stops_.size();
}

void PlayView::showPause() {
    clearLayout(*menu_);
    shownMenu_.clear();
    menuPager_->setCount(0);
    numbered_.clear();
    auto* button = new ChoiceButton(1, toQt(session_->wording(Message::Continue)), {});
    connect(button, &QAbstractButton::clicked, this, &PlayView::readOn);
    menu_->addWidget(button);
}

void PlayView::readOn() {
    keptPlace_.reset();
    keptLetter_.reset();
    if (isPaused()) {
        ++stop_;
        setFocus();
        redraw();
        announcePassage();
    }
}

bool PlayView::isEndingPage() const {
    return session_->screen().ending && !endingActions_.isEmpty();
}

void PlayView::showStatus() {
    status_->describe(*session_, controller::statusOf(*session_), std::max(statusColumns_, 1));
}

void PlayView::arrange() {
    const int line = QFontMetrics(uiFont()).height();
    const int margins = 2 * pageMargin + page_->verticalScrollBar()->sizeHint().width();
    const bool isWide = width() >= (widestColumn + sidebarWidth) * line + margins;
    const int column = std::min(width() - margins, widestColumn * line);
    const int columns = isWide ? 0 : std::max(column / (narrowestReadout * line), 1);
    if (std::exchange(statusColumns_, columns) != columns && session_) {
        showStatus();
    }
    const bool hasStatus = !status_->isEmpty() && !isEndingPage();
    story_->parentWidget()->setMaximumWidth(widestColumn * line);
    status_->setMaximumWidth(widestColumn * line);
    spread_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    statusRule_->setVisible(hasStatus && !isWide);
    statusPage_->setVisible(hasStatus);
    if (isWide) {
        statusPage_->setMinimumHeight(0);
        statusPage_->setMaximumHeight(QWIDGETSIZE_MAX);
        statusPage_->setFixedWidth(sidebarWidth * line + pageMargin);
    } else {
        // New widgets count for a layout only once they are shown.
        showNewWidgets(*status_->layout());
        const int wanted =
            status_->hasHeightForWidth() ? status_->heightForWidth(column) : status_->sizeHint().height();
        statusPage_->setMinimumWidth(0);
        statusPage_->setMaximumWidth(QWIDGETSIZE_MAX);
        statusPage_->setFixedHeight(std::min(wanted, height() / 3));
    }
}

int PlayView::overflow() const {
    settleLayouts();
    return page_->verticalScrollBar()->maximum() - story_->latestTop() - bottomMargin;
}

void PlayView::scrollToLatest() {
    // The choices matter more than the picture and the status, which give way where that keeps them in sight.
    const int line = fontMetrics().height();
    const int spareStatus = statusColumns_ > 0 ? std::max(statusPage_->height() - leastStatusLines * line, 0) : 0;
    const int over = overflow();
    if (over > 0 && (over <= story_->spareHeight() + spareStatus || page_->height() < crampedLines * line)) {
        story_->giveWay(over);
        if (spareStatus > 0) {
            statusPage_->setFixedHeight(statusPage_->height() - std::clamp(overflow(), 0, spareStatus));
        }
        settleLayouts();
    }
    followStory();
}

void PlayView::showQuestion() {
    const QString label = toQt(session_->screen().moves.front().label);
    auto* answer = new QLineEdit;
    answer->setAccessibleName(label);
    QPushButton* send = primaryButton(plainMenuText(label));
    const auto submit = [this, answer] {
        if (!answer->text().trimmed().isEmpty()) {
            choose("answer " + answer->text());
            // A refused answer is still there, to be mended.
            if (answer->isVisible()) {
                answer->setFocus();
            }
        }
    };
    connect(answer, &QLineEdit::returnPressed, this, submit);
    connect(send, &QPushButton::clicked, this, submit);
    auto* row = new QHBoxLayout;
    row->addWidget(answer);
    row->addWidget(send);
    menu_->addLayout(row);
    // At once, so that takeFocus finds it when a game opens with a question.
    answer->show();
    if (hasFocus()) {
        answer->setFocus();
    }
}

void PlayView::showEnding() {
    QLabel* theEnd = captionLabel(toQt(controller::closingLineOf(*session_)));
    QLabel* verdict = plainLabel(toQt(controller::verdictOf(*session_)), Tone::Muted);
    QFont large = captionFont();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    theEnd->setFont(large);
    setLabelTone(*theEnd, Tone::Plain);
    menu_->addSpacing(14);
    menu_->addWidget(rule());
    menu_->addSpacing(14);
    for (QLabel* label : {theEnd, verdict}) {
        label->setAlignment(Qt::AlignCenter);
        menu_->addWidget(label);
        label->setVisible(!label->text().isEmpty());
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 14, 0, 0);
    row->addStretch();
    for (QAction* action : std::as_const(endingActions_)) {
        row->addWidget(actionButton(action, action == endingActions_.front()));
    }
    row->addStretch();
    menu_->addLayout(row);
}

void PlayView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), themeOf(this).paper);
}

void PlayView::resizeEvent(QResizeEvent* event) {
    arrange();
    // At another width the lines break elsewhere, and the last exchange is no longer where it was.
    if (session_ && event->size().width() != event->oldSize().width()) {
        QTimer::singleShot(0, this, &PlayView::scrollToLatest);
    }
}

void PlayView::showEvent(QShowEvent* /*event*/) {
    if (session_) {
        arrange();
        QTimer::singleShot(0, this, &PlayView::scrollToLatest);
    }
}

void PlayView::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) && session_) {
        QTimer::singleShot(0, this, &PlayView::redraw);
    }
    QWidget::changeEvent(event);
}

} // namespace wend
