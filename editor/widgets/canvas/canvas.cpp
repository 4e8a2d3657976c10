// The canvas's view and painting. Its input is in canvas_input.cpp.
#include "editor/widgets/canvas/canvas.h"

#include "editor/widgets/canvas/minimap.h"
#include "player/support/style/font_size.h"
#include "player/support/style/theme.h"

#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

namespace wend::canvas {
namespace {

constexpr double leastZoom = 0.005;
constexpr double mostZoom = 3;
constexpr double leastReadableZoom = 0.4;
constexpr QMargins hintPadding(4, 1, 4, 1);

QFont hintFont() {
    return uiFont(0.9);
}

} // namespace

Canvas::Canvas(Graph& graph, QWidget* parent)
    : QWidget(parent), graph_(graph), minimap_(new Minimap(*this)), textEdit_(new QLineEdit(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 150);
    textEdit_->hide();
    textEdit_->setProperty("compact", true);
    textEdit_->setAccessibleName(tr("Name"));
    textEdit_->installEventFilter(this);
    edgeScroll_.setInterval(16);
    connect(&edgeScroll_, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    connect(&FontSize::instance(), &FontSize::changed, this, [this, before = fontScale()]() mutable {
        zoomAt(QRectF(rect()).center(), zoom_ * fontScale() / std::exchange(before, fontScale()));
    });
}

Canvas::~Canvas() {
    textEdit_->removeEventFilter(this);
}

Scene& Canvas::scene() {
    scene_.updateBorders();
    return scene_;
}

Scene& Canvas::changeScene() {
    endGesture();
    hovered_ = {};
    update();
    return scene_;
}

void Canvas::setSelection(std::vector<NodeId> nodes, EdgeId edge) {
    if (nodes != scene_.selected() || edge != selectedEdge_) {
        changeScene().select(std::move(nodes));
        selectedEdge_ = edge;
    }
}

void Canvas::repaintCard(NodeId id) {
    painter_.invalidate(id);
    const QRectF rect =
        scene_.node(id).rect.adjusted(-Graph::cardMargin, -Graph::cardMargin, Graph::cardMargin, Graph::cardMargin);
    update(QRectF(toView(rect.topLeft()), toView(rect.bottomRight())).toAlignedRect().adjusted(-2, -2, 2, 2));
}

void Canvas::repaintCards() {
    painter_.invalidateAll();
    update();
}

void Canvas::setView(QPointF origin, double zoom) {
    pendingFit_.reset();
    zoom_ = zoom;
    // On whole pixels, so that lines and cards do not shimmer against each other in a pan.
    origin_ = QPointF(std::round(origin.x() * zoom), std::round(origin.y() * zoom)) / zoom;
    placeTextEdit();
    update();
    Q_EMIT viewChanged();
}

void Canvas::scrollBy(QPointF pixels) {
    setView(origin_ + pixels / zoom_, zoom_);
}

void Canvas::centreOn(QPointF at) {
    setView(at - QRectF(rect()).center() / zoom_, zoom_);
}

void Canvas::zoomAt(QPointF inView, double zoom) {
    zoom = std::clamp(zoom, leastZoom, mostZoom * fontScale());
    setView(toScene(inView) - inView / zoom, zoom);
}

double Canvas::zoomToFit(const QRectF& rect) const {
    const QSizeF room = QSizeF(size()) - QSizeF(60, 70);
    return rect.isEmpty() ? fontScale()
                          : std::clamp(std::min(room.width() / rect.width(), room.height() / rect.height()), leastZoom,
                                       fontScale());
}

void Canvas::fit(QRectF rect) {
    const double zoom = zoomToFit(rect);
    setView(rect.center() - QPointF(width(), height() - 16) / 2 / zoom, zoom);
    // It stays fitted while the window takes shape round it, until the author touches the canvas.
    pendingFit_ = rect;
    fitsAll_ = false;
}

void Canvas::fitAll() {
    pendingView_.reset();
    fit(scene().bounds());
    fitsAll_ = true;
}

bool Canvas::isReadableWhole() {
    return zoomToFit(scene().bounds()) >= std::min(zoom_, leastReadableZoom * fontScale());
}

void Canvas::renewFit() {
    if (pendingFit_) {
        const bool fitsAll = fitsAll_ && isReadableWhole();
        fit(fitsAll ? scene().bounds() : *pendingFit_);
        fitsAll_ = fitsAll;
    }
}

void Canvas::bringIntoView(const QRectF& rect) {
    // Out of sight, the canvas does not know what size it will come back with.
    if (!isVisible()) {
        pendingView_ = rect;
        return;
    }
    keptInView_ = rect;
    const double margin = 24 / zoom_;
    const QRectF view =
        visibleRect().adjusted(margin, margin, -margin, -std::max(margin, (hintRect().height() + 12) / zoom_));
    if (rect.width() > view.width() || rect.height() > view.height()) {
        if (!view.intersects(rect)) {
            fit(rect);
        }
    } else if (!view.intersects(rect)) {
        centreOn(rect.center());
    } else if (!view.contains(rect)) {
        scrollBy(zoom_ *
                 QPointF(std::min(rect.left() - view.left(), 0.0) + std::max(rect.right() - view.right(), 0.0),
                         std::min(rect.top() - view.top(), 0.0) + std::max(rect.bottom() - view.bottom(), 0.0)));
    }
    const QRectF seen(toView(rect.topLeft()), toView(rect.bottomRight()));
    if (const double under = seen.bottom() + 12 - minimap_->y();
        seen.intersects(minimap_->geometry()) && under < seen.top() && !visibleRect().contains(scene().bounds())) {
        scrollBy({0, under});
    }
}

QPointF Canvas::insertionPoint() const {
    return lastClick_ && visibleRect().contains(*lastClick_) ? *lastClick_ : visibleRect().center();
}

QPointF Canvas::snapped(QPointF at) const {
    const double step = isSnapping_ ? gridStep : 1;
    return QPointF(std::round(at.x() / step), std::round(at.y() / step)) * step;
}

void Canvas::setHint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint) {
        setAccessibleDescription(hint);
        update();
    }
}

