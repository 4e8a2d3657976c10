// Editors for the lists inside an element: effects as sentences in place, and the rest as cards that open.
#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/widgets/forms/drag_handle.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/forms/list_editor.h"
#include "editor/widgets/forms/sentence_card.h"
#include "editor/widgets/picks/foe_picks.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/picks/typed_lines.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t cardsOnPage = 30;
/// Each is several editors.
constexpr std::size_t effectsOnPage = 20;

class CardList : public ListEditor {
public:
    CardList(Workspace& workspace, const Address& address, const model::Field& field)
        : ListEditor(workspace, address, field, cardsOnPage), inheritedRows_(new QVBoxLayout) {
        static_cast<QVBoxLayout*>(layout())->insertLayout(2, inheritedRows_);
    }

    void refresh() override {
        ListEditor::refresh();
        std::vector<std::pair<Address, Sentence>> inherited;
        const bool inherits = element() && field_.is(model::trait::inherited);
        const std::vector<Address> actions = inherits ? project().inheritedActions(*element()) : std::vector<Address>();
        for (const Address& action : actions) {
            Sentence sentence = describeElement(project(), action);
            sentence.push_back({tr("· from %1").arg(titleOf(project(), action.record))});
            for (Word& word : sentence) {
                word.tone = Tone::Muted;
            }
            inherited.emplace_back(action, std::move(sentence));
        }
        if (std::exchange(inherited_, inherited) != inherited) {
            clearLayout(*inheritedRows_);
            for (const auto& [action, sentence] : inherited_) {
                addInheritedRow(action, sentence);
            }
        }
    }

protected:
    QWidget* makeRow(const Address& child) override {
        auto* card = new SentenceCard;
        DragHandle* handle = makeGrip(child);
        card->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(card, &SentenceCard::clicked, this, [this, child] { workspace_.selection().reveal({child, {}}); });
        connect(card, &QWidget::customContextMenuRequested, handle,
                [handle, card](QPoint at) { handle->showMenu(card->mapToGlobal(at)); });
        refreshers_.emplace_back([this, card, child] { card->setSentence(describeElement(project(), child)); });
        card->setHandle(handle);
        return card;
    }

    void add() override {
        Address added;
        Workspace& workspace = workspace_;
        workspace.document.edit(tr("Add %1").arg(fieldWords(field_.children->table().noun)),
                                [&](Edit& edit) { added = addChild(edit, address_, field_.key); });
        workspace.selection().reveal({added, namingKey(*workspace.project().element(added))});
    }

private:
    void addInheritedRow(const Address& action, const Sentence& sentence) {
        auto* card = new SentenceCard;
        card->setSentence(sentence);
        connect(card, &SentenceCard::clicked, this, [this, card, action] {
            const auto replace = [this, action] {
                workspace_.document.editAndSelect(tr("Override action"), [&](Edit& edit) {
                    return std::vector{edit.add(address_, field_.key, *project().element(action))};
                });
            };
            const auto open = [this, action] { workspace_.selection().reveal({action, {}}); };
            Picker::open(card, {{{tr("Change it for the whole kind"), {}, Tone::Entity, open},
                                 {tr("Change it for this one only"), {}, Tone::Entity, replace}}});
        });
        inheritedRows_->addWidget(card);
    }

    QVBoxLayout* inheritedRows_;
    std::vector<std::pair<Address, Sentence>> inherited_;
};

class EffectList : public ListEditor {
public:
    EffectList(Workspace& workspace, const Address& address, const model::Field& field)
        : ListEditor(workspace, address, field, effectsOnPage) {
        if (field.children->table().noun == "effect" || field.key == "foes") {
            openOnTyping(*add_);
        }
    }

protected:
    QWidget* makeRow(const Address& child) override {
        auto* card = new QFrame;
        card->setProperty("card", true);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(5, 6, 5, 6);
        column->setSpacing(4);
        auto* words = new FlowLayout;
        auto* head = new QHBoxLayout;
        head->setSpacing(3);
        head->addWidget(makeGrip(child), 0, Qt::AlignTop);
        head->addLayout(words, 1);
        column->addLayout(head);
        const auto addWords = [](QLayout* line, std::string_view text) {
            if (!text.empty()) {
                QLabel* label = plainLabel(fieldWords(text), Tone::Muted);
                label->setWordWrap(false);
                line->addWidget(label);
            }
        };
        for (const auto& [lead, part] : partsOfEffect(*project().element(child))) {
            if (!part) {
                addWords(words, lead);
            } else {
                const model::Field& field = *part;
                const bool isBlock = field.children || field.type == model::FieldType::Condition ||
                                     field.type == model::FieldType::Prose || field.type == model::FieldType::Arguments;
                FieldEditor* editor = makeFieldEditor(workspace_, child, field, EditorStyle::Sentence);
                QLayout* line = isBlock ? static_cast<QLayout*>(column) : words;
                addWords(line, lead);
                line->addWidget(editor);
                refreshers_.emplace_back([editor] { editor->refresh(); });
                connect(editor, &FieldEditor::filled, this, [this, card, editor] { moveOn(*card, editor); });
            }
        }
        return card;
    }

