#pragma once

#include "editor/import/twine/markup/part.h"

// The way in to the readers of each story format: a passage's text goes in, and parts come out.
namespace wend::importing::twine {

constexpr std::string_view scriptObjection = "Wend never runs JavaScript, so what this does is missing from the game.";
constexpr std::string_view loopObjection = "Wend plays each sound once, to its end. For more, give a location music.";
constexpr std::string_view styleObjection =
    "Wend shows these words without their colours, fonts, layout or effects. It keeps bold and italics.";

/// Any story format that is not known is read as Markdown with links.
enum class Format : std::uint8_t { Harlowe, SugarCube, Chapbook, Other };

/// What reading one passage needs to know of the rest.
struct StoryContext {
    Format format = Format::Other;
    std::function<bool(std::string_view name)> hasPassage;
    std::set<std::string, std::less<>> widgets;
    /// Whether the story has JavaScript, which may add SugarCube templates.
    bool hasScripts = false;
    /// From version 2.37, SugarCube prints "[undefined]" where it printed nothing.
    bool printsUndefined = true;
    /// The passage that is being read.
    std::string passage;
};

/// What cannot be read comes back as an Unconverted part among the rest.
Block readPassage(std::string_view text, const StoryContext& context, bool joinsLines);

/// A text as SugarCube's `<<->>` passes it on to be read, with entities for HTML's own characters.
std::string withHtmlEscaped(std::string_view text);

/// The names of the widgets that a SugarCube passage defines.
std::vector<std::string> widgetsIn(std::string_view text);

} // namespace wend::importing::twine
