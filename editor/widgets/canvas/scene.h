#pragma once

#include "editor/widgets/canvas/border.h"
#include "editor/widgets/canvas/card_index.h"

#include <QColor>
#include <QPainterPath>
#include <QString>

#include <map>
#include <set>
#include <vector>

/// A graph editor that knows no game terms.
namespace wend::canvas {

/// Small and dense, since they index vectors.
using NodeId = int;
constexpr NodeId noNode = -1;

struct Node {
    /// A region is drawn as a border round its members, and its rectangle is the title on that border.
    enum class Shape : std::uint8_t { Absent, Card, Note, Region };

    Shape shape = Shape::Absent;
    bool dimmed = false;
    bool selected = false;
    NodeId parent = noNode;
    QRectF rect;
    QColor colour;
    /// A region's; a card's contents are painted by the Graph.
    QString title;
    /// Rows that links start from, as distances from the top to their middles.
    std::vector<double> ports;

    bool exists() const { return shape != Shape::Absent; }
    bool isRegion() const { return shape == Shape::Region; }
    /// Whether setting one in place of the other would change nothing.
    bool looksLike(const Node& other) const {
        return shape == other.shape && dimmed == other.dimmed && parent == other.parent && colour == other.colour &&
               title == other.title && ports == other.ports && (isRegion() || rect == other.rect);
    }
};

struct Edge {
    /// The last two are dashed, and the ends of an indirect edge cannot be dragged.
    enum class Style : std::uint8_t { Plain, Conditional, Locked, Returning, Indirect };

    /// With no `from`, the edge is a short arrow out of thin air.
    NodeId from = noNode;
    NodeId to = noNode;
    int port = -1;
    Style style = Style::Plain;
    bool twoWay = false;
    /// Parts edges that join the same two nodes; 0 is straight.
    int bend = 0;
    QString label;
    /// For the Graph's own use.
    int index = -1;
    int backIndex = -1;

    bool operator==(const Edge&) const = default;
};

/// Edges are replaced in groups, each under an owner of the Graph's choosing.
struct EdgeId {
    int owner = -1;
    std::size_t position = 0;

    bool operator==(const EdgeId&) const = default;
};

struct Region {
    std::set<NodeId> members;
    Border border;
    int depth = 0;
    bool isStale = true;
};

/// What a canvas shows. Changing one node costs that node and the borders round it.
class Scene {
public:
    void clear();
    /// Keeps whether it is selected.
    void setNode(NodeId id, Node node);
    void setEdges(int owner, std::vector<Edge> edges);
    void moveNode(NodeId id, QPointF topLeft);
    void setParent(NodeId id, NodeId parent);
    void select(std::vector<NodeId> ids);

    /// Redraws the borders that have gone stale. Call it before reading regions or their rectangles.
    void updateBorders();

    const Node& node(NodeId id) const { return id >= 0 && id < std::ssize(nodes_) ? nodes_[id] : absent_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<std::vector<Edge>>& edges() const { return edges_; }
    const Edge* edge(EdgeId id) const;
    const std::map<NodeId, Region>& regions() const { return regions_; }
    const std::vector<NodeId>& selected() const { return selected_; }

    /// The cards and notes that touch a rectangle, in the order in which they are painted.
    std::vector<NodeId> cardsIn(const QRectF& rect) const;
    /// A card's rectangle, or all that a region's border takes in.
    QRectF extent(NodeId id) const;
    QRectF bounds() const;
    bool isInside(NodeId id, NodeId region) const;
    /// Grows whenever anything comes, goes or moves.
    int revision() const { return revision_; }

private:
    /// Enters a card in the index where it stands, or takes it out.
    void updateIndex(NodeId id, bool isPresent);
    void invalidateBorders(NodeId region);
    void updateBorder(NodeId id, Region& region);
    std::vector<QRect> obstaclesIn(const QRect& box, NodeId region) const;

    Node absent_;
    std::vector<Node> nodes_;
    std::vector<std::vector<Edge>> edges_;
    std::map<NodeId, Region> regions_;
    CardIndex index_;
    /// Where cards have come or gone since the borders were drawn. Any border there may have to give way.
    std::vector<QRectF> dirtyRects_;
    std::vector<NodeId> selected_;
    bool isStale_ = false;
    int revision_ = 0;
};

} // namespace wend::canvas
