#include "editor/widgets/sentences/sentence.h"

#include "editor/analysis/words/condition_parts.h"
#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/journal_subjects.h"
#include "editor/widgets/sentences/local_names.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/text.h"

#include <QStringList>

namespace wend {
namespace {

using model::Collection;
using Look = Word::Look;

QString excerpt(std::string_view text) {
    constexpr int longest = 70;
    const QString plain = toQt(script::plainPreview(text));
    return plain.size() > longest ? plain.left(longest).trimmed() + u'…' : plain;
}

/// With the name in place of each `{name(ID)}`.
std::string withNames(const Project& project, std::string text) {
    constexpr std::string_view opening = "{name(";
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at + 1)) {
        const std::size_t id = at + opening.size();
        const std::size_t end = text.find(")}", id);
        if (const RecordKey key = end == std::string::npos ? noRecord : project.find(text.substr(id, end - id));
            key != noRecord) {
            const std::string name(model::displayName(*project.element(key)));
            text.replace(at, end + 2 - at, name);
            at += name.size() - 1;
        }
    }
    return text;
}

QString quotation(std::string_view text) {
    const QString words = excerpt(text);
    return words.startsWith('"') || words.startsWith(u'“') ? words : u'“' + words + u'”';
}

Word quiet(const char* words) {
    return {fieldWords(words), Tone::Muted};
}

void append(Sentence& sentence, const Sentence& more) {
    sentence.insert(sentence.end(), more.begin(), more.end());
}

void addLine(Sentence& sentence, const Sentence& line) {
    if (!sentence.empty() && !line.empty()) {
        sentence.push_back({{}, Tone::Plain, Look::LineBreak});
    }
    append(sentence, line);
}

/// With dice as they are written, and variables by their names: "2d6 + Skill".
QString diceWords(const Project& project, const QString& source) {
    QStringList words = typedOfSource(source, type::number).split(' ');
    for (QString& word : words) {
        if (const RecordKey key = project.find(toStd(word), Collection::Variables); key != noRecord) {
            word = titleOf(project, key);
        }
    }
    return words.join(' ');
}

Sentence describeEffect(const Project& project, const model::Effect& effect) {
    using enum model::FieldType;
    // With no dialogue of its own, "talk to the guard" says it all.
    if (effect.verb == "talk" && effect.dialogue.empty() && !effect.subject.empty() && effect.then.empty()) {
        return {{fieldWords(effect.table().noun), Tone::Muted}, wordFor(project, effect.subject)};
    }
    Sentence sentence;
    for (const auto& [lead, part] : partsOfEffect(effect)) {
        if (part && model::isDefault(effect, *part)) {
            continue;
        }
        if (!lead.empty()) {
            sentence.push_back({fieldWords(lead), Tone::Muted});
        }
        if (!part) {
            continue;
        }
        const model::Field& field = *part;
        if (field.children) {
            const bool isChances = field.key == "among";
            const auto& inner = field.key == "else" ? effect.otherwise : effect.then;
            sentence.push_back({isChances ? QString::number(effect.among.size())
                                          : '(' + oneLine(describeEffects(project, inner)) + ')'});
            continue;
        }
        const std::string text = toStd(fieldText(field.get(effect), field.type));
        if (field.type == Condition) {
            append(sentence, describeCondition(project, text));
        } else if (field.type == Reference || field.type == Target) {
            sentence.push_back(wordFor(project, text));
        } else {
            sentence.push_back({field.type == Prose ? quotation(text) : typedOfSource(toQt(text), type::any)});
        }
    }
    return sentence;
}

void addCondition(Sentence& sentence, const Project& project, const model::Source& condition,
                  const std::string& locked = {}) {
    if (!condition.text.empty()) {
        addLine(sentence, {quiet(QT_TRANSLATE_NOOP("Fields", "only if"))});
        append(sentence, describeCondition(project, condition.text));
    }
    if (!locked.empty()) {
        addLine(sentence, {quiet(QT_TRANSLATE_NOOP("Fields", "otherwise")), {quotation(locked)}});
    }
}

