#include "runtime/rules/naming.h"

#include "runtime/base/numbers.h"
#include "runtime/rules/inflection.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"

#include <algorithm>

namespace wend {
namespace {

bool isSeveral(const Play& play, ThingId thing) {
    return play.program.isEntity(thing) && countOf(play, thing) != 1;
}

bool isNameless(const Program& program, ThingId thing) {
    const Index encounter = program.isEntity(thing) ? program.entity(thing).encounter : none;
    return encounter != none && program.rolePlaying.encounters[encounter].isNameless;
}

/// The foes, parted by name, in their order.
std::vector<std::vector<ThingId>> sortsAmong(const Program& program, const std::vector<ThingId>& foes) {
    std::vector<std::vector<ThingId>> sorts;
    for (const ThingId foe : foes) {
        auto sort = std::find_if(sorts.begin(), sorts.end(), [&](const std::vector<ThingId>& each) {
            return program.entity(each.front()).name == program.entity(foe).name;
        });
        (sort == sorts.end() ? sorts.emplace_back() : *sort).push_back(foe);
    }
    return sorts;
}

/// "goblins and ogre"
std::string nameAfterFoes(Play& play, const compiled::Encounter& encounter) {
    constexpr std::size_t mostSortsNamed = 3;
    std::vector<std::string> names;
    for (const std::vector<ThingId>& sort : sortsAmong(play.program, encounter.foes)) {
        names.push_back(sort.size() > 1 ? pluralName(play, sort.front()) : play.program.entity(sort.front()).name);
    }
    if (names.size() > mostSortsNamed) {
        names.resize(mostSortsNamed);
        names.back() = phrase(play, Message::Foes);
    }
    return spokenList(play, names);
}

/// Its name, which for one of several like foes says which it is. An encounter with none is called after its foes.
std::string ownName(Play& play, ThingId thing) {
    const compiled::Entity& entity = play.program.entity(thing);
    if (isNameless(play.program, thing)) {
        return nameAfterFoes(play, play.program.rolePlaying.encounters[entity.encounter]);
    }
    return entity.ordinal == 0 ? entity.name : phrase(play, Message::Ordinal, {thing}, {entity.ordinal, entity.name});
}

bool standsForSeveral(const Play& play, ThingId thing) {
    return play.together && play.together->front() == thing;
}

/// "the goblins and the ogre", or "the first goblin and the third goblin" if another is left out.
std::string namesOfSeveral(Play& play, std::size_t grammaticalCase) {
    const std::vector<ThingId>& foes = *play.together;
    const ScopedValue<const std::vector<ThingId>*> oneByOne(play.together, nullptr);
    const std::vector<ThingId>& all = encounterOfFoe(play, foes.front())->foes;
    std::vector<std::string> names;
    for (const std::vector<ThingId>& sort : sortsAmong(play.program, foes)) {
        const auto isLeftOut = [&](ThingId foe) {
            return play.program.entity(foe).name == play.program.entity(sort.front()).name && isStanding(play, foe) &&
                   std::find(sort.begin(), sort.end(), foe) == sort.end();
        };
        if (sort.size() > 1 && std::none_of(all.begin(), all.end(), isLeftOut)) {
            names.push_back(inflectedName(play, sort.front(), {Article::Definite, grammaticalCase, {}, true}));
            continue;
        }
        for (const ThingId foe : sort) {
            names.push_back(definiteName(play, foe, grammaticalCase));
        }
    }
    return spokenList(play, names);
}

/// Copies are always told together, and other things where the game asks for it.
bool areAlike(const Play& play, ThingId a, ThingId b) {
    const Program& program = play.program;
    const bool mayBe = program.source.header->together || std::max(a, b) >= program.rolePlaying.firstCopy;
    return a == b ||
           (mayBe && program.entity(a).name == program.entity(b).name && !isPlural(play, a) && !isPlural(play, b));
}

bool mayHaveLikeThings(const Program& program) {
    return program.source.header->together || program.rolePlaying.firstCopy < program.protagonist();
}

/// An encounter with no name of its own. A language that has tables of articles gives one to each sort of foe.
std::string definiteBand(Play& play, ThingId band, std::size_t grammaticalCase) {
    const Program& program = play.program;
    if (!program.grammar.hasArticles(Article::Definite)) {
        std::string name = ownName(play, band);
        const bool isProper = program.grammar.seemsProper(name) || program.grammar.startsWithArticle(name);
        return isProper ? name : phrase(play, Message::Definite, {band}, {std::move(name)});
    }
    std::vector<std::string> names;
    for (const std::vector<ThingId>& sort :
         sortsAmong(program, program.rolePlaying.encounters[program.entity(band).encounter].foes)) {
        names.push_back(inflectedName(play, sort.front(), {Article::Definite, grammaticalCase, {}, sort.size() > 1}));
    }
    return spokenList(play, names);
}

/// "3 meals"
std::string nameOfStack(Play& play, ThingId stack, std::size_t grammaticalCase) {
    const double count = countOf(play, stack);
    return phrase(play, Message::Several, {stack}, {count, nameAfterCount(play, stack, count, grammaticalCase)});
}

/// Those that are left, or all once none is.
std::vector<ThingId> foesToName(const Play& play, ThingId encounter) {
    const std::vector<ThingId>& all =
        play.program.rolePlaying.encounters[play.program.entity(encounter).encounter].foes;
    std::vector<ThingId> standing = all;
    // Not `isStanding`, since a name must not fail where the condition of a foe's presence would.
    std::erase_if(standing, [&](ThingId foe) { return isOut(play.world, foe); });
    return standing.empty() ? all : standing;
}

} // namespace

std::string nameOf(Play& play, ThingId thing, std::size_t grammaticalCase) {
    if (thing == none) {
        return {};
    }
    if (play.program.isEntity(thing)) {
        if (grammaticalCase > 0 && !isNameless(play.program, thing)) {
            return inflectedName(play, thing, {Article::None, grammaticalCase}, play.program.entity(thing).ordinal);
        }
        return ownName(play, thing);
    }
    const Index chosen = thing == play.program.protagonist() ? play.program.character.name : none;
    const std::string name = chosen == none ? play.program.thing(thing).name : play.world.stored(chosen).text();
    return name.empty() ? phrase(play, Message::Protagonist) : name;
}

bool isPlural(const Play& play, ThingId thing) {
    return isSeveral(play, thing) || standsForSeveral(play, thing) ||
           (play.program.isEntity(thing) && play.program.entity(thing).many);
}

std::string definiteName(Play& play, ThingId thing, std::size_t grammaticalCase) {
    const Program& program = play.program;
    if (program.isLocation(thing) && !program.location(thing).definite.empty()) {
        return program.grammar.redeclined(program.location(thing).definite,
                                          {Article::Definite, grammaticalCase, genderOf(program, thing)});
    }
    if (!program.isEntity(thing)) {
        return nameOf(play, thing);
    }
    if (standsForSeveral(play, thing)) [[unlikely]] {
        return namesOfSeveral(play, grammaticalCase);
    }
    if (isNameless(program, thing) && program.entity(thing).definite.empty()) {
        return definiteBand(play, thing, grammaticalCase);
    }
    const bool several = countOf(play, thing) > 1;
    return inflectedName(play, thing, {Article::Definite, grammaticalCase, {}, several},
                         several ? 0 : program.entity(thing).ordinal);
}

std::string indefiniteName(Play& play, ThingId thing, std::size_t grammaticalCase) {
    if (!play.program.isEntity(thing)) {
        return nameOf(play, thing);
    }
    if (isNameless(play.program, thing)) {
        return namesOfFoes(play, thing, grammaticalCase);
    }
    if (isSeveral(play, thing)) {
        return nameOfStack(play, thing, grammaticalCase);
    }
    return inflectedName(play, thing, {Article::Indefinite, grammaticalCase});
}

std::string singleName(Play& play, ThingId entity) {
    const std::size_t objectCase = play.program.grammar.objectCase();
    if (play.program.entity(entity).isStack()) {
        return inflectedName(play, entity, {Article::Indefinite, objectCase});
    }
    return definiteName(play, entity, objectCase);
}

std::string countedName(Play& play, ThingId entity) {
    if (isNameless(play.program, entity)) {
        return namesOfFoes(play, entity);
    }
    return isSeveral(play, entity) ? nameOfStack(play, entity, 0) : play.program.entity(entity).name;
}

std::vector<std::string> declinedNames(Play& play, ThingId entity) {
    const Grammar& grammar = play.program.grammar;
    std::vector<std::string> names;
    for (std::size_t grammaticalCase = 0; grammaticalCase < grammar.cases().size(); ++grammaticalCase) {
        if (isNameless(play.program, entity) || isSeveral(play, entity)) {
            names.push_back(indefiniteName(play, entity, grammaticalCase));
            continue;
        }
        const std::string bare = inflectedName(play, entity, {Article::None, grammaticalCase});
        names.push_back(bare);
        for (const Article article : {Article::Definite, Article::Indefinite}) {
            names.push_back(grammar.withAdjectivesDeclined(
                bare, {article, grammaticalCase, genderOf(play.program, entity), isPlural(play, entity)}));
        }
    }
    return names;
}

std::string_view wordInEveryCase(const Play& play, ThingId entity) {
    const compiled::Entity& named = play.program.entity(entity);
    if (!named.forms.empty() || isNameless(play.program, entity) || isSeveral(play, entity)) {
        return {};
    }
    // The grammar changes the words before the noun, and only adds to the others.
    return std::string_view(named.name).substr(named.name.rfind(' ') + 1);
}

std::vector<std::string> namesTogether(Play& play, const std::vector<ThingId>& things, std::size_t grammaticalCase) {
    std::vector<std::string> names;
    const bool groups = mayHaveLikeThings(play.program);
    for (auto thing = things.begin(); thing != things.end(); ++thing) {
        const auto isLike = [&](ThingId other) { return areAlike(play, *thing, other); };
        if (groups && std::any_of(things.begin(), thing, isLike)) {
            continue;
        }
        const double count = groups ? static_cast<double>(std::count_if(thing, things.end(), isLike)) : 1;
        if (isNameless(play.program, *thing)) {
            const std::vector<std::string> foes = namesTogether(play, foesToName(play, *thing), grammaticalCase);
            names.insert(names.end(), foes.begin(), foes.end());
        } else if (count > 1) {
            names.push_back(
                phrase(play, Message::Alike, {*thing}, {count, nameAfterCount(play, *thing, count, grammaticalCase)}));
        } else {
            names.push_back(indefiniteName(play, *thing, grammaticalCase));
        }
    }
    return names;
}

std::string nameApart(Play& play, ThingId entity, const std::vector<ThingId>& things) {
    const auto isLike = [&](ThingId other) { return areAlike(play, entity, other); };
    if (!mayHaveLikeThings(play.program) || std::count_if(things.begin(), things.end(), isLike) < 2) {
        return countedName(play, entity);
    }
    const auto before = std::count_if(things.begin(), std::find(things.begin(), things.end(), entity), isLike);
    return phrase(play, Message::Ordinal, {entity},
                  {static_cast<double>(before + 1), play.program.entity(entity).name});
}

const compiled::Encounter* encounterOfFoe(const Play& play, ThingId foe) {
    for (const compiled::Encounter& encounter : play.program.rolePlaying.encounters) {
        if (std::find(encounter.foes.begin(), encounter.foes.end(), foe) != encounter.foes.end()) {
            return &encounter;
        }
    }
    return nullptr;
}

bool isOut(const World& world, ThingId entity) {
    const Index beaten = world.program().entity(entity).stored(world.program().rolePlaying.beaten);
    return world.is(entity, Flag::Destroyed) || (beaten != none && world.stored(beaten) == Value(true));
}

bool isStanding(Play& play, ThingId fighter) {
    const bool takesPart = play.program.entity(fighter).fightsFromOffstage() || isPresent(play, fighter);
    return takesPart && !isOut(play.world, fighter) &&
           asPrinted(read(play, valueOf(play, fighter, Program::healthName)).number()) > 0;
}

std::string namesOfFoes(Play& play, ThingId encounter, std::size_t grammaticalCase) {
    return spokenList(play, namesTogether(play, foesToName(play, encounter), grammaticalCase));
}

} // namespace wend
