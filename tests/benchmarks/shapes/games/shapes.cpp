#include "tests/benchmarks/shapes/games/shapes.h"

#include "runtime/base/json.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace wend::benchmark {
namespace {

constexpr std::string_view smallGame = R"({"wend": 2, "title": "Shapes", "start": "hub",
    "variables": [{"id": "steps", "value": 0, "show": true}],
    "locations": [{"id": "hub", "name": "The hub",
        "description": "The road comes round to where it began, and you have walked it {steps} times. Moss has the milestone, and rooks have the elms. Nobody has come this way since the winter of the floods, when the bridge went and the mill was sold. There is a bench, a pump that gives nothing, and a board with the times of a coach that has stopped running.",
        "exits": [{"id": "round", "label": "Go round", "to": "hub", "effects": [{"do": "add", "target": "steps", "value": 1}]}]}]})";

constexpr auto allShapes = std::to_array<Shape>({
    {"exits", 100, R"({"hub": {"exits": [<<{"id": "x#", "label": "Road #", "to": "p#"}>>]},
        "locations": [<<{"id": "p#", "description": "A yard.", "exits": [{"id": "back", "to": "hub"}]}>>]})",
     "locations/hub/exits/x#/label"},
    {"variables", 200, R"({"variables": [<<{"id": "v#", "name": "Count #", "value": #, "show": true}>>]})",
     "variables/v#/name"},
    {"words", 5000, "{}", "locations/hub/description", 1},
    {"links", 20,
     R"({"hub": {"description": "<<[[the way to #->p#]]>>", "exits": [<<{"id": "x#", "to": "p#", "listed": false}>>]},
        "locations": [<<{"id": "p#", "exits": [{"id": "back", "to": "hub"}]}>>]})"},
    {"pictures", 50, R"({"hub": {"exits": [{"id": "on", "to": "p0"}]},
        "locations": [<<{"id": "p#", "image": "pictures/p#.png", "exits": [{"id": "on", "to": "p^"}]}>>]})",
     "locations/p#/description"},
    {"moves", 1000, "{}", "locations/hub/description", 1},
    {"entities", 50, R"({"entities": [<<{"id": "e#", "name": "relic #", "in": "hub", "portable": true}>>]})",
     "entities/e#/description"},
    {"carried", 50, R"({"entities": [<<{"id": "e#", "name": "relic #", "in": "inventory", "portable": true}>>]})",
     "entities/e#/description"},
    {"actions", 100,
     R"({"hub": {"actions": [<<{"id": "a#", "label": "Try #", "if": "steps > #", "locked": "Not yet.", "text": "Done."}>>]}})",
     "locations/hub/actions/a#/text"},
    {"effects", 20,
     R"({"hub": {"actions": [{"id": "all", "effects": [<<{"do": "say", "text": "Thing # happens."}>>]}]}})",
     "locations/hub/actions/all/effects/#/text"},
    {"clauses", 3, R"({"rules": [{"id": "all", "if": "<<steps != #>>", "text": "It holds."}]})", "rules/all/text"},
    {"values", 10, R"({"hub": {"values": {<<"v#": #>>}}})"},
    {"lines", 200, R"({"setup": [{"do": "talk", "dialogue": "chat"}], "dialogues": [{"id": "chat", "nodes": [
        <<{"id": "n#", "speaker": "Ilse", "text": "Line # is about the piano.", "choices": [{"id": "on", "text": "Go on.", "to": "n^"}]}>>]}]})",
     "dialogues/chat/nodes/n#/text"},
    {"choices", 20, R"({"setup": [{"do": "talk", "dialogue": "chat"}], "dialogues": [{"id": "chat", "nodes": [
        {"id": "n", "text": "Well?", "choices": [<<{"id": "c#", "text": "Ask about #.", "to": "n"}>>]}]}]})",
     "dialogues/chat/nodes/n/text"},
    {"dialogues", 100,
     R"({"entities": [<<{"id": "e#", "dialogue": "d#"}>>], "dialogues": [<<{"id": "d#", "nodes": [{"id": "n", "text": "Good day."}]}>>]})",
     "dialogues/d#/nodes/n/text"},
    {"rules", 100, R"({"rules": [<<{"id": "r#", "if": "steps == #", "text": "Bell # rings."}>>]})", "rules/r#/text"},
    {"routines", 100,
     R"({"routines": [<<{"id": "r#", "text": "Bell # rings.", "effects": [{"do": "add", "target": "steps", "value": 1}]}>>]})",
     "routines/r#/text"},
    {"quests", 20,
     R"({"setup": [<<{"do": "start_quest", "quest": "q#"}>>], "quests": [<<{"id": "q#", "name": "Errand #", "text": "Somebody wants something.",
        "objectives": [{"id": "ask", "name": "Ask"}, {"id": "fetch", "name": "Fetch"}, {"id": "bring", "name": "Bring"}]}>>]})",
     "quests/q#/text"},
    {"codex", 100,
     R"({"codex": [<<{"id": "c#", "name": "Lore #", "known": true, "text": "The bridge went in the winter of the floods."}>>]})",
     "codex/c#/text"},
    {"pages", 5, R"({"pages": [<<{"id": "g#", "name": "Page #", "text": "A page of notes."}>>]})", "pages/g#/text"},
    {"stats", 20, R"({"variables": [<<{"id": "v#", "name": "Skill #", "value": 3, "max": 10}>>],
        "sheet": [{"id": "skills", "name": "Skills", "beside": true, "stats": [<<"v#">>]}]})",
     "sheet/skills/name"},
    // An encounter has 12 foes at most, so it is the encounters that grow.
    {"foes", 20,
     R"({"protagonist": {"health": "health"}, "variables": [{"id": "health", "value": 100000, "show": true}],
        "setup": [{"do": "fight", "entity": "b0"}], "kinds": [{"id": "goblin", "values": {"health": 1000}}],
        "entities": [<<{"id": "b#", "name": "band #", "foes": [{"foe": "goblin", "count": 12}]}>>]})",
     "entities/b#/description"},
    {"endings", 20, R"({"endings": [<<{"id": "z#", "name": "End #", "text": "It is over."}>>]})", "endings/z#/text"},
    {"notes", 50, R"({"stickies": [<<{"id": "s#", "text": "Mend part #."}>>]})", "stickies/s#/text"},
    {"walkthroughs", 30, "{}", "locations/hub/description", 1},
    {"problems", 100, R"({"variables": [<<{"id": "unused#"}>>]})"},
    {"languages", 3, R"({"hub": {"exits": [{"id": "on", "to": "p0"}]},
        "locations": [<<{"id": "p#", "description": "Scene # is about the piano.", "exits": [{"id": "on", "to": "p^"}]}>>]})",
     "locations/hub/description", 500},
});

