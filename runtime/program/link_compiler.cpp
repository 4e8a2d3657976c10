// The part of FieldCompiler that finds what a link leads to.
#include "runtime/base/strings.h"
#include "runtime/program/field_compiler.h"
#include "runtime/script/links.h"
#include "runtime/script/names.h"

#include <algorithm>

namespace wend {
namespace {

namespace target = model::target;

using ThingsByName = std::unordered_map<std::string, std::vector<ThingId>>;

ThingsByName thingsByNameIn(const model::Game& game) {
    ThingsByName things;
    ThingId thing = 0;
    for (const model::Location& location : game.locations()) {
        things[script::nameKey(location.name.empty() ? location.id : location.name)].push_back(thing++);
    }
    for (const model::Entity& entity : game.entities()) {
        things[script::nameKey(entity.name.value_or(entity.id))].push_back(thing++);
    }
    return things;
}

/// The locations, or else the entities, that have a name. The index is made when a link first needs it. A translated
/// name counts where the original has none like it.
std::vector<ThingId> thingsNamed(Program& program, std::string_view name) {
    if (program.thingsByName.empty()) {
        program.thingsByName = thingsByNameIn(program.untranslated().source);
        if (program.translation) {
            program.thingsByName.merge(thingsByNameIn(program.source));
        }
    }
    const auto found = program.thingsByName.find(script::nameKey(name));
    std::vector<ThingId> things = found == program.thingsByName.end() ? std::vector<ThingId>() : found->second;
    if (!things.empty() && program.isLocation(things.front())) {
        std::erase_if(things, [&](ThingId thing) { return !program.isLocation(thing); });
    }
    return things;
}

/// Whether `near` is an entity that starts in `owner`, or a location that one of its exits leads to.
bool isNear(const Program& program, const compiled::Thing* owner, ThingId near) {
    const ThingId from = owner ? program.findThing(owner->id) : none;
    if (!program.isLocation(from)) {
        return false;
    }
    if (program.isEntity(near)) {
        return program.entity(near).start == from;
    }
    const std::vector<model::Exit>& exits = program.source.locations()[from].exits;
    return std::any_of(exits.begin(), exits.end(),
                       [&](const model::Exit& exit) { return exit.to == program.location(near).id; });
}

bool isKnownInLink(const Program& program, std::string_view id) {
    return program.findThing(id) != none || id == "protagonist" || id == "self" || id == "previous";
}

/// Format 1 took any words after a verb as a move, so long as they were ids.
bool isMoveOrId(const Program& program, const script::Piece& link, std::string_view source) {
    const std::vector<std::string_view> parts = words(link.words);
    if (parts.size() <= 1) {
        return isKnownInLink(program, link.words) || wordIn<std::size_t>(combatMoveNames, link.words);
    }
    const std::vector<script::Span> ids = script::idsAfterVerb(link.span, source);
    return wordIn<Verb>(verbNames, parts.front()) &&
           std::all_of(ids.begin(), ids.end(), [&](script::Span id) { return isKnownInLink(program, id.in(source)); });
}

} // namespace

std::string FieldCompiler::linkTarget(const script::Piece& link, std::string_view source) const {
    const bool isMove = isMoveOrId(program_, link, source);
    if (script::isWebAddress(link.words) || (isMove && link.words.find(' ') == std::string::npos)) {
        return link.words;
    }
    std::vector<ThingId> named = thingsNamed(program_, link.words);
    const auto isFar = [&](ThingId thing) { return !isNear(program_, surroundings_.owner, thing); };
    // A scene may well be called "go home". It is meant if an exit leads there.
    if (isMove || !std::all_of(named.begin(), named.end(), isFar)) {
        std::erase_if(named, isFar);
    }
    if (named.size() == 1) {
        const bool isPlace = program_.isLocation(named.front());
        return isPlace ? program_.location(named.front()).id
                       : program_.source.entities()[named.front() - program_.firstEntity()].id;
    }
    if (isMove) {
        return link.words;
    }
    if (!named.empty()) {
        throw CheckError(
            "ambiguous-name",
            translatable("Several things are called %1. Rename one, or link to its id.", {quotedName(link.words)}),
            link.span);
    }
    refuseLink(link, source);
}

void FieldCompiler::refuseLink(const script::Piece& link, std::string_view source) const {
    if (link.words.find("://") != std::string::npos || link.words.starts_with("javascript:")) {
        throw CheckError(
            "unknown-name",
            translatable("A link to the web must start with https://, http:// or mailto:, and hold no space."),
            link.span);
    }
    for (const script::Span name : script::namesInLink(link.span, source)) {
        if (const std::string_view id = name.in(source); !isKnownInLink(program_, id)) {
            const Translatable unknown = translatable("No location or entity is called %1.", {quotedName(id)});
            throw CheckError("unknown-name", withNearestId(unknown, id, target::entity | target::location), name);
        }
    }
    NearestWord nearest(link.words);
    for (std::size_t i = 0; i < program_.locations.size() && !trail_.isFlooded(); ++i) {
        nearest.consider(program_.locations[i].name);
    }
    throw CheckError("unknown-name",
                     nearest.addedTo(translatable("No location or entity is called %1.", {quotedName(link.words)})),
                     link.span);
}

} // namespace wend
