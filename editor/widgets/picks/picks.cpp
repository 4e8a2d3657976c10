#include "editor/widgets/picks/picks.h"

#include "editor/document/edits/features.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/journal_subjects.h"
#include "editor/widgets/sentences/local_names.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"

#include <algorithm>

namespace wend {
namespace {

using model::Collection;
namespace target = model::target;

bool ownsEntity(const Project& project, const Address& context) {
    const auto collection = project.collectionOf(context.record);
    return collection == Collection::Entities || collection == Collection::Kinds ||
           collection == Collection::Dialogues || collection == Collection::Routines ||
           collection == Collection::Statuses;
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

} // namespace wend
