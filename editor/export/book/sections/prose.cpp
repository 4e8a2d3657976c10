#include "editor/export/book/sections/prose.h"

#include <algorithm>

namespace wend::book {
namespace {

Style styleOf(const Paragraph& paragraph) {
    if (paragraph.role == Role::Heading) {
        return Style::Title;
    }
    switch (paragraph.block) {
    case script::Block::Plain: break;
    case script::Block::Heading: return paragraph.role == Role::Chapter ? Style::Chapter : Style::Heading;
    case script::Block::Subheading: return Style::Subheading;
    case script::Block::SceneBreak: return Style::SceneBreak;
    case script::Block::Bullet: return Style::Bullet;
    case script::Block::Numbered: return Style::Numbered;
    case script::Block::Quote: return Style::Quote;
    case script::Block::Verse: return Style::Verse;
    case script::Block::Picture: return Style::Picture;
    case script::Block::Pause: return Style::Pause;
    }
    if (paragraph.role == Role::Speech) {
        return Style::Speech;
    }
    return paragraph.role == Role::Chapter ? Style::Chapter : Style::Plain;
}

std::vector<Span> spansOf(const std::vector<Run>& runs, const std::vector<std::string>& commands) {
    std::vector<Span> spans;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        Span span{std::string(run.text), run.emphasis, run.strong || run.speaker, std::string(run.address)};
        const bool endsLink = !run.command.empty() && (i + 1 == runs.size() || runs[i + 1].command != run.command);
        if (const auto choice = std::ranges::find(commands, run.command); endsLink && choice != commands.end()) {
            span.link = static_cast<Index>(choice - commands.begin());
        }
        spans.push_back(std::move(span));
    }
    return spans;
}

/// The number of the paragraph that the location's picture goes before, or `none`.
Index placeOfScenery(const Passage& passage, const Program& program, const compiled::Location& location) {
    for (Index i = 0; i < std::ssize(passage.paragraphs); ++i) {
        const std::string_view source = passage.paragraphs[i].source;
        if (passage.paragraphs[i].role == Role::Heading && source == program.placeName(location.namePlace)) {
            return i + 1;
        }
        if (location.description && source == program.placeName(location.description->place)) {
            return i;
        }
    }
    return none;
}

} // namespace

std::string Block::text() const {
    std::string whole;
    for (const Span& span : spans) {
        whole += span.text;
    }
    return whole;
}

std::string_view sceneryOf(const Program& program, ThingId location) {
    while (location != none && program.location(location).image.empty()) {
        location = program.location(location).parent;
    }
    return location == none ? std::string_view() : program.location(location).image;
}

Prose proseOf(const Passage& passage, const Program& program, ThingId here, const std::vector<std::string>& commands) {
    Prose prose;
    for (const Paragraph& paragraph : passage.paragraphs) {
        prose.push_back({styleOf(paragraph), spansOf(passage.runsOf(paragraph), commands), paragraph.number,
                         std::string(paragraph.picture), std::string(paragraph.alternative)});
    }
    if (const std::string_view scenery = sceneryOf(program, here); !scenery.empty()) {
        if (const Index at = placeOfScenery(passage, program, program.location(here)); at != none) {
            prose.insert(prose.begin() + at,
                         {Style::Scenery, {}, 0, std::string(scenery), program.location(here).name});
        }
    }
    for (const Passage::Cue& cue : passage.cues) {
        if (!cue.isSound) {
            prose.push_back({Style::Picture, {}, 0, cue.path});
        }
    }
    return prose;
}

} // namespace wend::book
