#include "editor/panels/dialogue/dialogue_graph.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/dialogue/node_layout.h"
#include "editor/panels/dialogue/script_rows.h"
#include "editor/widgets/forms/annotation_colours.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"

#include <QPainter>

#include <algorithm>

namespace wend {
namespace {

using canvas::pixelFont;

/// Draws at the right end of the box, and takes that much off it.
void paintAside(QPainter& painter, QRectF& box, const QString& text, Tone tone) {
    painter.setFont(pixelFont(uiFont(), 10));
    const QString shown = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() * 0.52);
    painter.setPen(theme().ink(tone));
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, shown);
    box.setRight(box.right() - QFontMetricsF(painter.font()).horizontalAdvance(shown) - (text.isEmpty() ? 0 : 8));
}

} // namespace

DialogueGraph::DialogueGraph(Workspace& workspace, SpeakerColours& colours, QWidget* parent)
    : workspace_(workspace), colours_(colours), canvas_(new canvas::Canvas(*this, parent)) {
    connect(&workspace.document, &Document::changed, this, &DialogueGraph::absorb);
    connect(&workspace.diagnostics, &Diagnostics::checked, canvas_, &canvas::Canvas::repaintCards);
    connect(&workspace.annotations, &Annotations::changed, canvas_, &canvas::Canvas::repaintCards);
    connect(&workspace.selection(), &Selection::changed, this, &DialogueGraph::showSelection);
}

void DialogueGraph::show(RecordKey dialogue, bool isInSight) {
    const bool isAnother = std::exchange(key_, dialogue) != dialogue;
    const bool wasInSight = std::exchange(isInSight_, isInSight);
    isOpened_ = isOpened_ && !isAnother;
    if (isAnother || isInSight != wasInSight) {
        rebuild();
    }
    if (isInSight && !std::exchange(isOpened_, true)) {
        frame();
    }
}

void DialogueGraph::frame() {
    const double readableZoom = 0.8 * fontScale();
    const QRectF all = canvas_->scene().bounds();
    QRectF view(QPointF(), ((QSizeF(canvas_->size()) - QSizeF(60, 70)) / readableZoom).boundedTo(all.size()));
    const std::vector<canvas::NodeId>& selected = canvas_->scene().selected();
    const int start = dialogue() ? startOf(*dialogue()) : canvas::noNode;
    view.moveCenter(canvas_->scene().node(selected.empty() ? start : selected.front()).rect.center());
    view.moveTo(std::max(all.left(), std::min(view.left(), all.right() - view.width())),
                std::max(all.top(), std::min(view.top(), all.bottom() - view.height())));
    canvas_->fit(view);
}

void DialogueGraph::absorb(const Change& change) {
    if (!isInSight_ || !change.touches(key_)) {
        return;
    }
    const auto keepsItsSize = [this](std::size_t line) {
        return NodeCard(dialogue()->nodes[line]).height() ==
               canvas_->scene().node(static_cast<int>(line)).rect.height();
    };
    const std::optional<std::vector<std::size_t>> reworded = rewordedLines(change, key_);
    if (!reworded || !std::ranges::all_of(*reworded, keepsItsSize)) {
        rebuild();
    } else if (reworded->size() == 1) {
        // A taller card takes longer to paint than a key may, and waits for the check that follows the typing.
        constexpr std::size_t mostChoicesAtEachKey = 40;
        if (dialogue()->nodes[reworded->front()].choices.size() <= mostChoicesAtEachKey) {
            canvas_->repaintCard(static_cast<int>(reworded->front()));
        }
    } else {
        canvas_->repaintCards();
    }
}

std::optional<Address> DialogueGraph::rowAt(canvas::NodeId node, int port) const {
    const model::Node& line = dialogue()->nodes[node];
    const auto step = port - std::ssize(line.choices);
    if (port < 0 || step >= std::ssize(line.next)) {
        return std::nullopt;
    }
    return step < 0 ? lineAt(node).child("choices", port) : lineAt(node).child("next", step);
}

void DialogueGraph::rebuild() {
    canvas::Scene& scene = canvas_->changeScene();
    scene.clear();
    canvas_->painter().invalidateAll();
    if (!dialogue() || !isInSight_) {
        return;
    }
    const std::vector<model::Node>& lines = dialogue()->nodes;
    positions_ = layOutDialogue(*dialogue(), true);
    std::unordered_map<std::string_view, int> numbers;
    for (int i = 0; i < std::ssize(lines); ++i) {
        numbers.emplace(lines[i].id, i);
    }
    for (int i = 0; i < std::ssize(lines); ++i) {
        const NodeCard card(lines[i]);
        canvas::Node node;
        node.shape = canvas::Node::Shape::Card;
        node.rect = {positions_[i], QSizeF(NodeCard::width, card.height())};
        std::vector<canvas::Edge> edges;
        for (int port = 0; port < card.rows; ++port) {
            node.ports.push_back(card.rowsTop() + (port + 0.5) * canvas::portRowHeight);
            const auto step = port - std::ssize(lines[i].choices);
            // The last row only adds a choice.
            if (port + 1 == card.rows) {
                break;
            }
            const auto to = numbers.find(step < 0 ? lines[i].choices[port].to : lines[i].next[step].to);
            if (to != numbers.end()) {
                const bool goesBack =
                    positions_[to->second].x() <= positions_[i].x() && positions_[to->second].y() <= positions_[i].y();
                edges.push_back(
                    {i, to->second, port, goesBack ? canvas::Edge::Style::Returning : canvas::Edge::Style::Plain});
            }
        }
        scene.setNode(i, std::move(node));
        scene.setEdges(i, std::move(edges));
    }
    showSelection();
}

