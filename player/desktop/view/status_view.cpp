#include "player/desktop/view/status_view.h"

#include "player/desktop/view/readouts.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace wend {

StatusView::StatusView(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 12);
    column->setSpacing(12);
}

bool StatusView::isEmpty() const {
    return layout()->count() <= 1;
}

void StatusView::describe(const Session& session, const controller::Status& status, int columns) {
    const Screen& screen = session.screen();
    setAccessibleName(toQt(session.wording(Message::Status)));
    auto& column = static_cast<QVBoxLayout&>(*layout());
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
    if (!screen.inventory.empty()) {
        column.addLayout(makeInventory(session, !status.load, columns));
    }
    column.addStretch();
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

QLayout* StatusView::makeInventory(const Session& session, bool withHeading, int columns) {
    const Screen& screen = session.screen();
    auto* carried = new FlowLayout;
    if (withHeading) {
        QLabel* heading = plainLabel(toQt(session.wording(Message::Carrying)), Tone::Muted);
        heading->setWordWrap(false);
        heading->setSizePolicy(columns == 1 ? QSizePolicy::Expanding : QSizePolicy::Preferred, QSizePolicy::Preferred);
        carried->addWidget(heading);
    }
    for (const ThingView& thing : screen.inventory) {
        auto* chip = new Chip((thing.inUse ? "✓ " : "") + toQt(thing.name));
        chip->setEnabled(screen.mode == Mode::Explore);
        connect(chip, &Chip::clicked, this, [this, id = toQt(thing.id)] { Q_EMIT commandChosen("focus " + id); });
        carried->addWidget(chip);
    }
    return carried;
}

} // namespace wend
