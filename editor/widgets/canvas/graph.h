#pragma once

#include "editor/widgets/canvas/scene.h"

#include <optional>

class QMimeData;
class QPainter;

namespace wend::canvas {

/// What is under the pointer. It picks the gesture; there are no tool modes.
struct Hit {
    enum class Part : std::uint8_t { Nothing, Body, Rim, Port, Edge, EdgeStart, EdgeEnd };

    Part part = Part::Nothing;
    QPointF at;
    NodeId node = noNode;
    /// The port, or on a body the row of one.
    int port = -1;
    /// On a rim, which side or corner; see sidePosition.
    QPoint side;
    EdgeId edge;
    /// The innermost region round the point.
    NodeId region = noNode;

    bool isOnNode() const { return part == Part::Body || part == Part::Rim || part == Part::Port; }
    bool isOnEdge() const { return part >= Part::Edge; }
};

struct LinkRequest {
    Hit from;
    /// With no node, the link was let go over empty space.
    Hit to;
    bool oneWay = false;
};

/// How much a card shows. A file leaves out the marks that are only for the author at work.
enum class Detail : std::uint8_t { Title, Full, ForFile };

/// The other half of a canvas: it paints the cards, and answers each finished gesture. The canvas itself changes
/// nothing for good; the graph changes its model, and then the scene.
class Graph {
public:
    virtual ~Graph() = default;

    /// The card's top left is at the origin. It may paint up to `cardMargin` outside it.
    virtual void paintCard(QPainter& painter, NodeId id, QSizeF size, Detail detail) const = 0;
    static constexpr double cardMargin = 12;
    /// A colour to lay over a card or an edge for the time being, as strong as its alpha; invalid for none.
    virtual QColor tintOf(NodeId id) const = 0;
    virtual QColor tintOf(EdgeId id) const = 0;

    virtual void select(const std::vector<NodeId>& nodes) = 0;
    /// A click on an edge, or on the row of a port.
    virtual void selectPart(const Hit& hit) = 0;
    /// A double click, on anything or on nothing.
    virtual void activate(const Hit& hit) = 0;
    /// `region` is given where the nodes were dragged into another; noNode is the top level.
    virtual void move(const std::vector<NodeId>& nodes, QPointF by, std::optional<NodeId> region) = 0;
    virtual void link(const LinkRequest& request) = 0;
    virtual void retarget(EdgeId edge, bool movesStart, NodeId node) = 0;

    /// If not, every link is one-way, whatever keys are held.
    virtual bool linksBothWays() const { return true; }
    virtual bool acceptsDrop(const QMimeData& /*data*/) const { return false; }
    virtual void drop(const QMimeData& /*data*/, NodeId /*node*/) {}
};

} // namespace wend::canvas
