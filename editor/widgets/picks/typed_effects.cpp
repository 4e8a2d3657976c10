#include "editor/document/edits/features.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/picks/typed_lines.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"

#include <map>
#include <memory>

namespace wend {
namespace {

/// One way to say an effect.
struct EffectPhrase {
    /// With its verb, and what the phrase takes for granted.
    model::Effect effect;
    Phrase phrase;
    /// The field of each blank.
    std::vector<const model::Field*> fields;
    bool subtracts = false;
    /// It is too short to tell what a name that is not known yet would be of.
    bool needsKnownNames = false;
};

class EffectReader {
public:
    EffectReader(Workspace& workspace, Address place) : workspace_(workspace), place_(std::move(place)) {
        for (std::size_t kind = 0; kind < effectNames.size(); ++kind) {
            if (isRelevant(project(), static_cast<EffectKind>(kind))) {
                addPhrasesOf(effectNames[kind]);
            }
        }
    }

    std::vector<Suggestion<model::Effect>> read(const QString& line) const {
        std::vector<Suggestion<model::Effect>> found;
        for (const EffectPhrase& each : phrases_) {
            for (const Reading& reading : each.phrase.read(line)) {
                if (Suggestion<model::Effect> suggestion{each.effect, reading};
                    !reading.fillings.empty() && fillIn(suggestion, each)) {
                    found.push_back(std::move(suggestion));
                }
            }
        }
        keepBest(found);
        return found;
    }

private:
    const Project& project() const { return workspace_.project(); }

