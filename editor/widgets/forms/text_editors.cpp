#include "editor/document/authoring/authoring.h"
#include "editor/project/id_from.h"
#include "editor/widgets/forms/drafts.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/forms/preview_box.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "editor/widgets/text/prose_preview.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "player/support/style/widgets.h"
#include "runtime/script/writing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>

#include <utility>

namespace wend {
namespace {

class LineEditor : public FieldEditor {
public:
    LineEditor(Workspace& workspace, const Address& address, const model::Field& field, EditorStyle editorStyle)
        : FieldEditor(workspace, address, field),
          line_(editorStyle == EditorStyle::Sentence ? new FittedLine : new QLineEdit), editorStyle_(editorStyle) {
        hold(line_);
        line_->setMaxLength(std::numeric_limits<int>::max());
        if (field.key == "name" || field.key == "title") {
            line_->setFont(uiFont(1.12, QFont::DemiBold));
        }
        shareUndo(*line_);
        if (field.type == model::FieldType::Label) {
            new Completer(project(), address.record, Syntax::Text, line_);
        }
        if (field.type == model::FieldType::Id) {
            keepAsDraft(*line_, workspace.document, [address](Edit& edit, const QString& text) {
                const std::string id = toStd(text.trimmed());
                if (edit.project().element(address) && idError(edit.project(), address, id).isEmpty()) {
                    renameId(edit, address, id);
                }
            });
        }
        if (editorStyle == EditorStyle::Sentence && field.type == model::FieldType::Expression) {
            addTruthChip();
        }
        if (field.key == "difficulty") {
            connect(&workspace.diagnostics, &Diagnostics::checked, this, &FieldEditor::refresh);
        }
        connect(line_, &QLineEdit::textEdited, this, [this] { typed(); });
        connect(line_, &QLineEdit::editingFinished, this, [this] { finished(); });
        connect(line_, &QLineEdit::returnPressed, this, [this] { goOnToReply(); }, Qt::QueuedConnection);
        connect(line_, &QLineEdit::returnPressed, this, &FieldEditor::filled, Qt::QueuedConnection);
    }

    void refresh() override {
        if (!element()) {
            return;
        }
        if (isFormula()) {
            takeUpType();
        }
        if (const Json now = value(); now != shown_) {
            shown_ = now;
            const QString source = fieldText(now, field_.type);
            line_->setText(isFormula() && editorStyle_ == EditorStyle::Sentence ? typedOfSource(source, wanted_)
                                                                                : source);
            line_->setCursorPosition(line_->hasFocus() ? static_cast<int>(line_->text().size()) : 0);
        }
        line_->setPlaceholderText(placeholder());
        if (truth_) {
            showTruth(value().boolean() && wanted_ != type::text && !line_->hasFocus());
        }
    }

private:
    bool isFormula() const {
        return field_.type == model::FieldType::Amount || field_.type == model::FieldType::Expression;
    }

    /// How a value is typed depends on what it is stored in, which can change while this is showing.
    void takeUpType() {
        const auto* effect =
            field_.type == model::FieldType::Expression ? project().get<model::Effect>(address_) : nullptr;
        Types wanted = field_.type == model::FieldType::Amount ? type::number : type::any;
        if (effect && !effect->target.empty() && editorStyle_ == EditorStyle::Sentence) {
            wanted = typeOfSubject(project(), toQt(effect->target));
        }
        if (std::exchange(wanted_, wanted) != wanted) {
            shown_.reset();
            delete completer_;
            completer_ = new Completer(project(), address_.record,
                                       wanted == type::text ? Syntax::Text : Syntax::Expression, line_);
        }
    }

    /// What an empty box stands for.
    QString placeholder() const {
        if (const auto& program = workspace_.diagnostics.program(); program && field_.key == "difficulty") {
            return QString::number(program->rolePlaying.checks.usualDifficulty);
        }
        if (editorStyle_ == EditorStyle::Sentence) {
            return "…";
        }
        if (const Json effective = project().lineage(*element()).value(field_).value; !effective.isNull()) {
            return fieldText(effective, field_.type);
        }
        return field_.key == namingKey(*element()) ? titleOf(project(), address_) : fieldWords(field_.help);
    }

