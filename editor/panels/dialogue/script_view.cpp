#include "editor/panels/dialogue/script_view.h"

#include "editor/document/authoring.h"
#include "editor/widgets/forms/picks.h"
#include "editor/widgets/forms/sentence.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wend {

/// A row is its speaker or a mark, its text, and at the right its condition and where it jumps to.
class ScriptView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ScriptView* view) : QStyledItemDelegate(view), view_(*view) {}

    QRect textRect(int row, const QRect& whole) const {
        const int room = view_.viewport()->width();
        const int left = indentOf(row) + QFontMetrics(captionFont()).horizontalAdvance(markOf(row)) + 10;
        const int aside = std::min(room / 3, view_.fontMetrics().horizontalAdvance(asideOf(row)));
        return {left, whole.top() + padding, std::max(80, room - left - aside - 24), whole.height() - padding};
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const QRect room(0, 0, textRect(index.row(), {}).width() - 4, 0);
        const QString text = view_.textOf(index.row()) + ' ';
        return {0, QFontMetrics(storyFont(1.05)).boundingRect(room, Qt::TextWordWrap, text).height() + 2 * padding + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int row = index.row();
        const QRect text = textRect(row, option.rect);
        const QRect firstLine(indentOf(row), text.top(), option.rect.width() - indentOf(row) - 12,
                              QFontMetrics(storyFont(1.05)).height());
        if (row == view_.currentRow()) {
            painter->fillRect(option.rect, theme().selection);
        }
        for (int x = margin + 6; x < indentOf(row); x += indent) {
            painter->fillRect(x, option.rect.top(), 1, option.rect.height(), theme().line);
        }
        painter->setFont(captionFont());
        painter->setPen(theme().ink(view_.rows_[row].kind == ScriptRow::Kind::Line ? Tone::Agent : Tone::Accent));
        painter->drawText(firstLine, Qt::AlignVCenter, markOf(row));
        painter->setFont(view_.font());
        painter->setPen(theme().ink(Tone::Logic));
        painter->drawText(firstLine, Qt::AlignVCenter | Qt::AlignRight,
                          view_.fontMetrics().elidedText(asideOf(row), Qt::ElideRight, option.rect.width() / 3 + 2));
        if (row != view_.currentRow() || view_.box_->isHidden()) {
            painter->setFont(storyFont(1.05));
            painter->setPen(theme().text);
            painter->drawText(text, Qt::TextWordWrap, view_.textOf(row));
        }
    }

private:
    static constexpr int margin = 18;
    static constexpr int indent = 24;
    static constexpr int padding = 5;

    int indentOf(int row) const {
        return margin + std::min(view_.rows_[row].depth * indent, view_.viewport()->width() / 2);
    }

    QString markOf(int row) const {
        const Project& project = view_.workspace_.project();
        const auto* line = project.get<model::Node>(view_.rows_[row].address);
        if (!line) {
            return view_.rows_[row].kind == ScriptRow::Kind::Choice ? "▸" : "↳";
        }
        return line->speaker.empty() ? ScriptView::tr("Narration") : wordFor(project, line->speaker).text.left(20);
    }

    QString asideOf(int row) const {
        const Project& project = view_.workspace_.project();
        const ScriptRow& shown = view_.rows_[row];
        const auto* choice = project.get<model::Choice>(shown.address);
        const auto* line = project.get<model::Node>(shown.address);
        QStringList notes;
        if (shown.jump >= 0) {
            notes << "→ " + titleOf(project, Address(view_.dialogue_).child("nodes", shown.jump)).left(24);
        } else if (row + 1 == std::ssize(view_.rows_) || view_.rows_[row + 1].from != row) {
            notes << ScriptView::tr("ends");
        }
        if (choice && choice->once) {
            notes << ScriptView::tr("once");
        }
        if (choice && !choice->condition.text.empty()) {
            notes << ScriptView::tr("if %1").arg(oneLine(describeCondition(project, choice->condition.text)));
        }
        if (choice && !choice->effects.empty()) {
            notes << oneLine(describeEffects(project, choice->effects));
        }
        if (line && !line->effects.empty()) {
            notes << oneLine(describeEffects(project, line->effects));
        }
        return notes.join(" · ");
    }

    ScriptView& view_;
};

ScriptView::ScriptView(Workspace& workspace)
    : workspace_(workspace), delegate_(new Delegate(this)), box_(new ScriptBox(workspace, noRecord, Syntax::Text, 0)) {
    setAccessibleName(tr("Dialogue script"));
    setItemDelegate(delegate_);
    setFrameShape(QFrame::NoFrame);
    setResizeMode(Adjust);
    setStyleSheet("QListView { padding-top: 8px; background: palette(base); }");
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    box_->setParent(viewport());
    box_->setAccessibleName(tr("Row of the script"));
    box_->setStyleSheet("QPlainTextEdit { background: transparent; border: 0; border-radius: 0; padding: 0; }");
    box_->document()->setDocumentMargin(0);
    box_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    box_->installEventFilter(this);
    installEventFilter(this);
    connect(box_, &ScriptBox::edited, this, &ScriptView::typed);
    connect(box_, &ScriptBox::finished, this, &ScriptView::finishRow);
    connect(&workspace.document, &Document::changed, this, &ScriptView::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &ScriptView::followSelection);
}

