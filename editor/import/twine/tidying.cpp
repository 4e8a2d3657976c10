#include "editor/import/twine/tidying.h"

#include "runtime/base/strings.h"
#include "runtime/script/line_marks.h"

#include <ranges>

namespace wend::importing::twine {
namespace {

/// Whether the block has only links, space and things that do not show. Adds the links.
bool onlyLinks(std::span<const Part> parts, std::vector<const Part*>& links) {
    return std::ranges::all_of(parts, [&](const Part& part) {
        if (part.kind == Part::Kind::Link) {
            links.push_back(&part);
            return true;
        }
        return part.isBlank() || part.kind == Part::Kind::Set || part.kind == Part::Kind::GoTo ||
               ((part.kind == Part::Kind::If || part.kind == Part::Kind::Capture) &&
                std::ranges::all_of(part.blocks, [&](const Block& branch) { return onlyLinks(branch, links); }));
    });
}

bool travelsEarly(const Effects& effects, const SharedRecords& shared) {
    return std::ranges::any_of(effects, [&](const model::Effect& effect) {
        return shared.travels(effect) && (&effect != &effects.back() || travelsEarly(effect.then, shared) ||
                                          travelsEarly(effect.otherwise, shared));
    });
}

Effects withJourneysNoted(Effects effects, const std::string& number, const SharedRecords& shared, Effects& journeys) {
    Effects kept;
    Effects* open = &kept;
    for (model::Effect& effect : effects) {
        const bool travels = shared.travels(effect);
        const bool isLast = &effect == &effects.back();
        if (travels && effect.verb == "if") {
            effect.then = withJourneysNoted(std::move(effect.then), number, shared, journeys);
            effect.otherwise = withJourneysNoted(std::move(effect.otherwise), number, shared, journeys);
        } else if (travels) {
            const std::string own = std::to_string(journeys.size() + 1);
            journeys.push_back(ifEffect(number + " == " + own, {std::exchange(effect, setEffect(number, own))}));
        }
        open->push_back(std::move(effect));
        if (travels && shared.fragments.format == Format::Harlowe && !isLast) {
            kept.push_back(plainEffect("if"));
            kept.back().expression.text = number + " == 0";
            open = &kept.back().then;
        }
    }
    return kept;
}

/// Writes the spaces and the marks between two runs of words.
class GapWriter {
public:
    /// `after` is all that follows the gap.
    void write(std::string_view gap, std::string_view after, std::string& text) {
        const std::size_t space = gap.find_first_not_of(mark::emphasisAndStrong);
        const std::size_t lastBreak = gap.find_last_of("\n\x0B");
        const std::size_t lineMark = gap.find_last_of("\x04\x05\x06\x07\x08\x0E");
        const bool endsBranch = after.empty() || after.starts_with("{end}") || after.starts_with("{el");
        const bool startsBlock = lineMark != npos && (lastBreak == npos || lineMark > lastBreak) && !endsBranch;
        const auto breaks = std::max<std::ptrdiff_t>(std::ranges::count(gap, '\n'), startsBlock ? 1 : 0);
        std::string closers;
        std::string openers;
        for (const auto& [sign, stars] : {std::pair{mark::strong[0], "**"}, {mark::emphasis[0], "*"}}) {
            const bool closes = std::ranges::count(gap.substr(0, space), sign) % 2 == 1;
            const bool opens = space != npos && std::ranges::count(gap.substr(space), sign) % 2 == 1;
            closers += closes && (!opens || breaks > 0) ? stars : "";
            openers += opens && (!closes || breaks > 0) ? stars : "";
        }
        text += closers;
        text += gap.find(mark::rule) != npos && !text.empty() ? "\n\n---\n\n" : "";
        const bool isInside = !text.empty() && !text.ends_with('\n');
        text += isInside && gap.find(mark::pause) != npos ? "{pause}" : "";
        if (isInside && !after.empty() && (breaks > 0 || gap.find_first_of(" \t") != npos)) {
            text += breaks == 0 ? " " : std::string(breaks == 1 ? 1 : 2, '\n');
        }
        const char block = startsBlock ? gap[lineMark] : '\0';
        number_ = block == mark::numbered[0] ? number_ + 1 : number_;
        number_ = breaks > 0 && block != mark::numbered[0] && !after.starts_with('{') ? 0 : number_;
        const std::array<std::string, 5> lineMarks{"# ", "## ", "- ", std::to_string(number_) + ". ", "> "};
        text += startsBlock && block != mark::picture[0]
                    ? lineMarks.at(static_cast<std::size_t>(block - mark::heading[0]))
                    : "";
        // Words that now start a line must not be taken for a mark.
        const bool startsLine = text.empty() || text.ends_with('\n');
        text += !startsBlock && startsLine && openers.empty() && script::lineMarkAt(after, true) ? "\\" : "";
        text += openers;
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;
    int number_ = 0;
};

} // namespace

std::string snapshotStem(const Code& code) {
    if (code.rollsDice || code.reads.empty()) {
        return "luck";
    }
    const std::string& variable = code.reads.front();
    if (code.text == variable) {
        return variable + "_then";
    }
    return variable + (code.sort == Sort::Boolean ? "_test" : "_result");
}

std::string withCaption(const std::string& label, const std::string& caption) {
    if (caption.empty()) {
        return label;
    }
    return caption.ends_with(':') ? caption + ' ' + label : label + ' ' + caption;
}

std::string fallbackLabel(const Part& link) {
    const Part& last = link.blocks[1].back();
    const bool namesPassage = last.kind == Part::Kind::GoTo && last.terms[0].kind == Term::Kind::Text;
    return namesPassage ? escapedText(trimmed(last.terms[0].text)) : "Continue";
}

model::Effect callOf(const model::Routine& routine, const std::vector<Code>& arguments) {
    model::Effect call = plainEffect("call", routine.id);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        call.arguments.emplace_back(routine.parameters[i].id, arguments[i].text);
    }
    return call;
}

std::string markupOf(const std::vector<Branch>& chain) {
    if (std::ranges::all_of(chain, [](const Branch& branch) { return isBlankText(branch.words); })) {
        return {};
    }
    TextBranches branches;
    for (const Branch& branch : chain) {
        branches.emplace_back(branch.isElse ? "" : branch.test, branch.words);
    }
    return conditionalText(branches);
}

Effects effectsOf(std::vector<Branch> chain, bool areExclusive) {
    Effects later;
    for (Branch& branch : std::views::reverse(chain)) {
        if (areExclusive && !branch.effects.empty()) {
            later.insert(later.begin(), ifEffect(branch.test, std::move(branch.effects)));
        } else if (!areExclusive && branch.isElse) {
            later = std::move(branch.effects);
        } else if (!areExclusive && (!branch.effects.empty() || !later.empty())) {
            later = {ifEffect(branch.test, std::move(branch.effects), std::move(later))};
        }
    }
    return later;
}

Effects travellingLast(Effects effects, const SharedRecords& shared, const std::function<std::string()>& newValue) {
    if (!travelsEarly(effects, shared)) {
        return effects;
    }
    const std::string number = newValue();
    Effects journeys;
    Effects all{setEffect(number, "0")};
    append(all, withJourneysNoted(std::move(effects), number, shared, journeys));
    append(all, std::move(journeys));
    return all;
}

std::set<const Part*> closingLinks(std::span<const Part> block) {
    std::set<const Part*> closing;
    std::vector<const Part*> onLine;
    for (std::size_t i = block.size(); i-- > 0;) {
        const Part& part = block[i];
        const std::string_view space =
            part.kind == Part::Kind::Words
                ? std::string_view(part.text).substr(part.text.find_last_not_of(mark::spacing) + 1)
                : "";
        if (space.find('\n') != std::string_view::npos) {
            closing.insert(onLine.begin(), onLine.end());
        }
        if (!onlyLinks({&part, 1}, onLine)) {
            return closing;
        }
    }
    closing.insert(onLine.begin(), onLine.end());
    return closing;
}

bool isExit(const Part& link) {
    const Block& body = link.blocks[1];
    const auto last = std::find_if_not(body.rbegin(), body.rend(), std::mem_fn(&Part::isBlank));
    const bool asks = anyPart(body, [](const Part& part) { return part.kind == Part::Kind::Ask; });
    return last != body.rend() && last->kind == Part::Kind::GoTo && !asks;
}

std::string spacedAs(const Block& block, const std::string& markup) {
    const std::string first = !block.empty() && block.front().kind == Part::Kind::Words ? block.front().text : "";
    const std::string last = !block.empty() && block.back().kind == Part::Kind::Words ? block.back().text : "";
    return first.substr(0, first.find_first_not_of(" \t\n")) + markup + last.substr(last.find_last_not_of(" \t\n") + 1);
}

std::string tidied(std::string_view markup) {
    std::string tidy;
    tidy.reserve(markup.size());
    GapWriter gaps;
    // Inside braces, a quoted text is a value and keeps its spaces.
    bool inBraces = false;
    bool inQuotes = false;
    for (std::size_t i = 0; i < markup.size(); ++i) {
        const char c = markup[i];
        if (const auto isGap = [](char sign) { return static_cast<unsigned char>(sign) <= ' '; };
            isGap(c) && !inQuotes) {
            const std::string_view gap(markup.begin() + i, std::find_if_not(markup.begin() + i, markup.end(), isGap));
            gaps.write(gap, markup.substr(i + gap.size()), tidy);
            i += gap.size() - 1;
            continue;
        }
        tidy += c;
        if (c == '\\' && i + 1 < markup.size()) {
            tidy += markup[++i];
        } else if (c == '"') {
            inQuotes = inBraces && !inQuotes;
        } else if ((c == '{' || c == '}') && !inQuotes) {
            inBraces = c == '{';
        }
    }
    return tidy;
}

} // namespace wend::importing::twine
