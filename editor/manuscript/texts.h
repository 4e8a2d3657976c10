#pragma once

#include "editor/manuscript/story_order.h"

/// All the texts that a player can read, in story order, each under a key that outlasts edits.
namespace wend::manuscript {

/// What braces, brackets and stars mean in a text: nothing, what they do in a choice, or all that they can.
enum class Markup : std::uint8_t { None, Phrase, Prose };

/// Where a text is stored.
struct TextPlace {
    struct Step {
        /// The key of a list or a group.
        std::string_view key;
        std::size_t index = 0;
    };

    RecordPlace record;
    std::vector<Step> path;
    const model::Field* field = nullptr;
    /// The key of a message, where the field holds several.
    std::string member;

    Markup markup() const;
    /// The value that its field must have for the text to be `source`. `element` is the one that the path leads to.
    Json valueWith(const model::Element& element, const std::string& source) const;
};

/// How a text is set on the page.
enum class Role : std::uint8_t {
    /// The title of the game, or the name that heads a section.
    Heading,
    Prose,
    Choice,
    /// What follows from a choice, and the small words of a record, such as a plural.
    Detail,
    /// The name of a speaker who is no entity.
    Speaker,
};

struct Text {
    /// See model/text_keys.h.
    std::string key;
    /// The keys that it had before things were renamed, by their `was`.
    std::vector<std::string> formerKeys;
    TextPlace place;
    std::string source;
    Role role = Role::Prose;
    /// Who says it, or when it is shown. Mostly empty.
    QString caption;
    bool captionIsSpeaker = false;
    /// Where a choice leads.
    QString destination;
    /// Whether its words are counted.
    bool counts = true;
};

struct Chapter {
    Section section;
    std::vector<Text> texts;
};

/// Sections with no text in or under them are left out. Only the description of a location, the text of an ending and
/// the introduction are listed while they are empty.
std::vector<Chapter> chaptersOf(const model::Game& game);

/// The words that a player could read, in all branches. Names count for none, and a link's words only in its text.
int wordsIn(const Text& text);
/// The same for all the texts of a record, without the cost of putting the game in order.
int wordsIn(const model::Element& element);

/// Replaces the record that holds the text.
void setText(model::Game& game, const TextPlace& place, const std::string& source);

} // namespace wend::manuscript
