#include "editor/export/book/sections/shared_tails.h"

#include <algorithm>
#include <map>
#include <span>

namespace wend::book {
namespace {

/// In bytes: some seven lines. Less is not worth a turn of the page.
constexpr std::size_t shortestSharedTail = 400;

/// Sections with the same ways, whose last `depth` blocks are the same too.
struct Kin {
    std::vector<Index> members;
    std::size_t depth = 0;
};

bool isWorthSharing(std::span<const Block> tail) {
    std::size_t bytes = 0;
    for (const Block& block : tail) {
        bytes += block.picture.empty() ? block.text().size() : shortestSharedTail;
    }
    return bytes >= shortestSharedTail;
}

/// A link among the words would be passed by, and a heading belongs with what follows it.
bool mayStandAlone(std::span<const Block> head) {
    const auto hasLink = [](const Block& block) {
        return std::ranges::any_of(block.spans, [](const Span& span) { return span.link != none; });
    };
    const auto isHeading = [](Style style) { return style >= Style::Title && style <= Style::Subheading; };
    return std::ranges::none_of(head, hasLink) && (head.empty() || !isHeading(head.back().style));
}

/// The groups of two or more that also share the block before.
std::vector<Kin> closerKin(const Kin& kin, const std::vector<Section>& sections) {
    std::map<Block, std::vector<Index>> byBlock;
    for (const Index member : kin.members) {
        if (const Prose& prose = sections[member].prose; prose.size() > kin.depth) {
            byBlock[prose[prose.size() - kin.depth - 1]].push_back(member);
        }
    }
    std::vector<Kin> closer;
    for (auto& [block, members] : byBlock) {
        if (members.size() > 1) {
            closer.push_back({std::move(members), kin.depth + 1});
        }
    }
    return closer;
}

bool shouldCut(const Kin& kin, const std::vector<Section>& sections) {
    const auto mayBeCut = [&](Index member) {
        const Prose& prose = sections[member].prose;
        return mayStandAlone(std::span(prose).first(prose.size() - kin.depth));
    };
    return isWorthSharing(std::span(sections[kin.members.front()].prose).last(kin.depth)) &&
           std::ranges::all_of(kin.members, mayBeCut);
}

/// Gives the beginnings that are left.
Kin cut(const Kin& kin, std::vector<Section>& sections) {
    const auto isAllTail = [&](Index member) { return sections[member].prose.size() == kin.depth; };
    const auto whole = std::ranges::find_if(kin.members, isAllTail);
    const Index tail = whole == kin.members.end() ? static_cast<Index>(sections.size()) : *whole;
    if (whole == kin.members.end()) {
        Section added = sections[kin.members.front()];
        added.prose.erase(added.prose.begin(), added.prose.end() - static_cast<std::ptrdiff_t>(kin.depth));
        sections.push_back(std::move(added));
    }
    Kin heads;
    for (const Index member : kin.members) {
        if (Section& head = sections[member]; !isAllTail(member)) {
            head.prose.resize(head.prose.size() - kin.depth);
            head.ways = {{.section = tail}};
            head.isEnding = false;
            heads.members.push_back(member);
        }
    }
    return heads;
}

} // namespace

void shareLongTails(std::vector<Section>& sections) {
    std::map<std::pair<bool, std::vector<Way>>, Kin> byWays;
    for (Index number = 0; number < std::ssize(sections); ++number) {
        byWays[{sections[number].isEnding, sections[number].ways}].members.push_back(number);
    }
    std::vector<Kin> waiting;
    waiting.reserve(byWays.size());
    for (auto& [ways, kin] : byWays) {
        waiting.push_back(std::move(kin));
    }
    while (!waiting.empty()) {
        const Kin kin = std::move(waiting.back());
        waiting.pop_back();
        const std::vector<Kin> closer = closerKin(kin, sections);
        const bool allShareMore = closer.size() == 1 && closer.front().members.size() == kin.members.size();
        if (kin.depth > 0 && !allShareMore && shouldCut(kin, sections)) {
            waiting.push_back(cut(kin, sections));
        } else {
            waiting.insert(waiting.end(), closer.begin(), closer.end());
        }
    }
}

} // namespace wend::book
