#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// Takes the lines of a walkthrough apart, without a game. Every part is a view into the line, so that a rename can
/// change it where it stands.
namespace wend {

/// What follows `expect`.
struct Expectation {
    enum class Form : std::uint8_t { Condition, Text, NoText, Move, Locked, NoMove, Mode, Ending, Page, NoPage };

    Form form = Form::Condition;
    /// What is left after the words that give the form.
    std::string_view subject;

    static Expectation parse(std::string_view text);
};

struct LineIds {
    /// Those that are unique in the game, in the order of the line.
    std::vector<std::string_view> topLevel;
    /// The first word of the move or shortcut that the line makes or asks about.
    std::string_view verb;
    /// That of an exit (`go`), a choice (`say`), an action (`do`) or a dialogue's line (`jump`).
    std::string_view local;
    /// What has that action or line. It is among `topLevel` too.
    std::string_view owner;
};

LineIds idsInLine(std::string_view line);

} // namespace wend
