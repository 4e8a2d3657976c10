#pragma once

#include "editor/panels/map/map_presenter.h"
#include "editor/widgets/sentences/picker.h"

namespace wend {

/// Answers the canvas's gestures with edits, each one undo step.
class MapGraph : public QObject, public canvas::Graph {
    Q_OBJECT

public:
    /// The canvas becomes a child of `parent`.
    MapGraph(Workspace& workspace, QWidget* parent);

    canvas::Canvas& canvas() const { return *canvas_; }
    MapPresenter& presenter() { return presenter_; }
    const MapPresenter& presenter() const { return presenter_; }
    Workspace& workspace() const { return workspace_; }

    /// An edit to the map's shape, which also writes the positions that were only implied.
    void edit(const QString& label, const std::function<std::vector<Address>(Edit&)>& change);
    /// Makes a location, and asks for its name in place. Both are one undo step.
    void create(const QString& label, const std::function<RecordKey(Edit&)>& make,
                const std::function<void()>& onceNamed = {});
    void createLocation(QPointF centre, RecordKey region);
    /// Makes a location that another leads to. In a story of one-way exits each is a choice, so its words are asked
    /// next.
    void createNeighbour(RecordKey from, QPointF topLeft, RecordKey region, QPoint bearing, bool twoWay);
    void rename(RecordKey key);
    void askLabel(const Address& exit, QPointF centre);
    /// The location that a node stands for. Of a collapsed region, the author is asked which.
    void pickWithin(canvas::NodeId node, const std::function<void(RecordKey)>& use);
    void openPicker(Picks picks, canvas::NodeId under);
    /// Moves cards, or regions with all that is in them.
    void shift(Edit& edit, const std::vector<RecordKey>& keys, QPointF by) const;
    /// The snapped top left of a card with this centre.
    QPointF cornerFor(QPointF centre) const;
    QPoint bearingBetween(RecordKey from, RecordKey to) const;

    bool isStory() const { return model::isStory(workspace_.project().header()); }
    /// Adds a choice, even beside one that leads the same way, and asks for its words.
    void addChoice(RecordKey from, RecordKey to);

    void paintCard(QPainter& painter, canvas::NodeId id, QSizeF size, canvas::Detail detail) const override;
    QColor tintOf(canvas::NodeId id) const override;
    QColor tintOf(canvas::EdgeId id) const override;
    void select(const std::vector<canvas::NodeId>& nodes) override;
    void selectPart(const canvas::Hit& hit) override;
    void activate(const canvas::Hit& hit) override;
    void move(const std::vector<canvas::NodeId>& nodes, QPointF by, std::optional<canvas::NodeId> region) override;
    void link(const canvas::LinkRequest& request) override;
    void retarget(canvas::EdgeId edge, bool movesStart, canvas::NodeId node) override;
    bool linksBothWays() const override { return !isStory(); }
    bool acceptsDrop(const QMimeData& data) const override;
    void drop(const QMimeData& data, canvas::NodeId node) override;

private:
    void askName(RecordKey key, const void* mergeKey, std::function<void(canvas::Canvas::EditEnd)> finish = {});
    /// Of the last exit of `from`.
    void askNewLabel(RecordKey from, QPointF towards);
    void relabel(const canvas::Hit& hit);
    void linkToNew(RecordKey from, const canvas::LinkRequest& request);
    void retargetExits(const std::vector<Address>& exits, bool movesStart, RecordKey node);
    /// Inside a region, its surroundings count as the region too.
    RecordKey regionFor(canvas::NodeId region) const { return region == canvas::noNode ? presenter_.root() : region; }

    Workspace& workspace_;
    canvas::Canvas* canvas_;
    MapPresenter presenter_;
};

} // namespace wend
