#include "editor/panels/map/map_presenter.h"

#include "editor/panels/map/card_pictures.h"
#include "editor/panels/map/exit_labels.h"
#include "editor/panels/map/map_cards.h"
#include "editor/panels/map/map_edits.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/picks/map_colours.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"

#include <numeric>
#include <unordered_map>

namespace wend {
namespace {

using canvas::Edge;
using canvas::Node;
using model::Collection;

/// The header has no exits, so its key is free to own the dashed edges.
constexpr int journeysOwner = headerKey;
/// The widest map whose names can be read when it fills a usual window.
constexpr double readableSpan = 2400;
/// How far from its cards a note still counts as being about a region.
constexpr QMarginsF roundRegion(160, 160, 160, 160);

bool looksAlike(const model::Exit& a, const model::Exit& b) {
    return a.to == b.to && a.id == b.id && a.label == b.label && a.direction == b.direction &&
           a.condition.text == b.condition.text && a.locked.empty() == b.locked.empty();
}

bool sameExits(const model::Location& a, const model::Location& b) {
    return std::ranges::equal(a.exits, b.exits, looksAlike);
}

/// The exit that is the `nth` to lead to an id, or -1.
int nthExitTo(const model::Location& location, const std::string& id, std::ptrdiff_t nth) {
    for (int i = 0; i < std::ssize(location.exits); ++i) {
        if (location.exits[i].to == id && nth-- == 0) {
            return i;
        }
    }
    return -1;
}

} // namespace

MapPresenter::MapPresenter(Workspace& workspace, canvas::Canvas& canvas)
    : workspace_(workspace), project_(workspace.project()), canvas_(canvas), positions_(project_),
      pictures_(new CardPictures(this)) {
    connect(pictures_, &CardPictures::arrived, &canvas, &canvas::Canvas::repaintCards);
    connect(&workspace.document, &Document::replaced, this, [this] {
        positions_.forget();
        root_ = noRecord;
        rebuild();
        canvas_.fitAll();
        showStartIfLarge();
        Q_EMIT rootChanged();
    });
    connect(&workspace.document, &Document::changed, this, &MapPresenter::apply);
    connect(&workspace.selection(), &Selection::changed, this, &MapPresenter::showSelection);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] {
        showJourneys();
        canvas_.repaintCards();
    });
    connect(&workspace.annotations, &Annotations::changed, &canvas, &canvas::Canvas::repaintCards);
}

void MapPresenter::showStartIfLarge() {
    const Node& start = canvas_.scene().node(nodeOf(project_.find(project_.header().start)));
    const double readableZoom = 0.7 * fontScale();
    // An author who has chosen large letters would rather scroll than read small cards.
    const bool isTooSmall = fontScale() >= 1.3 && canvas_.zoom() < readableZoom;
    if (!start.exists() || (canvas_.scene().bounds().width() <= readableSpan && !isTooSmall)) {
        return;
    }
    canvas_.zoomAt({}, readableZoom);
    canvas_.centreOn(start.rect.center());
    // Where the game starts at an edge of the map, the view is not spent on the nothing beyond it.
    const QRectF map = canvas_.scene().bounds() + QMarginsF(40, 40, 40, 40);
    const QRectF view = canvas_.visibleRect();
    const auto inwards = [](double before, double after) { return std::max(before, 0.0) - std::max(after, 0.0); };
    const double across = inwards(map.left() - view.left(), view.right() - map.right());
    const double down =
        view.height() > map.height() ? 0 : inwards(map.top() - view.top(), view.bottom() - map.bottom());
    canvas_.scrollBy(canvas_.zoom() * QPointF(across, down));
    canvas_.bringIntoView(start.rect);
}

void MapPresenter::setRoot(RecordKey region) {
    if (std::exchange(root_, region) != region) {
        const QRectF area = positions_.boundsOf(positions_.cardsOf({region})) + roundRegion;
        notesInView_.clear();
        for (const RecordKey note : project_.keys(Collection::Stickies)) {
            if (area.intersects(positions_.boundsOf({note}))) {
                notesInView_.insert(note);
            }
        }
        rebuild();
        canvas_.fitAll();
        Q_EMIT rootChanged();
    }
}

void MapPresenter::setFilter(const QString& filter) {
    filter_ = filter.trimmed();
    canvas::Scene& scene = canvas_.changeScene();
    for (const Collection collection : {Collection::Locations, Collection::Stickies}) {
        for (const RecordKey key : project_.keys(collection)) {
            scene.setNode(key, describeNode(key));
        }
    }
}

void MapPresenter::setShowsJourneys(bool shows) {
    showsJourneys_ = shows;
    canvas_.changeScene();
    showJourneys();
}

