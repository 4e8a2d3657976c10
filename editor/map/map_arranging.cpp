#include "editor/map/map_arranging.h"

#include "editor/canvas/card_index.h"
#include "editor/map/map_cards.h"
#include "editor/map/map_edits.h"

#include <unordered_set>

namespace wend {
namespace {

constexpr QMarginsF cardGap(19, 19, 19, 19);
/// Room for two borders and a title, at each depth of regions.
constexpr QMarginsF regionGap(40, 60, 40, 60);

/// The shortest step on the grid, or nearly, that takes a rectangle to where nothing is.
QPointF stepToFreeGround(const QRectF& rect, const std::function<bool(const QRectF&)>& isTaken) {
    constexpr int ways = 24;
    // Each ring is wider than the last, so that even the middle of a huge map is soon left behind.
    for (int ring = 0;; ring += 1 + ring / 8) {
        for (int way = 0; way < (ring == 0 ? 1 : ways); ++way) {
            // Downwards and to the right come first.
            const double angle = M_PI_2 - 2 * M_PI * way / ways;
            const QPointF step = QPointF(std::round(ring * std::cos(angle)), std::round(ring * std::sin(angle))) *
                                 canvas::Canvas::gridStep;
            if (!isTaken(rect.translated(step))) {
                return step;
            }
        }
    }
}

QPointF stepToFreeGround(const QRectF& rect, const canvas::Scene& scene) {
    return stepToFreeGround(rect, [&](const QRectF& at) { return !scene.cardsIn(at).empty(); });
}

RecordKey cardNearest(const canvas::Scene& scene, const QRectF& note) {
    constexpr double reach = 400;
    RecordKey nearest = noRecord;
    const auto distance = [&](RecordKey key) { return QLineF(scene.node(key).rect.center(), note.center()).length(); };
    for (const RecordKey key : scene.cardsIn(note + QMarginsF(reach, reach, reach, reach))) {
        if (scene.node(key).shape == canvas::Node::Shape::Card &&
            (nearest == noRecord || distance(key) < distance(nearest))) {
            nearest = key;
        }
    }
    return nearest;
}

/// Takes each note along with its card, and out from under whatever has landed on it.
void placeNotes(Edit& edit, const canvas::Scene& scene, const std::unordered_map<RecordKey, QPointF>& moved) {
    std::vector<QRectF> taken;
    canvas::CardIndex index;
    const auto take = [&](const QRectF& rect) {
        index.add(static_cast<int>(taken.size()), rect);
        taken.push_back(rect);
    };
    for (const RecordKey key : edit.project().keys(model::Collection::Locations)) {
        if (const canvas::Node& node = scene.node(key); node.shape == canvas::Node::Shape::Card) {
            take({moved.contains(key) ? moved.at(key) : node.rect.topLeft(), cardSize});
        }
    }
    const auto isTaken = [&](const QRectF& rect) {
        const std::vector<int> near = index.near(rect);
        return std::any_of(near.begin(), near.end(), [&](int other) { return taken[other].intersects(rect); });
    };
    for (const RecordKey key : edit.project().keys(model::Collection::Stickies)) {
        QRectF note = scene.node(key).rect;
        if (!scene.node(key).exists()) {
            continue;
        }
        if (const auto card = moved.find(cardNearest(scene, note)); card != moved.end()) {
            note.translate(card->second - scene.node(card->first).rect.topLeft());
        }
        if (isTaken(note)) {
            note.translate(stepToFreeGround(note + cardGap, isTaken));
        }
        take(note);
        setPosition(edit, key, note.topLeft());
    }
}

} // namespace

void alignCards(MapGraph& graph, const std::vector<RecordKey>& keys, Qt::Alignment edge) {
    const canvas::Scene& scene = graph.canvas().scene();
    const auto measure = [edge](const QRectF& rect) {
        return QPointF(edge & Qt::AlignLeft      ? rect.left()
                       : edge & Qt::AlignRight   ? rect.right()
                       : edge & Qt::AlignHCenter ? rect.center().x()
                                                 : 0,
                       edge & Qt::AlignTop       ? rect.top()
                       : edge & Qt::AlignBottom  ? rect.bottom()
                       : edge & Qt::AlignVCenter ? rect.center().y()
                                                 : 0);
    };
    QRectF all;
    for (const RecordKey key : keys) {
        all |= scene.extent(key);
    }
    graph.edit(MapScene::tr("Align"), [&](Edit& edit) {
        for (const RecordKey key : keys) {
            graph.shift(edit, {key}, scene.node(key).exists() ? measure(all) - measure(scene.extent(key)) : QPointF());
        }
        return graph.workspace().selection().all();
    });
}

void distributeCards(MapGraph& graph, std::vector<RecordKey> keys, Qt::Orientation orientation) {
    const canvas::Scene& scene = graph.canvas().scene();
    const QPointF axis = orientation == Qt::Horizontal ? QPointF(1, 0) : QPointF(0, 1);
    const auto along = [&](RecordKey key) { return QPointF::dotProduct(scene.extent(key).center(), axis); };
    std::erase_if(keys, [&](RecordKey key) { return !scene.node(key).exists(); });
    std::sort(keys.begin(), keys.end(), [&](RecordKey a, RecordKey b) { return along(a) < along(b); });
    graph.edit(MapScene::tr("Distribute"), [&](Edit& edit) {
        for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(keys.size() - 1);
            graph.shift(edit, {keys[i]},
                        axis * (std::lerp(along(keys.front()), along(keys.back()), share) - along(keys[i])));
        }
        return graph.workspace().selection().all();
    });
}

