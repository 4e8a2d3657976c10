#pragma once

#include "editor/project/templates.h"

#include <set>

namespace wend::importing {

/// Something in the source that the project does not do. Its source is also in the notes of the element at `place`.
struct Case {
    enum class Kind : std::uint8_t { Logic, Link, Media, Detail };
    static constexpr auto kindNames = std::to_array<std::string_view>({"logic", "link", "media", "detail"});

    Kind kind = Kind::Logic;
    /// `locations/hall`; empty for the game itself.
    std::string place;
    /// What the other tool called the passage, room or node.
    std::string origin;
    std::string message;
    std::string source;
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
};

} // namespace wend::importing
