#include "editor/panels/write/choice_row.h"

#include "editor/document/authoring/links.h"
#include "editor/panels/write/scene_edits.h"
#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/forms/form.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/picks/picks.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int widestPill = 170;

/// One pill for each thing that sets a choice apart.
template <class Choice>
Sentence pillsOf(const Project& project, const Choice& choice, const QStringList& linkWords) {
    Sentence pills;
    if (choice.listed && !linkWords.isEmpty() && !linkWords.contains(toQt(choice.label).trimmed())) {
        pills.push_back({ChoiceRow::tr("as the link “%1”").arg(linkWords.front()), Tone::Muted});
    } else if (!choice.listed || !linkWords.isEmpty()) {
        pills.push_back({ChoiceRow::tr("as a link"), Tone::Muted});
    }
    if (!choice.condition.text.empty()) {
        pills.push_back(
            {ChoiceRow::tr("if %1").arg(oneLine(describeCondition(project, choice.condition.text))), Tone::Logic});
    }
    if (!choice.effects.empty()) {
        pills.push_back({oneLine(describeEffects(project, choice.effects)), Tone::Logic});
    }
    return pills;
}

} // namespace

ChoiceRow::ChoiceRow(Workspace& workspace, Address address, QLayout& siblings)
    : workspace_(workspace), address_(std::move(address)), label_(new ProseBox(workspace, address_.record, 1)),
      logic_(new QHBoxLayout), destination_(new Chip({})), column_(new QVBoxLayout(this)) {
    setProperty("card", true);
    setFocusProxy(label_);
    label_->setAccessibleName(tr("Choice"));
    label_->setPlaceholderText(tr("The words of the choice"));
    label_->setFont(storyFont(1.15));
    label_->setStyleSheet("QPlainTextEdit { background: transparent; border: 0; padding: 4px 0 0 0; }");
    label_->setMinimumWidth(150);
    label_->showProblemsOf({address_, "label"});
    label_->installEventFilter(this);
    destination_->setAccessibleName(tr("Leads to"));
    followFontSize(*this, [this] { destination_->setMaximumWidth(withFont(widestPill + 40)); });
    destination_->installEventFilter(this);
    auto* grip = new DragHandle(
        siblings, static_cast<int>(address_.path.back().index), [this](int to) { moveTo(to); },
        [this](QMenu& menu) { menu.addAction(tr("Delete"), this, &ChoiceRow::remove); });
    grip->setFocusPolicy(Qt::NoFocus);
    Chip* more = linkButton("…", [this] { toggleDetails(); }, Tone::Muted);
    more->setAccessibleName(tr("Conditions and effects"));
    more->setToolTip(tr("Conditions and effects (Alt+Return)"));
    more->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    row->addWidget(grip);
    row->addWidget(label_, 1);
    row->addLayout(logic_);
    row->addWidget(destination_);
    row->addWidget(more);
    column_->setContentsMargins(10, 0, 8, 0);
    column_->setSpacing(0);
    column_->addLayout(row);
    // An action's place among the choices is not its place in its own list.
    grip->setVisible(address_.path.back().key == "exits");
    destination_->setVisible(address_.path.back().key == "exits");
    connect(destination_, &Chip::clicked, this, &ChoiceRow::pickDestination);
    connect(label_, &ScriptBox::edited, this, [this](const QString& text) {
        workspace_.document.edit(
            tr("Change a choice"), [&](Edit& edit) { relabelChoice(edit, address_, text); }, label_);
    });
    refresh();
}

RecordKey ChoiceRow::destination() const {
    const auto* exit = workspace_.project().get<model::Exit>(address_);
    return exit ? workspace_.project().find(exit->to, model::Collection::Locations) : noRecord;
}

void ChoiceRow::refresh() {
    const Project& project = workspace_.project();
    if (const auto* exit = project.get<model::Exit>(address_)) {
        const Word to = exit->to.empty() ? Word{tr("where?"), Tone::Warning} : wordFor(project, exit->to);
        destination_->setWords("→ " + to.text, to.tone);
        if (std::exchange(ownWords_, exit->label) != exit->label) {
            label_->setText(toQt(exit->label));
        }
    } else if (const auto* action = project.get<model::Action>(address_)) {
        label_->setText(toQt(action->label));
    }
    showLogic();
}

void ChoiceRow::setLinks(QStringList words) {
    linkWords_ = std::move(words);
    if (const auto* exit = workspace_.project().get<model::Exit>(address_); exit && !label_->hasFocus()) {
        const QString own = toQt(exit->label);
        label_->setText(exit->listed || linkWords_.contains(own.trimmed()) ? own : linkWords_.value(0, own));
    }
    showLogic();
}

