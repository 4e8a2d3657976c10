#include "editor/widgets/forms/prose_box.h"

#include "editor/document/authoring/link_keeper.h"
#include "editor/document/authoring/links.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/insertions.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/text/highlighter.h"
#include "editor/widgets/text/markup.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

/// The condition editor, hung under an `{if}` in a text. It rewrites the tag at each change.
class ConditionPopup : public QFrame {
public:
    ConditionPopup(ProseBox& box, qsizetype begin, qsizetype end)
        : QFrame(&box, Qt::Popup), box_(box), begin_(begin), end_(end) {
        setAttribute(Qt::WA_DeleteOnClose);
        setAccessibleName(ProseBox::tr("Condition of the text"));
        setFont(uiFont());
        setFrameShape(QFrame::StyledPanel);
        const QString tag = box.text().mid(begin, end - begin);
        opening_ = tag.mid(1).trimmed().startsWith("elif") ? "{elif " : "{if ";
        condition_ = conditionOfTag(tag).value_or(QString());
        editor_ =
            makeConditionEditor(box.workspace(), box.owner(),
                                {[this] { return condition_; }, [this](const QString& source) { store(source); }});
        editor_->refresh();
        auto* column = new QVBoxLayout(this);
        column->addWidget(captionLabel(ProseBox::tr("Shown only if")));
        column->addWidget(editor_);
        column->addWidget(linkButton(ProseBox::tr("Done"), [this] { close(); }), 0, Qt::AlignRight);
        setFixedWidth(withFont(380));
        fit();
        const QRect caret(box.mapToGlobal(box.caretBox().topLeft()), box.caretBox().size());
        const QRect room = box.screen()->availableGeometry();
        const bool fitsBelow = caret.bottom() + height() + 60 < room.bottom();
        move(std::max(room.left(), std::min(caret.left() - 60, room.right() - width())),
             fitsBelow ? caret.bottom() + 4 : caret.top() - height() - 4);
        show();
        editor_->setFocus();
    }

private:
    /// Its rows wrap, so its own hint is for a narrower and higher box.
    void fit() {
        const int wrapped = layout()->totalHeightForWidth(width());
        setFixedHeight(layout()->hasHeightForWidth() ? wrapped : sizeHint().height());
    }

    void store(const QString& source) {
        condition_ = source;
        // An `{if}` needs some condition, even while the last clause is being replaced.
        const QString tag = opening_ + (source.trimmed().isEmpty() ? "true" : source) + '}';
        box_.apply({begin_, end_, tag});
        end_ = begin_ + tag.size();
        editor_->refresh();
        QTimer::singleShot(0, this, &ConditionPopup::fit);
    }

    ProseBox& box_;
    qsizetype begin_;
    qsizetype end_;
    QString opening_;
    QString condition_;
    FieldEditor* editor_;
};

/// Whether it has nothing but what a link gave it.
bool holdsNothing(const model::Location& location) {
    const model::Location blank;
    return location.strays.empty() && std::ranges::all_of(location.table().fields, [&](const model::Field& field) {
               if (field.children) {
                   return field.count(location) == 0;
               }
               const bool isGiven =
                   field.key == "id" || field.key == "name" || field.key == "parent" || field.key == "position";
               return isGiven || field.get(location) == field.get(blank);
           });
}

bool isLinkedTo(const Project& project, RecordKey location) {
    bool isLinked = false;
    for (RecordKey key = 0; key < project.keyCount() && !isLinked; ++key) {
        forEachText(project, key, [&](const FieldAddress&, const std::string& text) {
            isLinked = isLinked || (text.find("[[") != std::string::npos &&
                                    !linkWordsTo(project, toQt(text), key, location).isEmpty());
        });
    }
    return isLinked;
}

} // namespace

ScriptBox* makeScriptBox(Workspace& workspace, RecordKey owner, Syntax syntax, int leastLines) {
    return syntax == Syntax::Text ? new ProseBox(workspace, owner, leastLines)
                                  : new ScriptBox(workspace, owner, syntax, leastLines);
}

ProseBox::ProseBox(Workspace& workspace, RecordKey owner, int leastLines)
    : ScriptBox(workspace, owner, Syntax::Text, leastLines) {
    highlighter().setConditionWords(
        [&workspace](const QString& source) { return oneLine(describeCondition(workspace.project(), toStd(source))); });
    connect(this, &ScriptBox::edited, this, &ProseBox::noteTyping);
    connect(&workspace.document, &Document::replaced, this, [this] {
        typedLink_ = {};
        made_.clear();
    });
    // Queued, so that the key's own edit has reached the project.
    connect(this, &ScriptBox::cursorPositionChanged, this, &ProseBox::leaveLink, Qt::QueuedConnection);
    connect(this, &ScriptBox::finished, this, &ProseBox::leaveLink, Qt::QueuedConnection);
}

QRect ProseBox::caretBox() const {
    return cursorRect().translated(viewport()->pos());
}

