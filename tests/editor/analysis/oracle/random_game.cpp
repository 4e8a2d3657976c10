#include "tests/editor/analysis/oracle/random_game.h"

#include "tests/editor/analysis/oracle/random_scripts.h"

namespace wend::test {
namespace {

class GameMaker : RandomScripts {
public:
    explicit GameMaker(std::uint32_t seed) : RandomScripts(seed) {}

    Json make() {
        Object game{{"wend", 2}, {"start", "r0"}};
        game.emplace_back("variables", variables());
        game.emplace_back("slots", Array{Object{{"id", "hand"}, {"holds", 1 + below(2)}}});
        game.emplace_back("kinds", Array{Object{{"id", "tool"}, {"portable", true}, {"actions", toolActions()}},
                                         Object{{"id", "imp"}, {"values", Object{{"health", 1}}}}});
        addRolePlaying(game);
        game.emplace_back("locations", locations());
        game.emplace_back("entities", entities());
        game.emplace_back("routines", Array{Object{{"id", "chore"}, {"effects", effects(1)}}});
        game.emplace_back("protagonist", protagonist());
        if (has(Theme::Talk)) {
            game.emplace_back("dialogues", Array{dialogue()});
        }
        Array rules;
        for (int i = has(Theme::Clock) ? 1 + below(2) : chance(10) ? 1 : 0; i > 0; --i) {
            rules.emplace_back(Object{
                {"id", numbered("rule", i)}, {"if", condition()}, {"once", chance(40)}, {"effects", effects(1)}});
        }
        game.emplace_back("rules", std::move(rules));
        if (chance(10)) {
            game.emplace_back("setup", effects(1));
        }
        Array endings;
        for (int i = 0; i < endings_; ++i) {
            endings.emplace_back(
                Object{{"id", numbered("e", i)},
                       {"outcome", i == 0 && chance(90) ? "win" : oneOf({"win", "lose", "lose", "neutral"})}});
        }
        game.emplace_back("endings", std::move(endings));
        game.emplace_back("claims", Array{Object{{"id", "claim"}, {"if", condition()}}});
        return game;
    }

private:
    void addRolePlaying(Object& game) {
        if (has(Theme::Journal)) {
            game.emplace_back("clock", Object{{"minutes", 480}, {"only_travel", true}, {"starts", 6}});
            game.emplace_back("checks", Object{{"dice", 1}, {"sides", 2}});
            game.emplace_back("quests", Array{Object{{"id", "errand"}, {"effects", Array{plainEffect()}}}});
        }
        if (has(Theme::Encounters)) {
            game.emplace_back("combat", Object{{"preset", "blows"}});
            game.emplace_back(
                "statuses",
                Array{Object{
                    {"id", "dazed"}, {"lasts", 1}, {"unit", oneOf({"rounds", "turns"})}, {"holds", chance(30)}}});
        }
    }

    void addFighters(Array& entities) {
        const std::string lair = room();
        entities.emplace_back(Object{{"id", "chief"},
                                     {"in", lair},
                                     {"values", Object{{"health", 1 + below(2)}}},
                                     {"actions", actions(40, {"attack", "strike", "destroy"})}});
        entities.emplace_back(
            Object{{"id", "band"}, {"in", lair}, {"foes", Array{Object{{"foe", "chief"}}, Object{{"foe", "imp"}}}}});
        entities.emplace_back(Object{{"id", "squire"},
                                     {"in", room()},
                                     {"companion", chance(50)},
                                     {"mortal", chance(50)},
                                     {"values", Object{{"health", 1}}}});
    }

    Json toolActions() {
        if (chance(70)) {
            return Array();
        }
        return Array{
            Object{{"id", "rub"}, {"once", chance(50)}, {"if", oneOf({"has(self)", "f0"})}, {"effects", effects(1)}}};
    }

    Json variables() {
        const auto number = [](const char* id, int value, Json max) {
            return Object{{"id", id}, {"value", value}, {"min", 0}, {"max", std::move(max)}};
        };
        const auto plain = [](const char* id, Json value) { return Object{{"id", id}, {"value", std::move(value)}}; };
        return Array{plain("f0", false),
                     plain("f1", false),
                     plain("barred", true),
                     plain("tally", 0),
                     plain("fuel", 0),
                     plain("guess", 0),
                     plain("word", ""),
                     plain("home", "r0"),
                     plain("bag", Array()),
                     plain("unread", 0),
                     number("n", below(2), chance(15) ? Json("gold") : Json(3)),
                     number("gold", 2, 3),
                     number("health", 2, 3)};
    }

