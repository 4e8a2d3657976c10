#include "editor/panels/write/scene_sheet.h"

#include "editor/panels/write/choice_list.h"
#include "editor/panels/write/comment_margin.h"
#include "editor/panels/write/scene_edits.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/form.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>

#include <utility>

namespace wend {
namespace {

/// The length of a line, in letters of average width.
constexpr int bookMeasure = 70;
constexpr std::size_t mostWaysIn = 8;

} // namespace

SceneSheet::SceneSheet(Workspace& workspace, FieldAddress field)
    : workspace_(workspace), field_(std::move(field)), table_(&workspace.project().element(field_.element)->table()),
      waysIn_(new FlowLayout), prose_(new ProseBox(workspace, field_.element.record, 4)),
      margin_(new CommentMargin(*prose_)) {
    const bool isScene = workspace.project().get<model::Location>(field_.element) != nullptr;
    prose_->setAsPage();
    prose_->setAccessibleName(tr("Prose"));
    prose_->setPlaceholderText(
        isScene ? tr("What the reader reads here. A name in [[double brackets]] leads on to that location.")
                : fieldWords(table_->find(field_.key)->help));
    prose_->showProblemsOf(field_);
    prose_->installEventFilter(this);
    setFocusProxy(prose_);

    auto* page = new QWidget;
    followFontSize(*page, [this, page] {
        const QString sample = "The piano had been sold in the winter of the floods, and she knew it. ";
        page->setMaximumWidth(prose_->fontMetrics().horizontalAdvance(sample) * bookMeasure /
                              static_cast<int>(sample.size()));
    });
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 18, 0, 48);
    column->setSpacing(2);
    column->addLayout(waysIn_);
    const bool isEnding = workspace.project().get<model::Ending>(field_.element) != nullptr;
    column->addWidget(makeHeading(isScene || isEnding));
    if (isEnding) {
        column->addWidget(new Form(workspace, field_.element, true, {"outcome"}));
    }
    column->addSpacing(6);
    column->addWidget(prose_);
    if (isScene) {
        choices_ = new ChoiceList(workspace, field_.element.record);
        column->addSpacing(14);
        column->addWidget(choices_);
        connect(choices_, &ChoiceList::followed, this, &SceneSheet::followed);
        connect(choices_, &ChoiceList::leftUpwards, prose_, qOverload<>(&QWidget::setFocus));
    }
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(24, 0, 0, 0);
    row->setSpacing(0);
    row->addStretch(2);
    row->addWidget(page, 1000);
    row->addWidget(margin_, 5);

    connect(prose_, &ScriptBox::edited, this, [this](const QString& text) {
        const QScopedValueRollback writing(isWriting_, true);
        workspace_.document.edit(
            tr("Typing"), [&](Edit& edit) { edit.set(field_.element, field_.key, toStd(text)); }, prose_);
    });
    refresh();
    catchUp();
}

QWidget* SceneSheet::makeHeading(bool isName) {
    QFont font = storyFont(2);
    font.setWeight(QFont::Bold);
    if (!isName) {
        QLabel* heading = plainLabel(whereabouts(workspace_.project(), field_));
        font.setPointSizeF(font.pointSizeF() * 0.75);
        heading->setFont(font);
        return heading;
    }
    name_ = makeFieldEditor(workspace_, field_.element, *table_->find("name"), EditorStyle::Form);
    auto* line = name_->findChild<QLineEdit*>();
    line->setAccessibleName(tr("Name of the %1").arg(fieldWords(table_->noun)));
    line->setFont(font);
    line->setStyleSheet("QLineEdit { background: transparent; border: 0; padding: 0; margin-left: -1px; }");
    line->installEventFilter(this);
    return name_;
}

bool SceneSheet::isCurrent() const {
    const model::Element* element = workspace_.project().element(field_.element);
    return element && &element->table() == table_;
}

void SceneSheet::refresh() {
    if (!isWriting_) {
        const model::Field& field = *table_->find(field_.key);
        prose_->setText(fieldText(field.get(*workspace_.project().element(field_.element)), field.type));
    }
    if (name_) {
        name_->refresh();
    }
    if (choices_) {
        choices_->refresh();
    }
}

void SceneSheet::catchUp() {
    margin_->refresh();
    if (choices_) {
        showWaysIn();
        choices_->markLinked(prose_->text());
    }
}

void SceneSheet::showWaysIn() {
    const Project& project = workspace_.project();
    const std::vector<RecordKey> scenes = scenesLeadingTo(project, scene());
    const bool isStart = project.header().start == project.element(scene())->id;
    QStringList words{scenes.empty() ? tr("No choice leads here yet") : tr("Reached from")};
    if (isStart) {
        words = QStringList{scenes.empty() ? tr("The story starts here") : tr("Reached from the start, and from")};
    }
    for (const RecordKey key : scenes) {
        words << titleOf(project, key);
    }
    if (std::exchange(shownWaysIn_, words) == words) {
        return;
    }
    clearLayout(*waysIn_);
    const auto addWords = [this](const QString& text) {
        QLabel* label = plainLabel(text, Tone::Muted);
        label->setWordWrap(false);
        label->setMinimumHeight(fontMetrics().height() + 6);
        waysIn_->addWidget(label);
    };
    addWords(words.front());
    for (std::size_t i = 0; i < std::min(scenes.size(), mostWaysIn); ++i) {
        auto* chip = new Chip(titleOf(project, scenes[i]), Tone::Location);
        connect(chip, &Chip::clicked, this, [this, key = scenes[i]] { Q_EMIT followed(key); });
        waysIn_->addWidget(chip);
    }
    if (scenes.size() > mostWaysIn) {
        waysIn_->addWidget(linkButton(
            tr("and %1 more").arg(scenes.size() - mostWaysIn),
            [this] { Q_EMIT workspace_.requests.findUsages(scene()); }, Tone::Muted));
    }
}

void SceneSheet::focusName() {
    if (name_) {
        name_->setFocus();
        name_->findChild<QLineEdit*>()->selectAll();
    }
}

void SceneSheet::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), theme().paper);
}

bool SceneSheet::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !choices_) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == 0;
    const auto leavesBy = [&](Qt::Key arrow, QTextCursor::MoveOperation move) {
        return isPlain && key.key() == arrow && !prose_->textCursor().movePosition(move);
    };
    if (watched != prose_) {
        if (key.key() != Qt::Key_Down && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
            return false;
        }
        prose_->setFocus();
    } else if (leavesBy(Qt::Key_Down, QTextCursor::Down)) {
        choices_->focusRow(0);
    } else if (leavesBy(Qt::Key_Up, QTextCursor::Up) && !key.isAutoRepeat()) {
        name_->setFocus();
    } else if (isPlain && key.key() == Qt::Key_Tab) {
        choices_->newChoice().setFocus();
    } else {
        return false;
    }
    return true;
}

} // namespace wend
