#include "editor/panels/search/search_panel.h"

#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/forms/sentence.h"
#include "player/support/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int mostMatchesListed = 300;

QString around(const QString& text, qsizetype position) {
    const qsizetype from = std::max<qsizetype>(0, position - 24);
    return (from > 0 ? "…" : "") + text.mid(from, 160).simplified();
}

} // namespace

SearchPanel::SearchPanel(Workspace& workspace)
    : workspace_(workspace), words_(new QLineEdit), replacement_(new QLineEdit),
      matchCase_(new QCheckBox(tr("Match case"))), wholeWords_(new QCheckBox(tr("Whole words"))),
      inLogic_(new QCheckBox(tr("In logic too"))), replace_(new QPushButton(tr("Replace"))),
      count_(plainLabel({}, Tone::Muted)), list_(makePlaceList(tr("Places found"), 3)) {
    setWindowTitle(tr("Search"));
    auto* boxes = new QHBoxLayout;
    for (const auto& [box, name] : {std::pair(words_, tr("Search for")), std::pair(replacement_, tr("Replace with"))}) {
        box->setPlaceholderText(name);
        box->setAccessibleName(name);
        box->setProperty("compact", true);
        boxes->addWidget(box);
        connect(box, &QLineEdit::textChanged, this, [this] { stale_.start(0); });
    }
    boxes->addWidget(replace_);
    auto* options = new QHBoxLayout;
    for (QCheckBox* option : {matchCase_, wholeWords_, inLogic_}) {
        options->addWidget(option);
        connect(option, &QCheckBox::toggled, this, &SearchPanel::search);
    }
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    options->addWidget(count_, 1);
    inLogic_->setToolTip(tr("Also in conditions and between braces. To rename something, change its id instead."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 10, 2);
    column->setSpacing(3);
    column->addLayout(boxes);
    column->addLayout(options);
    column->addWidget(list_, 1);
    setFocusProxy(words_);

    const auto goTo = [this](QTreeWidgetItem* item, int at) {
        if (at > 0 && !stale_.isActive()) {
            workspace_.selection().reveal(matches_[list_->indexOfTopLevelItem(item)].field);
        }
    };
    connect(list_, &QTreeWidget::itemClicked, this, goTo);
    connect(list_, &QTreeWidget::itemActivated, this, [goTo](QTreeWidgetItem* item) { goTo(item, 1); });
    connect(words_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(replace_, &QPushButton::clicked, this, &SearchPanel::replaceTicked);
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &SearchPanel::search);
    // After a pause, so that typing elsewhere does not wait for the search.
    connect(&workspace.document, &Document::changed, this, [this] { stale_.start(400); });
    connect(&workspace.document, &Document::replaced, this, &SearchPanel::search);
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

void SearchPanel::search() {
    stale_.stop();
    // A row stays unticked for as long as the same words are sought.
    std::vector<Match> spared;
    for (int i = 0; sought_ == words_->text() && i < list_->topLevelItemCount(); ++i) {
        if (list_->topLevelItem(i)->checkState(0) != Qt::Checked) {
            spared.push_back(matches_[i]);
        }
    }
    sought_ = words_->text();
    list_->clear();
    matches_ = isVisible() ? findText(workspace_.project(), query()) : std::vector<Match>();
    const QString replacement = replacement_->text();
    for (int i = 0; i < std::ssize(matches_) && i < mostMatchesListed; ++i) {
        const Match& match = matches_[i];
        const QString preview = replacement.isEmpty()
                                    ? QString()
                                    : "  →  " + around(match.replaced(query(), replacement), match.positions[0]);
        auto* item = new QTreeWidgetItem(
            list_, {{},
                    whereabouts(workspace_.project(), match.field),
                    around(match.text, match.positions[0]).left(preview.isEmpty() ? 160 : 40 + words_->text().size()) +
                        preview});
        const auto isThis = [&](const Match& other) {
            return other.field == match.field && other.member == match.member;
        };
        item->setCheckState(0, std::any_of(spared.begin(), spared.end(), isThis) ? Qt::Unchecked : Qt::Checked);
        item->setData(0, Qt::AccessibleTextRole, tr("Replace here"));
        item->setForeground(1, theme().muted);
    }
    list_->resizeColumnToContents(0);
    list_->setColumnWidth(1, width() / 3);
    replace_->setEnabled(!matches_.empty());
    count_->setText(words_->text().isEmpty() ? QString()
                    : matches_.size() > mostMatchesListed
                        ? tr("In %L1 places; the first %2 are listed").arg(matches_.size()).arg(mostMatchesListed)
                    : matches_.size() == 1 ? tr("In 1 place")
                                           : tr("In %L1 places").arg(matches_.size()));
}

void SearchPanel::replaceTicked() {
    if (stale_.isActive()) {
        search();
    }
    int places = 0;
    workspace_.document.edit(tr("Replace “%1”").arg(words_->text()), [&](Edit& edit) {
        for (int i = 0; i < std::ssize(matches_); ++i) {
            if (const QTreeWidgetItem* item = list_->topLevelItem(i); !item || item->checkState(0) == Qt::Checked) {
                replaceText(edit, matches_[i], query(), replacement_->text());
                ++places;
            }
        }
    });
    search();
    count_->setText(tr("Places changed: %L1").arg(places));
}

} // namespace wend
