#include "editor/panels/search/search_panel.h"

#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/forms/reveal_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t mostOccurrencesListed = 300;

enum SearchColumn : std::uint8_t { Tick, FoundIn, FoundWords, SearchColumns };

/// `middle` stands for the `length` characters at `position`, between a few words on either side.
QString inContext(const QString& text, qsizetype position, qsizetype length, const QString& middle, qsizetype after) {
    const qsizetype from = std::max<qsizetype>(0, position - 24);
    const QString words = text.mid(from, position - from) + middle + text.mid(position + length, after);
    return (from > 0 ? "…" : "") + words.simplified() + (position + length + after < text.size() ? "…" : "");
}

/// Where a position in `before` is in `after`; -1 if it lies in the stretch that differs.
qsizetype positionAfterEdit(const QString& before, const QString& after, qsizetype position, qsizetype length) {
    if (after.startsWith(QStringView(before).left(position + length))) {
        return position;
    }
    return after.endsWith(QStringView(before).mid(position)) ? position + after.size() - before.size() : -1;
}

} // namespace

SearchPanel::SearchPanel(Workspace& workspace)
    : workspace_(workspace), words_(new QLineEdit), replacement_(new QLineEdit),
      matchCase_(new QCheckBox(tr("Match case"))), wholeWords_(new QCheckBox(tr("Whole words"))),
      keepCase_(new QCheckBox(tr("Keep the case"))), inLogic_(new QCheckBox(tr("In logic too"))),
      next_(new QPushButton(tr("Next"))), replace_(new QPushButton(tr("Replace"))),
      replaceAll_(new QPushButton(tr("Replace all"))), count_(plainLabel({}, Tone::Muted)),
      list_(makePlaceList(tr("Places found"), SearchColumns)) {
    setWindowTitle(tr("Search"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 10, 2);
    column->setSpacing(3);
    column->addLayout(makeBoxes());
    column->addLayout(makeButtons());
    column->addLayout(makeOptions());
    column->addWidget(list_, 1);
    setFocusProxy(words_);

    const auto choose = [this] {
        catchUp();
        goTo(list_->currentIndex().row(), nullptr);
    };
    connect(
        list_, &QTreeWidget::itemClicked, this,
        [choose](QTreeWidgetItem*, int at) {
            if (at != Tick) {
                choose();
            }
        },
        Qt::QueuedConnection);
    connect(list_, &QTreeWidget::itemActivated, this, choose, Qt::QueuedConnection);
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &SearchPanel::search);
    // After a pause, so that typing elsewhere does not wait for the search.
    connect(&workspace.document, &Document::changed, this, [this] { stale_.start(400); });
    connect(&workspace.document, &Document::replaced, this, &SearchPanel::search);
}

QLayout* SearchPanel::makeBoxes() {
    auto* boxes = new QHBoxLayout;
    for (const auto& [box, name] : {std::pair(words_, tr("Search for")), std::pair(replacement_, tr("Replace with"))}) {
        box->setPlaceholderText(name);
        box->setAccessibleName(name);
        box->setProperty("compact", true);
        boxes->addWidget(box, 1);
        connect(box, &QLineEdit::textChanged, this, [this] { stale_.start(0); });
    }
    connect(words_, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(replacement_, &QLineEdit::returnPressed, this, &SearchPanel::replaceCurrent);
    return boxes;
}

/// They keep to the left, and so stay under the pointer when showing an occurrence opens the inspector.
QLayout* SearchPanel::makeButtons() {
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {next_, replace_, replaceAll_}) {
        buttons->addWidget(button);
    }
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    buttons->addWidget(count_, 1);
    next_->setToolTip(tr("Show the next occurrence (F3)"));
    replace_->setToolTip(tr("Replace the occurrence that is shown, and show the next"));
    replaceAll_->setToolTip(tr("Replace every occurrence that is ticked"));
    connect(next_, &QPushButton::clicked, this, [this] { step(1); });
    connect(replace_, &QPushButton::clicked, this, &SearchPanel::replaceCurrent);
    connect(replaceAll_, &QPushButton::clicked, this, &SearchPanel::replaceTicked);
    return buttons;
}

QLayout* SearchPanel::makeOptions() {
    auto* options = new FlowLayout;
    keepCase_->setChecked(true);
    keepCase_->setToolTip(tr("“Piano” becomes “Organ”, and “PIANO” becomes “ORGAN”"));
    inLogic_->setToolTip(tr("Also in conditions and between braces. To rename something, change its id instead."));
    for (QCheckBox* option : {matchCase_, wholeWords_, keepCase_, inLogic_}) {
        options->addWidget(option);
        connect(option, &QCheckBox::toggled, this, &SearchPanel::search);
    }
    return options;
}

void SearchPanel::begin() {
    words_->setFocus();
    words_->selectAll();
}

void SearchPanel::showEvent(QShowEvent* /*event*/) {
    search();
}

Query SearchPanel::query() const {
    return {words_->text(), matchCase_->isChecked(), wholeWords_->isChecked(), inLogic_->isChecked()};
}

Replacement SearchPanel::replacement() const {
    return {replacement_->text(), keepCase_->isChecked()};
}

Match SearchPanel::occurrenceAt(int row) const {
    const Match& match = matches_[rows_[row].match];
    return {match.field, match.member, match.text, {rows_[row].position}};
}

int SearchPanel::rowOf(const Match& occurrence) const {
    const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) {
        const Match& match = matches_[row.match];
        return match.isInFieldOf(occurrence) &&
               row.position == positionAfterEdit(occurrence.text, match.text, occurrence.positions[0], sought_.size());
    });
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

