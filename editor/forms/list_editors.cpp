// Editors for the lists inside an element: effects as sentences in place, and the rest as cards that open.
#include "editor/document/authoring.h"
#include "editor/forms/field_editor.h"
#include "editor/forms/field_text.h"
#include "editor/forms/picker.h"
#include "editor/forms/sentence_card.h"
#include "player/files/qt_strings.h"
#include "player/style/flow_layout.h"
#include "player/style/widgets.h"

#include <QCoreApplication>
#include <QMenu>
#include <QVBoxLayout>

namespace wend {
namespace {

class ListEditor : public FieldEditor {
public:
    ListEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field), rows_(new QVBoxLayout),
          add_(linkButton(tr("+ Add %1").arg(fieldWords(field.children->table().noun)), [this] { add(); })) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(4);
        column->addLayout(rows_);
        column->addWidget(add_, 0, Qt::AlignLeft);
        rows_->setSpacing(6);
        setFocusProxy(add_);
    }

    bool coversChildren() const override { return true; }

    void refresh() override {
        // A row's layout follows from its table, so rows need making anew only when the tables differ.
        std::vector<const model::Table*> tables;
        for (std::size_t i = 0; element() && i < field_.count(*element()); ++i) {
            tables.push_back(&field_.child(*element(), i).table());
        }
        if (std::exchange(tables_, tables) != tables) {
            clearLayout(*rows_);
            refreshers_.clear();
            for (std::size_t i = 0; i < tables.size(); ++i) {
                rows_->addWidget(makeRow(address_.child(field_.key, i)));
            }
        }
        for (const std::function<void()>& refreshRow : refreshers_) {
            refreshRow();
        }
    }

protected:
    virtual QWidget* makeRow(const Address& child) = 0;
    virtual void add() = 0;

    void showRowMenu(const Address& child, QPoint at) {
        const std::size_t index = child.path.back().index;
        Document& document = workspace_.document;
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto& [words, to] : {std::pair(tr("Move up"), index - 1), std::pair(tr("Move down"), index + 1)}) {
            menu->addAction(words, [&document, child, words = words,
                                    to = to] { document.edit(words, [&](Edit& edit) { edit.reorder(child, to); }); })
                ->setEnabled(to < tables_.size());
        }
        menu->addAction(tr("Delete"), [&document, child] {
            document.edit(tr("Delete"), [&](Edit& edit) { removeElements(edit, {child}); });
        });
        menu->popup(at);
    }

    std::vector<std::function<void()>> refreshers_;
    QVBoxLayout* rows_;
    Chip* add_;

private:
    std::vector<const model::Table*> tables_;
};

class CardList : public ListEditor {
public:
    using ListEditor::ListEditor;

protected:
    QWidget* makeRow(const Address& child) override {
        auto* card = new SentenceCard;
        card->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(card, &SentenceCard::clicked, this, [this, child] { workspace_.selection().reveal({child, {}}); });
        connect(card, &QWidget::customContextMenuRequested, this,
                [this, card, child](QPoint at) { showRowMenu(child, card->mapToGlobal(at)); });
        refreshers_.emplace_back([this, card, child] { card->setSentence(describeElement(project(), child)); });
        return card;
    }

    void add() override {
        Address added;
        Workspace& workspace = workspace_;
        workspace.document.edit(tr("Add %1").arg(fieldWords(field_.children->table().noun)),
                                [&](Edit& edit) { added = addChild(edit, address_, field_.key); });
        workspace.selection().reveal({added, namingKey(*workspace.project().element(added))});
    }
};

class EffectList : public ListEditor {
public:
    using ListEditor::ListEditor;

protected:
    QWidget* makeRow(const Address& child) override {
        const model::Table& table = project().element(child)->table();
        auto* card = new QFrame;
        card->setProperty("card", true);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(9, 6, 4, 6);
        column->setSpacing(4);
        auto* words = new FlowLayout;
        auto* more = new Chip("⋯", Tone::Muted, Chip::Shape::Flat);
        more->setAccessibleName(tr("Move or delete"));
        connect(more, &Chip::clicked, this,
                [this, more, child] { showRowMenu(child, more->mapToGlobal(more->rect().bottomLeft())); });
        auto* head = new QHBoxLayout;
        head->addLayout(words, 1);
        head->addWidget(more, 0, Qt::AlignTop);
        column->addLayout(head);
        const auto addWords = [](QLayout* line, std::string_view text) {
            if (!text.empty()) {
                QLabel* label = plainLabel(fieldWords(text), Tone::Muted);
                label->setWordWrap(false);
                line->addWidget(label);
            }
        };
        addWords(words, table.noun);
        for (const model::Field& field : table.fields) {
            if (field.is(model::trait::primary)) {
                const bool isBlock = field.children || field.type == model::FieldType::Condition ||
                                     field.type == model::FieldType::Prose;
                FieldEditor* editor = makeFieldEditor(workspace_, child, field, Setting::Sentence);
                QLayout* line = isBlock ? static_cast<QLayout*>(column) : words;
                addWords(line, field.label);
                line->addWidget(editor);
                refreshers_.emplace_back([editor] { editor->refresh(); });
            }
        }
        return card;
    }

    void add() override {
        if (field_.key == "among") {
            workspace_.document.edit(tr("Add chance"), [this](Edit& edit) { addChild(edit, address_, field_.key); });
            return;
        }
        Picks picks;
        for (const std::string_view verb : effectNames) {
            model::Effect effect;
            effect.verb = verb;
            picks.fixed.push_back(
                {fieldWords(effect.table().noun), {}, Tone::Logic, [this, effect] { addEffect(effect); }});
        }
        Picker::open(add_, std::move(picks));
    }

private:
    /// Goes straight on to the first thing that the effect needs.
    void addEffect(const model::Effect& effect) {
        workspace_.document.edit(tr("Add effect"), [&](Edit& edit) { edit.add(address_, field_.key, effect); });
        QWidget* row = rows_->itemAt(rows_->count() - 1)->widget();
        row->show();
        auto* first = row->findChild<FieldEditor*>("target");
        first = first ? first : row->findChild<FieldEditor*>();
        if (first) {
            first->setFocus();
            // Once the row has been laid out, so that the picker opens beside it.
            if (auto* chip = qobject_cast<Chip*>(first->focusProxy())) {
                QTimer::singleShot(0, chip, [chip] {
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                    chip->click();
                });
            }
        }
    }
};

} // namespace

FieldEditor* makeListEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    if (const std::string_view noun = field.children->table().noun; noun == "effect" || noun == "chance") {
        return new EffectList(workspace, address, field);
    }
    return new CardList(workspace, address, field);
}

} // namespace wend
