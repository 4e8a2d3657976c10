#include "tests/benchmarks/grid/grid_game.h"

#include "runtime/base/json.h"

#include <array>
#include <map>
#include <random>

namespace wend::benchmark {
namespace {

constexpr auto vocabulary = std::to_array<std::string_view>(
    {"stone", "moss",   "lantern", "arch", "river", "quiet", "cold", "iron",   "dust", "shadow",
     "stair", "window", "ash",     "rope", "bell",  "damp",  "old",  "narrow", "tall", "broken"});

struct Way {
    const char* name;
    int to;
};

int sideOf(int locations) {
    int side = 1;
    while (side * side < locations) {
        ++side;
    }
    return side;
}

std::string roomId(int room) {
    return 'r' + std::to_string(room);
}

std::vector<Way> waysFrom(int room, int side, int locations) {
    std::vector<Way> ways{{"north", room - side},
                          {"south", room + side},
                          {"west", room % side == 0 ? -1 : room - 1},
                          {"east", room % side == side - 1 ? -1 : room + 1}};
    std::erase_if(ways, [&](Way way) { return way.to < 0 || way.to >= locations; });
    return ways;
}

std::string randomWords(std::minstd_rand& random, int count) {
    std::string words;
    for (int i = 0; i < count; ++i) {
        words.append(i == 0 ? "" : " ").append(vocabulary[random() % vocabulary.size()]);
    }
    return words;
}

std::string regionId(char level, int room, int side, int span) {
    return level + std::to_string(room / side / span) + '_' + std::to_string(room % side / span);
}

void addRegions(Json::Array& locations, int side) {
    std::map<std::string, std::string> parents;
    for (int room = 0; room < std::ssize(locations); ++room) {
        const std::string district = regionId('d', room, side, 5);
        locations[room].object()->emplace_back("parent", district);
        parents[parents[district] = regionId('p', room, side, 25)];
    }
    for (const auto& [id, parent] : parents) {
        locations.emplace_back(Json::Object{{"id", id}, {"parent", parent}});
    }
}

std::string description(std::minstd_rand& random, const char* openIf, const char* closeIf) {
    return randomWords(random, 48) + ". You have taken {steps} steps." + openIf + " A draught stirs the dust here." +
           closeIf;
}

} // namespace

std::string gridProject(Grid grid) {
    std::minstd_rand random;
    const int side = sideOf(grid.locations);
    const Json step = Json::Object{{"do", "add"}, {"target", "steps"}, {"value", 1}};
    const Json count = Json::Object{{"id", "count"}, {"on", "enter"}, {"effects", Json::Array{step}}};
    Json::Array locations;
    for (int room = 0; room < grid.locations; ++room) {
        Json::Array exits;
        for (const Way way : waysFrom(room, side, grid.locations)) {
            const bool isLong = grid.hasLongExits && random() % 20 == 0;
            const int to = isLong ? static_cast<int>(random() % grid.locations) : way.to;
            exits.emplace_back(Json::Object{{"id", way.name}, {"to", roomId(to)}});
        }
        const int row = room / side;
        locations.emplace_back(Json::Object{{"id", roomId(room)},
                                            {"name", "Room " + std::to_string(room)},
                                            {"description", description(random, "{if steps % 2 == 0}", "{end}")},
                                            {"exits", std::move(exits)},
                                            {"actions", Json::Array{count}},
                                            {"position", Json::Array{room % side * 220, row * 140}}});
    }
    if (grid.hasRegions) {
        addRegions(locations, side);
    }
    Json::Array entities;
    for (int thing = 0; thing < grid.entities; ++thing) {
        entities.emplace_back(Json::Object{{"id", 'e' + std::to_string(thing)},
                                           {"name", "relic " + std::to_string(thing)},
                                           {"in", roomId(thing % grid.locations)},
                                           {"description", randomWords(random, 12) + '.'},
                                           {"portable", true}});
    }
    const Json steps = Json::Object{{"id", "steps"}, {"value", 0}};
    Json::Object project{{"wend", 1},
                         {"title", "Grid of " + std::to_string(grid.locations)},
                         {"start", roomId(0)},
                         {"variables", Json::Array{steps}}};
    project.emplace_back("locations", std::move(locations));
    if (!entities.empty()) {
        project.emplace_back("entities", std::move(entities));
    }
    return indentedJson(std::move(project));
}

std::string gridInk(int locations) {
    std::minstd_rand random;
    const int side = sideOf(locations);
    std::string ink = "VAR steps = 0\n-> r0\n";
    for (int room = 0; room < locations; ++room) {
        ink += "=== " + roomId(room) + " ===\n~ steps++\n" + description(random, "{steps % 2 == 0:", "}") + '\n';
        for (const Way way : waysFrom(room, side, locations)) {
            ink += std::string("+ [") + way.name + "] -> " + roomId(way.to) + '\n';
        }
    }
    return ink;
}

} // namespace wend::benchmark
