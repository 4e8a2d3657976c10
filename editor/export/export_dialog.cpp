#include "editor/export/export_dialog.h"

#include "editor/bundles/linux_bundle.h"
#include "player/files/files.h"
#include "player/style/widgets.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace wend {

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), folder_(new QLineEdit), status_(plainLabel({})),
      export_(primaryButton(tr("Export"))), play_(new QPushButton(tr("Play it"))),
      show_(new QPushButton(tr("Show folder"))) {
    setWindowTitle(tr("Export"));
    setMinimumWidth(520);
    const Document& document = workspace.document;
    const QString name = document.path().isEmpty() ? "game" : files::projectName(document.path());
    folder_->setText(QDir::toNativeSeparators(
        QDir(document.path().isEmpty() ? QDir::homePath() : document.folder()).filePath(name + "-linux")));
    folder_->setAccessibleName(tr("Folder"));
    auto* browse = new QPushButton(tr("Choose…"));
    auto* close = new QPushButton(tr("Close"));
    QLabel* title = plainLabel(tr("Export “%1” for Linux").arg(document.title()));
    title->setFont(uiFont(1.2, QFont::DemiBold));

    auto* where = new QHBoxLayout;
    where->addWidget(folder_);
    where->addWidget(browse);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play_);
    buttons->addWidget(show_);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(export_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(title);
    column->addWidget(
        plainLabel(tr("This makes a folder to hand to a friend, who starts “play” in it and needs nothing installed."),
                   Tone::Muted));
    column->addWidget(captionLabel(tr("Folder")));
    column->addLayout(where);
    column->addWidget(status_);
    column->addLayout(buttons);
    status_->setMinimumHeight(3 * fontMetrics().height());
    status_->setAlignment(Qt::AlignTop);
    play_->hide();
    show_->hide();
    export_->setDefault(true);
    folder_->selectAll();

    connect(browse, &QPushButton::clicked, this, [this, name] {
        if (const QString parentFolder = QFileDialog::getExistingDirectory(this, tr("Make the game’s folder in"));
            !parentFolder.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(QDir(parentFolder).filePath(name + "-linux")));
        }
    });
    connect(close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(play_, &QPushButton::clicked, this,
            [this] { QProcess::startDetached(QDir(destination()).filePath("play"), {}); });
    connect(show_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(destination())); });
    connect(&running_, &QFutureWatcherBase::finished, this, &ExportDialog::finish);

    workspace.marks.checkNow();
    if (workspace.marks.program()->hasErrors()) {
        status_->setText(tr("A game with errors cannot be exported. Mend those in the list of problems first."));
        setLabelTone(*status_, Tone::Error);
        export_->setEnabled(false);
    }
}

QString ExportDialog::destination() const {
    QString path = QDir::fromNativeSeparators(folder_->text().trimmed());
    path = path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
    return QDir(workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder())
        .absoluteFilePath(path);
}

void ExportDialog::start() {
    export_->setEnabled(false);
    status_->setText(tr("Exporting…"));
    setLabelTone(*status_, Tone::Muted);
    running_.setFuture(QtConcurrent::run(
        [program = workspace_.marks.program(), from = workspace_.document.folder(), to = destination()] {
            try {
                exportLinuxBundle(*program, from, to);
                return QString();
            } catch (const InputError& error) {
                return toQt(error.what());
            }
        }));
}

void ExportDialog::finish() {
    const QString failure = running_.result();
    status_->setText(failure.isEmpty() ? tr("The game is ready in %1.").arg(QDir::toNativeSeparators(destination()))
                                       : failure);
    setLabelTone(*status_, failure.isEmpty() ? Tone::Plain : Tone::Error);
    export_->setEnabled(true);
    play_->setVisible(failure.isEmpty());
    show_->setVisible(failure.isEmpty());
}

void ExportDialog::reject() {
    running_.waitForFinished();
    QDialog::reject();
}

} // namespace wend
