#include "editor/canvas/scene.h"

#include "editor/canvas/geometry.h"
#include "player/style/theme.h"

#include <QFontMetricsF>

namespace wend::canvas {
namespace {

constexpr double borderGap = 26;
constexpr double titleHeight = 22;

} // namespace

void Scene::clear() {
    nodes_.clear();
    edges_.clear();
    regions_.clear();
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
    node.rect = node.isRegion() && old.isRegion() ? old.rect : node.rect;
    revision_ += looksTheSame && old.colour == node.colour ? 0 : 1;
    old = std::move(node);
    setParent(id, parent);
    if (!looksTheSame) {
        unsettle(old.isRegion() ? id : parent);
    }
}

void Scene::setEdges(int owner, std::vector<Edge> edges) {
    edges_.resize(std::max<std::size_t>(edges_.size(), owner + 1));
    edges_[owner] = std::move(edges);
}

void Scene::moveNode(NodeId id, QPointF topLeft) {
    nodes_[id].rect.moveTopLeft(topLeft);
    unsettle(nodes_[id].parent);
    ++revision_;
}

void Scene::setParent(NodeId id, NodeId parent) {
    const NodeId old = std::exchange(nodes_[id].parent, parent);
    if (old != parent && old != noNode) {
        regions_[old].members.erase(id);
        unsettle(old);
    }
    if (old != parent && parent != noNode) {
        regions_[parent].members.insert(id);
        unsettle(parent);
    }
}

void Scene::select(std::vector<NodeId> ids) {
    for (const NodeId id : selected_) {
        nodes_[id].selected = false;
    }
    std::erase_if(ids, [this](NodeId id) { return !node(id).exists() || std::exchange(nodes_[id].selected, true); });
    selected_ = std::move(ids);
}

void Scene::unsettle(NodeId region) {
    for (; region != noNode; region = node(region).parent) {
        regions_[region].isStale = isStale_ = true;
    }
}

void Scene::settle() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    std::erase_if(regions_,
                  [this](const auto& entry) { return !node(entry.first).isRegion() && entry.second.members.empty(); });
    for (auto& [id, region] : regions_) {
        settle(id, region);
        region.depth = 0;
        for (NodeId outer = node(id).parent; outer != noNode; outer = node(outer).parent) {
            ++region.depth;
        }
    }
}

void Scene::settle(NodeId id, Region& region) {
    if (!std::exchange(region.isStale, false) || !node(id).isRegion()) {
        return;
    }
    QPolygonF points;
    const auto addCorners = [&](const QRectF& rect) {
        points << rect.topLeft() << rect.topRight() << rect.bottomLeft() << rect.bottomRight();
    };
    for (const NodeId member : region.members) {
        if (node(member).isRegion()) {
            settle(member, regions_[member]);
            points << regions_[member].border;
        } else {
            addCorners(node(member).rect);
        }
    }
    QRectF& title = nodes_[id].rect;
    if (!points.isEmpty()) {
        // The title stands above the leftmost of the highest members.
        const double top = points.boundingRect().top();
        double left = std::numeric_limits<double>::max();
        for (const QPointF point : points) {
            left = point.y() <= top + 2 ? std::min(left, point.x()) : left;
        }
        title = {left, top - titleHeight - 8,
                 QFontMetricsF(captionFont()).horizontalAdvance(node(id).title.left(60)) + 18, titleHeight};
    }
    addCorners(title.adjusted(0, titleHeight * 0.7, -borderGap / 2, 0));
    region.border = roundedHull(std::move(points), borderGap);
}

const Edge* Scene::edge(EdgeId id) const {
    const bool exists = id.owner >= 0 && id.owner < std::ssize(edges_) && id.position < edges_[id.owner].size();
    return exists ? &edges_[id.owner][id.position] : nullptr;
}

QRectF Scene::extent(NodeId id) const {
    const auto region = node(id).isRegion() ? regions_.find(id) : regions_.end();
    return region == regions_.end() ? node(id).rect : region->second.border.boundingRect();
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
