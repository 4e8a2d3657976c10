#include "editor/panels/dialogue/script_view.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/naming.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/script/writing.h"

#include <QAbstractTextDocumentLayout>
#include <QHash>
#include <QKeyEvent>
#include <QMimeData>
#include <QTextBlock>

#include <algorithm>

namespace wend {
namespace {

class RowBox : public ProseBox {
public:
    /// `takePaste` gives true if it has dealt with what is pasted.
    RowBox(Workspace& workspace, std::function<bool(const QMimeData&)> takePaste)
        : ProseBox(workspace, noRecord, 0), takePaste_(std::move(takePaste)) {}

protected:
    void insertFromMimeData(const QMimeData* source) override {
        if (!takePaste_(*source)) {
            ProseBox::insertFromMimeData(source);
        }
    }

private:
    std::function<bool(const QMimeData&)> takePaste_;
};

int heightOfText(const QTextDocument& text) {
    double height = 0;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        height += text.documentLayout()->blockBoundingRect(block).height();
    }
    return static_cast<int>(height);
}

bool isRowMove(const QKeyEvent& key) {
    return (key.modifiers() & ~Qt::KeypadModifier) == Qt::AltModifier &&
           (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down);
}

} // namespace

ScriptView::ScriptView(Workspace& workspace, SpeakerColours& colours)
    : ScriptTable(workspace, colours), workspace_(workspace),
      box_(new RowBox(workspace, [this](const QMimeData& pasted) { return pasteScript(pasted); })),
      offer_(new Chip({}, Tone::Accent, Chip::Shape::Pill, viewport())) {
    setAccessibleName(tr("Dialogue script"));
    box_->setParent(viewport());
    box_->setAccessibleName(tr("Row of the script"));
    box_->setStyleSheet("QPlainTextEdit { background: transparent; border: 0; border-radius: 0; padding: 0; }");
    box_->document()->setDocumentMargin(0);
    box_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    box_->installEventFilter(this);
    installEventFilter(this);
    offer_->setFocusPolicy(Qt::NoFocus);
    offer_->hide();
    connect(offer_, &Chip::clicked, this, &ScriptView::acceptSpeaker);
    connect(box_, &ScriptBox::edited, this, &ScriptView::typed);
    connect(box_, &ScriptBox::finished, this, &ScriptView::finishRow);
    connect(this, &ScriptTable::arranged, this, &ScriptView::placeBox);
    connect(&workspace.document, &Document::changed, this, &ScriptView::absorb);
    connect(&workspace.selection(), &Selection::changed, this, &ScriptView::followSelection);
    // An edit that rewords one line may also have changed what stands beside others.
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] { redraw(); });
}

void ScriptView::setDialogue(RecordKey dialogue) {
    if (std::exchange(dialogue_, dialogue) != dialogue) {
        refresh();
    }
}

void ScriptView::showEvent(QShowEvent* event) {
    refresh();
    ScriptTable::showEvent(event);
}

void ScriptView::absorb(const Change& change) {
    const auto reworded = rows().empty() || !isVisible() ? std::nullopt : rewordedLines(change, dialogue_);
    if (!reworded) {
        refresh();
        return;
    }
    loadBox();
    redraw(reworded->size() == 1 ? std::optional(reworded->front()) : std::nullopt);
}

void ScriptView::refresh() {
    offerSpeaker(std::nullopt);
    setRows(isVisible() ? scriptOf(workspace_.project(), dialogue_) : std::vector<ScriptRow>());
    followSelection();
}

void ScriptView::followSelection() {
    if (rows().empty()) {
        box_->hide();
        return;
    }
    const Address selected = workspace_.selection().current();
    const auto found = std::find_if(rows().rbegin(), rows().rend(),
                                    [&](const ScriptRow& row) { return row.address.contains(selected); });
    const int row = found == rows().rend() ? currentRow() : static_cast<int>(rows().rend() - found) - 1;
    if (row != currentRow()) {
        offerSpeaker(std::nullopt);
    }
    setCurrentRow(row);
    const bool hadFocus = hasFocus() || box_->hasFocus();
    const bool hasText = current().kind != ScriptRow::Kind::Step;
    box_->setPlaceholderText(current().kind == ScriptRow::Kind::Line ? tr("What is said, or paste a script")
                                                                     : tr("What the player answers"));
    loadBox();
    setFocusProxy(hasText ? box_ : nullptr);
    box_->setVisible(hasText);
    if (hadFocus) {
        setFocus();
    }
}

