#include "editor/widgets/forms/drafts.h"

#include <QApplication>
#include <QFocusEvent>
#include <QLineEdit>
#include <QPointer>

#include <utility>

namespace wend {
namespace {

constexpr auto draftKeeperName = "draftKeeper";

class DraftKeeper : public QObject {
public:
    DraftKeeper(QLineEdit& line, Document& document, TypedChange change) : QObject(&line), document_(&document) {
        setObjectName(draftKeeperName);
        line.installEventFilter(this);
        connect(&line, &QLineEdit::editingFinished, this, [this] { endDraft(); });
        connect(&line, &QLineEdit::textEdited, this, [this, change = std::move(change)](const QString& text) {
            hasDraft_ = true;
            document_->setDraft([change, text](Edit& edit) { change(edit, text); });
        });
    }

    ~DraftKeeper() override { endDraft(); }

protected:
    bool eventFilter(QObject* /*line*/, QEvent* event) override {
        // A list of completions or a menu only borrows the keyboard.
        const bool isLeft =
            event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
        if (isLeft || event->type() == QEvent::Hide) {
            endDraft();
        }
        return false;
    }

private:
    void endDraft() {
        if (std::exchange(hasDraft_, false) && document_) {
            document_->setDraft(nullptr);
        }
    }

    QPointer<Document> document_;
    bool hasDraft_ = false;
};

} // namespace

void keepAsDraft(QLineEdit& line, Document& document, TypedChange change) {
    delete line.findChild<QObject*>(draftKeeperName, Qt::FindDirectChildrenOnly);
    new DraftKeeper(line, document, std::move(change));
}

void commitTyping() {
    if (const QPointer<QWidget> focused = QApplication::focusWidget()) {
        focused->clearFocus();
        if (focused && focused->isVisible()) {
            focused->setFocus();
        }
    }
}

DraftDelegate::DraftDelegate(Document& document, ChangeOf changeOf, QObject* parent)
    : QStyledItemDelegate(parent), document_(document), changeOf_(std::move(changeOf)) {}

QWidget* DraftDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const {
    QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        keepAsDraft(*line, document_, changeOf_(index));
    }
    return editor;
}

void DraftDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* line = qobject_cast<QLineEdit*>(editor);
    if (!line) {
        QStyledItemDelegate::setEditorData(editor, index);
    } else if (const QString text = index.data(Qt::EditRole).toString(); !line->isModified() && text != line->text()) {
        // The edit in the cell before this one arrives after Tab has opened it, and what is typed must still replace
        // it.
        line->setText(text);
        line->selectAll();
    }
}

} // namespace wend
