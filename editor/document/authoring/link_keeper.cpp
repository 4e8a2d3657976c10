#include "editor/document/authoring/link_keeper.h"

#include "editor/document/authoring/links.h"
#include "editor/document/edits/rewording.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/links.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace wend {
namespace {

/// What a reader sees on the page of a location, whose links therefore lead out of it.
std::string pageOf(const model::Location& location) {
    std::string page;
    for (const model::Action& action : location.actions) {
        page.append(action.text) += '\n';
    }
    return page + location.description;
}

/// Whether it is still as a link made it. One that the author has given anything of their own is never removed.
bool isLinksOwn(const model::Exit& exit) {
    return !exit.listed && exit.direction.empty() && exit.condition.text.empty() && exit.locked.empty() &&
           exit.text.empty() && exit.effects.empty() && exit.notes.empty() && exit.tags.empty() && exit.strays.empty();
}

bool isStillLinked(const Project& project, RecordKey from, const model::Exit& exit) {
    const RecordKey to = project.find(exit.to);
    return std::ranges::any_of(textLinks(toQt(pageOf(*project.get<model::Location>(from)))), [&](const TextLink& link) {
        return linkedRecord(project, link.target, from) == to || toStd(link.target) == "go " + exit.id;
    });
}

/// An exit that only links offer has the words of one of them.
void adoptLinkWords(Edit& edit, RecordKey from, RecordKey to) {
    const Project& project = edit.project();
    const std::optional<Address> address = to == noRecord ? std::nullopt : exitBetween(project, from, to);
    if (!address || project.get<model::Exit>(*address)->listed) {
        return;
    }
    const QStringList words = linkWordsTo(project, toQt(pageOf(*project.get<model::Location>(from))), from, to);
    if (!words.isEmpty() && !words.contains(toQt(project.get<model::Exit>(*address)->label).trimmed())) {
        edit.set(*address, "label", toStd(words.front()));
    }
}

void followText(Edit& edit, RecordKey key, const model::Location& before) {
    const Project& project = edit.project();
    // Only the lines that differ, so that a key in a long text costs little.
    const Rewording lines = Rewording::between(pageOf(before), pageOf(*project.get<model::Location>(key)));
    std::vector<TextLink> gone = textLinks(toQt(lines.removed));
    std::vector<TextLink> come = textLinks(toQt(lines.added));
    std::erase_if(come, [&](const TextLink& link) {
        return std::erase_if(
                   gone, [&](const TextLink& old) { return old.target == link.target && old.label == link.label; }) > 0;
    });
    for (const TextLink& link : gone) {
        const RecordKey to = linkedRecord(project, link.target, key);
        const std::optional<Address> address = to == noRecord ? std::nullopt : exitBetween(project, key, to);
        if (!address) {
            continue;
        }
        const model::Exit exit = *project.get<model::Exit>(*address);
        const auto relabelled = std::ranges::find_if(
            come, [&](const TextLink& other) { return linkedRecord(project, other.target, key) == to; });
        if (relabelled != come.end() && !exit.listed && exit.label == toStd(link.label)) {
            edit.set(*address, "label", toStd(relabelled->label));
        } else if (isLinksOwn(exit) && !isStillLinked(project, key, exit)) {
            edit.remove(*address);
        } else {
            adoptLinkWords(edit, key, to);
        }
    }
    for (const TextLink& link : come) {
        const RecordKey to = linkedRecord(project, link.target, key);
        addLinkExit(edit, key, to, link.label);
        adoptLinkWords(edit, key, to);
    }
}

/// A link that had its name's first letter small, as in the middle of a sentence, keeps it so.
QString inCaseOf(const TextLink& link, const QString& oldName, QString name) {
    if (link.isBare() && link.target.front().isLower() && oldName.front().isUpper()) {
        name.front() = name.front().toLower();
    }
    return name;
}

QString withLinksRenamed(const Project& project, QString text, const std::string& oldName, RecordKey key) {
    const QString target = linkTargetFor(project, key);
    const bool isByName = toStd(target) == model::displayName(*project.element(key));
    const std::vector<TextLink> links = textLinks(text);
    for (const TextLink& link : links | std::views::reverse) {
        const std::string words = toStd(link.target);
        // An id comes before a name, and does not change with it.
        if (!script::isSameName(words, oldName) || holderIdOf(project.element(project.find(words)))) {
            continue;
        }
        QString written = link.isBare() ? link.label + "->" + target : target;
        if (isByName) {
            written = inCaseOf(link, toQt(oldName), target);
            written = linkedRecord(project, written) == key ? written : target;
        }
        text.replace(link.targetBegin, link.targetEnd - link.targetBegin, written);
    }
    return text;
}

} // namespace

