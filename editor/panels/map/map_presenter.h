#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/map/map_positions.h"
#include "editor/widgets/canvas/canvas.h"

namespace wend {

class CardPictures;

/// Keeps a canvas's scene in step with the project. A node's id is its record's key, and a location owns the edges of
/// its exits. An ordinary edit touches only the records that changed and their neighbours.
class MapPresenter : public QObject {
    Q_OBJECT

public:
    MapPresenter(Workspace& workspace, canvas::Canvas& canvas);

    const MapPositions& positions() const { return positions_; }
    CardPictures& pictures() const { return *pictures_; }

    /// The region that the map has gone into, or none.
    RecordKey root() const { return root_; }
    void setRoot(RecordKey region);
    /// Dims the cards that have these words in neither their name, their id, their tags nor the name of a thing there.
    void setFilter(const QString& filter);
    const QString& filter() const { return filter_; }
    /// What the filter leaves bright; nothing while it is empty.
    std::vector<canvas::NodeId> matches() const;
    /// The dashed lines of travel by effects.
    void setShowsJourneys(bool shows);

    /// The node that stands for a location: its own, or that of a collapsed region round it.
    canvas::NodeId nodeOf(RecordKey location) const;
    bool isCollapsed(RecordKey location) const;
    /// The exit of an edge and the one back, or the effect of a dashed one.
    std::vector<Address> addressesOf(canvas::EdgeId edge) const;

Q_SIGNALS:
    void rootChanged();

private:
    void rebuild();
    /// A map too large to read whole opens where the game does.
    void showStartIfLarge();
    void apply(const Change& change);
    bool needsRebuild(const Change& change) const;
    void applyToLocation(const Change::Record& record, std::set<RecordKey>& nodes, std::set<RecordKey>& exits) const;
    void showSelection();
    void showJourneys();

    canvas::Node describeNode(RecordKey key) const;
    std::vector<canvas::Edge> describeExits(RecordKey key) const;
    bool matchesFilter(RecordKey key) const;
    bool isInView(RecordKey location) const { return root_ == noRecord || project_.isWithin(location, root_); }

    Workspace& workspace_;
    const Project& project_;
    canvas::Canvas& canvas_;
    MapPositions positions_;
    RecordKey root_ = noRecord;
    QString filter_;
    bool showsJourneys_ = true;
    std::set<RecordKey> collapsed_;
    /// Inside a region: the locations outside it that an exit joins to it.
    std::set<RecordKey> neighbours_;
    /// Inside a region: the notes on or near it, and those written since.
    std::set<RecordKey> notesInView_;
    CardPictures* pictures_;
};

} // namespace wend
