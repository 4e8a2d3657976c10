#include "editor/panels/inspector/inspector.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/panels/inspector/contents_section.h"
#include "editor/widgets/forms/form.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QMenu>
#include <QScrollBar>
#include <QVBoxLayout>

#include <functional>

namespace wend {
namespace {

/// Effects and groups are edited inside the form of what holds them.
Address formOwner(const Project& project, Address address) {
    while (!address.isRecord() && project.element(address) && !project.element(address)->table().find("id") &&
           !project.get<model::Next>(address)) {
        address = address.parent();
    }
    return address;
}

} // namespace

Inspector::Inspector(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Inspector"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*this);
    setWidget(new QWidget);
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column_ = new QVBoxLayout(widget());
    column_->setContentsMargins(14, 10, 4, 14);
    column_->setSpacing(7);
    connect(&workspace.selection(), &Selection::changed, this, &Inspector::follow);
    connect(&workspace.selection(), &Selection::revealed, this, &Inspector::focusField);
    keepKeyboardInSight(*this);
    follow();
}

void Inspector::follow() {
    const Project& project = workspace_.project();
    const std::vector<Address>& selected = workspace_.selection().all();
    const bool isPair =
        selected.size() == 2 && project.get<model::Exit>(selected[0]) && project.get<model::Exit>(selected[1]);
    // A field that is being typed in must finish while its element is still the one that it was made for.
    if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused)) {
        focused->clearFocus();
    }
    clearLayout(*column_);
    verticalScrollBar()->setValue(0);
    if (selected.empty()) {
        column_->addWidget(plainLabel(
            tr("Select something on the map, in the outline or in a table, and its fields appear here."), Tone::Muted));
    } else if (selected.size() > 1 && !isPair) {
        column_->addWidget(captionLabel(tr("%1 selected").arg(selected.size())));
        column_->addWidget(
            plainLabel(tr("The Edit and Map menus act on them all. Select one to see its fields."), Tone::Muted));
    } else if (selected.front().record == headerKey && formOwner(project, selected.front()).isRecord()) {
        column_->addWidget(plainLabel(tr("The game’s own fields are on the Game tab."), Tone::Muted));
    } else {
        for (const Address& address : std::vector(selected)) {
            addForm(formOwner(project, address));
        }
    }
    column_->addStretch();
}

QString Inspector::captionOf(const Address& address) const {
    const Project& project = workspace_.project();
    const model::Element& element = *project.element(address);
    if (project.get<model::Exit>(address)) {
        return tr("Exit from");
    }
    const auto isLocation = [&](const Address& each) { return project.get<model::Location>(each) != nullptr; };
    if (isLocation(address) && project.holdsAny(element.id, isLocation)) {
        return tr("Region");
    }
    const QString noun = fieldWords(element.table().noun);
    return address.isRecord() ? noun : tr("%1 of").arg(noun);
}

QLayout* Inspector::heading(const Address& address) {
    const Project& project = workspace_.project();
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(captionLabel(captionOf(address)));
    if (!address.isRecord()) {
        const Address owner = address.parent();
        auto* back = new Chip(titleOf(project, owner), toneOf(project, owner.record));
        back->setToolTip(tr("Go back to it"));
        connect(back, &Chip::clicked, this, [this, owner] { workspace_.selection().reveal({owner, {}}); });
        row->addWidget(back);
    }
    row->addStretch();
    if (address.isRecord() && !project.element(address)->table().is(model::trait::forTheEditor) &&
        !project.get<model::Rule>(address)) {
        row->addWidget(linkButton(
            tr("Usages"), [this, address] { Q_EMIT workspace_.requests.findUsages(address.record); }, Tone::Muted));
    }
    Chip* remove = linkButton(
        tr("Delete"),
        [this, address] {
            workspace_.document.editAndSelect(tr("Delete"), [&](Edit& edit) {
                removeElements(edit, {address});
                return address.isRecord() ? std::vector<Address>() : std::vector{address.parent()};
            });
        },
        Tone::Muted);
    row->addWidget(remove);
    row->addWidget(menuButton(address));
    return row;
}

QWidget* Inspector::menuButton(const Address& address) {
    auto* button = new Chip("⋯", Tone::Muted, Chip::Shape::Flat);
    button->setAccessibleName(tr("More commands"));
    connect(button, &Chip::clicked, this, [this, button, address] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto add = [&](const QString& text, void (Requests::*request)()) {
            menu->addAction(text, this, [this, address, request] {
                workspace_.selection().select(address);
                std::invoke(request, workspace_.requests);
            });
        };
        add(tr("Duplicate"), &Requests::duplicate);
        if (workspace_.project().get<model::Entity>(address)) {
            add(tr("Make a Kind from This"), &Requests::makeKind);
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void Inspector::addForm(const Address& address) {
    if (!workspace_.project().element(address)) {
        return;
    }
    if (!column_->isEmpty()) {
        column_->addWidget(rule());
    }
    column_->addLayout(heading(address));
    auto* form = new Form(workspace_, address);
    if (workspace_.project().get<model::Location>(address) && showsThings(workspace_.project())) {
        form->insertSection("actions", tr("Here"), new ContentsSection(workspace_, address.record));
    }
    column_->addWidget(form);
    form->show();
}

void Inspector::focusField(const FieldAddress& field) {
    for (int i = 0; i < column_->count() && !field.key.empty(); ++i) {
        if (auto* form = qobject_cast<Form*>(column_->itemAt(i)->widget());
            form && form->address().contains(field.element)) {
            form->focusField(field);
        }
    }
}

} // namespace wend
