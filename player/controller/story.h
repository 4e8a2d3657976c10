#pragma once

#include "runtime/model/elements.h"
#include "runtime/play/session.h"

#include <string>
#include <vector>

// What the players read out of the story's text.
namespace wend::controller {

/// Whether the screen's passage says where the reader stands, by a heading or by the location's description.
bool describesLocation(const Screen& screen);

/// The paragraph of `story` under which the picture of the screen's location belongs, or null.
const Paragraph* paragraphAbovePicture(const std::vector<Exchange>& story, const Screen& screen);

/// How many of a passage's paragraphs are shown up to each pause, and last of all how many it has. A pause with nothing
/// to read before it does not count.
std::vector<std::size_t> readingStops(const Passage& passage);

/// Whether a link in the passage stands for a move that would otherwise be a button. In a story any link to a scene
/// does. In a world it is one by name: games from before there were those keep their buttons beside their links.
bool isReplacedByLink(const Session& session, const std::string& command);

/// What stands before a paragraph's words where there is no better way to set it: "• ", "2. ". Usually nothing.
std::string markerOf(const Paragraph& paragraph);

/// The title, the author, and each choice with what followed it.
std::string plainTextOf(const model::Header& game, const std::vector<Exchange>& story);

} // namespace wend::controller
