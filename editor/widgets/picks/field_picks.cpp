#include "editor/widgets/picks/field_picks.h"

#include "editor/analysis/lint/assets.h"
#include "editor/document/authoring/authoring.h"
#include "editor/document/edits/features.h"
#include "editor/widgets/picks/map_colours.h"
#include "editor/widgets/picks/picks.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>

namespace wend {
namespace {

/// Whoever is given a dialogue that is not written yet most likely opens it.
void giveFirstLine(Edit& edit, RecordKey key, RecordKey person) {
    const auto* dialogue = edit.project().get<model::Dialogue>(key);
    if (dialogue && dialogue->nodes.size() == 1 && dialogue->nodes[0].text.empty() &&
        dialogue->nodes[0].speaker.empty()) {
        edit.set(Address(key).child("nodes", 0), "speaker", edit.project().element(person)->id);
    }
}

/// Makes the further change that picking `id` for this field implies, which the author would otherwise make next.
void followPick(Edit& edit, const Address& address, const model::Field& field, const std::string& id) {
    const Project& project = edit.project();
    const RecordKey picked = project.find(id);
    const auto* effect = project.get<model::Effect>(address);
    if (project.get<model::Loot>(address) && project.get<model::Thing>(picked)) {
        commitField(edit, picked, "portable", true);
    } else if (field.key == "dialogue" && project.get<model::Entity>(address)) {
        giveFirstLine(edit, picked, address.record);
    } else if (field.type == model::FieldType::Target && effect && effect->expression.text.empty() &&
               effect->table().find("value")) {
        edit.set(address, "value", toStd(sampleOf(typeOfSubject(project, toQt(id)))));
    }
}

Picks colourPicks(const PickMaker& maker, const QColor& current) {
    Picks picks;
    for (const auto& [name, code] : mapColours()) {
        picks.fixed.push_back(maker.existing(fieldWords(name), {}, Tone::Muted, code));
    }
    const auto mix = [maker, current] {
        if (const QColor colour = QColorDialog::getColor(current, QApplication::activeWindow()); colour.isValid()) {
            maker.existing(colour.name(), {}, Tone::Muted, toStd(colour.name())).choose();
        }
    };
    picks.fixed.push_back({Picker::tr("Another colour…"), {}, Tone::Accent, mix});
    return picks;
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
    for (const RecordKey key : project.keys(model::Collection::Entities)) {
        const model::Element& entity = *project.element(key);
        if (project.lineage(entity).value(*entity.table().find("dialogue")).value.string()) {
            picks.fixed.push_back(maker.word(entity.id, Picker::tr("their usual dialogue")));
        }
    }
}

} // namespace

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
            followPick(edit, address, field, id);
        }
    };
    const PickMaker maker(workspace, store);
    const Address& address = addresses.front();
    const model::Element& element = *workspace.project().element(address);
    Picks picks;
    if (field.type == Colour) {
        picks = colourPicks(maker, QColor(fieldText(field.get(element), field.type)));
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

} // namespace wend
