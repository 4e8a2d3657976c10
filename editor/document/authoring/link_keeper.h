#pragma once

#include "editor/document/edits/edit.h"

#include <QString>

#include <string>
#include <vector>

namespace wend {

/// Ends every edit, in the same undo step, by keeping links and the map in agreement: a new link to a location gains
/// its exit, a deleted one loses the exit that it made, and a link by name follows a change of that name.
class LinkKeeper {
public:
    void complete(Edit& edit);
    /// For another project.
    void forget() { *this = {}; }

private:
    /// A text that links to the record being renamed, as it was before the renaming began.
    struct Linking {
        FieldAddress field;
        QString text;
    };

    /// A name is typed a letter at a time, and on the way it may be empty or another's. So each letter rewrites the
    /// texts as they were at first.
    struct Renaming {
        RecordKey key = noRecord;
        std::string firstName;
        std::vector<Linking> texts;
        /// As the last letter left them. If any has been replaced since, the next letter begins afresh.
        std::vector<std::pair<RecordKey, model::Record>> results;
    };

    /// The names that a version of a record links to, as script::nameKey gives them.
    struct Targets {
        model::Record record;
        std::vector<std::string> names;
    };

    std::vector<Linking> textsLinkingTo(const Project& project, const std::string& name);
    void followName(Edit& edit, RecordKey key, const model::Record& before);
    void welcomeLocation(Edit& edit, RecordKey key);

    Renaming renaming_;
    /// By key. Brought up to date only when it is asked.
    std::vector<Targets> targets_;
};

/// Calls `visit` for each text with markup in a record.
void forEachText(const Project& project, RecordKey key,
                 const std::function<void(const FieldAddress&, const std::string&)>& visit);

} // namespace wend
