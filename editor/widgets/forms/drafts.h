#pragma once

#include "editor/document/document.h"

#include <QStyledItemDelegate>

#include <functional>

class QLineEdit;

/// Most boxes edit the project at each key. A cell, a name on the map and an id do so only when they are left, and
/// until then their text is the document's draft: it reaches the recovery copy, and holds off a reload.
namespace wend {

using TypedChange = std::function<void(Edit& edit, const QString& text)>;

/// While `line` is being typed in, makes `change` with its text the draft. It replaces an earlier call for that line.
void keepAsDraft(QLineEdit& line, Document& document, TypedChange change);

/// Makes the box that has the keyboard commit its draft, as leaving it would.
void commitTyping();

/// Does keepAsDraft for the editors of a view's items, and leaves their text alone when the model changes.
class DraftDelegate : public QStyledItemDelegate {
public:
    /// Gives what committing an item's editor will do.
    using ChangeOf = std::function<TypedChange(const QModelIndex& index)>;

    DraftDelegate(Document& document, ChangeOf changeOf, QObject* parent);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

private:
    Document& document_;
    ChangeOf changeOf_;
};

} // namespace wend
