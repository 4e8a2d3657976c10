#include "tests/editor/analysis/houses/campaign.h"

#include "runtime/base/json.h"

#include <algorithm>
#include <random>
#include <vector>

namespace wend::test {
namespace {

using Flaw = Campaign::Flaw;

constexpr int stops = 12;
constexpr int frontier = stops / 2;

/// `#` stands for the number of a province, and each `@` for a stop in it.
constexpr std::string_view provinceThings = R"([
    {"id": "smith#", "in": "@", "shop": {"currency": "silver"}},
    {"id": "axe#", "kind": "arms", "in": "smith#", "price": 7},
    {"id": "flask#", "kind": "drink", "in": "@"},
    {"id": "boar#", "kind": "beast", "in": "@"},
    {"id": "tusk#", "portable": true, "in": "boar#", "price": 6},
    {"id": "adder#", "kind": "beast", "in": "@"},
    {"id": "lamb#", "portable": true, "in": "@"},
    {"id": "shepherd#", "in": "@", "actions": [{"id": "return", "with": "lamb#", "effects": [
        {"do": "move", "entity": "lamb#", "to": "self"}, {"do": "add", "target": "silver", "value": 4}]}]},
    {"id": "warden#", "kind": "beast", "in": "p#s6", "values": {"health": 13}},
    {"id": "pass#", "portable": true, "in": "warden#"}])";

constexpr std::string_view commonParts = R"json({
    "wend": 2, "title": "Campaign", "start": "p0s0", "protagonist": {"health": "vigour"},
    "variables": [{"id": "vigour", "value": 24, "min": 0, "max": 24}, {"id": "thirst", "value": 0, "min": 0, "max": 20},
        {"id": "attack", "value": 2}, {"id": "defence", "value": 1}, {"id": "silver", "value": 0, "min": 0},
        {"id": "pearls", "value": 0}, {"id": "blessed", "value": false}],
    "slots": [{"id": "grip"}],
    "kinds": [{"id": "arms", "portable": true, "slot": "grip", "bonus": {"attack": 2}},
        {"id": "drink", "portable": true, "consumable": true,
         "actions": [{"id": "drink", "on": "use", "effects": [{"do": "add", "target": "thirst", "value": -10}]}]},
        {"id": "beast", "fights": true, "values": {"health": 9, "attack": 1, "defence": 1},
         "actions": [{"id": "bounty", "on": "destroy", "effects": [{"do": "add", "target": "silver", "value": 2}]}]}],
    "rules": [{"id": "dust", "if": "moved()", "effects": [{"do": "add", "target": "thirst", "value": 1}]},
        {"id": "parched", "if": "moved() and thirst >= 20", "effects": [{"do": "add", "target": "vigour", "value": -1}]}],
    "endings": [{"id": "crowned", "outcome": "win"}]})json";

constexpr std::string_view wellActions = R"([{"id": "drink", "effects": [
    {"do": "set", "target": "thirst", "value": 0}, {"do": "set", "target": "vigour", "value": 24}]}])";

class CampaignMaker {
public:
    explicit CampaignMaker(const Campaign& campaign)
        : campaign_(campaign), random_(campaign.seed), half_(std::max(1, campaign.provinces / 2)) {}

    Json make() {
        for (int province = 0; province < campaign_.provinces; ++province) {
            addRoad(province);
            const Json things = filled(provinceThings, province);
            entities_.insert(entities_.end(), things.array()->begin(), things.array()->end());
        }
        addEnds();
        addNeeds();
        Json game = parseJson(commonParts);
        game.object()->emplace_back("locations", std::move(locations_));
        game.object()->emplace_back("entities", std::move(entities_));
        game.object()->emplace_back("dialogues", Json::Array{audience()});
        return game;
    }

private:
    static std::string stop(int province, int number) {
        return 'p' + std::to_string(province) + 's' + std::to_string((number + stops) % stops);
    }
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    bool has(Flaw flaw) const { return campaign_.flaw == flaw; }

    Json filled(std::string_view pattern, int province) {
        std::string text;
        for (const char c : pattern) {
            if (c == '#' || c == '@') {
                text += c == '#' ? std::to_string(province) : stop(province, below(stops));
            } else {
                text += c;
            }
        }
        return parseJson(text);
    }

