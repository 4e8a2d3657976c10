#include "editor/panels/export/destination_box.h"

#include "editor/export/book_targets.h"
#include "editor/export/destination.h"
#include "editor/project/id_from.h"
#include "editor/project/translation_files.h"
#include "editor/widgets/forms/language_choice.h"
#include "player/controller/storage.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

QString withoutPacking(const QString& path) {
    static const QRegularExpression ending(R"((\.zip|\.tar\.gz|[/\\])$)", QRegularExpression::CaseInsensitiveOption);
    return path.trimmed().remove(ending);
}

bool isBook(const ExportTarget& target) {
    return dynamic_cast<const BookTarget*>(&target) != nullptr;
}

QString settingOfExportAt(const QString& destination) {
    return "export/made-" +
           QString::fromLatin1(QCryptographicHash::hash(destination.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

DestinationBox::DestinationBox(Workspace& workspace)
    : workspace_(workspace), targets_(new QButtonGroup(this)), description_(plainLabel({}, Tone::Muted)),
      language_(new QComboBox), archive_(new QCheckBox(tr("Pack it into one archive, to upload"))),
      path_(new QLineEdit) {
    // So that what follows seldom moves under the pointer.
    description_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    description_->setAlignment(Qt::AlignTop);
    language_->setAccessibleName(tr("Language of the book"));
    language_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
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
    column->addWidget(language_, 0, Qt::AlignLeading);
    column->addWidget(captionLabel(tr("Destination")));
    column->addLayout(where);
    column->addWidget(archive_, 0, Qt::AlignLeading);

    const QSettings stored;
    const qsizetype lastUsed = exportTargetIds().indexOf(stored.value("export/target").toString());
    targets_->button(lastUsed < 0 ? 0 : static_cast<int>(lastUsed))->setChecked(true);
    archive_->setChecked(stored.value("export/archive").toBool());
    connect(targets_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool isChecked) {
        if (isChecked) {
            listLanguages();
            restorePath();
            Q_EMIT targetChanged();
        }
    });
    connect(archive_, &QAbstractButton::toggled, this, &DestinationBox::restorePath);
    connect(language_, &QComboBox::activated, this, &DestinationBox::restorePath);
    connect(choose, &QPushButton::clicked, this, &DestinationBox::browse);
    connect(path_, &QLineEdit::returnPressed, this, &DestinationBox::accepted);
    connect(path_, &QLineEdit::textEdited, this, &DestinationBox::keepTyped);
    connect(path_, &QLineEdit::textChanged, this, &DestinationBox::pathChanged);
    connect(&workspace.document, &Document::replaced, this, [this] {
        typed_.clear();
        language_->clear();
    });
    connect(&workspace.document, &Document::pathChanged, this, [this] {
        storeTyped();
        restorePath();
    });
    // A project that was never saved is named after its title, which is typed beside this.
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] {
        if (isVisible() && workspace_.document.path().isEmpty() && !typed_.contains(editionId())) {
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
    const QString shown = editionId();
    listLanguages();
    if (editionId() != shown || !typed_.contains(editionId())) {
        restorePath();
    }
}

void DestinationBox::listLanguages() {
    const QString chosen = language_->currentData().toString();
    language_->clear();
    for (const QString& tag : QStringList{QString()} + translatedLanguages(*workspace_.project().sidecars())) {
        language_->addItem(tr("Language: %1").arg(languageChoiceName(tag)), tag);
    }
    language_->setCurrentIndex(std::max(0, language_->findData(chosen)));
    language_->setVisible(isBook(target()) && language_->count() > 1);
}

QString DestinationBox::language() const {
    return isBook(target()) ? language_->currentData().toString() : QString();
}

QString DestinationBox::editionId() const {
    return language().isEmpty() ? target().id() : target().id() + '-' + language();
}

QString DestinationBox::pathOf(const QString& id, const QString& otherwise) const {
    return withoutPacking(typed_.value(id, QSettings().value(pathSetting(id), otherwise).toString()));
}

void DestinationBox::restorePath() {
    QString path = pathOf(target().id(), suggestedPath());
    if (!language().isEmpty()) {
        // Beside the book in the source's language, and not in its place.
        const qsizetype suffix = packingOf(path) == Packing::Book ? path.lastIndexOf('.') : path.size();
        path = pathOf(editionId(), path.insert(suffix, '-' + language()));
    }
    if (archive_->isChecked() && !path.isEmpty()) {
        path += suffixOf(target().archivePacking());
    }
    if (path != path_->text()) {
        path_->setText(path);
    }
    description_->setText(target().description());
}

void DestinationBox::keepTyped() {
    typed_[editionId()] = path_->text();
    if (language().isEmpty()) {
        typed_[QString()] = path_->text();
    }
}

void DestinationBox::storeTyped() const {
    for (const auto& [id, path] : typed_.asKeyValueRange()) {
        if (!path.trimmed().isEmpty()) {
            QSettings().setValue(pathSetting(id), path);
        }
    }
}

void DestinationBox::browse() {
    const QString start = destination().isEmpty() ? homeFolder() : QFileInfo(destination()).path();
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Export into"), start); !folder.isEmpty()) {
        path_->setText(QDir::toNativeSeparators(QDir(folder).filePath(suggestedName(editionId()))));
        keepTyped();
        restorePath();
    }
}

void DestinationBox::remember() const {
    QSettings stored;
    stored.setValue("export/target", target().id());
    stored.setValue("export/archive", archive_->isChecked());
    stored.setValue(pathSetting(editionId()), path_->text());
    if (language().isEmpty()) {
        stored.setValue(pathSetting(), path_->text());
    }
}

void DestinationBox::noteExport(const ExportTarget& target, const QString& destination) {
    QSettings().setValue(settingOfExportAt(destination), target.id());
}

const ExportTarget* DestinationBox::displacedTarget() const {
    const QFileInfo earlier(destination());
    try {
        checkDestination(earlier.filePath());
    } catch (const InputError&) {
        // Nothing will be replaced, and the export says why.
        return nullptr;
    }
    const auto isThere = [&](const ExportTarget* each) {
        return earlier.isDir() && QDir(earlier.filePath()).exists(each->entryPointFor(workspace_.project().header()));
    };
    const ExportTarget* noted = findExportTarget(QSettings().value(settingOfExportAt(earlier.filePath())).toString());
    if (noted && (earlier.isFile() || isThere(noted))) {
        return noted == &target() ? nullptr : noted;
    }
    const auto found = std::ranges::find_if(exportTargets(), isThere);
    return isThere(&target()) || found == exportTargets().end() ? nullptr : *found;
}

const ExportTarget& DestinationBox::target() const {
    return *exportTargets()[targets_->checkedId()];
}

QString DestinationBox::pathSetting(const QString& targetId) const {
    return "export/path-" + toQt(controller::storageKey(workspace_.project().header())) + '-' +
           QString::number(qChecksum(workspace_.document.path().toUtf8())) + targetId;
}

QString DestinationBox::homeFolder() const {
    return workspace_.document.path().isEmpty() ? QDir::homePath() : workspace_.document.folder();
}

QString DestinationBox::suggestedName(const QString& id) const {
    const QString& project = workspace_.document.path();
    const auto isTaken = [](const std::string&) { return false; };
    const QString name =
        project.isEmpty() ? toQt(idFrom(workspace_.document.title(), "game", isTaken)) : files::projectName(project);
    return name + '-' + id;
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

QString DestinationBox::suggestedPath() const {
    QString latest = withoutPacking(typed_.value(QString(), QSettings().value(pathSetting()).toString()));
    if (const QRegularExpression ending("-(" + exportTargetIds().join('|') + ")$"); latest.contains(ending)) {
        return latest.replace(ending, '-' + target().id());
    }
    const QDir folder(latest.isEmpty() ? homeFolder() : QFileInfo(latest).path());
    return QDir::toNativeSeparators(QDir::cleanPath(folder.filePath(suggestedName(target().id()))));
}

} // namespace wend
