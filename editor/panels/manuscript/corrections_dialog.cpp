#include "editor/panels/manuscript/corrections_dialog.h"

#include "editor/widgets/differences/difference_view.h"
#include "editor/widgets/help/manual_window.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace wend {
namespace {

/// "wether → weather"
QString changeInBrief(const std::vector<manuscript::Excerpt>& excerpts) {
    QString removed;
    QString added;
    for (const manuscript::Excerpt& excerpt : excerpts) {
        removed += excerpt.kind == manuscript::Excerpt::Kind::Removed ? excerpt.words : QString();
        added += excerpt.kind == manuscript::Excerpt::Kind::Added ? excerpt.words : QString();
    }
    if (removed == added) {
        return CorrectionsDialog::tr("emphasis of “%1”").arg(added.simplified());
    }
    const auto shown = [](QString words) {
        words = words.replace("\n\n", "¶").replace('\n', "↵").simplified();
        return words.isEmpty() ? CorrectionsDialog::tr("a space") : "“" + words + "”";
    };
    if (removed.isEmpty() || added.isEmpty()) {
        return (added.isEmpty() ? CorrectionsDialog::tr("delete %1") : CorrectionsDialog::tr("add %1"))
            .arg(shown(removed + added));
    }
    return shown(removed) + " → " + shown(added);
}

/// With each condition as a sentence, as on the Write page.
std::vector<manuscript::Excerpt> withConditionsInWords(const Project& project,
                                                       std::vector<manuscript::Excerpt> excerpts) {
    static const QRegularExpression marker("⟦(if|elif) ([^⟧]*)⟧");
    for (manuscript::Excerpt& excerpt : excerpts) {
        const QString source = excerpt.words;
        for (const QRegularExpressionMatch& match : marker.globalMatch(source)) {
            const QString form = match.captured(1) == "if" ? CorrectionsDialog::tr("⟦if %1⟧")
                                                           : CorrectionsDialog::tr("⟦or else, if %1⟧");
            excerpt.words.replace(match.captured(),
                                  form.arg(oneLine(describeCondition(project, toStd(match.captured(2))))));
        }
    }
    return excerpts;
}

} // namespace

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
    row->addWidget(list_, 2);
    row->addWidget(details_, 3);
    heading_ = plainLabel(summary());
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading_);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    resize(940, 580);
    listReview();
    showCount();
    apply_->setHidden(review_.corrections.empty());
    apply_->setDefault(true);

    connect(list_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { details_->pointAt(item ? item->data(Qt::UserRole).toInt() : 0); });
    list_->setCurrentRow(0);
    connect(list_, &QListWidget::itemChanged, this, &CorrectionsDialog::showCount);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &CorrectionsDialog::apply);
    // The project can be reloaded from disk meanwhile, and the review would then be of another game.
    const auto expire = [this] {
        review_.corrections.clear();
        warn(tr("The project has changed since this file was read. Close this, and take it back again."));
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
    add(static_cast<std::size_t>(changeCount()), tr("There is 1 correction."),
        tr("There are %L1 corrections. Untick any that you do not want."));
    add(review_.refusals.size(), tr("1 change cannot be taken: make it by hand."),
        tr("%L1 changes cannot be taken: make them by hand."));
    add(review_.comments.size(), tr("There is 1 comment."), tr("There are %L1 comments."));
    return sentences.join(' ');
}

void CorrectionsDialog::warn(const QString& words) {
    heading_->setText(words);
    setLabelTone(*heading_, Tone::Warning);
}

void CorrectionsDialog::addEntry(const QString& words, int paragraph, Tone tone) {
    auto* item = new QListWidgetItem(words, list_);
    item->setData(Qt::UserRole, paragraph);
    item->setToolTip(plainToolTip(words));
    if (tone == Tone::Plain) {
        item->setCheckState(Qt::Checked);
    } else {
        item->setForeground(theme().ink(tone));
    }
}

void CorrectionsDialog::listReview() {
    for (const manuscript::Correction& correction : review_.corrections) {
        details_->addHeading(correction.where);
        for (std::size_t i = 0; i < correction.changes.size(); ++i) {
            const std::vector<manuscript::Excerpt> excerpts =
                withConditionsInWords(document_.project(), correction.changes.excerpts(i));
            addEntry(correction.where + ": " + changeInBrief(excerpts), details_->addExcerpts(excerpts), Tone::Plain);
        }
    }
    for (const manuscript::Query& refusal : review_.refusals) {
        const QString words = tr("Not taken: %1").arg(refusal.where);
        addEntry(words, details_->addHeading(words), Tone::Warning);
        details_->addRemark(refusal.message, Tone::Warning);
        if (refusal.inGame != refusal.inFile) {
            details_->addDifference(refusal.inGame, refusal.inFile);
        }
    }
    for (const manuscript::Query& comment : review_.comments) {
        const QString words = tr("Comment: %1").arg(comment.where);
        addEntry(words, details_->addHeading(words), Tone::Muted);
        details_->addRemark(comment.message, Tone::Plain);
    }
}

int CorrectionsDialog::changeCount() const {
    std::size_t count = 0;
    for (const manuscript::Correction& correction : review_.corrections) {
        count += correction.changes.size();
    }
    return static_cast<int>(count);
}

int CorrectionsDialog::tickedCount() const {
    int count = 0;
    for (int row = 0, rows = changeCount(); row < rows; ++row) {
        count += list_->item(row)->checkState() == Qt::Checked ? 1 : 0;
    }
    return count;
}

void CorrectionsDialog::showCount() {
    const int count = tickedCount();
    apply_->setText(count == 1 ? tr("Make 1 Correction") : tr("Make %L1 Corrections").arg(count));
    apply_->setEnabled(count > 0);
}

void CorrectionsDialog::apply() {
    std::vector<manuscript::Correction> corrections;
    int row = 0;
    for (const manuscript::Correction& whole : review_.corrections) {
        std::vector<bool> taken(whole.changes.size());
        std::generate(taken.begin(), taken.end(), [&] { return list_->item(row++)->checkState() == Qt::Checked; });
        if (std::ranges::count(taken, true) == 0) {
            continue;
        }
        const std::optional<manuscript::Correction> part = whole.inPart(taken);
        if (!part) {
            warn(tr("The corrections in “%1” depend on each other. Tick all of them, or none.").arg(whole.where));
            return;
        }
        corrections.push_back(*part);
    }
    document_.disconnect(this);
    document_.edit(tr("Take corrections"),
                   [&](Edit& edit) { edit.replaceGame(manuscript::corrected(edit.project().game(), corrections)); });
    accept();
    Q_EMIT applied(tickedCount());
}

} // namespace wend
