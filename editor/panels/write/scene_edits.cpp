#include "editor/panels/write/scene_edits.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/link_keeper.h"
#include "editor/document/authoring/links.h"
#include "editor/document/edits/ordering.h"
#include "player/support/files/qt_strings.h"
#include "runtime/model/references.h"
#include "runtime/program/wording.h"
#include "runtime/script/text.h"

#include <QObject>

#include <algorithm>
#include <ranges>

namespace wend {
namespace {

bool parsesAsText(const QString& text) {
    try {
        script::parseText(toStd(text));
        return true;
    } catch (const script::SourceError&) {
        return false;
    }
}

bool linksToExit(const Project& project, const QString& text, const model::Exit& exit) {
    return std::ranges::any_of(textLinks(text), [&](const TextLink& link) {
        const model::Element* to = project.element(linkedRecord(project, link.target));
        return (to && to->id == exit.to) || toStd(link.target) == "go " + exit.id;
    });
}

/// What happens on the way in stays with the first half, unless it takes the reader away from the second.
bool belongsAtEnd(const model::Action& action) {
    return action.on != "enter" || std::ranges::any_of(action.effects, [](const model::Effect& effect) {
               return effect.verb == "end" || effect.verb == "go";
           });
}

QString nameOfSequel(const Project& project, const model::Location& location) {
    const QString name = toQt(model::displayName(location));
    QString sequel;
    for (int number = 2; sequel.isEmpty() || !project.named(toStd(sequel)).empty(); ++number) {
        sequel = QString("%1 %2").arg(name).arg(number);
    }
    return sequel;
}

/// `rewrite` gives the markup that takes the place of a link.
QString withLinksReplaced(const Project& project, QString text, RecordKey to,
                          const std::function<QString(const TextLink&)>& rewrite) {
    const std::vector<TextLink> links = textLinks(text);
    for (const TextLink& link : links | std::views::reverse) {
        if (linkedRecord(project, link.target) == to) {
            text.replace(link.begin, link.end - link.begin, rewrite(link));
        }
    }
    return text;
}

void rewriteLinksOf(Edit& edit, const Address& choice, const std::function<QString(const TextLink&)>& rewrite) {
    const Project& project = edit.project();
    const auto* exit = project.get<model::Exit>(choice);
    if (const RecordKey to = exit && !exit->listed ? project.find(exit->to) : noRecord; to != noRecord) {
        const QString text = toQt(project.get<model::Location>(choice.record)->description);
        edit.set(choice.record, "description", toStd(withLinksReplaced(project, text, to, rewrite)));
    }
}

void redirectMentions(Edit& edit, RecordKey from, RecordKey to) {
    const Project& project = edit.project();
    const auto redirect = [target = linkTargetFor(project, to)](const TextLink& link) {
        return "[[" + link.label + "->" + target + "]]";
    };
    for (RecordKey key = 0; key < project.keyCount(); ++key) {
        forEachText(project, key, [&](const FieldAddress& field, const std::string& text) {
            edit.set(field.element, field.key, toStd(withLinksReplaced(project, toQt(text), from, redirect)));
        });
    }
    const std::string oldId = project.element(from)->id;
    const std::string id = project.element(to)->id;
    for (const RecordKey key : project.mentioning(oldId)) {
        edit.change(key, [&](model::Element& record) {
            model::replaceMentions(record, [&](std::string_view mention) { return mention == oldId ? &id : nullptr; });
        });
    }
}

std::string asParagraphs(const std::vector<std::string>& texts) {
    QStringList paragraphs;
    for (const std::string& text : texts) {
        paragraphs << toQt(text).trimmed();
    }
    paragraphs.removeAll(QString());
    return toStd(paragraphs.join("\n\n"));
}

template <class Child>
void adoptChild(Edit& edit, RecordKey scene, std::string_view list, Child child) {
    child.id = freeId(edit.project(), scene, list, toQt(child.id), child.table().noun);
    edit.add(scene, list, child);
}

std::optional<Address> endingEffectOf(const Project& project, RecordKey scene) {
    const std::vector<model::Action>& actions = project.get<model::Location>(scene)->actions;
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const std::vector<model::Effect>& effects = actions[i].effects;
        const auto effect = std::ranges::find(effects, "end", &model::Effect::verb);
        if (actions[i].on == "enter" && effect != effects.end()) {
            return Address(scene).child("actions", i).child("effects", effect - effects.begin());
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Address> choicesOf(const Project& project, RecordKey scene) {
    std::vector<Address> choices;
    const auto* location = project.get<model::Location>(scene);
    for (std::size_t i = 0; location && i < location->exits.size(); ++i) {
        choices.push_back(Address(scene).child("exits", i));
    }
    for (std::size_t i = 0; location && i < location->actions.size(); ++i) {
        if (location->actions[i].on == "choice") {
            choices.push_back(Address(scene).child("actions", i));
        }
    }
    return choices;
}

RecordKey endingOf(const Project& project, RecordKey scene) {
    const std::optional<Address> effect = endingEffectOf(project, scene);
    return effect ? project.find(project.get<model::Effect>(*effect)->subject, model::Collection::Endings) : noRecord;
}

void removeEndingOf(Edit& edit, RecordKey scene) {
    const Project& project = edit.project();
    const RecordKey ending = endingOf(project, scene);
    const std::optional<Address> effect = endingEffectOf(project, scene);
    if (!effect || ending == noRecord) {
        return;
    }
    const auto& action = *project.get<model::Action>(effect->parent());
    const bool onlyEnds = action.effects.size() == 1 && action.text.empty();
    edit.remove(onlyEnds ? effect->parent() : *effect);
    const auto& record = *project.get<model::Ending>(ending);
    if (record.text.empty() && record.notes.empty() && project.mentioning(record.id).empty()) {
        edit.remove(ending);
    }
}

std::vector<RecordKey> scenesLeadingTo(const Project& project, RecordKey scene) {
    std::vector<RecordKey> scenes = project.mentioning(project.element(scene)->id);
    std::erase_if(scenes, [&](RecordKey key) { return key == scene || !exitBetween(project, key, scene); });
    std::ranges::sort(scenes, {}, [&](RecordKey key) { return project.indexOf(key); });
    return scenes;
}

Address addChoice(Edit& edit, RecordKey scene, const QString& label, const QString& destination) {
    const Project& project = edit.project();
    model::Exit exit;
    exit.label = toStd(label);
    exit.id = freeId(project, scene, "exits", toQt(script::plainPreview(exit.label)), "exit");
    if (!destination.isEmpty()) {
        const std::vector<RecordKey> named = project.named(toStd(destination));
        RecordKey to = named.empty() ? project.find(toStd(destination)) : named.front();
        to = project.get<model::Location>(to) ? to : addLocationAfter(edit, scene, destination);
        exit.to = project.element(to)->id;
    }
    return edit.add(scene, "exits", exit);
}

void relabelChoice(Edit& edit, const Address& choice, const QString& label) {
    const Project& project = edit.project();
    const auto* exit = project.get<model::Exit>(choice);
    QString old;
    if (exit) {
        const QString prose = toQt(project.get<model::Location>(choice.record)->description);
        const QStringList linked = linkWordsTo(project, prose, choice.record, project.find(exit->to));
        old = toQt(exit->label).trimmed();
        old = linked.contains(old) ? old : linked.value(0);
    }
    // Brackets or an arrow in the label would break the link up.
    if (const std::vector<TextLink> trial = textLinks("[[" + label + "->x]]");
        trial.size() == 1 && trial.front().label == label.trimmed()) {
        rewriteLinksOf(edit, choice, [&](const TextLink& link) {
            const QString words = link.label == old ? label.trimmed() : link.label;
            return words == link.target ? "[[" + words + "]]" : "[[" + words + "->" + link.target + "]]";
        });
    }
    edit.set(choice, "label", toStd(label));
}

void leadChoice(Edit& edit, const Address& choice, const std::string& destination) {
    const RecordKey to = edit.project().find(destination);
    const QString target = to == noRecord ? toQt(destination) : linkTargetFor(edit.project(), to);
    rewriteLinksOf(edit, choice, [&](const TextLink& link) { return "[[" + link.label + "->" + target + "]]"; });
    edit.set(choice, "to", destination);
}

void removeChoice(Edit& edit, const Address& choice) {
    rewriteLinksOf(edit, choice, [](const TextLink& link) { return link.label; });
    edit.remove(choice);
}

QString objectionToSplit(const QString& text, qsizetype position) {
    const bool isInsideLink = std::ranges::any_of(
        textLinks(text), [position](const TextLink& link) { return link.begin < position && position < link.end; });
    if (isInsideLink ||
        (parsesAsText(text) && !(parsesAsText(text.left(position)) && parsesAsText(text.mid(position))))) {
        return QObject::tr("A location cannot be split inside a link, a comment, a variation or conditional text.");
    }
    return {};
}

RecordKey splitScene(Edit& edit, RecordKey scene, qsizetype position) {
    const Project& project = edit.project();
    const model::Location whole = *project.get<model::Location>(scene);
    const QString head = toQt(whole.description).left(position).trimmed();
    const QString tail = toQt(whole.description).mid(position).trimmed();
    const RecordKey sequel = addLocationAfter(edit, scene, nameOfSequel(project, whole));
    if (hasAuthorsOrder(project, sequel)) {
        orderAfter(edit, sequel, scene);
    }
    const auto staysBehind = [&](const model::Exit& exit) { return linksToExit(project, head, exit); };
    edit.change<model::Location>(sequel, [&](model::Location& second) {
        second.description = toStd(tail);
        second.music = whole.music;
        std::ranges::copy_if(whole.exits, std::back_inserter(second.exits), [&](const model::Exit& exit) {
            return exit.listed || !staysBehind(exit) || linksToExit(project, tail, exit);
        });
        std::ranges::copy_if(whole.actions, std::back_inserter(second.actions), belongsAtEnd);
    });
    edit.change<model::Location>(scene, [&](model::Location& first) {
        first.description = toStd(head);
        std::erase_if(first.exits, [&](const model::Exit& exit) { return !staysBehind(exit); });
        for (model::Exit& exit : first.exits) {
            exit.listed = false;
        }
        std::erase_if(first.actions, belongsAtEnd);
    });
    edit.set(addChoice(edit, scene, toQt(Wording(project.game()).of("continue")), {}), "to",
             project.element(sequel)->id);
    return sequel;
}

QString objectionToJoin(const Project& project, const Address& exit) {
    const auto& way = *project.get<model::Exit>(exit);
    const RecordKey next = project.find(way.to, model::Collection::Locations);
    if (next == noRecord || project.isWithin(exit.record, next)) {
        return QObject::tr("That choice does not lead to another location.");
    }
    if (!way.condition.text.empty()) {
        return QObject::tr("That choice has a condition, which joining would lose. Remove it first.");
    }
    return {};
}

void joinScenes(Edit& edit, const Address& exit) {
    const Project& project = edit.project();
    const RecordKey scene = exit.record;
    const model::Exit way = *project.get<model::Exit>(exit);
    const RecordKey next = project.find(way.to);
    const model::Location second = *project.get<model::Location>(next);
    edit.remove(exit);
    edit.change<model::Location>(scene, [&](model::Location& first) {
        const QString head =
            withLinksReplaced(project, toQt(first.description), next, [](const TextLink& link) { return link.label; });
        first.description = asParagraphs({toStd(head), way.text, second.description});
        first.notes = asParagraphs({first.notes, way.notes, second.notes});
        first.image = first.image.empty() ? second.image : first.image;
        first.music = first.music.empty() ? second.music : first.music;
        for (const Json::Member& value : second.values) {
            if (!findMember(first.values, value.first)) {
                first.values.push_back(value);
            }
        }
        // A reader's save may stand in the second.
        first.was.insert(first.was.end(), second.was.begin(), second.was.end());
        first.was.push_back(second.id);
    });
    if (!way.effects.empty()) {
        model::Action onTheWay;
        onTheWay.id = way.id;
        onTheWay.on = "enter";
        onTheWay.effects = way.effects;
        adoptChild(edit, scene, "actions", onTheWay);
    }
    for (const model::Exit& onward : second.exits) {
        adoptChild(edit, scene, "exits", onward);
    }
    for (const model::Action& action : second.actions) {
        adoptChild(edit, scene, "actions", action);
    }
    redirectMentions(edit, next, scene);
    edit.remove(next);
}

} // namespace wend
