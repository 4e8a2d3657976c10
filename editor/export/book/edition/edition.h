#pragma once

#include "editor/export/book/sections/sections.h"
#include "player/controller/appearance.h"

#include <QString>

#include <vector>

namespace wend::book {

using Spans = std::vector<Span>;

/// A line under a section's text.
struct Direction {
    enum class Kind : std::uint8_t { Choice, Locked, Roll, Result };

    Kind kind = Kind::Choice;
    Spans words;
    /// "turn to 42", or "roll again". It may be empty.
    Spans turn;
};

/// A section, or the page on how to play. Each span that has a link is part of a "turn to".
struct Part {
    Prose prose;
    std::vector<Direction> directions;
    /// "The End", if it is one.
    Spans closing;
};

/// All that a book says, in the game's own wording. The writers add no word to it.
struct Edition {
    QString title;
    QString author;
    QString blurb;
    QString ifid;
    /// A well-formed language tag.
    QString language;
    bool isRightToLeft = false;
    controller::Appearance look;
    /// The game's files are named from its folder.
    QString folder;
    std::string cover;

    /// The blurb, the content warning and the credits; the version and the IFID.
    Prose about;
    QString imprint;
    QString aboutTitle;
    QString guideTitle;
    QString storyTitle;
    Part guide;
    std::vector<Part> sections;
};

Edition editionOf(const Program& program, const std::vector<Section>& sections, const QString& projectFolder);

/// "12", or "12–15". It takes positions in the book, which count from 0.
QString sectionRange(Index first, Index last);

} // namespace wend::book