void addDestination(Sentence& sentence, const Project& project, const Address& from, const std::string& node) {
    sentence.push_back(quiet("→"));
    const std::vector<model::Node>& nodes = project.get<model::Dialogue>(from.record)->nodes;
    const auto found =
        std::find_if(nodes.begin(), nodes.end(), [&](const model::Node& each) { return each.id == node; });
    const QString words = found == nodes.end() || found->text.empty() ? toQt(node) : excerpt(found->text).left(28);
    sentence.push_back(node.empty() ? quiet(QT_TRANSLATE_NOOP("Fields", "ends"))
                                    : Word{words, found == nodes.end() ? Tone::Error : Tone::Agent, Look::Pill});
}

/// A foe, a line of loot, a parameter or a level, which read as "3 × goblin".
std::vector<EffectPart> partsOfRow(const model::Table& table) {
    static const std::map<std::string_view, std::string_view> leads{
        {"foe", "×"},
        {"item", "×"},
        {"chance", QT_TRANSLATE_NOOP("Fields", "chance (%)")},
        {"type", QT_TRANSLATE_NOOP("Fields", "takes")},
        {"at", QT_TRANSLATE_NOOP("Fields", "the next level takes")},
        {"effects", QT_TRANSLATE_NOOP("Fields", "then")}};
    std::vector<EffectPart> parts;
    for (const model::Field& field : table.fields) {
        if (field.is(model::trait::primary) || field.type == model::FieldType::Id) {
            parts.push_back({leads.contains(field.key) ? leads.at(field.key) : "", &field});
        }
    }
    return parts;
}

/// "3 × goblin, 1 × ogre"
QString foesInWords(const Project& project, const model::Entity& encounter) {
    QStringList lines;
    for (const model::Foe& line : encounter.foes) {
        const model::Element* foe = project.element(project.find(line.foe));
        if (foe) {
            lines << QString::number(line.count) + " × " + toQt(model::displayName(*foe));
        }
    }
    return lines.join(", ");
}

Sentence describeAction(const Project& project, const Address& address, const model::Action& action) {
    Sentence sentence{
        {action.on == "choice" ? titleOf(project, address) : eventWords(action.on), Tone::Plain, Look::Bold}};
    for (const auto& [isSet, words] : {std::pair(action.instead, QT_TRANSLATE_NOOP("Fields", "· instead")),
                                       std::pair(action.once, QT_TRANSLATE_NOOP("Fields", "· once"))}) {
        if (isSet) {
            sentence.push_back(quiet(words));
        }
    }
    if (!action.with.empty()) {
        addLine(sentence, {quiet(QT_TRANSLATE_NOOP("Fields", "needs")), wordFor(project, action.with)});
    }
    addCondition(sentence, project, action.condition, action.locked);
    if (!action.text.empty()) {
        addLine(sentence, {quiet(QT_TRANSLATE_NOOP("Fields", "say")), {quotation(action.text)}});
    }
    addLine(sentence, describeEffects(project, action.effects));
    return sentence;
}

} // namespace

Tone toneOf(const Project& project, RecordKey key) {
    switch (project.collectionOf(key).value_or(Collection::Stickies)) {
    case Collection::Locations: return Tone::Location;
    case Collection::Kinds: return Tone::Entity;
    case Collection::Entities: {
        const model::Element* entity = project.element(key);
        const auto effective = [&](std::string_view field) {
            return project.lineage(*entity).value(*entity->table().find(field)).value;
        };
        const bool isAgent = entity && (!project.get<model::Entity>(key)->foes.empty() ||
                                        effective("dialogue").string() || effective("fights") == Json(true));
        return isAgent ? Tone::Agent : Tone::Entity;
    }
    case Collection::Quests:
    case Collection::Codex:
    case Collection::Classes:
    case Collection::Achievements:
    case Collection::Variables:
    case Collection::Formulas:
    case Collection::Statuses:
    case Collection::Dialogues: return Tone::Logic;
    case Collection::Endings: {
        const auto* ending = project.get<model::Ending>(key);
        return ending && ending->outcome == "lose" ? Tone::Error : Tone::Accent;
    }
    default: return Tone::Muted;
    }
}

