#include "editor/panels/export/export_dialog.h"

#include "editor/analysis/proofs/proof.h"
#include "editor/document/authoring/authoring.h"
#include "editor/export/comment_notice.h"
#include "editor/export/destination.h"
#include "editor/export/proof_notice.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/controller/storage.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QVBoxLayout>

#include <algorithm>
#include <atomic>
#include <utility>

namespace wend {
namespace {

constexpr int progressPerStep = 100;

/// The target and the packing are remembered for the author, and the path for each game.
QString pathSetting(const Workspace& workspace) {
    return "export/path-" + toQt(controller::storageKey(workspace.project().header())) + '-' +
           QString::number(qChecksum(workspace.document.path().toUtf8()));
}

QString describeStep(ExportStep step) {
    switch (step) {
    case ExportStep::Walking: return ExportDialog::tr("Playing the walkthroughs…");
    case ExportStep::Gathering: return ExportDialog::tr("Gathering the game’s files…");
    case ExportStep::Writing: break;
    }
    return ExportDialog::tr("Writing…");
}

/// The summary, with the first warning as an example. The live proof has had longer, and may know more.
std::pair<QString, Tone> wordsOf(const ProofNotice& notice, const std::vector<PlacedProblem>& problems) {
    const QString more = ExportDialog::tr("See the Proof page.");
    if (!notice.warnings.empty()) {
        return {notice.summary + ' ' + problemWords(notice.warnings.front()) + ' ' + more, Tone::Warning};
    }
    for (const PlacedProblem& placed : problems) {
        if (placed.replay) {
            return {problemWords(placed.problem) + ' ' + more, Tone::Warning};
        }
    }
    return {notice.summary, Tone::Muted};
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), targets_(new QButtonGroup(this)),
      archive_(new QCheckBox(tr("Pack it into one archive, to upload"))), path_(new QLineEdit),
      progress_(new QProgressBar), status_(plainLabel({})), export_(primaryButton(tr("Export"))),
      anyway_(new QPushButton(tr("Export anyway"))), play_(new QPushButton(tr("Play it"))),
      show_(new QPushButton(tr("Show folder"))), close_(new QPushButton) {
    workspace.diagnostics.checkNow();
    setWindowTitle(tr("Export"));
    offerManual(*this, "players.md#exporting");
    setMinimumWidth(560);
    QLabel* title = plainLabel(tr("Export “%1”").arg(workspace.document.title()));
    title->setFont(uiFont(1.2, QFont::DemiBold));
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, 3 * progressPerStep);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    QSizePolicy keepsRoom = progress_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsRoom);
    status_->setMinimumHeight(3 * fontMetrics().height() + 6);
    status_->setAlignment(Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(title);
    column->addWidget(settings_ = makeSettings());
    if (const QString comments = commentNotice(workspace.project().game()); !comments.isEmpty()) {
        column->addWidget(plainLabel(comments, Tone::Warning));
    }
    column->addWidget(makeProofNotice());
    column->addWidget(progress_);
    column->addWidget(status_, 1);
    column->addLayout(makeButtons());
    connect(&running_, &BackgroundJob::failed, this, [this](const QString& failure) { finish({false, failure}); });

    const auto warnings = static_cast<int>(workspace.diagnostics.problems().size());
    if (workspace.diagnostics.program()->hasErrors()) {
        showState(tr("A game with errors cannot be exported. Mend those in the list of problems first."), true);
    } else if (warnings == 1) {
        showState(tr("The list of problems has a warning. It does not stop an export."));
    } else if (warnings > 1) {
        showState(tr("The list of problems has %1 warnings. They do not stop an export.").arg(warnings));
    } else {
        showState({});
    }
}

QWidget* ExportDialog::makeSettings() {
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    for (int id = 0; const ExportTarget* offered : exportTargets()) {
        auto* button = new QRadioButton(offered->displayName());
        button->setAccessibleDescription(offered->description());
        targets_->addButton(button, id++);
        QLabel* description = plainLabel(offered->description(), Tone::Muted);
        description->setContentsMargins(21, 0, 0, 6);
        column->addWidget(button, 0, Qt::AlignLeft);
        column->addWidget(description);
    }
    auto* browse = new QPushButton(tr("Choose…"));
    auto* where = new QHBoxLayout;
    where->addWidget(path_);
    where->addWidget(browse);
    column->addSpacing(4);
    column->addWidget(captionLabel(tr("Destination")));
    column->addLayout(where);
    column->addSpacing(4);
    column->addWidget(archive_);

    const QSettings stored;
    const qsizetype lastUsed = exportTargetIds().indexOf(stored.value("export/target").toString());
    targets_->button(lastUsed < 0 ? 0 : static_cast<int>(lastUsed))->setChecked(true);
    archive_->setChecked(stored.value("export/archive").toBool());
    path_->setAccessibleName(tr("Destination"));
    const QString suggested = QDir::toNativeSeparators(QDir(homeFolder()).filePath(suggestedName()));
    path_->setText(stored.value(pathSetting(workspace_), suggested).toString());
    renameDestination();
    connect(targets_, &QButtonGroup::idToggled, this, &ExportDialog::renameDestination);
    connect(archive_, &QAbstractButton::toggled, this, &ExportDialog::renameDestination);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Export into"), QFileInfo(destination()).path());
        if (!folder.isEmpty()) {
            path_->setText(QDir::toNativeSeparators(QDir(folder).filePath(suggestedName())));
            renameDestination();
        }
    });
    return settings;
}

