#include "editor/widgets/forms/list_editor.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/clipboard.h"
#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QVBoxLayout>

#include <utility>

namespace wend {

ListEditor::ListEditor(Workspace& workspace, const Address& address, const model::Field& field, std::size_t pageSize)
    : FieldEditor(workspace, address, field),
      add_(linkButton(tr("+ Add %1").arg(fieldWords(field.children->table().noun)), [this] { add(); })),
      pager_(new Pager(pageSize, this)), rows_(new QVBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(pager_);
    column->addLayout(rows_);
    auto* footer = new QHBoxLayout;
    footer->addWidget(add_);
    footer->addWidget(makePasteButton());
    footer->addStretch();
    column->addLayout(footer);
    rows_->setSpacing(6);
    setFocusProxy(add_);
    connect(pager_, &Pager::turned, this, &ListEditor::refresh);
}

void ListEditor::refresh() {
    pager_->setCount(count());
    Shown wanted{pager_->first(), pager_->end() < count(), {}};
    for (std::size_t i = pager_->first(); i < pager_->end(); ++i) {
        wanted.tables.push_back(&field_.child(*element(), i).table());
    }
    if (std::exchange(shown_, wanted) != wanted) {
        clearLayout(*rows_);
        refreshers_.clear();
        for (std::size_t i = pager_->first(); i < pager_->end(); ++i) {
            rows_->addWidget(makeRow(address_.child(field_.key, i)));
        }
    }
    for (const std::function<void()>& refreshRow : refreshers_) {
        refreshRow();
    }
}

void ListEditor::turnTo(const Address& inner) {
    const std::size_t depth = address_.path.size();
    if (address_.contains(inner) && inner.path.size() > depth && inner.path[depth].key == field_.key) {
        turnToRow(inner.path[depth].index);
    }
}

void ListEditor::turnToRow(std::size_t index) {
    if (pager_->turnTo(index)) {
        refresh();
        showNewWidgets(*rows_);
    }
}

QWidget& ListEditor::lastRow() {
    turnToRow(count() - 1);
    return *rows_->itemAt(rows_->count() - 1)->widget();
}

DragHandle* ListEditor::makeGrip(const Address& child) {
    const auto moveTo = [this, child](int to) {
        workspace_.document.edit(tr("Reorder"), [&](Edit& edit) { edit.reorder(child, to); });
        turnToRow(static_cast<std::size_t>(to));
    };
    auto* grip = new DragHandle(*rows_, static_cast<int>(child.path.back().index), moveTo,
                                [this, child](QMenu& menu) { fillRowMenu(menu, child); });
    grip->setPage(shown_.first, shown_.hasMore);
    return grip;
}

void ListEditor::fillRowMenu(QMenu& menu, const Address& child) {
    const std::size_t next = child.path.back().index + 1;
    const auto copy = [this, child] {
        QApplication::clipboard()->setText(toQt(copyListElement(*project().element(child))));
    };
    const auto remove = [this, child] {
        workspace_.document.edit(tr("Delete"), [&](Edit& edit) { removeElements(edit, {child}); });
    };
    menu.addAction(tr("Cut"), this, [copy, remove] {
        copy();
        remove();
    });
    menu.addAction(tr("Copy"), this, copy);
    menu.addAction(tr("Paste Below"), this, [this, next] { insert(next, *copied()); })->setEnabled(copied() != nullptr);
    menu.addAction(tr("Duplicate"), this, [this, child, next] { insert(next, *project().element(child)); });
    menu.addAction(tr("Delete"), this, remove);
}

std::shared_ptr<model::Element> ListEditor::copied() const {
    return readListElement(toStd(QApplication::clipboard()->text()), field_);
}

void ListEditor::insert(std::size_t index, const model::Element& copy) {
    workspace_.document.edit(tr("Paste"), [&](Edit& edit) { insertCopy(edit, address_, field_.key, index, copy); });
    turnToRow(index);
}

Chip* ListEditor::makePasteButton() {
    Chip* paste = linkButton(
        tr("Paste"),
        [this] {
            if (const auto element = copied()) {
                insert(count(), *element);
            }
        },
        Tone::Muted);
    // Reading another program's clipboard can take long, so only the editor's own copies are looked for.
    const auto update = [this, paste] {
        const bool isOurs = QApplication::clipboard()->ownsClipboard() || QApplication::platformName() != "xcb";
        paste->setVisible(isOurs && copied());
    };
    paste->setParent(this);
    connect(QApplication::clipboard(), &QClipboard::dataChanged, paste, update);
    update();
    return paste;
}

} // namespace wend
