#include "editor/panels/map/map_page.h"

#include "editor/panels/map/map_edits.h"
#include "editor/panels/map/map_occupancy.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace wend {

MapPage::MapPage(Workspace& workspace, std::function<void(QMenu&)> fillMenu)
    : workspace_(workspace), fillMenu_(std::move(fillMenu)), graph_(std::make_unique<MapGraph>(workspace, this)),
      commands_(std::make_unique<MapCommands>(*graph_, this)), breadcrumb_(new QHBoxLayout) {
    canvas().setAccessibleName(tr("Map"));
    setFocusProxy(&canvas());
    Chip* zoom =
        linkButton("100%", [this] { canvas().zoomAt(QRectF(canvas().rect()).center(), fontScale()); }, Tone::Muted);
    zoom->setAccessibleName(tr("Life size"));
    zoom->setToolTip(zoom->accessibleName());
    followFontSize(*zoom, [zoom] { zoom->setFixedWidth(zoom->fontMetrics().horizontalAdvance("000%") + 14); });

    auto* bar = new FlowLayout;
    bar->setContentsMargins(10, 4, 10, 4);
    breadcrumb_->setSpacing(0);
    bar->addLayout(breadcrumb_);
    bar->addStretch();
    addFilter(*bar);
    bar->addWidget(zoom);
    bar->addWidget(linkButton(tr("Fit"), [this] { canvas().fitAll(); }, Tone::Muted));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addWidget(&canvas(), 1);

    connect(&canvas(), &canvas::Canvas::viewChanged, this, [this, zoom] {
        zoom->setWords(QString("%1%").arg(qRound(canvas().zoom() / fontScale() * 100)), Tone::Muted);
    });
    connect(&canvas(), &canvas::Canvas::menuRequested, this, &MapPage::showMenu);
    connect(&graph_->presenter(), &MapPresenter::rootChanged, this, &MapPage::showBreadcrumb);
    connect(&workspace.selection(), &Selection::revealed, this, &MapPage::reveal);
    connect(&workspace.selection(), &Selection::changed, this, &MapPage::showHint);
    connect(&workspace.document, &Document::changed, this, &MapPage::showHint);
    connect(&workspace.vocabulary, &Vocabulary::changed, this, &MapPage::showBreadcrumb, Qt::QueuedConnection);
    connect(&workspace.document, &Document::replaced, this, &MapPage::showHint);
    connect(&workspace.requests, &Requests::follow, this, &MapPage::follow);
    showBreadcrumb();
    showHint();
}

void MapPage::addFilter(QLayout& bar) {
    QLabel* count = plainLabel({}, Tone::Muted);
    count->setWordWrap(false);
    filter_ = new QLineEdit;
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter by name or tag"));
    filter_->setToolTip(filter_->accessibleName());
    filter_->setProperty("compact", true);
    filter_->setClearButtonEnabled(true);
    filter_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    bar.addWidget(count);
    bar.addWidget(filter_);
    connect(filter_, &QLineEdit::textChanged, this, [this, count](const QString& text) {
        graph_->presenter().setFilter(text);
        count->setText(text.trimmed().isEmpty() ? QString() : tr("%1 found").arg(graph_->presenter().matches().size()));
    });
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        if (const std::vector<canvas::NodeId> found = graph_->presenter().matches(); !found.empty()) {
            graph_->select(found);
            commands_->fitSelection();
            canvas().setFocus();
        }
    });
    connect(&workspace_.document, &Document::replaced, filter_, &QLineEdit::clear);
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        filter_->clear();
        canvas().setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

std::optional<model::Point> MapPage::positionOf(RecordKey key) const {
    const std::optional<QPointF> at = graph_->presenter().positions().of(key);
    return at ? std::optional(model::Point{at->x(), at->y()}) : std::nullopt;
}

std::optional<model::Point> MapPage::pastePosition() const {
    if (!isVisible()) {
        return std::nullopt;
    }
    const QPointF pointer =
        canvas().underMouse() ? canvas().toScene(canvas().mapFromGlobal(QCursor::pos())) : canvas().insertionPoint();
    const QPointF corner = graph_->cornerFor(menuPoint_.value_or(pointer));
    return model::Point{corner.x(), corner.y()};
}

