// The part of Canvas that answers the mouse, the keyboard and drops.
#include "editor/widgets/canvas/canvas.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QToolTip>

namespace wend::canvas {
namespace {

QPoint bearingOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

Qt::CursorShape cursorOver(const Hit& hit) {
    switch (hit.part) {
    case Hit::Part::Nothing:
    case Hit::Part::Body: break;
    case Hit::Part::Edge: return Qt::PointingHandCursor;
    case Hit::Part::Rim:
    case Hit::Part::Port:
    case Hit::Part::EdgeStart:
    case Hit::Part::EdgeEnd: return Qt::CrossCursor;
    }
    return Qt::ArrowCursor;
}

} // namespace

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(pinch.position(), zoom_ * (1 + pinch.value()));
            return true;
        }
        break;
    case QEvent::ToolTip: {
        // An edge's label is often cut short.
        const auto& help = static_cast<QHelpEvent&>(*event);
        const Edge* edge = scene_.edge(hitAt(help.pos()).edge);
        QToolTip::showText(help.globalPos(), plainToolTip(edge ? edge->label : QString()), this);
        return true;
    }
    case QEvent::Leave: hover({}); break;
    case QEvent::DragLeave:
        dropTarget_ = noNode;
        update();
        break;
    case QEvent::FocusOut: isSpaceHeld_ = false; break;
    case QEvent::PaletteChange: painter_.invalidateAll(); break;
    default: break;
    }
    return QWidget::event(event);
}

bool Canvas::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::KeyPress &&
        (key->key() == Qt::Key_Escape || key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        endTextEdit(key->key() == Qt::Key_Escape ? EditEnd::Cancelled : EditEnd::Entered);
        return true;
    }
    // Save and Play must see the name that is being typed.
    const bool leaves =
        event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    if (leaves || (key && (key->matches(QKeySequence::Save) || key->key() == Qt::Key_F5))) {
        endTextEdit(EditEnd::Left);
    }
    return false;
}

void Canvas::hover(const Hit& hit) {
    if (hit.node != hovered_.node || hit.part != hovered_.part || hit.port != hovered_.port ||
        (hit.part == Hit::Part::Rim && hit.side != hovered_.side)) {
        update();
    }
    hovered_ = hit;
    setCursor(isSpaceHeld_ ? Qt::OpenHandCursor : cursorOver(hit));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    endTextEdit(EditEnd::Left);
    setFocus();
    pendingFit_.reset();
    if (gesture_) {
        return;
    }
    latest_ = pressed_ = {toScene(event->position()), event->position(), event->modifiers()};
    hasDragged_ = false;
    gestureButton_ = event->button();
    gesture_ = event->button() == Qt::LeftButton && !isSpaceHeld_
                   ? gestureFor(*this, hitAt(event->position()), pressed_)
                   : panGesture(*this, pressed_);
}

void Canvas::dragTo(QPointF inView, Qt::KeyboardModifiers modifiers) {
    latest_ = {toScene(inView), inView, modifiers};
    hasDragged_ =
        hasDragged_ || (inView - pressed_.inView).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (hasDragged_) {
        gesture_->drag(latest_);
        update();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!gesture_) {
        hover(hitAt(event->position()));
        return;
    }
    dragTo(event->position(), event->modifiers());
    if (hasDragged_ && !gesture_->scrollsAtEdge()) {
        setCursor(Qt::ClosedHandCursor);
    } else if (hasDragged_ && !edgeScroll_.isActive()) {
        edgeScroll_.start();
    }
}

void Canvas::scrollAtEdge() {
    constexpr double band = 22;
    const auto push = [](double at, double size) {
        return std::clamp(std::min(at - band, 0.0) + std::max(at - size + band, 0.0), -60.0, 60.0) / 2.5;
    };
    if (const QPointF by(push(latest_.inView.x(), width()), push(latest_.inView.y(), height())); !by.isNull()) {
        scrollBy(by);
        dragTo(latest_.inView, latest_.modifiers);
    }
}

