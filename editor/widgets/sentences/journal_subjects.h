#pragma once

#include "editor/analysis/words/predicates.h"
#include "editor/document/edits/project.h"

#include <QString>

#include <string>
#include <vector>

/// What pickers offer of the journal, the character and the clock.
namespace wend {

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
