#include "editor/widgets/forms/field_editor.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/naming.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/style/widgets.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QTimer>

namespace wend {

FieldEditor::FieldEditor(Workspace& workspace, Address address, const model::Field& field)
    : workspace_(workspace), address_(std::move(address)), field_(field) {
    setObjectName(QString::fromLatin1(field.key.data(), static_cast<qsizetype>(field.key.size())));
}

const model::Element* FieldEditor::element() const {
    const model::Element* found = project().element(address_);
    return found && found->table().find(field_.key) == &field_ ? found : nullptr;
}

Json FieldEditor::value() const {
    return element() ? field_.get(*element()) : Json();
}

QString FieldEditor::label() const {
    return fieldWords(field_.label.empty() || project().get<model::Effect>(address_) ? field_.key : field_.label);
}

void FieldEditor::setValue(const Json& value, bool typing) {
    if (!std::exchange(isTyping_, typing)) {
        former_ = this->value();
    }
    workspace_.document.edit(
        tr("Change %1").arg(label().toLower()), [&](Edit& edit) { edit.set(address_, field_, value); },
        typing ? this : nullptr);
}

void FieldEditor::finishTyping() {
    if (std::exchange(isTyping_, false) && element() && !value().isNull() && field_.key == namingKey(*element())) {
        workspace_.document.amend([&](Edit& edit) { followName(edit, address_, former_); }, this);
    }
    workspace_.document.endTyping();
}

void FieldEditor::beginFilling() {
    giveKeyboard(*this);
    if (auto* chip = qobject_cast<Chip*>(focusProxy())) {
        // Once the row has been laid out, so that the picker opens beside it.
        QTimer::singleShot(0, chip, [chip] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            chip->click();
        });
    }
}

void FieldEditor::hold(QWidget* control) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(control);
    if (control->sizePolicy().horizontalPolicy() == QSizePolicy::Maximum) {
        row->setAlignment(control, Qt::AlignLeft);
    }
    control->setAccessibleName(label());
    control->setAccessibleDescription(fieldWords(field_.help));
    control->setToolTip(fieldWords(field_.help));
    setFocusProxy(control);
}

FieldEditor* makeFieldEditor(Workspace& workspace, const Address& address, const model::Field& field,
                             EditorStyle editorStyle) {
    FieldEditor* editor = nullptr;
    using enum model::FieldType;
    switch (field.type) {
    case Note:
    case Prose: editor = makeProseEditor(workspace, address, field, editorStyle); break;
    case Condition: editor = makeConditionEditor(workspace, address, field); break;
    case Target:
    case Reference:
    case Option:
    case Flag:
    case Colour:
    case Image:
    case Sound: editor = makeChoiceEditor(workspace, address, field, editorStyle); break;
    case Values:
    case Bonuses:
    case Messages: editor = makeMembersEditor(workspace, address, field); break;
    case Arguments: editor = makeArgumentsEditor(workspace, address, field); break;
    case References:
    case Options: editor = makeSetEditor(workspace, address, field); break;
    case Group: editor = makeGroupEditor(workspace, address, field); break;
    case List: editor = makeListEditor(workspace, address, field); break;
    case Line:
        if (!field.options.empty()) {
            editor = makeChoiceEditor(workspace, address, field, editorStyle);
            break;
        }
        [[fallthrough]];
    case Id:
    case Label:
    case Amount:
    case Expression:

    case Words:
    case Number:
    case Literal:
    case Position: editor = makeLineEditor(workspace, address, field, editorStyle); break;
    }
    editor->refresh();
    return editor;
}

} // namespace wend