    /// It stands in for the box while the value is plainly true or false.
    void addTruthChip() {
        truth_ = new Chip({});
        truth_->setAccessibleDescription(label());
        layout()->addWidget(truth_);
        connect(truth_, &Chip::clicked, this, [this] {
            Picks picks;
            picks.fixed.push_back({tr("yes"), {}, Tone::Logic, [this] { setValue("true"); }});
            picks.fixed.push_back({tr("no"), {}, Tone::Logic, [this] { setValue("false"); }});
            picks.fixed.push_back({tr("Something else…"), {}, Tone::Muted, [this] {
                                       showTruth(false);
                                       line_->setFocus();
                                       line_->selectAll();
                                   }});
            Picker::open(truth_, std::move(picks));
        });
        openOnTyping(*truth_);
    }

    void showTruth(bool shows) {
        truth_->setWords((value() == Json(true) ? tr("yes") : tr("no")) + " ▾", Tone::Plain);
        truth_->setVisible(shows);
        line_->setVisible(!shows);
        setFocusProxy(shows ? static_cast<QWidget*>(truth_) : line_);
    }

    void typed() {
        const std::optional<Json> parsed =
            parseFieldText(isFormula() ? sourceOfTyped(project(), line_->text(), wanted_) : line_->text(), field_.type);
        if (!parsed || field_.type == model::FieldType::Id || !element()) {
            return;
        }
        // What will be stored, so that refresh leaves "1." or an emptied line as it was typed.
        const std::shared_ptr<model::Element> trial = element()->table().copy(*element());
        model::assign(*trial, field_, *parsed);
        shown_ = field_.get(*trial);
        setValue(*parsed, true);
    }

    /// After a new choice's words, what is left to write is its reply.
    void goOnToReply() {
        const auto* choice = field_.key == "text" ? project().get<model::Choice>(address_) : nullptr;
        const auto* dialogue = project().get<model::Dialogue>(address_.record);
        for (std::size_t i = 0; choice && i < dialogue->nodes.size(); ++i) {
            if (dialogue->nodes[i].id == choice->to && dialogue->nodes[i].text.empty()) {
                workspace_.selection().reveal({Address(address_.record).child("nodes", i), "text"});
                return;
            }
        }
    }

    void finished() {
        if (field_.type == model::FieldType::Id && element()) {
            // A routine or a rule has no name but its id, so that is where an author types one.
            const QString words = line_->text().trimmed();
            const std::string id = words.contains(' ') ? idFrom(words, element()->id) : toStd(words);
            if (const QString error = idError(project(), address_, id); error.isEmpty()) {
                workspace_.document.edit(tr("Change id"), [&](Edit& edit) { renameId(edit, address_, id); });
            } else {
                QToolTip::showText(mapToGlobal(rect().bottomLeft()), error, this);
            }
        }
        finishTyping();
        shown_.reset();
        refresh();
    }

    QLineEdit* line_;
    Chip* truth_ = nullptr;
    EditorStyle editorStyle_;
    /// For a formula.
    Types wanted_ = 0;
    Completer* completer_ = nullptr;
    std::optional<Json> shown_;
};

class ProseEditor : public FieldEditor {
public:
    ProseEditor(Workspace& workspace, const Address& address, const model::Field& field, EditorStyle editorStyle)
        : FieldEditor(workspace, address, field),
          box_(makeScriptBox(workspace, address.record,
                             field.type == model::FieldType::Prose ? Syntax::Text : Syntax::Plain,
                             editorStyle == EditorStyle::Sentence ? 1 : 3)) {
        hold(box_);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        box_->showProblemsOf(place());
        if (editorStyle == EditorStyle::Form && field.type == model::FieldType::Prose) {
            addFooter();
        }
        connect(box_, &ScriptBox::edited, this, [this](const QString& text) {
            shown_ = parseFieldText(text, field_.type);
            setValue(*shown_, true);
            showFooter();
        });
        connect(box_, &ScriptBox::finished, this, [this] { finishTyping(); });
    }

