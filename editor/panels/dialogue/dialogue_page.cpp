#include "editor/panels/dialogue/dialogue_page.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/dialogue/script_view.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int widestDialogueName = 220;

bool editsField(const QWidget* box, const FieldAddress& field) {
    for (const QWidget* outer = box; outer; outer = outer->parentWidget()) {
        if (const auto* editor = qobject_cast<const FieldEditor*>(outer)) {
            return editor->place() == field;
        }
    }
    return false;
}

} // namespace

DialoguePage::DialoguePage(Workspace& workspace)
    : workspace_(workspace), graph_(workspace, colours_, this), bar_(new QWidget), current_(new Chip({}, Tone::Logic)),
      invitation_(new QWidget), script_(new ScriptView(workspace, colours_)), scriptPane_(new QWidget),
      graphTools_(new QWidget), asGraph_(new Chip(tr("Graph"))), asScript_(new Chip(tr("Script"))) {
    canvas().setAccessibleName(tr("Dialogue graph"));
    canvas().setHint(
        tr("Double-click for a line. Drag from a choice’s dot to its reply, or to empty space for a new one."));
    current_->setAccessibleName(tr("Which dialogue"));
    followFontSize(*this, [this] { current_->setMaximumWidth(withFont(widestDialogueName)); });
    connect(current_, &Chip::clicked, this, &DialoguePage::pickDialogue);
    auto* row = new FlowLayout(bar_);
    row->setContentsMargins(10, 4, 10, 4);
    row->addWidget(current_);
    row->addWidget(linkButton(tr("+ Dialogue"), [this] { addDialogue(); }));
    row->addStretch();
    auto* tools = new QHBoxLayout(graphTools_);
    tools->setContentsMargins(0, 0, 12, 0);
    tools->addWidget(linkButton(tr("+ Line"), [this] {
        graph_.addLine(QPointF(canvas().visibleRect().center().x(), canvas().scene().bounds().bottom() + 80));
    }));
    tools->addWidget(linkButton(tr("Lay out"), [this] { graph_.layOut(); }, Tone::Muted));
    tools->addWidget(linkButton(tr("Fit"), [this] { canvas().fitAll(); }, Tone::Muted));
    row->addWidget(graphTools_);
    auto* views = new QHBoxLayout;
    views->addWidget(asGraph_);
    views->addWidget(asScript_);
    row->addLayout(views);
    connect(asGraph_, &Chip::clicked, this, [this] { showAs(false); });
    connect(asScript_, &Chip::clicked, this, [this] { showAs(true); });
    connect(script_, &ScriptView::left, asScript_, qOverload<>(&QWidget::setFocus));

    QLabel* keys =
        plainLabel(tr("Return: next row, or split.  Tab: a choice, or its reply.  Shift+Tab: back out.  Esc: leave.  "
                      "“Name: ” or @: who speaks.  Alt+Up, Alt+Down: move.  - then >: jump to a line."),
                   Tone::Muted);
    keys->setContentsMargins(14, 7, 14, 7);
    auto* pane = new QVBoxLayout(scriptPane_);
    pane->setContentsMargins(0, 0, 0, 0);
    pane->setSpacing(0);
    pane->addWidget(script_, 1);
    pane->addWidget(keys);

    QPushButton* first = primaryButton(tr("New dialogue"));
    connect(first, &QPushButton::clicked, this, &DialoguePage::addDialogue);
    QLabel* advice = plainLabel(tr("A dialogue is a conversation with choices.\nMake one, then start it with the "
                                   "effect “talk to”, or give it to an entity."),
                                Tone::Muted);
    advice->setAlignment(Qt::AlignCenter);
    auto* middle = new QVBoxLayout(invitation_);
    middle->addStretch();
    middle->addWidget(advice);
    middle->addWidget(first, 0, Qt::AlignCenter);
    middle->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(rule());
    column->addWidget(&canvas(), 1);
    column->addWidget(scriptPane_, 1);
    column->addWidget(invitation_, 1);

    connect(&workspace.document, &Document::replaced, this, [this] {
        colours_.forget();
        graph_.show(noRecord, false);
        script_->setDialogue(noRecord);
        follow();
    });
    connect(&workspace.document, &Document::changed, this, &DialoguePage::follow);
    connect(&workspace.selection(), &Selection::changed, this, &DialoguePage::follow);
    connect(&workspace.selection(), &Selection::revealed, this, [this](const FieldAddress& field) {
        if (field.element.record == graph_.shown() && field.element.path.size() == 1 && !showsScript_) {
            canvas().bringIntoView(canvas().scene().node(static_cast<int>(field.element.path.front().index)).rect);
        }
        const Project& project = workspace_.project();
        const bool isRow = project.get<model::Node>(field.element) || project.get<model::Choice>(field.element);
        if (showsScript_ && isRow && field.key == "text") {
            // Queued, so that the inspector does not take the keyboard afterwards.
            QTimer::singleShot(0, script_, qOverload<>(&QWidget::setFocus));
        }
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (editsField(now, {graph_.shown(), "name"})) {
            now->installEventFilter(this);
        }
    });
    follow();
}

