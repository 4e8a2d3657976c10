#include "editor/panels/export/export_panel.h"

#include "editor/export/destination.h"
#include "editor/export/releases/sampling.h"
#include "editor/panels/export/authors_words.h"
#include "editor/panels/export/book_fit_view.h"
#include "editor/panels/export/destination_box.h"
#include "editor/panels/export/readiness_view.h"
#include "editor/panels/export/releases_view.h"
#include "editor/project/translation_files.h"
#include "editor/widgets/forms/drafts.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QDesktopServices>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>

#include <atomic>
#include <utility>

namespace wend {
namespace {

constexpr int progressPerStep = 100;

QString describeStep(ExportStep step) {
    switch (step) {
    case ExportStep::Walking: return ExportPanel::tr("Playing the walkthroughs…");
    case ExportStep::Gathering: return ExportPanel::tr("Gathering the game’s files…");
    case ExportStep::Writing: break;
    }
    return ExportPanel::tr("Writing…");
}

} // namespace

ExportPanel::ExportPanel(Workspace& workspace)
    : workspace_(workspace), destination_(new DestinationBox(workspace)), releases_(new ReleasesView(workspace)),
      progress_(new QProgressBar), status_(plainLabel({})), export_(new QPushButton(tr("Export"))),
      publish_(primaryButton(tr("Publish"))), anyway_(new QPushButton), play_(new QPushButton(tr("Play it"))),
      show_(new QPushButton(tr("Show folder"))), cancel_(new QPushButton(tr("Cancel"))) {
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, 3 * progressPerStep);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    // A long path has no space to wrap at, and must not widen the page.
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(sheet_ = makeSheet(), 1);
    column->addWidget(rule());
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addLayout(makeButtons());

    connect(destination_, &DestinationBox::accepted, publish_, &QPushButton::click);
    connect(releases_, &ReleasesView::checkEnded, this, &ExportPanel::resumeAfterCheck);
    connect(&running_, &BackgroundJob::failed, this, [this](const QString& failure) { finish({false, failure}); });
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] { setBusy(isBusy_); });
    connect(&workspace.document, &Document::changed, this, &ExportPanel::withdrawObjection);
    connect(destination_, &DestinationBox::targetChanged, this, &ExportPanel::withdrawObjection);
    connect(destination_, &DestinationBox::pathChanged, this, &ExportPanel::withdrawObjection);
    connect(&workspace.document, &Document::stored, this, [this] {
        if (!statusOnceSaved_.isEmpty()) {
            status_->setText(std::exchange(statusOnceSaved_, {}));
        }
    });
    const auto reset = [this] {
        running_.abandon();
        awaitsCheck_ = false;
        setBusy(false);
        showState({});
    };
    connect(&workspace.document, &Document::replaced, this, reset);
    reset();
}

