#include "editor/widgets/canvas/gestures.h"

#include "editor/widgets/canvas/canvas.h"
#include "player/support/style/theme.h"

#include <QPainter>

namespace wend::canvas {
namespace {

bool extendsSelection(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// What a click on a node does to the selection.
std::function<void()> clickOn(Canvas& canvas, const Hit& hit, const Pointer& pointer) {
    std::vector<NodeId> nodes = extendsSelection(pointer) ? canvas.scene().selected() : std::vector<NodeId>();
    if (std::erase(nodes, hit.node) == 0) {
        nodes.push_back(hit.node);
    }
    return [&graph = canvas.graph(), hit, nodes] {
        if (hit.port >= 0 && nodes.size() == 1) {
            graph.selectPart(hit);
        } else {
            graph.select(nodes);
        }
    };
}

class Pan : public Gesture {
public:
    Pan(Canvas& canvas, const Pointer& pointer) : canvas_(canvas), last_(pointer.inView) {}

    void drag(const Pointer& pointer) override {
        canvas_.scrollBy(std::exchange(last_, pointer.inView) - pointer.inView);
    }
    std::function<void()> finish(const Pointer& /*pointer*/, bool /*dragged*/) override { return {}; }
    bool scrollsAtEdge() const override { return false; }

private:
    Canvas& canvas_;
    QPointF last_;
};

class Marquee : public Gesture {
public:
    Marquee(Canvas& canvas, const Hit& hit, const Pointer& pointer)
        : canvas_(canvas), hit_(hit), box_(pointer.at, pointer.at), before_(canvas.scene().selected()),
          extends_(extendsSelection(pointer)) {}
    ~Marquee() override { canvas_.scene().select(before_); }

    void drag(const Pointer& pointer) override {
        box_ = QRectF(hit_.at, pointer.at).normalized().adjusted(0, 0, 0.01, 0.01);
        Scene& scene = canvas_.scene();
        std::vector<NodeId> nodes = extends_ ? before_ : std::vector<NodeId>();
        for (NodeId id = 0; id < std::ssize(scene.nodes()); ++id) {
            if (const Node& node = scene.node(id);
                node.exists() && (node.isRegion() ? box_.contains(scene.extent(id)) : box_.intersects(node.rect))) {
                nodes.push_back(id);
            }
        }
        scene.select(std::move(nodes));
    }

    std::function<void()> finish(const Pointer& /*pointer*/, bool dragged) override {
        Graph& graph = canvas_.graph();
        if (!dragged && hit_.isOnEdge()) {
            return [&graph, hit = hit_] { graph.selectPart(hit); };
        }
        return [&graph, nodes = dragged || extends_ ? canvas_.scene().selected() : std::vector<NodeId>()] {
            graph.select(nodes);
        };
    }

    void paint(QPainter& painter) const override {
        QColor wash = theme().accent;
        wash.setAlphaF(0.08F);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(theme().accent, 0));
        painter.setBrush(wash);
        painter.drawRect(box_);
    }

private:
    Canvas& canvas_;
    Hit hit_;
    QRectF box_;
    std::vector<NodeId> before_;
    bool extends_;
};

class MoveNodes : public Gesture {
public:
    MoveNodes(Canvas& canvas, const Hit& hit)
        : canvas_(canvas), scene_(canvas.scene()), hit_(hit), selectedBefore_(scene_.selected()) {}

    ~MoveNodes() override {
        preview({}, home_);
        scene_.select(selectedBefore_);
    }

    void drag(const Pointer& pointer) override {
        if (moved_.empty()) {
            begin();
        }
        const QPointF anchor = starts_.empty() ? hit_.at : starts_.front().second;
        const QPointF by = canvas_.snapped(anchor + pointer.at - hit_.at) - anchor;
        preview(by, canNest_ && !pointer.modifiers.testFlag(Qt::ShiftModifier) ? regionAt(grip_ + by) : home_);
    }

    std::function<void()> finish(const Pointer& pointer, bool dragged) override {
        if (!dragged) {
            return clickOn(canvas_, hit_, pointer);
        }
        return [&graph = canvas_.graph(), selected = scene_.selected(), nodes = moved_, by = by_,
                region = region_ == home_ ? std::nullopt : std::optional(region_)] {
            graph.select(selected);
            if (!by.isNull() || region) {
                graph.move(nodes, by, region);
            }
        };
    }

