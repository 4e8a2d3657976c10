#pragma once

#include "editor/analysis/words/predicates.h"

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
    aboutTopics("is under way", "active(%1)", topic::quest),
    aboutTopics("has begun", "started(%1)", topic::quest),
    aboutTopics("has not begun", "not started(%1)", topic::quest),
    aboutTopics("is completed", "done(%1)", topic::quest | topic::objective),
    aboutTopics("is not completed", "not done(%1)", topic::quest | topic::objective),
    aboutTopics("has failed", "failed(%1)", topic::quest),
    aboutTopics("has not failed", "not failed(%1)", topic::quest),
    aboutTopics("is unlocked", "unlocked(%1)", topic::unlockable),
    aboutTopics("is still locked", "not unlocked(%1)", topic::unlockable),
    aboutTopics("is the player's class", "playing(%1)", topic::characterClass),
    aboutTopics("is not the player's class", "not playing(%1)", topic::characterClass),
    aboutTime("it is dawn", "daytime() == \"dawn\""),
    aboutTime("it is morning", "daytime() == \"morning\""),
    aboutTime("it is afternoon", "daytime() == \"afternoon\""),
    aboutTime("it is dusk", "daytime() == \"dusk\""),
    aboutTime("it is night", "daytime() == \"night\""),
    aboutTime("it is not dawn", "daytime() != \"dawn\""),
    aboutTime("it is not morning", "daytime() != \"morning\""),
    aboutTime("it is not afternoon", "daytime() != \"afternoon\""),
    aboutTime("it is not dusk", "daytime() != \"dusk\""),
    aboutTime("it is not night", "daytime() != \"night\""),
    aboutTime("the hour is at least", "hour() >= %2"),
    aboutTime("the hour is before", "hour() < %2"),
    aboutTime("the day is", "day() == %2"),
    aboutTime("the day is at least", "day() >= %2"),
});

} // namespace wend
