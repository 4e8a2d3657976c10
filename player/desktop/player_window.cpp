#include "player/desktop/player_window.h"

#include "player/files/files.h"
#include "player/style/widgets.h"
#include "player/view/play_view.h"
#include "runtime/program/program.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace wend {

PlayerWindow::PlayerWindow(const QString& projectFile)
    : game_(Program::compile(files::readProject(projectFile))), folder_(QFileInfo(projectFile).absolutePath()),
      view_(new PlayView(this)) {
    setWindowTitle(titleOf(game_).empty() ? files::projectName(projectFile) : toQt(titleOf(game_)));
    restart();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(rule());
    column->addWidget(view_, 1);
    setCentralWidget(page);
    view_->setFocus();
    resize(780, 720);
}

QWidget* PlayerWindow::makeBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 8, 12, 8);
    QLabel* title = plainLabel(windowTitle());
    title->setFont(uiFont(1, QFont::DemiBold));
    row->addWidget(title, 1);
    const auto add = [&](Message word, const QKeySequence& keys, std::function<void()> action) {
        Chip* button = linkButton(toQt(view_->session()->wording(word)), std::move(action), Tone::Muted);
        button->setShortcut(keys);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        row->addWidget(button);
        return button;
    };
    Chip* undo = add(Message::Undo, QKeySequence::Undo, [this] { view_->act(&Session::undo); });
    Chip* redo = add(Message::Redo, QKeySequence::Redo, [this] { view_->act(&Session::redo); });
    add(Message::Save, QKeySequence::Save, [this] { save(); });
    add(Message::Load, QKeySequence::Open, [this] { load(); });
    add(Message::Restart, {}, [this] {
        const Session& session = *view_->session();
        QMessageBox question(QMessageBox::Question, {}, toQt(session.wording(Message::Restart)) + '?',
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (!session.canUndo() || session.screen().mode == Mode::Ended || question.exec() == QMessageBox::Yes) {
            restart();
        }
    });
    const auto enable = [this, undo, redo] {
        undo->setEnabled(view_->session()->canUndo());
        redo->setEnabled(view_->session()->canRedo());
    };
    connect(view_, &PlayView::screenChanged, this, enable);
    enable();
    return bar;
}

void PlayerWindow::restart() {
    view_->setSession(Session(game_, {QRandomGenerator::global()->generate(), {}}), folder_);
}

QString PlayerWindow::suggestedSave() const {
    const QString name = windowTitle().replace(QRegularExpression(R"([/\\:*?"<>|])"), " ").simplified();
    return QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath(name + ".save");
}

void PlayerWindow::save() {
    const QString title = toQt(view_->session()->wording(Message::Save));
    if (const QString path = QFileDialog::getSaveFileName(this, title, suggestedSave(), "*.save"); !path.isEmpty()) {
        view_->act([&](const Session& session) { files::write(path, session.save()); });
    }
}

void PlayerWindow::load() {
    const QString title = toQt(view_->session()->wording(Message::Load));
    const QString path = QFileDialog::getOpenFileName(this, title, QFileInfo(suggestedSave()).path(), "*.save;;*");
    QStringList notices;
    if (!path.isEmpty()) {
        view_->act([&](Session& session) {
            for (const std::string& notice : session.load(files::read(path))) {
                notices << toQt(notice);
            }
        });
    }
    if (!notices.isEmpty()) {
        view_->showNotice(notices.join('\n'));
    }
}

} // namespace wend
