#include "editor/panels/outline/outline_panel.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/document/edits/ordering.h"
#include "editor/panels/outline/counting_delegate.h"
#include "editor/widgets/forms/drafts.h"
#include "player/support/style/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

namespace wend {

using model::Collection;

OutlinePanel::OutlinePanel(Workspace& workspace, std::function<void(QMenu&)> fillMenu)
    : workspace_(workspace), model_(new OutlineModel(workspace, this)), tree_(new QTreeView),
      addMenu_(new QMenu(tr("&Add"), this)) {
    tree_->setAccessibleName(tr("Outline"));
    tree_->setModel(model_);
    const auto changeOf = [this](const QModelIndex& index) -> TypedChange {
        return [key = model_->keyOf(index)](Edit& edit, const QString& name) { OutlineModel::rename(edit, key, name); };
    };
    tree_->setItemDelegate(new CountingDelegate(workspace, *model_, changeOf, tree_));
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setIndentation(14);
    tree_->setUniformRowHeights(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setStyleSheet(
        "QTreeView { background: transparent; outline: 0; } QTreeView::item { padding: 3px 0; border: 0; }"
        "QTreeView::item:selected { background: palette(highlight); }");
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setDragDropMode(QAbstractItemView::DragDrop);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->installEventFilter(this);
    setFocusProxy(tree_);

    const std::initializer_list<std::pair<QString, Collection>> sorts{
        {tr("Location"), Collection::Locations}, {tr("Entity"), Collection::Entities},
        {tr("Dialogue"), Collection::Dialogues}, {tr("Ending"), Collection::Endings},
        {tr("Variable"), Collection::Variables}, {tr("Rule"), Collection::Rules},
        {tr("Routine"), Collection::Routines},   {tr("Kind"), Collection::Kinds},
        {tr("Slot"), Collection::Slots}};
    for (const auto& [text, collection] : sorts) {
        QAction* action = addMenu_->addAction(text, this, [this, sort = collection] { add(sort); });
        if (collection == Collection::Kinds || collection == Collection::Slots) {
            connect(addMenu_, &QMenu::aboutToShow, action,
                    [this, action] { action->setVisible(showsThings(workspace_.project())); });
        }
    }
    addRolePlayingMenu();
    auto* addButton = new Chip(tr("+ Add…"), Tone::Accent, Chip::Shape::Flat);
    connect(addButton, &Chip::clicked, this,
            [this, addButton] { addMenu_->popup(addButton->mapToGlobal(QPoint(0, -addMenu_->sizeHint().height()))); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 0, 8);
    column->addWidget(tree_, 1);
    column->addWidget(addButton, 0, Qt::AlignLeft);

    connect(model_, &OutlineModel::rowsInserted, this, &OutlinePanel::expandRows);
    connect(model_, &OutlineModel::rowsMoved, this, [this] { tree_->scrollTo(tree_->currentIndex()); });
    connect(model_, &OutlineModel::modelReset, this, [this] { expandRows({}, 0, model_->rowCount() - 1); });
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        {
            const QScopedValueRollback syncing(isSyncing_, true);
            model_->applyChange(change);
            hideEmptyHeadings();
        }
        showSelection();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        const QScopedValueRollback syncing(isSyncing_, true);
        isOpen_.clear();
        model_->rebuild();
        hideEmptyHeadings();
    });
    connect(&workspace.diagnostics, &Diagnostics::checked, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.vocabulary, &Vocabulary::changed, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.selection(), &Selection::changed, this, &OutlinePanel::showSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::publishSelection);
    // On release, since a press may be the start of a drag to the view that is showing.
    connect(tree_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        // The row also shows as selected while one of its actions or exits is.
        if (tree_->selectionModel()->selectedIndexes() == QModelIndexList{index}) {
            workspace_.selection().reveal({model_->keyOf(index), {}});
        }
    });
    for (const auto signal : {&QTreeView::collapsed, &QTreeView::expanded}) {
        connect(tree_, signal, this, [this](const QModelIndex& index) {
            if (!isSyncing_ && model_->keyOf(index) != noRecord) {
                isOpen_[model_->keyOf(index)] = tree_->isExpanded(index);
            }
        });
    }
    connect(tree_, &QWidget::customContextMenuRequested, this, [this, fillMenu = std::move(fillMenu)](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addMenu(addMenu_);
        if (model_->keyOf(tree_->currentIndex()) != noRecord) {
            menu->addAction(tr("Move Up\tAlt+Up"), this, [this] { model_->step(tree_->currentIndex(), -1); });
            menu->addAction(tr("Move Down\tAlt+Down"), this, [this] { model_->step(tree_->currentIndex(), 1); });
        }
        fillMenu(*menu);
        menu->popup(tree_->viewport()->mapToGlobal(at));
    });
}

