#include "editor/export/book/sections/arrangement.h"

#include "runtime/state/dice.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>

namespace wend::book {
namespace {

std::vector<Index> linksOf(const Section& section) {
    std::vector<Index> links;
    Section::forEachLink(section, [&](Index link) { links.push_back(link); });
    return links;
}

/// Keeps the sections that are named, in that order.
void rearrange(std::vector<Section>& sections, const std::vector<Index>& order) {
    std::vector<Index> numbers(sections.size(), none);
    std::vector<Section> arranged;
    for (const Index old : order) {
        numbers[old] = static_cast<Index>(arranged.size());
        arranged.push_back(std::move(sections[old]));
    }
    for (Section& section : arranged) {
        Section::forEachLink(section, [&](Index& link) { link = numbers[link]; });
    }
    sections = std::move(arranged);
}

} // namespace

void joinSingleWays(std::vector<Section>& sections) {
    // The reader's way into the first counts as one.
    std::vector<int> waysIn(sections.size());
    waysIn.front() = 1;
    for (const Section& section : sections) {
        Section::forEachLink(section, [&](Index link) { ++waysIn[link]; });
    }
    // By section: the one that it runs on into.
    std::vector<Index> next(sections.size(), none);
    std::vector<bool> isJoined(sections.size());
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const std::vector<Index> links = linksOf(sections[i]);
        const bool showsLocked = std::ranges::count(sections[i].ways, none, &Way::section) > 0;
        if (links.size() == 1 && waysIn[links.front()] == 1 && !showsLocked) {
            next[i] = links.front();
            isJoined[links.front()] = true;
            Section::forEachLink(sections[i], [](Index& link) { link = none; });
        }
    }
    std::vector<Index> kept;
    for (Index first = 0; first < std::ssize(sections); ++first) {
        if (isJoined[first]) {
            continue;
        }
        kept.push_back(first);
        Section& whole = sections[first];
        for (Index part = next[first]; part != none; part = next[part]) {
            if (!whole.ways.empty() && !whole.ways.front().label.empty()) {
                whole.prose.push_back({Style::Taken, {{whole.ways.front().label}}});
            }
            std::ranges::move(sections[part].prose, std::back_inserter(whole.prose));
            whole.ways = std::move(sections[part].ways);
            whole.isEnding = sections[part].isEnding;
        }
    }
    rearrange(sections, kept);
}

void shuffle(std::vector<Section>& sections, std::uint32_t seed) {
    const auto count = static_cast<Index>(sections.size());
    if (count < 3) {
        return;
    }
    std::set<std::pair<Index, Index>> links;
    for (Index from = 0; from < count; ++from) {
        Section::forEachLink(sections[from], [&](Index to) { links.emplace(from, to); });
    }
    // The standard library's shuffles differ from one platform to the next.
    std::uint64_t draws = 0;
    const auto anyFrom = [&](Index low) { return seededDraw(seed, Stream::Shuffle, draws++, {low, count - 1, {}}); };
    std::vector<Index> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (Index i = 1; i < count; ++i) {
        std::swap(order[i], order[anyFrom(i)]);
    }

    const auto leadsToNext = [&](Index at) { return at + 1 < count && links.contains({order[at], order[at + 1]}); };
    const auto faultsAround = [&](Index a, Index b) {
        return std::ranges::count_if(std::set<Index>{a - 1, a, b - 1, b}, leadsToNext);
    };
    Index faults = 0;
    for (Index at = 0; at < count; ++at) {
        faults += leadsToNext(at) ? 1 : 0;
    }
    // A swap that does no harm is kept too, since a small book may need one before the swap that helps.
    for (Index tries = 2'000 + 50 * count; faults > 0 && tries > 0; --tries) {
        const Index a = anyFrom(1);
        const Index b = anyFrom(1);
        const auto before = faultsAround(a, b);
        std::swap(order[a], order[b]);
        if (const auto after = faultsAround(a, b); after > before) {
            std::swap(order[a], order[b]);
        } else {
            faults -= static_cast<Index>(before - after);
        }
    }
    rearrange(sections, order);
}

} // namespace wend::book
