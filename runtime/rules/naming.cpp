#include "runtime/rules/naming.h"

#include "runtime/base/unicode.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/stats.h"

namespace wend {
namespace {

bool isSeveral(const Play& play, ThingId thing) {
    return play.program.isEntity(thing) && countOf(play, thing) != 1;
}

std::string pluralName(Play& play, ThingId thing) {
    const compiled::Entity& entity = play.program.entity(thing);
    if (!entity.plural.empty()) {
        return std::string(entity.plural);
    }
    return entity.many ? entity.name : phrase(play, Message::Plural, {thing}, {entity.name});
}

std::string oneOf(Play& play, ThingId thing) {
    const compiled::Entity& entity = play.program.entity(thing);
    if (!entity.indefinite.empty()) {
        return std::string(entity.indefinite);
    }
    if (entity.many || startsWithCapital(entity.name)) {
        return entity.name;
    }
    // A game that rewords the article for its own language should not get the English "an".
    const Json::Object& reworded = play.program.source.header->messages;
    const bool minds = !findMember(reworded, "indefinite") || findMember(reworded, "indefinite_vowel");
    const bool vowel = minds && entity.name.find_first_of("aeiou") == 0;
    return phrase(play, vowel ? Message::IndefiniteVowel : Message::Indefinite, {thing}, {entity.name});
}

} // namespace

std::string nameOf(Play& play, ThingId thing) {
    if (thing == none) {
        return {};
    }
    const std::string& name = play.program.thing(thing).name;
    return name.empty() ? phrase(play, Message::Protagonist) : name;
}

bool isPlural(const Play& play, ThingId thing) {
    return isSeveral(play, thing) || (play.program.isEntity(thing) && play.program.entity(thing).many);
}

std::string definiteName(Play& play, ThingId thing) {
    if (!play.program.isEntity(thing)) {
        return nameOf(play, thing);
    }
    const compiled::Entity& entity = play.program.entity(thing);
    const bool several = countOf(play, thing) > 1;
    if (!several && !entity.definite.empty()) {
        return std::string(entity.definite);
    }
    std::string name = several ? pluralName(play, thing) : entity.name;
    return startsWithCapital(name) ? name : phrase(play, Message::Definite, {thing}, {std::move(name)});
}

std::string indefiniteName(Play& play, ThingId thing) {
    if (!play.program.isEntity(thing)) {
        return nameOf(play, thing);
    }
    return isSeveral(play, thing) ? countedName(play, thing) : oneOf(play, thing);
}

std::string singleName(Play& play, ThingId entity) {
    return play.program.entity(entity).isStack() ? oneOf(play, entity) : definiteName(play, entity);
}

std::string countedName(Play& play, ThingId entity) {
    if (!isSeveral(play, entity)) {
        return play.program.entity(entity).name;
    }
    return phrase(play, Message::Several, {entity}, {countOf(play, entity), pluralName(play, entity)});
}

} // namespace wend
