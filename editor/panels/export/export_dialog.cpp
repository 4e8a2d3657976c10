#include "editor/panels/export/export_dialog.h"

#include "editor/document/authoring.h"
#include "editor/export/destination.h"
#include "editor/widgets/help/manual_window.h"
#include "player/controller/progress.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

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
#include <QtConcurrentRun>

namespace wend {
namespace {

constexpr int progressPerStep = 100;

/// The target and the packing are remembered for the author, and the path for each game.
QString pathSetting(const Workspace& workspace) {
    return "export/path-" + toQt(reading::storageKey(workspace.project().header())) + '-' +
           QString::number(qChecksum(workspace.document.path().toUtf8()));
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), web_(new QRadioButton(tr("Web page"))),
      linux_(new QRadioButton(tr("Linux program"))), archive_(new QCheckBox(tr("Pack it into one archive, to upload"))),
      path_(new QLineEdit), progress_(new QProgressBar), status_(plainLabel({})), export_(primaryButton(tr("Export"))),
      anyway_(new QPushButton(tr("Export anyway"))), play_(new QPushButton(tr("Play it"))),
      show_(new QPushButton(tr("Show folder"))), close_(new QPushButton) {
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
    column->addWidget(progress_);
    column->addWidget(status_, 1);
    column->addLayout(makeButtons());
    connect(&running_, &QFutureWatcherBase::finished, this, &ExportDialog::finish);

    workspace.marks.checkNow();
    const auto warnings = static_cast<int>(workspace.marks.problems().size());
    if (workspace.marks.program()->hasErrors()) {
        showState(tr("A game with errors cannot be exported. Mend those in the list of problems first."), true);
    } else {
        showState(warnings == 0 ? QString()
                  : warnings == 1
                      ? tr("The list of problems has a warning. It does not stop an export.")
                      : tr("The list of problems has %1 warnings. They do not stop an export.").arg(warnings));
    }
}

ExportDialog::~ExportDialog() {
    isCancelled_ = true;
    running_.waitForFinished();
}

QWidget* ExportDialog::makeSettings() {
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    const auto addTarget = [column](QAbstractButton* button, const QString& explanation) {
        QLabel* label = plainLabel(explanation, Tone::Muted);
        label->setContentsMargins(21, 0, 0, 6);
        button->setAccessibleDescription(explanation);
        column->addWidget(button, 0, Qt::AlignLeft);
        column->addWidget(label);
    };
    addTarget(web_, tr("One file that plays in a browser, on any computer or phone."));
    addTarget(linux_, tr("A folder with a player in it, which needs nothing installed."));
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
    (stored.value("export/target") == "linux" ? linux_ : web_)->setChecked(true);
    archive_->setChecked(stored.value("export/archive").toBool());
    path_->setAccessibleName(tr("Destination"));
    const QString suggested = QDir::toNativeSeparators(QDir(homeFolder()).filePath(suggestedName()));
    path_->setText(stored.value(pathSetting(workspace_), suggested).toString());
    renameDestination();
    connect(web_, &QAbstractButton::toggled, this, &ExportDialog::renameDestination);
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

ExportTarget ExportDialog::target() const {
    return web_->isChecked() ? ExportTarget::Web : ExportTarget::Linux;
}

QString ExportDialog::homeFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

QString ExportDialog::suggestedName() const {
    const QString& project = workspace_.document.path();
    return (project.isEmpty()
                ? toQt(idFrom(workspace_.document.title(), "game", [](const std::string&) { return false; }))
                : files::projectName(project)) +
           "-web";
}

QString ExportDialog::destination() const {
    QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    path = path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
    path = QDir::cleanPath(QDir(homeFolder()).absoluteFilePath(path));
    return archive_->isChecked() && packingOf(path) == Packing::Folder ? path + archiveSuffix(target()) : path;
}

void ExportDialog::renameDestination() {
    QString path = path_->text().trimmed();
    path.remove(QRegularExpression(R"((\.zip|\.tar\.gz|[/\\])$)", QRegularExpression::CaseInsensitiveOption));
    path.replace(QRegularExpression("-(web|linux)$"), target() == ExportTarget::Web ? "-web" : "-linux");
    path_->setText(archive_->isChecked() ? path + archiveSuffix(target()) : path);
}

void ExportDialog::showState(const QString& words, bool isError) {
    status_->setText(words);
    setLabelTone(*status_, isError ? Tone::Error : Tone::Plain);
    settings_->setEnabled(!isBusy_);
    export_->setEnabled(!isBusy_ && !workspace_.marks.program()->hasErrors());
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
    stored.setValue("export/target", target() == ExportTarget::Web ? "web" : "linux");
    stored.setValue("export/archive", archive_->isChecked());
    stored.setValue(pathSetting(workspace_), path_->text());
    exported_ = {workspace_.marks.program(), workspace_.document.folder(),
                 withWalkthroughs ? *workspace_.project().walkthroughs() : Walkthroughs(), target(), destination()};
    start(exported_, {});
}

void ExportDialog::start(const ExportJob& job, std::function<void()> then) {
    then_ = std::move(then);
    isCancelled_ = false;
    isBusy_ = true;
    progress_->setValue(0);
    showState(tr("Starting…"));
    close_->setFocus();
    const auto report = [this, last = -1](ExportStep step, double share) mutable {
        const int value = qRound((static_cast<int>(step) + share) * progressPerStep);
        if (std::exchange(last, value) != value) {
            QMetaObject::invokeMethod(this, [this, step, value] {
                progress_->setValue(value);
                status_->setText(step == ExportStep::Walking     ? tr("Playing the walkthroughs…")
                                 : step == ExportStep::Gathering ? tr("Gathering the game’s files…")
                                                                 : tr("Writing…"));
            });
        }
        return !isCancelled_;
    };
    running_.setFuture(QtConcurrent::run([job, report]() -> Outcome {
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
    }));
}

void ExportDialog::finish() {
    const Outcome outcome = running_.result();
    isBusy_ = false;
    if (!outcome.isDone) {
        showState(outcome.failure.isEmpty() ? tr("Cancelled. Nothing was written.") : outcome.failure,
                  !outcome.failure.isEmpty());
        anyway_->setVisible(outcome.isFaultOfGame);
        return;
    }
    showState(tr("The game is ready in %1.").arg(QDir::toNativeSeparators(exported_.destination)));
    play_->show();
    show_->show();
    play_->setFocus();
    if (then_) {
        then_();
    }
}

void ExportDialog::launch(ExportTarget target, const QDir& folder) {
    const QString entry = folder.filePath(entryPoint(target));
    target == ExportTarget::Web ? QDesktopServices::openUrl(QUrl::fromLocalFile(entry))
                                : QProcess::startDetached(entry, {});
    // Neither tells whether a window came of it.
    status_->setText(tr("If the game does not appear, open %1 yourself.").arg(QDir::toNativeSeparators(entry)));
}

void ExportDialog::play() {
    if (packingOf(exported_.destination) == Packing::Folder) {
        launch(exported_.target, exported_.destination);
        return;
    }
    // An archive cannot be played as it is, so the same bundle goes to a folder that lasts as long as the editor.
    static const QTemporaryDir trials;
    if (!trials.isValid()) {
        showState(tr("There is no temporary folder to play it in: %1").arg(trials.errorString()), true);
        return;
    }
    const ExportJob trial{exported_.program, exported_.projectFolder, {}, exported_.target, trials.filePath("game")};
    start(trial, [this, trial] { launch(trial.target, trial.destination); });
}

void ExportDialog::reject() {
    if (isBusy_) {
        isCancelled_ = true;
    } else {
        QDialog::reject();
    }
}

} // namespace wend
