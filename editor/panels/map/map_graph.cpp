#include "editor/panels/map/map_graph.h"

#include "editor/document/authoring/naming.h"
#include "editor/document/edits/ordering.h"
#include "editor/document/record_drag.h"
#include "editor/panels/map/map_cards.h"
#include "editor/panels/map/map_edits.h"
#include "editor/panels/map/map_occupancy.h"
#include "editor/widgets/forms/annotation_colours.h"
#include "editor/widgets/forms/drafts.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/files.h"
#include "player/support/style/widgets.h"

#include <QImageReader>
#include <QMimeData>
#include <QUrl>

namespace wend {
namespace {

QString droppedPicture(const QMimeData& data) {
    const QString file = data.urls().value(0).toLocalFile();
    return !file.isEmpty() && !QImageReader::imageFormat(file).isEmpty() ? file : QString();
}

} // namespace

MapGraph::MapGraph(Workspace& workspace, QWidget* parent)
    : workspace_(workspace), canvas_(new canvas::Canvas(*this, parent)), presenter_(workspace, *canvas_) {}

void MapGraph::edit(const QString& label, const std::function<std::vector<Address>(Edit&)>& change) {
    workspace_.document.endTyping();
    workspace_.document.editAndSelect(
        label,
        [&](Edit& edit) {
            presenter_.positions().pin(edit);
            return change(edit);
        },
        this);
}

void MapGraph::create(const QString& label, const std::function<RecordKey(Edit&)>& make,
                      const std::function<void()>& onceNamed) {
    RecordKey key = noRecord;
    edit(label, [&](Edit& edit) { return std::vector<Address>{key = make(edit)}; });
    QUndoStack& steps = workspace_.document.undoStack();
    askName(key, this, [&steps, step = steps.index(), onceNamed](canvas::Canvas::EditEnd how) {
        if (how == canvas::Canvas::EditEnd::Cancelled && steps.index() == step) {
            steps.undo();
        } else if (how == canvas::Canvas::EditEnd::Entered && onceNamed) {
            onceNamed();
        }
    });
}

void MapGraph::createNeighbour(RecordKey from, QPointF topLeft, RecordKey region, QPoint bearing, bool twoWay) {
    topLeft = roomForCard(*this, topLeft);
    const auto askWords = [this, from, topLeft] { askNewLabel(from, QRectF(topLeft, cardSize).center()); };
    create(
        tr("Add location"),
        [&](Edit& edit) {
            const RecordKey to = addLocation(edit, topLeft, region);
            orderAsSequel(edit, to, from);
            joinLocations(edit, from, to, bearing, twoWay);
            return to;
        },
        twoWay ? std::function<void()>() : askWords);
}

void MapGraph::addChoice(RecordKey from, RecordKey to) {
    edit(tr("Add exit"), [&](Edit& edit) {
        joinLocations(edit, from, to, {}, false);
        return std::vector<Address>{from};
    });
    askNewLabel(from, canvas_->scene().node(presenter_.nodeOf(to)).rect.center());
}

void MapGraph::askNewLabel(RecordKey from, QPointF towards) {
    if (const auto* location = workspace_.project().get<model::Location>(from); location && !location->exits.empty()) {
        askLabel(Address(from).child("exits", location->exits.size() - 1),
                 (canvas_->scene().node(presenter_.nodeOf(from)).rect.center() + towards) / 2);
        Q_EMIT workspace_.requests.notice(tr("Type what the player clicks to go there, and press Return."));
    }
}

void MapGraph::createLocation(QPointF centre, RecordKey region) {
    const QPointF topLeft = roomForCard(*this, cornerFor(centre));
    create(tr("Add location"), [&](Edit& edit) {
        const RecordKey key = addLocation(edit, topLeft, regionFor(region));
        orderAsSequel(edit, key, workspace_.selection().current().record);
        return key;
    });
}

void MapGraph::pickWithin(canvas::NodeId node, const std::function<void(RecordKey)>& use) {
    if (!presenter_.isCollapsed(node)) {
        use(node);
        return;
    }
    const Project& project = workspace_.project();
    std::vector<RecordKey> offered = presenter_.positions().cardsOf({node});
    offered.push_back(node);
    Picks picks;
    picks.prompt = tr("Where in %1?").arg(titleOf(project, node));
    for (const RecordKey key : offered) {
        picks.fixed.push_back({titleOf(project, key), key == node ? tr("the region itself") : QString(), Tone::Location,
                               [use, key] { use(key); }});
    }
    openPicker(std::move(picks), node);
}

void MapGraph::openPicker(Picks picks, canvas::NodeId under) {
    const QRectF card = canvas_->scene().node(under).rect;
    canvas_->bringIntoView(card);
    Picker::open(canvas_, std::move(picks),
                 QRectF(canvas_->toView(card.topLeft()), canvas_->toView(card.bottomRight())).toRect());
}

void MapGraph::rename(RecordKey key) {
    askName(key, nullptr);
}

void MapGraph::askName(RecordKey key, const void* mergeKey, std::function<void(canvas::Canvas::EditEnd)> finish) {
    const auto* location = workspace_.project().get<model::Location>(key);
    const canvas::Node& node = canvas_->scene().node(key);
    if (!location || !node.exists()) {
        workspace_.selection().reveal({key, location ? "name" : "text"});
        return;
    }
    const QRectF line =
        node.isRegion() ? node.rect : QRectF(node.rect.topLeft() + QPointF(5, 6), QSizeF(cardSize.width() - 10, 24));
    const auto change = [key](Edit& edit, const QString& name) { commitName(edit, key, name); };
    canvas_->editText(
        line, toQt(location->name),
        [this, change, mergeKey](const QString& name) {
            workspace_.document.edit(tr("Rename"), [&](Edit& edit) { change(edit, name); }, mergeKey);
        },
        std::move(finish));
    keepAsDraft(canvas_->textBox(), workspace_.document, change);
}

void MapGraph::shift(Edit& edit, const std::vector<RecordKey>& keys, QPointF by) const {
    for (const RecordKey card : presenter_.positions().cardsOf(keys)) {
        setPosition(edit, card, presenter_.positions().of(card).value_or(QPointF()) + by);
    }
}

QPointF MapGraph::cornerFor(QPointF centre) const {
    return canvas_->snapped(centre - QRectF(QPointF(), cardSize).center());
}

QPoint MapGraph::bearingBetween(RecordKey from, RecordKey to) const {
    const MapPositions& positions = presenter_.positions();
    return nearestBearing(positions.boundsOf(positions.cardsOf({to})).center() -
                          positions.boundsOf(positions.cardsOf({from})).center());
}

void MapGraph::paintCard(QPainter& painter, canvas::NodeId id, QSizeF /*size*/, canvas::Detail detail) const {
    paintMapCard(painter, workspace_, presenter_, id, canvas_->scene().node(id), detail);
}

QColor MapGraph::tintOf(canvas::NodeId id) const {
    return tintAmong(workspace_.annotations.at(id));
}

QColor MapGraph::tintOf(canvas::EdgeId id) const {
    if (workspace_.annotations.isEmpty()) {
        return {};
    }
    std::vector<const Annotation*> all;
    for (const Address& exit : presenter_.addressesOf(id)) {
        const std::vector<const Annotation*> more = workspace_.annotations.at(exit);
        all.insert(all.end(), more.begin(), more.end());
    }
    return tintAmong(all);
}

void MapGraph::select(const std::vector<canvas::NodeId>& nodes) {
    workspace_.selection().set({nodes.begin(), nodes.end()});
}

void MapGraph::selectPart(const canvas::Hit& hit) {
    std::vector<Address> addresses = presenter_.addressesOf(hit.edge);
    // A dashed line leads to what holds its effect, since the effect is shown there.
    while (!addresses.empty() && !addresses.front().isRecord() &&
           !workspace_.project().element(addresses.front())->table().find("id")) {
        addresses.front() = addresses.front().parent();
    }
    workspace_.selection().set(std::move(addresses));
}

void MapGraph::activate(const canvas::Hit& hit) {
    if (hit.isOnEdge()) {
        relabel(hit);
    } else if (hit.node == canvas::noNode) {
        createLocation(hit.at, hit.region);
    } else if (presenter_.isCollapsed(hit.node)) {
        presenter_.setRoot(hit.node);
    } else {
        rename(hit.node);
    }
}

void MapGraph::relabel(const canvas::Hit& hit) {
    const std::vector<Address> exits = presenter_.addressesOf(hit.edge);
    if (exits.empty() || !workspace_.project().get<model::Exit>(exits.front()) ||
        canvas_->scene().edge(hit.edge)->style == canvas::Edge::Style::Indirect) {
        selectPart(hit);
        workspace_.selection().reveal({workspace_.selection().current(), {}});
        return;
    }
    // Of a pair, the exit that starts at the nearer end.
    const canvas::Curve curve = canvas::curveOf(canvas_->scene(), *canvas_->scene().edge(hit.edge));
    const bool isBack =
        exits.size() > 1 && QLineF(hit.at, curve.end).length() + 8 < QLineF(hit.at, curve.start).length();
    if (isBack) {
        askLabel(exits[1], curve.at(0.7));
    } else {
        askLabel(exits[0], curve.at(exits.size() == 1 ? 0.5 : 0.3));
    }
}

void MapGraph::askLabel(const Address& exit, QPointF centre) {
    QRectF box(0, 0, 150, 24);
    box.moveCenter(centre);
    const auto change = [exit](Edit& edit, const QString& label) { commitField(edit, exit, "label", toStd(label)); };
    const model::Exit& old = *workspace_.project().get<model::Exit>(exit);
    canvas_->editText(
        box, isStory() && old.label == labelOfDestination(workspace_.project(), old.to) ? QString() : toQt(old.label),
        [this, change](const QString& label) {
            workspace_.document.edit(tr("Change label"), [&](Edit& edit) { change(edit, label); });
        });
    keepAsDraft(canvas_->textBox(), workspace_.document, change);
}

void MapGraph::move(const std::vector<canvas::NodeId>& nodes, QPointF by, std::optional<canvas::NodeId> region) {
    // A card that is dropped on another would hide it. One that is nudged is only passing.
    if (const canvas::Node& node = canvas_->scene().node(nodes.front());
        nodes.size() == 1 && node.shape == canvas::Node::Shape::Card &&
        by.manhattanLength() > canvas::Canvas::gridStep) {
        by = roomForCard(*this, node.rect.topLeft() + by, nodes.front()) - node.rect.topLeft();
    }
    edit(tr("Move"), [&](Edit& edit) {
        shift(edit, nodes, by);
        if (region) {
            const std::string holder = *region == canvas::noNode ? "" : edit.project().element(*region)->id;
            for (const RecordKey key : nodes) {
                putInside(edit, key, holder);
            }
        }
        return workspace_.selection().all();
    });
}

void MapGraph::link(const canvas::LinkRequest& request) {
    pickWithin(request.from.node, [this, request](RecordKey from) {
        if (request.to.node == canvas::noNode) {
            linkToNew(from, request);
            return;
        }
        pickWithin(request.to.node, [this, request, from](RecordKey to) {
            if (isStory()) {
                addChoice(from, to);
                return;
            }
            edit(tr("Add exit"),
                 [&](Edit& edit) { return joinLocations(edit, from, to, request.from.side, !request.oneWay); });
        });
    });
}

void MapGraph::linkToNew(RecordKey from, const canvas::LinkRequest& request) {
    // Let go just outside its region's border, a new neighbour still belongs with it.
    const canvas::Scene& scene = canvas_->scene();
    const canvas::NodeId home = scene.node(request.from.node).parent;
    const bool staysHome = home != canvas::noNode &&
                           (request.to.region == canvas::noNode || scene.isInside(home, request.to.region)) &&
                           scene.regions().at(home).border.distanceTo(request.to.at) < canvas::regionSlack;
    const RecordKey region = regionFor(staysHome ? home : request.to.region);
    // Let go nearly in line with its neighbour, it is meant to be in line.
    const QPointF origin = scene.node(request.from.node).rect.topLeft();
    const auto inLine = [](double at, double with) {
        return std::abs(at - with) <= 2 * canvas::Canvas::gridStep ? with : at;
    };
    const QPointF corner = cornerFor(request.to.at);
    createNeighbour(from, {inLine(corner.x(), origin.x()), inLine(corner.y(), origin.y())}, region, request.from.side,
                    !request.oneWay);
}

void MapGraph::retarget(canvas::EdgeId edge, bool movesStart, canvas::NodeId node) {
    pickWithin(node, [this, exits = presenter_.addressesOf(edge), movesStart](RecordKey to) {
        retargetExits(exits, movesStart, to);
    });
}

void MapGraph::retargetExits(const std::vector<Address>& exits, bool movesStart, RecordKey node) {
    const Project& project = workspace_.project();
    const RecordKey start = exits.front().record;
    const RecordKey end = project.find(project.get<model::Exit>(exits.front())->to);
    if (node == start || node == end) {
        return;
    }
    edit(tr("Re-aim exit"), [&](Edit& edit) {
        std::vector<Address> changed;
        for (std::size_t i = 0; i < exits.size(); ++i) {
            // The exit that leaves from the moved end changes owner, and the one that arrives there its destination.
            const bool leavesFromThere = movesStart == (i == 0);
            changed.push_back(leavesFromThere ? moveExit(edit, exits[i], node) : exits[i]);
            if (!leavesFromThere) {
                leadExit(edit, exits[i], node);
            }
            turnExit(edit, changed.back(),
                     bearingBetween(changed.back().record, project.find(project.get<model::Exit>(changed.back())->to)));
        }
        return changed;
    });
}

bool MapGraph::acceptsDrop(const QMimeData& data) const {
    const std::vector<RecordKey> keys = draggedRecords(data);
    const auto isEntity = [this](RecordKey key) { return workspace_.project().get<model::Entity>(key) != nullptr; };
    return std::any_of(keys.begin(), keys.end(), isEntity) || !droppedPicture(data).isEmpty();
}

void MapGraph::drop(const QMimeData& data, canvas::NodeId node) {
    Document& document = workspace_.document;
    if (const QString picture = droppedPicture(data); !picture.isEmpty()) {
        try {
            const std::string path = document.onDisk().adoptPicture(picture);
            if (document.project().hasField(node, "image")) {
                document.edit(tr("Set picture"), [&](Edit& edit) { edit.set(node, "image", path); });
            }
        } catch (const InputError& error) {
            showMessage(canvas_->window(), tr("The picture could not be copied into the project."), toQt(error.what()));
        }
        return;
    }
    document.edit(tr("Place entity"), [&](Edit& edit) {
        for (const RecordKey key : draggedRecords(data)) {
            if (edit.project().get<model::Entity>(key)) {
                putInside(edit, key, edit.project().element(node)->id);
            }
        }
    });
}

} // namespace wend