QLayout* ExportDialog::makeButtons() {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play_);
    buttons->addWidget(show_);
    buttons->addWidget(anyway_);
    buttons->addStretch();
    buttons->addWidget(close_);
    buttons->addWidget(export_);
    export_->setDefault(true);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(export_, &QPushButton::clicked, this, [this] { exportGame(true); });
    connect(anyway_, &QPushButton::clicked, this, [this] { exportGame(false); });
    connect(play_, &QPushButton::clicked, this, &ExportDialog::play);
    connect(show_, &QPushButton::clicked, this, [this] {
        const QFileInfo made(exported_.destination);
        QDesktopServices::openUrl(QUrl::fromLocalFile(made.isDir() ? made.filePath() : made.path()));
    });
    return buttons;
}

QLabel* ExportDialog::makeProofNotice() {
    QLabel* label = plainLabel(tr("Looking for dead ends…"), Tone::Muted);
    // So that the buttons seldom move under the pointer.
    label->setMinimumHeight(3 * fontMetrics().height());
    label->setAlignment(Qt::AlignTop);
    const auto take = [this, label](const ProofNotice& notice) {
        const auto [words, tone] = wordsOf(notice, workspace_.diagnostics.problems());
        label->setText(words);
        setLabelTone(*label, tone);
        resize(width(), std::max(height(), heightForWidth(width())));
    };
    const std::shared_ptr<const Program> program = workspace_.diagnostics.program();
    if (program->hasErrors() || (!hasWinningEnding(*program) && program->claims.empty())) {
        label->hide();
        return label;
    }
    connect(&proofJob_, &BackgroundJob::failed, label, &QLabel::setText);
    proofJob_.start([program, take](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
        post([take, notice = proofNotice(program, &cancelled)] { take(notice); });
    });
    return label;
}

const ExportTarget& ExportDialog::target() const {
    return *exportTargets()[targets_->checkedId()];
}

QString ExportDialog::homeFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

QString ExportDialog::suggestedName() const {
    const QString& project = workspace_.document.path();
    const auto isTaken = [](const std::string&) { return false; };
    const QString name =
        project.isEmpty() ? toQt(idFrom(workspace_.document.title(), "game", isTaken)) : files::projectName(project);
    return name + '-' + target().id();
}

