#include "editor/panels/playtest/rows.h"

#include "player/support/style/widgets.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace wend::playtest {
namespace {

constexpr int longestRow = 400;

/// A tree asks how tall a row is without saying how wide it will be.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool spans = tree_.isFirstColumnSpanned(index.row(), index.parent());
        int room = tree_.viewport()->width() / (spans ? 1 : index.model()->columnCount());
        for (QModelIndex level = index; level.isValid() && index.column() == 0; level = level.parent()) {
            room -= tree_.indentation();
        }
        QStyleOptionViewItem sized = option;
        sized.rect = {0, 0, std::max(room, 40), 1};
        return {0, std::max(QStyledItemDelegate::sizeHint(sized, index).height(), option.fontMetrics.height()) + 7};
    }

private:
    QTreeView& tree_;
};

} // namespace

Row::Row(QTreeWidgetItem& parent, const QString& words, Tone tone, const QString& name)
    : QTreeWidgetItem(UserType), key_(name.isEmpty() ? words : name) {
    if (parent.type() == UserType) {
        key_.prepend(static_cast<Row&>(parent).key_ + '\n');
    }
    setWords(0, words, tone);
    parent.addChild(this);
}

void Row::setWords(int column, const QString& words, Tone tone) {
    setText(column, words.size() > longestRow ? words.left(longestRow) + u'…' : words);
    setForeground(column, theme().ink(tone));
}

void Row::makeCaption() {
    setFont(0, captionFont());
    setForeground(0, theme().muted);
    setFirstColumnSpanned(true);
    setFlags(Qt::ItemIsEnabled);
}

void Row::highlight() {
    for (int column = 0; column < columnCount(); ++column) {
        setFont(column, uiFont(1, QFont::DemiBold));
        setForeground(column, theme().accent);
    }
}

void Row::setContents(std::function<void(Row&)> fill, bool startsOpen) {
    fill_ = std::move(fill);
    startsOpen_ = startsOpen;
    setChildIndicatorPolicy(ShowIndicator);
}

Rows::Rows(const QString& name, int columns) {
    setAccessibleName(name);
    setColumnCount(columns);
    setHeaderHidden(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setFrameShape(QFrame::NoFrame);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(*this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*this);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (item && item->flags() == Qt::ItemIsEnabled) {
            item->setExpanded(!item->isExpanded());
        } else if (item && (column == columnCount() - 1 || item->columnCount() == 1)) {
            openLater(static_cast<Row*>(item));
        }
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { isOpen_[static_cast<Row*>(item)->key_] = false; });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        auto& row = *static_cast<Row*>(item);
        if (!row.startsOpen_ || isOpen_.contains(row.key_)) {
            isOpen_[row.key_] = true;
        }
        if (const auto fill = std::exchange(row.fill_, {})) {
            fill(row);
            restore(row);
        }
    });
}

void Rows::refill(const std::function<void(QTreeWidgetItem&)>& fill) {
    const int scrolled = verticalScrollBar()->value();
    currentKey_ = currentRow() ? currentRow()->key_ : QString();
    clear();
    fill(*invisibleRootItem());

    restore(*invisibleRootItem());
    currentKey_.clear();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Rows::restore(QTreeWidgetItem& parent) {
    for (int i = 0; i < parent.childCount(); ++i) {
        auto& row = *static_cast<Row*>(parent.child(i));
        if (row.key_ == currentKey_) {
            setCurrentItem(&row);
        }
        if (const bool isFilled = row.childCount() > 0;
            (isFilled || row.fill_) && isOpen_.value(row.key_, isFilled || row.startsOpen_)) {
            if (const auto fill = std::exchange(row.fill_, {})) {
                fill(row);
            }
            row.startsOpen_ = true;
            row.setExpanded(true);
            restore(row);
        }
    }
}

/// What a row does may fill the tree again, which cannot be done inside one of its events.
void Rows::openLater(const Row* row) {
    if (row && row->open) {
        QTimer::singleShot(0, this, row->open);
    }
}

void Rows::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openLater(currentRow());
    } else if (event->matches(QKeySequence::Delete) && currentRow() && currentRow()->remove) {
        QTimer::singleShot(0, this, currentRow()->remove);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void Rows::contextMenuEvent(QContextMenuEvent* event) {
    if (const Row* row = currentRow(); row && !row->commands.empty()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto& [words, command] : row->commands) {
            menu->addAction(plainMenuText(words), this, command);
        }
        menu->popup(event->globalPos());
    }
}

void Rows::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
}

} // namespace wend::playtest
