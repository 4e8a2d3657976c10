#include "editor/panels/export/destination_box.h"

#include "editor/export/destination.h"
#include "editor/project/id_from.h"
#include "player/controller/storage.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

namespace wend {

DestinationBox::DestinationBox(Workspace& workspace)
    : workspace_(workspace), targets_(new QButtonGroup(this)), description_(plainLabel({}, Tone::Muted)),
      archive_(new QCheckBox(tr("Pack it into one archive, to upload"))), path_(new QLineEdit) {
    // So that what follows seldom moves under the pointer.
    description_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    description_->setAlignment(Qt::AlignTop);
    path_->setAccessibleName(tr("Destination"));
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAccessibleName(tr("Choose the destination"));
    auto* where = new QHBoxLayout;
    where->addWidget(path_);
    where->addWidget(choose);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(captionLabel(tr("Make it as")));
    column->addLayout(makeTargets());
    column->addWidget(description_);
    column->addWidget(captionLabel(tr("Destination")));
    column->addLayout(where);
    column->addWidget(archive_, 0, Qt::AlignLeading);

    const QSettings stored;
    const qsizetype lastUsed = exportTargetIds().indexOf(stored.value("export/target").toString());
    targets_->button(lastUsed < 0 ? 0 : static_cast<int>(lastUsed))->setChecked(true);
    archive_->setChecked(stored.value("export/archive").toBool());
    connect(targets_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool isChecked) {
        if (isChecked) {
            renameDestination();
            Q_EMIT targetChanged();
        }
    });
    connect(archive_, &QAbstractButton::toggled, this, &DestinationBox::renameDestination);
    connect(choose, &QPushButton::clicked, this, &DestinationBox::browse);
    connect(path_, &QLineEdit::returnPressed, this, &DestinationBox::accepted);
    connect(&workspace.document, &Document::pathChanged, this, &DestinationBox::restorePath);
    // A project that was never saved is named after its title, which is typed beside this.
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] {
        if (isVisible() && workspace_.document.path().isEmpty() && !path_->isModified()) {
            restorePath();
        }
    });
}

QLayout* DestinationBox::makeTargets() {
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    for (int id = 0; const ExportTarget* offered : exportTargets()) {
        auto* button = new QRadioButton(offered->displayName());
        button->setAccessibleDescription(offered->description());
        button->setToolTip(plainToolTip(offered->description()));
        grid->addWidget(button, id / columns, id % columns, Qt::AlignLeading);
        targets_->addButton(button, id++);
    }
    return grid;
}

void DestinationBox::showEvent(QShowEvent* /*event*/) {
    if (!path_->isModified()) {
        restorePath();
    }
}

void DestinationBox::restorePath() {
    const QString suggested = QDir::toNativeSeparators(QDir(homeFolder()).filePath(suggestedName()));
    path_->setText(QSettings().value(pathSetting(), suggested).toString());
    renameDestination();
}

void DestinationBox::browse() {
    const QString start = destination().isEmpty() ? homeFolder() : QFileInfo(destination()).path();
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Export into"), start); !folder.isEmpty()) {
        path_->setText(QDir::toNativeSeparators(QDir(folder).filePath(suggestedName())));
        path_->setModified(true);
        renameDestination();
    }
}

void DestinationBox::remember() const {
    QSettings stored;
    stored.setValue("export/target", target().id());
    stored.setValue("export/archive", archive_->isChecked());
    stored.setValue(pathSetting(), path_->text());
}

const ExportTarget& DestinationBox::target() const {
    return *exportTargets()[targets_->checkedId()];
}

QString DestinationBox::pathSetting() const {
    return "export/path-" + toQt(controller::storageKey(workspace_.project().header())) + '-' +
           QString::number(qChecksum(workspace_.document.path().toUtf8()));
}

QString DestinationBox::homeFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

QString DestinationBox::suggestedName() const {
    const QString& project = workspace_.document.path();
    const auto isTaken = [](const std::string&) { return false; };
    const QString name =
        project.isEmpty() ? toQt(idFrom(workspace_.document.title(), "game", isTaken)) : files::projectName(project);
    return name + '-' + target().id();
}

QString DestinationBox::destination() const {
    QString path = QDir::fromNativeSeparators(path_->text().trimmed());
    if (path.isEmpty()) {
        return {};
    }
    if (path.startsWith("~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    path = QDir::cleanPath(QDir(homeFolder()).absoluteFilePath(path));
    return archive_->isChecked() && packingOf(path) == Packing::Folder ? path + suffixOf(target().archivePacking())
                                                                       : path;
}

void DestinationBox::renameDestination() {
    const bool isAuthorsOwn = path_->isModified();
    QString path = path_->text().trimmed();
    path.remove(QRegularExpression(R"((\.zip|\.tar\.gz|[/\\])$)", QRegularExpression::CaseInsensitiveOption));
    path.replace(QRegularExpression("-(" + exportTargetIds().join('|') + ")$"), '-' + target().id());
    path_->setText(archive_->isChecked() ? path + suffixOf(target().archivePacking()) : path);
    path_->setModified(isAuthorsOwn);
    description_->setText(target().description());
}

} // namespace wend