QString ExportDialog::destination() const {
    QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    if (path.startsWith("~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    path = QDir::cleanPath(QDir(homeFolder()).absoluteFilePath(path));
    return archive_->isChecked() && packingOf(path) == Packing::Folder ? path + suffixOf(target().archivePacking())
                                                                       : path;
}

void ExportDialog::renameDestination() {
    QString path = path_->text().trimmed();
    path.remove(QRegularExpression(R"((\.zip|\.tar\.gz|[/\\])$)", QRegularExpression::CaseInsensitiveOption));
    path.replace(QRegularExpression("-(" + exportTargetIds().join('|') + ")$"), '-' + target().id());
    path_->setText(archive_->isChecked() ? path + suffixOf(target().archivePacking()) : path);
}

void ExportDialog::showState(const QString& words, bool isError) {
    status_->setText(words);
    setLabelTone(*status_, isError ? Tone::Error : Tone::Plain);
    settings_->setEnabled(!isBusy_);
    export_->setEnabled(!isBusy_ && !workspace_.diagnostics.program()->hasErrors());
    progress_->setVisible(isBusy_);
    close_->setText(isBusy_ ? tr("Cancel") : tr("Close"));
    for (QWidget* button : {play_, show_, anyway_}) {
        button->hide();
    }
}

void ExportDialog::exportGame(bool withWalkthroughs) {
    if (path_->text().trimmed().isEmpty()) {
        showState(tr("Say where the game should go."), true);
        return;
    }
    QSettings stored;
    stored.setValue("export/target", target().id());
    stored.setValue("export/archive", archive_->isChecked());
    stored.setValue(pathSetting(workspace_), path_->text());
    exported_ = {workspace_.diagnostics.program(), workspace_.document.folder(),
                 withWalkthroughs ? *workspace_.project().walkthroughs() : Walkthroughs(), &target(), destination()};
    start(exported_, {});
}

void ExportDialog::start(const ExportJob& job, std::function<void()> then) {
    then_ = std::move(then);
    isBusy_ = true;
    progress_->setValue(0);
    showState(tr("Starting…"));
    close_->setFocus();
    running_.start([this, job](const std::atomic<bool>& cancelled, const BackgroundJob::Post& post) {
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
        post([this, outcome = outcomeOf(job, report)] { finish(outcome); });
    });
}

ExportDialog::Outcome ExportDialog::outcomeOf(const ExportJob& job, const ExportProgress& report) {
    try {
        return {runExport(job, report)};
    } catch (const FaultyGame& fault) {
        return {false,
                tr("A walkthrough is a recorded play, and one no longer goes as it did. The play panel’s Tests tab "
                   "shows where. If you meant to change the game, export anyway.") +
                    "\n\n" + toQt(fault.what()),
                true};
    } catch (const InputError& error) {
        return {false, toQt(error.what())};
    }
}

void ExportDialog::finish(const Outcome& outcome) {
    isBusy_ = false;
    if (!outcome.isDone) {
        showState(outcome.failure.isEmpty() ? tr("Cancelled. Nothing was written.") : outcome.failure,
                  !outcome.failure.isEmpty());
        anyway_->setVisible(outcome.isFaultOfGame);
        return;
    }
    showState(tr("The game is ready in %1.").arg(QDir::toNativeSeparators(exported_.destination)));
    const bool plays = exported_.target->playsHere();
    play_->setVisible(plays);
    show_->show();
    (plays ? play_ : show_)->setFocus();
    if (then_) {
        then_();
    }
}

void ExportDialog::launch(const ExportTarget& target, const QDir& folder) {
    const QString entry = folder.filePath(target.entryPointFor(*exported_.program->source.header));
    if (target.isEntryPointProgram()) {
        QProcess::startDetached(entry, {});
    } else {
        QDesktopServices::openUrl(QUrl::fromLocalFile(entry));
    }
    // Neither tells whether a window came of it.
    status_->setText(tr("If the game does not appear, open %1 yourself.").arg(QDir::toNativeSeparators(entry)));
}

void ExportDialog::play() {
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
    const ExportJob trial{exported_.program, exported_.projectFolder, {}, exported_.target, trials.filePath("game")};
    start(trial, [this, trial] { launch(*trial.target, trial.destination); });
}

void ExportDialog::reject() {
    if (isBusy_) {
        running_.cancel();
    } else {
        QDialog::reject();
    }
}

} // namespace wend
