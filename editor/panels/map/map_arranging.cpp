#include "editor/panels/map/map_arranging.h"

#include "editor/panels/map/map_edits.h"
#include "editor/panels/map/map_occupancy.h"

namespace wend {
namespace {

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

/// Where one edge or middle line of a rectangle lies. The other coordinate is 0.
QPointF edgeOf(const QRectF& rect, Qt::Alignment edge) {
    switch (edge.toInt()) {
    case Qt::AlignLeft: return {rect.left(), 0};
    case Qt::AlignRight: return {rect.right(), 0};
    case Qt::AlignHCenter: return {rect.center().x(), 0};
    case Qt::AlignTop: return {0, rect.top()};
    case Qt::AlignBottom: return {0, rect.bottom()};
    default: return {0, rect.center().y()};
    }
}

/// Takes each note along with its card, and out from under whatever has landed on it.
void placeNotes(Edit& edit, const canvas::Scene& scene, const std::unordered_map<RecordKey, QPointF>& moved) {
    Occupancy occupancy;
    for (const RecordKey key : edit.project().keys(model::Collection::Locations)) {
        if (const canvas::Node& node = scene.node(key); node.shape == canvas::Node::Shape::Card) {
            occupancy.take({moved.contains(key) ? moved.at(key) : node.rect.topLeft(), cardSize});
        }
    }
    for (const RecordKey key : edit.project().keys(model::Collection::Stickies)) {
        QRectF note = scene.node(key).rect;
        if (!scene.node(key).exists()) {
            continue;
        }
        if (const auto card = moved.find(cardNearest(scene, note)); card != moved.end()) {
            note.translate(card->second - scene.node(card->first).rect.topLeft());
        }
        if (occupancy.isTaken(note)) {
            note.translate(occupancy.offsetToFreeSpace(note + cardGap));
        }
        occupancy.take(note);
        setPosition(edit, key, note.topLeft());
    }
}

} // namespace

void alignCards(MapGraph& graph, std::vector<RecordKey> keys, Qt::Alignment edge) {
    const canvas::Scene& scene = graph.canvas().scene();
    const auto measure = [edge](const QRectF& rect) { return edgeOf(rect, edge); };
    std::erase_if(keys, [&](RecordKey key) { return !scene.node(key).exists(); });
    QRectF all;
    for (const RecordKey key : keys) {
        all |= scene.extent(key);
    }
    // Those that would land on each other make way along the line, and keep their order.
    const QPointF line = edge & Qt::AlignHorizontal_Mask ? QPointF(0, 1) : QPointF(1, 0);
    const auto along = [line](QPointF point) { return QPointF::dotProduct(point, line); };
    std::ranges::stable_sort(keys, {}, [&](RecordKey key) { return along(scene.extent(key).topLeft()); });
    graph.edit(MapPresenter::tr("Align"), [&](Edit& edit) {
        double taken = along(all.topLeft());
        for (const RecordKey key : keys) {
            const QRectF rect = scene.extent(key);
            const double overlap = taken - along(rect.topLeft());
            const double step = canvas::Canvas::gridStep;
            const QPointF aside = line * (overlap > 0 ? std::ceil((overlap + cardGap.left()) / step) * step : 0);
            graph.shift(edit, {key}, measure(all) - measure(rect) + aside);
            taken = along(rect.bottomRight() + aside);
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
    graph.edit(MapPresenter::tr("Distribute"), [&](Edit& edit) {
        for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(keys.size() - 1);
            graph.shift(edit, {keys[i]},
                        axis * (std::lerp(along(keys.front()), along(keys.back()), share) - along(keys[i])));
        }
        return graph.workspace().selection().all();
    });
}

void layOutCards(MapGraph& graph, const std::vector<RecordKey>& locations) {
    const MapPositions& positions = graph.presenter().positions();
    std::vector<RecordKey> cards = positions.cardsOf(locations);
    const bool isWhole = cards.size() < 2;
    if (isWhole) {
        const RecordKey root = graph.presenter().root();
        cards = positions.cardsOf(root == noRecord ? graph.workspace().project().keys(model::Collection::Locations)
                                                   : std::vector{root});
    }
    const QPointF corner = graph.canvas().snapped(positions.boundsOf(cards).topLeft());
    graph.edit(MapPresenter::tr("Lay out"), [&](Edit& edit) {
        std::unordered_map<RecordKey, QPointF> moved;
        for (const auto& [key, at] : positions.layOut(cards)) {
            moved[key] = corner + at;
            setPosition(edit, key, corner + at);
        }
        placeNotes(edit, graph.canvas().scene(), moved);
        return graph.workspace().selection().all();
    });
    if (isWhole) {
        graph.canvas().fitAll();
    }
}

} // namespace wend