void ProseBox::inputMethodEvent(QInputMethodEvent* event) {
    ScriptBox::inputMethodEvent(event);
    // A completion comes this way, with the link's closing brackets.
    isTargetPicked_ = event->commitString().endsWith("]]");
}

void ProseBox::noteTyping() {
    isTargetPicked_ = false;
    const QTextCursor caret = textCursor();
    const std::optional<TextLink> link = linkAt(caret.block().text(), caret.positionInBlock());
    if (link && caret.positionInBlock() > link->begin) {
        typedLink_ = caret;
        typedLink_.setPosition(caret.block().position() + static_cast<int>(link->begin) + 1);
    }
}

void ProseBox::leaveLink() {
    if (typedLink_.isNull()) {
        return;
    }
    const QTextBlock block = typedLink_.block();
    const std::optional<TextLink> link = linkAt(block.text(), typedLink_.positionInBlock());
    const int caret = textCursor().position() - block.position();
    if (link && hasFocus() && link->begin < caret && caret < link->end) {
        return;
    }
    typedLink_ = {};
    // In a world, a name in small letters may well be that of an entity still to be made.
    const bool mayBeEntity = link && !model::isStory(workspace().project().header()) && !link->target.isEmpty() &&
                             link->target.front().isLower();
    if (link && (isTargetPicked_ || !mayBeEntity)) {
        makeLocation(link->target);
    }
    if (const std::vector<RecordKey> abandoned = abandonedLocations(); link && !abandoned.empty()) {
        const QString name = titleOf(workspace().project(), abandoned.back());
        workspace().document.edit(tr("Remove “%1”").arg(name), [&](Edit& edit) {
            for (const RecordKey key : abandoned) {
                edit.remove(key);
            }
        });
        Q_EMIT workspace().requests.notice(tr("Removed “%1”, which was empty.").arg(name));
    }
}

std::vector<RecordKey> ProseBox::abandonedLocations() const {
    const Project& project = workspace().project();
    std::vector<RecordKey> keys;
    for (const auto& [key, name] : made_) {
        const auto* location = project.get<model::Location>(key);
        if (location && location->name == name && holdsNothing(*location) && project.mentioning(location->id).empty() &&
            !isLinkedTo(project, key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

bool ProseBox::isInLink() const {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    return before.lastIndexOf("[[") > before.lastIndexOf("]]");
}

RecordKey ProseBox::makeLocation(const QString& name) {
    const Project& project = workspace().project();
    if (project.get<model::Location>(owner()) && isFreeLinkName(project, name)) {
        workspace().document.edit(tr("Make “%1”").arg(name), [&](Edit& edit) {
            for (const RecordKey key : abandonedLocations()) {
                edit.remove(key);
            }
            made_.emplace_back(addLocationAfter(edit, owner(), name), toStd(name));
        });
        Q_EMIT workspace().requests.notice(tr("Made “%1”.").arg(name));
    }
    return linkedRecord(project, name, owner());
}

RecordKey ProseBox::settleLink() {
    const std::optional<TextLink> link = linkAt(text(), textCursor().position());
    return link ? makeLocation(link->target) : noRecord;
}

bool ProseBox::editCondition() {
    const QTextBlock block = textCursor().block();
    const QString line = block.text();
    const int caret = textCursor().positionInBlock();
    for (const auto& [kind, begin, end] : markupSpans(line)) {
        if (begin <= caret && caret <= end && kind == MarkupSpan::Kind::Logic &&
            conditionOfTag(line.mid(begin, end - begin))) {
            select(block.position() + end, block.position() + end);
            new ConditionPopup(*this, block.position() + begin, block.position() + end);
            return true;
        }
    }
    return false;
}

void ProseBox::mouseReleaseEvent(QMouseEvent* event) {
    ScriptBox::mouseReleaseEvent(event);
    const std::optional<Tag> tag = tagAt(event->pos());
    if (!tag || event->button() != Qt::LeftButton || textCursor().hasSelection()) {
        return;
    }
    const bool isCondition = conditionOfTag(text().mid(tag->begin, tag->end - tag->begin)).has_value();
    // Any other pill opens to show its source.
    const int inside = tag->end - (tag->tone == Tone::Warning ? 3 : 1);
    select(inside, inside);
    if (isCondition) {
        editCondition();
    }
}

bool ProseBox::viewportEvent(QEvent* event) {
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (const std::optional<Tag> tag = help ? tagAt(help->pos()) : std::nullopt) {
        QToolTip::showText(help->globalPos(), plainToolTip(text().mid(tag->begin, tag->end - tag->begin)), this);
        return true;
    }
    return ScriptBox::viewportEvent(event);
}

void ProseBox::addMenuActions(QMenu& menu) {
    menu.addSeparator();
    QMenu* inserts = menu.addMenu(tr("&Insert"));
    for (const Insertion& insertion : insertions()) {
        if (insertion.startsGroup) {
            inserts->addSeparator();
        }
        inserts->addAction(insertion.label, this, [this, insert = insertion.insert] { insert(*this); });
    }
}

} // namespace wend