bool MapPresenter::matchesFilter(RecordKey key) const {
    const model::Element& element = *project_.element(key);
    const auto has = [this](const std::string& text) { return toQt(text).contains(filter_, Qt::CaseInsensitive); };
    const auto isNamed = [this](RecordKey named) {
        return titleOf(project_, named).contains(filter_, Qt::CaseInsensitive);
    };
    const auto isThing = [&](RecordKey held) { return project_.get<model::Entity>(held) && isNamed(held); };
    const auto matches = [this](RecordKey member) { return matchesFilter(member); };
    return (isCollapsed(nodeOf(key)) && std::ranges::any_of(positions_.membersOf(key), matches)) || has(element.id) ||
           isNamed(key) || std::ranges::any_of(element.tags, has) || project_.holdsAny(element.id, isThing);
}

std::vector<canvas::NodeId> MapPresenter::matches() const {
    std::vector<canvas::NodeId> found;
    const canvas::Scene& scene = canvas_.scene();
    for (canvas::NodeId id = 0; !filter_.isEmpty() && id < std::ssize(scene.nodes()); ++id) {
        if (scene.node(id).exists() && !scene.node(id).dimmed) {
            found.push_back(id);
        }
    }
    return found;
}

bool MapPresenter::isCollapsed(RecordKey location) const {
    return collapsed_.contains(location) && !project_.isWithin(root_, location);
}

canvas::NodeId MapPresenter::nodeOf(RecordKey location) const {
    canvas::NodeId node = location;
    for (RecordKey outer = location; outer != noRecord && !collapsed_.empty(); outer = regionOf(project_, outer)) {
        if (isCollapsed(outer)) {
            node = outer;
        }
    }
    return node;
}

Node MapPresenter::describeNode(RecordKey key) const {
    Node node;
    const auto* location = project_.get<model::Location>(key);
    if (const auto* sticky = location ? nullptr : project_.get<model::Sticky>(key);
        sticky && (root_ == noRecord || notesInView_.contains(key))) {
        node.shape = Node::Shape::Note;
        node.rect = {positions_.of(key).value_or(QPointF()), sizeOfNote(*sticky)};
        node.colour = QColor(sticky->colour.empty() ? "#d9a441" : toQt(sticky->colour));
        node.dimmed = !filter_.isEmpty() && !matchesFilter(key);
    }
    const bool isNeighbour = neighbours_.contains(key);
    if (!location || nodeOf(key) != key || !(isNeighbour || isInView(key))) {
        return node;
    }
    const bool holdsOthers = positions_.isRegion(key);
    node.shape = holdsOthers && !isCollapsed(key) && !isNeighbour ? Node::Shape::Region : Node::Shape::Card;
    node.parent = key == root_ || isNeighbour ? canvas::noNode : regionOf(project_, key);
    node.rect = {positions_.of(key).value_or(QPointF()), cardSize};
    if (holdsOthers) {
        node.colour = colourOfRegion(*location);
    } else if (!location->colour.empty()) {
        node.colour = QColor(toQt(location->colour));
    }
    node.dimmed = isNeighbour || (!filter_.isEmpty() && !matchesFilter(key));

    if (node.isRegion()) {
        node.title = titleOf(project_, key);
    } else if (holdsOthers) {
        node.rect.moveTopLeft(positions_.middleOf(positions_.cardsOf({key})));
    }
    return node;
}

std::vector<Edge> MapPresenter::describeExits(RecordKey key) const {
    std::vector<Edge> edges;
    const auto* location = project_.get<model::Location>(key);
    std::unordered_map<RecordKey, std::ptrdiff_t> earlierExitsTo;
    for (int i = 0; location && i < std::ssize(location->exits); ++i) {
        const model::Exit& exit = location->exits[i];
        const RecordKey to = project_.find(exit.to, Collection::Locations);
        if (to == noRecord || !(isInView(key) || isInView(to))) {
            continue;
        }
        const auto& target = static_cast<const model::Location&>(*project_.record(to));
        const std::ptrdiff_t nth = earlierExitsTo[to]++;
        Edge edge{nodeOf(key), nodeOf(to)};
        edge.index = i;
        // In a story each choice has a line of its own, and those that lead back take the first lanes.
        const bool isStory = model::isStory(project_.header());
        const auto leadsBack = [&](const model::Exit& other) { return other.to == location->id; };
        const auto lane = isStory && to < key ? nth + std::ranges::count_if(target.exits, leadsBack) : nth;
        edge.backIndex = to == key || isStory ? -1 : nthExitTo(target, location->id, nth);
        edge.twoWay = edge.backIndex >= 0;
        // A pair is one edge, which the lower key draws; and a collapsed region hides its inner exits.
        if ((edge.twoWay && to < key) || (edge.from == edge.to && (key != to || edge.from != key))) {
            continue;
        }
        edge.bend = static_cast<int>(lane % 2 == 0 ? -lane / 2 : (lane + 1) / 2) * (to < key ? -1 : 1);
        labelEdge(project_, edge, exit, edge.twoWay ? &target.exits[edge.backIndex] : nullptr);
        edges.push_back(std::move(edge));
    }
    return edges;
}

