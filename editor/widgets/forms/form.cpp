#include "editor/widgets/forms/form.h"

#include "editor/document/edits/features.h"
#include "editor/widgets/forms/needed_fields.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QSettings>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

class GroupEditor : public FieldEditor {
public:
    GroupEditor(Workspace& workspace, const Address& address, const model::Field& field)
        : FieldEditor(workspace, address, field) {
        auto* card = new QFrame;
        card->setProperty("card", true);
        (new QVBoxLayout(card))->addWidget(new Form(workspace, address.child(field.key, 0), true));
        hold(card);
    }

    /// The form inside watches the document itself.
    void refresh() override {}
};

/// A value on one short line reads better beside its label than under it.
bool sitsBesideLabel(const model::Field& field) {
    using enum model::FieldType;
    return isPicked(field) || field.type == Number || field.type == Position;
}

/// A shop of which nothing is set, here or by a kind. Until it has its money, the rest of its card is only in the way.
bool isBlankShop(const Project& project, const Address& address) {
    const auto* owner = project.get<model::Thing>(address.record);
    if (!owner || !project.get<model::Shop>(address)) {
        return false;
    }
    const auto hasNoShop = [](const model::Thing* each) {
        return model::isDefault(*each, *each->table().find("shop"));
    };
    const model::Lineage lineage = project.lineage(*owner);
    return hasNoShop(owner) && std::ranges::all_of(lineage.kinds(), hasNoShop);
}

} // namespace

FieldEditor* makeGroupEditor(Workspace& workspace, const Address& address, const model::Field& field) {
    return new GroupEditor(workspace, address, field);
}

Form::Form(Workspace& workspace, Address address, bool showsAll, const std::vector<std::string_view>& keys)
    : workspace_(workspace), address_(std::move(address)), showsAll_(showsAll),
      more_(linkButton(
          {}, [this] { setShowsAll(!showsAll_); }, Tone::Muted)),
      features_(linkButton(tr("Fights, shops and more…"), [this] { offerFeatures(); }, Tone::Muted)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    const model::Table& table = workspace.project().element(address_)->table();
    const bool isGroup = !address_.isRecord() && !table.find("id") && showsAll;
    if (!showsAll) {
        setting_ = (keys.empty() ? "moreFields/" : "moreFieldsOfPart/") + toQt(table.noun);
        showsAll_ = QSettings().value(setting_).toBool();
    }
    for (const model::Field& field : table.fields) {
        const bool isAsked = keys.empty() || std::find(keys.begin(), keys.end(), field.key) != keys.end();
        if (isAsked && (!isGroup || !field.is(model::trait::unpublished))) {
            rows_.push_back({&field});
        }
    }
    // The id comes first in the file, and last for an author.
    std::stable_partition(rows_.begin(), rows_.end(),
                          [](const Row& row) { return row.field->type != model::FieldType::Id; });
    // What a person does comes straight after the description, ahead of all that is for things.
    if (const model::Field* dialogue = table.find("dialogue");
        dialogue && isUsuallyNeeded(workspace.project(), address_, *dialogue)) {
        const auto picture = std::ranges::find_if(rows_, [](const Row& row) { return row.field->key == "image"; });
        std::stable_partition(picture, rows_.end(), [](const Row& row) {
            const std::string_view key = row.field->key;
            return key == "dialogue" || key == "shop" || key == "follows" || key == "schedule";
        });
    }
    for (Row& row : rows_) {
        row.layout = new QVBoxLayout;
        row.layout->setSpacing(5);
        column->addLayout(row.layout);
    }
    auto* footer = new QHBoxLayout;
    column->addLayout(footer);
    footer->addWidget(more_);
    footer->addWidget(features_);
    footer->addStretch();
    refresh();
    connect(&workspace.document, &Document::changed, this, &Form::refresh);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &Form::showProblems);
    showProblems();
}