QScrollArea* ExportPanel::makeSheet() {
    auto* readiness = new ReadinessView(workspace_);
    readiness->setTarget(destination_->target());
    connect(destination_, &DestinationBox::targetChanged, readiness,
            [this, readiness] { readiness->setTarget(destination_->target()); });
    auto* sheet = new QWidget;
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 4, 6, 4);
    column->setSpacing(16);
    column->addWidget(destination_);
    column->addWidget(bookFit_ = new BookFitView(workspace_));
    bookFit_->setTarget(destination_->target());
    connect(destination_, &DestinationBox::targetChanged, this,
            [this] { bookFit_->setTarget(destination_->target()); });
    column->addWidget(readiness);
    column->addWidget(releases_);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setAccessibleName(tr("The release"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(sheet);
    return area;
}

QLayout* ExportPanel::makeButtons() {
    auto* outcome = new QHBoxLayout;
    for (QPushButton* button : {play_, show_, anyway_, cancel_}) {
        outcome->addWidget(button);
    }
    outcome->addStretch();
    auto* requests = new QHBoxLayout;
    requests->addStretch();
    requests->addWidget(export_);
    requests->addWidget(publish_);
    auto* rows = new QVBoxLayout;
    rows->addLayout(outcome);
    rows->addLayout(requests);
    for (QPushButton* button : {play_, show_, anyway_, cancel_, export_, publish_}) {
        // Return then presses the one that has the keyboard, as in a dialog.
        button->setAutoDefault(true);
    }
    connect(export_, &QPushButton::clicked, this, [this] { request({false}); });
    connect(publish_, &QPushButton::clicked, this, [this] { request({true}); });
    connect(anyway_, &QPushButton::clicked, this, [this] { request(request_); });
    connect(cancel_, &QPushButton::clicked, this, &ExportPanel::cancel);
    connect(play_, &QPushButton::clicked, this, &ExportPanel::play);
    connect(show_, &QPushButton::clicked, this, [this] {
        const QFileInfo made(exported_.destination);
        QDesktopServices::openUrl(QUrl::fromLocalFile(made.isDir() ? made.filePath() : made.path()));
    });
    return rows;
}

void ExportPanel::setBusy(bool isBusy) {
    const bool begins = isBusy && !isBusy_;
    isBusy_ = isBusy;
    progress_->setVisible(isBusy);
    cancel_->setVisible(isBusy);
    if (begins) {
        progress_->setValue(0);
        cancel_->setFocus();
    }
    const std::shared_ptr<const Program>& program = workspace_.diagnostics.program();
    // A check may still be under way. A request waits for it.
    const bool hasErrors = program && program->hasErrors();
    destination_->setEnabled(!isBusy);
    for (QPushButton* button : {export_, publish_}) {
        button->setEnabled(!isBusy && !hasErrors);
    }
}

void ExportPanel::showState(const QString& words, bool isError) {
    statusOnceSaved_.clear();
    if (words.isEmpty()) {
        status_->setText(tr("Both write the game to the destination. Export is for a trial copy; Publish also records "
                            "the release."));
        setLabelTone(*status_, Tone::Muted);
    } else {
        status_->setText(words);
        setLabelTone(*status_, isError ? Tone::Error : Tone::Plain);
    }
    for (QWidget* button : {play_, show_, anyway_}) {
        button->hide();
    }
}

void ExportPanel::object(const QString& words, Request overruling) {
    showState(words, true);
    request_ = overruling;
    anyway_->setText(overruling.isRelease ? tr("Publish anyway") : tr("Export anyway"));
    anyway_->show();
}

void ExportPanel::withdrawObjection() {
    if (!anyway_->isHidden()) {
        showState({});
    }
}

void ExportPanel::request(Request wanted) {
    commitTyping();
    workspace_.diagnostics.checkNow();
    request_ = wanted;
    const bool heedsSaves = wanted.isRelease && wanted.heedsSaves && destination_->target().hasSaves();
    if (workspace_.diagnostics.program()->hasErrors()) {
        showState({});
    } else if (destination_->destination().isEmpty()) {
        showState(tr("Say where the game should go."), true);
    } else if (const ExportTarget* earlier = wanted.heedsEarlierExport ? destination_->displacedTarget() : nullptr) {
        wanted.heedsEarlierExport = false;
        object(tr("The destination holds an earlier export as “%1”, which this would delete. To keep both, give "
                  "another destination.")
                   .arg(earlier->displayName()),
               wanted);
        anyway_->setText(tr("Replace it"));
    } else if (heedsSaves && releases_->isChecking()) {
        awaitsCheck_ = true;
        setBusy(true);
        showState(tr("Trying the saves of earlier releases…"));
    } else if (heedsSaves && releases_->strandsPlayers()) {
        object(tr("Some players of an earlier release could not go on. Nothing was written."),
               {true, false, wanted.heedsWalkthroughs, wanted.heedsEarlierExport});
        // Once the findings have their room.
        QTimer::singleShot(0, this, [this] { sheet_->verticalScrollBar()->setValue(releases_->y()); });
    } else {
        destination_->remember();
        const std::shared_ptr<const Walkthroughs>& walkthroughs = workspace_.project().walkthroughs();
        const model::Game game = withTranslations(workspace_.project().game(), *workspace_.project().sidecars());
        exported_ = {game.languages ? Program::compile(game) : workspace_.diagnostics.program(),
                     workspace_.document.folder(),
                     wanted.heedsWalkthroughs ? *walkthroughs : Walkthroughs(),
                     &destination_->target(),
                     destination_->destination(),
                     toStd(destination_->language())};
        start(exported_, wanted.isRelease ? walkthroughs : nullptr, {});
    }
}

void ExportPanel::resumeAfterCheck(bool isDone) {
    if (!std::exchange(awaitsCheck_, false)) {
        return;
    }
    if (isDone) {
        setBusy(false);
        request(request_);
    } else {
        finish({});
    }
}

void ExportPanel::cancel() {
    running_.cancel();
    resumeAfterCheck(false);
}

void ExportPanel::start(const ExportJob& job, const std::shared_ptr<const Walkthroughs>& sampled,
                        std::function<void()> then) {
    then_ = std::move(then);
    setBusy(true);
    showState(describeStep(ExportStep::Walking));
    running_.start([this, job, sampled](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        int shown = -1;
        const auto report = [&](ExportStep step, double fraction) {
            const int value = qRound((static_cast<int>(step) + fraction) * progressPerStep);
            if (std::exchange(shown, value) != value) {
                post([this, step, value] {
                    progress_->setValue(value);
                    status_->setText(describeStep(step));
                });
            }
            return !cancelled;
        };
        // The record is made first, so that Cancel never leaves a release without one.
        std::optional<Release> release;
        if (sampled) {
            release = releaseOf(job.program, *sampled, job.target->id(), &cancelled);
        }
        Outcome outcome = outcomeOf(job, report);
        outcome.release = std::move(release);
        post([this, outcome] { finish(outcome); });
    });
}

ExportPanel::Outcome ExportPanel::outcomeOf(const ExportJob& job, const ExportProgress& report) {
    try {
        return {runExport(job, report)};
    } catch (const FaultyGame& fault) {
        return {false,
                fault.failed.empty() ? toQt(fault.what()) : wordsForFailedWalkthroughs(*job.program, fault.failed),
                true};
    } catch (const book::RefusedBook& refused) {
        return {.refusal = refused.refusal};
    } catch (const InputError& error) {
        return {false, toQt(error.what())};
    }
}

void ExportPanel::finish(const Outcome& outcome) {
    const bool hadKeyboard = cancel_->hasFocus();
    setBusy(false);
    if (outcome.isFaultOfGame) {
        object(outcome.failure, {request_.isRelease, request_.heedsSaves, false, request_.heedsEarlierExport});
        return;
    }
    if (outcome.refusal) {
        bookFit_->showRefusal(*outcome.refusal);
        showState(tr("No book can hold this game, as “As a book” explains. Nothing was written."), true);
        QTimer::singleShot(0, this, [this] { sheet_->verticalScrollBar()->setValue(bookFit_->y()); });
        return;
    }
    if (!outcome.isDone) {
        showState(outcome.failure.isEmpty() ? tr("Cancelled. Nothing was written.") : outcome.failure,
                  !outcome.failure.isEmpty());
        return;
    }
    DestinationBox::noteExport(*exported_.target, exported_.destination);
    const bool isGame = exported_.target->hasSaves();
    play_->setText(isGame ? tr("Play it") : tr("Read it"));
    const QString ready = (isGame ? tr("The game is ready in %1.") : tr("The book is ready in %1."))
                              .arg(QDir::toNativeSeparators(exported_.destination));
    QString words = ready;
    bool isUnsaved = false;
    if (outcome.release) {
        isUnsaved = !releases_->record(*outcome.release);
        words += ' ' + (isUnsaved ? tr("Save the project to keep the record of this release.")
                                  : tr("The release is recorded."));
    }
    showState(words);
    if (isUnsaved) {
        statusOnceSaved_ = ready;
    }
    const bool plays = exported_.target->playsHere();
    play_->setVisible(plays);
    show_->show();
    if (hadKeyboard) {
        (plays ? play_ : show_)->setFocus();
    }
    if (!isVisible()) {
        Q_EMIT workspace_.requests.notice(words);
    }
    if (then_) {
        then_();
    }
}

void ExportPanel::launch(const ExportTarget& target, const QDir& folder) {
    const QString entry = folder.filePath(target.entryPointFor(*exported_.program->source.header));
    if (target.isEntryPointProgram()) {
        QProcess::startDetached(entry, {});
    } else {
        QDesktopServices::openUrl(QUrl::fromLocalFile(entry));
    }
    // Neither tells whether a window came of it.
    status_->setText(tr("If the game does not appear, open %1 yourself.").arg(QDir::toNativeSeparators(entry)));
}

void ExportPanel::play() {
    if (packingOf(exported_.destination) == Packing::Folder) {
        launch(*exported_.target, exported_.destination);
        return;
    }
    // An archive cannot be played as it is, so the same bundle goes to a folder that lasts as long as the editor.
    static const QTemporaryDir trials;
    if (!trials.isValid()) {
        showState(tr("There is no temporary folder to play it in: %1").arg(trials.errorString()), true);
        return;
    }
    const ExportJob trial{exported_.program, exported_.projectFolder, {},
                          exported_.target,  trials.filePath("game"), exported_.language};
    start(trial, nullptr, [this, trial] { launch(*trial.target, trial.destination); });
}

} // namespace wend