void MapPresenter::rebuild() {
    const std::vector<RecordKey>& locations = project_.keys(Collection::Locations);
    collapsed_.clear();
    neighbours_.clear();
    for (const RecordKey key : locations) {
        if (project_.get<model::Location>(key)->collapsed && positions_.isRegion(key)) {
            collapsed_.insert(key);
        }
    }
    positions_.placeMissing(locations);
    positions_.placeMissing(project_.keys(Collection::Stickies));
    canvas::Scene& scene = canvas_.changeScene();
    scene.clear();
    canvas_.painter().invalidateAll();
    for (const RecordKey key : locations) {
        std::vector<Edge> edges = describeExits(key);
        for (std::size_t i = 0; root_ != noRecord && i < edges.size(); ++i) {
            for (const RecordKey end : {edges[i].from, edges[i].to}) {
                if (!isInView(end)) {
                    neighbours_.insert(end);
                }
            }
        }
        scene.setEdges(key, std::move(edges));
    }
    setFilter(filter_);
    showJourneys();
    showSelection();
}

bool MapPresenter::needsRebuild(const Change& change) const {
    return std::any_of(change.records.begin(), change.records.end(), [this](const Change::Record& record) {
        if (record.key == headerKey) {
            return model::isStory(static_cast<const model::Header&>(*record.before)) !=
                   model::isStory(project_.header());
        }
        const auto* before = dynamic_cast<const model::Location*>(record.before.get());
        const auto* after = dynamic_cast<const model::Location*>(record.after.get());
        if (!before && !after) {
            return false;
        }
        const bool isNested = before && after && before->parent == after->parent && before->id == after->id;
        const auto isFolded = [this](const model::Location* location) {
            const RecordKey region = location ? project_.find(location->parent) : noRecord;
            return location && (location->collapsed || isCollapsed(nodeOf(region)));
        };
        const bool foldChanges = before && after && before->collapsed != after->collapsed;
        return foldChanges || (!isNested && (isFolded(before) || isFolded(after))) ||
               (root_ != noRecord && !(isNested && sameExits(*before, *after)));
    });
}

void MapPresenter::applyToLocation(const Change::Record& record, std::set<RecordKey>& nodes,
                                   std::set<RecordKey>& exits) const {
    const auto* before = static_cast<const model::Location*>(record.before.get());
    const auto* after = static_cast<const model::Location*>(record.after.get());
    const bool keepsId = before && after && before->id == after->id;
    nodes.insert({record.key, nodeOf(record.key)});
    for (const model::Location* location : {before, after}) {
        if (location && !(keepsId && before->parent == after->parent)) {
            nodes.insert(project_.find(location->parent, Collection::Locations));
        }
        if (location && !(keepsId && sameExits(*before, *after))) {
            exits.insert(record.key);
            // The far end of an exit may draw the pair. One that is as it was, and where it was, changes nothing there.
            const bool keepsOrder = keepsId && before->exits.size() == after->exits.size();
            for (std::size_t i = 0; i < location->exits.size(); ++i) {
                if (!keepsOrder || !looksAlike(before->exits[i], after->exits[i])) {
                    exits.insert(project_.find(location->exits[i].to, Collection::Locations));
                }
            }
        }
        if (!location || keepsId) {
            continue;
        }
        for (const RecordKey other : project_.mentioning(location->id)) {
            if (project_.collectionOf(other) == Collection::Locations) {
                nodes.insert(other);
                exits.insert(other);
            }
        }
    }
}