void ScriptView::loadBox() {
    if (const QString text = textOf(currentRow()); box_->text() != text) {
        offerSpeaker(std::nullopt);
        box_->setText(text);
        box_->moveCursor(QTextCursor::End);
    }
}

void ScriptView::placeBox() {
    if (!rows().empty()) {
        // Its height follows from its width.
        box_->setGeometry(textRect(currentRow()));
        makeRoomForOverlay(box_->isVisible() ? heightOfText(*box_->document()) : 0);
        box_->setGeometry(textRect(currentRow()));
        const bool fitsBelow = box_->geometry().bottom() + offer_->height() < viewport()->height();
        offer_->move(box_->x(), fitsBelow ? box_->geometry().bottom() + 1 : box_->y() - offer_->height() - 4);
    }
}

void ScriptView::setCaret(qsizetype position) {
    QTextCursor cursor = box_->textCursor();
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(position, 0, box_->text().size())));
    box_->setTextCursor(cursor);
}

void ScriptView::mouseReleaseEvent(QMouseEvent* event) {
    ScriptTable::mouseReleaseEvent(event);
    const int row = rowAt(event->pos().y());
    if (row < 0) {
        return;
    }
    goTo(row);
    box_->setTextCursor(box_->cursorForPosition(box_->mapFromParent(event->pos())));
    if (current().kind == ScriptRow::Kind::Line && event->pos().x() < box_->x() - 4) {
        pickSpeaker();
    }
}

void ScriptView::goTo(int row) {
    if (row >= 0 && row < std::ssize(rows())) {
        finishRow();
        workspace_.selection().select(rows()[row].address);
        followSelection();
        setFocus();
    }
}

void ScriptView::typed(const QString& text) {
    const ScriptRow row = current();
    const bool isLine = row.kind == ScriptRow::Kind::Line;
    const bool hasGrown = text.size() > textOf(currentRow()).size();
    const std::optional<SpeakerCue> cue = isLine ? speakerCueIn(text) : std::nullopt;
    const bool hasJustNamed = cue && hasGrown && box_->textCursor().position() == cue->length;
    const bool asksForSpeaker = isLine && text == "@";
    // Not inside a link, where the arrow is markup.
    const bool asksForJump = hasGrown && text.endsWith("->") && text.lastIndexOf("[[") <= text.lastIndexOf("]]");
    QString kept = asksForSpeaker ? QString() : text;
    if (asksForJump) {
        kept = text.chopped(2).trimmed();
    }
    if (const model::Element* element = workspace_.project().element(row.address);
        std::exchange(unnamed_, row.address) != row.address && element && !namingKey(*element).empty()) {
        formerWords_ = fieldCalled(*element, namingKey(*element)).get(*element);
    }
    workspace_.document.editAndSelect(
        tr("Write"),
        [&](Edit& edit) {
            edit.set(row.address, "text", toStd(kept));
            return std::vector{row.address};
        },
        this);
    loadBox();
    if (const auto known = cue && hasJustNamed ? speakerCalled(workspace_.project(), cue->name) : std::nullopt;
        cue && known) {
        takeSpeaker(*cue, *known);
    } else {
        offerSpeaker(hasJustNamed || offered_ ? cue : std::nullopt);
    }
    if (asksForSpeaker) {
        pickSpeaker();
    } else if (asksForJump) {
        pickJump();
    }
}

void ScriptView::finishRow() {
    if (const std::optional<Address> written = std::exchange(unnamed_, std::nullopt)) {
        workspace_.document.amend([&](Edit& edit) { followName(edit, *written, formerWords_); }, this);
        workspace_.document.endTyping();
    }
}

void ScriptView::offerSpeaker(std::optional<SpeakerCue> cue) {
    offered_ = std::move(cue);
    if (offered_) {
        const QString name = offered_->name;
        offer_->setWords(offered_->isLikely ? tr("New speaker “%1”: Return for yes, Esc for no").arg(name)
                                            : tr("New speaker “%1”: Alt+Return for yes").arg(name),
                         Tone::Accent);
        offer_->adjustSize();
        placeBox();
    }
    offer_->setVisible(offered_.has_value());
}

void ScriptView::takeSpeaker(const SpeakerCue& cue, const std::string& speaker) {
    const Address line = current().address;
    const qsizetype caret = box_->textCursor().position() - cue.length;
    const std::string words = toStd(box_->text().mid(cue.length));
    workspace_.document.edit(
        tr("Write"),
        [&](Edit& edit) {
            edit.set(line, "text", words);
            edit.set(line, "speaker", speaker);
        },
        this);
    setCaret(caret);
}