    NodeId target() const override { return region_ == home_ ? noNode : region_; }

private:
    void begin() {
        if (!scene_.node(hit_.node).selected) {
            scene_.select({hit_.node});
        }
        for (const NodeId id : scene_.selected()) {
            if (!isCarriedAlong(id)) {
                moved_.push_back(id);
                collect(id);
            }
        }
        for (const NodeId id : scene_.selected()) {
            collectNotesOn(id);
        }
        NodeId lead = hit_.node;
        while (isCarriedAlong(lead)) {
            lead = scene_.node(lead).parent;
        }
        region_ = home_ = scene_.node(lead).parent;
        grip_ = scene_.node(hit_.node).rect.center();
        canNest_ = std::all_of(moved_.begin(), moved_.end(),
                               [this](NodeId id) { return scene_.node(id).parent == home_ || isNote(id); }) &&
                   !isNote(lead);
        // The borders as they were, since the live ones follow the drag.
        for (const auto& [id, region] : scene_.regions()) {
            if (scene_.node(id).isRegion() && !scene_.node(id).selected && !isCarriedAlong(id)) {
                borders_.push_back({id, region.depth, region.border});
            }
        }
        startedOver_ = regionAt(grip_);
    }

    bool isNote(NodeId id) const { return scene_.node(id).shape == Node::Shape::Note; }

    bool isCarriedAlong(NodeId id) const {
        do {
            id = scene_.node(id).parent;
        } while (id != noNode && !scene_.node(id).selected);
        return id != noNode;
    }

    void collect(NodeId id) {
        if (!scene_.node(id).isRegion()) {
            starts_.emplace(id == hit_.node ? starts_.begin() : starts_.end(), id, scene_.node(id).rect.topLeft());
        } else if (const auto region = scene_.regions().find(id); region != scene_.regions().end()) {
            for (const NodeId member : region->second.members) {
                collect(member);
            }
        }
    }

    /// A note belongs to no region, but goes with one that it lies on.
    void collectNotesOn(NodeId id) {
        if (!scene_.node(id).isRegion()) {
            return;
        }
        const auto region = scene_.regions().find(id);
        for (const NodeId note : scene_.cardsIn(scene_.extent(id))) {
            if (isNote(note) && region->second.border.contains(scene_.node(note).rect.center()) &&
                std::ranges::find(moved_, note) == moved_.end()) {
                moved_.push_back(note);
                collect(note);
            }
        }
    }

    NodeId regionAt(QPointF point) const {
        const OldBorder* innermost = nullptr;
        const OldBorder* stretched = nullptr;
        for (const OldBorder& border : borders_) {
            const bool isInside = border.shape.contains(point);
            if (isInside && (!innermost || border.depth > innermost->depth)) {
                innermost = &border;
            }
            if (!isInside && scene_.isInside(home_, border.id) && border.shape.distanceTo(point) < regionSlack &&
                (!stretched || border.depth > stretched->depth)) {
                stretched = &border;
            }
        }
        const bool staysHome = stretched && (!innermost || scene_.isInside(stretched->id, innermost->id));
        const OldBorder* chosen = staysHome ? stretched : innermost;
        const NodeId found = chosen ? chosen->id : noNode;
        // A node that merely lay within another region's border does not join it by being nudged.
        return startedOver_ == found ? home_ : found;
    }

    void preview(QPointF by, NodeId region) {
        for (const auto& [id, start] : starts_) {
            scene_.moveNode(id, start + by);
        }
        if (region != region_) {
            for (const NodeId id : moved_) {
                scene_.setParent(id, isNote(id) ? noNode : region);
            }
        }
        by_ = by;
        region_ = region;
    }

    struct OldBorder {
        NodeId id;
        int depth;
        Border shape;
    };

