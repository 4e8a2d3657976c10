#include "editor/panels/manuscript/manuscript_view.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/manuscript/row_widget.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <numeric>
#include <utility>

namespace wend {
namespace {

constexpr int bookMeasure = 640;
constexpr int leastMargin = 20;
/// Typing in another pane is not held up by laying out the manuscript after each key.
constexpr int refreshDelayMs = 250;

} // namespace

ManuscriptView::ManuscriptView(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Manuscript text"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(26);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(refreshDelayMs);
    connect(&refreshTimer_, &QTimer::timeout, this, &ManuscriptView::refresh);
    connect(&workspace.document, &Document::changed, this, &ManuscriptView::noteChange);
    connect(&workspace.document, &Document::replayed, this, &ManuscriptView::showReplayed);
    connect(&workspace.document, &Document::replaced, this, &ManuscriptView::forgetProject);
}

void ManuscriptView::noteChange(const Change& change) {
    // What typing does elsewhere, as to the links that name a heading, is caught up with when the caret leaves.
    if (change.records.empty() || isEditing_) {
        return;
    }
    isStale_ = true;
    // The next key must not land at an address that means something else by now.
    if (rowWithCaret() >= 0) {
        refresh();
    } else {
        refreshTimer_.start();
    }
}

void ManuscriptView::forgetProject() {
    hasTyped_ = false;
    for (const auto& [row, widget] : std::exchange(widgets_, {})) {
        discard(*widget);
    }
    rows_ = {};
    heights_.clear();
    top_ = hidden_ = 0;
    isStale_ = true;
    refresh();
}

void ManuscriptView::refresh() {
    if (!isStale_ || !isVisible()) {
        return;
    }
    isStale_ = false;
    const ManuscriptRow oldTop = top_ < rows_.size() ? rows_[top_] : ManuscriptRow();
    const std::string oldMember = oldTop.member();
    const int caretRow = rowWithCaret();
    rows_.layOut(workspace_.project());
    heights_.resize(rows_.size());
    for (int row = 0; row < rows_.size(); ++row) {
        heights_[row] = RowWidget::estimatedHeight(rows_[row]);
    }
    if (const int same = oldTop.field.element.record == noRecord ? -1 : rows_.find(oldTop.field, oldMember);
        same >= 0) {
        top_ = same;
    }
    top_ = std::min(top_, rows_.size() - 1);
    {
        const QScopedValueRollback placing(isPlacing_, true);
        for (const auto& [oldRow, widget] : std::exchange(widgets_, {})) {
            if (const int row = widget->box() ? rows_.find(widget->field(), widget->member()) : -1; row >= 0) {
                widgets_.emplace(row, widget);
                widget->fill(rows_[row], rows_.section(rows_[row].chapter));
            } else {
                discard(*widget);
            }
        }
    }
    Q_EMIT laidOut();
    place();
    if (caretRow >= 0 && rowWithCaret() < 0) {
        startEditing(std::min(caretRow, rows_.size() - 1));
    }
}

void ManuscriptView::type(RowWidget& widget, const QString& text) {
    const int row = rowOf(widget);
    if (row < 0) {
        return;
    }
    const manuscript::TextPlace place = rows_[row].text->place;
    const std::string source =
        toStd(place.markup() == manuscript::Markup::Prose ? text : QString(text).replace('\n', ' '));
    rows_.setSource(row, source);
    Q_EMIT counted(rows_[row].chapter);
    hasTyped_ = true;
    const QScopedValueRollback editing(isEditing_, true);
    const FieldAddress& field = widget.field();
    workspace_.document.edit(
        tr("Change the text"),
        [&](Edit& edit) {
            edit.set(field.element, field.key, place.valueWith(*edit.project().element(field.element), source));
        },
        &widget);
}

void ManuscriptView::finishTyping(RowWidget& widget) {
    const model::Element* element = workspace_.project().element(widget.field().element);
    if (std::exchange(hasTyped_, false) && element) {
        if (widget.field().key == namingKey(*element)) {
            workspace_.document.amend([&](Edit& edit) { adoptName(edit, widget.field().element); }, &widget);
        }
        // Captions and destinations elsewhere may quote what was typed.
        isStale_ = true;
        refreshTimer_.start();
    }
    workspace_.document.endTyping();
}

void ManuscriptView::showReplayed(const Change& change) {
    refresh();
    const auto isChanged = [&](const FieldAddress& field) {
        return std::any_of(change.records.begin(), change.records.end(), [&](const Change::Record& record) {
            if (record.key != field.element.record || field.key.empty()) {
                return false;
            }
            const model::Element* before = descend(record.before.get(), field.element.path);
            const model::Field* stored = before ? before->table().find(field.key) : nullptr;
            return !stored || stored->get(*before) != stored->get(*descend(record.after.get(), field.element.path));
        });
    };
    const int caretRow = rowWithCaret();
    if (caretRow < 0) {
        return;
    }
    for (int row = 0; row < rows_.size() && !isChanged(rows_[caretRow].field); ++row) {
        if (isChanged(rows_[row].field)) {
            startEditing(row);
            return;
        }
    }
    showCaret();
}

RowWidget& ManuscriptView::widgetFor(int row) {
    if (const auto found = widgets_.find(row); found != widgets_.end()) {
        return *found->second;
    }
    const QScopedValueRollback placing(isPlacing_, true);
    auto* widget = new RowWidget(workspace_, rows_[row], viewport());
    widgets_.emplace(row, widget);
    widget->setGeometry(column().translated(0, viewport()->height()));
    widget->show();
    widget->fill(rows_[row], rows_.section(rows_[row].chapter));
    connect(widget, &RowWidget::heightChanged, this, &ManuscriptView::place);
    if (ScriptBox* box = widget->box()) {
        box->installEventFilter(this);
        connect(box, &ScriptBox::edited, this, [this, widget](const QString& text) { type(*widget, text); });
        connect(box, &ScriptBox::finished, this, [this, widget] { finishTyping(*widget); });
        // At once, since a search selects its words and takes the keyboard back.
        connect(box, &ScriptBox::selectionChanged, this, [this, box] {
            if (box->hasFocus() && box->textCursor().hasSelection()) {
                showCaret();
            }
        });
        // Queued, so that the box has its new height.
        connect(
            box, &ScriptBox::cursorPositionChanged, widget,
            [this, box] {
                if (box->hasFocus()) {
                    showCaret();
                }
            },
            Qt::QueuedConnection);
    }
    return *widget;
}

void ManuscriptView::discard(RowWidget& widget) {
    widget.disconnect(this);
    if (ScriptBox* box = widget.box()) {
        box->disconnect(this);
        box->clearFocus();
    }
    widget.hide();
    widget.deleteLater();
}

int ManuscriptView::rowOf(const RowWidget& widget) const {
    const auto found =
        std::find_if(widgets_.begin(), widgets_.end(), [&](const auto& entry) { return entry.second == &widget; });
    return found == widgets_.end() ? -1 : found->first;
}

int ManuscriptView::rowWithCaret() const {
    // Not the application's focus, which a menu or a dialog takes for a while.
    const QWidget* focused = window()->focusWidget();
    const auto* widget = focused ? qobject_cast<const RowWidget*>(focused->parentWidget()) : nullptr;
    return widget ? rowOf(*widget) : -1;
}

QRect ManuscriptView::column() const {
    const int width = std::clamp(viewport()->width() - 2 * leastMargin, 100, bookMeasure);
    return {(viewport()->width() - width) / 2, 0, width, 0};
}

void ManuscriptView::place() {
    if (isPlacing_ || rows_.size() == 0 || !isVisible()) {
        return;
    }
    const QScopedValueRollback placing(isPlacing_, true);
    const auto measure = [this](int row) {
        RowWidget& widget = widgetFor(row);
        widget.resize(column().width(), widget.height());
        return heights_[row] = widget.height();
    };
    while (hidden_ < 0 && top_ > 0) {
        hidden_ += measure(--top_);
    }
    while (top_ + 1 < rows_.size() && hidden_ >= measure(top_)) {
        hidden_ -= heights_[top_++];
    }
    hidden_ = std::clamp(hidden_, 0, measure(top_));
    int end = top_;
    for (int y = -hidden_; end < rows_.size() && y < viewport()->height(); y += heights_[end++]) {
        measure(end);
        widgets_.at(end)->move(column().x(), y);
    }
    const int caretRow = rowWithCaret();
    for (const auto& [row, widget] : std::map(widgets_)) {
        if (row >= top_ && row < end) {
            continue;
        }
        if (row == caretRow) {
            widget->move(column().x(), row < top_ ? -widget->height() - 1 : viewport()->height());
        } else {
            widgets_.erase(row);
            discard(*widget);
        }
    }
    showScrollPosition();
    Q_EMIT arrived(rows_[caretRow >= top_ && caretRow < end ? caretRow : top_].chapter);
}

void ManuscriptView::showScrollPosition() {
    const int above = std::accumulate(heights_.begin(), heights_.begin() + top_, hidden_);
    const int total = std::accumulate(heights_.begin(), heights_.end(), 0);
    QScrollBar& bar = *verticalScrollBar();
    bar.setPageStep(viewport()->height());
    // The last line can be written in the middle of the view.
    bar.setMaximum(std::max(above, total - viewport()->height() / 2));
    bar.setValue(above);
}

void ManuscriptView::scrollContentsBy(int /*dx*/, int dy) {
    if (isPlacing_) {
        return;
    }
    refresh();
    hidden_ -= dy;
    // A jump goes by the estimates, and so makes no widgets for the rows that it passes.
    if (std::abs(dy) > viewport()->height()) {
        hidden_ = verticalScrollBar()->value();
        for (top_ = 0; top_ + 1 < rows_.size() && hidden_ >= heights_[top_]; ++top_) {
            hidden_ -= heights_[top_];
        }
    }
    place();
}

void ManuscriptView::showAtTop(int row) {
    top_ = row;
    hidden_ = 0;
    place();
}

void ManuscriptView::showCaret() {
    constexpr int margin = 20;
    const int row = rowWithCaret();
    if (row < 0) {
        return;
    }
    const RowWidget& widget = *widgets_.at(row);
    const QRect caret = widget.box()->cursorRect().translated(widget.box()->pos());
    const bool isInSight = row >= top_ && widget.y() < viewport()->height();
    const int highest = margin - caret.top();
    const int lowest = std::max(highest, viewport()->height() - margin - caret.bottom());
    if (const int y = std::clamp(widget.y(), highest, lowest); y != widget.y() || !isInSight) {
        top_ = row;
        hidden_ = -y;
        place();
    }
    Q_EMIT arrived(rows_[row].chapter);
}

void ManuscriptView::focusInEvent(QFocusEvent* /*event*/) {
    refresh();
    if (rows_.size() > 0) {
        startEditing(hidden_ > 0 && widgets_.contains(top_ + 1) ? top_ + 1 : top_);
    }
}

void ManuscriptView::paintEvent(QPaintEvent* /*event*/) {
    QPainter(viewport()).fillRect(viewport()->rect(), theme().paper);
}

void ManuscriptView::resizeEvent(QResizeEvent* /*event*/) {
    place();
}

void ManuscriptView::showEvent(QShowEvent* /*event*/) {
    refresh();
    place();
}

} // namespace wend
