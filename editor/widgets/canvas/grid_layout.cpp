#include "editor/widgets/canvas/grid_layout.h"

#include <QLineF>
#include <QRect>
#include <QSet>
#include <QtMath>

#include <deque>

namespace wend::canvas {
namespace {

/// Space is dealt out in square cells, of which a card takes three by two and a region's border a few more.
constexpr int cellSize = 80;
constexpr QPoint cardCells(layoutPitch.x() / cellSize, layoutPitch.y() / cellSize);
constexpr int mostNeighboursConsidered = 4;

/// Lays out the children of each region as solid blocks, innermost regions first.
class GridLayout {
public:
    explicit GridLayout(const std::vector<LayoutNode>& nodes)
        : nodes_(nodes), root_(static_cast<int>(nodes.size())), blocks_(nodes.size() + 1) {
        for (int node = 0; node < root_; ++node) {
            blocks_[parentOf(node)].children.push_back(node);
        }
        // Links with a direction come first, so that those without take what room is left.
        for (const bool directed : {true, false}) {
            for (int node = 0; node < root_; ++node) {
                for (const LayoutNode::Link& link : nodes[node].links) {
                    if (link.bearing.isNull() != directed) {
                        addConnection(node, link);
                    }
                }
            }
        }
    }

    std::vector<QPoint> run() {
        arrange(root_);
        std::vector<QPoint> positions;
        positions.reserve(root_);
        for (int node = 0; node < root_; ++node) {
            positions.push_back(offsetIn(node, root_) * cellSize);
        }
        return positions;
    }

private:
    /// A link between two sibling blocks, whose ends may lie deep inside them.
    struct Connection {
        int block;
        int ownEnd;
        int farEnd;
        QPoint bearing;
    };

    struct Block {
        std::vector<int> children;
        std::vector<Connection> connections;
        QRect cells{QPoint(), QSize(cardCells.x(), cardCells.y())};
        bool isPlaced = false;
    };

    int parentOf(int node) const { return nodes_[node].parent < 0 ? root_ : nodes_[node].parent; }

    void addConnection(int from, const LayoutNode::Link& link) {
        for (int a = from; a != root_; a = parentOf(a)) {
            for (int b = link.to; b != root_; b = parentOf(b)) {
                if (a != b && parentOf(a) == parentOf(b)) {
                    blocks_[a].connections.push_back({b, from, link.to, link.bearing});
                    blocks_[b].connections.push_back({a, link.to, from, -link.bearing});
                    return;
                }
            }
        }
    }

    QPoint offsetIn(int node, int block) const {
        QPoint offset;
        for (; node != block; node = parentOf(node)) {
            offset += blocks_[node].cells.topLeft();
        }
        return offset;
    }

    bool isFree(const QRect& cells) const {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                if (taken_.contains({x, y})) {
                    return false;
                }
            }
        }
        return true;
    }