void DialogueGraph::showSelection() {
    if (!isInSight_) {
        return;
    }
    std::vector<canvas::NodeId> nodes;
    canvas::EdgeId edge;
    for (const Address& address : workspace_.selection().all()) {
        if (address.record != key_ || address.isRecord() || !workspace_.project().element(address)) {
            continue;
        }
        const auto node = static_cast<int>(address.path.front().index);
        nodes.push_back(node);
        for (std::size_t i = 0; const canvas::Edge* each = canvas_->scene().edge({node, i}); ++i) {
            if (rowAt(node, each->port) == address) {
                edge = {node, i};
            }
        }
    }
    if (dialogue()) {
        canvas_->painter().invalidateAll();
        canvas_->setSelection(std::move(nodes), edge);
        canvas_->update();
    }
}

void DialogueGraph::paintRows(QPainter& painter, canvas::NodeId id, double top) const {
    const Project& project = workspace_.project();
    for (int port = 0;; ++port, top += canvas::portRowHeight) {
        const std::optional<Address> row = rowAt(id, port);
        QRectF box(NodeCard::padding, top, NodeCard::width - 2 * NodeCard::padding, canvas::portRowHeight);
        if (row == workspace_.selection().current()) {
            painter.fillRect(QRectF(1, top, NodeCard::width - 2, canvas::portRowHeight), theme().selection);
        }
        painter.setPen(mix(theme().card, theme().line, 0.7));
        painter.drawLine(QLineF(1, top, NodeCard::width - 1, top));
        painter.setPen(row ? QPen(Qt::NoPen) : QPen(theme().muted));
        painter.setBrush(row ? theme().muted : theme().card);
        painter.drawEllipse(QPointF(NodeCard::width, box.center().y()), 4, 4);
        if (!row) {
            canvas::paintElided(painter, box, tr("+ choice"), pixelFont(uiFont(), 12), Tone::Accent);
            return;
        }
        const auto* choice = project.get<model::Choice>(*row);
        const auto* next = project.get<model::Next>(*row);
        const std::string& condition = choice ? choice->condition.text : next->condition.text;
        QStringList notes{oneLine(describeCondition(project, condition)), choice && choice->once ? tr("once") : "",
                          (choice ? choice->to : next->to).empty() ? tr("ends") : ""};
        notes.removeAll({});
        paintAside(painter, box, notes.join(" · "), Tone::Logic);
        const QString stepWords = port > 0 && condition.empty() ? tr("otherwise") : tr("go on");
        const QString words = choice ? titleOf(project, *row) : stepWords;
        canvas::paintElided(painter, box, words, pixelFont(uiFont(), 12),
                            choice && !choice->text.empty() ? Tone::Plain : Tone::Muted);
    }
}

void DialogueGraph::paintCard(QPainter& painter, canvas::NodeId id, QSizeF size, canvas::Detail /*detail*/) const {
    const Project& project = workspace_.project();
    const model::Node& line = dialogue()->nodes[id];
    const NodeCard card(line);
    const auto& problems = workspace_.diagnostics.problems();
    const bool isFaulty = std::any_of(problems.begin(), problems.end(), [&](const PlacedProblem& each) {
        return lineAt(id).contains(each.field.element);
    });
    canvas::paintCardFrame(painter, size, isFaulty ? theme().ink(Tone::Error) : QColor());
    QRectF heading(NodeCard::padding, 6, size.width() - 2 * NodeCard::padding, NodeCard::speakerHeight - 8);
    paintAside(painter, heading, id == startOf(*dialogue()) ? tr("start") : "", Tone::Accent);
    paintAside(painter, heading, oneLine(describeEffects(project, line.effects)), Tone::Logic);
    painter.setFont(pixelFont(captionFont(), 10));
    painter.setPen(colours_.of(line.speaker));
    painter.drawText(heading, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(painter.font())
                         .elidedText(nameOfSpeaker(project, line.speaker), Qt::ElideRight, heading.width()));
    painter.setFont(nodeTextFont());
    painter.setPen(card.text.isEmpty() ? theme().muted : theme().text);
    painter.drawText(
        QRectF(NodeCard::padding, NodeCard::speakerHeight, size.width() - 2 * NodeCard::padding, card.textHeight),
        Qt::TextWordWrap | Qt::TextDontClip, card.text.isEmpty() ? tr("No text") : card.text);
    paintRows(painter, id, card.rowsTop());
    double right = size.width() - 48;
    for (const Annotation* annotation : workspace_.annotations.at(lineAt(id))) {
        if (!annotation->badge.isEmpty()) {
            canvas::paintBadge(painter, right, annotation->badge, colourOf(*annotation));
        }
    }
}

