#pragma once

#include <QList>
#include <QObject>

#include <utility>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace wend {

/// Shares a window between its page and the panes round it. Where they do not all fit, as with a large font, the pane
/// that was asked for longest ago steps aside until there is room again.
class Docks : public QObject {
public:
    struct Plan {
        /// Its name in the settings.
        QString id;
        QString title;
        Qt::DockWidgetArea area;
        /// Widths, or heights at the bottom, for the usual font. A pane at the top has the height that it asks for.
        int usualSize = 0;
        int leastSize = 0;
        bool isUsuallyOpen = true;
    };

    explicit Docks(QMainWindow& window);

    /// It starts as it was when `store` was last called. A pane that is added earlier steps aside later.
    QDockWidget* add(const Plan& plan, QWidget* panel);
    /// Shows it, if need be in place of another.
    void open(QDockWidget* dock, int leastSize = 0);
    void close(QDockWidget* dock);
    /// Whether it shows, or would if there were room.
    bool isOpen(QDockWidget* dock);
    /// These keep out of sight until each is opened, or until the next call.
    void putAway(const QList<QDockWidget*>& docks);
    void reset();
    void store() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pane {
        Plan plan;
        QDockWidget* dock;
        int size;
        bool isOpen;
        bool isPutAway = false;
    };
    using Panes = std::vector<const Pane*>;
    /// The docks in sight, each with its size in pixels.
    using Sizes = std::vector<std::pair<QDockWidget*, int>>;

    std::vector<Pane>::iterator paneOf(QDockWidget* dock);
    Panes panesThatFit() const;
    Sizes sizesFor(const Panes& panes) const;
    Sizes presentSizes() const;
    void arrange();
    void apply(const Sizes& sizes);
    void placeTabs(const Sizes& sizes);
    /// Takes up what the author has done by dragging a divider.
    void keepDraggedSizes();

    QMainWindow& window_;
    /// The one that was last asked for comes first.
    std::vector<Pane> panes_;
    /// The panes shrink to leave the page this much.
    int pageWidth_;
    Sizes applied_;
    Sizes beforeDrag_;
    bool isArranging_ = false;
};

} // namespace wend
