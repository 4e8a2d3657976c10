#include "editor/widgets/canvas/scene_painter.h"

#include "player/support/style/theme.h"

#include <QPainter>
#include <QSet>
#include <QtMath>

#include <algorithm>

namespace wend::canvas {
namespace {

constexpr double cornerRadius = 8;
constexpr double dimmedOpacity = 0.28;
constexpr double widestLabel = 190;
/// With more edges than this in view they are drawn as hairlines, which cost a twentieth as much.
constexpr std::size_t mostDetailedEdges = 160;
/// In pixels. Of such hairlines, only one is drawn between any two squares of this size.
constexpr double hairlineGrain = 8;
/// In pixels of line. Smoothing more than this takes longer than a frame.
constexpr double mostSmoothedLength = 150'000;

double lengthWithin(const QList<QLineF>& lines, const QRectF& room) {
    double length = 0;
    for (const QLineF& line : lines) {
        length += clipped(line, room).value_or(QLineF()).length();
    }
    return length;
}

/// The parts of the lines in the room, without those whose ends match an earlier one's to within `grain`. The exits
/// of a hub would otherwise paint the same pixels many times over.
QList<QLineF> distinctWithin(const QList<QLineF>& lines, const QRectF& room, double grain) {
    QList<QLineF> distinct;
    QSet<std::pair<QPoint, QPoint>> seen;
    for (const QLineF& line : lines) {
        const std::optional<QLineF> part = clipped(line, room);
        if (!part) {
            continue;
        }
        const std::pair ends((part->p1() / grain).toPoint(), (part->p2() / grain).toPoint());
        if (!seen.contains(ends)) {
            seen.insert(ends);
            distinct << *part;
        }
    }
    return distinct;
}

QFont labelFont() {
    QFont font = uiFont();
    font.setPixelSize(11);
    return font;
}

QColor colourOf(const Edge& edge) {
    const bool isGated = edge.style == Edge::Style::Conditional || edge.style == Edge::Style::Locked;
    return isGated ? mix(theme().paper, theme().ink(Tone::Logic), 0.8) : mix(theme().paper, theme().muted, 0.85);
}

QColor tinted(const QColor& colour, const QColor& tint) {
    return tint.isValid() ? mix(colour, tint, std::sqrt(tint.alphaF())) : colour;
}

void paintPadlock(QPainter& painter, QPointF centre) {
    const QColor ink = theme().ink(Tone::Logic);
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawArc(QRectF(centre + QPointF(-2.5, -5), QSizeF(5, 8)), 0, 180 * 16);
    painter.setBrush(ink);
    painter.drawRoundedRect(QRectF(centre + QPointF(-3.5, -0.8), QSizeF(7, 5)), 1, 1);
}

} // namespace

QFont pixelFont(QFont font, int pixels) {
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, Tone tone) {
    painter.setFont(font);
    painter.setPen(theme().ink(tone));
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

QString onTwoLines(const QString& text, const QFont& font, double width) {
    const QFontMetricsF metrics(font);
    const QString cut = metrics.elidedText(text, Qt::ElideRight, width);
    const qsizetype space = cut == text ? -1 : text.lastIndexOf(' ', cut.size());
    return space <= 0 ? cut : text.left(space) + '\n' + metrics.elidedText(text.mid(space + 1), Qt::ElideRight, width);
}

QRectF labelRect(const Scene& scene, const Edge& edge, const Curve& curve, const std::vector<QRectF>& taken) {
    // On a short edge a long label would hide the line itself.
    const QPointF run = curve.end - curve.start;
    const bool isLevel = curve.isStraight && std::abs(run.x()) > 2 * std::abs(run.y());
    const double room = isLevel ? std::max(std::abs(run.x()) - 22, 22.0) : widestLabel;
    const double lock = edge.style == Edge::Style::Locked ? 13 : 0;
    QRectF rect(
        0, 0, std::min({QFontMetricsF(labelFont()).horizontalAdvance(edge.label) + lock + 10, widestLabel, room}), 17);
    if (onTwoLines(edge.label, labelFont(), rect.width() - lock - 6).contains('\n')) {
        rect.setHeight(31);
    }
    if (edge.from == noNode) {
        rect.moveCenter(curve.start);
        return rect;
    }
    // It slides along its line to the first place that is free, and then tries beside the line. With no place at all,
    // the tooltip has its words.
    for (const double aside : {0.0, -1.0, 1.0}) {
        for (const double along : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88}) {
            rect.moveCenter(curve.at(along) + QPointF(0, aside * rect.height() * 0.6));
            const auto isUnder = [&](const QRectF& other) { return other.intersects(rect); };
            if (std::ranges::none_of(taken, isUnder) && scene.cardsIn(rect.adjusted(5, 4, -5, -4)).empty()) {
                return rect;
            }
        }
    }
    return {};
}

void paintCardFrame(QPainter& painter, QSizeF size, const QColor& tint) {
    painter.setPen(tint.isValid() ? tint : mix(theme().line, theme().muted, 0.3));
    painter.setBrush(tint.isValid() ? mix(theme().card, tint, 0.16) : theme().card);
    painter.drawRoundedRect(QRectF(QPointF(), size).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
}

bool paintBadge(QPainter& painter, double& right, const QString& text, const QColor& colour,
                std::optional<double> handle) {
    QFont font = labelFont();
    font.setWeight(QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    const double width = std::max(QFontMetricsF(font).horizontalAdvance(text) + (text.size() > 1 ? 16 : 0), 18.0);
    constexpr double handleRoom = 7;
    if (handle && right > *handle - handleRoom && right - width < *handle + handleRoom) {
        right = *handle - handleRoom;
    }
    const QRectF box(right - width, -9, width, 18);
    if (box.left() < -Graph::cardMargin) {
        return false;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 9, 9);
    painter.setFont(font);
    painter.setPen(theme().card);
    painter.drawText(box, Qt::AlignCenter, text);
    right -= width + 3;
    return true;
}

void paintArrowhead(QPainter& painter, QPointF tip, QPointF from, const QColor& colour) {
    const QLineF unit = QLineF(tip, from).unitVector();
    const QPointF back(unit.dx() * 9, unit.dy() * 9);
    const QPointF aside(-unit.dy() * 4.2, unit.dx() * 4.2);
    if (tip != from) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        const std::array<QPointF, 3> corners{tip, tip + back + aside, tip + back - aside};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

void paintHandle(QPainter& painter, QPointF at, double zoom, bool filled) {
    painter.setPen(QPen(theme().accent, 1.6 / zoom));
    painter.setBrush(filled ? theme().accent : theme().card);
    painter.drawEllipse(at, 4.6 / zoom, 4.6 / zoom);
}

void ScenePainter::paint(QPainter& painter, const View& view) {
    std::vector<NodeId> cards;
    const QRectF room =
        view.visible.adjusted(-Graph::cardMargin, -Graph::cardMargin, Graph::cardMargin, Graph::cardMargin);
    for (NodeId id = 0; id < std::ssize(scene_.nodes()); ++id) {
        const Node& node = scene_.nodes()[id];
        if (node.exists() && !node.isRegion() && node.rect.left() < room.right() && node.rect.right() > room.left() &&
            node.rect.top() < room.bottom() && node.rect.bottom() > room.top()) {
            cards.push_back(id);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintRegions(painter, view);
    const std::vector<DrawnEdge> detailed = paintEdges(painter, view);
    if (view.zoom < farZoom && !view.isExport) {
        paintBoxes(painter, view, cards);
    } else {
        paintCards(painter, view, cards);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const RegionTitle& title : regionTitles(scene_, view.whole, view.isExport ? 1 : view.zoom)) {
        if (title.rect.intersects(view.visible)) {
            paintRegionTitle(painter, view, title);
        }
    }
    std::vector<QRectF> labels;
    for (const DrawnEdge& drawn : detailed) {
        if (view.zoom >= detailZoom || view.isExport) {
            paintLabel(painter, drawn, labels);
        }
        if (drawn.selected && drawn.edge->style != Edge::Style::Indirect) {
            paintHandle(painter, drawn.curve.start, view.zoom, drawn.edge->port >= 0);
            paintHandle(painter, drawn.curve.end, view.zoom);
        }
    }
}

void ScenePainter::paintRegions(QPainter& painter, const View& view) const {
    std::vector<std::pair<int, NodeId>> outermostFirst;
    for (const auto& [id, region] : scene_.regions()) {
        if (scene_.node(id).isRegion() && region.border.bounds().intersects(view.visible)) {
            outermostFirst.emplace_back(region.depth, id);
        }
    }
    std::sort(outermostFirst.begin(), outermostFirst.end());
    for (const auto& [depth, id] : outermostFirst) {
        const Node& node = scene_.node(id);
        const QPainterPath& border = scene_.regions().at(id).border.path();
        const bool isLit = !view.isExport && (node.selected || id == view.target);
        // Nearly opaque, or the colours of nested regions would mix to mud.
        const double strength = id == view.target ? 0.28 : 0.14;
        QColor wash = mix(theme().paper, node.colour, node.dimmed ? 0.05 : strength);
        wash.setAlphaF(0.85F);
        // The border line hides the steps of an unsmoothed fill, which is several times quicker.
        painter.setRenderHint(QPainter::Antialiasing, view.isExport);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPath(border);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor outline = mix(theme().paper, node.colour, node.dimmed ? 0.3 : 0.9);
        QPen pen(isLit ? theme().accent : outline, isLit ? 2 : 1);
        pen.setCosmetic(!view.isExport);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawPath(border);
    }
}

void ScenePainter::paintRegionTitle(QPainter& painter, const View& view, const RegionTitle& title) const {
    const Node& node = scene_.node(title.region);
    const double scale = title.rect.height() / node.rect.height();
    painter.save();
    painter.setOpacity(node.dimmed ? dimmedOpacity : 1);
    painter.translate(title.rect.bottomLeft());
    painter.scale(scale, scale);
    const QRectF box(QPointF(0, -node.rect.height()), node.rect.size());
    // Enlarged, it lies across the border, so it needs a ground of its own.
    if (const bool isLit = node.selected && !view.isExport; isLit || scale > 1.3) {
        painter.setPen(QPen(isLit ? theme().accent : mix(theme().paper, node.colour, 0.9), 1 / (scale * view.zoom)));
        painter.setBrush(isLit ? theme().card : mix(theme().paper, node.colour, 0.14));
        painter.drawRoundedRect(box.adjusted(0, 1.5, 0, -1.5), box.height() / 2, box.height() / 2);
    }
    painter.setFont(regionTitleFont());
    painter.setPen(mix(node.colour, theme().text, 0.4));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, node.title.left(60));
    painter.restore();
}

std::vector<ScenePainter::DrawnEdge> ScenePainter::paintEdges(QPainter& painter, const View& view) const {
    const QRectF room = view.whole.adjusted(-20, -20, 20, 20);
    const bool isFar = view.zoom < farZoom && !view.isExport;
    std::vector<DrawnEdge> detailed;
    QList<QLineF> hairlines;
    // Edges that only pass through the view, and from far out the long ones, are faint so as not to bury the rest.
    QList<QLineF> passing;
    for (int owner = 0; owner < std::ssize(scene_.edges()); ++owner) {
        const std::vector<Edge>& edges = scene_.edges()[owner];
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (!mayCross(scene_, edges[i], room)) {
                continue;
            }
            const QRectF& to = scene_.node(edges[i].to).rect;
            const QRectF& from = edges[i].from == noNode ? to : scene_.node(edges[i].from).rect;
            const QLineF chord(from.center(), to.center());
            const bool selected = !view.isExport && view.selectedEdge == EdgeId{owner, i};
            const bool isLong = !view.isExport && std::abs(chord.dx()) + std::abs(chord.dy()) > longEdge;
            const bool passes = isLong && (isFar || !(room.intersects(from) || room.intersects(to)));
            if (selected || (!isFar && !passes)) {
                detailed.push_back({&edges[i], curveOf(scene_, edges[i]), selected,
                                    view.isExport ? QColor() : graph_.tintOf(EdgeId{owner, i})});
            } else if (const std::optional<QLineF> seen = isLong ? clipped(chord, room) : chord) {
                QList<QLineF>& batch = passes ? passing : hairlines;
                batch << *seen;
            }
        }
    }
    if (detailed.size() > mostDetailedEdges && !view.isExport) {
        std::erase_if(detailed, [&](const DrawnEdge& drawn) {
            const bool isOrdinary = !drawn.selected && !drawn.tint.isValid() && drawn.edge->twoWay &&
                                    drawn.edge->style == Edge::Style::Plain;
            if (isOrdinary) {
                hairlines << QLineF(drawn.curve.start, drawn.curve.end);
            }
            return isOrdinary;
        });
        hairlines = distinctWithin(hairlines, room, hairlineGrain / view.zoom);
    }
    const bool smoothsHairlines = !isFar && lengthWithin(hairlines, room) * view.zoom < mostSmoothedLength;
    painter.setRenderHint(QPainter::Antialiasing, !isFar && passing.size() < 100);
    if (view.visible != view.whole) {
        const QRectF dirty = view.visible.marginsAdded(labelReach);
        std::erase_if(detailed, [&](const DrawnEdge& drawn) { return !mayCross(scene_, *drawn.edge, dirty); });
        const auto misses = [&](const QLineF& line) { return !clipped(line, dirty); };
        passing.removeIf(misses);
        hairlines.removeIf(misses);
    }
    painter.setPen(QPen(mix(theme().paper, theme().muted, 0.22), 0));
    painter.drawLines(passing);
    painter.setRenderHint(QPainter::Antialiasing, smoothsHairlines);
    painter.setPen(QPen(mix(theme().paper, theme().muted, 0.7), 0));
    painter.drawLines(hairlines);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DrawnEdge& drawn : detailed) {
        paintEdge(painter, view, drawn);
    }
    return detailed;
}

void ScenePainter::paintEdge(QPainter& painter, const View& view, const DrawnEdge& drawn) const {
    const Edge& edge = *drawn.edge;
    const Curve& curve = drawn.curve;
    const bool isDimmed = scene_.node(edge.to).dimmed && (edge.from == noNode || scene_.node(edge.from).dimmed);
    const QColor ownColour = mix(theme().paper, tinted(colourOf(edge), drawn.tint), isDimmed ? dimmedOpacity : 1);
    const QColor colour = drawn.selected ? theme().accent : ownColour;
    // A pen no wider than a pixel takes Qt's fast path.
    const double usualWidth = view.zoom < 0.9 && !view.isExport ? 0 : 1.4;
    const double width = drawn.selected || drawn.tint.isValid() ? 2.2 : usualWidth;
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (edge.style >= Edge::Style::Returning || edge.style == Edge::Style::Conditional) {
        pen.setDashPattern(edge.style >= Edge::Style::Returning ? QList<qreal>{5, 3.5} : QList<qreal>{1.6, 1.8});
    }
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (!curve.isStraight) {
        painter.drawPath(curve.path());
    } else if (const auto seen = clipped({curve.start, curve.end}, view.whole.adjusted(-20, -20, 20, 20))) {
        painter.drawLine(*seen);
    }
    paintArrowhead(painter, curve.end, curve.at(curve.isStraight ? 0 : 0.95), colour);
    if (edge.twoWay) {
        paintArrowhead(painter, curve.start, curve.at(curve.isStraight ? 1 : 0.05), colour);
    }
}

void ScenePainter::paintLabel(QPainter& painter, const DrawnEdge& drawn, std::vector<QRectF>& taken) const {
    const Edge& edge = *drawn.edge;
    QRectF box = edge.label.isEmpty() ? QRectF() : labelRect(scene_, edge, drawn.curve, taken);
    if (box.isNull()) {
        return;
    }
    taken.push_back(box);
    if (scene_.node(edge.to).dimmed) {
        return;
    }
    const bool isGated = edge.style == Edge::Style::Conditional || edge.style == Edge::Style::Locked;
    painter.setPen(drawn.selected ? QPen(theme().accent) : QPen(Qt::NoPen));
    painter.setBrush(isGated ? theme().wash(Tone::Logic) : theme().paper);
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
    if (edge.style == Edge::Style::Locked) {
        paintPadlock(painter, {box.left() + 10, box.center().y()});
        box.setLeft(box.left() + 13);
    }
    painter.setFont(labelFont());
    painter.setPen(theme().ink(isGated ? Tone::Logic : Tone::Muted));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, onTwoLines(edge.label, labelFont(), box.width() - 6));
}

void ScenePainter::paintBoxes(QPainter& painter, const View& view, const std::vector<NodeId>& cards) const {
    const QTransform toView = painter.transform();
    const QColor ordinary = mix(theme().card, theme().muted, 0.45);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const NodeId id : cards) {
        const Node& node = scene_.nodes()[id];
        const QPointF corner = toView.map(node.rect.topLeft());
        const QRect box(qFloor(corner.x()), qFloor(corner.y()), std::max(2, qRound(node.rect.width() * view.zoom)),
                        std::max(1, qRound(node.rect.height() * view.zoom)));
        const QColor& own = node.colour.isValid() ? node.colour : ordinary;
        const QColor colour = node.selected || id == view.target ? theme().accent : tinted(own, graph_.tintOf(id));
        const bool isQuiet = node.dimmed || (node.shape == Node::Shape::Note && !node.selected);
        painter.fillRect(box, isQuiet ? mix(theme().paper, colour, dimmedOpacity) : colour);
    }
    painter.restore();
}

void ScenePainter::paintCards(QPainter& painter, const View& view, const std::vector<NodeId>& cards) {
    const double pixelRatio = painter.device()->devicePixelRatioF();
    if (!view.isExport && std::exchange(cardScale_, view.zoom * pixelRatio) != view.zoom * pixelRatio) {
        cards_.clear();
    }
    const QTransform toView = painter.transform();
    const QPointF margin(Graph::cardMargin, Graph::cardMargin);
    for (const NodeId id : cards) {
        const Node& node = scene_.node(id);
        painter.setOpacity(node.dimmed ? dimmedOpacity : 1);
        if (view.isExport) {
            painter.translate(node.rect.topLeft());
            graph_.paintCard(painter, id, node.rect.size(), Detail::ForFile);
            painter.setTransform(toView);
            continue;
        }
        QPixmap pixmap = cards_.contains(id) ? *cards_.object(id) : QPixmap();
        if (pixmap.isNull()) {
            pixmap = QPixmap(((node.rect.size() + QSizeF(2 * margin.x(), 2 * margin.y())) * cardScale_).toSize() +
                             QSize(1, 1));
            pixmap.setDevicePixelRatio(pixelRatio);
            pixmap.fill(Qt::transparent);
            QPainter card(&pixmap);
            card.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            card.translate((margin * view.zoom).toPoint());
            card.scale(view.zoom, view.zoom);
            graph_.paintCard(card, id, node.rect.size(), view.zoom >= detailZoom ? Detail::Full : Detail::Title);
            if (QColor tint = graph_.tintOf(id); tint.isValid()) {
                const QRectF frame(QPointF(), node.rect.size());
                // Behind the card, so that the ring does not cross its badges.
                card.setCompositionMode(QPainter::CompositionMode_DestinationOver);
                card.setPen(QPen(tint, 4));
                card.setBrush(Qt::NoBrush);
                card.drawRoundedRect(frame, cornerRadius, cornerRadius);
                // Multiplying leaves the words as legible as they were.
                card.setCompositionMode(theme().isDark ? QPainter::CompositionMode_Screen
                                                       : QPainter::CompositionMode_Multiply);
                tint.setAlphaF(tint.alphaF() * 0.25F);
                card.setPen(Qt::NoPen);
                card.setBrush(tint);
                card.drawRoundedRect(frame, cornerRadius, cornerRadius);
            }
            card.end();
            cards_.insert(id, new QPixmap(pixmap), static_cast<qsizetype>(pixmap.width()) * pixmap.height());
        }
        if (node.selected || id == view.target) {
            const double halo = (id == view.target ? 3.5 : 1.6) / view.zoom;
            // A ring, since a fill would show through a dimmed card.
            painter.setPen(QPen(theme().accent, 2 * halo));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(node.rect, cornerRadius, cornerRadius);
        }
        painter.resetTransform();
        painter.drawPixmap(toView.map(node.rect.topLeft()).toPoint() - (margin * view.zoom).toPoint(), pixmap);
        painter.setTransform(toView);
    }
    painter.setOpacity(1);
}

} // namespace wend::canvas
