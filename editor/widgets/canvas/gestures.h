#pragma once

#include "editor/widgets/canvas/graph.h"

#include <functional>
#include <memory>

namespace wend::canvas {

class Canvas;

struct Pointer {
    /// In the scene, and in the widget.
    QPointF at;
    QPointF inView;
    Qt::KeyboardModifiers modifiers;
};

/// One press, drag and release. It may show a preview in the scene, and takes that back when it is destroyed, so
/// cancelling is only a matter of dropping it.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void drag(const Pointer& pointer) = 0;
    /// Gives what to ask of the graph, to be run once the gesture is gone. `dragged` is false for a click.
    virtual std::function<void()> finish(const Pointer& pointer, bool dragged) = 0;
    /// In the scene's coordinates.
    virtual void paint(QPainter& /*painter*/) const {}
    /// What to light up, as where a release would land.
    virtual NodeId target() const { return noNode; }
    virtual bool scrollsAtEdge() const { return true; }
};

std::unique_ptr<Gesture> panGesture(Canvas& canvas, const Pointer& pointer);
/// The gesture of the left button, by what it was pressed on.
std::unique_ptr<Gesture> gestureFor(Canvas& canvas, const Hit& hit, const Pointer& pointer);

} // namespace wend::canvas
