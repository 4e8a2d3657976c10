#pragma once

#include "editor/document/edit.h"

/// A dialogue as an indented script, and the edits that writing in one makes.
namespace wend {

struct ScriptRow {
    enum class Kind : std::uint8_t { Line, Choice, Step };

    Kind kind = Kind::Line;
    Address address;
    int depth = 0;
    /// The row that leads here: a choice's line, a reply's choice, or the line before. -1 for none.
    int from = -1;
    /// The line that it goes on to, where that stands elsewhere in the script; otherwise -1.
    int jump = -1;
};

/// Each line stands once, after the row that reaches it first. Those that nothing reaches come last.
std::vector<ScriptRow> scriptOf(const Project& project, RecordKey dialogue);

/// Each of these gives the element to go on writing in.
/// Another row of the same sort: a line that follows this one and takes over its ways on, or the next choice.
Address addAfter(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// One level in: a line's new choice, or a choice's reply.
Address addWithin(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// One level out: a choice beside the one that this row answers.
Address addOutside(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// Removes a row that holds nothing, and mends the path through it. Gives false for any other.
bool removeIfEmpty(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// Makes a row go on to a line, or with no id end the dialogue.
void jumpTo(Edit& edit, const ScriptRow& row, const std::string& line);

} // namespace wend
