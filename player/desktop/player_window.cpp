#include "player/desktop/player_window.h"

#include "player/controller/status.h"
#include "player/desktop/map_sheet.h"
#include "player/desktop/reader_settings.h"
#include "player/desktop/saves_sheet.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"
#include "player/terminal/terminal_game.h"
#include "runtime/program/program.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

/// In points, at a text size of 100%.
constexpr double usualTextSize = 11;

} // namespace

PlayerWindow::PlayerWindow(const QString& projectFile)
    : game_(Program::compile(files::readProject(projectFile))), folder_(QFileInfo(projectFile).absolutePath()),
      store_(header()), pages_(new QStackedWidget(this)), title_(new TitlePage(this)), view_(new PlayView(this)),
      place_(new QLabel(this)) {
    setWindowTitle(header().title.empty() ? files::projectName(projectFile) : toQt(header().title));
    setWindowIcon(gamePicture(folder_, header().cover, {256, 256}, *this));
    QApplication::setLayoutDirection(directionOf(header()));
    view_->setSession(Session(game_), folder_);
    makeActions();
    view_->setEndingActions({actions_[Message::NewGame], actions_[Message::Undo], actions_[Message::Transcript]});

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(rule());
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
    connect(view_, &PlayView::screenChanged, this, &PlayerWindow::followScreen);
    connect(view_, &PlayView::moved, this, &PlayerWindow::playCues);
    applySettings();
}

const Session& PlayerWindow::session() const {
    return *view_->session();
}

const model::Header& PlayerWindow::header() const {
    return *game_->source.header;
}

void PlayerWindow::makeActions() {
    const auto add = [this](Message word, const QList<QKeySequence>& keys, const std::function<void()>& does) {
        auto* action = actions_[word] = new QAction(plainMenuText(toQt(session().wording(word))), this);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, does);
        // Its keys then work while the story shows, and not on the title page.
        view_->addAction(action);
        return action;
    };
    const auto showSaves = [this] {
        (new SavesSheet(session(), isUnderWay_, store_, [this](const QString& path) { load(path); }, this))->open();
    };
    const bool hasUndo = header().undoLimit.value_or(1) >= 1;
    add(Message::Undo, {QKeySequence::Undo}, [this] { view_->act(&Session::undo); })->setVisible(hasUndo);
    add(Message::Redo, {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, [this] {
        view_->act(&Session::redo);
    })->setVisible(hasUndo);
    add(Message::Map, {QKeySequence("M")}, [this] { showMap(session(), this); })->setVisible(header().map);
    add(Message::Saves, {QKeySequence::Save, QKeySequence::Open}, showSaves);
    add(Message::Load, {}, showSaves);
    add(Message::Transcript, {QKeySequence("Ctrl+T")}, [this] {
        std::string transcript;
        view_->act([&](Session& played) { transcript = reading::transcriptOf(played); });
        showTranscript(session(), transcript, this);
    });
    add(Message::Settings, {QKeySequence("Ctrl+,")},
        [this] { showSettings(session(), this, [this] { applySettings(); }); });
    add(Message::Restart, {}, [this] { askToRestart(); });
    add(Message::NewGame, {}, [this] { askToRestart(); });
    add(Message::Continue, {}, [this] { resume(); });
    add(Message::TitlePage, {}, [this] { showTitlePage(); });
}

QWidget* PlayerWindow::makeBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 8, 12, 8);
    place_->setTextFormat(Qt::PlainText);
    alignLabel(*place_, directionOf(header()), Qt::AlignLeft | Qt::AlignVCenter);
    place_->setStyleSheet("font-weight: 600");
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(place_, 1);
    for (const Message word : {Message::Undo, Message::Redo, Message::Map}) {
        row->addWidget(actionLink(actions_[word]));
    }
    auto* menu = new QMenu(this);
    for (const Message word :
         {Message::Saves, Message::Transcript, Message::Settings, Message::Restart, Message::TitlePage}) {
        menu->addAction(actions_[word]);
    }
    auto* opening = new QAction(plainMenuText(toQt(session().wording(Message::Menu))), this);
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

