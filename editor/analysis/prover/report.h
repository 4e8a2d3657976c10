#pragma once

#include "editor/analysis/index/intent.h"
#include "runtime/base/json.h"
#include "runtime/model/vocabulary.h"

namespace wend::prover {

enum class Verdict : std::uint8_t { Unknown, Yes, No };
inline constexpr auto verdictNames = std::to_array<std::string_view>({"unknown", "yes", "no"});

/// The lines of a walkthrough. Each in a report has been replayed on the real game.
using Lines = std::vector<std::string>;

bool isDiceLine(std::string_view line);
std::ptrdiff_t movesIn(const Lines& lines);

struct EndingFinding {
    std::string id;
    std::string name;
    Outcome outcome = Outcome::Neutral;
    Verdict reachable = Verdict::Unknown;
    Lines walkthrough;
    /// How many turns the walkthrough takes. Some moves take none.
    int turns = 0;
};

struct DeadEnd {
    /// No ending at all can be reached; or else the player is doomed to one that is no win.
    bool isStuck = false;
    bool isIntended = false;
    /// It is lost only because the moves so far took too many turns.
    bool isTooLate = false;
    /// It stops at the move that throws the game away.
    Lines walkthrough;
    /// That move as the player sees it, and the element behind it. Both are empty if the game is lost from the start.
    std::string move;
    std::string place;
    /// The ids of the location where the move is made, and of the one where it leaves the player.
    std::string location;
    std::string arrival;
    std::string why;
    /// The place and id of each move that it stands for, with a space between. Moves that merely use up the last of
    /// the player's time are one dead end.
    std::vector<std::string> causes;
};

struct ErrorFinding {
    std::string place;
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
    std::vector<std::string> unreached;
    std::vector<std::string> undecided;
    std::vector<ErrorFinding> errors;
    std::vector<std::string> assumptions;
    /// Why it is not complete.
    std::vector<std::string> limits;

    /// It cannot be won, a player can get stuck against the author's will, or a script can fail.
    bool showsFault() const;
};

/// As `wend prove --json` prints it.
Json toJson(const Report& report);

} // namespace wend::prover