    void addRoad(int province) {
        for (int number = 0; number < stops; ++number) {
            Json::Array exits{Json::Object{{"id", "sunwise"}, {"to", stop(province, number + 1)}},
                              Json::Object{{"id", "widdershins"}, {"to", stop(province, number - 1)}}};
            if (number == 0 && province > 0) {
                const std::string back = province == half_ ? "landing" : stop(province - 1, frontier);
                exits.emplace_back(Json::Object{{"id", "back"}, {"to", back}});
            } else if (number == frontier) {
                const std::string beyond = province + 1 == campaign_.provinces ? "court" : stop(province + 1, 0);
                const bool isRiver = province + 1 == half_;
                exits.emplace_back(Json::Object{{"id", isRiver ? "ferry" : "cross"},
                                                {"to", isRiver ? "landing" : beyond},
                                                {"if", "has(pass" + std::to_string(province) + ')' +
                                                           (isRiver ? " and blessed and pearls >= 2" : "")}});
            }
            locations_.emplace_back(Json::Object{{"id", stop(province, number)},
                                                 {"exits", std::move(exits)},
                                                 {"actions", number == 0 ? parseJson(wellActions) : Json::Array()}});
        }
    }

    void addEnds() {
        Json::Array exits{Json::Object{{"id", "inland"}, {"to", stop(half_, 0)}}};
        if (!has(Flaw::Ferry)) {
            exits.emplace_back(Json::Object{{"id", "back"}, {"to", stop(half_ - 1, frontier)}});
        }
        locations_.emplace_back(Json::Object{{"id", "landing"}, {"exits", std::move(exits)}});
        locations_.push_back(filled(R"({"id": "court", "exits": [{"id": "back", "to": "p#s6"},
            {"id": "up", "to": "dais", "if": "blessed and pearls >= 2"}]})",
                                    campaign_.provinces - 1));
        locations_.push_back(parseJson(R"({"id": "dais", "exits": [{"id": "down", "to": "court"}],
            "actions": [{"id": "raise", "with": "banner", "effects": [{"do": "end", "ending": "crowned"}]}]})"));
    }

    void addNeeds() {
        const auto add = [&](int province, const std::string& members) {
            entities_.push_back(filled(R"({"in": "@", )" + members + '}', province));
        };
        const auto flag = [&](Flaw flaw) { return std::string(has(flaw) ? "true" : "false"); };
        const int last = campaign_.provinces - 1;
        add(below(half_), R"("id": "banner", "portable": true, "consumable": )" + flag(Flaw::Eaten) +
                              R"(, "visible": )" + (has(Flaw::Walled) ? "false" : "true"));
        add(below(half_), R"("id": "herald", "dialogue": "audience", "values": {"health": 9, "spurned": false},
            "fights": )" + flag(Flaw::Slain));
        for (const std::string oyster : {"oyster", "clam"}) {
            add(below(half_), R"("id": ")" + oyster + R"(", "actions": [{"id": "prise", "once": true,
                "effects": [{"do": "add", "target": "pearls", "value": 1}]}])");
        }
        add(last, R"("id": "broker", "actions": [{"id": "pawn", "with": "banner", "effects": [
            {"do": "move", "entity": "banner", "to": ")" +
                      std::string(has(Flaw::Pawned) ? "self" : "here") + R"("}]}])");
        add(last, R"("id": "diver", "actions": [{"id": "wager", "once": true, "if": "pearls > 0", "effects": [
            {"do": "add", "target": "pearls", "value": )" +
                      std::string(has(Flaw::Spent) ? "-1" : "1") + "}]}]");
    }

    Json audience() const {
        const std::string amends = has(Flaw::Spurned) ? "true" : "false";
        return parseJson(R"({"id": "audience", "nodes": [{"id": "hall", "choices": [
            {"id": "kneel", "if": "not herald.spurned", "effects": [{"do": "set", "target": "blessed", "value": true}]},
            {"id": "spurn", "effects": [{"do": "set", "target": "herald.spurned", "value": true}]},
            {"id": "atone", "if": "herald.spurned", "effects": [{"do": "set", "target": "herald.spurned", "value": )" +
                         amends + R"(}]}, {"id": "leave"}]}]})");
    }

    const Campaign campaign_;
    std::mt19937 random_;
    const int half_;
    Json::Array locations_;
    Json::Array entities_;
};

} // namespace

std::string campaignProject(const Campaign& campaign) {
    return compactJson(CampaignMaker(campaign).make());
}

} // namespace wend::test
