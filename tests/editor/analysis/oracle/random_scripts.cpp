#include "tests/editor/analysis/oracle/random_scripts.h"

namespace wend::test {

std::string RandomScripts::term() {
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
    offer(Theme::Drops, {"n >= 2", "n >= 2", "turn % 2 == 1", "when(has(@), false, true)"});
    offer(Theme::Journal, {"done(errand)", "active(errand)", "hour() >= 12", "day() < 3", "present(clerk)"});
    offer(Theme::Encounters, {"destroyed(band)", "destroyed(band)", "destroyed(chief)", "present(squire)", "dazed"});
    offer(Theme::Tangles, {"not has(@)", "inside(@, #)", "present(@)", "destroyed(@)", "not " + flag(), "previous == #",
                           "inside(@, box)", "at(land)", "home == \"r1\""});
    return filled(oneOf(terms));
}

std::string RandomScripts::condition() {
    const std::string first = term();
    return chance(65) ? first : first + (chance(85) ? " and " : " or ") + term();
}

Json RandomScripts::effect(const std::string& verb, Object keys) {
    keys.insert(keys.begin(), {"do", verb});
    return keys;
}
Json RandomScripts::set(const std::string& target, const std::string& value, const std::string& verb) {
    return effect(verb, {{"target", target}, {"value", filled(value)}});
}
Json RandomScripts::onItem(const std::string& verb) {
    return effect(verb, {{"entity", item()}});
}
Json RandomScripts::ending() {
    return endings_ == 0 ? effect("look") : effect("end", {{"ending", any("e", endings_)}});
}

Json RandomScripts::plainEffect() {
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

Json RandomScripts::tangle(int depth) {
    switch (below(8)) {
    case 0: return set(flag(), oneOf({"false", "not f0"}));
    case 1: return onItem(oneOf({"hide", "destroy"}));
    case 2: return effect("move", {{"entity", item()}, {"to", oneOf({room(), "here", "nowhere", "box", "previous"})}});
    case 3: return effect("travel", {{"to", oneOf({"previous", "here", "{home}"})}});
    case 4: return set("home", "here");
    case 5: return effect("call", {{"routine", "chore"}});
    case 6: return effect(oneOf({"hide", "destroy", "reveal"}), {{"entity", "box"}});
    default: return effect("if", {{"if", condition()}, {"then", effects(depth + 1)}, {"else", effects(depth + 1)}});
    }
}

Json RandomScripts::themedEffect(Theme theme, int depth) {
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
            return effect("if", {{"if", oneOf({"roll(2, 2) == 4", "random(1, 3) > 2"})}, {"then", effects(depth + 1)}});
        }
        return effect("pick",
                      {{"among", Array{Object{{"effects", effects(depth + 1)}},
                                       Object{{"weight", oneOf({"2", "n"})}, {"effects", effects(depth + 1)}}}}});
    case Theme::Talk: return chance(40) ? effect("stop") : effect("talk", {{"entity", "sage"}, {"then", effects(2)}});
    case Theme::Fights:
        return chance(50) ? set("health", oneOf({"-1", "1"}), "add")
                          : effect("fight", {{"entity", "foe"}, {"then", effects(2)}});
    case Theme::Journal:
        if (chance(30)) {
            return effect("check", {{"stat", "n"}, {"difficulty", 2 + below(3)}, {"then", effects(depth + 1)}});
        }
        return chance(30) ? effect("wait", {{"hours", 8}})
                          : effect(oneOf({"start_quest", "complete", "complete", "fail_quest"}), {{"quest", "errand"}});
    case Theme::Encounters:
        return chance(50) ? effect("fight", {{"entity", "band"}, {"then", effects(2)}})
                          : effect("inflict", {{"status", "dazed"}, {"who", "protagonist"}});
    case Theme::Slots: return onItem(oneOf({"use", "unuse"}));
    case Theme::Shops: return set("gold", oneOf({"1", "-2"}), "add");
    case Theme::Drops:
        if (chance(35)) {
            return effect("after", {{"turns", 1 + below(3)}, {"effects", Array{plainEffect()}}});
        }
        return effect("if", {{"if", filled(oneOf({"has(@)", "present(@)"}))},
                             {"then", Array{chance(50) ? set("barred", "true") : effect("look")}},
                             {"else", Array{plainEffect()}}});
    case Theme::Questions:
        return effect("ask", {{"target", oneOf({"guess", "word", "f1"})}, {"text", "?"}, {"then", effects(2)}});
    case Theme::Failures:
        return chance(50) ? effect("say", {{"text", "{4 / n}"}}) : chance(50) ? set("unread", "1 / n") : set("n", "$");
    default: return tangle(depth);
    }
}

Json RandomScripts::effects(int depth) {
    Array list;
    for (int count = 1 + below(depth == 0 ? 2 : 1); count > 0; --count) {
        std::vector<Theme> themes;
        for (std::size_t i = 0; i < themes_.size(); ++i) {
            themes.insert(themes.end(), themes_.at(i) ? 1 : 0, static_cast<Theme>(i));
        }
        const bool isThemed = !themes.empty() && depth < 2 && chance(60);
        list.push_back(isThemed ? themedEffect(themes[below(static_cast<int>(themes.size()))], depth) : plainEffect());
    }
    return list;
}

Json RandomScripts::action(const std::string& id, const std::vector<std::string>& events) {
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

Json RandomScripts::actions(int percent, const std::vector<std::string>& events) {
    Array list;
    while (list.size() < 2 && chance(percent)) {
        list.push_back(action(numbered("a", static_cast<int>(list.size())), events));
    }
    return list;
}

} // namespace wend::test
