#include "editor/panels/tables/cell_popup.h"

#include "editor/panels/tables/cells.h"
#include "editor/widgets/forms/field_editor.h"
#include "player/support/style/widgets.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace wend {
namespace {

class CellPopup : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(CellPopup)

public:
    CellPopup(QWidget* parent, Workspace& workspace, const std::vector<Address>& rows, const Column& column)
        : QScrollArea(parent), document_(workspace.document) {
        setWindowFlags(Qt::Popup);
        setAttribute(Qt::WA_DeleteOnClose);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidget(new QWidget);
        const model::Field& field = *column.field;
        FieldEditor* editor = makeFieldEditor(workspace, rows.front(), field, EditorStyle::Form);
        auto* layout = new QVBoxLayout(widget());
        layout->addWidget(captionLabel(rows.size() == 1 ? column.heading()
                                                        : tr("%1, in %2 rows").arg(column.heading()).arg(rows.size())));
        layout->addWidget(editor);
        layout->addStretch();
        layout->addWidget(linkButton(tr("Done"), [this] { close(); }), 0, Qt::AlignRight);
        connect(&document_, &Document::changed, editor, &FieldEditor::refresh);
        document_.echoWhile(this,
                            [rows, &field, last = workspace.project().record(rows.front().record)](Edit& edit) mutable {
                                const bool hasChanged = edit.project().record(rows.front().record) != last;
                                for (std::size_t i = 1; hasChanged && i < rows.size(); ++i) {
                                    copyField(edit, rows.front(), rows[i], field);
                                }
                                last = edit.project().record(rows.front().record);
                            });
        setFocusProxy(editor);
    }

    void showAt(QPoint corner) {
        QRect box(corner, QSize(400, std::clamp(widget()->heightForWidth(400) + 60, 240, 460)));
        const QRect room = screen()->availableGeometry();
        box.moveBottomRight({std::min(box.right(), room.right()), std::min(box.bottom(), room.bottom())});
        setGeometry(box);
        show();
        setFocus();
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { document_.echoWhile(nullptr, {}); }

    void keyPressEvent(QKeyEvent* event) override {
        // The window's shortcuts do not reach a pop-up.
        if (event->matches(QKeySequence::Cancel)) {
            close();
        } else if (event->matches(QKeySequence::Undo)) {
            close();
            document_.undoStack().undo();
        }
    }

private:
    Document& document_;
};

} // namespace

void openCellPopup(QWidget* parent, Workspace& workspace, const std::vector<Address>& rows, const Column& column,
                   QPoint corner) {
    (new CellPopup(parent, workspace, rows, column))->showAt(corner);
}

} // namespace wend
