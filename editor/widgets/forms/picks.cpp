#include "editor/widgets/forms/picks.h"

#include "editor/analysis/lint/assets.h"
#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/map_colours.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/journal_subjects.h"
#include "editor/widgets/sentences/local_names.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>
#include <QHash>

#include <map>

namespace wend {
namespace {

using model::Collection;
namespace target = model::target;

/// Tells a record from others of its name: "in Cellar · rat_2".
QString whichOne(const Project& project, RecordKey key) {
    const QString id = toQt(project.element(key)->id);
    const RecordKey holder = project.holderOf(key);
    return holder == noRecord ? id : Picker::tr("in %1 · %2").arg(titleOf(project, holder), id);
}

class PickMaker {
public:
    PickMaker(Workspace& workspace, StorePick store)
        : workspace_(&workspace), store_(std::make_shared<StorePick>(std::move(store))) {}

    Pick existing(const QString& label, const QString& detail, Tone tone, const std::string& id) const {
        Pick pick = made(label, detail, tone, [id](Edit&) { return id; });
        pick.id = id;
        return pick;
    }

    Pick word(const std::string& id, const QString& detail = {}) const {
        const Word shown = wordFor(workspace_->project(), id);
        return existing(shown.text, detail, shown.tone, id);
    }

    Pick made(const QString& label, const QString& detail, Tone tone, std::function<std::string(Edit&)> make) const {
        return {label, detail, tone, [*this, label, make = std::move(make)] {
                    workspace_->document.edit(Picker::tr("Choose %1").arg(label),
                                              [&](Edit& edit) { (*store_)(edit, make(edit)); });
                }};
    }

    /// `value` is a variable's first, or whether an entity or a kind can be taken.
    Pick created(Collection collection, const QString& name, const QString& sort = {}, const Json& value = {}) const {
        const QString noun = sort.isEmpty() ? fieldWords(model::tableOf(collection).noun) : sort;
        const QString label =
            name.isEmpty() ? Picker::tr("New %1").arg(noun) : Picker::tr("New %1 “%2”").arg(noun, name);
        return made(label, {}, Tone::Accent, [=](Edit& edit) {
            const RecordKey key = addRecord(edit, collection, name);
            if (collection == Collection::Variables) {
                edit.set(key, "value", value);
            } else if (!value.isNull()) {
                edit.set(key, "portable", value);
            }
            return edit.project().element(key)->id;
        });
    }

