#include "editor/panels/tables/sheet_painting.h"

#include "editor/panels/tables/element_model.h"
#include "editor/widgets/forms/drag_handle.h"
#include "player/support/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace wend {
namespace {

class HandleHeader : public QHeaderView {
public:
    HandleHeader() : QHeaderView(Qt::Vertical) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int /*row*/) const override {
        painter->fillRect(rect, theme().card);
        if (sectionsMovable()) {
            paintDragHandle(*painter, rect, mix(theme().card, theme().muted, 0.7));
        }
    }
};

class CellDelegate : public DraftDelegate {
public:
    CellDelegate(Document& document, ChangeOf changeOf, QTableView* view)
        : DraftDelegate(document, std::move(changeOf), view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (view_->selectionModel()->rowIntersectsSelection(index.row())) {
            painter->fillRect(option.rect, mix(theme().card, theme().selection,
                                               option.state.testFlag(QStyle::State_Selected) ? 1 : 0.5));
        }
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_HasFocus | QStyle::State_Selected);
        plain.rect.adjust(6, 0, -4, 0);
        DraftDelegate::paint(painter, plain, index);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                          index.data(ElementModel::endsGroupRole).toBool() ? theme().muted : theme().panel);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme().accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        QStyleOptionViewItem inset = option;
        inset.rect.adjust(6, 0, -4, 0);
        return DraftDelegate::editorEvent(event, model, inset, index);
    }

private:
    QTableView* view_;
};

} // namespace

QHeaderView* makeHandleHeader() {
    return new HandleHeader;
}

DraftDelegate* makeCellDelegate(Document& document, DraftDelegate::ChangeOf changeOf, QTableView* view) {
    return new CellDelegate(document, std::move(changeOf), view);
}

} // namespace wend
