#include "editor/panels/inspector/contents_section.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/picks.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr std::size_t contentsOnPage = 40;

} // namespace

ContentsSection::ContentsSection(Workspace& workspace, RecordKey location)
    : workspace_(workspace), location_(location), pager_(new Pager(contentsOnPage, this)), chips_(new FlowLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(pager_);
    column->addLayout(chips_);
    connect(pager_, &Pager::turned, this, &ContentsSection::refresh);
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
    std::vector<RecordKey> held = location ? project.heldBy(location->id) : std::vector<RecordKey>();
    std::erase_if(held, [&](RecordKey key) { return project.collectionOf(key) != model::Collection::Entities; });
    pager_->setCount(held.size());
    pager_->keepPage(held);
    things.reserve(held.size());
    for (const RecordKey key : held) {
        const bool isVisible = project.get<model::Entity>(key)->visible.value_or(true);
        things.emplace_back(key, Word{titleOf(project, key), isVisible ? toneOf(project, key) : Tone::Muted});
    }
    if (std::exchange(shown_, things) == things && !chips_->isEmpty()) {
        return;
    }
    const bool hadKeyboard = chips_->indexOf(QApplication::focusWidget()) >= 0;
    clearLayout(*chips_);
    for (const auto& [key, word] : things) {
        auto* chip = new Chip(word.text, word.tone);
        connect(chip, &Chip::clicked, this, [this, entity = key] { workspace_.selection().select(entity); });
        chips_->addWidget(chip);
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
    chips_->addWidget(add);
    if (hadKeyboard) {
        giveKeyboard(*add);
    }
}

} // namespace wend