    void addPhrasesOf(std::string_view verb) {
        model::Effect effect;
        effect.verb = verb;
        const model::Table& table = effect.table();
        std::vector<EffectPart> asInTable{{table.noun}};
        for (const model::Field& field : table.fields) {
            if (field.is(model::trait::primary)) {
                asInTable.push_back({field.label, &field});
            }
        }
        addPhrase(effect, asInTable);
        if (const std::vector<EffectPart> asShown = partsOfEffect(effect); asShown.front().lead != table.noun) {
            addPhrase(effect, asShown);
        }
        if (verb == "add") {
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "subtract"), table.find("value")},
                               {QT_TRANSLATE_NOOP("Fields", "from"), table.find("target")}});
            phrases_.back().subtracts = true;
        } else if (verb == "move") {
            effect.to = "inventory";
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "give"), table.find("entity")},
                               {QT_TRANSLATE_NOOP("Fields", "to"), table.find("to")}});
        } else if (verb == "inflict") {
            const model::Field* status = table.find("status");
            const model::Field* who = table.find("who");
            const EffectPart length{table.find("lasts")->label, table.find("lasts")};
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "give"), status}, {who->label, who}, length});
            phrases_.back().needsKnownNames = true;
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "give"), who}, {{}, status}, length});
            phrases_.back().needsKnownNames = true;
        } else if (verb == "heal" || verb == "harm") {
            effect.subject = "protagonist";
            const model::Field* amount = table.find("amount");
            addPhrase(effect, {{table.noun}, {QT_TRANSLATE_NOOP("Fields", "the player")}, {amount->label, amount}});
        } else if (verb == "start_quest") {
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "start the quest"), table.find("quest")}});
        } else if (verb == "wait") {
            addPhrase(effect, {{QT_TRANSLATE_NOOP("Fields", "wait"), table.find("hours")},
                               {QT_TRANSLATE_NOOP("Fields", "hours")}});
        }
    }

    void addPhrase(const model::Effect& effect, const std::vector<EffectPart>& parts) {
        EffectPhrase made{effect};
        for (const auto& [lead, field] : parts) {
            const std::optional<Blank> blank = field ? blankFor(*field) : std::nullopt;
            // The words before a list are the unit of an amount, as in "after 3 turns", or else a heading.
            const bool isUnit = !made.fields.empty() && made.fields.back()->type == model::FieldType::Amount && field &&
                                field->children;
            if (!field || blank || isUnit) {
                made.phrase.addWords(fieldWords(lead), &lead == &parts.front().lead);
            }
            if (blank) {
                const bool isMissing = field->is(model::trait::required) && model::isDefault(effect, *field);
                made.phrase.addBlank(*blank, made.fields.empty() || isMissing);
                made.fields.push_back(field);
            }
        }
        phrases_.push_back(std::move(made));
    }

    /// Nothing for a field that is no part of a line.
    std::optional<Blank> blankFor(const model::Field& field) {
        using enum model::FieldType;
        switch (field.type) {
        case Line:
        case Label:
        case Prose: return proseBlank();
        case Amount:
        case Number:
        case Expression: return valueBlank(project());
        case Condition: return conditionBlank();
        case Option: return optionBlank(field);
        case Target:
            if (field.targets != 0) {
                return nameBlank(project(), objectivePicks(workspace_, {}).fixed);
            }
            [[fallthrough]];
        case Reference: return recordBlank(field.type == Target ? 0 : field.targets);
        default: return std::nullopt;
        }
    }

    /// With no targets, a variable or a value. Most lines need few of these lists, so each is made when it is asked.
    Blank recordBlank(model::Targets targets) {
        return {[this, targets](const QString& typed) {
            if (!records_.contains(targets)) {
                records_[targets] = listRecords(targets);
            }
            return records_[targets].fillings(typed);
        }};
    }

    Blank listRecords(model::Targets targets) {
        if (targets == 0) {
            return nameBlank(project(), subjectPicks(workspace_, place_, false, {}).fixed,
                             {model::Collection::Variables});
        }
        std::vector<model::Collection> creatable;
        std::ranges::copy_if(model::allCollections, std::back_inserter(creatable),
                             [targets](model::Collection each) { return (model::targetOf(each) & targets) != 0; });
        return nameBlank(project(), referencePicks(workspace_, place_, targets, {}).fixed, creatable);
    }

    Blank optionBlank(const model::Field& field) const {
        std::vector<Pick> picks;
        for (const std::string_view option : field.options) {
            picks.push_back({.label = optionWords(field, std::string(option)), .id = std::string(option)});
        }
        return nameBlank(project(), picks);
    }

    Blank conditionBlank() {
        const auto fillings = [this](const QString& typed) {
            if (!clauses_) {
                clauses_ = clauseReader(workspace_, place_, true);
            }
            std::vector<Filling> found;
            for (const Suggestion<Clause>& each : clauses_(typed)) {
                if (each.missing.empty() && each.reading.isWhole) {
                    found.push_back({each.reading.words.trimmed(), each.meaning.source(), each.reading.cost});
                }
            }
            return found;
        };
        return {fillings, 16};
    }

    /// What a new variable must be, for this effect to make sense.
    Types typeOfNewTarget(const model::Effect& effect, const QString& name, const QString& value) const {
        if (effect.verb == "remove") {
            return type::list;
        }
        if (effect.verb == "ask") {
            return type::text;
        }
        const Types given = value.isEmpty() ? likelyTypes(project(), name).front().type : typeOfTyped(project(), value);
        if (effect.verb == "add") {
            return given == type::text ? type::list : type::number;
        }
        return given == type::number || given == type::boolean || given == type::list ? given : type::text;
    }

    /// Gives false if the parts do not go together, as when a word is added to a number.
    bool fillIn(Suggestion<model::Effect>& suggestion, const EffectPhrase& said) const {
        using enum model::FieldType;
        model::Effect& effect = suggestion.meaning;
        const std::vector<Filling>& fillings = suggestion.reading.fillings;
        if (said.needsKnownNames &&
            std::ranges::any_of(fillings, [](const Filling& each) { return each.newIn.has_value(); })) {
            return false;
        }
        const auto typedFor = [&](model::FieldType type) {
            const auto at = std::ranges::find(said.fields, type, &model::Field::type) - said.fields.begin();
            return at < std::ssize(fillings) ? fillings[at] : Filling();
        };
        const Filling target = typedFor(Target);
        const Types held = target.newIn ? typeOfNewTarget(effect, target.words, typedFor(Expression).value)
                                        : typeOfSubject(project(), target.value);
        for (std::size_t i = 0; i < fillings.size(); ++i) {
            const model::Field& field = *said.fields[i];
            QString value = fillings[i].value;
            if (const auto collection = fillings[i].newIn) {
                const auto type = std::ranges::find(valueTypes(), held, &ValueType::type);
                suggestion.missing.push_back(
                    {*collection, fillings[i].words, type == valueTypes().end() ? Json(0) : type->start});
            }
            if (field.type == Expression || field.type == Amount) {
                const Types wanted = field.type == Amount || said.subtracts ? type::number : held;
                if (wanted != type::text && wanted != type::list && (typeOfTyped(project(), value) & wanted) == 0) {
                    return false;
                }
                value = sourceOfTyped(project(), value, wanted);
            }
            const std::optional<Json> parsed = parseFieldText(value, field.type);
            if (!parsed || !model::assign(effect, field, *parsed)) {
                return false;
            }
        }
        if (said.subtracts) {
            const std::string amount = effect.expression.text;
            const bool isSum = amount.find_first_of("+-") != std::string::npos;
            effect.expression.text = isSum ? "-(" + amount + ')' : '-' + amount;
        }
        if (held == type::boolean && effect.expression.text.empty() && effect.table().find("value")) {
            effect.expression.text = "true";
        }
        return suits(suggestion, said.subtracts ? held & type::number : held);
    }

    static bool suits(Suggestion<model::Effect>& suggestion, Types held) {
        const model::Effect& effect = suggestion.meaning;
        // A number can be joined to a text, but that is seldom meant.
        if (effect.verb == "add" && held == type::text) {
            suggestion.reading.cost += 3;
        }
        // A target such as a quest holds no value.
        return held == type::kind || (held & typesChangedBy(effect)) != 0;
    }

    Workspace& workspace_;
    Address place_;
    std::vector<EffectPhrase> phrases_;
    std::map<model::Targets, Blank> records_;
    LineReader<Clause> clauses_;
};

} // namespace

LineReader<model::Effect> effectReader(Workspace& workspace, const Address& place) {
    return
        [reader = std::make_shared<EffectReader>(workspace, place)](const QString& line) { return reader->read(line); };
}

} // namespace wend
