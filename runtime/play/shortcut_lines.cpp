#include "runtime/play/shortcut_lines.h"

#include "runtime/base/strings.h"
#include "runtime/play/shortcuts.h"
#include "runtime/program/expression_compiler.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

using Shortcut = std::function<void(Play&)>;

Index requireId(const Program& program, model::Collection collection, std::string_view id) {
    const Index index = program.find(collection, id);
    if (index == none) {
        throw InputError("There is no " + std::string(model::tableOf(collection).noun) + " with the id " +
                         inQuotes(id) + "." + nearestIdHint(program, id, model::targetOf(collection)));
    }
    return index;
}

ThingId requireEntity(const Program& program, std::string_view id) {
    return program.firstEntity() + requireId(program, model::Collection::Entities, id);
}

Shortcut parseJump(const Program& program, std::string_view rest) {
    const std::vector<std::string_view> ids = words(rest);
    if (ids.empty() || ids.size() > 3) {
        throw InputError(R"(Write "jump LOCATION", "jump FOE" or "jump DIALOGUE LINE".)");
    }
    if (ids.size() == 1) {
        if (const ThingId foe = program.findThing(rest); program.isEntity(foe)) {
            return [foe](Play& play) { jumpToFight(play, foe); };
        }
        return [to = requireId(program, model::Collection::Locations, rest)](Play& play) { jumpTo(play, to); };
    }
    const Index dialogue = requireId(program, model::Collection::Dialogues, ids[0]);
    const std::vector<compiled::Node>& nodes = program.dialogues[dialogue].nodes;
    const auto found = std::find_if(nodes.begin(), nodes.end(), [&](const auto& node) { return node.id == ids[1]; });
    if (found == nodes.end()) {
        throw InputError(inQuotes(ids[0]) + " has no line with the id " + inQuotes(ids[1]) + ".");
    }
    const auto node = static_cast<Index>(found - nodes.begin());
    const ThingId partner = ids.size() == 3 ? requireEntity(program, ids[2]) : none;
    return [=](Play& play) { jumpToLine(play, dialogue, node, partner); };
}

Shortcut parseSet(const Program& program, std::string_view rest) {
    const auto [name, source] = splitFirstWord(rest);
    compiled::Expr target = compileLooseExpression(program, name, type::any).root;
    if (!isOverwritable(target)) {
        throw InputError(inQuotes(name) + " is not a variable or a value.");
    }
    return [target = std::move(target), value = compileLooseExpression(program, source, type::any).root](Play& play) {
        overwrite(play, target, value);
    };
}

Shortcut parsePut(const Program& program, std::string_view rest) {
    const std::vector<std::string_view> ids = words(rest);
    if (ids.size() != 2) {
        throw InputError(R"(Name an entity and a place, as in "put key inventory".)");
    }
    const ThingId entity = requireEntity(program, ids[0]);
    const ThingId holder = ids[1] == "inventory" ? program.protagonist() : program.findThing(ids[1]);
    if (holder == none && ids[1] != "nowhere") {
        throw InputError("There is no location or entity with the id " + inQuotes(ids[1]) + ".");
    }
    return [=](Play& play) { relocate(play, entity, holder); };
}

Shortcut parseTimer(std::string_view rest) {
    const auto counting = [](std::string_view word) -> std::optional<int> {
        const double number = parseNumber(word).value_or(0);
        const bool fits = number >= 1 && number <= limits::largestRandom && number == std::floor(number);
        return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
    };
    const auto [which, when] = splitFirstWord(rest);
    const std::optional<int> number = counting(which);
    const std::optional<int> turns = counting(when);
    if (!number || (!turns && when != "off")) {
        throw InputError(R"(Give a timer's number and its turns, both from 1, as in "timer 1 5"; or "timer 1 off".)");
    }
    return [=](Play& play) { resetTimer(play, *number - 1, turns); };
}

} // namespace

bool isShortcut(std::string_view line) {
    const std::string_view word = splitFirstWord(line).first;
    return word == "jump" || word == "set" || word == "put" || word == "timer";
}

std::function<void(Play&)> parseShortcut(const Program& program, std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "jump") {
        return parseJump(program, rest);
    }
    if (word == "set") {
        return parseSet(program, rest);
    }
    return word == "put" ? parsePut(program, rest) : parseTimer(rest);
}

} // namespace wend