void ChoiceRow::showLogic() {
    const Project& project = workspace_.project();
    const auto* exit = project.get<model::Exit>(address_);
    const auto* action = project.get<model::Action>(address_);
    if (!exit && !action) {
        return;
    }
    const Sentence pills = exit ? pillsOf(project, *exit, linkWords_) : pillsOf(project, *action, {});
    if (std::exchange(shownLogic_, pills) == pills) {
        return;
    }
    clearLayout(*logic_);
    for (const Word& pill : pills) {
        auto* chip = new Chip(pill.text, pill.tone);
        chip->setFont(tagFont());
        followFontSize(*chip, [chip] { chip->setMaximumWidth(withFont(widestPill)); });
        chip->setToolTip(plainToolTip(pill.text));
        chip->setFocusPolicy(Qt::NoFocus);
        connect(chip, &Chip::clicked, this, &ChoiceRow::toggleDetails);
        logic_->addWidget(chip);
    }
}

void ChoiceRow::pickDestination() {
    Picks picks = referencePicks(workspace_, address_, model::target::location | model::target::previous,
                                 [at = address_](Edit& edit, const std::string& id) { leadChoice(edit, at, id); });
    const auto newScene = [&workspace = workspace_, at = address_](const QString& name) {
        return Pick{tr("New location “%1”").arg(name), {}, Tone::Accent, [&workspace, at, name] {
                        workspace.document.edit(tr("Make “%1”").arg(name), [&](Edit& edit) {
                            leadChoice(edit, at, edit.project().element(addLocationAfter(edit, at.record, name))->id);
                        });
                    }};
    };
    picks.prompt = tr("Where it leads: search, or name a new location");
    picks.forTyped = [newScene](const QString& typed) {
        return typed.isEmpty() ? std::vector<Pick>() : std::vector{newScene(typed)};
    };
    if (const RecordKey to = destination(); to != noRecord) {
        picks.fixed.insert(picks.fixed.begin(),
                           {tr("Go there"), tr("Ctrl+Return"), Tone::Accent, [this, to] { Q_EMIT followed(to); }});
    }
    Picker::open(destination_, std::move(picks));
}

void ChoiceRow::toggleDetails() {
    if (details_) {
        label_->setFocus();
        details_->hide();
        std::exchange(details_, nullptr)->deleteLater();
        return;
    }
    details_ = new Form(workspace_, address_, true, {"if", "locked", "once", "listed", "text", "effects"});
    details_->setContentsMargins(19, 0, 6, 8);
    details_->installEventFilter(this);
    column_->addWidget(details_);
    details_->show();
    details_->focusField({address_, "if"});
}

void ChoiceRow::moveTo(int index) {
    const auto* location = workspace_.project().get<model::Location>(address_.record);
    if (address_.path.back().key == "exits" && index >= 0 && index < std::ssize(location->exits)) {
        workspace_.document.edit(tr("Move a choice"), [&](Edit& edit) { edit.reorder(address_, index); });
        Q_EMIT moved(address_.parent().child("exits", index));
    }
}

void ChoiceRow::remove() {
    Q_EMIT stepped(-1);
    workspace_.document.edit(tr("Delete a choice"), [&](Edit& edit) { removeChoice(edit, address_); });
}

bool ChoiceRow::press(const QKeyEvent& key) {
    const int way = key.key() == Qt::Key_Up ? -1 : 1;
    const bool isVertical = key.key() == Qt::Key_Up || key.key() == Qt::Key_Down;
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool hasAlt = key.modifiers().testFlag(Qt::AltModifier);
    const bool isAtEdge =
        !label_->hasFocus() || !label_->textCursor().movePosition(way < 0 ? QTextCursor::Up : QTextCursor::Down);
    if (isVertical && hasAlt) {
        moveTo(static_cast<int>(address_.path.back().index) + way);
    } else if (isReturn && hasAlt) {
        toggleDetails();
    } else if ((isVertical && isAtEdge) || (isReturn && label_->hasFocus())) {
        Q_EMIT stepped(way);
    } else if (key.key() == Qt::Key_Backspace && label_->text().isEmpty() && !key.isAutoRepeat()) {
        remove();
    } else {
        return false;
    }
    return true;
}

bool ChoiceRow::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key) {
        return false;
    }
    if (watched == details_) {
        const bool closes = event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape;
        if (closes) {
            toggleDetails();
        }
        return closes;
    }
    // The map has commands on these keys.
    if (event->type() == QEvent::ShortcutOverride && key->modifiers().testFlag(Qt::AltModifier) &&
        (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        event->accept();
        return true;
    }
    return event->type() == QEvent::KeyPress && press(*key);
}

} // namespace wend
