#include "player/controller/story.h"

#include "runtime/program/program.h"
#include "runtime/script/links.h"

#include <algorithm>

namespace wend::controller {
namespace {

/// As Paragraph::source names it.
std::string descriptionSource(const Screen& screen) {
    return "locations/" + std::string(screen.location) + "/description";
}

} // namespace

bool describesLocation(const Screen& screen) {
    const std::string description = descriptionSource(screen);
    const std::vector<Paragraph>& paragraphs = screen.passage.paragraphs;
    return std::any_of(paragraphs.begin(), paragraphs.end(), [&](const Paragraph& paragraph) {
        return paragraph.role == Role::Heading || paragraph.source == description;
    });
}

const Paragraph* paragraphAbovePicture(const std::vector<Exchange>& story, const Screen& screen) {
    const Paragraph* found = nullptr;
    const std::string description = descriptionSource(screen);
    for (const Exchange& exchange : story) {
        const std::string_view text = exchange.passage.text;
        bool hasDescriptionBegun = false;
        for (const Paragraph& paragraph : exchange.passage.paragraphs) {
            if (paragraph.role == Role::Heading) {
                const std::string_view heading = text.substr(paragraph.begin, paragraph.end - paragraph.begin);
                found = heading == screen.locationName ? &paragraph : nullptr;
            } else if (paragraph.source == description && !hasDescriptionBegun) {
                // In a game without headings, the description's first paragraph stands in.
                found = &paragraph;
            }
            hasDescriptionBegun = paragraph.role == Role::Heading || paragraph.source == description;
        }
    }
    return found;
}

std::vector<std::size_t> readingStops(const Passage& passage) {
    std::vector<std::size_t> stops;
    const std::vector<Paragraph>& paragraphs = passage.paragraphs;
    for (std::size_t i = 1; i < paragraphs.size(); ++i) {
        if (paragraphs[i].block == script::Block::Pause && paragraphs[i - 1].block != script::Block::Pause) {
            stops.push_back(i);
        }
    }
    stops.push_back(paragraphs.size());
    return stops;
}

bool isReplacedByLink(const Session& session, const std::string& command) {
    const Screen& screen = session.screen();
    if (screen.mode != Mode::Explore || !command.starts_with("go ") || !screen.passage.findLink(command)) {
        return false;
    }
    const Program& program = session.program();
    if (model::isStory(*program.source.header)) {
        return true;
    }
    const model::Location& here = program.source.locations()[program.findThing(screen.location)];
    const auto exit = std::find_if(here.exits.begin(), here.exits.end(),
                                   [&](const model::Exit& each) { return "go " + each.id == command; });
    const ThingId to = exit == here.exits.end() ? none : program.findThing(exit->to);
    if (!program.isLocation(to)) {
        return false;
    }
    const std::vector<script::Link> links = script::linksIn(here.description);
    return std::any_of(links.begin(), links.end(), [&](const script::Link& link) {
        return link.to != exit->to && script::isSameName(link.to, program.untranslated().location(to).name);
    });
}

std::string markerOf(const Paragraph& paragraph) {
    if (paragraph.block == script::Block::Numbered) {
        return std::to_string(paragraph.number) + ". ";
    }
    return paragraph.block == script::Block::Bullet ? "• " : "";
}

std::string plainTextOf(const model::Header& game, const std::vector<Exchange>& story) {
    std::string text;
    const auto addParagraph = [&text](const std::string& paragraph) {
        if (!paragraph.empty()) {
            text += (text.empty() ? "" : "\n") + paragraph + '\n';
        }
    };
    addParagraph(game.title);
    addParagraph(game.author);
    for (const Exchange& exchange : story) {
        if (!exchange.chosen.empty()) {
            addParagraph("> " + exchange.chosen);
        }
        for (const Paragraph& paragraph : exchange.passage.paragraphs) {
            addParagraph(markerOf(paragraph) +
                         exchange.passage.text.substr(paragraph.begin, paragraph.end - paragraph.begin));
        }
    }
    return text;
}

} // namespace wend::controller