void ScriptView::setDialogue(RecordKey dialogue) {
    if (std::exchange(dialogue_, dialogue) != dialogue) {
        refresh();
    }
}

void ScriptView::showEvent(QShowEvent* event) {
    refresh();
    QListWidget::showEvent(event);
}

QString ScriptView::textOf(int row) const {
    const Project& project = workspace_.project();
    if (const auto* next = project.get<model::Next>(rows_[row].address)) {
        return next->condition.text.empty()
                   ? tr("otherwise")
                   : tr("if %1").arg(oneLine(describeCondition(project, next->condition.text)));
    }
    if (const auto* line = project.get<model::Node>(rows_[row].address)) {
        return toQt(line->text);
    }
    const auto* choice = project.get<model::Choice>(rows_[row].address);
    return choice ? toQt(choice->text) : QString();
}

void ScriptView::refresh() {
    std::vector<ScriptRow> rows = isVisible() ? scriptOf(workspace_.project(), dialogue_) : std::vector<ScriptRow>();
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    rows_ = std::move(rows);
    while (count() < std::ssize(rows_)) {
        addItem(new QListWidgetItem);
    }
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(textOf(row));
    }
    followSelection();
}

void ScriptView::followSelection() {
    if (rows_.empty()) {
        box_->hide();
        return;
    }
    const Address selected = workspace_.selection().current();
    int found = -1;
    for (int row = 0; row < count(); ++row) {
        if (rows_[row].address.contains(selected)) {
            found = row;
        }
    }
    selectionModel()->setCurrentIndex(model()->index(found >= 0 ? found : std::max(0, currentRow()), 0),
                                      QItemSelectionModel::NoUpdate);
    const bool hadFocus = hasFocus() || box_->hasFocus();
    const bool hasText = rows_[currentRow()].kind != ScriptRow::Kind::Step;
    box_->setPlaceholderText(rows_[currentRow()].kind == ScriptRow::Kind::Line ? tr("What is said")
                                                                               : tr("What the player answers"));
    if (box_->text() != textOf(currentRow())) {
        box_->setText(textOf(currentRow()));
        box_->moveCursor(QTextCursor::End);
    }
    setFocusProxy(hasText ? box_ : nullptr);
    box_->setVisible(hasText);
    if (hadFocus) {
        setFocus();
    }
    doItemsLayout();
    scrollTo(currentIndex());
    placeBox();
}

void ScriptView::placeBox() {
    if (currentRow() >= 0 && currentRow() < std::ssize(rows_)) {
        box_->setGeometry(delegate_->textRect(currentRow(), visualRect(currentIndex())));
    }
}

void ScriptView::updateGeometries() {
    QListWidget::updateGeometries();
    placeBox();
}

void ScriptView::scrollContentsBy(int dx, int dy) {
    QListWidget::scrollContentsBy(dx, dy);
    placeBox();
}

void ScriptView::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    goTo(currentRow());
    box_->setTextCursor(box_->cursorForPosition(box_->mapFromParent(event->pos())));
    if (currentRow() >= 0 && rows_[currentRow()].kind == ScriptRow::Kind::Line && event->pos().x() < box_->x() - 4) {
        pickSpeaker();
    }
}

void ScriptView::goTo(int row) {
    if (row >= 0 && row < count()) {
        finishRow();
        workspace_.selection().select(rows_[row].address);
        followSelection();
        setFocus();
    }
}

std::optional<std::string> ScriptView::speakerCalled(const QString& name) const {
    const Project& project = workspace_.project();
    for (const RecordKey key : project.keys(model::Collection::Entities)) {
        if (titleOf(project, key).compare(name, Qt::CaseInsensitive) == 0) {
            return project.element(key)->id;
        }
    }
    for (const model::Node& line : project.get<model::Dialogue>(dialogue_)->nodes) {
        if (toQt(line.speaker).compare(name, Qt::CaseInsensitive) == 0) {
            return line.speaker;
        }
    }
    return std::nullopt;
}

void ScriptView::typed(const QString& text) {
    const ScriptRow row = rows_[currentRow()];
    const bool isLine = row.kind == ScriptRow::Kind::Line;
    const bool hasGrown = text.size() > textOf(currentRow()).size();
    const auto speaker = isLine && hasGrown && text.endsWith(": ") ? speakerCalled(text.chopped(2)) : std::nullopt;
    const bool asksForSpeaker = isLine && text == "@";
    // Not inside a link, where the arrow is markup.
    const bool asksForJump = hasGrown && text.endsWith("->") && text.lastIndexOf("[[") <= text.lastIndexOf("]]");
    QString kept = text;
    if (speaker || asksForSpeaker) {
        kept.clear();
    } else if (asksForJump) {
        kept = text.chopped(2).trimmed();
    }
    unnamed_ = row.address;
    workspace_.document.editAndSelect(
        tr("Write"),
        [&](Edit& edit) {
            edit.set(row.address, "text", toStd(kept));
            if (speaker) {
                edit.set(row.address, "speaker", *speaker);
            }
            return std::vector{row.address};
        },
        this);
    if (box_->text() != kept) {
        box_->setText(kept);
    }
    if (asksForSpeaker) {
        pickSpeaker();
    } else if (asksForJump) {
        pickJump();
    }
}