/// A new dialogue's name has the keyboard, but several lines that are pasted there are meant as its script.
bool DialoguePage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) ||
        !isVisible() || !editsField(qobject_cast<QWidget*>(watched), {graph_.shown(), "name"}) ||
        !QApplication::clipboard()->text().trimmed().contains('\n')) {
        return false;
    }
    showAs(true);
    return script_->pasteScript(*QApplication::clipboard()->mimeData());
}

void DialoguePage::follow() {
    const Project& project = workspace_.project();
    const std::vector<RecordKey>& all = project.keys(model::Collection::Dialogues);
    RecordKey wanted = workspace_.selection().current().record;
    if (!project.get<model::Dialogue>(wanted)) {
        const RecordKey first = all.empty() ? noRecord : all.front();
        wanted = project.element(graph_.shown()) ? graph_.shown() : first;
    }
    current_->setWords(titleOf(project, wanted) + " ▾", Tone::Logic);
    bar_->setVisible(wanted != noRecord);
    script_->setDialogue(wanted);
    canvas().setVisible(wanted != noRecord && !showsScript_);
    scriptPane_->setVisible(wanted != noRecord && showsScript_);
    graphTools_->setVisible(!showsScript_);
    asGraph_->setWords(asGraph_->words(), showsScript_ ? Tone::Muted : Tone::Accent);
    asScript_->setWords(asScript_->words(), showsScript_ ? Tone::Accent : Tone::Muted);
    invitation_->setVisible(wanted == noRecord);
    setFocusProxy(showsScript_ ? static_cast<QWidget*>(script_) : &canvas());
    // The graph is framed for the room that it has.
    layout()->activate();
    graph_.show(wanted, isVisible() && !showsScript_);
}

void DialoguePage::showEvent(QShowEvent* /*event*/) {
    follow();
}

void DialoguePage::showAs(bool script) {
    showsScript_ = script;
    follow();
    setFocus();
    if (!script) {
        graph_.frame();
    }
}

void DialoguePage::pickDialogue() {
    Picks picks;
    for (const RecordKey key : workspace_.project().keys(model::Collection::Dialogues)) {
        picks.fixed.push_back(
            {titleOf(workspace_.project(), key), {}, Tone::Logic, [this, key] { workspace_.selection().select(key); }});
    }
    Picker::open(current_, std::move(picks));
}

void DialoguePage::addDialogue() {
    RecordKey key = noRecord;
    workspace_.document.edit(tr("Add dialogue"),
                             [&](Edit& edit) { key = addRecord(edit, model::Collection::Dialogues); });
    workspace_.selection().reveal({key, "name"});
}

} // namespace wend
