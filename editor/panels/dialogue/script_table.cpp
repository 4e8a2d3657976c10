#include "editor/panels/dialogue/script_table.h"

#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/theme.h"

#include <QAbstractListModel>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int scriptMargin = 18;
constexpr int scriptIndent = 24;
constexpr int rowPadding = 5;
/// A line that would be left with fewer letters has its aside under it.
constexpr int leastLettersInLine = 42;

QFont scriptFont() {
    return storyFont(1.05);
}

} // namespace

/// It only counts the rows, and gives their text to screen readers.
class ScriptTable::Model : public QAbstractListModel {
public:
    explicit Model(ScriptTable* table) : QAbstractListModel(table), table_(*table) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole && index.row() < std::ssize(table_.rows_) ? table_.textOf(index.row())
                                                                                 : QVariant();
    }

    void setCount(int count) {
        if (count > count_) {
            beginInsertRows({}, count_, count - 1);
            count_ = count;
            endInsertRows();
        } else if (count < count_) {
            beginRemoveRows({}, count, count_ - 1);
            count_ = count;
            endRemoveRows();
        }
    }

private:
    const ScriptTable& table_;
    int count_ = 0;
};

class ScriptTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ScriptTable* table) : QStyledItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        table_.paintRow(*painter, index.row(), option.rect);
    }

private:
    const ScriptTable& table_;
};

ScriptTable::ScriptTable(Workspace& workspace, SpeakerColours& colours)
    : workspace_(workspace), colours_(colours), model_(new Model(this)) {
    QTableView::setModel(model_);
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("QTableView { border: 0; padding-top: 8px; background: palette(base); }");
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    followFontSize(*this, [this] {
        verticalHeader()->setDefaultSectionSize(QFontMetrics(scriptFont()).height() + 2 * rowPadding + 1);
        redraw();
    });
}

void ScriptTable::setRows(std::vector<ScriptRow> rows) {
    const QScopedValueRollback fitting(isFitting_, true);
    rows_ = std::move(rows);
    current_ = std::max(0, std::min(current_, static_cast<int>(rows_.size()) - 1));
    model_->setCount(static_cast<int>(rows_.size()));
    QTableView::updateGeometries();
    viewport()->update();
}

void ScriptTable::redraw(std::optional<std::size_t> line) {
    if (!line) {
        fitRowsInSight();
        viewport()->update();
        return;
    }
    for (int row = std::max(0, rowAt(0)); row < std::ssize(rows_) && rowViewportPosition(row) < viewport()->height();
         ++row) {
        if (rows_[row].address.path.front().index == *line || rows_[row].jump == static_cast<int>(*line)) {
            if (fitRow(row)) {
                QTableView::updateGeometries();
                setCurrentRow(current_);
            }
            update(model_->index(row));
        }
    }
    Q_EMIT arranged();
}

void ScriptTable::setCurrentRow(int row) {
    {
        const QScopedValueRollback fitting(isFitting_, true);
        if (std::exchange(current_, row) != row) {
            overlayHeight_ = 0;
        }
        selectionModel()->setCurrentIndex(model_->index(row), QItemSelectionModel::NoUpdate);
        // Those above it come into sight with it, and would push it out again if they were measured afterwards.
        for (int above = row, room = viewport()->height(); above >= 0 && room > 0; room -= rowHeight(above--)) {
            fitRow(above);
        }
        QTableView::updateGeometries();
        scrollTo(model_->index(row));
    }
    redraw();
}

void ScriptTable::makeRoomForOverlay(int height) {
    if (std::exchange(overlayHeight_, height) != height && fitRow(current_)) {
        QTableView::updateGeometries();
    }
}

bool ScriptTable::fitRow(int row) {
    const Columns columns = columnsOf(row);
    const QRect room(0, 0, columns.textWidth - 4, 0);
    const int words = QFontMetrics(scriptFont()).boundingRect(room, Qt::TextWordWrap, textOf(row) + ' ').height();
    const int height = std::max(words, row == current_ ? overlayHeight_ : 0) + columns.asideHeight + 2 * rowPadding + 1;
    if (height == rowHeight(row)) {
        return false;
    }
    setRowHeight(row, height);
    return true;
}

void ScriptTable::fitRowsInSight() {
    if (isFitting_) {
        return;
    }
    const QScopedValueRollback fitting(isFitting_, true);
    bool hasMoved = false;
    for (int row = std::max(0, rowAt(0)); row < std::ssize(rows_) && rowViewportPosition(row) < viewport()->height();
         ++row) {
        hasMoved = fitRow(row) || hasMoved;
    }
    if (hasMoved) {
        QTableView::updateGeometries();
    }
    Q_EMIT arranged();
}

void ScriptTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitRowsInSight();
}

void ScriptTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    fitRowsInSight();
}

QString ScriptTable::textOf(int row) const {
    const Project& project = workspace_.project();
    const Address& address = rows_[row].address;
    if (const auto* next = project.get<model::Next>(address)) {
        return next->condition.text.empty()
                   ? tr("otherwise")
                   : tr("if %1").arg(oneLine(describeCondition(project, next->condition.text)));
    }
    if (const auto* line = project.get<model::Node>(address)) {
        return toQt(line->text);
    }
    const auto* choice = project.get<model::Choice>(address);
    return choice ? toQt(choice->text) : QString();
}

ScriptTable::Columns ScriptTable::columnsOf(int row) const {
    const int room = viewport()->width();
    const int left = indentOf(row) + QFontMetrics(captionFont()).horizontalAdvance(markOf(row)) + 10;
    const int width = std::max(80, room - left - 24);
    const int aside = std::min(room / 3, fontMetrics().horizontalAdvance(asideOf(row)));
    if (aside > 0 && width - aside < leastLettersInLine * QFontMetrics(scriptFont()).horizontalAdvance('e')) {
        return {left, width, fontMetrics().height()};
    }
    return {left, width - aside, 0};
}

QRect ScriptTable::textRect(int row) const {
    const Columns columns = columnsOf(row);
    return {columns.textLeft, rowViewportPosition(row) + rowPadding, columns.textWidth,
            rowHeight(row) - rowPadding - columns.asideHeight};
}

int ScriptTable::indentOf(int row) const {
    return scriptMargin + std::min(rows_[row].depth * scriptIndent, viewport()->width() / 4);
}

QString ScriptTable::markOf(int row) const {
    if (const auto* line = workspace_.project().get<model::Node>(rows_[row].address)) {
        return nameOfSpeaker(workspace_.project(), line->speaker).left(20);
    }
    return rows_[row].kind == ScriptRow::Kind::Choice ? "▸" : "↳";
}

QString ScriptTable::asideOf(int row) const {
    const Project& project = workspace_.project();
    const ScriptRow& shown = rows_[row];
    const auto* choice = project.get<model::Choice>(shown.address);
    const auto* line = project.get<model::Node>(shown.address);
    QStringList notes;
    if (shown.jump >= 0) {
        notes << "→ " + titleOf(project, Address(shown.address.record).child("nodes", shown.jump)).left(24);
    } else if (row + 1 == std::ssize(rows_) || rows_[row + 1].from != row) {
        notes << tr("ends");
    }
    if (choice && choice->once) {
        notes << tr("once");
    }
    if (choice && !choice->condition.text.empty()) {
        notes << tr("if %1").arg(oneLine(describeCondition(project, choice->condition.text)));
    }
    if (choice || line) {
        notes << oneLine(describeEffects(project, choice ? choice->effects : line->effects));
    }
    notes.removeAll(QString());
    return notes.join(" · ");
}

void ScriptTable::paintRow(QPainter& painter, int row, const QRect& whole) const {
    const QRect text = textRect(row);
    const QRect firstLine(indentOf(row), text.top(), whole.width() - indentOf(row) - 12,
                          QFontMetrics(scriptFont()).height());
    if (row == current_) {
        painter.fillRect(whole, theme().selection);
    }
    for (int x = scriptMargin + 6; x < indentOf(row); x += scriptIndent) {
        painter.fillRect(x, whole.top(), 1, whole.height(), theme().line);
    }
    const auto* line = workspace_.project().get<model::Node>(rows_[row].address);
    painter.setFont(captionFont());
    painter.setPen(line ? colours_.of(line->speaker) : theme().ink(Tone::Accent));
    painter.drawText(firstLine, Qt::AlignVCenter, markOf(row));
    painter.setFont(font());
    painter.setPen(theme().ink(Tone::Logic));
    const int under = columnsOf(row).asideHeight;
    const QRect aside = under > 0 ? QRect(text.left(), whole.bottom() - rowPadding - under, text.width(), under)
                                  : firstLine.adjusted(firstLine.width() - whole.width() / 3 - 2, 0, 0, 0);
    painter.drawText(aside, Qt::AlignVCenter | (under > 0 ? Qt::AlignLeft : Qt::AlignRight),
                     fontMetrics().elidedText(asideOf(row), Qt::ElideRight, aside.width()));
    if (row != current_ || rows_[row].kind == ScriptRow::Kind::Step) {
        painter.setFont(scriptFont());
        painter.setPen(theme().text);
        painter.drawText(text, Qt::TextWordWrap, textOf(row));
    }
}

} // namespace wend