void ScriptView::acceptSpeaker() {
    if (const std::optional<SpeakerCue> cue = offered_) {
        takeSpeaker(*cue, speakerCalled(workspace_.project(), cue->name).value_or(toStd(cue->name)));
    }
}

bool ScriptView::pasteScript(const QMimeData& pasted) {
    if (rows().empty()) {
        return false;
    }
    const Project& project = workspace_.project();
    const std::vector<PastedLine> pastedLines =
        readPastedScript(pasted.text(), [&](const QString& name) { return speakerCalled(project, name).has_value(); });
    const auto* own = project.get<model::Node>(current().address);
    const bool hasSpeakers = std::any_of(pastedLines.begin(), pastedLines.end(),
                                         [](const PastedLine& line) { return !line.speaker.isEmpty(); });
    if (pastedLines.size() < 2 && !(hasSpeakers && own && own->text.empty())) {
        return false;
    }
    // By folded name, so that MARTA and Marta are one.
    QHash<QString, std::string> speakers{{QString(), own && !hasSpeakers ? own->speaker : std::string()}};
    std::vector<model::Node> lines(pastedLines.size());
    for (std::size_t i = 0; i < pastedLines.size(); ++i) {
        const auto& [name, text] = pastedLines[i];
        if (!speakers.contains(name.toCaseFolded())) {
            speakers[name.toCaseFolded()] = speakerCalled(project, name).value_or(toStd(name));
        }
        lines[i].speaker = speakers[name.toCaseFolded()];
        // What comes from a word processor is prose, whatever signs it has. Plain text may be markup.
        lines[i].text = pasted.hasHtml() ? script::escapedText(toStd(text)) : toStd(text);
    }
    finishRow();
    workspace_.document.editAndSelect(
        tr("Paste a script"), [&](Edit& edit) { return std::vector{insertLines(edit, current(), std::move(lines))}; });
    return true;
}

void ScriptView::pickSpeaker() {
    finishRow();
    Picker::open(box_, fieldPicks(workspace_, {current().address}, *model::Node().table().find("speaker")));
}

void ScriptView::pickJump() {
    finishRow();
    const ScriptRow row = current();
    Picks picks = referencePicks(workspace_, row.address, model::target::node,
                                 [row](Edit& edit, const std::string& id) { jumpTo(edit, row, id); });
    picks.prompt = tr("Go on to which line?");
    picks.fixed.push_back({tr("End the dialogue"), {}, Tone::Muted, [this, row] {
                               workspace_.document.edit(tr("End the dialogue"),
                                                        [&](Edit& edit) { jumpTo(edit, row, {}); });
                           }});
    Picker::open(box_, std::move(picks));
}

void ScriptView::add(Addition addition, bool replacesEmptyRow) {
    finishRow();
    workspace_.document.editAndSelect(tr("Add a row"), [&](Edit& edit) {
        // Return and then Tab indents the new row, as in any outline: it goes, and the row before it gets the addition.
        const std::vector<ScriptRow>& all = rows();
        int row = currentRow();
        const bool followsSibling = all[row].kind == ScriptRow::Kind::Line
                                        ? all[row].from >= 0 && all[all[row].from].kind == ScriptRow::Kind::Line
                                        : all[row].address.path.back().index > 0;
        if (replacesEmptyRow && (followsSibling || addition == addOutside) && removeIfEmpty(edit, all, row)) {
            const ScriptRow& gone = all[row];
            do {
                --row;
            } while (followsSibling && all[row].depth > gone.depth);
            const std::vector<ScriptRow> rest = scriptOf(edit.project(), dialogue_);
            const bool isBesideChoice = !followsSibling && gone.kind == ScriptRow::Kind::Line;
            const Addition chosen = isBesideChoice ? addAfter : addition;
            return std::vector{chosen(edit, rest, row)};
        }
        return std::vector{addition(edit, all, row)};
    });
    // An addition that changes nothing only moves on, to the reply that a choice has already.
    if (addition == addWithin && current().kind != ScriptRow::Kind::Line && !textOf(currentRow()).isEmpty()) {
        goTo(currentRow() + 1);
    }
}