    void place(int block, QPoint at) {
        QRect& cells = blocks_[block].cells;
        cells.moveTopLeft(at);
        blocks_[block].isPlaced = true;
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                taken_.insert({x, y});
            }
        }
    }

    /// The nearest free position for a block that would put its end of a link on top of the other end at `level`.
    QPoint freePosition(QSize size, QPoint level, QPoint bearing) const {
        const auto stepped = [&](QPoint cards) {
            return level + QPoint(cards.x() * cardCells.x(), cards.y() * cardCells.y());
        };
        for (int distance = 1; !bearing.isNull(); ++distance) {
            // A link that finds its position taken moves aside before it jumps over the card that is there.
            const QPoint aside =
                bearing.x() != 0 && bearing.y() != 0 ? QPoint(bearing.x(), 0) : QPoint(bearing.y(), bearing.x());
            const bool isCard = size == QSize(cardCells.x(), cardCells.y());
            for (const int side : {0, 1, -1}) {
                const QPoint at = stepped(bearing * distance + aside * side);
                if ((side == 0 || (isCard && QPoint::dotProduct(aside, bearing) * side >= 0)) && isFree({at, size})) {
                    return at;
                }
            }
        }
        for (int ring = 1;; ++ring) {
            for (int side = 0; side <= ring; ++side) {
                for (const QPoint cards :
                     {QPoint(ring, side), QPoint(ring, -side), QPoint(side, ring), QPoint(-side, ring),
                      QPoint(side, -ring), QPoint(-side, -ring), QPoint(-ring, side), QPoint(-ring, -side)}) {
                    if (isFree({stepped(cards), size})) {
                        return stepped(cards);
                    }
                }
            }
        }
    }

    /// Where a block would put its end of one of its connections on top of the other end.
    QPoint levelFor(int block, const Connection& connection) const {
        return blocks_[connection.block].cells.topLeft() + offsetIn(connection.farEnd, connection.block) -
               offsetIn(connection.ownEnd, block);
    }

    /// How long a block's connections to what is placed would be, and how far off their bearings.
    double costAt(int block, QPoint at) const {
        constexpr double costOfRightAngle = 40;
        double cost = 0;
        for (const Connection& connection : blocks_[block].connections) {
            if (blocks_[connection.block].isPlaced) {
                const QPointF cells = levelFor(block, connection) - at;
                const QLineF line(0, 0, cells.x() / cardCells.x(), cells.y() / cardCells.y());
                const double turn = connection.bearing.isNull() ? 0 : line.angleTo({QPointF(), connection.bearing});
                cost += line.length() + costOfRightAngle * (1 - std::cos(qDegreesToRadians(turn)));
            }
        }
        return cost;
    }

    /// The position that the first of its connections asks for. A region weighs what its other neighbours ask, too.
    QPoint positionFor(int block, const Connection& first) const {
        const Block& placed = blocks_[block];
        const auto askedBy = [&](const Connection& connection) {
            return freePosition(placed.cells.size(), levelFor(block, connection), -connection.bearing);
        };
        QPoint best = askedBy(first);
        QSet<int> considered{first.block};
        for (const Connection& connection : placed.connections) {
            if (!placed.children.empty() && considered.size() < mostNeighboursConsidered &&
                blocks_[connection.block].isPlaced && !considered.contains(connection.block)) {
                considered.insert(connection.block);
                const QPoint other = askedBy(connection);
                if (costAt(block, other) < costAt(block, best)) {
                    best = other;
                }
            }
        }
        return best;
    }

    /// Places a block and all the siblings that links lead to, and gives them.
    std::vector<int> spreadFrom(int first) {
        taken_.clear();
        place(first, {});
        std::vector<int> group{first};
        std::deque<std::pair<int, const Connection*>> undirected;
        const auto follow = [&](int from, const Connection& connection) {
            if (!blocks_[connection.block].isPlaced) {
                place(connection.block,
                      positionFor(connection.block, {from, connection.farEnd, connection.ownEnd, -connection.bearing}));
                group.push_back(connection.block);
            }
        };
        for (std::size_t next = 0; next < group.size() || !undirected.empty();) {
            if (next == group.size()) {
                follow(undirected.front().first, *undirected.front().second);
                undirected.pop_front();
                continue;
            }
            const int from = group[next++];
            for (const Connection& connection : blocks_[from].connections) {
                if (connection.bearing.isNull()) {
                    undirected.emplace_back(from, &connection);
                } else {
                    follow(from, connection);
                }
            }
        }
        return group;
    }

    void arrange(int region) {
        Block& block = blocks_[region];
        if (block.children.empty()) {
            return;
        }
        int area = 0;
        for (const int child : block.children) {
            arrange(child);
            area += blocks_[child].cells.width() * blocks_[child].cells.height();
        }
        // Groups that nothing links stand in rows, on a shelf about half as wide again as it is high.
        const int shelfWidth = qCeil(std::sqrt(area * 1.5));
        QRect all;
        QPoint corner;
        for (const int child : block.children) {
            if (blocks_[child].isPlaced) {
                continue;
            }
            const std::vector<int> group = spreadFrom(child);
            QRect bounds;
            for (const int member : group) {
                bounds |= blocks_[member].cells;
            }
            if (corner.x() >= shelfWidth) {
                corner = {0, all.bottom() + 1};
            }
            for (const int member : group) {
                blocks_[member].cells.translate(corner - bounds.topLeft() +
                                                (region == root_ ? QPoint() : QPoint(1, 1)));
            }
            all |= QRect(corner, bounds.size());
            corner.rx() += bounds.width();
        }
        block.cells = QRect(QPoint(), all.size() + QSize(2, 1));
    }

    const std::vector<LayoutNode>& nodes_;
    int root_;
    std::vector<Block> blocks_;
    QSet<QPoint> taken_;
};

} // namespace

std::vector<QPoint> layOutOnGrid(const std::vector<LayoutNode>& nodes) {
    return GridLayout(nodes).run();
}

} // namespace wend::canvas
