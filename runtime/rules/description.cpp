#include "runtime/rules/description.h"

#include "runtime/base/unicode.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/prologue.h"

#include <algorithm>

namespace wend {
namespace {

/// Whether the character that holds this byte would be part of a word beside it.
bool continuesWord(std::string_view text, std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) {
        --at;
    }
    const char32_t character = nextCodePoint(text, at);
    return (isLetter(character) || digitValue(character)) && !isUnspaced(character);
}

bool overlapsLink(const Passage& passage, std::size_t begin, std::size_t end) {
    return std::any_of(passage.marks.begin(), passage.marks.end(), [&](const Passage::Mark& mark) {
        const bool isLink = mark.style == Passage::Style::Link || mark.style == Passage::Style::WebLink;
        return isLink && mark.begin < end && mark.end > begin;
    });
}

/// Makes a link of the first whole-word `name` in `words`, which are the passage after `from`. Gives whether the entity
/// now has a link there.
bool linkMention(Passage& passage, std::uint32_t from, const CaselessText& words, const CaselessText& name,
                 const std::string& id) {
    const auto isItsLink = [&](const Passage::Mark& mark) { return mark.end > from && mark.command == id; };
    if (std::any_of(passage.marks.begin(), passage.marks.end(), isItsLink)) {
        return true;
    }
    const std::string_view text = passage.text;
    for (auto match = words.find(name, 0); match; match = words.find(name, match->begin + 1)) {
        const std::size_t begin = from + match->begin;
        const std::size_t end = from + match->end;
        if (begin < end && (begin == 0 || !continuesWord(text, begin - 1)) &&
            (end == text.size() || !continuesWord(text, end)) && !overlapsLink(passage, begin, end)) {
            passage.marks.push_back(
                {Passage::Style::Link, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), id});
            return true;
        }
    }
    return false;
}

/// Links a long name before a short one that it contains, and gives those that were not found.
std::vector<ThingId> linkMentions(Play& play, std::uint32_t from, std::vector<ThingId> entities) {
    Passage& passage = play.writer->passage();
    if (entities.empty() || from > passage.text.size()) {
        return entities;
    }
    const CaselessText words(std::string_view(passage.text).substr(from), play.program.language());
    std::vector<ThingId> longestFirst = entities;
    std::sort(longestFirst.begin(), longestFirst.end(), [&](ThingId a, ThingId b) {
        return std::pair(play.program.entity(b).name.size(), a) < std::pair(play.program.entity(a).name.size(), b);
    });
    for (const ThingId entity : longestFirst) {
        const auto links = [&](const std::string& name) {
            return linkMention(passage, from, words, CaselessText(name, play.program.language()),
                               play.program.entity(entity).id);
        };
        const auto linksDeclined = [&] {
            const std::string_view sign = wordInEveryCase(play, entity);
            if (!sign.empty() && !words.find(CaselessText(sign, play.program.language()), 0)) {
                return false;
            }
            const std::vector<std::string> declined = declinedNames(play, entity);
            return std::any_of(declined.begin(), declined.end(), links);
        };
        if (links(countedName(play, entity)) || (!play.program.grammar.cases().empty() && linksDeclined())) {
            std::erase(entities, entity);
        }
    }
    return entities;
}

/// Lists what a location or an open entity holds, apart from what the text after `from` already names.
void listContents(Play& play, ThingId holder, std::uint32_t from) {
    if (play.world.firstHeld(holder) == none) {
        return;
    }
    std::vector<ThingId> present;
    collectPresent(play, holder, present);
    std::vector<ThingId> unmentioned = linkMentions(play, from, present);
    std::erase_if(unmentioned, [&](ThingId entity) { return !play.program.entity(entity).listed; });
    // At the end of the list an encounter's foes read as its own name does, and so become its link.
    std::stable_partition(unmentioned.begin(), unmentioned.end(),
                          [&](ThingId entity) { return play.program.entity(entity).encounter == none; });
    present.insert(present.begin(), holder);
    for (const ThingId container : present) {
        std::vector<ThingId> held;
        for (std::size_t i = 0; play.world.firstHeld(container) != none && i < unmentioned.size(); ++i) {
            if (play.world.holder(unmentioned[i]) == container) {
                held.push_back(unmentioned[i]);
            }
        }
        if (!held.empty()) {
            const std::uint32_t sentence = play.writer->position();
            report(play, play.program.isLocation(container) ? Message::YouSee : Message::Holds, {container},
                   {spokenList(play, namesTogether(play, held, play.program.grammar.objectCase()))});
            linkMentions(play, sentence, held);
        }
    }
}

} // namespace

void describeLocation(Play& play) {
    if (!play.writer || isInPrologue(play.world)) {
        play.isLookDue = false;
    } else if (!isOpeningHeld(play.world)) {
        play.isLookDue = false;
        describeHere(play);
    }
}

void tellIntroIfDue(Play& play) {
    if (play.isIntroDue) {
        play.isIntroDue = false;
        tell(play, play.program.intro, {});
    }
}

void describeHere(Play& play) {
    tellIntroIfDue(play);
    const ThingId here = play.world.here();
    const compiled::Location& location = play.program.location(here);
    if (play.program.source.header->headings) {
        tellHeading(play, location.name, location.namePlace);
    }
    const std::uint32_t from = play.writer->position();
    tell(play, location.description, {here});
    if (play.world.get(Global::Ending) == none) {
        listContents(play, here, from);
    }
}

void describeIfDue(Play& play) {
    if (play.isLookDue) {
        describeLocation(play);
    }
}

void describeEntity(Play& play, ThingId entity) {
    if (!play.writer) {
        return;
    }
    const compiled::Entity& described = play.program.entity(entity);
    const std::uint32_t from = play.writer->position();
    tell(play, described.description, {entity});
    if (isOpen(play, entity)) {
        listContents(play, entity, from);
    }
    if (!described.image.empty()) {
        play.writer->passage().cues.push_back({false, std::string(described.image)});
    }
}

} // namespace wend