std::string expanded(std::string_view pattern, int count, std::string_view separator) {
    std::string text;
    for (std::size_t open = pattern.find("<<"); open != std::string_view::npos; open = pattern.find("<<")) {
        const std::size_t close = pattern.find(">>", open);
        text += pattern.substr(0, open);
        for (int i = 0; i < count; ++i) {
            text.append(i == 0 ? "" : separator)
                .append(numbered(pattern.substr(open + 2, close - open - 2), i, (i + 1) % count));
        }
        pattern.remove_prefix(close + 2);
    }
    return text.append(pattern);
}

Json& memberOf(Json& object, const std::string& key) {
    Json::Object& members = *object.object();
    const auto found = std::ranges::find(members, key, &Json::Member::first);
    return found == members.end() ? members.emplace_back(key, Json()).second : found->second;
}

Json& hubOf(Json& game) {
    return memberOf(game, "locations").array()->front();
}

/// Lists are joined, and anything else is replaced.
void addMembers(Json& object, const Json& more) {
    for (const auto& [key, value] : *more.object()) {
        if (key == "hub") {
            addMembers(hubOf(object), value);
        } else if (Json& own = memberOf(object, key); own.array()) {
            own.array()->insert(own.array()->end(), value.array()->begin(), value.array()->end());
        } else {
            own = value;
        }
    }
}

/// Paragraphs of 80 words, of which every fifth has emphasis and conditional text.
std::string proseOf(int words) {
    constexpr auto vocabulary = std::to_array<std::string_view>(
        {"the", "letter", "came", "on", "a", "morning", "when", "she", "had", "sold", "piano"});
    std::string text;
    for (int word = 1; word <= words; ++word) {
        text += vocabulary[word % vocabulary.size()];
        text += word % 400 == 0 ? " *again*{if steps > 1}, later{end}" : "";
        text += word % 80 == 0 ? ".\n\n" : " ";
    }
    return text;
}

} // namespace

std::span<const Shape> shapes() {
    return allShapes;
}

const Shape& shapeCalled(std::string_view name) {
    const auto found = std::ranges::find(shapes(), name, &Shape::name);
    return found == shapes().end() ? throw std::out_of_range("No shape is called " + std::string(name)) : *found;
}

std::string numbered(std::string_view pattern, int number, int next) {
    std::string text;
    for (const char c : pattern) {
        if (c == '#' || c == '^') {
            text += std::to_string(c == '#' ? number : next);
        } else {
            text += c;
        }
    }
    return text;
}

std::string projectOf(const Shape& shape, int count) {
    Json game = parseJson(smallGame);
    const int written = shape.fixedCount > 0 ? shape.fixedCount : count;
    addMembers(game, parseJson(expanded(shape.pattern, written, shape.name == "clauses" ? " and " : ", ")));
    if (shape.name == "words") {
        memberOf(hubOf(game), "description") = proseOf(count);
    }
    return indentedJson(game);
}

std::string placeToTypeIn(const Shape& shape, int count) {
    return numbered(shape.typedIn, count - 1);
}

} // namespace wend::benchmark
