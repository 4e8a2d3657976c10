#include "editor/import/twine/markup/markup.h"

#include "editor/import/twine/markup/reader.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// The words beside an input on its line, which say what it is for.
std::string wordsBeside(const Block& block, std::size_t index, bool isAfter) {
    const std::size_t neighbour = isAfter ? index + 1 : index - 1;
    if (neighbour >= block.size() || block[neighbour].kind != Part::Kind::Words) {
        return {};
    }
    const std::string_view text = block[neighbour].text;
    if (isAfter) {
        return squeezed(text.substr(0, text.find('\n')));
    }
    // A question often stands on the line above its box.
    const std::string_view before = trimmed(text);
    return squeezed(before.substr(before.rfind('\n') + 1));
}

/// A link that steps the variable on at each click, and the Set that starts it off.
Block cyclingLink(Part cycle) {
    const Term& variable = cycle.terms[0];
    const std::size_t count = cycle.blocks.size();
    Part label{.kind = Part::Kind::If, .manner = Part::Manner::Live, .source = cycle.source};
    Part step{.kind = Part::Kind::If, .source = cycle.source};
    for (std::size_t i = 0; i < count; ++i) {
        if (i + 1 < count) {
            label.terms.push_back(Term::call("==", variable, cycle.terms[i + 1]));
        }
        label.blocks.push_back(std::move(cycle.blocks[i]));
        step.blocks.push_back(blockOf(Part::set(variable, cycle.terms[(i + 1) % count + 1], cycle.source)));
    }
    step.terms = label.terms;
    Block parts = blockOf(Part::set(variable, cycle.terms[1], cycle.source));
    if (cycle.manner == Part::Manner::After) {
        const Term values = Term::ofList({cycle.terms.begin() + 1, cycle.terms.end()});
        parts = blockOf(
            Part::when(Term::call("not", Term::call("contains", values, variable)), std::move(parts), cycle.source));
    }
    if (count == 1) {
        addAll(parts, std::move(label.blocks[0]));
    } else {
        parts.push_back(Part::link(blockOf(std::move(label)), blockOf(std::move(step)), Part::Manner::Repeated));
        parts.back().caption = std::move(cycle.caption);
    }
    return parts;
}

void finishInputs(Block& block) {
    bool hasCycle = false;
    for (std::size_t i = 0; i < block.size(); ++i) {
        Part& part = block[i];
        if (part.kind == Part::Kind::Ask && part.text.empty()) {
            const bool startsLine = i == 0 || block[i - 1].text.find('\n', block[i - 1].text.find_last_not_of(" \t\n") +
                                                                               1) != std::string::npos;
            part.text = wordsBeside(block, i, startsLine && !wordsBeside(block, i, true).empty());
            if (part.text.empty()) {
                part.text = "Type your answer.";
            }
        } else if (part.caption == Reader::captionFollows) {
            part.caption = wordsBeside(block, i, true);
        } else if (part.kind == Part::Kind::Cycle && i > 0 && !block[i - 1].text.ends_with('\n')) {
            const std::string before = wordsBeside(block, i, false);
            part.caption = before.ends_with(':') ? before : "";
        }
        hasCycle |= part.kind == Part::Kind::Cycle;
    }
    for (Part& part : hasCycle ? std::exchange(block, {}) : Block()) {
        addAll(block, part.kind == Part::Kind::Cycle ? cyclingLink(std::move(part)) : blockOf(std::move(part)));
    }
}

Block readInFormat(std::string_view text, const StoryContext& context, bool joinsLines) {
    switch (context.format) {
    case Format::Harlowe: return readHarlowe(text, context);
    case Format::SugarCube: return readSugarCube(text, context, joinsLines);
    default: return readChapbook(text, context);
    }
}

} // namespace

Block readPassage(std::string_view text, const StoryContext& context, bool joinsLines) {
    try {
        Block block = readInFormat(text, context, joinsLines);
        forEachBlock(block, finishInputs);
        return block;
    } catch (const Reader::TooComplex&) {
        return {Part::words(std::string(text)),
                Part::unconverted(
                    "This passage is nested too deep, or leaves too much unclosed. It shows as it was written.", "")};
    }
}

std::string withoutStyling(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at, 300);
        if (const std::optional<Tag> tag =
                rest.starts_with('<') && !plain.ends_with('<') ? tagAt(rest) : std::nullopt) {
            plain += tag->name == "br" ? "\n" : "";
            at += tag->length;
        } else if (rest.starts_with("@@")) {
            at += 2 + styleLength(rest.substr(2));
        } else {
            plain += text[at++];
        }
    }
    return plain;
}

} // namespace wend::importing::twine
