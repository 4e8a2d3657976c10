#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/dialogue/speakers.h"
#include "editor/widgets/canvas/canvas.h"

namespace wend {

/// One dialogue on a canvas. A node's id is its line's index, and its ports are its choices, then its steps, then
/// the row that adds a choice.
class DialogueGraph : public QObject, public canvas::Graph {
    Q_OBJECT

public:
    /// The canvas becomes a child of `parent`.
    DialogueGraph(Workspace& workspace, SpeakerColours& colours, QWidget* parent);

    canvas::Canvas& canvas() const { return *canvas_; }
    RecordKey shown() const { return key_; }
    /// Out of sight it keeps no cards, so that writing in the script does not pay for them.
    void show(RecordKey dialogue, bool isInSight);
    /// Shows all of the dialogue if it can be read that way, and else what is round the selected line or the start.
    void frame();
    void addLine(QPointF centre);
    void layOut();

    void paintCard(QPainter& painter, canvas::NodeId id, QSizeF size, canvas::Detail detail) const override;
    QColor tintOf(canvas::NodeId id) const override;
    QColor tintOf(canvas::EdgeId id) const override;
    void select(const std::vector<canvas::NodeId>& nodes) override;
    void selectPart(const canvas::Hit& hit) override;
    void activate(const canvas::Hit& hit) override;
    void move(const std::vector<canvas::NodeId>& nodes, QPointF by, std::optional<canvas::NodeId> region) override;
    void link(const canvas::LinkRequest& request) override;
    void retarget(canvas::EdgeId edge, bool movesStart, canvas::NodeId node) override;

private:
    const model::Dialogue* dialogue() const { return workspace_.project().get<model::Dialogue>(key_); }
    Address lineAt(canvas::NodeId node) const { return Address(key_).child("nodes", node); }
    /// The choice or step of a row; nothing for the row that adds a choice.
    std::optional<Address> rowAt(canvas::NodeId node, int port) const;
    void absorb(const Change& change);
    void rebuild();
    void showSelection();
    void writePositions(Edit& edit, const std::vector<QPointF>& positions) const;
    Address addLine(Edit& edit, QPointF topLeft, const std::string& speaker) const;
    void paintRows(QPainter& painter, canvas::NodeId id, double top) const;

    Workspace& workspace_;
    SpeakerColours& colours_;
    canvas::Canvas* canvas_;
    RecordKey key_ = noRecord;
    std::vector<QPointF> positions_;
    bool isInSight_ = false;
    /// Whether this dialogue has been in sight, and so has a view that the author may have chosen.
    bool isOpened_ = false;
};

} // namespace wend
