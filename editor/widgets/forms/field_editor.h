#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/text/script_box.h"

#include <QWidget>

namespace wend {

/// Edits one field of one element. It keeps no copy: it writes through the document, and reads again when told.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(Workspace& workspace, Address address, const model::Field& field);

    FieldAddress place() const { return {address_, field_.key}; }
    /// Shows the field as it is now. It is called after every edit, so it must be cheap when nothing has changed.
    virtual void refresh() = 0;
    /// Whether it shows the problems of the elements inside its field as well as the field's own.
    virtual bool coversChildren() const { return false; }
    /// Shows the text that is stored, where it usually shows something else.
    virtual void showAsText() {}
    /// For a list that shows a page at a time: turns to the one on the way to this element.
    virtual void turnTo(const Address& /*inner*/) {}
    /// Takes the keyboard, ready for what is typed to replace the value. One that is picked opens its picker.
    void beginFilling();
    const model::Field& field() const { return field_; }

Q_SIGNALS:
    /// Its value has been picked, or typed and ended with Return, so the keyboard can move on.
    void filled();

protected:
    const Project& project() const { return workspace_.project(); }
    /// Null once the element has been removed, which may be before this editor is.
    const model::Element* element() const;
    Json value() const;
    /// While `typing`, one edit after another makes one undo step.
    void setValue(const Json& value, bool typing = false);
    /// Ends a run of typing, and lets the id of a newly named element follow.
    void finishTyping();
    /// Puts a single control in the editor, and names it for screen readers.
    void hold(QWidget* control);
    QString label() const;

    Workspace& workspace_;
    const Address address_;
    const model::Field& field_;

private:
    bool isTyping_ = false;
    /// The value before this run of typing.
    Json former_;
};

/// In a sentence, as effects are laid out, an editor is as small as it can be.
enum class EditorStyle : std::uint8_t { Form, Sentence };

/// The editor that suits the field's type, showing its value. The caller owns it.
FieldEditor* makeFieldEditor(Workspace& workspace, const Address& address, const model::Field& field,
                             EditorStyle editorStyle);

/// A condition that is no field of its own, such as that of an `{if}` in a text.
struct LooseCondition {
    std::function<QString()> read;
    std::function<void(const QString&)> write;
};

/// `owner` is the record that `self` means.
FieldEditor* makeConditionEditor(Workspace& workspace, RecordKey owner, LooseCondition condition);

// The makers behind makeFieldEditor, each in the file of its editors.
FieldEditor* makeLineEditor(Workspace& workspace, const Address& address, const model::Field& field,
                            EditorStyle editorStyle);
FieldEditor* makeProseEditor(Workspace& workspace, const Address& address, const model::Field& field,
                             EditorStyle editorStyle);
FieldEditor* makeChoiceEditor(Workspace& workspace, const Address& address, const model::Field& field,
                              EditorStyle editorStyle);
FieldEditor* makeSetEditor(Workspace& workspace, const Address& address, const model::Field& field);
FieldEditor* makeMembersEditor(Workspace& workspace, const Address& address, const model::Field& field);
FieldEditor* makeArgumentsEditor(Workspace& workspace, const Address& address, const model::Field& field);
FieldEditor* makeConditionEditor(Workspace& workspace, const Address& address, const model::Field& field);
FieldEditor* makeListEditor(Workspace& workspace, const Address& address, const model::Field& field);
FieldEditor* makeGroupEditor(Workspace& workspace, const Address& address, const model::Field& field);

} // namespace wend
