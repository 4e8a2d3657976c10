#include "editor/panels/manuscript/corrections_dialog.h"

#include "editor/widgets/differences/difference_view.h"
#include "editor/widgets/help/manual_window.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace wend {

CorrectionsDialog::CorrectionsDialog(Document& document, const QString& path, QWidget* parent)
    : QDialog(parent), document_(document), review_(manuscript::reviewCorrections(document.project().game(), path)),
      list_(new QListWidget), details_(new DifferenceView), apply_(primaryButton({})) {
    setWindowTitle(tr("Corrections in %1").arg(QFileInfo(path).fileName()));
    offerManual(*this, "manuscript.md#taking-corrections-back");
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Corrections"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    details_->setAccessibleName(tr("What would change"));
    auto* buttons =
        new QDialogButtonBox(review_.corrections.empty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    buttons->addButton(apply_, QDialogButtonBox::AcceptRole);
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addWidget(details_, 3);
    QLabel* heading = plainLabel(summary());
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    resize(940, 580);
    listReview();
    showCount();
    apply_->setHidden(review_.corrections.empty());
    apply_->setDefault(true);
    list_->setCurrentRow(0);

    connect(list_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { details_->showFrom(item ? item->data(Qt::UserRole).toInt() : 0); });
    connect(list_, &QListWidget::itemChanged, this, &CorrectionsDialog::showCount);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &CorrectionsDialog::apply);
    // The project can be reloaded from disk meanwhile, and the review would then be of another game.
    const auto expire = [this, heading] {
        review_.corrections.clear();
        heading->setText(tr("The project has changed since this file was read. Close this, and take it back again."));
        setLabelTone(*heading, Tone::Warning);
        showCount();
    };
    connect(&document, &Document::changed, this, expire);
    connect(&document, &Document::replaced, this, expire);
}

QString CorrectionsDialog::summary() const {
    QStringList sentences;
    const auto add = [&](std::size_t count, const QString& one, const QString& several) {
        if (count > 0) {
            sentences << (count == 1 ? one : several.arg(count));
        }
    };
    if (review_.corrections.empty()) {
        sentences << tr("This file has no corrections to take.");
    }
    add(review_.corrections.size(), tr("1 text is corrected."),
        tr("%L1 texts are corrected. Untick any that you do not want."));
    add(review_.refusals.size(), tr("1 change cannot be taken: make it by hand."),
        tr("%L1 changes cannot be taken: make them by hand."));
    add(review_.comments.size(), tr("There is 1 comment."), tr("There are %L1 comments."));
    return sentences.join(' ');
}

void CorrectionsDialog::addEntry(const QString& where, Tone tone) {
    auto* item = new QListWidgetItem(where, list_);
    item->setData(Qt::UserRole, details_->addHeading(where));
    item->setToolTip(plainToolTip(where));
    if (tone == Tone::Plain) {
        item->setCheckState(Qt::Checked);
    } else {
        item->setForeground(theme().ink(tone));
    }
}

void CorrectionsDialog::listReview() {
    for (const manuscript::Correction& correction : review_.corrections) {
        addEntry(correction.where, Tone::Plain);
        details_->addDifference(toQt(correction.before), toQt(correction.after));
    }
    for (const manuscript::Query& refusal : review_.refusals) {
        addEntry(tr("Not taken: %1").arg(refusal.where), Tone::Warning);
        details_->addRemark(refusal.message, Tone::Warning);
        if (refusal.inGame != refusal.inFile) {
            details_->addDifference(refusal.inGame, refusal.inFile);
        }
    }
    for (const manuscript::Query& comment : review_.comments) {
        addEntry(tr("Comment: %1").arg(comment.where), Tone::Muted);
        details_->addRemark(comment.message, Tone::Plain);
    }
}

std::vector<manuscript::Correction> CorrectionsDialog::ticked() const {
    std::vector<manuscript::Correction> corrections;
    for (int row = 0; row < std::ssize(review_.corrections); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            corrections.push_back(review_.corrections[row]);
        }
    }
    return corrections;
}

void CorrectionsDialog::showCount() {
    const std::size_t count = ticked().size();
    apply_->setText(count == 1 ? tr("Correct 1 Text") : tr("Correct %L1 Texts").arg(count));
    apply_->setEnabled(count > 0);
}

void CorrectionsDialog::apply() {
    const std::vector<manuscript::Correction> corrections = ticked();
    document_.disconnect(this);
    document_.edit(tr("Take corrections"),
                   [&](Edit& edit) { edit.replaceGame(manuscript::corrected(edit.project().game(), corrections)); });
    accept();
    Q_EMIT applied(static_cast<int>(corrections.size()));
}

} // namespace wend
