#include "editor/panels/dialogue/node_layout.h"

#include "editor/widgets/canvas/scene_painter.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "runtime/script/text.h"

#include <QFontMetricsF>

#include <unordered_map>

namespace wend {

QFont nodeTextFont() {
    return canvas::pixelFont(storyFont(), 13);
}

NodeCard::NodeCard(const model::Node& node)
    : text(toQt(script::plainPreview(node.text))), rows(static_cast<int>(node.choices.size() + node.next.size()) + 1) {
    constexpr int longest = 130;
    if (text.size() > longest) {
        text = text.left(longest).trimmed() + u'…';
    }
    const QFontMetricsF metrics(nodeTextFont());
    textHeight = std::ceil(std::max(
        metrics.boundingRect(QRectF(0, 0, width - 2 * padding, 0), Qt::TextWordWrap, text).height(), metrics.height()));
}

double NodeCard::height() const {
    return rowsTop() + rows * canvas::portRowHeight;
}

int startOf(const model::Dialogue& dialogue) {
    const auto found = std::find_if(dialogue.nodes.begin(), dialogue.nodes.end(), [&](const model::Node& node) {
        return dialogue.start.empty() || node.id == dialogue.start;
    });
    return found == dialogue.nodes.end() ? -1 : static_cast<int>(found - dialogue.nodes.begin());
}

std::vector<QPointF> layOutDialogue(const model::Dialogue& dialogue, bool keepWritten) {
    constexpr double columnPitch = NodeCard::width + 90;
    constexpr double gap = 50;
    const std::vector<model::Node>& nodes = dialogue.nodes;
    std::unordered_map<std::string_view, std::size_t> numbers;
    std::vector<QPointF> positions(nodes.size());
    double floor = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        numbers.emplace(nodes[i].id, i);
        if (keepWritten && nodes[i].position) {
            positions[i] = {std::clamp(nodes[i].position->x, -1e7, 1e7), std::clamp(nodes[i].position->y, -1e7, 1e7)};
            floor = std::max(floor, positions[i].y() + NodeCard(nodes[i]).height() + gap);
        }
    }
    std::vector<int> columns(nodes.size(), -1);
    std::vector<std::size_t> order;
    const auto reach = [&](std::size_t node, int column) {
        if (node < nodes.size() && columns[node] < 0) {
            columns[node] = column;
            order.push_back(node);
        }
    };
    const auto follow = [&](const std::string& id, int column) {
        reach(numbers.contains(id) ? numbers[id] : nodes.size(), column);
    };
    reach(startOf(dialogue), 0);
    std::vector<double> bottoms;
    for (std::size_t next = 0, unreached = 0; next < nodes.size(); ++next) {
        while (next == order.size()) {
            reach(unreached++, 0);
        }
        const model::Node& node = nodes[order[next]];
        const int column = columns[order[next]];
        for (const model::Choice& choice : node.choices) {
            follow(choice.to, column + 1);
        }
        for (const model::Next& step : node.next) {
            follow(step.to, column + 1);
        }
        if (!keepWritten || !node.position) {
            bottoms.resize(std::max<std::size_t>(bottoms.size(), column + 1), floor);
            positions[order[next]] = {column * columnPitch, bottoms[column]};
            bottoms[column] += std::ceil((NodeCard(node).height() + gap) / 20) * 20;
        }
    }
    return positions;
}

} // namespace wend
