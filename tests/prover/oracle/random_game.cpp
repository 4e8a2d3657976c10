#include "tests/prover/oracle/random_game.h"

#include "runtime/base/json.h"

#include <algorithm>
#include <random>

namespace wend::test {
namespace {

using Object = Json::Object;
using Array = Json::Array;

enum class Theme : std::uint8_t {
    Numbers,
    Counters,
    Clock,
    Dice,
    Talk,
    Fights,
    Slots,
    Shops,
    Load,
    Roaming,
    Questions,
    Failures,
    Tangles,
    Count
};

class GameMaker {
public:
    explicit GameMaker(std::uint32_t seed) : random_(seed * 2654435761U + 1) {
        // Games with no theme at all are made of keys, doors and switches, which the prover treats in its own way.
        for (int count = below(4); count > 0; --count) {
            themes_.at(below(static_cast<int>(Theme::Count))) = true;
        }
        isPlain_ = std::count(themes_.begin(), themes_.end(), true) == 0;
        rooms_ = 2 + below(isPlain_ ? 5 : 3);
        items_ = 1 + below(isPlain_ ? 4 : 2);
        endings_ = chance(5) ? 0 : 1 + below(3);
    }

    Json make() {
        Object game{{"wend", 1}, {"start", "r0"}};
        game.emplace_back("variables", variables());
        game.emplace_back("slots", Array{Object{{"id", "hand"}, {"holds", 1 + below(2)}}});
        game.emplace_back("kinds", Array{Object{{"id", "tool"}, {"portable", true}, {"actions", toolActions()}}});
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
        return game;
    }

private:
    int below(int count) { return static_cast<int>((random_() >> 8U) % static_cast<unsigned>(count)); }
    bool chance(int percent) { return below(100) < percent; }
    bool has(Theme theme) const { return themes_.at(static_cast<std::size_t>(theme)); }
    std::string oneOf(const std::vector<std::string>& words) { return words[below(static_cast<int>(words.size()))]; }
    static std::string numbered(const std::string& stem, int number) { return stem + std::to_string(number); }
    std::string any(const std::string& stem, int count) { return numbered(stem, below(count)); }
    std::string room() { return any("r", rooms_); }
    std::string item() { return any("i", items_); }
    std::string flag() { return oneOf({"f0", "f1", "box.open"}); }
    /// `@` stands for an item, `#` for a room and `$` for a small number.
    std::string filled(const std::string& pattern) {
        std::string text;
        for (const char c : pattern) {
            text += c == '@' ? item() : c == '#' ? room() : c == '$' ? any("", 4) : std::string(1, c);
        }
        return text;
    }

    std::string term() {
        std::vector<std::string> terms{"has(@)", "has(@)",     "has(@)",        flag(),
                                       flag(),   "not barred", "visits(#) > 0", "visible(@)"};
        const auto offer = [&](Theme theme, const std::vector<std::string>& more) {
            terms.insert(terms.end(), more.begin(), has(theme) ? more.end() : more.begin());
        };
        offer(Theme::Numbers, {"n >= $", "n == $", "n < $", "gold > $", "n + gold > $", "contains(bag, 1)"});
        offer(Theme::Counters,
              {"tally > $", "tally == $", "tally % 2 == 0", "visits(#) >= $", "fuel < 0 - $", "fuel > -2"});
        offer(Theme::Clock, {"turn < $", "turn % 2 == 1", "moved()", "at(#)"});
        offer(Theme::Slots, {"using(@)", "n > 1", "not using(@)"});
        offer(Theme::Fights, {"destroyed(foe)", "health > 1", "foe.health < 2"});
        offer(Theme::Shops, {"gold >= $", "has(meals)", "meals.count > 1"});
        offer(Theme::Roaming, {"present(cat)", "inside(cat, #)"});
        offer(Theme::Questions, {"guess == $", "guess > $", "word == \"a\"", "word != \"b\"", "contains(word, \"a\")"});
        offer(Theme::Failures, {"2 / n > 1", "item(bag, 1) == 1"});
        offer(Theme::Tangles, {"not has(@)", "inside(@, #)", "present(@)", "destroyed(@)", "not " + flag(),
                               "previous == #", "inside(@, box)", "at(land)", "home == \"r1\""});
        return filled(oneOf(terms));
    }

    std::string condition() {
        const std::string first = term();
        return chance(65) ? first : first + (chance(85) ? " and " : " or ") + term();
    }

    static Json effect(const std::string& verb, Object keys = {}) {
        keys.insert(keys.begin(), {"do", verb});
        return keys;
    }
    Json set(const std::string& target, const std::string& value, const std::string& verb = "set") {
        return effect(verb, {{"target", target}, {"value", filled(value)}});
    }
    Json onItem(const std::string& verb) { return effect(verb, {{"entity", item()}}); }
    Json ending() { return endings_ == 0 ? effect("look") : effect("end", {{"ending", any("e", endings_)}}); }

    Json plainEffect() {
        switch (below(12)) {
        case 0: return set("barred", "false");
        case 1:
        case 2: return onItem("reveal");
        case 3: return effect("move", {{"entity", item()}, {"to", "inventory"}});
        case 4: return effect("travel", {{"to", room()}});
        case 5: return ending();
        case 6: return effect("say", {{"text", filled("{if has(@)}Yes{else}{cycle a|b}{end} {n}")}});
        default: return set(flag(), "true");
        }
    }

