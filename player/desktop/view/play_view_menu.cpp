// The moves and things under the story, a page at a time.
#include "player/controller/status.h"
#include "player/desktop/view/choice_button.h"
#include "player/desktop/view/encounter_view.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QVBoxLayout>

#include <algorithm>
#include <functional>
#include <memory>

namespace wend {

std::vector<MenuItem> PlayView::menuPage() {
    std::vector<MenuItem> items = controller::menuOf(*session_);
    std::optional<MenuItem> back;
    numbered_.clear();
    for (const MenuItem& item : items) {
        if (item.kind == MenuItem::Kind::Move) {
            numbered_ << toQt(item.command);
        } else if (item.kind == MenuItem::Kind::Back) {
            back = item;
        }
    }
    // The inventory is always in view, under the stats.
    std::erase_if(items, [](const MenuItem& item) {
        return item.kind == MenuItem::Kind::Inventory || item.kind == MenuItem::Kind::Back;
    });
    menuPager_->setCount(items.size());
    menuPager_->keepPage(items);
    if (back) {
        items.push_back(*back);
    }
    return items;
}

void PlayView::showMenu() {
    const std::vector<MenuItem> items = menuPage();
    story_->numberLinks(numbered_);
    std::vector<std::string> words;
    // A question or an ending adds its own widgets to the menu.
    if (const Screen& screen = session_->screen();
        !controller::needsTypedAnswer(screen) && screen.mode != Mode::Ended) {
        words = wordsOfParties(*session_, assetFolder_, *this);
        words.insert(words.end(), {session_->wording(Message::Here), std::to_string(numbered_.size())});
        for (const MenuItem& item : items) {
            words.insert(words.end(), {item.label, item.command, item.reason, item.note});
        }
    }
    if (std::exchange(shownMenu_, words) == words && !words.empty()) {
        return;
    }
    clearLayout(*menu_);
    if (QWidget* parties = partiesView(*session_, assetFolder_, *this, std::bind_front(&PlayView::choose, this))) {
        menu_->addWidget(parties);
    }
    fillMenu(items);
}

void PlayView::fillMenu(const std::vector<MenuItem>& items) {
    auto things = std::make_unique<FlowLayout>();
    const auto add = [this](QLayout& layout, QAbstractButton* button, const MenuItem& item) {
        layout.addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, command = toQt(item.command)] { choose(command); });
    };
    for (const MenuItem& item : items) {
        const QString label = toQt(item.label);
        switch (item.kind) {
        case MenuItem::Kind::Move:
            add(*menu_, new ChoiceButton(static_cast<int>(numbered_.indexOf(toQt(item.command))) + 1, item), item);
            break;
        case MenuItem::Kind::Locked: add(*menu_, new ChoiceButton(0, item), item); break;
        case MenuItem::Kind::Thing: {
            auto* chip = new Chip(label);
            if (!controller::hasThingInFocus(session_->screen())) {
                chip->setAccessibleDescription(toQt(session_->wording(Message::Here)));
            }
            add(*things, chip, item);
            break;
        }
        case MenuItem::Kind::Back: add(*things, new Chip("‹ " + label, Tone::Muted), item); break;
        case MenuItem::Kind::Inventory: break;
        }
    }
    if (things->count() > 0) {
        menu_->addSpacing(2);
        menu_->addLayout(things.release());
    }
}

} // namespace wend
