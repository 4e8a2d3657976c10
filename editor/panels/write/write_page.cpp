#include "editor/panels/write/write_page.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/links.h"
#include "editor/manuscript/texts.h"
#include "editor/panels/write/choice_list.h"
#include "editor/panels/write/choice_row.h"
#include "editor/panels/write/scene_edits.h"
#include "editor/panels/write/scene_sheet.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>

#include <algorithm>
#include <tuple>
#include <utility>

namespace wend {
namespace {

/// Counting waits for a gap in the typing.
constexpr int countingDelay = 400;

/// The text that the page shows for an element: its location's description, or else the nearest prose round it.
FieldAddress mainTextOf(const Project& project, Address address) {
    if (project.get<model::Location>(address.record)) {
        return {address.record, "description"};
    }
    if (project.get<model::Dialogue>(address)) {
        address = address.child("nodes", 0);
    }
    for (; project.element(address); address = address.parent()) {
        for (const model::Field& field : project.element(address)->table().fields) {
            if (field.type == model::FieldType::Prose) {
                return {address, field.key};
            }
        }
        if (address.isRecord()) {
            break;
        }
    }
    return {};
}

FieldAddress openingScene(const Project& project) {
    const std::vector<RecordKey>& scenes = project.keys(model::Collection::Locations);
    const RecordKey start = project.find(project.header().start, model::Collection::Locations);
    return scenes.empty() ? FieldAddress() : mainTextOf(project, start == noRecord ? scenes.front() : start);
}

QString counted(std::size_t count, const QString& one, const QString& several) {
    return count == 1 ? one : several.arg(count);
}

} // namespace

WritePage::WritePage(Workspace& workspace) : workspace_(workspace), scroll_(new QScrollArea) {
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->installEventFilter(this);
    keepRoomForScrollBar(*scroll_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(scroll_, 1);
    column->addWidget(rule());
    column->addLayout(makeStatusBar());
    pause_.setSingleShot(true);
    pause_.setInterval(countingDelay);
    connect(&pause_, &QTimer::timeout, this, &WritePage::catchUp);
    connect(&workspace.document, &Document::changed, this, &WritePage::takeChange);
    connect(&workspace.document, &Document::replaced, this, [this] {
        // It was meant for the project that has gone.
        if (sheet_ && sheet_->choices()) {
            sheet_->choices()->newChoice().clear();
        }
        turnTo({});
        behind_.clear();
        ahead_.clear();
        followSelection();
    });
    connect(&workspace.diagnostics, &Diagnostics::checked, &pause_, qOverload<>(&QTimer::start));
    connect(&workspace.selection(), &Selection::changed, this, &WritePage::followSelection);
    // Queued, so that the inspector does not take the keyboard afterwards.
    connect(&workspace.selection(), &Selection::revealed, this,
            [this](const FieldAddress& field) { QTimer::singleShot(0, this, [this, field] { reveal(field); }); });
    connect(qApp, &QApplication::focusChanged, this, &WritePage::keepInSight, Qt::QueuedConnection);
}

QLayout* WritePage::makeStatusBar() {
    words_ = plainLabel({}, Tone::Muted);
    comments_ = linkButton({}, [this] { listComments(comments_); }, Tone::Muted);
    problems_ = linkButton(
        {},
        [this] {
            Picks picks;
            for (const PlacedProblem& each : workspace_.diagnostics.problems()) {
                picks.fixed.push_back(
                    {toQt(each.problem.message), whereabouts(workspace_.project(), each.field), Tone::Warning,
                     [this, problem = each.problem] { Q_EMIT workspace_.requests.showProblem(problem); }});
            }
            Picker::open(problems_, std::move(picks), {0, 0, width(), problems_->height()});
        },
        Tone::Muted);
    QLabel* keys =
        plainLabel(tr("Ctrl+Return follows a link · Alt+Left goes back · Ctrl+Shift+Return splits here"), Tone::Muted);
    keys->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keys->setObjectName("keys");
    Chip* insert = linkButton(tr("+ Insert"), [this] { Q_EMIT insertRequested(); });
    insert->setToolTip(tr("Conditional text, a link, a picture and more (Ctrl+J)"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 3, 10, 3);
    row->setSpacing(12);
    for (QLabel* label : {words_, keys}) {
        label->setWordWrap(false);
    }
    row->addWidget(words_);
    row->addWidget(comments_);
    row->addWidget(problems_);
    row->addStretch(1);
    row->addWidget(keys, 1000);
    row->addWidget(insert);
    return row;
}

bool WritePage::canShow(const FieldAddress& field) const {
    const Project& project = workspace_.project();
    if (sheet_ && field.element == sheet_->field().element && (field.key.empty() || field == sheet_->field())) {
        return true;
    }
    if (project.get<model::Location>(field.element)) {
        return field.key.empty() || field.key == "description" || field.key == "name";
    }
    const std::vector<Address> choices = choicesOf(project, field.element.record);
    return std::ranges::find(choices, field.element) != choices.end() &&
           (field.key.empty() || field.key == "label" || field.key == "to");
}

WritePage::Visit WritePage::here() const {
    const ChoiceRow* row = sheet_->choices() ? sheet_->choices()->focusedRow() : nullptr;
    return {sheet_->field(), sheet_->prose().textCursor().position(), row ? row->address() : Address()};
}

void WritePage::turnTo(const FieldAddress& field) {
    if (sheet_ && sheet_->isCurrent() && sheet_->field() == field) {
        return;
    }
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    if (hadFocus) {
        // What is half typed is stored while its sheet is still there.
        QApplication::focusWidget()->clearFocus();
    }
    if (sheet_) {
        behind_.push_back(here());
        ahead_.clear();
    }
    if (QWidget* old = scroll_->takeWidget()) {
        // It may be in the middle of a key, and must not outlive the workspace.
        old->setParent(this);
        old->deleteLater();
    }
    sheet_ = field.key.empty() ? nullptr : new SceneSheet(workspace_, field);
    setFocusProxy(sheet_);
    if (!sheet_) {
        QLabel* advice = plainLabel(tr("There is no location yet. Ctrl+Shift+L makes one."), Tone::Muted);
        advice->setAlignment(Qt::AlignCenter);
        scroll_->setWidget(advice);
        return;
    }
    sheet_->prose().setScrollingHeight(scroll_->height() * 2 / 3);
    scroll_->setWidget(sheet_);
    connect(sheet_, &SceneSheet::followed, this, &WritePage::openScene);
    connect(&sheet_->prose(), &ProseBox::cursorPositionChanged, this, &WritePage::keepInSight, Qt::QueuedConnection);
    if (hadFocus) {
        sheet_->setFocus();
    }
    QTimer::singleShot(0, this, &WritePage::catchUp);
}

void WritePage::followSelection() {
    if (!isVisible()) {
        return;
    }
    const Project& project = workspace_.project();
    const Address selected = workspace_.selection().current();
    const FieldAddress wanted = mainTextOf(project, selected);
    const bool isShown = sheet_ && sheet_->isCurrent();
    if (!isShown || (!wanted.key.empty() && selected != sheet_->field().element)) {
        turnTo(wanted.key.empty() ? openingScene(project) : wanted);
    }
}

void WritePage::reveal(const FieldAddress& field) {
    if (!isVisible() || !sheet_ || field.key.empty() || !canShow(field)) {
        return;
    }
    if (field.key == "name") {
        sheet_->focusName();
    } else if (!sheet_->choices() || !sheet_->choices()->focusChoice(field.element)) {
        sheet_->setFocus();
    }
    // After a search has selected its words there, and has taken the keyboard back.
    QTimer::singleShot(0, this, [this, box = QPointer(sheet_->focusWidget())] { bringIntoSight(box); });
}

void WritePage::takeChange() {
    if (!isVisible()) {
        return;
    }
    if (sheet_ && sheet_->isCurrent()) {
        sheet_->refresh();
    } else {
        // After the selection has settled.
        QTimer::singleShot(0, this, &WritePage::followSelection);
    }
    pause_.start();
}

void WritePage::showEvent(QShowEvent* /*event*/) {
    followSelection();
    if (sheet_ && workspace_.selection().all().empty()) {
        workspace_.selection().select(sheet_->field().element);
    }
    takeChange();
}

void WritePage::open(const FieldAddress& field, int caret) {
    workspace_.selection().select(field.element);
    turnTo(field);
    Q_EMIT wantsToBeSeen();
    sheet_->setFocus();
    sheet_->prose().select(caret, caret);
}

void WritePage::openScene(RecordKey scene) {
    if (const FieldAddress text = mainTextOf(workspace_.project(), scene); !text.key.empty()) {
        open(text, 0);
    }
}

void WritePage::follow() {
    const ChoiceRow* row = sheet_->choices() ? sheet_->choices()->focusedRow() : nullptr;
    const RecordKey to = row ? row->destination() : sheet_->prose().settleLink();
    if (to != noRecord) {
        openScene(to);
    } else if (row || !sheet_->prose().editCondition()) {
        // Away from any link, every way on is on offer.
        Picks picks;
        for (const Address& choice : choicesOf(workspace_.project(), sheet_->scene())) {
            const auto* exit = workspace_.project().get<model::Exit>(choice);
            if (const RecordKey next = exit ? workspace_.project().find(exit->to) : noRecord; next != noRecord) {
                picks.fixed.push_back({titleOf(workspace_.project(), next), titleOf(workspace_.project(), choice),
                                       Tone::Location, [this, next] { openScene(next); }});
            }
        }
        if (picks.fixed.empty()) {
            Q_EMIT workspace_.requests.notice(tr("No link or choice leads on from here yet."));
        } else {
            Picker::open(&sheet_->prose(), std::move(picks), sheet_->prose().caretBox());
        }
    }
}

void WritePage::retrace(std::vector<Visit>& from, std::vector<Visit>& to) {
    std::erase_if(from, [this](const Visit& visit) {
        const model::Element* element = workspace_.project().element(visit.field.element);
        return !element || !element->table().find(visit.field.key);
    });
    if (from.empty()) {
        return;
    }
    const Visit visit = from.back();
    from.pop_back();
    to.push_back(here());
    // Opening a text would count as a new step on the way.
    auto trail = std::pair(behind_, ahead_);
    open(visit.field, visit.caret);
    std::tie(behind_, ahead_) = std::move(trail);
    if (sheet_->choices()) {
        sheet_->choices()->focusChoice(visit.choice);
    }
}

void WritePage::split() {
    const int caret = sheet_->prose().textCursor().position();
    const QString objection = sheet_->scene() == noRecord ? tr("Only a location can be split.")
                                                          : objectionToSplit(sheet_->prose().text(), caret);
    if (!objection.isEmpty()) {
        Q_EMIT workspace_.requests.notice(objection);
        return;
    }
    workspace_.selection().select(sheet_->scene());
    workspace_.document.editAndSelect(tr("Split the location"), [&](Edit& edit) {
        return std::vector<Address>{splitScene(edit, sheet_->scene(), caret)};
    });
    sheet_->focusName();
}

void WritePage::joinThrough(const Address& exit) {
    const Project& project = workspace_.project();
    if (const QString objection = objectionToJoin(project, exit); !objection.isEmpty()) {
        Q_EMIT workspace_.requests.notice(objection);
        return;
    }
    const RecordKey next = project.find(project.get<model::Exit>(exit)->to);
    const QString name = titleOf(project, next);
    const bool hasOtherWaysIn = scenesLeadingTo(project, next).size() > 1;
    sheet_->setFocus();
    const qsizetype seam = sheet_->prose().text().size();
    workspace_.document.editAndSelect(tr("Join two locations"), [&](Edit& edit) {
        joinScenes(edit, exit);
        return std::vector<Address>{exit.record};
    });
    sheet_->prose().select(seam, seam);
    Q_EMIT workspace_.requests.notice(
        (hasOtherWaysIn ? tr("Joined “%1”. All that led there now leads here.") : tr("Joined “%1”.")).arg(name));
}

void WritePage::join() {
    const Project& project = workspace_.project();
    const ChoiceRow* row = sheet_->choices() ? sheet_->choices()->focusedRow() : nullptr;
    std::vector<Address> exits = row ? std::vector{row->address()} : choicesOf(project, sheet_->scene());
    std::erase_if(exits, [&](const Address& choice) { return !project.get<model::Exit>(choice); });
    if (exits.empty()) {
        Q_EMIT workspace_.requests.notice(
            tr("A location is joined with one that it leads to, and this leads to none."));
    } else if (exits.size() == 1) {
        joinThrough(exits.front());
    } else {
        Picks picks;
        picks.prompt = tr("The location to join to this one");
        for (const Address& exit : exits) {
            picks.fixed.push_back({wordFor(project, project.get<model::Exit>(exit)->to).text, titleOf(project, exit),
                                   Tone::Location, [this, exit] { joinThrough(exit); }});
        }
        Picker::open(&sheet_->prose(), std::move(picks), sheet_->prose().caretBox());
    }
}

void WritePage::listComments(QWidget* anchor) {
    const Project& project = workspace_.project();
    census_.update(project);
    std::vector<TextComment> comments = census_.comments();
    if (comments.empty()) {
        Q_EMIT workspace_.requests.notice(tr("There are no comments or to-dos. The Insert menu adds them."));
        return;
    }
    std::ranges::stable_partition(comments, &TextComment::isToDo);
    Picks picks;
    picks.prompt = tr("Search the to-dos and comments");
    for (const TextComment& comment : comments) {
        picks.fixed.push_back({comment.isToDo ? tr("To do: %1").arg(comment.remark) : comment.remark,
                               titleOf(project, comment.field.element.record),
                               comment.isToDo ? Tone::Warning : Tone::Muted, [this, comment] {
                                   const bool isLabel = comment.field.key == "label";
                                   if (isLabel) {
                                       workspace_.selection().reveal(comment.field);
                                   } else {
                                       open(comment.field, static_cast<int>(comment.end));
                                   }
                               }});
    }
    anchor = comments_->isVisible() ? comments_ : anchor;
    Picker::open(anchor, std::move(picks), {0, 0, width(), comments_->height()});
}

void WritePage::catchUp() {
    if (!isVisible() || !sheet_ || !sheet_->isCurrent()) {
        return;
    }
    sheet_->catchUp();
    census_.update(workspace_.project());
    const auto words =
        static_cast<std::size_t>(manuscript::wordsIn(*workspace_.project().element(sheet_->field().element)));
    words_->setText(tr("%1 · %L2 in all").arg(counted(words, tr("1 word"), tr("%L1 words"))).arg(census_.words()));
    const std::vector<TextComment> comments = census_.comments();
    const auto toDos = static_cast<std::size_t>(std::ranges::count_if(comments, &TextComment::isToDo));
    QStringList parts;
    if (toDos > 0) {
        parts << counted(toDos, tr("1 to-do"), tr("%L1 to-dos"));
    }
    if (comments.size() > toDos) {
        parts << counted(comments.size() - toDos, tr("1 comment"), tr("%L1 comments"));
    }
    comments_->setWords(parts.join(", "), Tone::Muted);
    comments_->setVisible(!parts.isEmpty());
    const std::size_t problems = workspace_.diagnostics.problems().size();
    problems_->setWords(problems == 0 ? tr("No problems") : counted(problems, tr("1 problem"), tr("%L1 problems")),
                        Tone::Muted);
}

void WritePage::keepInSight() {
    bringIntoSight(QApplication::focusWidget());
}

void WritePage::bringIntoSight(QWidget* focused) {
    if (!sheet_ || !sheet_->isAncestorOf(focused)) {
        return;
    }
    // The sheet must have grown with its text first.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (ChoiceRow* row = sheet_->choices() ? sheet_->choices()->focusedRow() : nullptr;
        row && row->height() < scroll_->height()) {
        // All of it, with its form if that is unfolded.
        scroll_->ensureVisible(0, row->mapTo(sheet_, row->rect().center()).y(), 0, row->height() / 2 + 12);
        return;
    }
    const QRect box = focused == &sheet_->prose() ? sheet_->prose().caretBox() : focused->rect();
    const bool isDragging = QApplication::mouseButtons() != Qt::NoButton;
    scroll_->ensureVisible(0, focused->mapTo(sheet_, box.center()).y(), 0, isDragging ? 0 : 130);
}

bool WritePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        auto* keys = findChild<QLabel*>("keys");
        keys->setVisible(width() > keys->sizeHint().width() + withFont(460));
        if (sheet_) {
            sheet_->prose().setScrollingHeight(scroll_->height() * 2 / 3);
        }
    }
    return false;
}

bool WritePage::event(QEvent* event) {
    // Outside a text these keys would delete the scene that is being written.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace wend