void ScriptView::finishRow() {
    if (const std::optional<Address> written = std::exchange(unnamed_, std::nullopt)) {
        workspace_.document.amend([&](Edit& edit) { adoptName(edit, *written); }, this);
        workspace_.document.endTyping();
    }
}

void ScriptView::pickSpeaker() {
    finishRow();
    Picker::open(box_, fieldPicks(workspace_, {rows_[currentRow()].address}, *model::Node().table().find("speaker")));
}

void ScriptView::pickJump() {
    finishRow();
    const ScriptRow row = rows_[currentRow()];
    Picks picks = referencePicks(workspace_, row.address, model::target::node,
                                 [row](Edit& edit, const std::string& id) { jumpTo(edit, row, id); });
    picks.prompt = tr("Go on to which line?");
    picks.fixed.push_back({tr("End the dialogue"), {}, Tone::Muted, [this, row] {
                               workspace_.document.edit(tr("End the dialogue"),
                                                        [&](Edit& edit) { jumpTo(edit, row, {}); });
                           }});
    Picker::open(box_, std::move(picks));
}

void ScriptView::add(const QString& label, Addition addition, bool replacesEmptyRow) {
    finishRow();
    workspace_.document.editAndSelect(label, [&](Edit& edit) {
        // Return and then Tab indents the new row, as in any outline: it goes, and the row before it gets the addition.
        int row = currentRow();
        const bool followsSibling = rows_[row].kind == ScriptRow::Kind::Line
                                        ? rows_[row].from >= 0 && rows_[rows_[row].from].kind == ScriptRow::Kind::Line
                                        : rows_[row].address.path.back().index > 0;
        if (replacesEmptyRow && (followsSibling || addition == addOutside) && removeIfEmpty(edit, rows_, row)) {
            const ScriptRow gone = rows_[row];
            do {
                --row;
            } while (followsSibling && rows_[row].depth > gone.depth);
            const std::vector<ScriptRow> rest = scriptOf(edit.project(), dialogue_);
            const bool isBesideChoice = !followsSibling && gone.kind == ScriptRow::Kind::Line;
            const Addition chosen = isBesideChoice ? addAfter : addition;
            return std::vector{chosen(edit, rest, row)};
        }
        return std::vector{addition(edit, rows_, row)};
    });
    // An addition that changes nothing only moves on, to the reply that a choice has already.
    if (addition == addWithin && currentRow() + 1 < count() && rows_[currentRow()].kind != ScriptRow::Kind::Line &&
        !textOf(currentRow()).isEmpty()) {
        goTo(currentRow() + 1);
    }
}

bool ScriptView::removeEmptyRow() {
    const int row = currentRow();
    bool isRemoved = false;
    workspace_.document.editAndSelect(tr("Delete"), [&](Edit& edit) {
        isRemoved = removeIfEmpty(edit, rows_, row);
        return isRemoved ? std::vector{scriptOf(edit.project(), dialogue_)[row - 1].address}
                         : workspace_.selection().all();
    });
    return isRemoved;
}

bool ScriptView::handleKey(const QKeyEvent& key) {
    const auto canMove = [this](QTextCursor::MoveOperation move) {
        return box_->isVisible() && box_->textCursor().movePosition(move);
    };
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isPlain && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        add(tr("Add a row"), addAfter, false);
    } else if (isPlain && key.key() == Qt::Key_Tab) {
        add(tr("Add a row"), addWithin, true);
    } else if (key.key() == Qt::Key_Backtab || (key.key() == Qt::Key_Tab && key.modifiers() == Qt::ShiftModifier)) {
        add(tr("Add a row"), addOutside, true);
    } else if (isPlain && key.key() == Qt::Key_Up && !canMove(QTextCursor::Up)) {
        goTo(currentRow() - 1);
    } else if (isPlain && key.key() == Qt::Key_Down && !canMove(QTextCursor::Down)) {
        goTo(currentRow() + 1);
    } else if (key.key() == Qt::Key_Escape) {
        // Tab is taken, so this is the way out for the keyboard.
        Q_EMIT left();
    } else {
        return key.key() == Qt::Key_Backspace && box_->text().isEmpty() && removeEmptyRow();
    }
    return true;
}

bool ScriptView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && !rows_.empty() &&
        (watched == box_ || (watched == this && box_->isHidden()))) {
        return handleKey(static_cast<QKeyEvent&>(*event));
    }
    return false;
}

} // namespace wend
