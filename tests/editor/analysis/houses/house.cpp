#include "tests/editor/analysis/houses/house.h"

#include "runtime/base/json.h"

#include <random>

namespace wend::test {
namespace {

using Array = Json::Array;
using Object = Json::Object;

std::string roomId(int number) {
    return "room" + std::to_string(number);
}

Object setting(const std::string& target) {
    return {{"do", "set"}, {"target", target}, {"value", true}};
}

/// Adds what opens a door, and gives the condition that the door and the vault have.
std::string addOpener(House::Locks locks, const std::string& name, const std::string& home, const std::string& door,
                      Array& entities) {
    const std::string key = "key" + name;
    const auto withAction = [&](const std::string& id, const std::string& in, Object action) {
        entities.emplace_back(
            Object{{"id", id}, {"in", in}, {"values", Object{{"open", false}}}, {"actions", Array{std::move(action)}}});
    };
    entities.emplace_back(Object{{"id", "trinket" + name}, {"in", door}, {"portable", true}});
    if (locks == House::Locks::Keys) {
        entities.emplace_back(Object{{"id", key}, {"in", home}, {"portable", true}});
        return "has(" + key + ")";
    }
    const Object opening{{"id", "open"}, {"if", "not self.open"}, {"effects", Array{setting("self.open")}}};
    if (locks == House::Locks::Levers) {
        withAction("lever" + name, home, opening);
        return "lever" + name + ".open";
    }
    withAction("chest" + name, home, opening);
    entities.emplace_back(Object{{"id", key}, {"in", "chest" + name}, {"portable", true}});
    withAction("lock" + name, door,
               {{"id", "unlock"},
                {"with", key},
                {"effects", Array{setting("self.open"), Object{{"do", "destroy"}, {"entity", key}}}}});
    return "lock" + name + ".open";
}

} // namespace

std::string houseProject(const House& house) {
    std::mt19937 random(house.seed);
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
    std::vector<Array> exits(house.rooms);
    Array entities;
    std::string everything = "true";
    for (int room = 1, left = house.doors; room < house.rooms; ++room) {
        const int before = room - 1 - below(std::min(room, 8));
        Object way{{"id", "to" + std::to_string(room)}, {"to", roomId(room)}};
        if (below(house.rooms - room) < left) {
            const bool isSealed = --left == house.doors / 4 && house.flaw == House::Flaw::Sealed;
            const std::string condition = addOpener(house.locks, std::to_string(room),
                                                    roomId(isSealed ? room : below(room)), roomId(before), entities);
            way.emplace_back("if", condition);
            everything += " and " + condition;
        }
        exits[before].emplace_back(std::move(way));
        exits[room].emplace_back(Object{{"id", "back"}, {"to", roomId(before)}});
    }
    exits.back().emplace_back(Object{{"id", "down"}, {"to", "vault"}});
    Array locations;
    for (int room = 0; room < house.rooms; ++room) {
        locations.emplace_back(Object{{"id", roomId(room)}, {"exits", exits[room]}});
    }
    const Object up{{"id", "up"}, {"to", roomId(house.rooms - 1)}};
    const Object open{{"id", "open"}, {"if", everything}, {"effects", Array{Object{{"do", "end"}, {"ending", "won"}}}}};
    locations.emplace_back(Object{
        {"id", "vault"}, {"exits", house.flaw == House::Flaw::Chute ? Array() : Array{up}}, {"actions", Array{open}}});
    Object game{{"wend", 1},
                {"start", roomId(0)},
                {"locations", std::move(locations)},
                {"entities", std::move(entities)},
                {"endings", Array{Object{{"id", "won"}, {"outcome", "win"}}}}};
    if (house.hasClock) {
        const Object wind{{"do", "add"}, {"target", "minutes"}, {"value", 1}};
        game.emplace_back("variables", Array{Object{{"id", "minutes"}}});
        game.emplace_back("rules", Array{Object{{"id", "tick"}, {"effects", Array{wind}}}});
        game.emplace_back("protagonist",
                          Object{{"actions", Array{Object{{"id", "yawn"}, {"if", "minutes > 100000"}}}}});
    }
    return compactJson(game);
}

} // namespace wend::test