void MapPage::findRoomFor(Edit& edit, const std::vector<Address>& added) const {
    wend::findRoomFor(*graph_, edit, added);
}

void MapPage::follow(RecordKey location) {
    const canvas::Node& node = canvas().scene().node(graph_->presenter().nodeOf(location));
    if (node.exists() && !canvas().isDragging()) {
        canvas().bringIntoView(node.rect);
    }
}

void MapPage::showBreadcrumb() {
    clearLayout(*breadcrumb_);
    const RecordKey root = graph_->presenter().root();
    if (root == noRecord) {
        breadcrumb_->addWidget(
            linkButton(tr("+ Location"), [this] { commands_->menu()->actions().front()->trigger(); }));
        return;
    }
    for (RecordKey region = root;; region = regionOf(workspace_.project(), region)) {
        const QString name = region == noRecord ? tr("Whole map") : titleOf(workspace_.project(), region);
        breadcrumb_->insertWidget(0, linkButton(
                                         name, [this, region] { graph_->presenter().setRoot(region); },
                                         region == root ? Tone::Plain : Tone::Accent));
        if (region == noRecord) {
            return;
        }
        breadcrumb_->insertWidget(0, plainLabel("›", Tone::Muted));
    }
}

void MapPage::showHint() {
    const Selection& selection = workspace_.selection();
    if (workspace_.project().get<model::Exit>(selection.current())) {
        canvas().setHint(tr("Drag an end to re-aim. Double-click near an end to relabel the exit from there."));
    } else if (selection.all().size() > 1) {
        canvas().setHint(tr("Ctrl+G makes a region. Right-click to align or colour."));
    } else if (selection.current().isRecord() && graph_->presenter().isCollapsed(selection.current().record)) {
        canvas().setHint(tr("Ctrl+E expands the region; a double-click goes into it."));
    } else if (workspace_.project().get<model::Location>(selection.current()) &&
               graph_->presenter().positions().isRegion(selection.current().record)) {
        canvas().setHint(tr("Drag cards in and out of the region. Ctrl+E collapses it; Alt+Down goes into it."));
    } else if (workspace_.project().get<model::Location>(selection.current())) {
        canvas().setHint(tr("Drag from its edge for an exit; with Shift, one-way. Ctrl+arrow extends."));
    } else {
        canvas().setHint(tr("Double-click for a location. Right-drag pans; Ctrl+wheel zooms."));
    }
}

void MapPage::reveal(const FieldAddress& field) {
    MapPresenter& presenter = graph_->presenter();
    const RecordKey key = field.element.record;
    if (!workspace_.project().get<model::Location>(key) && !workspace_.project().get<model::Sticky>(key)) {
        return;
    }
    if (!canvas().scene().node(presenter.nodeOf(key)).exists()) {
        presenter.setRoot(noRecord);
    }
    // All of a region if it fits, and in any case its title.
    canvas().bringIntoView(canvas().scene().extent(presenter.nodeOf(key)));
    canvas().bringIntoView(canvas().scene().node(presenter.nodeOf(key)).rect);
}

void MapPage::showMenu(const canvas::Hit& hit, QPoint at) {
    if (hit.isOnEdge()) {
        graph_->selectPart(hit);
    } else if (!canvas().scene().node(hit.node).selected) {
        graph_->select(hit.isOnNode() ? std::vector{hit.node} : std::vector<canvas::NodeId>());
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hit.part == canvas::Hit::Part::Nothing) {
        menu->addAction(tr("New Location Here"), this, [this, hit] { graph_->createLocation(hit.at, hit.region); });
        menu->addAction(tr("New Note Here"), this, [this, hit] { commands_->addNote(hit.at); });
        menu->addAction(commands_->fitAllAction());
    }
    commands_->addContextActions(*menu);
    fillMenu_(*menu);
    menuPoint_ = hit.at;
    connect(menu, &QObject::destroyed, this, [this] { menuPoint_.reset(); });
    menu->popup(at);
}

} // namespace wend