bool Form::isWanted(const model::Element& element, const model::Field& field) const {
    if (isBlankShop(workspace_.project(), address_)) {
        return field.key == "currency";
    }
    if (const auto* entity = dynamic_cast<const model::Entity*>(&element)) {
        const bool isEncounter = !entity->foes.empty();
        if (field.key == (isEncounter ? "fights" : "repeats") && model::isDefault(element, field)) {
            return false;
        }
    }
    // A rule or a routine has no name, so its id is what it is called.
    const bool isItsName = field.type == model::FieldType::Id && address_.isRecord() && !element.table().find("name") &&
                           !element.table().find("position");
    // Most scenes are a text and some choices.
    const bool isBeyondAScene = field.key == "actions" && model::isStory(workspace_.project().header()) &&
                                workspace_.project().get<model::Location>(address_);
    const auto isSet = [&](const model::Element* each) { return !model::isDefault(*each, field); };
    const model::Lineage lineage = workspace_.project().lineage(element);
    const bool isSetByKind =
        field.is(model::trait::inherited) && std::any_of(lineage.kinds().begin(), lineage.kinds().end(), isSet);
    const bool isWorthShowing = !field.is(model::trait::tucked) && (isSet(&element) || isSetByKind);
    const bool isAskedFor = showsAll_ && isRelevant(workspace_.project(), field);
    const bool isPrimary = field.is(model::trait::primary) && !isBeyondAScene;
    return isItsName || isPrimary || isWorthShowing || isAskedFor ||
           isUsuallyNeeded(workspace_.project(), address_, field);
}

void Form::setShowsAll(bool showsAll) {
    showsAll_ = showsAll;
    QSettings().setValue(setting_, showsAll);
    // A field that is being typed in finishes before it goes.
    more_->setFocus();
    const model::Element* element = workspace_.project().element(address_);
    for (Row& row : rows_) {
        if (element && row.editor && !isWanted(*element, *row.field)) {
            clearLayout(*row.layout);
            row = {row.field, row.layout};
        }
    }
    refresh();
    showProblems();
}

void Form::offerFeatures() {
    Picks picks;
    picks.prompt = tr("Switch on for this game");
    for (const std::string_view name : featureNames) {
        const Feature feature = *wordIn<Feature>(featureNames, name);
        const auto choose = [this, feature] {
            workspace_.document.edit(tr("Switch on"), [feature](Edit& edit) { switchOn(edit, feature); });
        };
        if (!hasFeature(workspace_.project(), feature)) {
            picks.fixed.push_back(
                {optionWords(*model::Header().table().find("features"), std::string(name)), {}, Tone::Accent, choose});
        }
    }
    Picker::open(features_, std::move(picks));
}

void Form::fill(Row& row) {
    const model::Field& field = *row.field;
    row.editor = makeFieldEditor(workspace_, address_, field, EditorStyle::Form);
    row.problems = plainLabel({}, Tone::Error);
    row.problems->setFont(uiFont(0.92));
    if (sitsBesideLabel(field)) {
        QLabel* label = plainLabel(fieldWords(field.label), Tone::Muted);
        followFontSize(*label, [this, label] { label->setFixedWidth(fontMetrics().averageCharWidth() * 11); });
        auto* line = new QHBoxLayout;
        line->addWidget(label);
        line->addWidget(row.editor, 1);
        row.layout->addLayout(line);
    } else {
        if (field.type != model::FieldType::Flag && field.key != "name") {
            row.layout->addSpacing(4);
            row.layout->addWidget(captionLabel(fieldWords(field.label)));
        }
        row.layout->addWidget(row.editor);
    }
    if (field.is(model::trait::inherited) && !field.children && field.type != model::FieldType::Values &&
        field.type != model::FieldType::Bonuses) {
        row.reset = linkButton(
            tr("Reset to the kind’s"),
            [this, &field] {
                workspace_.document.edit(tr("Reset %1").arg(fieldWords(field.label).toLower()),
                                         [&](Edit& edit) { edit.set(address_, field, {}); });
            },
            Tone::Muted);
        row.layout->addWidget(row.reset, 0, Qt::AlignRight);
        row.reset->hide();
    }
    row.layout->addWidget(row.problems);
    row.layout->addSpacing(field.type == model::FieldType::Flag ? 3 : 7);
    row.problems->hide();
}

