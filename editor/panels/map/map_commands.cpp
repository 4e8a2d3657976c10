#include "editor/panels/map/map_commands.h"

#include "editor/panels/map/map_arranging.h"
#include "editor/panels/map/map_edits.h"
#include "editor/panels/map/map_occupancy.h"
#include "editor/panels/map/map_picture.h"
#include "editor/widgets/canvas/grid_layout.h"
#include "editor/widgets/canvas/hit_test.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/picks/map_colours.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"

#include <QMenu>
#include <QSettings>

namespace wend {

using model::Collection;

MapCommands::MapCommands(MapGraph& graph, QWidget* owner)
    : graph_(graph), workspace_(graph.workspace()), canvas_(graph.canvas()), menu_(new QMenu(tr("&Map"), owner)) {
    addMakingCommands();
    addExitCommands();
    menu_->addSeparator();
    addRegionCommands();
    menu_->addSeparator();
    addArrangingCommands();
    menu_->addSeparator();
    addViewCommands();
    connect(&workspace_.selection(), &Selection::changed, this, &MapCommands::enable);
    connect(&workspace_.document, &Document::changed, this, &MapCommands::enable);
    connect(&workspace_.vocabulary, &Vocabulary::changed, this, [this] {
        for (QAction* action : forWorlds_) {
            action->setVisible(!graph_.isStory());
        }
    });
    enable();
}

QAction* MapCommands::add(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs,
                          std::function<void()> run) {
    QAction* action = menu->addAction(text, this, [this, run = std::move(run)] {
        Q_EMIT used();
        run();
    });
    action->setShortcut(keys);
    actions_.emplace_back(action, needs);
    return action;
}

std::vector<RecordKey> MapCommands::selected(bool withNotes) const {
    const Project& project = workspace_.project();
    std::vector<RecordKey> keys;
    for (const Address& address : workspace_.selection().all()) {
        if (project.get<model::Location>(address) || (withNotes && project.get<model::Sticky>(address))) {
            keys.push_back(address.record);
        }
    }
    const std::unordered_set<RecordKey> all(keys.begin(), keys.end());
    std::erase_if(keys, [&](RecordKey key) {
        do {
            key = regionOf(project, key);
        } while (key != noRecord && !all.contains(key));
        return key != noRecord;
    });
    return keys;
}

std::size_t MapCommands::selectedExits() const {
    const Project& project = workspace_.project();
    const std::vector<Address>& all = workspace_.selection().all();
    const auto leadsTo = [&](const Address& address) {
        const auto* exit = project.get<model::Exit>(address);
        const RecordKey to = exit ? project.find(exit->to, Collection::Locations) : noRecord;
        return to == address.record ? noRecord : to;
    };
    if (all.size() == 1) {
        return leadsTo(all[0]) == noRecord ? 0 : 1;
    }
    return all.size() == 2 && leadsTo(all[0]) == all[1].record && leadsTo(all[1]) == all[0].record ? 2 : 0;
}

void MapCommands::enable() {
    const std::vector<RecordKey> locations = selected();
    const std::size_t cards = selected(true).size();
    const std::size_t exits = selectedExits();
    const std::array<bool, 10> met{true,
                                   locations.size() == 1,
                                   !locations.empty(),
                                   locations.size() == 1 && graph_.presenter().positions().isRegion(locations.front()),
                                   cards >= 1,
                                   cards >= 2,
                                   cards >= 3,
                                   exits > 0,
                                   exits == 1,
                                   exits == 2};
    for (const auto& [action, needs] : actions_) {
        action->setEnabled(met[static_cast<std::size_t>(needs)]);
    }
}

void MapCommands::addContextActions(QMenu& menu) const {
    QList<QAction*> offered = exitMenu_->actions() + menu_->actions();
    offered.removeOne(exitMenu_->menuAction());
    for (QAction* action : offered) {
        const QAction* first = action->menu() ? action->menu()->actions().front() : action;
        const auto entry =
            std::find_if(actions_.begin(), actions_.end(), [first](const auto& each) { return each.first == first; });
        if (action->isSeparator() ||
            (entry != actions_.end() && entry->second != Needs::Nothing && first->isEnabled())) {
            menu.addAction(action);
        }
    }
}

void MapCommands::addNote(QPointF centre) {
    graph_.create(tr("Add note"), [&](Edit& edit) {
        const RecordKey key = addRecord(edit, Collection::Stickies);
        setPosition(edit, key, graph_.cornerFor(centre));
        return key;
    });
}

/// Joins the selected location to the card that stands next to it that way, or to a new one there. In a story the
/// scene is always new.
void MapCommands::addNeighbour(QPoint bearing, bool twoWay) {
    const RecordKey from = selected().front();
    const canvas::Scene& scene = canvas_.scene();
    const QPointF centre = scene.node(graph_.presenter().nodeOf(from)).rect.center() +
                           QPoint(bearing.x() * canvas::layoutPitch.x(), bearing.y() * canvas::layoutPitch.y());
    const QRectF room(graph_.cornerFor(centre), cardSize);
    for (RecordKey to = 0; !graph_.isStory() && to < std::ssize(scene.nodes()); ++to) {
        if (scene.node(to).shape == canvas::Node::Shape::Card && scene.node(to).rect.intersects(room)) {
            graph_.pickWithin(to, [this, from, bearing, twoWay](RecordKey within) {
                graph_.edit(tr("Add exit"), [&](Edit& edit) {
                    joinLocations(edit, from, within, bearing, twoWay);
                    return std::vector<Address>{within};
                });
                workspace_.selection().reveal({within, {}});
            });
            return;
        }
    }
    graph_.createNeighbour(from, room.topLeft(), regionOf(workspace_.project(), from), bearing,
                           twoWay && !graph_.isStory());
    canvas_.bringIntoView(scene.node(workspace_.selection().current().record).rect);
}

void MapCommands::pickLocation(const QString& prompt, const std::function<void(RecordKey)>& use, bool wantsRegion) {
    const Project& project = workspace_.project();
    const std::vector<RecordKey> chosen = selected();
    Picks picks;
    picks.prompt = prompt;
    if (wantsRegion) {
        picks.fixed.push_back({tr("No region"), {}, Tone::Muted, [use] { use(noRecord); }});
    }
    std::vector<RecordKey> offered = project.keys(Collection::Locations);
    // Regions come first where one is asked for, and else last.
    std::stable_partition(offered.begin(), offered.end(),
                          [&](RecordKey key) { return graph_.presenter().positions().isRegion(key) == wantsRegion; });
    for (const RecordKey key : offered) {
        if (std::find(chosen.begin(), chosen.end(), key) == chosen.end()) {
            picks.fixed.push_back({titleOf(project, key), titleOf(project, regionOf(project, key)), Tone::Location,
                                   [use, key] { use(key); }});
        }
    }
    graph_.openPicker(std::move(picks), graph_.presenter().nodeOf(chosen.front()));
}

void MapCommands::addMakingCommands() {
    add(menu_, tr("New Location"), tr("Ctrl+Shift+L"), Needs::Nothing, [this] {
        // Beside the selected card and in its region, or else where the author is looking.
        const canvas::Scene& scene = canvas_.scene();
        const canvas::Node& beside =
            scene.node(scene.selected().size() == 1 ? scene.selected().front() : canvas::noNode);
        const bool isBeside = beside.shape == canvas::Node::Shape::Card;
        const QPointF at = freeSpot(graph_, isBeside ? beside.rect.center() + QPoint(canvas::layoutPitch.x(), 0)
                                                     : canvas_.insertionPoint());
        graph_.createLocation(at, isBeside ? beside.parent : canvas::hitTest(scene, at, 1).region);
    });
    add(menu_, tr("New Note"), {}, Needs::Nothing, [this] { addNote(freeSpot(graph_, canvas_.insertionPoint())); });
    QMenu* neighbours = menu_->addMenu(tr("Extend"));
    const std::initializer_list<std::tuple<QString, const char*, QPoint>> bearings{{tr("North"), "Ctrl+Up", {0, -1}},
                                                                                   {tr("South"), "Ctrl+Down", {0, 1}},
                                                                                   {tr("East"), "Ctrl+Right", {1, 0}},
                                                                                   {tr("West"), "Ctrl+Left", {-1, 0}}};
    for (const auto& [text, keys, bearing] : bearings) {
        add(neighbours, text, QKeySequence(keys), Needs::Location,
            [this, towards = bearing] { addNeighbour(towards, true); });
    }
    neighbours->addSeparator();
    for (const auto& [text, keys, bearing] : bearings) {
        forWorlds_ << add(neighbours, tr("%1, One Way").arg(text), QKeySequence(QString("Shift+") + keys),
                          Needs::Location, [this, towards = bearing] { addNeighbour(towards, false); });
    }
    for (const bool twoWay : {true, false}) {
        QAction* link = add(menu_, twoWay ? tr("Link To…") : tr("Link One Way To…"),
                            twoWay ? tr("Ctrl+L") : tr("Ctrl+Alt+L"), Needs::Location, [this, twoWay] {
                                pickLocation(
                                    tr("Link to which location?"),
                                    [this, twoWay, from = selected().front()](RecordKey to) {
                                        if (graph_.isStory()) {
                                            graph_.addChoice(from, to);
                                            return;
                                        }
                                        graph_.edit(tr("Add exit"), [&](Edit& edit) {
                                            joinLocations(edit, from, to, graph_.bearingBetween(from, to), twoWay);
                                            return std::vector<Address>{from};
                                        });
                                    },
                                    false);
                            });
        if (!twoWay) {
            forWorlds_ << link;
        }
    }
    QAction* rename =
        add(menu_, tr("Rename"), Qt::Key_F2, Needs::Location, [this] { graph_.rename(selected().front()); });
    rename->setShortcutContext(Qt::WidgetShortcut);
    canvas_.addAction(rename);
    add(menu_, tr("End the Game Here"), {}, Needs::Location, [this] {
        RecordKey ending = noRecord;
        workspace_.document.edit(tr("Add ending"), [&](Edit& edit) { ending = endGameAt(edit, selected().front()); });
        workspace_.selection().reveal({ending, "text"});
    });
    add(menu_, tr("Start the Game Here"), {}, Needs::Location, [this] {
        workspace_.document.edit(tr("Change start"), [&](Edit& edit) {
            edit.set(headerKey, "start", edit.project().element(selected().front())->id);
        });
    });
}

void MapCommands::ungroup() {
    const RecordKey region = selected().front();
    const std::vector<RecordKey> members = graph_.presenter().positions().membersOf(region);
    const QPointF title = canvas_.scene().node(region).rect.topLeft();
    graph_.edit(tr("Ungroup"), [&](Edit& edit) {
        const model::Location old = *edit.project().get<model::Location>(region);
        for (const RecordKey member : members) {
            putInside(edit, member, old.parent);
        }
        // A region that was more than a border stays, as an ordinary location.
        const bool isBare = old.description.empty() && old.notes.empty() && old.exits.empty() && old.actions.empty() &&
                            old.values.empty() && old.image.empty() && old.music.empty() &&
                            edit.project().mentioning(old.id).empty();
        if (isBare) {
            edit.remove(region);
        } else {
            setPosition(edit, region, canvas_.snapped(title - QPointF(0, cardSize.height())));
        }
        return std::vector<Address>(members.begin(), members.end());
    });
}

void MapCommands::addRegionCommands() {
    add(menu_, tr("Group into a Region"), tr("Ctrl+G"), Needs::Locations, [this] {
        const MapPositions& positions = graph_.presenter().positions();
        const QPointF corner = positions.boundsOf(positions.cardsOf(selected())).topLeft();
        graph_.create(tr("Group"), [&](Edit& edit) { return groupLocations(edit, selected(), corner); });
    });
    add(menu_, tr("Ungroup"), tr("Ctrl+Shift+G"), Needs::Region, [this] { ungroup(); });
    add(menu_, tr("Move into Region…"), tr("Ctrl+M"), Needs::Locations, [this] {
        pickLocation(
            tr("Move into which region?"),
            [this](RecordKey region) {
                workspace_.document.edit(tr("Move into region"), [&](Edit& edit) {
                    for (const RecordKey key : selected()) {
                        putInside(edit, key, region == noRecord ? "" : edit.project().element(region)->id);
                    }
                });
            },
            true);
    });
    add(menu_, tr("Collapse or Expand"), tr("Ctrl+E"), Needs::Region, [this] {
        const RecordKey region = selected().front();
        const bool collapses = !workspace_.project().get<model::Location>(region)->collapsed;
        workspace_.document.edit(collapses ? tr("Collapse") : tr("Expand"),
                                 [&](Edit& edit) { edit.set(region, "collapsed", collapses); });
    });
    add(menu_, tr("Go into Region"), tr("Alt+Down"), Needs::Region,
        [this] { graph_.presenter().setRoot(selected().front()); });
    add(menu_, tr("Go Back Out"), tr("Alt+Up"), Needs::Nothing,
        [this] { graph_.presenter().setRoot(regionOf(workspace_.project(), graph_.presenter().root())); });
}

void MapCommands::addArrangingCommands() {
    QMenu* alignment = menu_->addMenu(tr("Align"));
    const std::initializer_list<std::pair<QString, Qt::Alignment>> edges{
        {tr("Left"), Qt::AlignLeft}, {tr("Centre"), Qt::AlignHCenter}, {tr("Right"), Qt::AlignRight},
        {tr("Top"), Qt::AlignTop},   {tr("Middle"), Qt::AlignVCenter}, {tr("Bottom"), Qt::AlignBottom}};
    for (const auto& [text, edge] : edges) {
        add(alignment, text, {}, Needs::TwoCards, [this, to = edge] { alignCards(graph_, selected(true), to); });
    }
    QMenu* distribution = menu_->addMenu(tr("Distribute"));
    add(distribution, tr("Across"), {}, Needs::ThreeCards,
        [this] { distributeCards(graph_, selected(true), Qt::Horizontal); });
    add(distribution, tr("Down"), {}, Needs::ThreeCards,
        [this] { distributeCards(graph_, selected(true), Qt::Vertical); });
    QMenu* colours = menu_->addMenu(tr("Colour"));
    const auto addColour = [&](const QString& name, const Json& code) {
        return add(colours, name, {}, Needs::Cards, [this, code] {
            workspace_.document.edit(tr("Change colour"), [&](Edit& edit) {
                for (const Address& address : workspace_.selection().all()) {
                    if (edit.project().hasField(address, "colour")) {
                        edit.set(address, "colour", code);
                    }
                }
            });
        });
    };
    addColour(tr("None"), {});
    for (const auto& [name, code] : mapColours()) {
        QPixmap swatch(12, 12);
        swatch.fill(code);
        addColour(fieldWords(name), code)->setIcon(swatch);
    }
    add(menu_, tr("Lay Out the Selection, or All"), tr("Ctrl+Shift+A"), Needs::Nothing,
        [this] { layOutCards(graph_, selected()); });
    QAction* snap = menu_->addAction(tr("Snap to Grid"));
    snap->setCheckable(true);
    connect(snap, &QAction::toggled, this, [this](bool on) {
        canvas_.setSnapping(on);
        QSettings().setValue("map/snap", on);
    });
    snap->setChecked(QSettings().value("map/snap", true).toBool());
    canvas_.setSnapping(snap->isChecked());
}

void MapCommands::addExitCommands() {
    exitMenu_ = menu_->addMenu(tr("Exit"));
    const auto exit = [this] { return workspace_.selection().all().front(); };
    const auto target = [this, exit] {
        return workspace_.project().find(workspace_.project().get<model::Exit>(exit())->to, Collection::Locations);
    };
    add(exitMenu_, tr("Relabel the Exit"), {}, Needs::Exits, [this, exit, target] {
        const auto centre = [this](RecordKey key) {
            return canvas_.scene().node(graph_.presenter().nodeOf(key)).rect.center();
        };
        graph_.askLabel(exit(), (centre(exit().record) + centre(target())) / 2);
    });
    const auto bearing = [this, exit, target] {
        const QPoint own = bearingOfDirection(workspace_.project().get<model::Exit>(exit())->direction);
        return own.isNull() ? graph_.bearingBetween(exit().record, target()) : own;
    };
    forWorlds_ << add(exitMenu_, tr("Add the Way Back"), {}, Needs::OneWayExit, [this, exit, target, bearing] {
        graph_.edit(tr("Add exit"),
                    [&](Edit& edit) { return joinLocations(edit, exit().record, target(), bearing(), true); });
    });
    add(exitMenu_, tr("Turn the Exit Round"), {}, Needs::OneWayExit, [this, exit, target, bearing] {
        graph_.edit(tr("Turn exit round"), [old = exit(), to = target(), back = -bearing()](Edit& edit) {
            const Address turned = moveExit(edit, old, to);
            leadExit(edit, turned, old.record);
            turnExit(edit, turned, back);
            return std::vector{turned};
        });
    });
    forWorlds_ << add(exitMenu_, tr("Make It One-Way…"), {}, Needs::TwoWayExit, [this] {
        const std::vector<Address> exits = workspace_.selection().all();
        const Project& project = workspace_.project();
        Picks picks;
        picks.prompt = tr("Keep which way?");
        for (const auto& [kept, dropped] : {std::pair(exits[0], exits[1]), std::pair(exits[1], exits[0])}) {
            picks.fixed.push_back({titleOf(project, kept.record) + " → " + titleOf(project, dropped.record),
                                   {},
                                   Tone::Location,
                                   [this, stays = kept, goes = dropped] {
                                       graph_.edit(tr("Make one-way"), [&](Edit& edit) {
                                           edit.remove(goes);
                                           return std::vector{stays};
                                       });
                                   }});
        }
        graph_.openPicker(std::move(picks), graph_.presenter().nodeOf(exits[0].record));
    });
}

void MapCommands::fitSelection() {
    QRectF all;
    for (const canvas::NodeId node : canvas_.scene().selected()) {
        all |= canvas_.scene().extent(node);
    }
    canvas_.fit(all);
}

void MapCommands::addViewCommands() {
    fitAll_ = add(menu_, tr("Fit All"), tr("Ctrl+0"), Needs::Nothing, [this] { canvas_.fitAll(); });
    add(menu_, tr("Fit Selection"), tr("Ctrl+Shift+F"), Needs::Cards, [this] { fitSelection(); });
    const auto zoomBy = [this](double factor) {
        canvas_.zoomAt(QRectF(canvas_.rect()).center(), canvas_.zoom() * factor);
    };
    add(menu_, tr("Zoom In"), {}, Needs::Nothing, [zoomBy] {
        zoomBy(1.25);
    })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    add(menu_, tr("Zoom Out"), QKeySequence::ZoomOut, Needs::Nothing, [zoomBy] { zoomBy(0.8); });
    QAction* journeys = menu_->addAction(tr("Show Travel by Effects"));
    journeys->setCheckable(true);
    journeys->setChecked(true);
    connect(journeys, &QAction::toggled, &graph_.presenter(), &MapPresenter::setShowsJourneys);
    menu_->addSeparator();
    add(menu_, tr("Export the Map as a Picture…"), {}, Needs::Nothing, [this] { askToExportMap(graph_); });
}

} // namespace wend