    Canvas& canvas_;
    Scene& scene_;
    Hit hit_;
    std::vector<NodeId> selectedBefore_;
    /// The outermost of the selected nodes, and every card that moves with them.
    std::vector<NodeId> moved_;
    std::vector<std::pair<NodeId, QPointF>> starts_;
    std::vector<OldBorder> borders_;
    QPointF grip_;
    QPointF by_;
    NodeId home_ = noNode;
    NodeId region_ = noNode;
    std::optional<NodeId> startedOver_;
    bool canNest_ = false;
};

/// Draws a new link from a rim or a port, or moves one end of the selected edge.
class DrawLink : public Gesture {
public:
    DrawLink(Canvas& canvas, const Hit& hit) : canvas_(canvas), from_(hit), to_(hit) {
        const Scene& scene = canvas.scene();
        if (const Edge* edge = hit.isOnEdge() ? scene.edge(hit.edge) : nullptr) {
            const Curve curve = curveOf(scene, *edge);
            anchor_ = hit.part == Hit::Part::EdgeStart ? curve.end : curve.start;
        } else {
            const Node& node = scene.node(hit.node);
            anchor_ = hit.part == Hit::Part::Port ? portPosition(node, hit.port) : sidePosition(node.rect, hit.side);
        }
    }

    void drag(const Pointer& pointer) override {
        to_ = hitTest(canvas_.scene(), pointer.at, canvas_.zoom());
        const bool isOwn = from_.part == Hit::Part::Rim && to_.node == from_.node;
        isRefused_ = isOwn || (to_.isOnNode() && canvas_.scene().node(to_.node).shape == Node::Shape::Note);
        // A region takes a link by its title; a release on its border means the empty space there.
        const bool isOnBorder = canvas_.scene().node(to_.node).isRegion() && to_.part == Hit::Part::Body &&
                                !canvas_.scene().node(to_.node).rect.contains(pointer.at);
        if (isRefused_ || isOnBorder) {
            to_.node = noNode;
        }
        oneWay_ =
            pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::AltModifier) || !canvas_.graph().linksBothWays();
        hasMoved_ = true;
    }

    std::function<void()> finish(const Pointer& pointer, bool dragged) override {
        Graph& graph = canvas_.graph();
        if (!dragged) {
            return from_.isOnEdge() ? std::function<void()>() : clickOn(canvas_, from_, pointer);
        }
        if (isRefused_ || (from_.isOnEdge() && to_.node == noNode)) {
            return {};
        }
        if (from_.isOnEdge()) {
            return [&graph, from = from_, node = to_.node] {
                graph.retarget(from.edge, from.part == Hit::Part::EdgeStart, node);
            };
        }
        return [&graph, request = LinkRequest{from_, to_, oneWay_}] { graph.link(request); };
    }

    void paint(QPainter& painter) const override {
        if (!hasMoved_) {
            return;
        }
        painter.setPen(QPen(theme().accent, 2 / canvas_.zoom()));
        painter.drawLine(anchor_, to_.at);
        paintArrowhead(painter, to_.at, anchor_, theme().accent);
        if (!oneWay_ && from_.part == Hit::Part::Rim && canvas_.scene().node(from_.node).ports.empty()) {
            paintArrowhead(painter, anchor_, to_.at, theme().accent);
        }
        if (to_.node == noNode && !isRefused_ && !from_.isOnEdge()) {
            QRectF ghost(0, 0, 150, 70);
            ghost.moveCenter(to_.at);
            painter.setPen(QPen(theme().accent, 0, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(ghost, 8, 8);
        }
    }

    NodeId target() const override { return hasMoved_ ? to_.node : noNode; }

private:
    Canvas& canvas_;
    Hit from_;
    Hit to_;
    QPointF anchor_;
    bool hasMoved_ = false;
    bool isRefused_ = false;
    bool oneWay_ = false;
};

} // namespace

std::unique_ptr<Gesture> panGesture(Canvas& canvas, const Pointer& pointer) {
    return std::make_unique<Pan>(canvas, pointer);
}

std::unique_ptr<Gesture> gestureFor(Canvas& canvas, const Hit& hit, const Pointer& pointer) {
    switch (hit.part) {
    case Hit::Part::Nothing:
    case Hit::Part::Edge: return std::make_unique<Marquee>(canvas, hit, pointer);
    case Hit::Part::Body: return std::make_unique<MoveNodes>(canvas, hit);
    default: return std::make_unique<DrawLink>(canvas, hit);
    }
}

} // namespace wend::canvas
