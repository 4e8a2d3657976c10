#pragma once

#include "runtime/program/program.h"
#include "runtime/state/passage.h"

#include <compare>
#include <string>
#include <vector>

namespace wend::book {

struct Span {
    std::string text;
    bool emphasis = false;
    bool strong = false;
    /// A web page or a mail address.
    std::string address;
    /// Set on the last span of a link in the prose. It numbers a choice during the search, and a section in a book.
    Index link = none;

    auto operator<=>(const Span&) const = default;
};

/// How a block is set.
enum class Style : std::uint8_t {
    Plain,
    Speech,
    /// The name of a location or of an ending.
    Title,
    Chapter,
    Heading,
    Subheading,
    SceneBreak,
    Pause,
    Bullet,
    Numbered,
    Quote,
    Verse,
    Picture,
    /// The picture of the location.
    Scenery,
    /// The label of the only way on, which the book takes for the reader.
    Taken,
};

struct Block {
    Style style = Style::Plain;
    /// A picture's are its caption.
    std::vector<Span> spans;
    int number = 0;
    /// A path from the project's folder, and what stands in for it.
    std::string picture;
    std::string alternative;

    std::string text() const;
    auto operator<=>(const Block&) const = default;
};

using Prose = std::vector<Block>;

/// `commands` are the ids of the choices on offer, by which its links are numbered. If the passage describes `here`,
/// that location's picture goes with it.
Prose proseOf(const Passage& passage, const Program& program, ThingId here, const std::vector<std::string>& commands);

/// The picture of a location, or of the nearest one around it that has one. It may be empty.
std::string_view sceneryOf(const Program& program, ThingId location);

} // namespace wend::book
