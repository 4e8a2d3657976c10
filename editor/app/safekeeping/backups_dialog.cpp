#include "editor/app/safekeeping/backups_dialog.h"

#include "editor/widgets/help/manual_window.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wend {

BackupsDialog::BackupsDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), backups_(backupsOf(document.path())), list_(new QListWidget),
      details_(new QPlainTextEdit), restore_(primaryButton(tr("Restore"))) {
    setWindowTitle(tr("Backups"));
    offerManual(*this, "safety.md");
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Backups"));
    details_->setAccessibleName(tr("What restoring would change"));
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    for (const Backup& backup : backups_) {
        const QString time = QLocale().toString(backup.made, "ddd d MMM yyyy   HH:mm:ss");
        list_->addItem(backup.isPinned ? tr("%1\nbefore a file was deleted or replaced").arg(time) : time);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(restore_, QDialogButtonBox::AcceptRole);
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 2);
    row->addWidget(details_, 3);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        tr("A backup is made whenever the project is opened or saved. Restoring one can be undone."), Tone::Muted));
    column->addLayout(row);
    column->addWidget(buttons);
    resize(660, 400);
    connect(list_, &QListWidget::currentRowChanged, this, &BackupsDialog::showChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        document_.edit(tr("Restore a backup"), [this](Edit& edit) { restoreChosen(edit); });
        accept();
    });
    showChosen(-1);
    list_->setCurrentRow(0);
}

void BackupsDialog::showChosen(int row) {
    chosenGame_.reset();
    chosenSidecars_.clear();
    QStringList lines;
    try {
        if (row >= 0) {
            // First, since they can be restored even from a backup whose project file is broken.
            chosenSidecars_ = backups_[row].sidecars();
            chosenGame_ = files::readProject(backups_[row].file);
        }
    } catch (const InputError& error) {
        lines << toQt(error.what());
    }
    lines << differences();
    if (lines.isEmpty()) {
        lines << (row < 0 ? tr("There is no backup yet.") : tr("This is the same as the project is now."));
    }
    details_->setPlainText(lines.join('\n'));
    restore_->setEnabled(chosenGame_ || !chosenSidecars_.empty());
}

void BackupsDialog::restoreChosen(Edit& edit) const {
    if (chosenGame_) {
        edit.replaceGame(*chosenGame_);
    }
    // Those that the backup lacks stay: only the author deletes a file.
    Sidecars sidecars = chosenSidecars_;
    sidecars.insert(edit.project().sidecars()->begin(), edit.project().sidecars()->end());
    edit.setSidecars(std::move(sidecars));
}

QString BackupsDialog::describe(const model::Record& before, const model::Record& after) {
    const model::Element& record = before ? *before : *after;
    const QString name = dynamic_cast<const model::Header*>(&record)
                             ? tr("the game’s own fields")
                             : toQt(record.table().noun) + " “" + toQt(model::displayName(record)) + "”";
    if (!before) {
        return tr("Brings back %1").arg(name);
    }
    if (!after) {
        return tr("Removes %1").arg(name);
    }
    return (before == after ? tr("Moves %1") : tr("Changes %1")).arg(name);
}

QStringList BackupsDialog::differences() const {
    Project trial;
    trial.reset(document_.project().game());
    trial.setSidecars(document_.project().sidecars());
    Edit rehearsal(trial);
    restoreChosen(rehearsal);
    std::map<RecordKey, std::pair<model::Record, model::Record>> changes;
    for (const Swap& swap : rehearsal.swaps()) {
        auto& [before, after] = changes.try_emplace(swap.key, swap.before, nullptr).first->second;
        after = swap.after;
    }
    QStringList lines;
    for (const auto& [key, change] : changes) {
        lines << describe(change.first, change.second);
    }
    for (const SidecarChange& change : rehearsal.changedSidecars()) {
        lines << (change.before ? tr("Changes %1") : tr("Brings back %1")).arg(change.path);
    }
    return lines;
}

} // namespace wend
