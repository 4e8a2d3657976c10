#pragma once

#include "editor/import/twine/markup/markup.h"

#include <algorithm>

/// A Twine story, as its file has it.
namespace wend::importing::twine {

struct Passage {
    std::string name;
    std::vector<std::string> tags;
    std::optional<model::Point> position;
    std::string text;
    std::string file;

    bool hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }
};

struct Story {
    std::string title;
    std::string ifid;
    /// Each is empty where the file does not say.
    std::string format;
    std::string start;
    std::string version;
    std::vector<Passage> passages;
    std::vector<std::string> scripts;
    /// The names of the files that it was read from, with commas between.
    std::string files;
    std::string stylesheet;
};

/// When a passage runs, other than by being gone to.
enum class Role : std::uint8_t { Ordinary, Startup, Header, Footer, Sidebar, Store };

constexpr auto formatNames = std::to_array<const char*>({"Harlowe", "SugarCube", "Chapbook"});
/// For a story that does not name its format, the one whose markup it has most of.
Format formatOf(const Story& story);
Role roleOf(const Passage& passage, Format format);

bool looksLikeTwee(std::string_view text);
/// These throw InputError for a file that is cut short.
Story readTwee(std::string_view text);
Story readTwineJson(const Json& file);
/// A published page has one story, and an archive any number.
std::vector<Story> readTwineHtml(std::string_view html);
/// Adds the story of one more file.
void mergeStory(Story part, const std::string& file, Story& whole);

/// Throws InputError for a story that has no passages, or is past a limit.
void convertStory(const Story& story, Draft& draft);

} // namespace wend::importing::twine
