#pragma once

#include "editor/panels/map/map_graph.h"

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
    void fitSelection();

Q_SIGNALS:
    /// A command is about to work on the map, which should be in sight.
    void used();

private:
    /// What must be selected for a command. Cards are locations and notes.
    enum class Needs : std::uint8_t {
        Nothing,
        Location,
        Locations,
        Region,
        Cards,
        TwoCards,
        ThreeCards,
        Exits,
        OneWayExit,
        TwoWayExit
    };

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, Needs needs, std::function<void()> run);
    void addMakingCommands();
    void addExitCommands();
    void addRegionCommands();
    void addArrangingCommands();
    void addViewCommands();
    void enable();

    /// Those that no other selected one holds; `withNotes` counts sticky notes too.
    std::vector<RecordKey> selected(bool withNotes = false) const;
    /// 1 for an exit to another location, 2 for such an exit and the one back, and else 0.
    std::size_t selectedExits() const;

    void addNeighbour(QPoint bearing, bool twoWay);
    void pickLocation(const QString& prompt, const std::function<void(RecordKey)>& use, bool wantsRegion);
    void ungroup();

    MapGraph& graph_;
    Workspace& workspace_;
    canvas::Canvas& canvas_;
    QMenu* menu_;
    QMenu* exitMenu_ = nullptr;
    QAction* fitAll_ = nullptr;
    std::vector<std::pair<QAction*, Needs>> actions_;
    /// Those that tell one way from both, which a story hides.
    QList<QAction*> forWorlds_;
};

} // namespace wend