    void refresh() override {
        if (!element()) {
            return;
        }
        const Json now = value();
        // Every key on the Write page comes here, so a change waits until it is seen. So does a long text's first
        // layout.
        const bool isLong = now.string() && now.string()->size() > longText;
        if (!isVisible() && (shown_ || isLong)) {
            return;
        }
        if (now != shown_) {
            shown_ = now;
            box_->setText(fieldText(now, field_.type));
            showFooter();
        }
        const model::EffectiveValue effective = project().lineage(*element()).value(field_);
        box_->setPlaceholderText(effective.isOwn || effective.value.isNull() ? fieldWords(field_.help)
                                                                             : fieldText(effective.value, field_.type));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    static constexpr std::size_t longText = 10'000;
    static constexpr std::size_t longPreview = 3'000;

    void addFooter() {
        counting_.setSingleShot(true);
        connect(&counting_, &QTimer::timeout, this, &ProseEditor::fillFooter);
        count_ = plainLabel({}, Tone::Muted);
        count_->setFont(uiFont(0.9));
        auto* toggle = new Chip(tr("Preview"), Tone::Muted, Chip::Shape::Flat);
        toggle->setFont(uiFont(0.9));
        // Tab goes from one field to the next.
        toggle->setFocusPolicy(Qt::NoFocus);
        connect(toggle, &Chip::clicked, this, [this, toggle] {
            if (preview_) {
                delete std::exchange(preview_, nullptr);
            } else {
                layout()->addWidget(preview_ = new PreviewBox);
                preview_->show();
            }
            toggle->setWords(preview_ ? tr("Hide the preview") : tr("Preview"), Tone::Muted);
            fillFooter();
        });
        auto* previewing = new QShortcut(tr("Ctrl+P"), box_, nullptr, nullptr, Qt::WidgetShortcut);
        connect(previewing, &QShortcut::activated, toggle, &Chip::click);
        toggle->setToolTip(previewing->key().toString(QKeySequence::NativeText));
        auto* footer = new QHBoxLayout;
        footer->addWidget(count_, 1);
        footer->addWidget(toggle);
        auto& column = static_cast<QBoxLayout&>(*layout());
        column.setDirection(QBoxLayout::TopToBottom);
        column.setSpacing(0);
        column.addLayout(footer);
    }

    /// For a long text, once the typing pauses.
    void showFooter() {
        if (count_ && std::cmp_greater(box_->text().size(), preview_ ? longPreview : longText)) {
            counting_.start(400);
        } else {
            fillFooter();
        }
    }

    void fillFooter() {
        if (count_) {
            const std::size_t words = script::wordCount(toStd(box_->text()));
            const QString counted = words == 1 ? tr("1 word") : tr("%L1 words").arg(words);
            count_->setText(words == 0 ? QString() : counted);
        }
        if (preview_) {
            preview_->setPreview(previewOf(project(), toStd(box_->text())));
        }
    }

    ScriptBox* box_;
    QTimer counting_;
    QLabel* count_ = nullptr;
    PreviewBox* preview_ = nullptr;
    std::optional<Json> shown_;
};

} // namespace

FieldEditor* makeLineEditor(Workspace& workspace, const Address& address, const model::Field& field,
                            EditorStyle editorStyle) {
    return new LineEditor(workspace, address, field, editorStyle);
}

FieldEditor* makeProseEditor(Workspace& workspace, const Address& address, const model::Field& field,
                             EditorStyle editorStyle) {
    return new ProseEditor(workspace, address, field, editorStyle);
}

} // namespace wend
