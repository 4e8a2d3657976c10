#include "editor/panels/inspector/game_page.h"

#include "editor/document/edits/features.h"
#include "editor/panels/inspector/assets_list.h"
#include "editor/panels/inspector/combat_rules.h"
#include "editor/panels/inspector/language_note.h"
#include "editor/widgets/forms/form.h"
#include "editor/widgets/forms/keyboard.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace wend {

GamePage::GamePage(Workspace& workspace, std::function<QWidget*()> makeThemePreview,
                   std::vector<std::string_view> elsewhere)
    : workspace_(workspace), area_(new QScrollArea) {

    sections_ = {{tr("Story"), {}},
                 {tr("Features"), {"features"}},
                 {tr("Protagonist"), {"protagonist"}},
                 {tr("Character creation"), {"creation"}},
                 {tr("Clock"), {"clock"}},
                 {tr("Combat"), {"combat"}, [&workspace] { return new CombatRules(workspace); }},
                 {tr("Checks"), {"checks"}},
                 {tr("Levels"), {"advancement"}},
                 {tr("Wording"),
                  {"language", "wording", "messages", "spelling"},
                  [&workspace] { return new LanguageNote(workspace.document); }},
                 {tr("Look"), {"undo_limit", "map"}, std::move(makeThemePreview)},
                 {tr("Assets"), {}, [&workspace] { return new AssetsList(workspace); }}};
    // The preview has its own editors for the theme and the look.
    elsewhere.insert(elsewhere.end(), {"theme", "look"});
    for (const model::Field& field : model::Header().table().fields) {
        const auto hasIt = [&](const Section& section) {
            return std::count(section.keys.begin(), section.keys.end(), field.key) > 0;
        };
        if (std::ranges::count(elsewhere, field.key) == 0 && std::none_of(sections_.begin(), sections_.end(), hasIt)) {
            sections_.front().keys.push_back(field.key);
        }
    }
    auto* bar = new FlowLayout;
    bar->setContentsMargins(10, 4, 10, 4);
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        sections_[i].tab = new Chip(sections_[i].name);
        sections_[i].tab->setAccessibleName(tr("Show %1").arg(sections_[i].name.toLower()));
        connect(sections_[i].tab, &Chip::clicked, this, [this, i] { showSection(i); });
        bar->addWidget(sections_[i].tab);
    }
    keepKeyboardInSight(*area_);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setWidgetResizable(true);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setWidget(new QWidget);
    (new QVBoxLayout(area_->widget()))->setContentsMargins(24, 12, 24, 24);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addWidget(area_, 1);
    setFocusProxy(area_);
    connect(&workspace.document, &Document::replaced, this, [this] { showSection(0); });
    connect(&workspace.document, &Document::changed, this, &GamePage::showRelevantTabs);
    connect(&workspace.vocabulary, &Vocabulary::changed, this, [this] { showSection(current_); }, Qt::QueuedConnection);
    // Queued, so that the window has turned to this page by then.
    connect(&workspace.selection(), &Selection::revealed, this, &GamePage::focusField, Qt::QueuedConnection);
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    showSection(current_);
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
    clearLayout(*area_->widget()->layout());
}

void GamePage::showRelevantTabs() {
    for (std::size_t i = 0; isVisible() && i < sections_.size(); ++i) {
        const model::Table& table = workspace_.project().header().table();
        const model::Field* only = sections_[i].keys.size() == 1 ? table.find(sections_[i].keys.front()) : nullptr;
        sections_[i].tab->setVisible(i == current_ || !only || isRelevant(workspace_.project(), *only));
        sections_[i].tab->setWords(sections_[i].name, i == current_ ? Tone::Accent : Tone::Muted);
    }
}

void GamePage::showSection(std::size_t index) {
    current_ = index;
    auto& column = static_cast<QVBoxLayout&>(*area_->widget()->layout());
    clearLayout(column);
    if (!isVisible()) {
        return;
    }
    showRelevantTabs();
    const Section& section = sections_[index];
    const auto add = [&](QWidget* part) {
        followFontSize(*part, [part] { part->setMaximumWidth(withFont(660)); });
        column.addWidget(part);
        part->show();
    };
    if (section.makeExtra) {
        add(section.makeExtra());
    }
    if (!section.keys.empty()) {
        add(new Form(workspace_, headerKey, index > 0, section.keys));
    }
    column.addStretch();
}

void GamePage::focusField(const FieldAddress& field) {
    const std::string_view key = field.element.isRecord() ? field.key : field.element.path.front().key;
    for (std::size_t i = 0; isVisible() && field.element.record == headerKey && i < sections_.size(); ++i) {
        if (std::count(sections_[i].keys.begin(), sections_[i].keys.end(), key) == 0) {
            continue;
        }
        if (i != current_) {
            showSection(i);
        }
        const QLayout& column = *area_->widget()->layout();
        // The form is last, but for the stretch.
        if (QWidget* editor = static_cast<Form*>(column.itemAt(column.count() - 2)->widget())->focusField(field)) {
            area_->ensureWidgetVisible(editor);
        }
    }
}

} // namespace wend
