#include "editor/export/book/sections/sections.h"

#include "editor/export/book/sections/arrangement.h"
#include "editor/export/book/sections/futures.h"
#include "editor/export/book/sections/multipliers.h"
#include "editor/export/book/sections/real_dice.h"
#include "editor/export/book/sections/search.h"
#include "editor/export/book/sections/shared_tails.h"
#include "runtime/base/hash.h"

#include <algorithm>
#include <set>

namespace wend::book {
namespace {

/// Makes a section of each stop that a reader can be sent to.
class SectionMaker {
public:
    SectionMaker(const Program& program, const Graph& graph, Budget& budget)
        : program_(program), graph_(graph), budget_(budget), futures_(futuresOf(graph, budget)),
          stops_(graph, futures_, budget) {
        for (std::size_t i = 0; i < futures_.size(); ++i) {
            positions_.try_emplace(futures_[i], &graph.positions[i]);
        }
    }

    std::vector<Section> make() {
        sectionFor(stops_.numberOf(graph_.opening));
        std::vector<Section> sections;
        for (Index number = 0; number < sectionStops_.size(); ++number) {
            const Index stop = sectionStops_[number];
            scenery_ = sceneries_[number];
            sections.push_back(stops_[stop].results.empty() ? sceneAt(stops_[stop]) : Section{{}, {wayTo(stop)}});
        }
        dropRepeatedScenery(sections);
        return sections;
    }

private:
    Index sectionFor(Index stop) {
        const auto [number, isNew] = sectionStops_.add(stop);
        if (isNew) {
            const Index future = stops_[stop].future;
            sceneries_.push_back(future == none ? scenery_ : sceneryOf(program_, positions_.at(future)->here));
        }
        return number;
    }

    Way wayTo(Index stop) {
        if (stops_[stop].results.empty()) {
            return {.section = sectionFor(stop)};
        }
        std::vector<Index> sections;
        for (const Index result : stops_[stop].results) {
            sections.push_back(sectionFor(result));
        }
        budget_.spend(sections.size() * sections.size() / 16);
        budget_.hold(sections.size() * 16);
        std::optional<Way> way = rollFor(stops_[stop].dice, sections);
        if (!way) {
            throw RefusedBook({GamePlace(program_, stops_.placeOf(stop)),
                               "no real dice give these odds exactly. Use rounder numbers."});
        }
        return *way;
    }

    Section sceneAt(const Stop& stop) {
        const Position& position = *positions_.at(stop.future);
        Section section{graph_.prose[stop.prose], {}, position.here == none};
        for (const Block& block : section.prose) {
            budget_.hold(250 + block.text().size());
        }
        std::set<Index> linked;
        Section::forEachLink(section, [&](Index& link) {
            linked.insert(link);
            link = sectionFor(stops_.numberOf(position.sequels[link]));
        });
        const std::vector<Label>& labels = graph_.labels[position.labels];
        for (Index i = 0; i < std::ssize(labels); ++i) {
            const Label::Listing listing = labels[i].listing;
            if (listing == Label::Listing::Never || (listing == Label::Listing::UnlessLinked && linked.contains(i))) {
                continue;
            }
            Way way = listing == Label::Listing::Locked ? Way() : wayTo(stops_.numberOf(position.sequels[i]));
            way.label = labels[i].words;
            way.remark = labels[i].remark;
            budget_.hold(sizeof(Way) + way.label.size() + way.remark.size());
            section.ways.push_back(std::move(way));
        }
        return section;
    }

    /// A player keeps a region's picture in view. A book prints it only where the reader may have just come.
    void dropRepeatedScenery(std::vector<Section>& sections) const {
        std::vector<std::set<std::string_view>> seenBefore(sections.size());
        seenBefore.front().emplace();
        for (std::size_t from = 0; from < sections.size(); ++from) {
            Section::forEachLink(sections[from], [&](Index to) { seenBefore[to].insert(sceneries_[from]); });
        }
        for (std::size_t i = 0; i < sections.size(); ++i) {
            std::erase_if(sections[i].prose, [&](const Block& block) {
                return block.style == Style::Scenery && seenBefore[i].size() == 1 &&
                       seenBefore[i].contains(block.picture);
            });
        }
    }

    const Program& program_;
    const Graph& graph_;
    Budget& budget_;
    std::vector<Index> futures_;
    Stops stops_;
    /// One for each future.
    std::map<Index, const Position*> positions_;
    /// By section: its stop, and the picture of where the reader stands.
    Pool<Index> sectionStops_;
    std::vector<std::string_view> sceneries_;
    std::string_view scenery_;
};

} // namespace

std::vector<Section> sectionsOf(const Program& program, const Limits& limits) {
    const std::string most = std::to_string(limits.sections);
    Budget budget(limits);
    Search search(program, budget);
    std::vector<Section> sections;
    try {
        search.run();
        sections = SectionMaker(program, search.graph(), budget).make();
    } catch (const TooLarge& stop) {
        const std::string verdict = stop.isCertain
                                        ? "This game needs more than the " + most + " sections that a book can have."
                                        : "This game is too large for a book, which can have " + most +
                                              " sections: the search stopped after " +
                                              std::to_string(search.graph().positions.size()) + " positions.";
        throw RefusedBook(refusalForSize(verdict, search, program));
    } catch (const ScriptError& error) {
        throw RefusedBook({GamePlace(error.place),
                           error.cause + " A reader can come to this, so no book can be made until it is mended."});
    }
    // Sharing saves paper and costs sections, so a book that has none to spare does without.
    std::vector<Section> shorter = sections;
    shareLongTails(shorter);
    joinSingleWays(shorter);
    if (shorter.size() <= limits.sections) {
        sections = std::move(shorter);
    } else {
        joinSingleWays(sections);
    }
    if (sections.size() > limits.sections) {
        const std::string needed = std::to_string(sections.size());
        throw RefusedBook(refusalForSize("This game needs " + needed + " sections, and a book can have " + most + '.',
                                         search, program));
    }
    shuffle(sections, StableHash().add(program.source.header->ifid).value());
    return sections;
}

} // namespace wend::book