QString titleOf(const Project& project, const Address& address) {
    const model::Element* element = project.element(address);
    if (!element) {
        return {};
    }
    const model::Field* field = element->table().find(namingKey(*element));
    const Json name = field ? project.lineage(*element).value(*field).value : Json();
    if (name.string() && !name.string()->empty() && project.collectionOf(address.record) != Collection::Rules &&
        project.collectionOf(address.record) != Collection::Routines) {
        return field->type == model::FieldType::Line ? toQt(*name.string())
                                                     : excerpt(withNames(project, *name.string()));
    }
    if (const auto* encounter = project.get<model::Entity>(address);
        encounter && !foesInWords(project, *encounter).isEmpty()) {
        return foesInWords(project, *encounter);
    }
    // A stand-in id is made from the noun, which a story has another word for.
    if (const std::string_view noun = element->table().noun;
        model::isStory(project.header()) && element->id.starts_with(std::string(noun) + '_')) {
        return fieldWords(noun) + toQt(element->id.substr(noun.size()));
    }
    return element->id.empty() || element->id == element->table().noun ? fieldWords(element->table().noun)
                                                                       : toQt(element->id);
}

QString whereabouts(const Project& project, const FieldAddress& field) {
    QStringList steps;
    const model::Element* element = project.element(field.element);
    if (const model::Field* row = element ? element->table().find(field.key) : nullptr;
        row && !project.get<model::Effect>(field.element)) {
        steps << fieldWords(row->label);
    }
    for (Address address = field.element; element; address = address.parent()) {
        steps.prepend(address == Address(headerKey) ? fieldWords(QT_TRANSLATE_NOOP("Fields", "Game"))
                                                    : titleOf(project, address).left(32));
        if (address.isRecord()) {
            break;
        }
    }
    return steps.join(" › ");
}

Word wordFor(const Project& project, const std::string& reference) {
    if (reference.starts_with("roll(")) {
        return {fieldWords(QT_TRANSLATE_NOOP("Fields", "a roll of %1")).arg(diceWords(project, toQt(reference))),
                Tone::Logic, Look::Pill};
    }
    if (const model::Objective* objective = objectiveCalled(project, reference)) {
        return {toQt(model::displayName(*objective)), Tone::Logic, Look::Pill};
    }
    if (const std::size_t dot = reference.find('.'); dot != std::string::npos && !reference.starts_with('{')) {
        return {wordFor(project, reference.substr(0, dot)).text + " · " + toQt(reference.substr(dot + 1)), Tone::Logic,
                Look::Pill};
    }
    if (const RecordKey key = project.find(reference); key != noRecord) {
        return {titleOf(project, key), toneOf(project, key), Look::Pill};
    }
    if (const std::string_view words = wordsForOwnName(reference); !words.empty()) {
        const bool isPlace =
            reference == "inventory" || reference == "nowhere" || reference == "here" || reference == "previous";
        return {fieldWords(words), isPlace ? Tone::Location : Tone::Entity, Look::Pill};
    }
    const bool isKnown =
        script::isReserved(reference) || reference.starts_with('{') || typeOfSpecialName(project, reference) != 0;
    return {toQt(reference), isKnown ? Tone::Logic : Tone::Error, Look::Pill};
}

QString eventWords(std::string_view event) {
    static constexpr auto words = std::to_array<const char*>({QT_TRANSLATE_NOOP("Fields", "A move of its own"),
                                                              QT_TRANSLATE_NOOP("Fields", "When entered"),
                                                              QT_TRANSLATE_NOOP("Fields", "When left"),
                                                              QT_TRANSLATE_NOOP("Fields", "When inspected"),
                                                              QT_TRANSLATE_NOOP("Fields", "When taken"),
                                                              QT_TRANSLATE_NOOP("Fields", "When dropped"),
                                                              QT_TRANSLATE_NOOP("Fields", "When used"),
                                                              QT_TRANSLATE_NOOP("Fields", "When no longer used"),
                                                              QT_TRANSLATE_NOOP("Fields", "When talked to"),
                                                              QT_TRANSLATE_NOOP("Fields", "When a fight starts"),
                                                              QT_TRANSLATE_NOOP("Fields", "When revealed"),
                                                              QT_TRANSLATE_NOOP("Fields", "When hidden"),
                                                              QT_TRANSLATE_NOOP("Fields", "When destroyed"),
                                                              QT_TRANSLATE_NOOP("Fields", "When bought"),
                                                              QT_TRANSLATE_NOOP("Fields", "When sold"),
                                                              QT_TRANSLATE_NOOP("Fields", "When attacked"),
                                                              QT_TRANSLATE_NOOP("Fields", "When defended against"),
                                                              QT_TRANSLATE_NOOP("Fields", "When fled from"),
                                                              QT_TRANSLATE_NOOP("Fields", "When it strikes"),
                                                              QT_TRANSLATE_NOOP("Fields", "When it wins")});
    static_assert(words.size() == eventNames.size());
    const auto index = wordIn<std::size_t>(eventNames, event);
    return index ? fieldWords(words[*index]) : toQt(event);
}

