#include "editor/panels/tables/table_page.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/panels/tables/csv_dialogs.h"
#include "editor/panels/tables/sheet_view.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QVBoxLayout>

namespace wend {

TablePage::TablePage(Workspace& workspace, std::vector<Sheet> sheets)
    : workspace_(workspace), sheets_(std::move(sheets)), view_(new SheetView(workspace)), filter_(new QLineEdit),
      add_(linkButton({}, [this] { add(); })), columns_(linkButton(
                                                   tr("Columns"), [this] { pickColumns(); }, Tone::Muted)),
      footnote_(plainLabel({}, Tone::Muted)) {
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setProperty("compact", true);
    filter_->setClearButtonEnabled(true);
    filter_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* files = new Chip(tr("CSV"), Tone::Muted, Chip::Shape::Flat);
    connect(files, &Chip::clicked, this, [this, files] { showFileMenu(*files); });
    auto* bar = new FlowLayout;
    bar->setContentsMargins(10, 4, 10, 4);
    for (std::size_t i = 0; i < sheets_.size(); ++i) {
        Chip* tab = tabs_.emplace_back(new Chip(sheets_[i].name));
        tab->setAccessibleName(tr("Show %1").arg(sheets_[i].name.toLower()));
        connect(tab, &Chip::clicked, this, [this, i] { showSheet(i); });
        bar->addWidget(tab);
    }
    bar->addWidget(add_);
    bar->addStretch();
    auto* tools = new QHBoxLayout;
    tools->addWidget(columns_);
    tools->addWidget(files);
    tools->addWidget(filter_);
    bar->addLayout(tools);
    footnote_->setContentsMargins(14, 7, 14, 7);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addWidget(view_, 1);
    column->addWidget(footnote_);
    setFocusProxy(view_);

    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (stale_.isActive()) {
            refresh();
        }
        view_->rearrange([&] { view_->elements().setFilter(text); });
        showFootnote();
    });
    connect(&FontSize::instance(), &FontSize::changed, this, [this] { showSheet(current_); });
    connect(view_, &SheetView::refused, this, &TablePage::showFootnote);
    // Later, since an edit made in a cell may reorder the rows while that cell's editor is still closing.
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &TablePage::refresh);
    connect(&workspace.document, &Document::changed, this, [this] {
        refusal_.clear();
        stale_.start(0);
    });
    connect(&workspace.document, &Document::replaced, this, [this] { showSheet(0); });
}

bool TablePage::turnTo(const Address& address) {
    const Project& project = workspace_.project();
    const auto has = [&](const Sheet& each) {
        const bool isInAction = std::any_of(address.path.begin(), address.path.end(),
                                            [](const Address::Step& step) { return step.key == "actions"; });
        return each.collection ? each.collection == project.collectionOf(address.record) : isInAction && isVisible();
    };
    const auto found = std::find_if(sheets_.begin(), sheets_.end(), has);
    if (found != sheets_.end() && !has(sheet())) {
        showSheet(static_cast<std::size_t>(found - sheets_.begin()));
    }
    return found != sheets_.end();
}

void TablePage::showSheet(std::size_t index) {
    current_ = index;
    for (std::size_t i = 0; i < tabs_.size(); ++i) {
        tabs_[i]->setWords(sheets_[i].name, i == index ? Tone::Accent : Tone::Muted);
    }
    add_->setWords(sheet().add, Tone::Accent);
    view_->setAccessibleName(sheet().name);
    view_->rearrange([this] { view_->elements().show(sheet(), {}); });
    filter_->clear();
    refresh();
}

QString TablePage::columnsSetting() const {
    return "columns/" + toQt(sheet().table().noun);
}

std::vector<Column> TablePage::chosenColumns() const {
    std::vector<Column> columns;
    for (const QString& key : QSettings().value(columnsSetting(), sheet().usualColumns).toStringList()) {
        const std::optional<Column> column = sheet().column(key);
        if (column && (!column->field || isRelevant(workspace_.project(), *column->field))) {
            columns.push_back(*column);
        }
    }
    return columns;
}

