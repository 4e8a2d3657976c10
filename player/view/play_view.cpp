#include "player/view/play_view.h"

#include "player/files/qt_strings.h"
#include "player/style/flow_layout.h"
#include "player/style/widgets.h"
#include "player/view/choice_button.h"
#include "player/view/status_view.h"
#include "player/view/story_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr std::size_t exchangesShown = 25;
/// About 70 characters of the story's font, beyond which prose is hard to read.
constexpr int widestColumn = 640;

QHBoxLayout* centred(QWidget* column) {
    column->setMaximumWidth(widestColumn);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(18, 0, 18, 0);
    row->addWidget(column);
    return row;
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), page_(new QScrollArea), story_(new StoryView), notice_(plainLabel({}, Tone::Error)),
      menu_(new QVBoxLayout), statusRule_(rule()), status_(new StatusView) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Game"));
    auto* column = new QWidget;
    auto* lines = new QVBoxLayout(column);
    lines->setContentsMargins(0, 14, 0, 16);
    lines->setSpacing(8);
    lines->addWidget(story_);
    lines->addWidget(notice_);
    lines->addLayout(menu_);
    lines->addStretch();
    menu_->setSpacing(6);
    auto* sheet = new QWidget;
    sheet->setLayout(centred(column));
    page_->setWidget(sheet);
    page_->setWidgetResizable(true);
    page_->setFrameShape(QFrame::NoFrame);
    page_->setFocusPolicy(Qt::NoFocus);
    page_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*page_);
    page_->viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(0);
    whole->addWidget(page_, 1);
    whole->addWidget(statusRule_);
    whole->addLayout(centred(status_));
    notice_->hide();
    statusRule_->hide();
    // Queued, since the story is rebuilt in answer and is still inside its own mouse event.
    connect(story_, &StoryView::commanded, this, &PlayView::perform, Qt::QueuedConnection);
    connect(story_, &StoryView::sourceChosen, this, &PlayView::sourceChosen);
    connect(status_, &StatusView::commanded, this, &PlayView::perform);
}

void PlayView::setSession(Session session, const QString& assetFolder) {
    session_ = std::move(session);
    assetFolder_ = assetFolder;
    redraw();
    showNotice(toQt(session_->openingError()));
}

void PlayView::act(const std::function<void(Session&)>& change) {
    if (!session_) {
        return;
    }
    try {
        change(*session_);
        showNotice({});
        redraw();
    } catch (const InputError& error) {
        showNotice(toQt(error.what()));
    }
}

void PlayView::perform(const QString& command) {
    setFocus();
    act([&](Session& session) { session.perform(toStd(command)); });
}

void PlayView::showNotice(const QString& notice) {
    notice_->setText(notice);
    notice_->setVisible(!notice.isEmpty());
}

void PlayView::setShowsSources(bool shows) {
    story_->setShowsSources(shows);
}

void PlayView::redraw() {
    const bool hadFocus = hasFocus() || isAncestorOf(QApplication::focusWidget());
    if (hadFocus) {
        setFocus();
    }
    const std::vector<Exchange> story = session_->transcript(exchangesShown);
    story_->tell(story, session_->screen().image, assetFolder_);
    showMenu();
    if (session_->screen().mode == Mode::Question) {
        showQuestion();
    }
    status_->describe(*session_);
    statusRule_->setVisible(!status_->isHidden());
    QTimer::singleShot(0, this, &PlayView::scrollToLatest);
    Q_EMIT screenChanged();
}

void PlayView::scrollToLatest() {
    // Each pass lets one level of the nested layouts settle.
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    // The start of a long passage comes first, unless the player is already picking among a thing's moves.
    const bool isLookingAround = session_->screen().mode == Mode::Explore && session_->screen().interactions.size() > 1;
    QScrollBar* bar = page_->verticalScrollBar();
    bar->setValue(isLookingAround ? bar->maximum() : story_->latestTop());
}

void PlayView::showMenu() {
    const Screen& screen = session_->screen();
    clearLayout(*menu_);
    numbered_.clear();
    if (screen.mode == Mode::Ended) {
        QLabel* theEnd = captionLabel(toQt(session_->wording(Message::TheEnd)));
        theEnd->setAlignment(Qt::AlignCenter);
        menu_->addWidget(theEnd);
    } else if (screen.mode == Mode::Explore && screen.interactions.size() > 1) {
        menu_->addWidget(captionLabel(toQt(screen.interactions.back().title)));
    }
    auto things = std::make_unique<FlowLayout>();
    for (const MenuItem& item : session_->menu()) {
        QAbstractButton* button = nullptr;
        if (item.kind == MenuItem::Kind::Move || item.kind == MenuItem::Kind::Locked) {
            if (item.kind == MenuItem::Kind::Move) {
                numbered_ << toQt(item.command);
            }
            const int number = item.kind == MenuItem::Kind::Move ? static_cast<int>(numbered_.size()) : 0;
            menu_->addWidget(button = new ChoiceButton(number, toQt(item.label), toQt(item.reason)));
        } else if (item.kind == MenuItem::Kind::Thing) {
            things->addWidget(button = new Chip(toQt(item.label), Tone::Entity));
        } else if (item.kind == MenuItem::Kind::Back) {
            things->addWidget(button = new Chip("‹ " + toQt(item.label), Tone::Muted));
        } else {
            // The inventory is always in view, under the stats.
            continue;
        }
        connect(button, &QAbstractButton::clicked, this, [this, command = toQt(item.command)] { perform(command); });
    }
    if (things->count() > 0) {
        menu_->addSpacing(2);
        menu_->addLayout(things.release());
    }
}

void PlayView::showQuestion() {
    if (session_->screen().answerKind == Value::Kind::Boolean) {
        for (const bool yes : {true, false}) {
            numbered_ << (yes ? "answer true" : "answer false");
            auto* button = new ChoiceButton(yes ? 1 : 2, toQt(session_->wording(yes ? Message::Yes : Message::No)));
            connect(button, &QAbstractButton::clicked, this, [this, command = numbered_.back()] { perform(command); });
            menu_->addWidget(button);
        }
        return;
    }
    const QString label = toQt(session_->screen().moves.front().label);
    auto* answer = new QLineEdit;
    answer->setAccessibleName(label);
    QPushButton* send = primaryButton(plainMenuText(label));
    const auto submit = [this, answer] {
        if (!answer->text().trimmed().isEmpty()) {
            act([&](Session& session) { session.perform("answer " + toStd(answer->text())); });
        }
    };
    connect(answer, &QLineEdit::returnPressed, this, submit);
    connect(send, &QPushButton::clicked, this, submit);
    auto* row = new QHBoxLayout;
    row->addWidget(answer);
    row->addWidget(send);
    menu_->addLayout(row);
    if (hasFocus()) {
        answer->show();
        answer->setFocus();
    }
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const int number = event->text().size() == 1 ? event->text().front().digitValue() : -1;
    const auto choices = findChildren<ChoiceButton*>();
    const auto first = std::find_if(choices.begin(), choices.end(),
                                    [](QWidget* choice) { return choice->isVisible() && choice->isEnabled(); });
    if (number >= 1 && number <= numbered_.size()) {
        perform(QString(numbered_[number - 1]));
    } else if (event->key() == Qt::Key_Escape && session_ && session_->screen().mode == Mode::Explore &&
               session_->screen().interactions.size() > 1) {
        perform("unfocus");
    } else if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && first != choices.end()) {
        (*first)->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlayView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme().paper);
}

void PlayView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && session_) {
        QTimer::singleShot(0, this, &PlayView::redraw);
    }
    QWidget::changeEvent(event);
}

} // namespace wend