void layOutCards(MapGraph& graph, const std::vector<RecordKey>& locations) {
    const MapPositions& positions = graph.scene().positions();
    std::vector<RecordKey> cards = positions.cardsOf(locations);
    const bool isWhole = cards.size() < 2;
    if (isWhole) {
        const RecordKey root = graph.scene().root();
        cards = positions.cardsOf(root == noRecord ? graph.workspace().project().keys(model::Collection::Locations)
                                                   : std::vector{root});
    }
    const QPointF corner = graph.canvas().snapped(positions.boundsOf(cards).topLeft());
    graph.edit(MapScene::tr("Lay out"), [&](Edit& edit) {
        std::unordered_map<RecordKey, QPointF> moved;
        for (const auto& [key, at] : positions.layOut(cards)) {
            setPosition(edit, key, moved[key] = corner + at);
        }
        placeNotes(edit, graph.canvas().scene(), moved);
        return graph.workspace().selection().all();
    });
    if (isWhole) {
        graph.canvas().fitAll();
    }
}

QPointF freeSpot(MapGraph& graph) {
    const QRectF card(graph.cornerFor(graph.canvas().focusOfAttention()), cardSize);
    return card.center() + stepToFreeGround(card + cardGap, graph.canvas().scene());
}

void findRoomFor(MapGraph& graph, Edit& edit, const std::vector<Address>& added) {
    const Project& project = edit.project();
    const MapPositions& positions = graph.scene().positions();
    std::vector<RecordKey> keys;
    for (const Address& address : added) {
        keys.push_back(address.record);
    }
    std::vector<RecordKey> cards = positions.cardsOf(keys);
    std::erase_if(cards, [&](RecordKey key) { return !positions.of(key); });
    const std::unordered_set<RecordKey> outermost(keys.begin(), keys.end());
    QRectF ground;
    for (const RecordKey card : cards) {
        const auto* note = project.get<model::Sticky>(card);
        QRectF rect(*positions.of(card), note ? sizeOfNote(*note) : cardSize);
        for (RecordKey inner = card; inner != noRecord && !outermost.contains(inner);
             inner = regionOf(project, inner)) {
            rect += regionGap;
        }
        ground |= rect + cardGap;
    }
    if (!cards.empty()) {
        graph.shift(edit, cards, stepToFreeGround(ground, graph.canvas().scene()));
    }
}

} // namespace wend
