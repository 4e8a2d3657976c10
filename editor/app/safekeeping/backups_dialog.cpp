#include "editor/app/safekeeping/backups_dialog.h"

#include "editor/widgets/differences/difference_view.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <map>

namespace wend {
namespace {

/// Further records are only named, so that going through the list of backups stays quick.
constexpr int mostRecordsInDetail = 500;

struct FieldChange {
    /// "Exits › north › Label"
    QString label;
    bool isProse = false;
    QString before;
    QString after;
};

/// Pairs up the fields of two versions of a record, by the ids of what holds them.
class FieldChanges {
public:
    void note(const model::Element* element, QString FieldChange::* side, const QString& within = {}) {
        if (!element) {
            return;
        }
        for (const model::Field& field : element->table().fields) {
            const QString label = within + fieldWords(field.label.empty() ? field.key : field.label);
            for (std::size_t i = 0; field.children && i < field.count(*element); ++i) {
                const model::Element& child = field.child(*element, i);
                const QString step = child.id.empty() ? QString::number(i + 1) : toQt(child.id);
                note(&child, side, label + " › " + (field.type == model::FieldType::List ? step + " › " : ""));
            }
            if (!field.children && field.type != model::FieldType::Id && !model::isDefault(*element, field)) {
                const auto [position, isNew] = positions_.emplace(label, all.size());
                if (isNew) {
                    all.push_back({label, field.type == model::FieldType::Prose, {}, {}});
                }
                all[position->second].*side = fieldText(field.get(*element), field.type);
            }
        }
    }

    std::vector<FieldChange> all;

private:
    std::map<QString, std::size_t> positions_;
};

} // namespace

BackupsDialog::BackupsDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), backups_(backupsOf(document.path())), list_(new QListWidget),
      details_(new DifferenceView), restore_(primaryButton(tr("Restore"))) {
    setWindowTitle(tr("Backups"));
    offerManual(*this, "safety.md");
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Backups"));
    details_->setAccessibleName(tr("What restoring would change"));
    for (const Backup& backup : backups_) {
        const QString time = QLocale().toString(backup.made, "ddd d MMM yyyy   HH:mm:ss");
        list_->addItem(backup.isPinned ? tr("%1\nbefore a file was deleted or replaced").arg(time) : time);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(restore_, QDialogButtonBox::AcceptRole);
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addWidget(details_, 3);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(
        tr("A backup is made whenever the project is opened or saved. Restoring one can be undone."), Tone::Muted));
    column->addLayout(row);
    column->addWidget(buttons);
    resize(880, 540);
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
    details_->clear();
    try {
        if (row >= 0) {
            // First, since they can be restored even from a backup whose project file is broken.
            chosenSidecars_ = backups_[row].sidecars();
            chosenGame_ = files::readProject(backups_[row].file);
        }
    } catch (const InputError& error) {
        details_->addRemark(toQt(error.what()), Tone::Warning);
    }
    showDifferences();
    if (details_->document()->isEmpty()) {
        details_->addRemark(row < 0 ? tr("There is no backup yet.") : tr("This is the same as the project is now."));
    }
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

void BackupsDialog::showFields(const model::Record& before, const model::Record& after) {
    FieldChanges fields;
    fields.note(before.get(), &FieldChange::before);
    fields.note(after.get(), &FieldChange::after);
    for (const FieldChange& field : fields.all) {
        // Of a record that comes or goes whole, only the words are worth reading.
        if (field.before != field.after && ((before && after) || field.isProse)) {
            details_->addRemark(field.label);
            details_->addDifference(field.before, field.after);
        }
    }
}

void BackupsDialog::showDifferences() {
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
    int shown = 0;
    for (const auto& [key, change] : changes) {
        details_->addHeading(describe(change.first, change.second));
        if (++shown <= mostRecordsInDetail) {
            showFields(change.first, change.second);
        }
    }
    for (const SidecarChange& change : rehearsal.changedSidecars()) {
        details_->addHeading((change.before ? tr("Changes %1") : tr("Brings back %1")).arg(change.path));
        details_->addDifference(toQt(change.before.value_or("")), toQt(change.after.value_or("")));
    }
}

} // namespace wend
