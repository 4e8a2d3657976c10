#pragma once

#include "editor/panels/map/map_commands.h"

class QHBoxLayout;
class QLineEdit;

namespace wend {

/// The map: its canvas, under a bar with the breadcrumb and the filter.
class MapPage : public QWidget {
    Q_OBJECT

public:
    /// `fillMenu` adds what other parts of the editor can do with the selection to the context menu.
    MapPage(Workspace& workspace, std::function<void(QMenu&)> fillMenu);

    canvas::Canvas& canvas() const { return graph_->canvas(); }
    MapCommands& commands() const { return *commands_; }

    std::optional<model::Point> positionOf(RecordKey key) const;
    /// Where a paste should go: at the pointer if that is over the map.
    std::optional<model::Point> pastePosition() const;
    /// Moves what has just been pasted off the cards that were there.
    void findRoomFor(Edit& edit, const std::vector<Address>& added) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFilter(QLayout& bar);
    void showBreadcrumb();
    void showHint();
    void follow(RecordKey location);
    void reveal(const FieldAddress& field);
    void showMenu(const canvas::Hit& hit, QPoint at);

    Workspace& workspace_;
    std::function<void(QMenu&)> fillMenu_;
    std::unique_ptr<MapGraph> graph_;
    std::unique_ptr<MapCommands> commands_;
    QHBoxLayout* breadcrumb_;
    QLineEdit* filter_ = nullptr;
    std::optional<QPointF> menuPoint_;
};

} // namespace wend
