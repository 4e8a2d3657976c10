#pragma once

#include "editor/widgets/sentences/clauses.h"

#include <array>

namespace wend {

constexpr Predicate aboutTopics(const char* words, const char* pattern, Topics topics) {
    return {.words = words, .pattern = pattern, .subjects = type::kind, .topics = topics};
}

constexpr Predicate aboutTime(const char* words, const char* pattern) {
    return {.words = words, .pattern = pattern, .subjects = 0, .values = type::number, .needsClock = true};
}

/// What a clause can say of a quest, an entry, a class or the time. The first for a topic is the usual one.
inline constexpr auto journalPredicates = std::to_array<Predicate>({
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is under way"), "active(%1)", topic::quest),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "has begun"), "started(%1)", topic::quest),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "has not begun"), "not started(%1)", topic::quest),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is completed"), "done(%1)", topic::quest | topic::objective),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is not completed"), "not done(%1)", topic::quest | topic::objective),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "has failed"), "failed(%1)", topic::quest),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "has not failed"), "not failed(%1)", topic::quest),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is unlocked"), "unlocked(%1)", topic::unlockable),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is still locked"), "not unlocked(%1)", topic::unlockable),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is the player's class"), "playing(%1)", topic::characterClass),
    aboutTopics(QT_TRANSLATE_NOOP("Fields", "is not the player's class"), "not playing(%1)", topic::characterClass),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is dawn"), "daytime() == \"dawn\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is morning"), "daytime() == \"morning\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is afternoon"), "daytime() == \"afternoon\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is dusk"), "daytime() == \"dusk\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is night"), "daytime() == \"night\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is not dawn"), "daytime() != \"dawn\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is not morning"), "daytime() != \"morning\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is not afternoon"), "daytime() != \"afternoon\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is not dusk"), "daytime() != \"dusk\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "it is not night"), "daytime() != \"night\""),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "the hour is at least"), "hour() >= %2"),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "the hour is before"), "hour() < %2"),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "the day is"), "day() == %2"),
    aboutTime(QT_TRANSLATE_NOOP("Fields", "the day is at least"), "day() >= %2"),
});

} // namespace wend