void Canvas::endGesture() {
    edgeScroll_.stop();
    if (gesture_) {
        gesture_.reset();
        unsetCursor();
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!gesture_ || event->button() != gestureButton_) {
        return;
    }
    dragTo(event->position(), event->modifiers());
    const bool isClickOnNothing = !hasDragged_ && hitAt(event->position()).part == Hit::Part::Nothing;
    lastClick_ = isClickOnNothing ? std::optional(latest_.at) : std::nullopt;
    const std::function<void()> request = gesture_->finish(latest_, hasDragged_);
    endGesture();
    if (request) {
        request();
    } else if (event->button() == Qt::RightButton && !hasDragged_) {
        Q_EMIT menuRequested(hitAt(event->position()), event->globalPosition().toPoint());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isSpaceHeld_ || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    endGesture();
    graph_.activate(hitAt(event->position()));
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(event->position(), zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0));
    } else {
        const QPointF by =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : QPointF(event->pixelDelta());
        scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) && by.x() == 0 ? -by.transposed() : -by);
    }
    if (gesture_ && gesture_->scrollsAtEdge()) {
        dragTo(event->position(), latest_.modifiers);
    }
}

void Canvas::selectNeighbour(QPoint bearing) {
    const NodeId from = scene_.selected().empty() ? noNode : scene_.selected().back();
    const QPointF origin = from == noNode ? visibleRect().center() : scene().node(from).rect.center();
    NodeId best = noNode;
    double bestCost = std::numeric_limits<double>::max();
    for (NodeId id = 0; id < std::ssize(scene_.nodes()); ++id) {
        const QPointF offset = scene_.node(id).rect.center() - origin;
        const double ahead = QPointF::dotProduct(offset, bearing);
        const double aside = std::abs(QPointF::dotProduct(offset, bearing.transposed()));
        // A card that is in line wins over a nearer one off to the side, and over the title of a region.
        const double cost = std::abs(ahead) + 3 * aside + (scene_.node(id).isRegion() ? 400 : 0);
        if (scene_.node(id).exists() && id != from && (from == noNode || ahead > 1) && cost < bestCost) {
            bestCost = cost;
            best = id;
        }
    }
    if (best != noNode) {
        graph_.select({best});
        bringIntoView(scene_.node(best).rect);
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const QPoint bearing = bearingOfKey(event->key());
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const std::vector<NodeId> selected = scene_.selected();
    if (event->key() == Qt::Key_Escape) {
        // With no drag to cancel, the page round the canvas may have something to clear too.
        event->setAccepted(gesture_ != nullptr);
        if (gesture_) {
            endGesture();
        } else {
            graph_.select({});
        }
    } else if (gesture_) {
        dragTo(latest_.inView, event->modifiers());
    } else if (event->key() == Qt::Key_Space) {
        isSpaceHeld_ = true;
        hover(hovered_);
    } else if (!bearing.isNull() && modifiers == Qt::NoModifier) {
        selectNeighbour(bearing);
    } else if (!bearing.isNull() && modifiers == Qt::ShiftModifier && !selected.empty()) {
        graph_.move(selected, QPointF(bearing) * gridStep, std::nullopt);
        bringIntoView(scene().node(selected.front()).rect);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               (selected.size() == 1 || scene_.edge(selectedEdge_))) {
        Hit hit;
        hit.part = selected.empty() ? Hit::Part::Edge : Hit::Part::Body;
        hit.node = selected.empty() ? noNode : selected.front();
        hit.edge = selectedEdge_;
        graph_.activate(hit);
    } else if (event->matches(QKeySequence::SelectAll)) {
        std::vector<NodeId> all;
        for (NodeId id = 0; id < std::ssize(scene_.nodes()); ++id) {
            if (scene_.node(id).exists()) {
                all.push_back(id);
            }
        }
        graph_.select(all);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        isSpaceHeld_ = false;
        hover(hovered_);
    } else if (gesture_) {
        dragTo(latest_.inView, event->modifiers());
    }
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    // The right button's menu waits for its release, since a drag with it pans.
    if (event->reason() != QContextMenuEvent::Mouse) {
        const QPointF at = scene_.selected().empty() ? QPointF(rect().center())
                                                     : toView(scene().node(scene_.selected().front()).rect.center());
        Q_EMIT menuRequested(hitAt(at), mapToGlobal(at.toPoint()));
    }
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(graph_.acceptsDrop(*event->mimeData()));
}

void Canvas::dragMoveEvent(QDragMoveEvent* event) {
    const Hit hit = hitAt(event->position());
    dropTarget_ = hit.isOnNode() && scene_.node(hit.node).shape != Node::Shape::Note ? hit.node : noNode;
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dropTarget_ != noNode);
    update();
}

void Canvas::dropEvent(QDropEvent* event) {
    const NodeId target = std::exchange(dropTarget_, noNode);
    update();
    if (target != noNode) {
        // As a copy, or the view that it came from would remove the row.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        graph_.drop(*event->mimeData(), target);
    }
}

} // namespace wend::canvas
