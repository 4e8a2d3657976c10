#include "editor/app/edit_commands.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/kinds.h"
#include "editor/panels/map/map_page.h"
#include "editor/panels/recipes/recipe_dialog.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace wend {
namespace {

bool isInList(const Project& project, const Address& address) {
    return !address.isRecord() && project.element(address) &&
           fieldCalled(*project.element(address.parent()), address.path.back().key).type == model::FieldType::List;
}

} // namespace

EditCommands::EditCommands(Workspace& workspace, MapPage& map, QWidget* window)
    : QObject(window), workspace_(workspace), map_(map), menu_(new QMenu(tr("&Edit"), window)),
      recipeMenu_(new QMenu(tr("&Recipe"), window)) {
    QAction* undo = workspace.document.undoStack().createUndoAction(this);
    QAction* redo = workspace.document.undoStack().createRedoAction(this);
    undo->setObjectName(tr("Undo"));
    redo->setObjectName(tr("Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu_->addActions({undo, redo});
    menu_->addSeparator();

    const auto add = [this](const QString& text, const QKeySequence& keys, std::function<void()> run) {
        selectionActions_ << menu_->addAction(text, this, std::move(run));
        selectionActions_.back()->setShortcut(keys);
        return selectionActions_.back();
    };
    QAction* cutting = add(tr("Cu&t"), QKeySequence::Cut, [this] { cut(); });
    QAction* copying = add(tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add(tr("&Paste"), QKeySequence::Paste,
        [this] { paste(tr("Paste"), toStd(QApplication::clipboard()->text()), map_.pastePosition()); });
    QAction* duplicating = add(tr("D&uplicate"), tr("Ctrl+D"), [this] { duplicate(); });
    QAction* kindMaking = add(tr("Make a &Kind from This"), {}, [this] { makeKind(); });
    connect(&workspace.requests, &Requests::duplicate, duplicating, &QAction::trigger);
    connect(&workspace.requests, &Requests::makeKind, kindMaking, &QAction::trigger);
    QAction* removal =
        add(tr("&Delete"), QKeySequence::Delete, [this] { remove(tr("Delete"), workspace_.selection().all()); });
    removal->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});

    QAction* usages = add(tr("Find &Usages"), tr("Ctrl+U"),
                          [this] { Q_EMIT workspace_.requests.findUsages(workspace_.selection().current().record); });
    const auto enable = [=, this] {
        const std::vector<Address>& selected = workspace_.selection().all();
        const bool hasRecords = std::any_of(selected.begin(), selected.end(), [](const Address& each) {
            return each.isRecord() && each.record != headerKey;
        });
        for (QAction* action : {cutting, copying, usages}) {
            action->setEnabled(hasRecords);
        }
        duplicating->setEnabled(hasRecords || (selected.size() == 1 && isInList(workspace_.project(), selected[0])));
        const bool isOneEntity = selected.size() == 1 && workspace_.project().get<model::Entity>(selected[0]);
        // An action that is only hidden can still be triggered.
        kindMaking->setEnabled(isOneEntity);
        kindMaking->setVisible(isOneEntity);
        removal->setEnabled(!selected.empty());
    };
    connect(&workspace.selection(), &Selection::changed, this, enable);
    enable();
    addRecipes();
    connect(&workspace.document, &Document::replaced, this, [this] { lastCut_ = {}; });
    connect(&workspace.document, &Document::replayed, this,
            [this](const Change& change, const QString& label, bool isUndo) {
                showChange(change);
                Q_EMIT workspace_.requests.notice((isUndo ? tr("Undone: %1") : tr("Redone: %1")).arg(label));
            });
}

void EditCommands::addRecipes() {
    recipeMenu_->setToolTipsVisible(true);
    for (const Recipe& recipe : recipes()) {
        recipeMenu_->addAction(recipe.title, this, [this, recipe] { offerRecipe(map_.window(), workspace_, recipe); })
            ->setToolTip(recipe.summary);
    }
}

void EditCommands::showChange(const Change& change) {
    Selection& selection = workspace_.selection();
    const auto remains = [](const Change::Record& record) { return record.after != nullptr; };
    const auto changed = std::find_if(change.records.begin(), change.records.end(), remains);
    if (change.touches(selection.current().record)) {
        selection.show();
    } else if (changed != change.records.end() && selection.all().size() < 2) {
        selection.reveal({changed->key, {}});
    }
}

std::string EditCommands::copyOfSelection() const {
    return copyRecords(workspace_.project(), withContents(workspace_.project(), workspace_.selection().all()),
                       [this](RecordKey key) { return map_.positionOf(key); });
}

void EditCommands::copy() const {
    QApplication::clipboard()->setText(toQt(copyOfSelection()));
}

void EditCommands::cut() {
    const std::vector<RecordKey> keys = withContents(workspace_.project(), workspace_.selection().all());
    lastCut_ = {copyOfSelection(), exitsAcross(workspace_.project(), keys)};
    QApplication::clipboard()->setText(toQt(lastCut_.text));
    remove(tr("Cut"), {keys.begin(), keys.end()});
}

void EditCommands::duplicate() {
    const Address first = workspace_.selection().current();
    if (workspace_.selection().all().size() > 1 || first.isRecord()) {
        paste(tr("Duplicate"), copyOfSelection(), std::nullopt);
        return;
    }
    workspace_.document.editAndSelect(tr("Duplicate"), [&](Edit& edit) {
        const auto [list, index] = first.path.back();
        return std::vector{insertCopy(edit, first.parent(), list, index + 1, *edit.project().element(first))};
    });
}

void EditCommands::makeKind() {
    RecordKey kind = noRecord;
    workspace_.document.edit(tr("Make a kind"),
                             [&](Edit& edit) { kind = makeKindFrom(edit, workspace_.selection().current().record); });
    workspace_.selection().reveal({kind, "id"});
}

void EditCommands::paste(const QString& label, const std::string& text, std::optional<model::Point> at) {
    try {
        workspace_.document.editAndSelect(label, [&](Edit& edit) {
            std::vector<Address> pasted = pasteRecords(edit, text, at);
            if (text == lastCut_.text) {
                restoreExits(edit, lastCut_.exits);
            }
            map_.findRoomFor(edit, pasted);
            return pasted;
        });
        workspace_.selection().show();
    } catch (const InputError&) {
        // The clipboard holds something else.
        QApplication::beep();
    }
}

void EditCommands::remove(const QString& label, std::vector<Address> addresses) {
    workspace_.document.editAndSelect(label, [&](Edit& edit) {
        removeElements(edit, std::move(addresses));
        return std::vector<Address>();
    });
}

} // namespace wend
