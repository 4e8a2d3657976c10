#pragma once

#include "runtime/script/blocks.h"

#include <cstdint>
#include <string>
#include <vector>

namespace wend {

enum class Role : std::uint8_t {
    /// The author's prose.
    Story,
    /// The name of a location or of an ending.
    Heading,
    Speech,
    Question,
    /// The engine's own sentences.
    Report,
    /// The title on a chapter's card.
    Chapter,
};

struct Paragraph {
    Role role = Role::Story;
    /// Its bytes in the passage's text.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The place of the field that wrote it. It lives as long as the game does.
    std::string_view source;
    script::Block block = script::Block::Plain;
    /// Of a numbered item.
    int number = 0;
    /// A picture's path from the project's folder, and what stands in for it. Both live as long as the game does.
    std::string_view picture;
    std::string_view alternative;
};

/// A stretch of one paragraph in one style.
struct Run {
    std::string_view text;
    bool emphasis = false;
    bool strong = false;
    bool speaker = false;
    /// What a click on it should perform; empty for plain text.
    std::string_view command;
    /// The web page or mail address that a click on it should open.
    std::string_view address;
};

/// All that one move showed: plain text, and what a front end needs to style it.
struct Passage {
    enum class Style : std::uint8_t { Emphasis, Strong, Speaker, Link, WebLink };

    struct Mark {
        Style style = Style::Emphasis;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// For a WebLink, its address.
        std::string command;
    };

    /// A picture to show or a sound to play, by its path from the project's folder.
    struct Cue {
        bool isSound = false;
        std::string path;
    };

    /// Paragraphs are parted by a blank line.
    std::string text;
    std::vector<Paragraph> paragraphs;
    std::vector<Mark> marks;
    std::vector<Cue> cues;
    /// The move marked a checkpoint.
    bool isCheckpoint = false;

    /// The runs point into this passage.
    std::vector<Run> runsOf(const Paragraph& paragraph) const;
    /// The first link that gives this command, or null.
    const Mark* findLink(std::string_view command) const;
    /// Raises the letter at that byte. Paragraphs and marks follow if its length changes.
    void capitaliseAt(std::uint32_t at, std::string_view language);
    void clear();
};

/// Appends to a passage. A paragraph starts with its first word, so a text that turns out empty leaves no trace.
class PassageWriter {
public:
    explicit PassageWriter(Passage& passage) : passage_(passage) {}

    Passage& passage() { return passage_; }
    std::uint32_t position() const { return static_cast<std::uint32_t>(passage_.text.size()); }

    void start(Role role, std::string_view source, std::string speaker = {});
    /// Ends the paragraph, and sets those that follow in this way.
    void setBlock(script::Block block, int number = 0);
    /// A scene break, a picture or a pause. Its words, which may be none, belong to no speaker.
    void addWholeBlock(script::Block block, std::string_view words, std::string_view picture = {},
                       std::string_view alternative = {});
    void write(std::string_view words);
    void endParagraph();
    void mark(Passage::Style style, std::uint32_t begin, std::string command = {});

    /// All that it takes to go back to an earlier point.
    struct Bookmark {
        std::size_t bytes = 0;
        std::size_t paragraphs = 0;
        std::size_t marks = 0;
        Paragraph next;
        std::string speaker;
        std::uint32_t speakerEnd = 0;
        bool isOpen = false;
    };

    Bookmark bookmark() const;
    void rewind(Bookmark bookmark);

private:
    Passage& passage_;
    Paragraph next_;
    std::string speaker_;
    std::uint32_t speakerEnd_ = 0;
    bool isOpen_ = false;
};

} // namespace wend