    Json protagonist() {
        Object protagonist{{"actions", actions(10, {})}};
        if (has(Theme::Encounters) && chance(50)) {
            protagonist.back().second.array()->emplace_back(
                Object{{"id", "bolt"},
                       {"combat", true},
                       {"cost", 1},
                       {"paid_in", "gold"},
                       {"effects", Array{effect("harm", {{"who", "defender"}, {"amount", 2}})}}});
        }
        if (has(Theme::Fights) || has(Theme::Encounters)) {
            protagonist.emplace_back("health", "health");
            if (endings_ > 1) {
                protagonist.emplace_back("death", "e1");
            }
        }
        if (has(Theme::Load)) {
            protagonist.emplace_back("capacity", chance(80) ? Json(1) : Json("n"));
        }
        return protagonist;
    }

    Json exit(const std::string& id, const std::string& to, int lockedPercent) {
        Object exit{{"id", id}, {"to", to}};
        if (chance(lockedPercent)) {
            exit.emplace_back("if", condition());
            exit.emplace_back("locked", has(Theme::Failures) && chance(20) ? "{1 / n}" : "No.");
        }
        if (chance(10)) {
            exit.emplace_back("effects", effects(1));
        }
        return exit;
    }

    Json locations() {
        std::vector<Array> exits(rooms_);
        for (int i = 1; i < rooms_; ++i) {
            const int from = std::max(0, i - 1 - below(2));
            exits[from].push_back(exit(numbered("to", i), numbered("r", i), 30));
            if (chance(70)) {
                exits[i].push_back(
                    exit("back", has(Theme::Tangles) && chance(30) ? "previous" : numbered("r", from), 20));
            }
            if (chance(20)) {
                exits[i].push_back(exit("side", room(), 50));
            }
        }
        Array list{Object{{"id", "land"}, {"actions", actions(10, {"enter", "leave"})}}};
        for (int i = 0; i < rooms_; ++i) {
            Json own = actions(45, {"enter", "leave"});
            if (has(Theme::Drops) && chance(30)) {
                own.array()->emplace_back(
                    Object{{"id", "frisk"},
                           {"on", oneOf({"enter", "leave"})},
                           {"with", item()},
                           {"effects", Array{set(oneOf({"barred", flag()}), oneOf({"true", "false"}))}}});
            }
            if (i == rooms_ - 1 && endings_ > 0) {
                own.array()->emplace_back(Object{{"id", "finish"},
                                                 {"if", chance(15) ? "true" : condition()},
                                                 {"effects", Array{effect("end", {{"ending", "e0"}})}}});
            }
            Object location{{"id", numbered("r", i)}, {"exits", exits[i]}, {"actions", std::move(own)}};
            if (chance(30)) {
                location.emplace_back("parent", "land");
            }
            if (has(Theme::Failures) && chance(15)) {
                location.emplace_back("description", "{if f0}{3 % n}{end}");
            }
            list.emplace_back(std::move(location));
        }
        return list;
    }

    Json portable(int number) {
        std::vector<std::string> homes{room(), room(), room(), room(),
                                       room(), room(), "box",  oneOf({"nowhere", "inventory"})};
        homes.insert(homes.end(), has(Theme::Fights) ? 2 : 0, "foe");
        homes.insert(homes.end(), has(Theme::Shops) ? 5 : 0, "stall");
        std::vector<std::string> events{"inspect", "take", "use", "reveal"};
        if (!isPlain_) {
            events.insert(events.end(), {"drop", "unuse", "destroy", "hide", "buy", "sell"});
        }
        Object thing{{"id", numbered("i", number)},
                     {"in", oneOf(homes)},
                     {"visible", chance(85)},
                     {"actions", actions(20, events)}};
        if (has(Theme::Drops) && chance(50)) {
            thing.back().second.array()->emplace_back(Object{
                {"id", "lift"}, {"on", "take"}, {"effects", Array{chance(60) ? set("n", "1", "add") : plainEffect()}}});
        }
        chance(40) ? thing.emplace_back("kind", "tool") : thing.emplace_back("portable", chance(95));
        if (has(Theme::Slots)) {
            thing.insert(thing.end(),
                         {{"slot", "hand"}, {"bonus", Object{{oneOf({"n", "health"}), 1}}}, {"using", chance(15)}});
        }
        if (has(Theme::Drops) && chance(30)) {
            std::find_if(thing.begin(), thing.end(), [](const auto& member) { return member.first == "in"; })->second =
                "inventory";
        }
        if (has(Theme::Shops)) {
            thing.emplace_back("price", 1 + below(2));
        }
        if (has(Theme::Tangles)) {
            thing.insert(
                thing.end(),
                {{"consumable", chance(20)}, {"destructible", chance(20)}, {"if", chance(20) ? term() : "true"}});
        }
        return thing;
    }

