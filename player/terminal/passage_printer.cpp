#include "player/terminal/passage_printer.h"

#include "player/controller/story.h"
#include "runtime/base/strings.h"

#include <algorithm>

namespace wend {
namespace {

using Style = Typesetter::Style;

bool isItem(const Paragraph& paragraph) {
    return paragraph.block == script::Block::Bullet || paragraph.block == script::Block::Numbered;
}

std::string styleOf(const Run& run, const Paragraph& paragraph) {
    const bool isHeading = paragraph.role == Role::Heading || paragraph.role == Role::Chapter ||
                           paragraph.block == script::Block::Heading || paragraph.block == script::Block::Subheading;
    std::string style;
    const auto add = [&](bool applies, std::string_view code) {
        if (applies) {
            style += style.empty() ? "" : ";";
            style += code;
        }
    };
    add(run.strong || run.speaker || isHeading, Style::bold);
    add(run.emphasis, Style::italic);
    add(!run.command.empty() || !run.address.empty(), Style::link);
    return style;
}

void printParagraph(Typesetter& out, const Passage& passage, const Paragraph& paragraph, bool followsItem) {
    const bool hasWords = paragraph.end > paragraph.begin;
    if (!hasWords && paragraph.alternative.empty()) {
        return;
    }
    if (!followsItem || !isItem(paragraph)) {
        out.endLine();
    }
    if (!paragraph.alternative.empty()) {
        out.write('[' + std::string(paragraph.alternative) + (hasWords ? "] " : "]"), Style::faint);
    }
    const bool isIndented = paragraph.block == script::Block::Quote || paragraph.block == script::Block::Verse ||
                            paragraph.block == script::Block::SceneBreak || paragraph.role == Role::Chapter;
    const std::string indent = isIndented ? "    " : "";
    const auto startLine = [&](const std::string& marker) {
        out.write(marker);
        out.hangIndent();
    };
    startLine(paragraph.alternative.empty() ? indent + controller::markerOf(paragraph) : "");
    const std::vector<Run> runs = passage.runsOf(paragraph);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::vector<std::string_view> lines = split(runs[i].text, '\n');
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (line > 0) {
                out.endLine();
                startLine(indent);
            }
            out.write(lines[line], styleOf(runs[i], paragraph));
        }
        // A terminal has nothing to click, so the address follows its words.
        const bool endsLink = i + 1 == runs.size() || runs[i + 1].address != runs[i].address;
        if (!runs[i].address.empty() && endsLink && runs[i].text != runs[i].address) {
            out.write(" <" + std::string(runs[i].address) + '>', Style::faint);
        }
    }
    out.endLine();
}

} // namespace

void printPassage(Typesetter& out, const Passage& passage, std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < std::min(to, passage.paragraphs.size()); ++i) {
        printParagraph(out, passage, passage.paragraphs[i], i > from && isItem(passage.paragraphs[i - 1]));
    }
}

} // namespace wend
