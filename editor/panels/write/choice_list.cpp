#include "editor/panels/write/choice_list.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/links.h"
#include "editor/panels/write/choice_row.h"
#include "editor/panels/write/scene_edits.h"
#include "editor/widgets/forms/drafts.h"
#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/text/punctuation.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"
#include "runtime/script/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr std::size_t choicesOnPage = 12;

/// A typed choice takes the forms of a link, with or without the brackets.
TextLink asLink(const QString& typed) {
    const QString line = typed.trimmed();
    const std::vector<TextLink> links = textLinks(line.startsWith("[[") ? line : "[[" + line + " ]]");
    TextLink whole;
    whole.label = line;
    return links.size() == 1 ? links.front() : whole;
}

} // namespace

ChoiceList::ChoiceList(Workspace& workspace, RecordKey scene)
    : workspace_(workspace), scene_(scene), pager_(new Pager(choicesOnPage, this)), exits_(new QVBoxLayout),
      actions_(new QVBoxLayout), new_(new QLineEdit), ending_(linkButton({}, [this] { openEnding(); })),
      goOn_(linkButton(tr("Let it go on"), [this] { removeEnding(); }, Tone::Muted)) {
    new_->setAccessibleName(tr("New choice"));
    new_->setPlaceholderText(tr("Type a choice, then Tab for where it leads"));
    new_->setFont(storyFont(1.15));
    styleNewChoice();
    new_->installEventFilter(this);
    keepAsDraft(*new_, workspace.document, [scene](Edit& edit, const QString& typed) {
        if (edit.project().element(scene) && !typed.trimmed().isEmpty()) {
            addChoice(edit, scene, typed, {});
        }
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addWidget(captionLabel(tr("Choices")));
    column->addWidget(pager_);
    column->addLayout(exits_);
    column->addLayout(actions_);
    column->addWidget(new_);
    auto* end = new QHBoxLayout;
    column->addLayout(end);
    end->addWidget(ending_);
    end->addWidget(goOn_);
    end->addStretch();
    connect(pager_, &Pager::turned, this, [this] {
        refresh();
        showLinks();
    });
    refresh();
}

void ChoiceList::styleNewChoice() {
    const QString style =
        QString("QLineEdit { background: transparent; border: 1px dashed %2; padding: 6px 10px; }"
                "QLineEdit:focus { background: %1; border: 1px solid %3; }")
            .arg(theme().card.name(), mix(theme().paper, theme().muted, 0.45).name(), theme().accent.name());
    if (new_->styleSheet() != style) {
        new_->setStyleSheet(style);
    }
}

void ChoiceList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        QTimer::singleShot(0, this, &ChoiceList::styleNewChoice);
    }
}

void ChoiceList::refresh() {
    std::vector<Address> choices = choicesOf(workspace_.project(), scene_);
    const RecordKey ending = endingOf(workspace_.project(), scene_);
    ending_->setVisible(ending != noRecord || choices.empty());
    goOn_->setVisible(ending != noRecord);
    ending_->setWords(ending == noRecord ? tr("End the story here")
                                         : tr("The story ends here: %1").arg(titleOf(workspace_.project(), ending)),
                      ending == noRecord ? Tone::Muted : Tone::Accent);
    const auto focused = std::ranges::find(rows_, focusedRow()) - rows_.begin();
    const bool hadFocus = focused < std::ssize(rows_);
    const auto exitCount =
        std::ranges::count_if(choices, [](const Address& each) { return each.path.back().key == "exits"; });
    pager_->setCount(choices.size());
    pager_->keepPage(choices);
    if (std::ranges::equal(choices, rows_, {}, {}, &ChoiceRow::address)) {
        std::ranges::for_each(rows_, &ChoiceRow::refresh);
        return;
    }
    if (hadFocus) {
        new_->setFocus();
    }
    makeRows(choices, static_cast<std::size_t>(exitCount));
    if (hadFocus && focused < std::ssize(rows_)) {
        focusRow(static_cast<int>(pager_->first()) + static_cast<int>(focused));
    }
}

void ChoiceList::makeRows(const std::vector<Address>& page, std::size_t exitCount) {
    rows_.clear();
    clearLayout(*exits_);
    clearLayout(*actions_);
    for (const Address& address : page) {
        QVBoxLayout& list = address.path.back().key == "exits" ? *exits_ : *actions_;
        auto* row = new ChoiceRow(workspace_, address, list);
        row->findChild<DragHandle*>()->setPage(pager_->first(), pager_->end() < exitCount);
        connect(row, &ChoiceRow::stepped, this,
                [this, index = static_cast<int>(pager_->first() + rows_.size())](int rows) { focusRow(index + rows); });
        connect(row, &ChoiceRow::moved, this, &ChoiceList::focusChoice);
        connect(row, &ChoiceRow::followed, this, &ChoiceList::followed);
        rows_.push_back(row);
        list.addWidget(row);
    }
    showNewWidgets(*layout());
}

int ChoiceList::count() const {
    return static_cast<int>(choicesOf(workspace_.project(), scene_).size());
}