void ScriptView::pressReturn() {
    const qsizetype caret = box_->textCursor().selectionEnd();
    const QString before = box_->text().left(caret).trimmed();
    const QString after = box_->text().mid(caret).trimmed();
    if (current().kind != ScriptRow::Kind::Line || after.isEmpty()) {
        add(addAfter, false);
        return;
    }
    // Its id waits, so that it is made from the words that stay.
    unnamed_.reset();
    workspace_.document.editAndSelect(tr("Split the line"), [&](Edit& edit) {
        return std::vector{splitLine(edit, rows(), currentRow(), toStd(before), toStd(after))};
    });
    setCaret(0);
}

bool ScriptView::pressBackspace() {
    if (!box_->textCursor().atStart() || box_->textCursor().hasSelection()) {
        return false;
    }
    const int row = currentRow();
    const qsizetype ownLength = box_->text().size();
    bool isGone = false;
    workspace_.document.editAndSelect(ownLength == 0 ? tr("Delete") : tr("Join the lines"), [&](Edit& edit) {
        isGone = ownLength == 0 ? removeIfEmpty(edit, rows(), row) : joinToPrevious(edit, rows(), row);
        return isGone ? std::vector{scriptOf(edit.project(), dialogue_)[row - 1].address}
                      : workspace_.selection().all();
    });
    if (isGone) {
        unnamed_.reset();
        setCaret(box_->text().size() - ownLength);
    }
    return isGone;
}

void ScriptView::moveRow(int by) {
    finishRow();
    const qsizetype caret = box_->textCursor().position();
    workspace_.document.editAndSelect(
        tr("Move the row"), [&](Edit& edit) { return std::vector{shiftRow(edit, rows(), currentRow(), by)}; });
    setCaret(caret);
}

bool ScriptView::handleKey(const QKeyEvent& key) {
    constexpr int rowsInPage = 12;
    const auto canMove = [this](QTextCursor::MoveOperation move) {
        return box_->isVisible() && box_->textCursor().movePosition(move);
    };
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    const int plain = modifiers == Qt::NoModifier ? key.key() : 0;
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool goesOn = (isReturn && plain != 0) || plain == Qt::Key_Tab;
    if (offered_ && ((goesOn && offered_->isLikely) || (isReturn && modifiers == Qt::AltModifier))) {
        acceptSpeaker();
        // Only at the end of the script does the same Return go on to a new line.
        const bool isAmidScript = isReturn && currentRow() + 1 < std::ssize(rows());
        if (!goesOn || isAmidScript || box_->text().isEmpty() || !box_->textCursor().atEnd()) {
            return true;
        }
    }
    if (isReturn && plain != 0) {
        pressReturn();
    } else if (plain == Qt::Key_Tab) {
        add(addWithin, true);
    } else if (key.key() == Qt::Key_Backtab || (key.key() == Qt::Key_Tab && modifiers == Qt::ShiftModifier)) {
        add(addOutside, true);
    } else if (isRowMove(key)) {
        moveRow(key.key() == Qt::Key_Up ? -1 : 1);
    } else if (plain == Qt::Key_Up && !canMove(QTextCursor::Up)) {
        goTo(currentRow() - 1);
    } else if (plain == Qt::Key_Down && !canMove(QTextCursor::Down)) {
        goTo(currentRow() + 1);
    } else if (plain == Qt::Key_PageUp || plain == Qt::Key_PageDown) {
        const int last = static_cast<int>(rows().size()) - 1;
        goTo(std::clamp(currentRow() + (plain == Qt::Key_PageUp ? -rowsInPage : rowsInPage), 0, last));
    } else if (key.key() == Qt::Key_Escape && offered_) {
        offerSpeaker(std::nullopt);
    } else if (key.key() == Qt::Key_Escape) {
        // Tab is taken, so this is the way out for the keyboard.
        Q_EMIT left();
    } else {
        return key.key() == Qt::Key_Backspace && box_->isVisible() && pressBackspace();
    }
    return true;
}

bool ScriptView::eventFilter(QObject* watched, QEvent* event) {
    const bool isForRow = !rows().empty() && (watched == box_ || (watched == this && box_->isHidden()));
    if (isForRow && event->type() == QEvent::ShortcutOverride && isRowMove(static_cast<QKeyEvent&>(*event))) {
        // The Map menu has these keys too.
        event->accept();
        return true;
    }
    if (isForRow && event->type() == QEvent::KeyPress) {
        return handleKey(static_cast<QKeyEvent&>(*event));
    }
    return ScriptTable::eventFilter(watched, event);
}

} // namespace wend
