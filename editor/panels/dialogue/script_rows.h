#pragma once

#include "editor/document/document.h"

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

/// The lines of a dialogue that a change has given other words or another speaker. Nothing if it has done more: added,
/// removed, renamed, moved or linked one, which changes the script's rows and the graph's shape.
std::optional<std::vector<std::size_t>> rewordedLines(const Change& change, RecordKey dialogue);
/// Whether it has no choices, and one way on that is always taken.
bool goesStraightOn(const model::Node& line);

/// Each of these gives the element to go on writing in.
/// Another row of the same sort: a line that follows this one and takes over its ways on, or the next choice.
Address addAfter(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// One level in: a line's new choice, or a choice's reply.
Address addWithin(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// One level out: a choice beside the one that this row answers.
Address addOutside(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// Leaves `before` in a line, and puts `after` in a new one that follows it.
Address splitLine(Edit& edit, const std::vector<ScriptRow>& rows, int row, const std::string& before,
                  const std::string& after);
/// Puts lines, of which only the speaker and the text count, between a row and what follows it. The first fills the row
/// if that is an empty line. There must be at least one.
Address insertLines(Edit& edit, const ScriptRow& row, std::vector<model::Node> lines);
/// Changes places with the row of its sort before it, for -1, or after it, for 1. A line moves only within its run, and
/// leaves the choices at the end of that; jumps to it follow it.
Address shiftRow(Edit& edit, const std::vector<ScriptRow>& rows, int row, int by);

/// Adds a line's words to the same speaker's line before it. Gives false where that would lose anything.
bool joinToPrevious(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// Removes a row that holds nothing, and mends the path through it. Gives false for any other.
bool removeIfEmpty(Edit& edit, const std::vector<ScriptRow>& rows, int row);
/// Makes a row go on to a line, or with no id end the dialogue.
void jumpTo(Edit& edit, const ScriptRow& row, const std::string& line);

} // namespace wend