    void addRecords(Picks& picks, Collection collection, RecordKey outside = noRecord) const {
        const Project& project = workspace_->project();
        const QString noun = fieldWords(model::tableOf(collection).noun);
        std::vector<std::pair<RecordKey, QString>> titled;
        QHash<QString, int> namesakes;
        for (const RecordKey key : project.keys(collection)) {
            if (outside == noRecord || !project.isWithin(key, outside)) {
                ++namesakes[titled.emplace_back(key, titleOf(project, key)).second];
            }
        }
        for (const auto& [key, title] : titled) {
            const QString detail = namesakes[title] > 1 ? whichOne(project, key) : noun;
            picks.fixed.push_back(existing(title, detail, toneOf(project, key), project.element(key)->id));
        }
    }

private:
    Workspace* workspace_;
    std::shared_ptr<StorePick> store_;
};

bool ownsEntity(const Project& project, const Address& context) {
    const auto collection = project.collectionOf(context.record);
    return collection == Collection::Entities || collection == Collection::Kinds ||
           collection == Collection::Dialogues || collection == Collection::Routines ||
           collection == Collection::Statuses;
}

/// Whoever is given a dialogue that is not written yet most likely opens it.
void giveFirstLine(Edit& edit, RecordKey key, RecordKey person) {
    const auto* dialogue = edit.project().get<model::Dialogue>(key);
    if (dialogue && dialogue->nodes.size() == 1 && dialogue->nodes[0].text.empty() &&
        dialogue->nodes[0].speaker.empty()) {
        edit.set(Address(key).child("nodes", 0), "speaker", edit.project().element(person)->id);
    }
}

/// Loot, a class's gear, or what an action needs.
bool namesSomethingCarried(const Project& project, const Address& context) {
    return project.get<model::Loot>(context) || project.get<model::CharacterClass>(context) ||
           project.get<model::Action>(context);
}

/// The parameters and fighters that a reference with these targets can name.
void addLocalNames(Picks& picks, const PickMaker& maker, const Project& project, const Address& context,
                   model::Targets targets) {
    Types wanted = (targets & target::self) != 0 ? type::entity : 0;
    wanted |= (targets & target::computed) != 0 ? type::location : 0;
    wanted |= (targets & model::targetOf(Collection::Formulas)) != 0 ? type::number : 0;
    for (const LocalName& name : localNames(project, context)) {
        if ((name.types & wanted) != 0) {
            picks.fixed.push_back(maker.word(name.id, name.detail));
        }
    }
    if ((targets & target::fighter) != 0) {
        picks.fixed.push_back(maker.word("protagonist"));
    }
}

Picks assetPicks(const PickMaker& maker, Workspace& workspace, bool isImage) {
    const QStringList patterns = isImage ? picturePatterns() : soundPatterns();
    const auto chooseFile = [maker, &workspace, isImage, patterns] {
        QWidget* window = QApplication::activeWindow();
        const QString sort = isImage ? Picker::tr("Pictures") : Picker::tr("Sounds");
        try {
            if (const QString file =
                    QFileDialog::getOpenFileName(window, sort, {}, sort + " (" + patterns.join(' ') + ')');
                !file.isEmpty()) {
                const std::string path = isImage ? workspace.document.onDisk().adoptPicture(file)
                                                 : workspace.document.onDisk().adoptAsset(file, "sounds");
                maker.existing(toQt(path), {}, Tone::Muted, path).choose();
            }
        } catch (const InputError& error) {
            showMessage(window, Picker::tr("The file could not be copied into the project."), toQt(error.what()));
        }
    };
    Picks picks{{{Picker::tr("Choose a file…"), {}, Tone::Accent, chooseFile}}};
    for (const QString& path : assetFilesIn(workspace.document.folder(), patterns)) {
        picks.fixed.push_back(maker.existing(path, {}, Tone::Muted, toStd(path)));
    }
    return picks;
}

Picks optionPicks(const PickMaker& maker, const Project& project, const Address& address, const model::Field& field) {
    Picks picks;
    for (const std::string_view option : field.options) {
        const std::optional<Event> event = field.key == "on" ? wordIn<Event>(eventNames, option) : std::nullopt;
        const bool onLocation = project.get<model::Location>(address.record) != nullptr;
        if (!event || event == Event::Choice ||
            (address.record != headerKey && isLocationEvent(*event) == onLocation && isRelevant(project, *event))) {
            picks.fixed.push_back(
                maker.existing(optionWords(field, std::string(option)), {}, Tone::Muted, std::string(option)));
        }
    }
    return picks;
}

/// After the dialogues, those who have one of their own.
void addTalkers(Picks& picks, Workspace& workspace, const Address& talk) {
    const Project& project = workspace.project();
    const PickMaker maker(workspace, [talk](Edit& edit, const std::string& id) {
        edit.set(talk, "dialogue", {});
        edit.change<model::Effect>(talk, [&](model::Effect& effect) { effect.subject = id; });
    });
    for (const RecordKey key : project.keys(Collection::Entities)) {
        const model::Element& entity = *project.element(key);
        if (project.lineage(entity).value(*entity.table().find("dialogue")).value.string()) {
            picks.fixed.push_back(maker.word(entity.id, Picker::tr("their usual dialogue")));
        }
    }
}

} // namespace

Picks referencePicks(Workspace& workspace, const Address& context, model::Targets targets, const StorePick& store) {
    const Project& project = workspace.project();
    const PickMaker maker(workspace, store);
    Picks picks;
    addLocalNames(picks, maker, project, context, targets);
    const std::initializer_list<std::pair<const char*, bool>> words{
        {"self", (targets & target::self) != 0 && ownsEntity(project, context)},
        {"here", (targets & target::here) != 0},
        {"inventory", (targets & target::offstage) != 0},
        {"nowhere", (targets & target::offstage) != 0}};
    for (const auto& [word, fits] : words) {
        if (fits) {
            picks.fixed.push_back(maker.word(word));
        }
    }
    const bool isCarried = namesSomethingCarried(project, context);
    std::vector<Collection> collections(model::allCollections.begin(), model::allCollections.end());
    std::ranges::stable_partition(collections,
                                  [&](Collection each) { return isCarried && each == Collection::Entities; });
    std::vector<Collection> creatable;
    for (const Collection collection : collections) {
        if ((model::targetOf(collection) & targets) != 0) {
            // A record's own references are to what holds it or what it inherits from, never to itself.
            maker.addRecords(picks, collection, context.isRecord() ? context.record : noRecord);
            creatable.push_back(collection);
        }
    }
    if ((targets & model::targetOf(Collection::Formulas)) != 0) {
        // Only a number can be checked.
        std::erase_if(picks.fixed,
                      [&](const Pick& pick) { return typeOfSubject(project, toQt(pick.id)) != type::number; });
        std::erase(creatable, Collection::Formulas);
    }
    if ((targets & target::freeText) != 0) {
        // Those who are known to speak come before the furniture.
        std::stable_partition(picks.fixed.begin(), picks.fixed.end(),
                              [](const Pick& pick) { return pick.tone == Tone::Agent; });
    }
    if ((targets & target::previous) != 0) {
        picks.fixed.push_back(maker.word("previous"));
    }
    const auto* dialogue = (targets & target::node) != 0 ? project.get<model::Dialogue>(context.record) : nullptr;
    for (std::size_t i = 0; dialogue && i < dialogue->nodes.size(); ++i) {
        const std::string& id = dialogue->nodes[i].id;
        picks.fixed.push_back(
            maker.existing(titleOf(project, Address(context.record).child("nodes", i)), toQt(id), Tone::Agent, id));
    }
    if (!dialogue) {
        picks.forTyped = [=](const QString& typed) {
            std::vector<Pick> more;
            if (((targets & target::freeText) != 0 && !typed.isEmpty()) ||
                ((targets & target::computed) != 0 && typed.startsWith('{'))) {
                more.push_back(maker.existing(typed, Picker::tr("as typed"), Tone::Muted, toStd(typed)));
            }
            for (const Collection collection : creatable) {
                const bool canBeTaken =
                    isCarried && (collection == Collection::Entities || collection == Collection::Kinds);
                more.push_back(maker.created(collection, typed, {}, canBeTaken ? Json(true) : Json()));
            }
            return more;
        };
    }
    return picks;
}

Picks subjectPicks(Workspace& workspace, const Address& context, bool things, const StorePick& store) {
    const Project& project = workspace.project();
    const PickMaker maker(workspace, store);
    Picks picks;
    const auto* effect = project.get<model::Effect>(context);
    const Types changeable = !things && effect ? typesChangedBy(*effect) : type::any;
    const auto fits = [&](const std::string& subject) {
        return changeable == type::any || (typeOfSubject(project, toQt(subject)) & changeable) != 0;
    };
    const auto addSubject = [&](const std::string& subject, const QString& detail) {
        if (fits(subject)) {
            picks.fixed.push_back(maker.word(subject, detail));
        }
    };
    for (const LocalName& name : localNames(project, context)) {
        if (things || name.isChangeable) {
            addSubject(name.id, name.detail);
        }
    }
    for (const model::Variable& variable : project.game().variables()) {
        addSubject(variable.id, variable.group.empty() ? Picker::tr("variable") : toQt(variable.group));
    }
    if (project.get<model::Thing>(context.record)) {
        for (const std::string& name : project.valueNames(context.record)) {
            picks.fixed.push_back(maker.word("self." + name, Picker::tr("value")));
        }
    }
    for (const Collection collection : {Collection::Entities, Collection::Locations}) {
        if (things) {
            maker.addRecords(picks, collection);
        }
        for (const RecordKey key : project.keys(collection)) {
            for (const std::string& name : project.valueNames(key)) {
                addSubject(project.element(key)->id + '.' + name, Picker::tr("value"));
            }
        }
    }
    if (things) {
        for (const auto& [source, detail] : journalSubjects(project, topic::any)) {
            picks.fixed.push_back(maker.word(source, detail));
        }
        maker.addRecords(picks, Collection::Formulas);
        maker.addRecords(picks, Collection::Statuses);
        picks.fixed.push_back(maker.word("turn", Picker::tr("turns so far")));
    }
    picks.forTyped = [=, &project](const QString& typed) {
        std::vector<ValueType> types = likelyTypes(project, typed);
        if (changeable == type::list) {
            types = {valueTypes().back()};
        }
        std::vector<Pick> more;
        for (const auto& [type, words, start] : types) {
            const QString sort = type == type::boolean ? Picker::tr("yes-or-no variable") : fieldWords(words);
            if ((type & changeable) != 0) {
                more.push_back(maker.created(Collection::Variables, typed, sort, start));
            }
        }
        if (things) {
            more.push_back(maker.created(Collection::Entities, typed));
        }
        if (typed.contains('.')) {
            more = {maker.existing(typed, Picker::tr("as typed"), Tone::Logic, toStd(typed))};
        }
        return more;
    };
    return picks;
}

Types typesChangedBy(const model::Effect& effect) {
    if (effect.verb == "add") {
        return type::number | type::text | type::list;
    }
    if (effect.verb == "remove") {
        return type::list;
    }
    return effect.verb == "ask" ? type::plain : type::any;
}

Picks objectivePicks(Workspace& workspace, const StorePick& store) {
    const PickMaker maker(workspace, store);
    Picks picks;
    for (const auto& [source, detail] : journalSubjects(workspace.project(), topic::quest | topic::objective)) {
        picks.fixed.push_back(maker.word(source, detail));
    }
    return picks;
}

Picks valuePicks(Workspace& workspace, const Address& context, const StorePick& store) {
    const Project& project = workspace.project();
    Picks picks = subjectPicks(workspace, context, true, store);
    std::erase_if(picks.fixed, [&](const Pick& pick) { return topicsOf(project, pick.id) != 0; });
    const PickMaker maker(workspace, store);
    for (const auto& [words, source] : printedValues(project)) {
        picks.fixed.push_back(maker.existing(words, '{' + toQt(source) + '}', Tone::Logic, source));
    }
    return picks;
}

Picks picturePicks(Workspace& workspace, const StorePick& store) {
    return assetPicks(PickMaker(workspace, store), workspace, true);
}

bool isPicked(const model::Field& field) {
    using enum model::FieldType;
    return field.type == Target || field.type == Reference || field.type == Option || field.type == Colour ||
           field.type == Image || field.type == Sound || (field.type == Line && !field.options.empty());
}

Picks fieldPicks(Workspace& workspace, const std::vector<Address>& addresses, const model::Field& field) {
    using enum model::FieldType;
    const StorePick store = [addresses, &field](Edit& edit, const std::string& id) {
        for (const Address& address : addresses) {
            commitField(edit, address, field, id.empty() ? Json() : Json(id));
            if (const RecordKey thing = edit.project().find(id);
                edit.project().get<model::Loot>(address) && edit.project().get<model::Thing>(thing)) {
                commitField(edit, thing, "portable", true);
            }
            if (field.key == "dialogue" && edit.project().get<model::Entity>(address)) {
                giveFirstLine(edit, edit.project().find(id), address.record);
            }
            const auto* effect = edit.project().get<model::Effect>(address);
            if (field.type == Target && effect && effect->expression.text.empty() && effect->table().find("value")) {
                edit.set(address, "value", toStd(sampleOf(typeOfSubject(edit.project(), toQt(id)))));
            }
        }
    };
    const PickMaker maker(workspace, store);
    const Address& address = addresses.front();
    Picks picks;
    if (field.type == Colour) {
        for (const auto& [name, code] : mapColours()) {
            picks.fixed.push_back(maker.existing(fieldWords(name), {}, Tone::Muted, code));
        }
        const auto mix = [maker,
                          now = QColor(fieldText(field.get(*workspace.project().element(address)), field.type))] {
            if (const QColor colour = QColorDialog::getColor(now, QApplication::activeWindow()); colour.isValid()) {
                maker.existing(colour.name(), {}, Tone::Muted, toStd(colour.name())).choose();
            }
        };
        picks.fixed.push_back({Picker::tr("Another colour…"), {}, Tone::Accent, mix});
    } else if (field.type == Image || field.type == Sound) {
        picks = assetPicks(maker, workspace, field.type == Image);
    } else if (field.type == Target && field.targets != 0) {
        picks = objectivePicks(workspace, store);
    } else if (field.type == Target) {
        picks = subjectPicks(workspace, address, false, store);
    } else {
        picks = field.options.empty() ? referencePicks(workspace, address, field.targets, store)
                                      : optionPicks(maker, workspace.project(), address, field);
    }
    const model::Element& element = *workspace.project().element(address);
    if (const auto* talk = workspace.project().get<model::Effect>(address);
        talk && field.key == "dialogue" && talk->subject.empty()) {
        addTalkers(picks, workspace, address);
    }
    if (!field.is(model::trait::required) && field.get(*element.table().blank).isNull() &&
        !field.get(element).isNull()) {
        picks.fixed.insert(
            picks.fixed.begin(),
            maker.existing(field.key == "speaker" ? Picker::tr("Narration") : Picker::tr("None"), {}, Tone::Muted, {}));
    }
    return picks;
}

QString optionWords(const model::Field& field, const std::string& option) {
    static constexpr auto featureWords = std::to_array<const char*>(
        {QT_TRANSLATE_NOOP("Fields", "Fights"), QT_TRANSLATE_NOOP("Fields", "Equipment, in slots and with bonuses"),
         QT_TRANSLATE_NOOP("Fields", "A limit to what can be carried"),
         QT_TRANSLATE_NOOP("Fields", "Stacks, such as ten arrows"), QT_TRANSLATE_NOOP("Fields", "Shops"),
         QT_TRANSLATE_NOOP("Fields", "People who move about"),
         QT_TRANSLATE_NOOP("Fields", "Quests, a codex and a character sheet"),
         QT_TRANSLATE_NOOP("Fields", "Character creation"), QT_TRANSLATE_NOOP("Fields", "A clock, and schedules"),
         QT_TRANSLATE_NOOP("Fields", "Achievements, chapter cards and checkpoints"),
         QT_TRANSLATE_NOOP("Fields", "Dice for checks"),
         QT_TRANSLATE_NOOP("Fields", "Encounters, companions, abilities and statuses"),
         QT_TRANSLATE_NOOP("Fields", "Experience and levels")});
    static const std::map<std::string, const char*> spelledOut{
        {"roll_over", QT_TRANSLATE_NOOP("Fields", "dice + stat reach the difficulty")},
        {"roll_under", QT_TRANSLATE_NOOP("Fields", "dice + difficulty fit in the stat")},
        {"yes_or_no", QT_TRANSLATE_NOOP("Fields", "yes or no")},
        {"one_foe", QT_TRANSLATE_NOOP("Fields", "one foe")},
        {"all_foes", QT_TRANSLATE_NOOP("Fields", "all foes")},
        {"one_ally", QT_TRANSLATE_NOOP("Fields", "one of the party")},
        {"whole_party", QT_TRANSLATE_NOOP("Fields", "the whole party")},
        {"oneself", QT_TRANSLATE_NOOP("Fields", "the player")}};
    if (const auto words = spelledOut.find(option);
        words != spelledOut.end() && field.type == model::FieldType::Option) {
        return fieldWords(words->second);
    }
    if (const auto feature = wordIn<std::size_t>(featureNames, option); feature && field.key == "features") {
        return fieldWords(featureWords.at(*feature));
    }
    return field.key == "on" ? eventWords(option) : fieldWords(option);
}

} // namespace wend
