#include "editor/panels/dialogue/node_layout.h"

#include "editor/panels/dialogue/script_rows.h"
#include "editor/widgets/canvas/scene_painter.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"
#include "runtime/script/text.h"

#include <QCache>
#include <QFontMetricsF>

#include <cmath>
#include <queue>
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
    // Measuring is most of what a long dialogue costs to lay out again.
    static QCache<QString, double> heights(50000);
    if (const double* known = heights.object(text)) {
        textHeight = *known;
        return;
    }
    const QFontMetricsF metrics(nodeTextFont());
    textHeight = std::ceil(std::max(
        metrics.boundingRect(QRectF(0, 0, width - 2 * padding, 0), Qt::TextWordWrap, text).height(), metrics.height()));
    heights.insert(text, new double(textHeight));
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
    // Each run of lines that go straight on waits here with its column, in the order in which choices reach them.
    struct Run {
        std::size_t line = 0;
        std::size_t column = 0;
        /// A reply stands no higher than what it answers.
        double top = 0;
    };
    std::queue<Run> runs;
    std::vector<bool> isReached(nodes.size());
    const auto claim = [&](std::size_t line) {
        const bool isNew = line < nodes.size() && !isReached[line];
        if (isNew) {
            isReached[line] = true;
        }
        return isNew;
    };
    const auto numberOf = [&](const std::string& id) { return numbers.contains(id) ? numbers[id] : nodes.size(); };
    const auto reach = [&](std::size_t line, std::size_t column, double top) {
        if (claim(line)) {
            runs.push({line, column, top});
        }
    };
    std::vector<double> bottoms;
    const auto place = [&](std::size_t line, std::size_t column, double top) {
        if (!keepWritten || !nodes[line].position) {
            bottoms.resize(std::max(bottoms.size(), column + 1), floor);
            bottoms[column] = std::max(bottoms[column], top);
            positions[line] = {static_cast<double>(column) * columnPitch, bottoms[column]};
            bottoms[column] += std::ceil((NodeCard(nodes[line]).height() + gap) / 20) * 20;
        }
    };
    // A longer run goes on in the next column, so that the whole is about as wide as it is high.
    const auto longestRun = std::max<std::size_t>(6, std::lround(1.2 * std::sqrt(nodes.size())));
    reach(startOf(dialogue), 0, 0);
    for (std::size_t unreached = 0; !runs.empty() || unreached < nodes.size();) {
        if (runs.empty()) {
            reach(unreached++, 0, 0);
            continue;
        }
        auto [line, column, top] = runs.front();
        runs.pop();
        place(line, column, top);
        for (std::size_t length = 1; goesStraightOn(nodes[line]) && claim(numberOf(nodes[line].next[0].to)); ++length) {
            line = numberOf(nodes[line].next[0].to);
            column += length % longestRun == 0 ? 1 : 0;
            place(line, column, top);
        }
        for (const model::Choice& choice : nodes[line].choices) {
            reach(numberOf(choice.to), column + 1, positions[line].y());
        }
        for (const model::Next& step : nodes[line].next) {
            reach(numberOf(step.to), column + 1, positions[line].y());
        }
    }
    return positions;
}

} // namespace wend
