#pragma once

#include "editor/project/templates.h"

#include <set>

namespace wend::importing {

/// Something in the source that the project does not do. Its source is also in the notes of the element at `place`.
struct Case {
    /// `Script` is logic that only the story's JavaScript could run.
    enum class Kind : std::uint8_t { Logic, Link, Media, Detail, Script };
    static constexpr auto kindNames = std::to_array<std::string_view>({"logic", "link", "media", "detail", "logic"});

    Kind kind = Kind::Logic;
    /// `locations/hall`; empty for the game itself.
    std::string place;
    /// What the other tool called the passage, room or node.
    std::string origin;
    std::string message;
    std::string source;

    bool losesLogic() const { return kind == Kind::Logic || kind == Kind::Script; }
};

/// The cases that differ only in where they are, and in the names that they quote.
struct Cause {
    Case::Kind kind = Case::Kind::Logic;
    std::string message;
    /// Their positions among the cases.
    std::vector<std::size_t> cases;
};

struct Count {
    /// In the plural: "passages".
    std::string_view what;
    std::size_t number = 0;
};

/// What an import gives: a project that has no errors, and the report on it.
struct Imported {
    NewProject project;
    /// "Harlowe", "Trizbort" and so on.
    std::string format;
    std::vector<Count> counts;
    std::vector<Case> cases;
    /// The ids of records that only make it a game by itself, and that another project does without.
    std::set<std::string> scaffolding;
    /// What the author should know before any case: that the game cannot be played through, or may be the wrong one.
    std::vector<std::string> warnings;

    /// 0 for what is not counted.
    std::size_t count(std::string_view what) const;
    /// A sentence that says how much will play.
    QString verdict() const;
    /// By kind, and the commonest first.
    std::vector<Cause> causes() const;
};

} // namespace wend::importing
