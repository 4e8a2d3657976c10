#include "editor/import/twine/tidying.h"

#include "runtime/base/strings.h"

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

} // namespace

Effects stoppingAtTravel(Effects effects, const SharedRecords& shared) {
    Effects kept;
    Effects* open = &kept;
    for (std::size_t i = 0; i < effects.size(); ++i) {
        model::Effect& effect = effects[i];
        effect.then = stoppingAtTravel(std::move(effect.then), shared);
        effect.otherwise = stoppingAtTravel(std::move(effect.otherwise), shared);
        const bool mayTravel = shared.travels(effect);
        const auto endsInTravel = [](const Effects& branch) {
            return !branch.empty() && branch.back().verb == "travel";
        };
        const bool mustTravel =
            effect.verb == "travel" || (endsInTravel(effect.then) && endsInTravel(effect.otherwise));
        open->push_back(std::move(effect));
        if (mustTravel) {
            break;
        }
        if (mayTravel && i + 1 < effects.size()) {
            kept.push_back(plainEffect("if"));
            kept.back().expression.text = "here == self";
            open = &kept.back().then;
        }
    }
    return kept;
}

std::set<const Part*> closingLinks(std::span<const Part> block) {
    std::set<const Part*> closing;
    std::vector<const Part*> onLine;
    for (std::size_t i = block.size(); i-- > 0;) {
        const Part& part = block[i];
        const std::string_view space = part.kind == Part::Kind::Words
                                           ? std::string_view(part.text).substr(part.text.find_last_not_of(" \t\n") + 1)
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
    bool asks = false;
    forEachPart(body, [&](const Part& part) { asks |= part.kind == Part::Kind::Ask; });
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
    std::size_t breaks = 0;
    bool hasSpace = false;
    // Inside braces, a quoted text is a value and keeps its spaces.
    bool inBraces = false;
    bool inQuotes = false;
    for (std::size_t i = 0; i < markup.size(); ++i) {
        const char c = markup[i];
        if (isSpace(c) && !inQuotes) {
            breaks += c == '\n' ? 1 : 0;
            hasSpace = true;
            continue;
        }
        if (hasSpace && !tidy.empty()) {
            tidy += breaks == 0 ? " " : std::string(std::min<std::size_t>(breaks, 2), '\n');
        }
        breaks = 0;
        hasSpace = false;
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