void forEachText(const Project& project, RecordKey key,
                 const std::function<void(const FieldAddress&, const std::string&)>& visit) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the visitor may replace the record.
    if (const model::Record record = project.record(key)) {
        forEachField(*record, key,
                     [&](const Address& address, const model::Element& element, const model::Field& field) {
                         if (field.type != model::FieldType::Prose && field.type != model::FieldType::Label) {
                             return;
                         }
                         if (const Json value = field.get(element); value.string()) {
                             visit({address, field.key}, *value.string());
                         }
                     });
    }
}

std::vector<LinkKeeper::Linking> LinkKeeper::textsLinkingTo(const Project& project, const std::string& name) {
    std::vector<Linking> found;
    const std::string wanted = script::nameKey(name);
    targets_.resize(static_cast<std::size_t>(project.keyCount()));
    for (RecordKey key = 0; key < project.keyCount(); ++key) {
        Targets& known = targets_[key];
        if (known.record != project.record(key)) {
            known = {project.record(key), {}};
            forEachText(project, key, [&](const FieldAddress&, const std::string& text) {
                for (const TextLink& link : textLinks(text.find("[[") == std::string::npos ? QString() : toQt(text))) {
                    known.names.push_back(script::nameKey(toStd(link.target)));
                }
            });
        }
        if (std::ranges::find(known.names, wanted) != known.names.end()) {
            forEachText(project, key, [&](const FieldAddress& field, const std::string& text) {
                if (text.find("[[") != std::string::npos) {
                    found.push_back({field, toQt(text)});
                }
            });
        }
    }
    return found;
}

void LinkKeeper::followName(Edit& edit, RecordKey key, const model::Record& before) {
    const Project& project = edit.project();
    const bool goesOn = renaming_.key == key && std::ranges::all_of(renaming_.results, [&](const auto& result) {
                            return result.second == (result.first == key ? before : project.record(result.first));
                        });
    if (!goesOn) {
        const std::string name = model::displayName(*before);
        renaming_ = {key, name, textsLinkingTo(project, name), {}};
        // Where another had the same name, a link meant the one that is near.
        if (std::ranges::any_of(project.named(name), [key](RecordKey each) { return each != key; })) {
            std::erase_if(renaming_.texts,
                          [&](const Linking& each) { return !isNear(project, each.field.element.record, key); });
        }
    }
    for (const auto& [field, text] : renaming_.texts) {
        edit.set(field.element, field.key, toStd(withLinksRenamed(project, text, renaming_.firstName, key)));
        adoptLinkWords(edit, field.element.record, key);
    }
    renaming_.results = {{key, project.record(key)}};
    for (const Linking& each : renaming_.texts) {
        renaming_.results.emplace_back(each.field.element.record, project.record(each.field.element.record));
    }
}

void LinkKeeper::welcomeLocation(Edit& edit, RecordKey key) {
    const Project& project = edit.project();
    for (const auto& [field, text] : textsLinkingTo(project, model::displayName(*project.element(key)))) {
        for (const TextLink& link : textLinks(field.key == "description" ? text : QString())) {
            if (linkedRecord(project, link.target, field.element.record) == key) {
                addLinkExit(edit, field.element.record, key, link.label);
            }
        }
    }
}

void LinkKeeper::complete(Edit& edit) {
    const Project& project = edit.project();
    std::map<RecordKey, model::Record> originals;
    for (const Swap& swap : edit.swaps()) {
        originals.emplace(swap.key, swap.before);
    }
    std::erase_if(originals, [&](const auto& entry) { return !holderIdOf(project.element(entry.first)); });
    for (const auto& [key, before] : originals) {
        if (before && model::displayName(*before) != model::displayName(*project.element(key))) {
            followName(edit, key, before);
        }
    }
    for (const auto& [key, before] : originals) {
        if (project.get<model::Location>(key) && before) {
            followText(edit, key, static_cast<const model::Location&>(*before));
        } else if (project.get<model::Location>(key)) {
            welcomeLocation(edit, key);
        }
    }
}

} // namespace wend