void PlayerWindow::applySettings() {
    const ReaderSettings settings = ReaderSettings::stored();
    speaker_.setVolume(settings.volume);
    const Theme look = gameTheme(header(), folder_, settings.highContrast);
    QFont font = QApplication::font();
    font.setPointSizeF(usualTextSize * settings.textSize / 100);
    if (isVisible() && font == QApplication::font() && look.line == theme().line) {
        return;
    }
    QApplication::setFont(font);
    applyTheme(look);

    if (pages_->currentWidget() == title_) {
        showTitlePage();
    }
}

void PlayerWindow::showTitlePage() {
    QList<QAction*> ways{actions_[Message::NewGame]};
    if (isUnderWay_ || QFile::exists(store_.autosavePath())) {
        ways.prepend(actions_[Message::Continue]);
    }
    model::Header shown = header();
    shown.title = toStd(windowTitle());
    speaker_.playMusic({});
    pages_->setCurrentWidget(title_);
    title_->present(shown, folder_, ways, {actions_[Message::Load], actions_[Message::Settings]});
    title_->setFocus();
}

void PlayerWindow::showStory() {
    isUnderWay_ = true;
    pages_->setCurrentIndex(1);
    auto* answer = view_->findChild<QLineEdit*>();
    (answer && answer->isVisible() ? static_cast<QWidget*>(answer) : view_)->setFocus();
    followScreen();
}

void PlayerWindow::followScreen() {
    if (pages_->currentWidget() == title_) {
        return;
    }
    undoLimit_.follow(session());
    actions_[Message::Undo]->setEnabled(undoLimit_.allowsUndo(session()));
    actions_[Message::Redo]->setEnabled(session().canRedo());
    place_->setText(header().headings ? toQt(session().screen().locationName) : QString());
    speaker_.playMusic(files::findAsset(folder_, session().screen().music));
    if (!autosaveDelay_.isActive()) {
        autosaveDelay_.start();
    }
}

void PlayerWindow::playCues() {
    for (const Passage::Cue& cue : session().screen().passage.cues) {
        if (cue.isSound) {
            speaker_.playSound(files::findAsset(folder_, cue.path));
        }
    }
}

void PlayerWindow::askToRestart() {
    if (isUnderWay_ ? session().screen().mode != Mode::Ended : QFile::exists(store_.autosavePath())) {
        askFirst(session(), Message::RestartQuestion, Message::Restart, this, [this] { restart(); });
    } else {
        restart();
    }
}

void PlayerWindow::restart() {
    try {
        view_->setSession(Session(game_, {QRandomGenerator::global()->generate(), {}}), folder_);
    } catch (const InputError& error) {
        // With these dice not even the first screen can be made.
        title_->showNotice(toQt(error.what()));
        return;
    }
    undoLimit_.startFrom(session());
    showStory();
    playCues();
}

void PlayerWindow::resume() {
    try {
        isUnderWay_ ? showStory() : load(store_.autosavePath());
    } catch (const InputError& error) {
        title_->showNotice(toQt(error.what()));
    }
}

void PlayerWindow::load(const QString& path) {
    Session loaded(game_);
    QStringList notices;
    for (const std::string& notice : loadSave(loaded, path)) {
        notices << toQt(notice);
    }
    view_->setSession(std::move(loaded), folder_);
    undoLimit_.startFrom(session());
    showStory();
    view_->showNotice(notices.join('\n'));
}

void PlayerWindow::autosave() {
    autosaveDelay_.stop();
    try {
        store_.write(store_.autosavePath(), session().save());
        isKept_ = true;
    } catch (const InputError& error) {
        if (std::exchange(isKept_, false)) {
            view_->showNotice(toQt(session().wording(Message::NotSaved) + '\n' + error.what()));
        }
    }
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    if (autosaveDelay_.isActive()) {
        autosave();
    }
}

} // namespace wend