void MapPresenter::apply(const Change& change) {
    if (root_ != noRecord && !positions_.isRegion(root_)) {
        setRoot(noRecord);
        return;
    }
    if (needsRebuild(change)) {
        rebuild();
        return;
    }
    std::set<RecordKey> nodes;
    std::set<RecordKey> exits;
    for (const Change::Record& record : change.records) {
        const auto collection = project_.collectionOf(record.key);
        if (collection == Collection::Locations) {
            applyToLocation(record, nodes, exits);
        } else if (collection == Collection::Stickies) {
            nodes.insert(record.key);
            notesInView_.insert(record.key);
        }
        // A condition on an exit is shown by the names of what it mentions.
        const bool isRenamed =
            record.before && record.after && model::displayName(*record.before) != model::displayName(*record.after);
        for (const RecordKey other : isRenamed ? project_.mentioning(record.after->id) : std::vector<RecordKey>()) {
            const auto* location = project_.get<model::Location>(other);
            for (std::size_t i = 0; location && i < location->exits.size(); ++i) {
                if (!location->exits[i].condition.text.empty()) {
                    exits.insert({other, project_.find(location->exits[i].to, Collection::Locations)});
                }
            }
        }
        for (const model::Element* version : {record.before.get(), record.after.get()}) {
            // A card shows that the game starts there, and what it holds.
            const std::string* shownOn = collection == Collection::Entities ? holderIdOf(version) : nullptr;
            if (const auto* header = dynamic_cast<const model::Header*>(version)) {
                shownOn = &header->start;
            }
            if (shownOn) {
                canvas_.repaintCard(nodeOf(project_.find(*shownOn, Collection::Locations)));
            }
        }
    }
    nodes.erase(noRecord);
    exits.erase(noRecord);
    for (const RecordKey key : nodes) {
        // A region that loses its last member becomes a card where its title was.
        if (canvas_.scene().node(key).isRegion() && project_.element(key) && !positions_.isRegion(key)) {
            positions_.suggest(key, canvas_.snapped(canvas_.scene().node(key).rect.topLeft()));
        }
    }
    positions_.placeMissing({nodes.begin(), nodes.end()});
    std::vector<std::pair<RecordKey, Node>> changed;
    for (const RecordKey key : nodes) {
        if (Node node = describeNode(key); !node.looksLike(canvas_.scene().node(key))) {
            changed.emplace_back(key, std::move(node));
        }
        canvas_.repaintCard(key);
    }
    // Regions first let go of their parents, so that no order of arrival can make a loop.
    for (const auto& [key, node] : changed) {
        if (canvas_.changeScene().node(key).isRegion()) {
            canvas_.changeScene().setParent(key, canvas::noNode);
        }
    }
    for (auto& [key, node] : changed) {
        canvas_.changeScene().setNode(key, std::move(node));
    }
    for (const RecordKey key : exits) {
        canvas_.changeScene().setEdges(key, describeExits(key));
    }
    if (!exits.empty()) {
        showSelection();
    }
}

void MapPresenter::showJourneys() {
    std::vector<Edge> edges;
    std::map<std::pair<int, int>, int> sharing;
    const std::vector<Journey>& journeys = workspace_.diagnostics.journeys().byEffect;
    for (int i = 0; showsJourneys_ && i < std::ssize(journeys); ++i) {
        const RecordKey from =
            journeys[i].from.empty() ? noRecord : project_.find(journeys[i].from, Collection::Locations);
        Edge edge{nodeOf(from), nodeOf(project_.find(journeys[i].to, Collection::Locations))};
        edge.style = Edge::Style::Indirect;
        edge.index = i;
        edge.bend = sharing[{edge.from, edge.to}]++ + (from == noRecord ? 0 : 2);
        edge.label = journeys[i].cause.empty() ? tr("by an action") : tr("via %1").arg(toQt(journeys[i].cause));
        if (edge.from != edge.to) {
            edges.push_back(std::move(edge));
        }
    }
    // Not through changeScene: a check that ends must not cancel a drag.
    canvas_.scene().setEdges(journeysOwner, std::move(edges));
}

std::vector<Address> MapPresenter::addressesOf(canvas::EdgeId id) const {
    const Edge* edge = canvas_.scene().edge(id);
    if (!edge) {
        return {};
    }
    if (id.owner == journeysOwner) {
        return {project_.resolve(workspace_.diagnostics.journeys().byEffect[edge->index].place).element};
    }
    std::vector<Address> exits{Address(id.owner).child("exits", edge->index)};
    if (edge->twoWay) {
        exits.push_back(
            Address(project_.find(project_.get<model::Exit>(exits.front())->to)).child("exits", edge->backIndex));
    }
    return exits;
}

void MapPresenter::showSelection() {
    std::vector<canvas::NodeId> nodes;
    canvas::EdgeId edge;
    for (const Address& address : workspace_.selection().all()) {
        const auto* exit = project_.get<model::Exit>(address);
        if (address.isRecord() && project_.element(address) && canvas_.scene().node(nodeOf(address.record)).exists()) {
            nodes.push_back(nodeOf(address.record));
        }
        if (!exit) {
            continue;
        }
        for (const int owner : {address.record, project_.find(exit->to, Collection::Locations)}) {
            for (std::size_t i = 0; canvas_.scene().edge({owner, i}); ++i) {
                const std::vector<Address> exits = addressesOf({owner, i});
                if (std::ranges::find(exits, address) != exits.end()) {
                    edge = {owner, i};
                }
            }
        }
    }
    canvas_.setSelection(std::move(nodes), edge);
}

} // namespace wend