    void add() override {
        if (field_.key == "foes") {
            Picks foes = foePicks(workspace_, address_, field_);
            foes.afterwards = [this] { giveKeyboard(*this); };
            Picker::open(add_, std::move(foes));
            return;
        }
        if (isListedAsRow(field_.children->table())) {
            addRow();
            return;
        }
        if (field_.key == "among") {
            workspace_.document.edit(tr("Add chance"), [this](Edit& edit) { addChild(edit, address_, field_.key); });
            giveKeyboard(*lastRow().findChild<FieldEditor*>("effects"));
            return;
        }
        Picks picks;
        picks.prompt = tr("Pick one, or type it: add 10 to gold");
        for (const std::string_view verb : effectNames) {
            model::Effect effect;
            effect.verb = verb;
            const QString noun = fieldWords(effect.table().noun);
            if (isRelevant(project(), *wordIn<EffectKind>(effectNames, verb))) {
                picks.fixed.push_back(
                    {noun, fieldWords(effect.table().hint), Tone::Logic, [this, effect] { addEffect(effect, {}); }});
                picks.fixed.back().completion = noun + ' ';
            }
        }
        picks.readings = [this,
                          read = effectReader(workspace_, address_.child(field_.key, count()))](const QString& line) {
            std::vector<Pick> found;
            for (const Suggestion<model::Effect>& each : read(line)) {
                // Return takes the first row, which must not make a variable out of a near miss.
                if (found.empty() && makesNamesake(each.missing)) {
                    found.push_back({tr("No effect reads like this"), {}, Tone::Muted, {}});
                }
                found.push_back(
                    pickOfReading(each.reading, each.missing, [this, each] { addEffect(each.meaning, each.missing); }));
            }
            return found;
        };
        Picker::open(add_, std::move(picks));
    }

private:
    /// Whether one of them is a variable with the name of something that the game has, as in "set guard to gone".
    bool makesNamesake(const std::vector<MissingRecord>& missing) const {
        return std::ranges::any_of(missing, [this](const MissingRecord& record) {
            if (record.collection != model::Collection::Variables) {
                return false;
            }
            const std::vector<Filling> named =
                nameBlank(project(), subjectPicks(workspace_, address_, true, {}).fixed).fillings(record.name);
            return !named.empty() && named.front().cost == 0;
        });
    }

    /// Goes straight on to what the row is about.
    void addRow() {
        workspace_.document.edit(tr("Add %1").arg(fieldWords(field_.children->table().noun)),
                                 [this](Edit& edit) { addChild(edit, address_, field_.key); });
        const QList<FieldEditor*> parts = lastRow().findChildren<FieldEditor*>(Qt::FindDirectChildrenOnly);
        const auto picked = std::ranges::find(parts, model::FieldType::Reference,
                                              [](const FieldEditor* part) { return part->field().type; });
        (picked == parts.end() ? parts.front() : *picked)->beginFilling();
    }

    void addEffect(const model::Effect& effect, const std::vector<MissingRecord>& missing) {
        workspace_.document.edit(tr("Add effect"), [&](Edit& edit) {
            addMissing(edit, missing);
            edit.add(address_, field_.key, effect);
            if (effect.verb == "check") {
                switchOn(edit, Feature::Checks);
            }
        });
        moveOn(lastRow(), nullptr);
    }

    /// Whether the author has yet to give this part of an effect. `last` is the part just given, if any.
    bool isAwaited(const FieldEditor& part, const FieldEditor* last) const {
        const auto* effect = project().get<model::Effect>(part.place().element);
        const model::Field& field = part.field();
        if (!effect || &part == last) {
            return false;
        }
        if (last && last->field().type == model::FieldType::Target && field.type == model::FieldType::Expression) {
            // Picking the target put a sample here, and only "true" is likely to be right.
            const Types type = typeOfSubject(project(), toQt(effect->target));
            return type != type::boolean && toQt(effect->expression.text) == sampleOf(type);
        }
        if (field.type == model::FieldType::Arguments) {
            const auto* routine = project().get<model::Routine>(project().find(effect->subject));
            return routine && effect->arguments.size() < routine->parameters.size();
        }
        const bool isOpening = !last && std::ranges::all_of(partsOfEffect(*effect), [&](const EffectPart& each) {
            return !each.field || model::isDefault(*effect, *each.field);
        });
        return model::isDefault(*effect, field) &&
               (isOpening || field.is(model::trait::required) || field.type == model::FieldType::Prose);
    }

    /// Takes the keyboard to the next thing that an effect needs, or else to where the next effect is added.
    void moveOn(const QWidget& row, const FieldEditor* last) {
        QList<FieldEditor*> parts = row.findChildren<FieldEditor*>(Qt::FindDirectChildrenOnly);
        // A value is typed to suit its target, so that comes first.
        std::ranges::stable_partition(
            parts, [](const FieldEditor* part) { return part->field().type == model::FieldType::Target; });
        const auto awaited =
            std::ranges::find_if(parts, [&](const FieldEditor* part) { return isAwaited(*part, last); });
        // What follows a talk or a fight is the exception, and what follows "if" or "after" the point.
        const auto inner = std::ranges::find_if(parts, [](const FieldEditor* part) {
            return part->field().type == model::FieldType::List && part->field().label != "afterwards";
        });
        if (awaited != parts.end()) {
            (*awaited)->beginFilling();
        } else {
            giveKeyboard(inner == parts.end() ? *this : **inner);
        }
    }
};

} // namespace

FieldEditor* makeListEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    if (const std::string_view noun = field.children->table().noun;
        noun == "effect" || noun == "chance" || isListedAsRow(field.children->table())) {
        return new EffectList(workspace, address, field);
    }
    return new CardList(workspace, address, field);
}

} // namespace wend
