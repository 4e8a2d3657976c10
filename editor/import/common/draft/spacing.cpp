#include "editor/import/common/draft/draft.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wend::importing {
namespace {

constexpr model::Point roomForCard{185, 100};

bool isCrowded(const std::vector<model::Point>& points, double scale) {
    // Two cards in one cell of this size always touch, so a cell holds one.
    std::map<std::pair<double, double>, model::Point> cells;
    for (const model::Point& point : points) {
        const model::Point at{point.x * scale / roomForCard.x, point.y * scale / roomForCard.y};
        for (const int across : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) {
                const auto other = cells.find({std::floor(at.x) + across, std::floor(at.y) + down});
                if (other != cells.end() && std::abs(other->second.x - at.x) < 1 &&
                    std::abs(other->second.y - at.y) < 1) {
                    return true;
                }
            }
        }
        cells[{std::floor(at.x), std::floor(at.y)}] = at;
    }
    return false;
}

} // namespace

void spreadOut(const std::vector<model::Location*>& locations) {
    constexpr double farthest = 1e7;
    std::vector<model::Point> points;
    for (model::Location* location : locations) {
        if (location->position && std::abs(location->position->x) < farthest &&
            std::abs(location->position->y) < farthest) {
            points.push_back(*location->position);
        } else {
            location->position.reset();
        }
    }
    double scale = 1;
    while (scale < 2 && isCrowded(points, scale)) {
        scale += 0.25;
    }
    for (model::Location* location : locations) {
        if (std::optional<model::Point>& position = location->position) {
            position = {std::round(position->x * scale), std::round(position->y * scale)};
        }
    }
}

} // namespace wend::importing
