#include "editor/widgets/canvas/scene.h"

#include "editor/widgets/canvas/region_titles.h"
#include "player/support/style/theme.h"

#include <QFontMetricsF>

#include <numeric>

namespace wend::canvas {
namespace {

constexpr int borderGap = 24;
/// With more cards moved than this, redrawing every border is quicker than finding those that were touched.
constexpr std::size_t mostDirtyRects = 64;
constexpr double titleHeight = 22;

} // namespace

void Scene::clear() {
    nodes_.clear();
    edges_.clear();
    regions_.clear();
    index_.clear();
    selected_.clear();
    ++revision_;
}

void Scene::setNode(NodeId id, Node node) {
    nodes_.resize(std::max<std::size_t>(nodes_.size(), id + 1));
    const NodeId parent = node.exists() ? node.parent : noNode;
    Node& old = nodes_[id];
    const bool looksTheSame =
        old.shape == node.shape && old.title == node.title && (node.isRegion() || old.rect == node.rect);
    node.parent = old.parent;
    node.selected = old.selected;
    if (node.isRegion() && old.isRegion()) {
        node.rect = old.rect;
    }
    if (!looksTheSame || old.colour != node.colour) {
        ++revision_;
    }
    if (!looksTheSame) {
        updateIndex(id, false);
    }
    old = std::move(node);
    setParent(id, parent);
    if (!looksTheSame) {
        updateIndex(id, true);
        invalidateBorders(old.isRegion() ? id : parent);
    }
}

void Scene::setEdges(int owner, std::vector<Edge> edges) {
    edges_.resize(std::max<std::size_t>(edges_.size(), owner + 1));
    edges_[owner] = std::move(edges);
}

void Scene::moveNode(NodeId id, QPointF topLeft) {
    if (topLeft == nodes_[id].rect.topLeft()) {
        return;
    }
    updateIndex(id, false);
    nodes_[id].rect.moveTopLeft(topLeft);
    updateIndex(id, true);
    invalidateBorders(nodes_[id].parent);
    ++revision_;
}

void Scene::setParent(NodeId id, NodeId parent) {
    const NodeId old = std::exchange(nodes_[id].parent, parent);
    if (old != parent && old != noNode) {
        regions_[old].members.erase(id);
        invalidateBorders(old);
    }
    if (old != parent && parent != noNode) {
        regions_[parent].members.insert(id);
        invalidateBorders(parent);
    }
}

void Scene::select(std::vector<NodeId> ids) {
    for (const NodeId id : selected_) {
        nodes_[id].selected = false;
    }
    std::erase_if(ids, [this](NodeId id) { return !node(id).exists() || std::exchange(nodes_[id].selected, true); });
    selected_ = std::move(ids);
}

void Scene::updateIndex(NodeId id, bool isPresent) {
    const Node& card = nodes_[id];
    if (card.exists() && !card.isRegion()) {
        if (isPresent) {
            index_.add(id, card.rect);
        } else {
            index_.remove(id, card.rect);
        }
        if (dirtyRects_.size() < mostDirtyRects) {
            dirtyRects_.push_back(card.rect);
        }
    }
}

std::vector<NodeId> Scene::cardsIn(const QRectF& rect) const {
    std::vector<NodeId> cards = index_.near(rect);
    std::erase_if(cards, [&](NodeId id) { return !nodes_[id].rect.intersects(rect); });
    return cards;
}

void Scene::invalidateBorders(NodeId region) {
    for (; region != noNode; region = node(region).parent) {
        regions_[region].isStale = true;
        isStale_ = true;
    }
}

void Scene::updateBorders() {
    const std::vector<QRectF> dirty = std::exchange(dirtyRects_, {});
    for (auto region = regions_.begin(); region != regions_.end() && !dirty.empty(); ++region) {
        const auto touches = [&](const QRectF& rect) { return rect.intersects(region->second.border.bounds()); };
        if (dirty.size() == mostDirtyRects || std::any_of(dirty.begin(), dirty.end(), touches)) {
            invalidateBorders(region->first);
        }
    }
    if (!std::exchange(isStale_, false)) {
        return;
    }
    std::erase_if(regions_,
                  [this](const auto& entry) { return !node(entry.first).isRegion() && entry.second.members.empty(); });
    for (auto& [id, region] : regions_) {
        updateBorder(id, region);
        region.depth = 0;
        for (NodeId outer = node(id).parent; outer != noNode; outer = node(outer).parent) {
            ++region.depth;
        }
    }
}

void Scene::updateBorder(NodeId id, Region& region) {
    if (!std::exchange(region.isStale, false) || !node(id).isRegion()) {
        return;
    }
    std::vector<QRect> kept;
    for (const NodeId member : region.members) {
        if (node(member).isRegion()) {
            updateBorder(member, regions_[member]);
            const QRegion& area = regions_[member].border.area();
            kept.insert(kept.end(), area.begin(), area.end());
        } else {
            kept.push_back(node(member).rect.toRect());
        }
    }
    QRectF& title = nodes_[id].rect;
    if (!kept.empty()) {
        // The title stands in the top left corner, or where the border must give way to others, above the highest
        // member.
        QRect first = *std::min_element(kept.begin(), kept.end(), [](const QRect& a, const QRect& b) {
            return std::pair(a.top(), a.left()) < std::pair(b.top(), b.left());
        });
        const QRect all = std::accumulate(kept.begin(), kept.end(), QRect(), std::bit_or());
        const bool isUnderNote =
            !cardsIn(QRectF(all.left(), all.top() - titleHeight - 12, 150, titleHeight + 10)).empty();
        if (!isUnderNote && obstaclesIn(all + QMargins(borderGap, 3 * borderGap, borderGap, borderGap), id).empty()) {
            first = all;
        }
        title = {first.left() - 4.0, first.top() - titleHeight - 8,
                 QFontMetricsF(regionTitleFont()).horizontalAdvance(node(id).title.left(60)) + 18, titleHeight};
    }
    kept.push_back(title.toRect().adjusted(4, borderGap - 6, -borderGap / 2, 8));
    QRect box;
    for (QRect& rect : kept) {
        rect.adjust(-borderGap, -borderGap, borderGap, borderGap);
        box |= rect;
    }
    region.border = Border(kept, obstaclesIn(box, id));
}

std::vector<QRect> Scene::obstaclesIn(const QRect& box, NodeId region) const {
    std::vector<QRect> obstacles;
    for (const NodeId card : cardsIn(box)) {
        if (node(card).shape == Node::Shape::Card && !isInside(card, region)) {
            obstacles.push_back(node(card).rect.toRect());
        }
    }
    return obstacles;
}

const Edge* Scene::edge(EdgeId id) const {
    const bool exists = id.owner >= 0 && id.owner < std::ssize(edges_) && id.position < edges_[id.owner].size();
    return exists ? &edges_[id.owner][id.position] : nullptr;
}

QRectF Scene::extent(NodeId id) const {
    const auto region = node(id).isRegion() ? regions_.find(id) : regions_.end();
    return region == regions_.end() ? node(id).rect : region->second.border.bounds();
}

QRectF Scene::bounds() const {
    QRectF all;
    for (NodeId id = 0; id < std::ssize(nodes_); ++id) {
        if (nodes_[id].exists() && nodes_[id].parent == noNode) {
            all |= extent(id);
        }
    }
    return all;
}

bool Scene::isInside(NodeId id, NodeId region) const {
    while (id != noNode && id != region) {
        id = node(id).parent;
    }
    return id != noNode;
}

} // namespace wend::canvas
