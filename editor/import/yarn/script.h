#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/common/logic/term.h"

#include <optional>

/// A Yarn Spinner script, as it is written.
namespace wend::importing::yarn {

/// An expression and its source. One that cannot be read has an objection instead.
struct Formula {
    std::string source;
    Term term;
    std::string objection;
};

/// A stretch of a line: words, a value to show, or a choice among words by a value.
struct Span {
    std::string words;
    /// Wend's markup, which comes after the words: the stars of emphasis.
    std::string markup;
    std::optional<Formula> value;
    /// For `[select]`, `[plural]` and `[ordinal]`: each condition with its spans. One with no condition comes last.
    std::vector<std::pair<std::optional<Formula>, std::vector<Span>>> forms;
};

struct Statement;
using Statements = std::vector<Statement>;

struct Statement {
    enum class Kind : std::uint8_t {
        Line,
        /// Each of these three has a Branch for each of its members.
        Options,
        LineGroup,
        If,
        Branch,
        /// Yarn 1's `[[words|Node]]`, which is offered when its node ends.
        LateOption,
        Set,
        Declare,
        Jump,
        Detour,
        Return,
        Stop,
        Command,
        Comment,
    };

    Kind kind = Kind::Line;
    std::string source;
    std::string speaker;
    std::vector<Span> spans;
    std::vector<std::string> tags;
    std::optional<Formula> condition;
    bool isOnce = false;
    /// An assignment, or the title to go to.
    Formula formula;
    Statements body;
    /// The ways in which Wend shows the line otherwise, each as a sentence for the author.
    std::set<std::string> cautions;
};

struct Node {
    std::string title;
    std::vector<std::string> tags;
    /// The headers that mean nothing to play.
    std::string otherHeaders;
    /// The condition of its `when` headers. Such nodes form a group with the others of their title.
    std::optional<Statement> when;
    Statements body;
    /// Without this, its visits are not counted.
    bool isTracked = true;
    std::string file;
};

struct Script {
    std::vector<Node> nodes;
    /// The value of each case of an enum, as `Food.Apple`.
    std::vector<std::pair<std::string, Term>> constants;
};

bool looksLikeYarn(std::string_view text);
/// Throws InputError, with the line, for a script that is cut short or whose blocks do not close.
Script readScript(std::string_view text);

/// The first word of the command that a line starts with, if it does.
std::string_view commandWord(std::string_view text);
/// Among members of a group that have been seen equally often, the one with the most conditions wins.
int complexityOf(const Statement& member);
/// A node may be there only to declare variables.
bool hasContent(const Node& node);
/// `Start`, or else the first with content.
std::string openingTitle(const Script& script);

Formula readFormula(std::string_view source);
/// Reads a line or an option, without its arrow: the words, the speaker, the condition and the tags.
Statement readLine(std::string_view line, bool hasSpeaker);
/// Takes `if C`, `once` or `once if C`. Gives false for anything else.
bool readCondition(std::string_view words, Statement& statement);

/// The whole script becomes one dialogue, since its nodes jump to each other.
void convertScript(Script script, Draft& draft);
/// Only nodes with a `when` may share a title.
void reportRepeatedTitles(const Script& script, Draft& draft);
/// Plays the sound that is named after the line's id, if there is one.
Effects recordingOf(const Statement& line, Draft& draft);
/// Makes a dialogue a game by itself: adds a location that opens it, and afterwards offers each of its openings.
/// `chooser` is the variable that takes the title of the one to play; empty if there is only one.
void addStage(Draft& draft, const std::string& dialogue, const std::vector<std::string>& openings,
              const std::string& chooser);

} // namespace wend::importing::yarn
