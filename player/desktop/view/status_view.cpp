#include "player/desktop/view/status_view.h"

#include "player/desktop/view/readouts.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QGridLayout>
#include <QLabel>

#include <utility>

namespace wend {
namespace {

constexpr std::size_t itemsOnStatusPage = 40;

std::vector<std::string> wordsOfReadouts(const controller::Status& status, int columns) {
    std::vector<std::string> words{std::to_string(columns)};
    const auto add = [&](const std::string& heading, const std::vector<controller::Readout>& readouts) {
        words.push_back(heading);
        for (const controller::Readout& readout : readouts) {
            words.insert(words.end(), {readout.name, readout.text, formatNumber(readout.fraction.value_or(-1))});
        }
    };
    add({}, status.stats);
    add({}, status.slots);
    for (const controller::ReadoutGroup& group : status.groups) {
        add(group.heading, group.readouts);
    }
    if (status.load) {
        add({}, {*status.load});
    }
    return words;
}

} // namespace

StatusView::StatusView(QWidget* parent)
    : QWidget(parent), readoutPager_(new Pager(itemsOnStatusPage, this)), readouts_(new QVBoxLayout),
      inventoryPager_(new Pager(itemsOnStatusPage, this)), inventory_(new QVBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 12);
    column->setSpacing(12);
    column->addWidget(readoutPager_);
    column->addLayout(readouts_);
    column->addWidget(inventoryPager_);
    column->addLayout(inventory_);
    column->addStretch();
    connect(readoutPager_, &Pager::turned, this, &StatusView::turned);
    connect(inventoryPager_, &Pager::turned, this, &StatusView::turned);
}

bool StatusView::isEmpty() const {
    return readouts_->count() + inventory_->count() == 0;
}

void StatusView::forget() {
    shownReadouts_.clear();
    shownInventory_.clear();
}

void StatusView::describe(const Session& session, controller::Status status, int columns) {
    setAccessibleName(toQt(session.wording(Message::Status)));
    keepPageOf(status);
    std::vector<std::string> words = wordsOfReadouts(status, columns);
    words.emplace_back(isRightToLeft() ? "<" : ">");
    if (std::exchange(shownReadouts_, words) != words) {
        showReadouts(status, columns);
    }
    showInventory(session, !status.load, columns);
}

void StatusView::keepPageOf(controller::Status& status) {
    std::size_t count = status.stats.size() + status.slots.size();
    for (const controller::ReadoutGroup& group : status.groups) {
        count += group.readouts.size();
    }
    readoutPager_->setCount(count);
    std::size_t position = readoutPager_->keepPage(status.slots, readoutPager_->keepPage(status.stats));
    for (controller::ReadoutGroup& group : status.groups) {
        position = readoutPager_->keepPage(group.readouts, position);
    }
    std::erase_if(status.groups, [](const controller::ReadoutGroup& group) { return group.readouts.empty(); });
}

void StatusView::showReadouts(const controller::Status& status, int columns) {
    QVBoxLayout& column = *readouts_;
    clearLayout(column);
    for (const std::vector<controller::Readout>* readouts : {&status.stats, &status.slots}) {
        if (readouts->empty()) {
            continue;
        }
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(22);
        grid->setVerticalSpacing(7);
        column.addLayout(grid);
        for (int i = 0; i < columns; ++i) {
            grid->setColumnStretch(i, 1);
        }
        for (const controller::Readout& readout : *readouts) {
            grid->addWidget(readoutView(readout, *this), grid->count() / columns, grid->count() % columns,
                            Qt::AlignTop);
        }
    }
    for (const controller::ReadoutGroup& group : status.groups) {
        column.addLayout(makeGroup(group));
    }
    if (status.load) {
        column.addWidget(readoutView(*status.load, *this));
    }
}

QLayout* StatusView::makeGroup(const controller::ReadoutGroup& group) {
    auto* lines = new QVBoxLayout;
    lines->setSpacing(5);
    QLabel* heading = captionLabel(toQt(group.heading));
    heading->setWordWrap(true);
    lines->addWidget(heading);
    for (const controller::Readout& readout : group.readouts) {
        QWidget* view = readoutView(readout, *this);
        if (readout.text.empty() && readout.name.starts_with("✓")) {
            auto* name = view->findChild<QLabel*>();
            QFont struck = name->font();
            struck.setStrikeOut(true);
            name->setFont(struck);
        }
        lines->addWidget(view);
    }
    return lines;
}

void StatusView::showInventory(const Session& session, bool withHeading, int columns) {
    const Screen& screen = session.screen();
    std::vector<ThingView> things = screen.inventory;
    inventoryPager_->setCount(things.size());
    inventoryPager_->keepPage(things);
    std::vector<std::string> words{withHeading ? session.wording(Message::Carrying) : "", std::to_string(columns),
                                   std::to_string(static_cast<int>(screen.mode))};
    for (const ThingView& thing : things) {
        words.insert(words.end(), {std::string(thing.id), thing.name, thing.inUse ? "✓" : ""});
    }
    if (std::exchange(shownInventory_, words) == words) {
        return;
    }
    clearLayout(*inventory_);
    if (things.empty()) {
        return;
    }
    auto* carried = new FlowLayout;
    inventory_->addLayout(carried);
    if (withHeading) {
        QLabel* heading = plainLabel(toQt(session.wording(Message::Carrying)), Tone::Muted);
        heading->setWordWrap(false);
        heading->setSizePolicy(columns == 1 ? QSizePolicy::Expanding : QSizePolicy::Preferred, QSizePolicy::Preferred);
        carried->addWidget(heading);
    }
    for (const ThingView& thing : things) {
        auto* chip = new Chip((thing.inUse ? "✓ " : "") + toQt(thing.name));
        chip->setEnabled(screen.mode == Mode::Explore);
        connect(chip, &Chip::clicked, this, [this, id = toQt(thing.id)] { Q_EMIT commandChosen("focus " + id); });
        carried->addWidget(chip);
    }
}

} // namespace wend
