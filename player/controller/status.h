#pragma once

#include "runtime/play/session.h"

/// What both players show around the story, worked out once so that they agree.
namespace wend::reading {

struct Gauge {
    std::string name;
    /// "7 / 10", or just the value.
    std::string text;
    /// How full its meter is, from 0 to 1. A value with no upper bound has no meter.
    std::optional<double> share;
};

/// Someone or something that has the player's attention.
struct Figure {
    std::string name;
    std::string_view image;
    std::optional<Gauge> health;
};

struct Status {
    std::vector<Gauge> stats;
    /// Each slot, with the names of what is in it.
    std::vector<Gauge> slots;
    /// The load, in a game that limits it.
    std::optional<Gauge> load;
    /// The protagonist and the foe in a combat; or else the speaker, or the thing in focus.
    std::vector<Figure> figures;
};

Status statusOf(const Session& session);

/// The session's menu, or at a question of yes or no, those two.
std::vector<MenuItem> menuOf(const Session& session);
/// Whether the reader has to type an answer.
bool wantsTyping(const Screen& screen);

/// The line under "The End": the outcome and the number of turns.
std::string verdictOf(const Session& session);
/// "The End", or nothing if the ending's own name has just said that.
std::string closingWordsOf(const Session& session);

/// The paragraph under which the location's picture belongs, or null.
const Paragraph* lastHeadingOfHere(const std::vector<Exchange>& story, const Screen& screen);

/// The whole story so far, as plain text.
std::string transcriptOf(Session& session);

} // namespace wend::reading