bool isListedAsRow(const model::Table& table) {
    return table.noun == "foe" || table.noun == "loot" || table.noun == "parameter" || table.noun == "level";
}

std::vector<EffectPart> partsOfEffect(const model::Element& effect) {
    const model::Table& table = effect.table();
    if (isListedAsRow(table)) {
        return partsOfRow(table);
    }
    std::vector<EffectPart> parts{{table.noun}};
    for (const model::Field& field : table.fields) {
        if (field.is(model::trait::primary)) {
            parts.push_back({field.label, &field});
        }
    }
    // The file names the entity first, and an author thinks of the dialogue first.
    if (const model::Field* dialogue = table.find("dialogue")) {
        parts[0] = {QT_TRANSLATE_NOOP("Fields", "start")};
        parts[2] = {QT_TRANSLATE_NOOP("Fields", "with"), parts[1].field};
        parts[1] = {{}, dialogue};
    }
    return parts;
}

Sentence describeCondition(const Project& project, const std::string& source) {
    Sentence sentence;
    for (const auto& [kind, text] : partsOfCondition(source)) {
        switch (kind) {
        case ConditionPart::Kind::Name: sentence.push_back(wordFor(project, text)); break;
        case ConditionPart::Kind::Words: sentence.push_back({fieldWords(text)}); break;
        case ConditionPart::Kind::Joiner: sentence.push_back({fieldWords(text), Tone::Muted}); break;
        case ConditionPart::Kind::Value: sentence.back().text += ' ' + typedOfSource(toQt(text), type::any); break;
        case ConditionPart::Kind::Formula: sentence.push_back({toQt(text), Tone::Logic}); break;
        }
    }
    return sentence;
}

Sentence describeEffects(const Project& project, const std::vector<model::Effect>& effects) {
    Sentence sentence;
    for (const model::Effect& effect : effects) {
        addLine(sentence, describeEffect(project, effect));
    }
    return sentence;
}

Sentence describeElement(const Project& project, const Address& address) {
    if (const auto* action = project.get<model::Action>(address)) {
        return describeAction(project, address, *action);
    }
    Sentence sentence{{titleOf(project, address)}};
    if (const auto* exit = project.get<model::Exit>(address)) {
        append(sentence,
               {quiet("→"), exit->to.empty() ? Word{"?", Tone::Error, Look::Pill} : wordFor(project, exit->to)});
        addCondition(sentence, project, exit->condition, exit->locked);
        addLine(sentence, describeEffects(project, exit->effects));
    } else if (const auto* choice = project.get<model::Choice>(address)) {
        addDestination(sentence, project, address, choice->to);
        addCondition(sentence, project, choice->condition, choice->locked);
        addLine(sentence, describeEffects(project, choice->effects));
    } else if (const auto* objective = project.get<model::Objective>(address)) {
        addCondition(sentence, project, objective->condition);
    } else if (const auto* next = project.get<model::Next>(address)) {
        sentence = {quiet(QT_TRANSLATE_NOOP("Fields", "go on"))};
        addDestination(sentence, project, address, next->to);
        addCondition(sentence, project, next->condition);
    }
    return sentence;
}

QString oneLine(const Sentence& sentence) {
    QString line;
    for (const Word& word : sentence) {
        if (word.look == Look::LineBreak) {
            line += ';';
        } else {
            line += line.isEmpty() ? word.text : ' ' + word.text;
        }
    }
    return line;
}

} // namespace wend
