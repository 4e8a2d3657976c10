#include "player/desktop/player_window.h"

#include "player/controller/status.h"
#include "player/desktop/map_dialog.h"
#include "player/desktop/reader_settings.h"
#include "player/desktop/saves_dialog.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/page_bar.h"
#include "player/desktop/view/page_dialog.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_length.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"
#include "runtime/program/program.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <array>

namespace wend {
namespace {

using controller::Action;

/// In points, at a text size of 100%.
constexpr double usualTextSize = 11;

constexpr std::array barActions{Action::Undo, Action::Redo, Action::Map};
constexpr std::array menuActions{Action::Saves,    Action::PreviousGame, Action::Retry,    Action::Transcript,
                                 Action::Settings, Action::Restart,      Action::TitlePage};

QList<QKeySequence> shortcutsOf(Action action) {
    switch (action) {
    case Action::Undo: return {QKeySequence::Undo};
    case Action::Redo: return {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")};
    case Action::Map: return {QKeySequence("M")};
    case Action::Saves: return {QKeySequence::Save, QKeySequence::Open};
    case Action::Transcript: return {QKeySequence("Ctrl+T")};
    case Action::Settings: return {QKeySequence("Ctrl+,")};
    default: return {};
    }
}

} // namespace

PlayerWindow::PlayerWindow(const QString& projectFile)
    : PlayerWindow(projectFile, Program::compile(files::readProjectWithTranslations(projectFile))) {}

PlayerWindow::PlayerWindow(const QString& projectFile, const Game& game)
    : folder_(QFileInfo(projectFile).absolutePath()), storage_(*game->source.header), controller_(game, storage_),
      pages_(new QStackedWidget(this)), title_(new TitlePage(this)), view_(new PlayView(this)),
      locationName_(new QLabel(this)), time_(plainLabel({}, Tone::Muted)), pageBar_(new PageBar),
      projectName_(files::projectName(projectFile)) {
    makeLanguageMenu();
    const model::Header& header = controller_.header();
    setWindowIcon(gamePicture(folder_, header.cover, {256, 256}, *this));
    makeActions();
    view_->setEndingActions(
        {actions_[Action::NewGame], actions_[Action::Retry], actions_[Action::Undo], actions_[Action::Transcript]});

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(rule());
    column->addWidget(makeWarning());
    column->addWidget(view_, 1);
    pages_->addWidget(title_);
    pages_->addWidget(page);
    setCentralWidget(pages_);
    setMinimumSize(380, 420);
    resize(QSize(1020, 760).boundedTo(screen()->availableSize() * 0.92));

    // A run of quick moves is written once.
    autosaveDelay_.setSingleShot(true);
    autosaveDelay_.setInterval(200);
    connect(&autosaveDelay_, &QTimer::timeout, this, &PlayerWindow::autosave);
    connect(view_, &PlayView::commandChosen, this,
            [this](const QString& command) { attempt([&] { return controller_.perform(toStd(command)); }); });
    showWords();
    applySettings();
}

void PlayerWindow::makeActions() {
    for (const controller::ActionInfo& info : controller::allActions) {
        auto* control = new QAction(this);
        control->setShortcuts(shortcutsOf(info.action));
        connect(control, &QAction::triggered, this, [this, action = info.action] {
            confirm(controller_, action, this, [this, action] { trigger(action); });
        });
        // Its keys then work while the story shows, and not on the title page.
        view_->addAction(control);
        actions_[info.action] = control;
    }
    for (const controller::PageLink& page : controller_.trophyPages()) {
        trophyActions_ << new QAction(plainMenuText(toQt(page.title)), this);
        connect(trophyActions_.back(), &QAction::triggered, this, [this, id = toQt(page.id)] { openPage(id); });
    }
    updateActions();
}

QWidget* PlayerWindow::makeBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 8, 12, 8);
    locationName_->setTextFormat(Qt::PlainText);
    locationName_->setStyleSheet("font-weight: 600");
    locationName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    locationName_->setMinimumWidth(90);
    row->addWidget(locationName_, 1);
    time_->setWordWrap(false);
    time_->setContentsMargins(6, 0, 12, 0);
    row->addWidget(time_);
    time_->hide();
    row->addWidget(pageBar_);
    connect(pageBar_, &PageBar::pageChosen, this, &PlayerWindow::openPage);
    for (const Action action : barActions) {
        row->addWidget(actionLink(actions_[action]));
    }
    auto* menu = new QMenu(this);
    menu->addActions(trophyActions_);
    for (const Action action : menuActions) {
        menu->addAction(actions_[action]);
    }
    if (languages_) {
        menu->insertMenu(actions_[Action::Settings], languages_);
    }
    auto* opening = menuOpener_ = new QAction(this);
    opening->setShortcut(Qt::Key_F10);
    view_->addAction(opening);
    Chip* opener = actionLink(opening);
    connect(opening, &QAction::triggered, this, [this, menu, opener] {
        const int left = isRightToLeft() ? menu->sizeHint().width() : opener->width() - menu->sizeHint().width();
        menu->popup(opener->mapToGlobal(QPoint(left, opener->height())));
    });
    row->addWidget(opener);
    return bar;
}

QWidget* PlayerWindow::makeWarning() {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(18, 8, 12, 0);
    warning_ = plainLabel({}, Tone::Error);
    row->addWidget(warning_, 1);
    row->addWidget(actionButton(actions_[Action::CatchUp], true));
    row->addWidget(actionButton(actions_[Action::KeepThisGame]));
    strip->hide();
    return strip;
}