QColor DialogueGraph::tintOf(canvas::NodeId id) const {
    return tintAmong(workspace_.annotations.at(lineAt(id)));
}

QColor DialogueGraph::tintOf(canvas::EdgeId id) const {
    return tintAmong(workspace_.annotations.at(*rowAt(id.owner, canvas_->scene().edge(id)->port)));
}

void DialogueGraph::select(const std::vector<canvas::NodeId>& nodes) {
    std::vector<Address> lines;
    lines.reserve(nodes.size());
    for (const canvas::NodeId node : nodes) {
        lines.push_back(lineAt(node));
    }
    workspace_.selection().set(std::move(lines));
}

void DialogueGraph::selectPart(const canvas::Hit& hit) {
    const canvas::Edge* edge = hit.isOnEdge() ? canvas_->scene().edge(hit.edge) : nullptr;
    if (const std::optional<Address> row = edge ? rowAt(edge->from, edge->port) : rowAt(hit.node, hit.port)) {
        workspace_.selection().select(*row);
        return;
    }
    Address choice;
    workspace_.document.edit(tr("Add choice"),
                             [&](Edit& edit) { choice = addChild(edit, lineAt(hit.node), "choices"); });
    workspace_.selection().reveal({choice, "text"});
}

void DialogueGraph::writePositions(Edit& edit, const std::vector<QPointF>& positions) const {
    edit.change<model::Dialogue>(key_, [&](model::Dialogue& changed) {
        for (std::size_t i = 0; i < positions.size(); ++i) {
            changed.nodes[i].position = {positions[i].x(), positions[i].y()};
        }
    });
}

Address DialogueGraph::addLine(Edit& edit, QPointF topLeft, const std::string& speaker) const {
    writePositions(edit, positions_);
    const QPointF at = canvas_->snapped(topLeft);
    return addChild(edit, key_, "nodes", [&](model::Element& element) {
        static_cast<model::Node&>(element).position = {at.x() + 0.0, at.y() + 0.0};
        static_cast<model::Node&>(element).speaker = speaker;
    });
}

void DialogueGraph::addLine(QPointF centre) {
    const std::string speaker = dialogue()->nodes.empty() ? "" : dialogue()->nodes.back().speaker;
    Address line;
    workspace_.document.edit(
        tr("Add line"), [&](Edit& edit) { line = addLine(edit, centre - QPointF(NodeCard::width / 2, 36), speaker); });
    workspace_.selection().reveal({line, "text"});
}

void DialogueGraph::layOut() {
    workspace_.document.edit(tr("Lay out"),
                             [&](Edit& edit) { writePositions(edit, layOutDialogue(*dialogue(), false)); });
    frame();
}

void DialogueGraph::activate(const canvas::Hit& hit) {
    if (hit.part == canvas::Hit::Part::Nothing) {
        addLine(hit.at);
    } else if (hit.isOnNode()) {
        workspace_.selection().reveal({rowAt(hit.node, hit.port).value_or(lineAt(hit.node)), "text"});
    }
}

void DialogueGraph::move(const std::vector<canvas::NodeId>& nodes, QPointF by,
                         std::optional<canvas::NodeId> /*region*/) {
    std::vector<QPointF> positions = positions_;
    for (const canvas::NodeId node : nodes) {
        positions[node] += by;
    }
    workspace_.document.edit(tr("Move"), [&](Edit& edit) { writePositions(edit, positions); });
}

void DialogueGraph::link(const canvas::LinkRequest& request) {
    const canvas::Hit& from = request.from;
    const bool isNewLine = request.to.node == canvas::noNode;
    const std::optional<Address> existing = rowAt(from.node, from.port);
    const std::string speaker = dialogue()->nodes[from.node].speaker;
    Address row;
    Address line;
    workspace_.document.edit(tr("Link"), [&](Edit& edit) {
        line = isNewLine ? addLine(edit, request.to.at - QPointF(0, 26), speaker) : lineAt(request.to.node);
        row = existing ? *existing : addChild(edit, lineAt(from.node), from.port >= 0 ? "choices" : "next");
        edit.set(row, "to", edit.project().element(line)->id);
    });
    canvas_->bringIntoView(canvas_->scene().node(static_cast<int>(line.path.front().index)).rect);
    // On to whatever is new and still has no words.
    const bool isNewChoice = !existing && from.port >= 0;
    if (isNewChoice) {
        workspace_.selection().reveal({row, "text"});
    } else if (isNewLine) {
        workspace_.selection().reveal({line, "text"});
    } else {
        workspace_.selection().reveal({row, {}});
    }
}

void DialogueGraph::retarget(canvas::EdgeId edge, bool /*movesStart*/, canvas::NodeId node) {
    const Address row = *rowAt(edge.owner, canvas_->scene().edge(edge)->port);
    workspace_.document.edit(tr("Link"),
                             [&](Edit& edit) { edit.set(row, "to", edit.project().element(lineAt(node))->id); });
}

} // namespace wend