    Json tangle(int depth) {
        switch (below(8)) {
        case 0: return set(flag(), oneOf({"false", "not f0"}));
        case 1: return onItem(oneOf({"hide", "destroy"}));
        case 2:
            return effect("move", {{"entity", item()}, {"to", oneOf({room(), "here", "nowhere", "box", "previous"})}});
        case 3: return effect("travel", {{"to", oneOf({"previous", "here", "{home}"})}});
        case 4: return set("home", "here");
        case 5: return effect("call", {{"routine", "chore"}});
        case 6: return effect(oneOf({"hide", "destroy", "reveal"}), {{"entity", "box"}});
        default: return effect("if", {{"if", condition()}, {"then", effects(depth + 1)}, {"else", effects(depth + 1)}});
        }
    }

    Json themedEffect(Theme theme, int depth) {
        switch (theme) {
        case Theme::Numbers:
            return chance(15)   ? set("bag", oneOf({"[1]", "[]", "[1, 2]"}))
                   : chance(10) ? set("bag", "1", "remove")
                   : chance(50) ? set(oneOf({"n", "gold"}), oneOf({"1", "-1", "2"}), "add")
                                : set("n", oneOf({"$", "gold", "n + 1"}));
        case Theme::Counters:
            return chance(15)   ? set("tally", "0")
                   : chance(70) ? set("tally", oneOf({"1", "2"}), "add")
                                : set("fuel", "-1", "add");
        case Theme::Clock: return effect("after", {{"turns", 1 + below(2)}, {"effects", effects(2)}});
        case Theme::Dice:
            if (chance(50)) {
                return effect("if",
                              {{"if", oneOf({"roll(2, 2) == 4", "random(1, 3) > 2"})}, {"then", effects(depth + 1)}});
            }
            return effect("pick",
                          {{"among", Array{Object{{"effects", effects(depth + 1)}},
                                           Object{{"weight", oneOf({"2", "n"})}, {"effects", effects(depth + 1)}}}}});
        case Theme::Talk:
            return chance(40) ? effect("stop") : effect("talk", {{"entity", "sage"}, {"then", effects(2)}});
        case Theme::Fights:
            return chance(50) ? set("health", oneOf({"-1", "1"}), "add")
                              : effect("fight", {{"entity", "foe"}, {"then", effects(2)}});
        case Theme::Slots: return onItem(oneOf({"use", "unuse"}));
        case Theme::Shops: return set("gold", oneOf({"1", "-2"}), "add");
        case Theme::Questions:
            return effect("ask", {{"target", oneOf({"guess", "word", "f1"})}, {"text", "?"}, {"then", effects(2)}});
        case Theme::Failures:
            return chance(50)   ? effect("say", {{"text", "{4 / n}"}})
                   : chance(50) ? set("unread", "1 / n")
                                : set("n", "$");
        default: return tangle(depth);
        }
    }

    Json effects(int depth = 0) {
        Array list;
        for (int count = 1 + below(depth == 0 ? 2 : 1); count > 0; --count) {
            std::vector<Theme> themes;
            for (std::size_t i = 0; i < themes_.size(); ++i) {
                themes.insert(themes.end(), themes_.at(i) ? 1 : 0, static_cast<Theme>(i));
            }
            const bool isThemed = !themes.empty() && depth < 2 && chance(60);
            list.push_back(isThemed ? themedEffect(themes[below(static_cast<int>(themes.size()))], depth)
                                    : plainEffect());
        }
        return list;
    }

    Json action(const std::string& id, const std::vector<std::string>& events) {
        Object action{{"id", id}, {"once", chance(30)}};
        if (!events.empty() && chance(isPlain_ ? 20 : 40)) {
            const std::string event = oneOf(events);
            action.emplace_back("on", event);
            action.emplace_back("instead", chance(20) && event != "enter" && event != "leave");
        } else if (chance(20)) {
            const std::string latch = flag();
            action.emplace_back("if", "not " + latch + (chance(50) ? " and " + term() : ""));
            action.emplace_back("effects", Array{set(latch, "true")});
            return action;
        } else if (chance(15)) {
            const std::string key = item();
            action.emplace_back("with", key);
            action.emplace_back("effects", Array{plainEffect(), effect("destroy", {{"entity", key}})});
            return action;
        }
        if (chance(15)) {
            action.emplace_back("with", chance(70) ? item() : "tool");
        }
        if (chance(50)) {
            action.emplace_back("if", condition());
        }
        action.emplace_back("free", chance(10));
        action.emplace_back("effects", effects());
        return action;
    }

    Json actions(int percent, const std::vector<std::string>& events) {
        Array list;
        while (list.size() < 2 && chance(percent)) {
            list.push_back(action(numbered("a", static_cast<int>(list.size())), events));
        }
        return list;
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
        if (has(Theme::Fights)) {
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
        chance(40) ? thing.emplace_back("kind", "tool") : thing.emplace_back("portable", chance(95));
        if (has(Theme::Slots)) {
            thing.insert(thing.end(),
                         {{"slot", "hand"}, {"bonus", Object{{oneOf({"n", "health"}), 1}}}, {"using", chance(15)}});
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

    std::mt19937 random_;
    std::array<bool, static_cast<std::size_t>(Theme::Count)> themes_{};
    bool isPlain_ = false;
    int rooms_ = 0;
    int items_ = 0;
    int endings_ = 0;
};

} // namespace

std::string randomGame(std::uint32_t seed) {
    return compactJson(GameMaker(seed).make());
}

} // namespace wend::test
