#include "editor/playtest/playtest_panel.h"

#include "player/files/qt_strings.h"
#include "player/style/widgets.h"
#include "player/view/play_view.h"

#include <QHideEvent>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace wend {

PlaytestPanel::PlaytestPanel(Workspace& workspace)
    : workspace_(workspace), view_(new PlayView), note_(plainLabel({}, Tone::Muted)) {
    Chip* undo = linkButton(tr("Undo move"), [this] { view_->act(&Session::undo); }, Tone::Muted);
    Chip* close = linkButton("×", [this] { Q_EMIT closeRequested(); }, Tone::Muted);
    close->setAccessibleName(tr("Close the play panel"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(18, 6, 8, 6);
    bar->addWidget(captionLabel(tr("Play")), 1);
    bar->addWidget(undo);
    bar->addWidget(linkButton(tr("Restart"), [this] { restart(); }, Tone::Muted));
    bar->addWidget(close);
    note_->setContentsMargins(18, 7, 18, 7);
    note_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addWidget(view_, 1);
    column->addWidget(note_);
    setFocusProxy(view_);

    connect(view_, &PlayView::screenChanged, this, [this, undo] {
        undo->setEnabled(view_->session()->canUndo());
        workspace_.annotations.set("play", {{"locations/" + std::string(view_->session()->screen().location),
                                             Annotation::Mood::Current, tr("you")}});
        if (program_ == workspace_.marks.program()) {
            setNote({}, Tone::Muted);
        }
    });
    connect(&workspace.marks, &Marks::checked, this, &PlaytestPanel::catchUp);
    connect(&workspace.document, &Document::replaced, this, [this] {
        program_.reset();
        Q_EMIT closeRequested();
    });
}

void PlaytestPanel::restart() {
    opening_.seed = QRandomGenerator::global()->generate();
    program_.reset();
    workspace_.marks.checkNow();
    catchUp();
    view_->setFocus();
}

void PlaytestPanel::catchUp() {
    const std::shared_ptr<const Program>& latest = workspace_.marks.program();
    if (!isVisible() || !latest || latest == program_) {
        return;
    }
    if (latest->hasErrors()) {
        view_->setVisible(program_ != nullptr);
        setNote(
            program_
                ? tr("The game has an error, so this is the last version without one.")
                : tr("The game cannot be played while it has errors. Click one in the list of problems to go to it."),
            Tone::Error);
    } else {
        play(program_ ? view_->session()->history() : std::vector<std::string>());
    }
}

void PlaytestPanel::play(const std::vector<std::string>& moves) {
    std::optional<Session> session;
    std::size_t made = 0;
    QString stopped;
    try {
        session.emplace(workspace_.marks.program(), opening_);
        for (; made < moves.size(); ++made) {
            session->perform(moves[made]);
        }
    } catch (const InputError& error) {
        stopped = toQt(error.what());
    }
    if (session) {
        program_ = workspace_.marks.program();
        view_->setSession(std::move(*session), workspace_.document.folder());
    }
    view_->setVisible(program_ != nullptr);
    if (!stopped.isEmpty()) {
        setNote(session ? tr("After your edit, the replay stopped at move %1: %2").arg(made + 1).arg(stopped) : stopped,
                Tone::Warning);
    } else if (made > 0) {
        setNote(made == 1 ? tr("Replayed 1 move after your edit") : tr("Replayed %1 moves after your edit").arg(made),
                Tone::Muted);
    }
}

void PlaytestPanel::setNote(const QString& note, Tone tone) {
    note_->setText(note);
    setLabelTone(*note_, tone);
    note_->setVisible(!note.isEmpty());
}

void PlaytestPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        workspace_.annotations.set("play", {});
    }
}

} // namespace wend
