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
        list_->addItem(QLocale().toString(backup.made.date(), "ddd d MMM yyyy") + "   " +
                       backup.made.time().toString("HH:mm:ss"));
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
        document_.edit(tr("Restore a backup"), [this](Edit& edit) { edit.become(*chosen_); });
        accept();
    });
    showChosen(-1);
    list_->setCurrentRow(0);
}

void BackupsDialog::showChosen(int row) {
    chosen_.reset();
    try {
        if (row >= 0) {
            chosen_ = files::readProject(backups_[row].file);
        }
        details_->setPlainText(chosen_ ? differences() : tr("There is no backup yet."));
    } catch (const InputError& error) {
        details_->setPlainText(toQt(error.what()));
    }
    restore_->setEnabled(chosen_.has_value());
}

QString BackupsDialog::differences() const {
    Project trial;
    trial.reset(document_.project().game());
    Edit rehearsal(trial);
    rehearsal.become(*chosen_);
    std::map<RecordKey, std::pair<model::Record, model::Record>> changes;
    for (const Swap& swap : rehearsal.takeSwaps()) {
        changes.try_emplace(swap.key, swap.before, nullptr).first->second.second = swap.after;
    }
    QStringList lines;
    for (const auto& [key, change] : changes) {
        const auto& [before, after] = change;
        const model::Element& record = before ? *before : *after;
        const QString name = key == headerKey
                                 ? tr("the game’s own fields")
                                 : toQt(record.table().noun) + " “" + toQt(model::displayName(record)) + "”";
        lines << (!before           ? tr("Brings back %1")
                  : !after          ? tr("Removes %1")
                  : before == after ? tr("Moves %1")
                                    : tr("Changes %1"))
                     .arg(name);
    }
    return lines.isEmpty() ? tr("This is the same as the project is now.") : lines.join('\n');
}

} // namespace wend