void PlayerWindow::applySettings() {
    const ReaderSettings settings = ReaderSettings::stored();
    audio_.setVolume(settings.volume);
    const Theme look = gameTheme(controller_.header(), folder_, settings.highContrast, settings.shade);
    QFont font = QApplication::font();
    font.setPointSizeF(usualTextSize * settings.textSize / 100);
    if (isVisible() && font == QApplication::font() && look.line == theme().line) {
        return;
    }
    view_->keepLetterInSight();
    QApplication::setFont(font);
    applyTheme(look);
    if (pages_->currentWidget() == title_) {
        showTitlePage();
    }
}

void PlayerWindow::trigger(Action action) {
    const Session& session = controller_.session();
    switch (action) {
    case Action::TitlePage: showTitlePage(); break;
    case Action::Map: showMap(session, this); break;
    case Action::Transcript: showTranscript(controller_, this); break;
    case Action::Settings: showSettings(session, this, [this] { applySettings(); }); break;
    case Action::Saves:
    case Action::Load: showSaves(); break;
    case Action::CatchUp:
    case Action::KeepThisGame:
        attempt([&] { return controller_.act(action); });
        autosave();
        view_->takeFocus();
        break;
    default: attempt([&] { return controller_.act(action); });
    }
}

void PlayerWindow::attempt(const std::function<controller::Update()>& request) {
    try {
        showStory(request());
    } catch (const InputError& error) {
        if (pages_->currentWidget() == title_) {
            title_->showNotice(toQt(error.what()));
        } else {
            view_->showNotice(toQt(error.what()));
        }
    }
}

void PlayerWindow::updateActions() {
    for (const auto& [action, control] : actions_) {
        const controller::ActionState state = controller_.stateOf(action);
        control->setVisible(state.isVisible);
        control->setEnabled(state.isEnabled);
    }
}

void PlayerWindow::showTitlePage() {
    updateActions();
    QList<QAction*> starts{actions_[Action::Continue], actions_[Action::NewGame]};
    starts.removeIf([](const QAction* start) { return !start->isVisible(); });
    model::Header shown = controller_.header();
    shown.title = toStd(windowTitle());
    audio_.playMusic({});
    pages_->setCurrentWidget(title_);
    QList<QAction*> extras = QList{actions_[Action::Load], actions_[Action::Settings]} + trophyActions_;
    if (languages_) {
        extras << languages_->menuAction();
    }
    title_->present(shown, controller::titleWordsOf(shown, controller_.session()), folder_, starts, extras);
    title_->setFocus();
}

void PlayerWindow::showStory(const controller::Update& update) {
    const Session& session = controller_.session();
    updateActions();
    locationName_->setText(toQt(controller::shownLocationName(session)));
    time_->setText(toQt(session.screen().time));
    time_->setVisible(!time_->text().isEmpty());
    pageBar_->setPages(session, controller_.pages());
    pages_->setCurrentWidget(view_->parentWidget());
    view_->present(session, controller_.recentStory(exchangesToShow(session.screen())), folder_);
    if (update.entersStory) {
        view_->takeFocus();
    }
    QStringList notices;
    for (const std::string& notice : update.notices) {
        notices << toQt(notice);
    }
    view_->showNotice(notices.join('\n'));
    if (update.story == controller::Update::Story::Extended) {
        view_->announcePassage();
    }

    audio_.playMusic(files::findAsset(folder_, session.screen().music));
    for (const std::string& sound : update.sounds) {
        audio_.playSound(files::findAsset(folder_, sound));
    }
    if (controller_.needsAutosave() && !autosaveDelay_.isActive()) {
        autosaveDelay_.start();
    }
}

void PlayerWindow::showSaves() {
    auto* dialog = new SavesDialog(controller_, this);
    connect(dialog, &SavesDialog::loaded, this, &PlayerWindow::showStory);
    dialog->open();
}

void PlayerWindow::openPage(const QString& id) {
    QDialog* dialog = showPage(controller_.session(), controller_.openPage(toStd(id)), folder_, this);
    pageBar_->setPages(controller_.session(), controller_.pages());
    if (pages_->currentWidget() != title_) {
        connect(dialog, &QDialog::finished, view_, &PlayView::takeFocus);
    }
}

void PlayerWindow::autosave() {
    controller_.autosave();
    updateActions();
    warning_->setText(toQt(controller_.warning()));
    // A button that was made for a hidden action does not show by itself.
    for (QPushButton* button : warning_->parentWidget()->findChildren<QPushButton*>()) {
        button->setVisible(actions_[Action::CatchUp]->isVisible());
    }
    warning_->parentWidget()->setVisible(!warning_->text().isEmpty());
}

void PlayerWindow::changeEvent(QEvent* event) {
    // Another window may be about to read the autosave, or may have written it.
    if (event->type() == QEvent::ActivationChange) {
        autosave();
    }
    QMainWindow::changeEvent(event);
}

void PlayerWindow::closeEvent(QCloseEvent* event) {
    autosave();
    if (hasAgreedToLeave_ || !controller_.stateOf(Action::Leave).confirmation) {
        return;
    }
    event->ignore();
    confirm(controller_, Action::Leave, this, [this] {
        hasAgreedToLeave_ = true;
        close();
    });
}

} // namespace wend