void SearchPanel::search() {
    stale_.stop();
    // Ticks and the current row are kept for as long as the same words are sought.
    const bool isSameSearch = std::exchange(sought_, words_->text()) == words_->text();
    std::vector<Match> spared;
    for (int row = 0; isSameSearch && row < std::ssize(rows_); ++row) {
        if (list_->topLevelItem(row)->checkState(Tick) != Qt::Checked) {
            spared.push_back(occurrenceAt(row));
        }
    }
    const int currentRow = isSameSearch && !list_->selectedItems().isEmpty() ? list_->currentIndex().row() : -1;
    const Match current = currentRow >= 0 ? occurrenceAt(currentRow) : Match();
    const int scrolledTo = isSameSearch ? list_->verticalScrollBar()->value() : 0;

    matches_ = isVisible() ? findText(workspace_.project(), query()) : std::vector<Match>();
    listRows();
    for (const Match& occurrence : spared) {
        if (QTreeWidgetItem* item = list_->topLevelItem(rowOf(occurrence))) {
            item->setCheckState(Tick, Qt::Unchecked);
        }
    }
    if (currentRow >= 0) {
        // Where the occurrence has been typed over, the next step goes to the one that has moved up into its row.
        const int row = rowOf(current);
        list_->setCurrentItem(list_->topLevelItem(row >= 0 ? row : currentRow - 1));
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolledTo);
}

void SearchPanel::listRows() {
    list_->clear();
    rows_.clear();
    std::size_t total = 0;
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        total += matches_[i].positions.size();
        for (std::size_t k = 0; k < matches_[i].positions.size() && rows_.size() < mostOccurrencesListed; ++k) {
            rows_.push_back({i, matches_[i].positions[k]});
        }
    }
    const qsizetype length = sought_.size();
    for (const auto& [index, position] : rows_) {
        const Match& match = matches_[index];
        const QString found = match.text.mid(position, length);
        const QString words = replacement_->text().isEmpty()
                                  ? inContext(match.text, position, length, found, 100)
                                  : inContext(match.text, position, length,
                                              '[' + found + " → " + replacement().insteadOf(found, sought_) + ']', 60);
        auto* item = new QTreeWidgetItem(list_, {{}, whereabouts(workspace_.project(), match.field), words});
        item->setCheckState(Tick, Qt::Checked);
        item->setData(Tick, Qt::AccessibleTextRole, tr("Replace here"));
        item->setForeground(FoundIn, theme().muted);
    }
    list_->resizeColumnToContents(Tick);
    list_->setColumnWidth(FoundIn, width() / 3);
    for (QPushButton* button : {next_, replace_, replaceAll_}) {
        button->setEnabled(total > 0);
    }
    if (total > rows_.size()) {
        count_->setText(tr("%L1 found; the first %2 are listed").arg(total).arg(rows_.size()));
    } else {
        count_->setText(sought_.isEmpty() ? QString() : tr("%L1 found").arg(total));
    }
}

void SearchPanel::catchUp() {
    if (stale_.isActive()) {
        search();
    }
}

QWidget* SearchPanel::ownFocus() const {
    QWidget* focused = window()->focusWidget();
    return isAncestorOf(focused) ? focused : nullptr;
}

void SearchPanel::goTo(int row, QWidget* keeper) {
    if (row >= 0 && row < std::ssize(rows_)) {
        list_->setCurrentItem(list_->topLevelItem(row));
        const Match occurrence = occurrenceAt(row);
        revealWords(workspace_, {occurrence.field, occurrence.text, occurrence.positions[0], sought_.size()}, *this,
                    keeper);
    }
}

void SearchPanel::step(int by) {
    catchUp();
    if (const int count = static_cast<int>(rows_.size()); count > 0) {
        const int row = list_->selectedItems().isEmpty() ? std::min(by, 0) : list_->currentIndex().row() + by;
        goTo((row + count) % count, ownFocus());
    }
}

void SearchPanel::replaceCurrent() {
    catchUp();
    // Nothing is replaced that the author has not been shown.
    if (list_->selectedItems().isEmpty()) {
        step(1);
        return;
    }
    QWidget* keeper = ownFocus();
    int row = list_->currentIndex().row();
    const Match old = occurrenceAt(row);
    const qsizetype end =
        old.positions[0] + replacement().insteadOf(old.text.mid(old.positions[0], sought_.size()), sought_).size();
    workspace_.document.edit(tr("Replace “%1”").arg(sought_),
                             [&](Edit& edit) { replaceText(edit, old, query(), replacement()); });
    search();
    // The replacement may itself have the words in it.
    while (row < std::ssize(rows_) && matches_[rows_[row].match].isInFieldOf(old) && rows_[row].position < end) {
        ++row;
    }
    list_->clearSelection();
    goTo(row, keeper);
}

void SearchPanel::replaceTicked() {
    catchUp();
    std::vector<Match> ticked = matches_;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (list_->topLevelItem(row)->checkState(Tick) != Qt::Checked) {
            std::erase(ticked[rows_[row].match].positions, rows_[row].position);
        }
    }
    std::size_t replaced = 0;
    workspace_.document.edit(tr("Replace “%1”").arg(sought_), [&](Edit& edit) {
        for (const Match& match : ticked) {
            replaceText(edit, match, query(), replacement());
            replaced += match.positions.size();
        }
    });
    search();
    count_->setText(tr("%L1 replaced").arg(replaced));
}

} // namespace wend