    Json entities() {
        Array list{Object{{"id", "box"},
                          {"in", room()},
                          {"values", Object{{"open", false}}},
                          {"portable", has(Theme::Tangles) && chance(40)},
                          {"actions", actions(50, {"inspect"})}}};
        for (int i = 0; i < items_; ++i) {
            list.push_back(portable(i));
        }
        if (has(Theme::Talk)) {
            list.emplace_back(
                Object{{"id", "sage"}, {"in", room()}, {"dialogue", "chat"}, {"actions", actions(20, {"talk"})}});
        }
        if (has(Theme::Fights)) {
            const Json combat =
                chance(30)   ? Object{{"preset", "blows"}}
                : chance(30) ? Object{{"preset", "opposed"}, {"contest", "roll(2, 2) + attacker.n"}}
                             : Object{{"damage", "roll(1, 2) - 1 + when(braced(), 1, 0)"}, {"flee", "roll(1, 2) > 1"}};
            list.emplace_back(
                Object{{"id", "foe"},
                       {"in", room()},
                       {"fights", chance(85)},
                       {"values", Object{{"health", 2}}},
                       {"combat", combat},
                       {"actions", actions(40, {"attack", "defend", "flee", "strike", "defeat", "fight", "destroy"})}});
        }
        if (has(Theme::Shops)) {
            list.emplace_back(Object{{"id", "stall"},
                                     {"in", room()},
                                     {"shop", Object{{"currency", "gold"}, {"if", chance(20) ? term() : "true"}}}});
            list.emplace_back(Object{{"id", "meals"},
                                     {"in", "inventory"},
                                     {"portable", true},
                                     {"consumable", true},
                                     {"count", below(2)},
                                     {"price", 2}});
            list.emplace_back(Object{{"id", "stock"},
                                     {"in", oneOf({"stall", room()})},
                                     {"portable", true},
                                     {"count", 1},
                                     {"joins", "meals"},
                                     {"price", 1}});
        }
        if (has(Theme::Journal)) {
            list.emplace_back(Object{{"id", "clerk"},
                                     {"schedule", Object{{"dawn", room()}, {"night", room()}}},
                                     {"actions", actions(50, {})}});
        }
        if (has(Theme::Encounters)) {
            addFighters(list);
        }
        if (has(Theme::Roaming)) {
            const Json::Member habit = chance(33)   ? Json::Member("follows", term())
                                       : chance(50) ? Json::Member("patrols", Array{room(), room()})
                                                    : Json::Member("wanders", Array{"r0", "r1", "land"});
            list.emplace_back(Object{{"id", "cat"},
                                     {"in", room()},
                                     habit,
                                     {"roams", chance(30) ? term() : "true"},
                                     {"actions", actions(50, {})}});
        }
        return list;
    }

    Json dialogue() {
        Array nodes;
        for (int i = 0; i < 3; ++i) {
            Array choices;
            for (int count = below(3); count > 0; --count) {
                Object choice{{"id", numbered("c", count)}, {"text", "Say"}, {"once", chance(40)}, {"to", any("n", 3)}};
                if (chance(40)) {
                    choice.emplace_back("if", condition());
                }
                if (chance(50)) {
                    choice.emplace_back("effects", effects(1));
                }
                choices.emplace_back(std::move(choice));
            }
            if (chance(60)) {
                choices.emplace_back(Object{{"id", "bye"}, {"text", "Bye"}});
            }
            Object node{{"id", numbered("n", i)}, {"text", "Well?"}, {"choices", std::move(choices)}};
            if (i < 2) {
                node.emplace_back("next", Array{Object{{"if", term()}, {"to", numbered("n", i + 1)}}});
            }
            if (chance(20)) {
                node.emplace_back("effects", effects(2));
            }
            nodes.emplace_back(std::move(node));
        }
        return Object{{"id", "chat"}, {"nodes", std::move(nodes)}};
    }
};

} // namespace

std::string randomGame(std::uint32_t seed) {
    return compactJson(GameMaker(seed).make());
}

} // namespace wend::test