void Form::refresh() {
    const model::Element* element = workspace_.project().element(address_);
    if (!element || element->table().find(rows_.front().field->key) != rows_.front().field) {
        return;
    }
    for (Row& row : rows_) {
        if (row.editor) {
            row.editor->refresh();
        } else if (isWanted(*element, *row.field)) {
            fill(row);
        }
        if (row.reset) {
            row.reset->setVisible(workspace_.project().lineage(*element).overrides(*row.field));
        }
    }
    const auto isMissing = [](const Row& row) { return !row.editor; };
    const auto awaitsFeature = [this](const Row& row) {
        return !row.editor && row.field->feature && !isRelevant(workspace_.project(), *row.field);
    };
    more_->setWords(showsAll_ ? tr("Fewer fields") : tr("More fields…"), Tone::Muted);
    more_->setVisible(!setting_.isEmpty() && (showsAll_ || std::any_of(rows_.begin(), rows_.end(), isMissing)));
    features_->setVisible(showsAll_ && std::any_of(rows_.begin(), rows_.end(), awaitsFeature));
}

void Form::showProblems() {
    for (Row& row : rows_) {
        QStringList messages;
        Tone tone = Tone::Warning;
        for (const auto& [problem, at, replay] : workspace_.diagnostics.problems()) {
            if (!address_.contains(at.element)) {
                continue;
            }
            const bool isOwn = at.element == address_ && at.key == row.field->key;
            const bool isInner = at.element != address_ && at.element.path[address_.path.size()].key == row.field->key;
            if ((isOwn || isInner) && !row.editor && workspace_.project().element(address_)) {
                fill(row);
            }
            if (row.editor && (isOwn || (isInner && row.editor->coversChildren())) && messages.size() < 3) {
                messages << problemWords(problem);
                if (problem.severity == Severity::Error) {
                    tone = Tone::Error;
                }
            }
        }
        if (row.problems) {
            row.problems->setText(messages.join('\n'));
            setLabelTone(*row.problems, tone);
            row.problems->setVisible(!messages.isEmpty());
        }
    }
}

QWidget* Form::focusField(const FieldAddress& field) {
    for (Row& row : rows_) {
        const bool leadsThere =
            field.element == address_
                ? field.key == row.field->key
                : address_.contains(field.element) && field.element.path[address_.path.size()].key == row.field->key;
        if (leadsThere && !row.editor) {
            fill(row);
        }
    }
    // Turning one list makes the lists inside it.
    for (std::size_t depth = address_.path.size(); depth < field.element.path.size(); ++depth) {
        for (FieldEditor* editor : findChildren<FieldEditor*>()) {
            editor->turnTo(field.element);
        }
    }
    for (FieldEditor* editor : findChildren<FieldEditor*>()) {
        if (editor->place() == field) {
            editor->show();
            editor->setFocus(Qt::TabFocusReason);
            return editor;
        }
    }
    return nullptr;
}

void Form::insertSection(std::string_view before, const QString& caption, QWidget* section) {
    const auto row =
        std::find_if(rows_.begin(), rows_.end(), [before](const Row& each) { return each.field->key == before; });
    auto* column = static_cast<QVBoxLayout*>(layout());
    const int at = column->indexOf(row->layout);
    column->insertSpacing(at, 9);
    column->insertWidget(at, section);
    column->insertSpacing(at, 5);
    column->insertWidget(at, captionLabel(caption));
    column->insertSpacing(at, 4);
}

} // namespace wend