void Canvas::editText(const QRectF& rect, const QString& text, std::function<void(const QString&)> commit,
                      std::function<void(EditEnd)> finish) {
    endTextEdit(EditEnd::Left);
    bringIntoView(rect);
    pendingFit_.reset();
    textRect_ = rect;
    commitText_ = std::move(commit);
    finishText_ = std::move(finish);
    placeTextEdit();
    textEdit_->setText(text);
    textEdit_->selectAll();
    textEdit_->show();
    textEdit_->setFocus();
}

void Canvas::placeTextEdit() {
    if (commitText_) {
        QRect box(0, 0, std::max(qRound(textRect_.width() * zoom_), 130), textEdit_->sizeHint().height() + 2);
        box.moveCenter(toView(textRect_.center()).toPoint());
        textEdit_->setGeometry(box);
    }
}

void Canvas::endTextEdit(EditEnd how) {
    if (const auto commitText = std::exchange(commitText_, {})) {
        const auto finish = std::exchange(finishText_, {});
        if (textEdit_->hasFocus()) {
            setFocus();
        }
        textEdit_->hide();
        if (how != EditEnd::Cancelled && textEdit_->isModified()) {
            commitText(textEdit_->text().trimmed());
        }
        if (finish) {
            finish(how);
        }
    }
}

