#include "editor/panels/inspector/contents_section.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/forms/picks.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QApplication>

namespace wend {

ContentsSection::ContentsSection(Workspace& workspace, RecordKey location)
    : workspace_(workspace), location_(location) {
    new FlowLayout(this);
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        const auto isEntity = [this](const Change::Record& record) {
            return workspace_.project().collectionOf(record.key) == model::Collection::Entities;
        };
        if (std::any_of(change.records.begin(), change.records.end(), isEntity)) {
            refresh();
        }
    });
    refresh();
}

void ContentsSection::refresh() {
    const Project& project = workspace_.project();
    const auto* location = project.get<model::Location>(location_);
    std::vector<std::pair<RecordKey, Word>> things;
    const std::vector<RecordKey> held = location ? project.heldBy(location->id) : std::vector<RecordKey>();
    for (const RecordKey key : held) {
        if (const auto* entity = project.get<model::Entity>(key)) {
            things.emplace_back(
                key, Word{titleOf(project, key), entity->visible.value_or(true) ? toneOf(project, key) : Tone::Muted});
        }
    }
    if (std::exchange(shown_, things) == things && !layout()->isEmpty()) {
        return;
    }
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    clearLayout(*layout());
    for (const auto& [key, word] : things) {
        auto* chip = new Chip(word.text, word.tone);
        connect(chip, &Chip::clicked, this, [this, entity = key] { workspace_.selection().select(entity); });
        layout()->addWidget(chip);
    }
    auto* add = new Chip(tr("+ Add entity"), Tone::Accent, Chip::Shape::Flat);
    connect(add, &Chip::clicked, this, [this, add] {
        add->setFocus();
        Picker::open(add, referencePicks(workspace_, location_, model::target::entity,
                                         [location = location_](Edit& edit, const std::string& id) {
                                             putInside(edit, edit.project().find(id),
                                                       edit.project().element(location)->id);
                                         }));
    });
    openOnTyping(*add);
    layout()->addWidget(add);
    if (hadKeyboard) {
        giveKeyboard(*add);
    }
}

} // namespace wend
