#pragma once

#include "runtime/model/elements.h"

#include <algorithm>

/// A Twine story, as its file has it.
namespace wend::importing::twine {

struct Passage {
    std::string name;
    std::vector<std::string> tags;
    std::optional<model::Point> position;
    std::string text;

    bool hasTag(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }
};

struct Story {
    std::string title;
    std::string ifid;
    /// Each is empty where the file does not say.
    std::string format;
    std::string start;
    std::vector<Passage> passages;
    std::vector<std::string> scripts;
};

bool looksLikeTwee(std::string_view text);
/// These throw InputError for a file that is cut short, or has no passages.
Story readTwee(std::string_view text);
/// A published page has one story, and an archive any number.
std::vector<Story> readTwineHtml(std::string_view html);

} // namespace wend::importing::twine
