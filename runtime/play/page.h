#pragma once

#include "runtime/play/screen.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// What the reader can look up beside the story. Looking is no move, and changes nothing.
namespace wend {

class Program;

/// The ids of the engine's own pages. No id of an author's starts so.
inline constexpr std::string_view journalPage = "@journal";
inline constexpr std::string_view characterPage = "@character";
inline constexpr std::string_view codexPage = "@codex";

/// A page that can be opened just now.
struct PageTab {
    std::string id;
    std::string title;
    /// Grows when the page has something new to read.
    std::size_t progress = 0;
};

/// Some text, and under it some stats.
struct PageSection {
    Passage passage;
    std::vector<Stat> stats;
};

struct Page {
    std::string title;
    std::vector<PageSection> sections;
    /// Keeps the views in the sections good.
    std::shared_ptr<const Program> game;

    /// All of its words, with a blank line between paragraphs and each stat as "Might 3".
    std::string text() const;
};

/// What stays in view beside the story: a group of stats, or a quest that is under way.
struct Aside {
    std::string heading;
    std::vector<Stat> stats;
    /// Each starts with "✓" or "○".
    std::vector<std::string> objectives;
};

} // namespace wend
