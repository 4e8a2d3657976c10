#pragma once

#include "editor/widgets/canvas/gestures.h"
#include "editor/widgets/canvas/hit_test.h"
#include "editor/widgets/canvas/scene_painter.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace wend::canvas {

class Minimap;

/// Shows a scene, and turns mouse and keys into gestures whose results it hands to a Graph.
class Canvas : public QWidget {
    Q_OBJECT

public:
    static constexpr double gridStep = 20;

    explicit Canvas(Graph& graph, QWidget* parent = nullptr);
    ~Canvas() override;

    Graph& graph() { return graph_; }
    /// With its borders up to date.
    Scene& scene();
    /// Call before changing the scene from outside: it drops any gesture in progress, and repaints.
    Scene& changeScene();
    ScenePainter& painter() { return painter_; }
    void setSelection(std::vector<NodeId> nodes, EdgeId edge = {});
    /// Repaints one card, and nothing else.
    void repaintCard(NodeId id);
    void repaintCards();

    double zoom() const { return zoom_; }
    QPointF toScene(QPointF inView) const { return origin_ + inView / zoom_; }
    QPointF toView(QPointF at) const { return (at - origin_) * zoom_; }
    QRectF visibleRect() const { return {origin_, QSizeF(size()) / zoom_}; }
    /// Where a command should put something new: at the last click on empty space if that is in view, or the middle.
    QPointF insertionPoint() const;
    bool isDragging() const { return gesture_ != nullptr; }
    void scrollBy(QPointF pixels);
    void centreOn(QPointF at);
    /// Keeps the scene's point under `inView` where it is.
    void zoomAt(QPointF inView, double zoom);
    /// Never closer than life size, which grows with the font.
    /// If the canvas is not yet laid out, it fits once it is.
    void fit(QRectF rect);
    void fitAll();
    /// Scrolls as little as will do, and again if the canvas then shrinks.
    void bringIntoView(const QRectF& rect);

    void setSnapping(bool on) { isSnapping_ = on; }
    QPointF snapped(QPointF at) const;
    /// A line of advice along the bottom.
    void setHint(const QString& hint);
    enum class EditEnd : std::uint8_t { Entered, Left, Cancelled };
    /// Types over a rectangle of the scene. Enter or a click elsewhere commits a change, and Escape does not. Then
    /// `finish` is told which it was.
    void editText(const QRectF& rect, const QString& text, std::function<void(const QString&)> commit,
                  std::function<void(EditEnd)> finish = {});
    /// The box that editText shows.
    QLineEdit& textBox() const { return *textEdit_; }

Q_SIGNALS:
    void viewChanged();
    void menuRequested(const wend::canvas::Hit& hit, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Hit hitAt(QPointF inView) { return hitTest(scene(), toScene(inView), zoom_, selectedEdge_); }
    double zoomToFit(const QRectF& rect) const;
    bool isReadableWhole();
    void renewFit();
    void setView(QPointF origin, double zoom);
    void hover(const Hit& hit);
    void dragTo(QPointF inView, Qt::KeyboardModifiers modifiers);
    void scrollAtEdge();
    void endGesture();
    void placeTextEdit();
    void endTextEdit(EditEnd how);
    void selectNeighbour(QPoint bearing);
    QRect hintRect() const;
    void paintGrid(QPainter& painter, const QRectF& visible) const;
    void paintHandles(QPainter& painter) const;

    Graph& graph_;
    Scene scene_;
    ScenePainter painter_{scene_, graph_};
    Minimap* minimap_;
    QPointF origin_;
    double zoom_ = 1;
    std::optional<QRectF> pendingFit_;
    std::optional<QRectF> pendingView_;
    /// Whether the pending fit is of whatever the scene holds.
    bool fitsAll_ = false;
    QRectF keptInView_;
    QSize lastSize_;
    EdgeId selectedEdge_;
    Hit hovered_;
    NodeId dropTarget_ = noNode;
    QString hint_;
    bool isSnapping_ = true;
    bool isSpaceHeld_ = false;

    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    std::optional<QPointF> lastClick_;
    Pointer pressed_;
    Pointer latest_;
    bool hasDragged_ = false;
    QTimer edgeScroll_;

    QLineEdit* textEdit_;
    QRectF textRect_;
    std::function<void(const QString&)> commitText_;
    std::function<void(EditEnd)> finishText_;
};

} // namespace wend::canvas
