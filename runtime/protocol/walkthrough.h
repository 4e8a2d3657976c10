#pragma once

#include "runtime/play/session.h"

#include <functional>

namespace wend {

struct Walkthrough {
    struct Line {
        /// Counted from 1.
        int number = 0;
        std::string text;
    };

    /// Without blank lines and comments.
    std::vector<Line> lines;
    /// The blank lines and comments, for whoever writes the file again.
    std::vector<Line> remarks;

    /// Takes a file's bytes. Throws InputError if they are not text.
    static Walkthrough parse(std::string bytes);
};

/// Adds a `seed` or `dice` line from the very top of a walkthrough to its opening. Gives false for any other line.
/// Throws InputError.
bool addToOpening(Opening& opening, std::string_view line);
/// Carries out one line, and gives whether it changed the screen. Throws InputError if it fails.
bool obeyLine(Session& session, std::string_view line);

struct WalkthroughFailure {
    /// 0 if the game failed to open.
    int line = 0;
    std::string message;
};

/// Plays a walkthrough from the start of the game, and stops at the first line that fails.
/// `afterMove` is called at the opening and after each move.
std::optional<WalkthroughFailure> runWalkthrough(const std::shared_ptr<const Program>& program,
                                                 const Walkthrough& walkthrough,
                                                 const std::function<void(Session&)>& afterMove = {},
                                                 Observer* observer = nullptr);

} // namespace wend
