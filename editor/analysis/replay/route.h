#pragma once

#include "runtime/play/session.h"

#include <QCoreApplication>

namespace wend::playtest {

/// A play, written as a walkthrough. Step N is line N + 1 of the file, so saving one that was opened loses nothing.
struct Route {
    Q_DECLARE_TR_FUNCTIONS(Route)

public:
    struct Step {
        enum class Kind : std::uint8_t { Remark, Chance, Expectation, Move };

        std::string line;
        /// As of when it was last played: the words that the player saw on the move, and why an expectation failed.
        std::string label{};
        std::string failure{};

        /// A shortcut, an undo and a redo are moves too, since each makes a new screen.
        Kind kind() const;
        /// Whether it is more than a remark or the line that marks the end of the opening.
        bool isListed() const;
        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;
    /// See Opening. A route that has one cannot be written as a walkthrough.
    Json origin;

    /// Throws InputError if the bytes are not text.
    static Route parse(std::string bytes);
    static Route seeded(std::uint32_t seed);
    static Route of(const Opening& opening, const std::vector<std::string>& history);

    /// Throws InputError if a walkthrough cannot hold it.
    std::string text() const;
    /// Adds a line before the step at `position`, and gives the position after it.
    std::size_t insert(std::size_t position, std::string line);
    void remove(std::size_t step);
    /// How many steps at the top apply before the game opens.
    std::size_t openingSize() const;
    /// The first position from this one on that is before a move, or at the end. A play rests only at these.
    std::size_t restFrom(std::size_t position) const;
    std::optional<std::size_t> lastMoveBefore(std::size_t position) const;
    std::size_t movesBefore(std::size_t position) const;
};

} // namespace wend::playtest
