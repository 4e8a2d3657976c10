#pragma once

#include "editor/document/edits/project.h"

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

/// What pickers offer of the journal, the character and the clock.
namespace wend {

/// What a clause can be about that has no value of its own, as a set of bits.
using Topics = std::uint8_t;
namespace topic {
constexpr Topics quest = 1U << 0U;
constexpr Topics objective = 1U << 1U;
/// An entry of the codex, or an achievement.
constexpr Topics unlockable = 1U << 2U;
constexpr Topics characterClass = 1U << 3U;
constexpr Topics any = quest | objective | unlockable | characterClass;
} // namespace topic

/// 0 for any other subject.
Topics topicsOf(const Project& project, const std::string& subject);

/// The objective that `tithe.ask` names, or null.
const model::Objective* objectiveCalled(const Project& project, const std::string& subject);

struct JournalSubject {
    std::string source;
    /// What sort of thing it is.
    QString detail;
};

/// Each quest is followed by its objectives.
std::vector<JournalSubject> journalSubjects(const Project& project, Topics topics);

struct PrintedValue {
    QString words;
    /// What stands between the braces.
    std::string source;
};

/// What a text can show of the character and the clock.
std::vector<PrintedValue> printedValues(const Project& project);

} // namespace wend