void TablePage::showColumns() {
    const std::vector<Column> columns = chosenColumns();
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->rearrange([&] { view_->elements().show(sheet(), columns); });
    for (int i = 0; i < std::ssize(columns); ++i) {
        view_->setColumnWidth(
            i, std::max(withFont(columns[i].usualWidth()), fontMetrics().horizontalAdvance(columns[i].heading()) + 30));
    }
}

void TablePage::pickColumns() {
    const QStringList chosen = QSettings().value(columnsSetting(), sheet().usualColumns).toStringList();
    const auto store = [this](const QVariant& keys) {
        QSettings().setValue(columnsSetting(), keys);
        showColumns();
    };
    Picks picks;
    picks.prompt = tr("Show or hide a column");
    for (const Column& column : sheet().allColumns(workspace_.project())) {
        QStringList toggled = chosen;
        const bool isShown = toggled.removeAll(column.key()) > 0;
        const bool isOfUse = !column.field || isRelevant(workspace_.project(), *column.field);
        // The last column cannot be hidden.
        if (toggled.isEmpty() || !isOfUse) {
            continue;
        }
        if (isShown) {
            picks.fixed.push_back({column.heading(), tr("shown"), Tone::Accent, [=] { store(toggled); }});
        } else {
            toggled << column.key();
            const QString detail = column.member.empty() ? QString() : tr("value");
            picks.fixed.push_back({column.heading(), detail, Tone::Muted, [=] { store(toggled); }});
        }
    }
    picks.fixed.push_back({tr("The usual columns"), {}, Tone::Muted, [this, store] { store(sheet().usualColumns); }});
    Picker::open(columns_, std::move(picks));
}

void TablePage::showFileMenu(QWidget& anchor) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the menu is gone before a file dialog waits for an answer.
    connect(
        menu->addAction(tr("Export These Rows and Columns…")), &QAction::triggered, this,
        [this] {
            const ElementModel& shown = view_->elements();
            askToExportCsv(this, workspace_.document, sheet(),
                           gridOf(workspace_.project(), sheet(), shown.rows(), shown.columns()));
        },
        Qt::QueuedConnection);
    connect(
        menu->addAction(tr("Import…")), &QAction::triggered, this,
        [this] { askToImportCsv(this, workspace_.document, sheet()); }, Qt::QueuedConnection);
    menu->popup(anchor.mapToGlobal(anchor.rect().bottomLeft()));
}

void TablePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TablePage::refresh() {
    stale_.stop();
    if (!isVisible()) {
        return;
    }
    if (view_->elements().columns() != chosenColumns()) {
        showColumns();
    } else {
        view_->rearrange([this] { view_->elements().refresh(); });
    }
    showFootnote(refusal_);
}

void TablePage::showFootnote(const QString& refusal) {
    refusal_ = refusal;
    if (!refusal.isEmpty()) {
        footnote_->setText(refusal);
    } else if (!view_->elements().rows().empty()) {
        footnote_->setText(sheet().footnote);
    } else {
        footnote_->setText(filter_->text().isEmpty() ? sheet().whenEmpty : tr("No row has those words."));
    }
    setLabelTone(*footnote_, refusal.isEmpty() ? Tone::Muted : Tone::Error);
}

void TablePage::add() {
    if (const auto collection = sheet().collection) {
        addRow([collection](Edit& edit) { return addRecord(edit, *collection); });
        return;
    }
    const Project& project = workspace_.project();
    Picks picks;
    picks.prompt = tr("Whose action is it?");
    for (const Address& owner : actionOwners(project)) {
        const bool isProtagonist = owner.record == headerKey;
        picks.fixed.push_back(
            {isProtagonist ? tr("Protagonist") : titleOf(project, owner),
             isProtagonist ? tr("offered everywhere") : fieldWords(project.element(owner)->table().noun),
             toneOf(project, owner.record),
             [this, owner] { addRow([&](Edit& edit) { return addChild(edit, owner, "actions"); }); }});
    }
    Picker::open(add_, std::move(picks));
}

void TablePage::addRow(const std::function<Address(Edit&)>& add) {
    filter_->clear();
    workspace_.document.editAndSelect(tr("Add a row"), [&](Edit& edit) { return std::vector{add(edit)}; });
    refresh();
    view_->editName();
}

} // namespace wend