void ChoiceList::markLinked(const QString& prose) {
    const Project& project = workspace_.project();
    linked_.clear();
    for (const TextLink& link : textLinks(prose)) {
        const RecordKey to = linkedRecord(project, link.target, scene_);
        const std::optional<Address> exit = to == noRecord ? std::nullopt : exitBetween(project, scene_, to);
        if (exit && (model::isStory(project.header()) || toStd(link.target) != project.element(to)->id ||
                     !project.get<model::Exit>(*exit)->listed)) {
            linked_.emplace_back(*exit, link.label);
        }
    }
    showLinks();
}

void ChoiceList::showLinks() {
    for (ChoiceRow* row : rows_) {
        QStringList words;
        for (const auto& [exit, label] : linked_) {
            if (exit == row->address()) {
                words << label;
            }
        }
        row->setLinks(std::move(words));
    }
}

void ChoiceList::focusRow(int index) {
    if (index < 0) {
        Q_EMIT leftUpwards();
    } else if (index < count()) {
        // Leaving the line for a new choice adds what is typed there, which would make the rows anew.
        addTyped(Unsaid::StaysOpen);
        const auto wanted = static_cast<std::size_t>(index);
        if (pager_->turnTo(wanted)) {
            new_->setFocus();
            refresh();
            showLinks();
        }
        if (const std::size_t onPage = wanted - pager_->first(); onPage < rows_.size()) {
            rows_[onPage]->setFocus();
            rows_[onPage]->label().moveCursor(QTextCursor::End);
        }
    } else {
        new_->setFocus();
    }
}

ChoiceRow* ChoiceList::focusChoice(const Address& address) {
    const std::vector<Address> choices = choicesOf(workspace_.project(), scene_);
    const auto found = std::ranges::find(choices, address);
    if (found == choices.end()) {
        return nullptr;
    }
    focusRow(static_cast<int>(found - choices.begin()));
    const auto row = std::ranges::find(rows_, address, &ChoiceRow::address);
    return row == rows_.end() ? nullptr : *row;
}

ChoiceRow* ChoiceList::focusedRow() const {
    const auto found = std::ranges::find_if(rows_, [this](ChoiceRow* row) { return row->isAncestorOf(focusWidget()); });
    return found == rows_.end() || !isAncestorOf(window()->focusWidget()) ? nullptr : *found;
}

void ChoiceList::openEnding() {
    if (const RecordKey ending = endingOf(workspace_.project(), scene_); ending != noRecord) {
        Q_EMIT followed(ending);
    } else {
        workspace_.document.edit(tr("End the story here"), [&](Edit& edit) { endGameAt(edit, scene_); });
    }
}

void ChoiceList::removeEnding() {
    new_->setFocus();
    workspace_.document.edit(tr("Let the story go on"), [&](Edit& edit) { removeEndingOf(edit, scene_); });
}

void ChoiceList::addTyped(Unsaid unsaid) {
    const TextLink typed = asLink(new_->text());
    if (typed.label.isEmpty() || !workspace_.project().element(scene_)) {
        return;
    }
    QString destination = typed.isBare() ? QString() : typed.target;
    if (destination.isEmpty() && unsaid == Unsaid::LeadsToItsWords) {
        destination = toQt(script::plainPreview(toStd(typed.label)));
    }
    new_->clear();
    workspace_.document.setDraft(nullptr);
    workspace_.document.edit(tr("Add a choice"),
                             [&](Edit& edit) { addChoice(edit, scene_, typed.label, destination); });
    if (pager_->turnTo(workspace_.project().get<model::Location>(scene_)->exits.size() - 1)) {
        refresh();
    }
    if (destination.isEmpty() && unsaid == Unsaid::IsAsked) {
        // Now, so that the next key goes to the picker; and laid out first, so that the picker opens beside its row.
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        rows_[static_cast<std::size_t>(exits_->count()) - 1]->pickDestination();
    }
}

bool ChoiceList::pressInNewChoice(const QKeyEvent& key) {
    const QString before = new_->text().left(new_->hasSelectedText() ? new_->selectionStart() : new_->cursorPosition());
    const QString language = toQt(workspace_.project().header().language);
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        addTyped(Unsaid::LeadsToItsWords);
    } else if (key.key() == Qt::Key_Tab && !new_->text().trimmed().isEmpty()) {
        addTyped(Unsaid::IsAsked);
    } else if (key.key() == Qt::Key_Up) {
        focusRow(count() - 1);
    } else if (const std::optional<Splice> mark = smartPunctuation(key.text(), before, language)) {
        new_->setSelection(static_cast<int>(mark->begin),
                           static_cast<int>(mark->end - mark->begin + new_->selectionLength()));
        new_->insert(mark->text);
    } else {
        return false;
    }
    return true;
}

bool ChoiceList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason) {
        addTyped(Unsaid::StaysOpen);
    }
    // With nothing typed, Undo is the document's.
    if (event->type() == QEvent::ShortcutOverride && new_->text().isEmpty()) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
    return event->type() == QEvent::KeyPress && pressInNewChoice(static_cast<QKeyEvent&>(*event));
}

} // namespace wend