void Canvas::showEvent(QShowEvent* /*event*/) {
    // Cards may have been added meanwhile.
    renewFit();
    if (const std::optional<QRectF> rect = std::exchange(pendingView_, std::nullopt)) {
        bringIntoView(*rect);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    // The event's own old size is invalid where the canvas was hidden meanwhile.
    const QSize oldSize = std::exchange(lastSize_, size());
    minimap_->move(width() - minimap_->width() - 12, height() - minimap_->height() - 12);
    const QRectF oldView(origin_, QSizeF(oldSize) / zoom_);
    if (pendingFit_) {
        renewFit();
    } else if (oldSize.isValid()) {
        // When a panel opens beside the canvas, all that was in view stays so if it can, and else its middle.
        const QRectF all = scene().bounds();
        scrollBy(QPointF(oldSize.width() - width(), 0) / 2);
        if (oldView.contains(all) && !visibleRect().contains(all) && isReadableWhole()) {
            fit(all);
        }
    }
    if (isVisible() && oldView.contains(keptInView_) && !visibleRect().contains(keptInView_)) {
        bringIntoView(keptInView_);
    }
}

void Canvas::paintGrid(QPainter& painter, const QRectF& visible) const {
    if (zoom_ < detailZoom) {
        return;
    }
    const double step = zoom_ < 0.9 ? 2 * gridStep : gridStep;
    const QColor dot = mix(theme().paper, theme().muted, 0.25);
    for (int row = qCeil(visible.top() / step) - 1; row * step < visible.bottom() + step; ++row) {
        for (int column = qCeil(visible.left() / step) - 1; column * step < visible.right() + step; ++column) {
            painter.fillRect(QRect(toView({column * step, row * step}).toPoint(), QSize(1, 1)), dot);
        }
    }
}

void Canvas::paintHandles(QPainter& painter) const {
    const NodeId only = scene_.selected().size() == 1 ? scene_.selected().front() : noNode;
    for (const NodeId id : {only, hovered_.isOnNode() ? hovered_.node : noNode}) {
        const Node& node = scene_.node(id);
        const bool isAimedAt = id == hovered_.node && hovered_.part == Hit::Part::Rim;
        if (node.shape == Node::Shape::Card && node.ports.empty()) {
            for (const QPoint side : {QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)}) {
                // Set in a little, so as not to hide an arrowhead.
                paintHandle(painter, sidePosition(node.rect, side) - QPointF(side) * 2 / zoom_, zoom_ * 1.25);
            }
        }
        if (isAimedAt) {
            paintHandle(painter, sidePosition(node.rect, hovered_.side), zoom_, true);
        } else if (id == hovered_.node && hovered_.part == Hit::Part::Port) {
            paintHandle(painter, portPosition(node, hovered_.port), zoom_, true);
        }
    }
}

void Canvas::paintEvent(QPaintEvent* event) {
    scene_.updateBorders();
    minimap_->follow();
    const QRectF dirty = QRectF(event->rect());
    const QRectF visible(toScene(dirty.topLeft()), toScene(dirty.bottomRight()));
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().paper);
    paintGrid(painter, visible);
    painter.scale(zoom_, zoom_);
    painter.translate(-origin_);
    painter_.paint(painter,
                   {visibleRect(), visible, zoom_, selectedEdge_, gesture_ ? gesture_->target() : dropTarget_});
    if (gesture_ && hasDragged_) {
        gesture_->paint(painter);
    } else if (zoom_ >= farZoom) {
        paintHandles(painter);
    }
    painter.resetTransform();
    if (const QRect words = hintRect(); !hint_.isEmpty() && event->rect().intersects(words + hintPadding)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().paper);
        painter.drawRoundedRect(words + hintPadding, 4, 4);
        painter.setFont(hintFont());
        painter.setPen(theme().muted);
        painter.drawText(words.adjusted(0, 0, 2, 0), Qt::TextWordWrap | Qt::TextDontClip, hint_);
    }
}

QRect Canvas::hintRect() const {
    const QRect room(12, 0, width() - 24 - (minimap_->isVisible() ? minimap_->width() + 12 : 0), height() - 10);
    return QFontMetrics(hintFont()).boundingRect(room, Qt::AlignBottom | Qt::TextWordWrap, hint_);
}

} // namespace wend::canvas
