#pragma once

#include "editor/widgets/canvas/geometry.h"
#include "editor/widgets/canvas/graph.h"
#include "editor/widgets/canvas/region_titles.h"
#include "player/support/style/theme.h"

#include <QCache>
#include <QPixmap>

namespace wend::canvas {

/// Below the first a card is a plain box; below the second it shows only its title, and edges have no labels.
constexpr double farZoom = 0.24;
constexpr double detailZoom = 0.62;
constexpr double portRowHeight = 24;
/// An edge this near to a place can have a label there, or push another edge's label there.
constexpr QMarginsF labelReach(280, 70, 280, 70);

/// For cards, whose size is fixed whatever the screen's font size, and which must scale smoothly.
QFont pixelFont(QFont font, int pixels);
/// One line, cut short if it does not fit.
void paintElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, Tone tone);
/// Breaks a text that is too wide at a space, once, and cuts what still does not fit.
QString onTwoLines(const QString& text, const QFont& font, double width);
/// Null where every place on the line would cover a card, or one of the labels of earlier edges.
QRectF labelRect(const Scene& scene, const Edge& edge, const Curve& curve, const std::vector<QRectF>& taken = {});
/// The frame of a card, for a Graph to paint its contents on.
void paintCardFrame(QPainter& painter, QSizeF size, const QColor& tint);
/// A pill on a card's top edge, which ends at `right`; `right` moves left for the next.
/// It keeps clear of a handle at `handle`. Gives false if there is no room for it.
bool paintBadge(QPainter& painter, double& right, const QString& text, const QColor& colour,
                std::optional<double> handle = {});
void paintArrowhead(QPainter& painter, QPointF tip, QPointF from, const QColor& colour);
/// The small circle that shows where something can be dragged from.
void paintHandle(QPainter& painter, QPointF at, double zoom, bool filled = false);

/// Paints the part of a scene that is in view, in a few layers. It drops detail when far out or crowded, batches
/// lines, and keeps cards as pixmaps, so that a frame costs what is on the screen.
class ScenePainter {
public:
    struct View {
        /// In the scene's coordinates, which the painter's transform must already map. The whole view decides the
        /// level of detail, so that repainting a part of it leaves no seam.
        QRectF whole;
        QRectF visible;
        double zoom = 1;
        EdgeId selectedEdge;
        /// The node or region that a drag would land on.
        NodeId target = noNode;
        /// For a file: all as vectors in full detail, with nothing selected.
        bool isExport = false;
    };

    ScenePainter(const Scene& scene, const Graph& graph) : scene_(scene), graph_(graph) {}

    void paint(QPainter& painter, const View& view);
    /// Call when a card would paint differently.
    void invalidate(NodeId id) { cards_.remove(id); }
    void invalidateAll() { cards_.clear(); }

private:
    struct DrawnEdge {
        const Edge* edge;
        Curve curve;
        bool selected;
        QColor tint;
    };

    void paintRegions(QPainter& painter, const View& view) const;
    void paintRegionTitle(QPainter& painter, const View& view, const RegionTitle& title) const;
    std::vector<DrawnEdge> paintEdges(QPainter& painter, const View& view) const;
    void paintEdge(QPainter& painter, const View& view, const DrawnEdge& drawn) const;
    void paintLabel(QPainter& painter, const DrawnEdge& drawn, std::vector<QRectF>& taken) const;
    void paintBoxes(QPainter& painter, const View& view, const std::vector<NodeId>& cards) const;
    void paintCards(QPainter& painter, const View& view, const std::vector<NodeId>& cards);

    const Scene& scene_;
    const Graph& graph_;
    /// Costs are in pixels.
    QCache<NodeId, QPixmap> cards_{8'000'000};
    double cardScale_ = 0;
};

} // namespace wend::canvas
