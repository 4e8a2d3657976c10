#include "player/controller/found_map.h"

#include "player/controller/status.h"
#include "runtime/program/program.h"
#include "runtime/state/state.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <set>

namespace wend::controller {
namespace {

using model::Point;

/// The distance between neighbours: on the editor's map, and on this one.
constexpr Point editorPitch{200, 140};
constexpr Point mapPitch{172, 100};
constexpr int mapMargin = 16;
/// Keeps a wild position from making a picture too large to draw.
constexpr double furthestCell = 5000;

/// In the order of directionNames.
constexpr std::array<Point, directionNames.size()> directionSteps{
    {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

Point stepOf(std::string_view direction) {
    const auto named = std::find(directionNames.begin(), directionNames.end(), direction);
    return named == directionNames.end() ? Point{1, 0} : directionSteps[named - directionNames.begin()];
}

/// A location on the map, while it is laid out.
struct Node {
    std::vector<ThingId> exits;
    /// The locations next to it, whichever way the exit runs, and the step that leads to each.
    std::vector<std::pair<ThingId, Point>> neighbours;
    std::optional<Point> cell;
};
using Nodes = std::map<ThingId, Node>;

bool isVisited(const Session& session, ThingId location) {
    return session.state().cells[State::at(location, Cell::Counter)] > 0 ||
           session.state().cells[State::at(Global::Here)] == location;
}

/// A secret exit stays off the map until it is open.
bool isKnown(const Session& session, ThingId from, std::size_t index) {
    const compiled::Exit& exit = session.program().location(from).exits[index];
    if (exit.to == none || exit.to == from || (!exit.listed && !isVisited(session, exit.to))) {
        return false;
    }
    if (!exit.condition || exit.locked) {
        return true;
    }
    if (session.program().idOf(from) == session.screen().location && session.screen().mode == Mode::Explore) {
        const std::vector<Offer>& moves = session.screen().moves;
        return std::any_of(moves.begin(), moves.end(), [&](const Offer& move) { return move.id == "go " + exit.id; });
    }
    return isVisited(session, exit.to) && session.isOpen(from, index);
}

Nodes findNodes(const Session& session) {
    const Program& program = session.program();
    std::set<ThingId> regions;
    for (const compiled::Location& location : program.locations) {
        regions.insert(location.parent);
    }
    // Entering a location visits its regions too. One is on the map only where it can be stood in.
    std::vector<ThingId> waiting;
    Nodes nodes;
    for (ThingId id = 0; id < program.firstEntity(); ++id) {
        if (isVisited(session, id) && (!regions.contains(id) || program.idOf(id) == session.screen().location)) {
            nodes.try_emplace(id);
            waiting.push_back(id);
        }
    }
    while (!waiting.empty()) {
        const ThingId from = waiting.back();
        waiting.pop_back();
        const std::vector<compiled::Exit>& exits = program.location(from).exits;
        for (std::size_t i = 0; i < exits.size(); ++i) {
            if (!isKnown(session, from, i)) {
                continue;
            }
            const ThingId to = exits[i].to;
            if (nodes.try_emplace(to).second && isVisited(session, to)) {
                waiting.push_back(to);
            }
            const Point step = stepOf(exits[i].direction);
            nodes[from].exits.push_back(to);
            nodes[from].neighbours.emplace_back(to, step);
            nodes[to].neighbours.emplace_back(from, Point{-step.x, -step.y});
        }
    }
    return nodes;
}

/// Hands out cells, so that a card which is placed here overlaps no other.
class CellGrid {
public:
    Point take(Point cell) {
        taken_.emplace(std::lround(cell.x), std::lround(cell.y));
        right_ = std::max(right_, cell.x);
        return cell;
    }

    Point takeNear(Point wanted) {
        for (long ring = 0;; ++ring) {
            // A diamond of cells round the wanted one, those in its own column first.
            for (long across = 0; across <= ring; ++across) {
                for (const Point side : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
                    const Point cell{std::round(wanted.x) + side.x * across,
                                     std::round(wanted.y) + side.y * (ring - across)};
                    if (!taken_.contains({std::lround(cell.x), std::lround(cell.y)})) {
                        return take(cell);
                    }
                }
            }
        }
    }

    /// To the right of all the others.
    Point takeApart() { return takeNear({right_ + 1, 0}); }

private:
    std::set<std::pair<long, long>> taken_;
    double right_ = -1;
};

/// Locations stand where the author put them. The rest follow the directions of their exits.
void layOut(Nodes& nodes, const model::Game& game) {
    CellGrid grid;
    std::deque<ThingId> placed;
    const auto spread = [&] {
        for (; !placed.empty(); placed.pop_front()) {
            const Node& node = nodes[placed.front()];
            for (const auto& [id, step] : node.neighbours) {
                if (!nodes[id].cell) {
                    nodes[id].cell = grid.takeNear({node.cell->x + step.x, node.cell->y + step.y});
                    placed.push_back(id);
                }
            }
        }
    };
    for (auto& [id, node] : nodes) {
        if (const std::optional<Point>& at = game.locations()[id].position) {
            node.cell = grid.take({std::clamp(at->x / editorPitch.x, -furthestCell, furthestCell),
                                   std::clamp(at->y / editorPitch.y, -furthestCell, furthestCell)});
            placed.push_back(id);
        }
    }
    spread();
    for (auto& [id, node] : nodes) {
        if (!node.cell) {
            node.cell = grid.takeApart();
            placed.push_back(id);
            spread();
        }
    }
}

} // namespace

FoundMap foundMapOf(const Session& session) {
    Nodes nodes = findNodes(session);
    layOut(nodes, session.program().source);
    std::map<ThingId, int> indices;
    Point least = *nodes.begin()->second.cell;
    for (const auto& [id, node] : nodes) {
        indices.emplace(id, static_cast<int>(indices.size()));
        least = {std::min(least.x, node.cell->x), std::min(least.y, node.cell->y)};
    }
    constexpr int left = mapMargin + FoundMap::cardWidth / 2;
    constexpr int top = mapMargin + FoundMap::cardHeight / 2;
    FoundMap map;
    for (const auto& [id, node] : nodes) {
        const compiled::Location& location = session.program().location(id);
        FoundMap::Location& card = map.locations.emplace_back();
        card.name = isVisited(session, id) ? std::string_view(location.name) : "";
        card.isHere = location.id == session.screen().location;
        card.x = left + static_cast<int>(std::lround((node.cell->x - least.x) * mapPitch.x));
        card.y = top + static_cast<int>(std::lround((node.cell->y - least.y) * mapPitch.y));
        for (const ThingId to : std::set<ThingId>(node.exits.begin(), node.exits.end())) {
            card.exits.push_back(indices[to]);
        }
        map.width = std::max(map.width, card.x + left);
        map.height = std::max(map.height, card.y + top);
    }
    return map;
}

std::string describeLocation(const Session& session, const FoundMap& map, const FoundMap::Location& location) {
    const auto nameOf = [&](const FoundMap::Location& other) {
        return other.name.empty() ? session.wording(Message::Unexplored) : std::string(other.name);
    };
    std::string description = nameOf(location);
    if (const std::string here = session.wording(Message::YouAreHere); location.isHere && !here.empty()) {
        description = session.wording(Message::Remarked, {description, here});
    }
    std::string ways;
    for (const int exit : location.exits) {
        const std::string name = nameOf(map.locations[exit]);
        ways = ways.empty() ? name : session.wording(Message::ListComma, {ways, name});
    }
    return labelled(session, description, ways);
}

} // namespace wend::controller
