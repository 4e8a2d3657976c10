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
        return squeezed(withoutMarks(text.substr(0, text.find('\n'))));
    }
    // A question often stands on the line above its box.
    const std::string_view before = trimmed(text);
    return squeezed(withoutMarks(before.substr(before.rfind('\n') + 1)));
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
    std::vector<Term> isAnyValue = label.terms;
    isAnyValue.push_back(Term::call("==", variable, cycle.terms.back()));
    if (cycle.manner == Part::Manner::After) {
        parts = blockOf(Part::when(Term::call("not", joinedBy("or", isAnyValue)), std::move(parts), cycle.source));
    }
    Part atEnd = Part::when(isAnyValue.back(), label.blocks.back(), cycle.source);
    if (count == 1) {
        addAll(parts, std::move(label.blocks[0]));
    } else {
        parts.push_back(Part::link(blockOf(std::move(label)), blockOf(std::move(step)), Part::Manner::Repeated));
        parts.back().caption = std::move(cycle.caption);
    }
    if (count > 1 && cycle.manner == Part::Manner::Once) {
        atEnd.manner = Part::Manner::Live;
        atEnd.blocks.push_back(blockOf(std::move(parts.back())));
        parts.back() = std::move(atEnd);
    }
    return parts;
}

void finishInputs(Block& block) {
    bool hasCycle = false;
    for (std::size_t i = 0; i < block.size(); ++i) {
        Part& part = block[i];
        // A box that has a default is a link that asks, and a Set comes before either.
        const bool isBox = part.kind == Part::Kind::Link && part.caption == Reader::captionAsks;
        if (Part& ask = isBox ? part.blocks[1][0] : part; isBox || (ask.kind == Part::Kind::Ask && ask.text.empty())) {
            const std::size_t first = i > 0 && block[i - 1].kind == Part::Kind::Set ? i - 1 : i;
            const std::string_view before = first == 0 ? "\n" : std::string_view(block[first - 1].text);
            const bool startsLine = before.find('\n', before.find_last_not_of(" \t\n") + 1) != std::string::npos;
            const std::string after = wordsBeside(block, i, true);
            ask.text = startsLine && !after.empty() ? after : wordsBeside(block, first, false);
            part.caption = isBox && ask.text.ends_with(':') ? ask.text : "";
            ask.text = ask.text.empty() ? "Type your answer." : ask.text;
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

} // namespace wend::importing::twine
