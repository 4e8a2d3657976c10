#include "editor/panels/proof/finding_list.h"

#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/sentences/picker.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wend {
namespace {

class FindingDelegate final : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QTreeWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (isCaption(index)) {
            return QStyledItemDelegate::sizeHint(option, index);
        }
        const int width = list_->columnWidth(0);
        const auto heightOf = [&](const QString& text) {
            return text.isEmpty() ? 0
                                  : option.fontMetrics.boundingRect(textBox({0, 0, width, 0}), wrapped, text).height();
        };
        return {width, heightOf(index.data().toString()) + heightOf(detailOf(index)) + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (isCaption(index)) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        list_->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, list_);
        QRect box = textBox(option.rect);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + 4, box.top(), iconSide, option.fontMetrics.height());
        painter->save();
        painter->setFont(option.font);
        painter->setPen(index.data(Qt::ForegroundRole).value<QBrush>().color());
        QRect title;
        painter->drawText(box, wrapped, index.data().toString(), &title);
        box.setTop(title.bottom() + 1);
        painter->setPen(theme().muted);
        painter->drawText(box, wrapped, detailOf(index));
        painter->restore();
    }

private:
    static constexpr int padding = 5;
    static constexpr int iconSide = 16;
    static constexpr int wrapped = Qt::TextWordWrap | Qt::TextDontClip;

    static bool isCaption(const QModelIndex& index) { return index.flags() == Qt::NoItemFlags; }
    static QString detailOf(const QModelIndex& index) { return index.data(Qt::AccessibleDescriptionRole).toString(); }
    static QRect textBox(const QRect& row) { return row.adjusted(iconSide + 12, padding, -8, 0); }

    QTreeWidget* list_;
};

} // namespace

QTreeWidget* makeFindingList(const QString& name) {
    QTreeWidget* list = makePlaceList(name, 1);
    list->setUniformRowHeights(false);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* delegate = new FindingDelegate(list);
    list->setItemDelegate(delegate);
    QObject::connect(
        list->header(), &QHeaderView::sectionResized, delegate, [delegate] { Q_EMIT delegate->sizeHintChanged({}); },
        Qt::QueuedConnection);
    return list;
}

QTreeWidgetItem* addFinding(QTreeWidget& list, const FindingRow& row) {
    auto* item = new QTreeWidgetItem(&list, {row.title});
    item->setData(0, Qt::AccessibleDescriptionRole, row.detail);
    item->setIcon(0, toneIcon(row.isStale ? Tone::Muted : row.tone));
    item->setForeground(0, row.isStale || row.tone == Tone::Muted ? theme().muted : theme().text);
    return item;
}

void addCaption(QTreeWidget& list, const QString& words) {
    auto* caption = new QTreeWidgetItem(&list, {words});
    caption->setFlags(Qt::NoItemFlags);
    caption->setFont(0, captionFont());
    caption->setForeground(0, theme().muted);
    caption->setTextAlignment(0, Qt::AlignBottom | Qt::AlignLeft);
    caption->setSizeHint(0, {0, list.fontMetrics().height() * 2});
}

} // namespace wend
