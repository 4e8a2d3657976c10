#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/index/intent.h"
#include "runtime/base/json.h"
#include "runtime/model/vocabulary.h"

namespace wend {
class Program;
} // namespace wend

namespace wend::prover {

enum class Verdict : std::uint8_t { Unknown, Yes, No };
inline constexpr auto verdictNames = std::to_array<std::string_view>({"unknown", "yes", "no"});

/// The lines of a walkthrough. Each in a report has been replayed on the real game.
using Lines = std::vector<std::string>;

bool isDiceLine(std::string_view line);
std::ptrdiff_t movesIn(const Lines& lines);

/// "a, b and c".
std::string listed(const std::vector<std::string>& parts);

struct EndingFinding {
    std::string id;
    std::string name;
    Outcome outcome = Outcome::Neutral;
    Verdict reachable = Verdict::Unknown;
    Lines walkthrough;
    /// How many turns the walkthrough takes. Some moves take none.
    int turns = 0;
};

/// A game's endings with no verdict yet, by number. The last has no id if it is a death that the author has not named.
std::vector<EndingFinding> endingsOf(const Program& program);

/// A death that has no name and cannot happen is no ending of the author's.
void dropImpossibleDeath(std::vector<EndingFinding>& endings);

enum class Cause : std::uint8_t {
    /// The win is gone even for a player who survives everything and is always lucky.
    Story,
    /// The player is too hurt, or too short of something else that was set aside, to get there.
    Hardship,
};
inline constexpr auto causeNames = std::to_array<std::string_view>({"story", "hardship"});

struct DeadEnd {
    /// It is proved that no ending at all can be reached; or else the player is doomed to one that is no win.
    bool isStuck = false;
    bool isIntended = false;
    /// It is lost only because the moves so far took too many turns.
    bool isTooLate = false;
    /// It stops at the move that throws the game away.
    Lines walkthrough;
    /// That move as the player sees it, and the element behind it. Both are empty if the game is lost from the start.
    std::string move;
    GamePlace place;
    /// The ids of the location where the move is made, and of the one where it leaves the player.
    std::string location;
    std::string arrival;
    std::string why;
    /// The moves that it stands for. Those that merely use up the last of the player's time are one dead end.
    std::vector<MoveKey> causes;
    Cause cause = Cause::Story;
};

/// Among dead ends that are kept by their move, the key of a game that is lost before any.
inline const MoveKey theStart{{}, "start"};

/// A move that changes something that the story needs, and that nothing changes back.
struct IrreversibleMove {
    /// As in a DeadEnd.
    std::string move;
    GamePlace place;
    std::string location;
    /// It is proved never to cut the player off from the win.
    bool isCleared = false;
};

struct ErrorFinding {
    GamePlace place;
    std::string message;
    /// Its last move fails.
    Lines walkthrough;
};

struct Report {
    /// Nothing is unknown, and the lists are whole under the assumptions.
    bool isComplete = false;
    std::size_t states = 0;
    double seconds = 0;
    Verdict winnable = Verdict::Unknown;
    std::vector<EndingFinding> endings;
    std::vector<DeadEnd> deadEnds;
    /// The places of what is proved out of reach, and of what was neither reached nor proved so.
    std::vector<GamePlace> unreached;
    std::vector<GamePlace> undecided;
    std::vector<ErrorFinding> errors;
    std::vector<std::string> assumptions;
    /// Why it is not complete.
    std::vector<std::string> limits;

    /// The story game was searched in full: each of its dead ends is in `deadEnds` or in `suspectedDeadEnds`.
    bool isStoryComplete = false;
    /// Dead ends of the story game to which no real play was found. They have no walkthrough. Those in `deadEnds` are
    /// certain, and the story's come first there.
    std::vector<DeadEnd> suspectedDeadEnds;
    /// What the story proof left out, each as a phrase for a list: "health", "the odds of fights".
    std::vector<std::string> setAside;
    /// Only where the story is not complete: its irreversible moves, and in sentences what makes it hard to search.
    std::vector<IrreversibleMove> irreversibleMoves;
    std::vector<std::string> difficulties;

    /// It cannot be won, a player can get stuck against the author's will, or a script can fail.
    bool showsFault() const;
};

/// The answer on the story, in a sentence or two: "No choice can make this game unwinnable for a player who survives."
std::string storySummary(const Report& report);
/// The same for the dead ends of hardship; empty if there is nothing to say.
std::string hardshipSummary(const Report& report);

/// As `wend prove --json` prints it.
Json toJson(const Report& report);

} // namespace wend::prover