bool OutlinePanel::eventFilter(QObject* /*tree*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::AltModifier ||
        (key.key() != Qt::Key_Up && key.key() != Qt::Key_Down)) {
        return false;
    }
    // Taking the override keeps the keys from the Map menu.
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        model_->step(tree_->currentIndex(), key.key() == Qt::Key_Up ? -1 : 1);
    }
    return true;
}

void OutlinePanel::expandRows(const QModelIndex& parent, int first, int last) {
    // In a large project rows start closed, or the tree would be too long to find anything in.
    const bool isSmall = workspace_.project().keyCount() < 2 * static_cast<int>(OutlineTree::longestList);
    const auto restore = [&](const QModelIndex& index) {
        const auto chosen = isOpen_.find(model_->keyOf(index));
        const bool isUsuallyOpen = !model_->isPage(index) && (isSmall || !index.parent().isValid());
        if (chosen == isOpen_.end() ? isUsuallyOpen : chosen->second) {
            tree_->expand(index);
        }
    };
    if (parent.isValid() && model_->rowCount(parent) == 1) {
        restore(parent);
    }
    for (int row = first; row <= last; ++row) {
        if (const QModelIndex index = model_->index(row, 0, parent); model_->hasChildren(index)) {
            restore(index);
            expandRows(index, 0, model_->rowCount(index) - 1);
        }
    }
}

void OutlinePanel::hideEmptyHeadings() {
    for (int row = 1; row < model_->rowCount(); ++row) {
        if (const bool isEmpty = !model_->hasChildren(model_->index(row, 0)); isEmpty != tree_->isRowHidden(row, {})) {
            tree_->setRowHidden(row, {}, isEmpty);
        }
    }
}

void OutlinePanel::showSelection() {
    if (isSyncing_) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    const std::vector<Address>& addresses = workspace_.selection().all();
    QItemSelection selected;
    // Thousands of separate ranges would make every repaint of the tree slow.
    for (std::size_t i = 0; i < addresses.size() && i < 200; ++i) {
        if (const QModelIndex index = model_->indexOf(addresses[i].record); index.isValid()) {
            selected.select(index, index);
        }
    }
    tree_->selectionModel()->select(selected, QItemSelectionModel::ClearAndSelect);
    if (!selected.isEmpty()) {
        tree_->selectionModel()->setCurrentIndex(selected.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void OutlinePanel::publishSelection() {
    if (isSyncing_) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    std::vector<Address> addresses;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        if (workspace_.project().element(model_->keyOf(index))) {
            addresses.emplace_back(model_->keyOf(index));
        }
    }
    workspace_.selection().set(std::move(addresses));
}

void OutlinePanel::addRolePlayingMenu() {
    QMenu* menu = addMenu_->addMenu(tr("Role-playing"));
    const std::initializer_list<std::pair<QString, Collection>> sorts{
        {tr("Quest"), Collection::Quests},
        {tr("Codex entry"), Collection::Codex},
        {tr("Group on the character sheet"), Collection::Sheet},
        {tr("Page"), Collection::Pages},
        {tr("Class"), Collection::Classes},
        {tr("Achievement"), Collection::Achievements},
        {tr("Named formula"), Collection::Formulas},
        {tr("Status"), Collection::Statuses}};
    menu->addAction(tr("Encounter"), this, [this] { addEncounter(); });
    for (const auto& [text, collection] : sorts) {
        menu->addAction(text, this, [this, sort = collection] { add(sort); });
    }
    menu->addSeparator();
    menu->addAction(tr("Character creation"), this, [this] { startUsing(Feature::Creation, "creation"); });
    menu->addAction(tr("Clock"), this, [this] { startUsing(Feature::Clock, "clock"); });
    menu->addAction(tr("Dice for checks"), this, [this] { startUsing(Feature::Checks, "checks"); });
    menu->addAction(tr("Experience and levels"), this, [this] { startUsing(Feature::Levels, "advancement"); });
    menu->addAction(tr("Chapter cards, checkpoints and endings to collect"), this,
                    [this] { startUsing(Feature::Replay, "gallery"); });
}

void OutlinePanel::addEncounter() {
    const RecordKey place = workspace_.project().locationOf(workspace_.selection().current().record);
    RecordKey key = noRecord;
    workspace_.document.edit(tr("Add"), [&](Edit& edit) {
        key = addRecord(edit, Collection::Entities, {}, [&](model::Element& record) {
            auto& encounter = static_cast<model::Entity&>(record);
            encounter.id = freeId(edit.project(), {}, "encounter");
            encounter.foes.emplace_back();
            if (place != noRecord) {
                encounter.in = edit.project().element(place)->id;
            }
        });
    });
    workspace_.selection().reveal({key, "foes"});
}

void OutlinePanel::startUsing(Feature feature, std::string_view key) {
    constexpr double usualMinutes = 30;
    workspace_.document.edit(tr("Switch on"), [&](Edit& edit) {
        const bool isOn = hasFeature(edit.project(), feature);
        edit.change<model::Header>(headerKey, [&](model::Header& header) {
            if (!isOn) {
                header.features.emplace_back(nameIn(featureNames, feature));
            }
            if (feature == Feature::Clock && !header.clock.minutes) {
                header.clock.minutes = usualMinutes;
            }
        });
    });
    workspace_.selection().reveal({headerKey, key});
}

void OutlinePanel::add(Collection collection) {
    const Project& project = workspace_.project();
    const RecordKey selected = workspace_.selection().current().record;
    const RecordKey place = project.get<model::Location>(selected) ? selected : project.holderOf(selected);
    RecordKey key = noRecord;
    workspace_.document.edit(tr("Add"), [&](Edit& edit) {
        key = addRecord(edit, collection, {}, [&](model::Element& record) {
            if (auto* entity = dynamic_cast<model::Entity*>(&record); entity && place != noRecord) {
                entity->in = project.element(place)->id;
            }
        });
        if (collection == Collection::Locations && model::isStory(project.header())) {
            // Next to the selected scene, and so in its chapter.
            const std::string* chapter = holderIdOf(project.element(place));
            putInside(edit, key, chapter ? std::string(*chapter) : std::string());
        }
        if (collection == Collection::Locations) {
            orderAsSequel(edit, key, place);
        }
    });
    workspace_.selection().reveal({key, model::tableOf(collection).find("name") ? "name" : "id"});
}

} // namespace wend
