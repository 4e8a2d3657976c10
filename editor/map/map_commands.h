#pragma once

#include "editor/map/map_graph.h"

class QMenu;

namespace wend {

/// The map's menu. Its commands act on the selection, so they serve the outline and the keyboard as well as the mouse.
class MapCommands : public QObject {
    Q_OBJECT

public:
    MapCommands(MapGraph& graph, QWidget* owner);

    QMenu* menu() const { return menu_; }
    /// The part of the menu that applies to the selection.
    void addContextActions(QMenu& menu) const;
    QAction* fitAllAction() const { return fitAll_; }

    void addNote(QPointF centre);
    void exportPicture(const QString& path);

Q_SIGNALS:
    /// A command is about to work on the map, which should be in sight.
    void used();

private:
    /// How many selected locations, or cards of any sort, a command needs.
    enum class Needs : std::uint8_t { Nothing, Location, Locations, Region, Cards, TwoCards, ThreeCards };

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs, std::function<void()> run);
    void addMakingCommands();
    void addRegionCommands();
    void addArrangingCommands();
    void addViewCommands();
    void enable();

    /// Those that no other selected one holds; `withNotes` counts sticky notes too.
    std::vector<RecordKey> selected(bool withNotes = false) const;

    void addNeighbour(QPoint way, bool twoWay);
    void pickLocation(const QString& prompt, const std::function<void(RecordKey)>& use, bool wantsRegion);
    void ungroup();

    MapGraph& graph_;
    Workspace& workspace_;
    canvas::Canvas& canvas_;
    QMenu* menu_;
    QAction* fitAll_ = nullptr;
    std::vector<std::pair<QAction*, Needs>> actions_;
};

} // namespace wend
