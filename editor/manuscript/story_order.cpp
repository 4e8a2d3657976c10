#include "editor/manuscript/story_order.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/limits.h"
#include "runtime/model/references.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

namespace wend::manuscript {
namespace {

using model::Collection;
using Successors = std::vector<std::vector<std::size_t>>;

/// Every vertex once: those that `start` leads to, and then the rest in their own order, each with what it leads to.
/// This is a reverse postorder, which puts a vertex after all that lead to it unless they form a loop.
std::vector<std::size_t> flowOrder(const Successors& successors, std::size_t start) {
    std::vector<std::size_t> order;
    std::vector<bool> isSeen(successors.size());
    const auto walkFrom = [&](std::size_t root) {
        if (root >= successors.size() || isSeen[root]) {
            return;
        }
        const auto first = std::ssize(order);
        isSeen[root] = true;
        // Each has the number of its successors still to visit. The last is visited first, and so comes out last.
        std::vector<std::pair<std::size_t, std::size_t>> trail{{root, successors[root].size()}};
        while (!trail.empty()) {
            auto& [vertex, left] = trail.back();
            if (left == 0) {
                order.push_back(vertex);
                trail.pop_back();
            } else if (const std::size_t next = successors[vertex][--left]; !isSeen[next]) {
                isSeen[next] = true;
                trail.emplace_back(next, successors[next].size());
            }
        }
        std::reverse(order.begin() + first, order.end());
    };
    walkFrom(start);
    for (std::size_t vertex = 0; vertex < successors.size(); ++vertex) {
        walkFrom(vertex);
    }
    return order;
}

/// Lays out the sections. Its vertices are all the records, collection after collection.
class SectionLayout {
public:
    explicit SectionLayout(const RecordIndex& records) : records_(records) {
        for (const Collection collection : model::allCollections) {
            firstVertex_.push_back(places_.size());
            for (std::size_t i = 0; i < records.game().records(collection).size(); ++i) {
                places_.push_back({collection, i});
            }
        }
        leadsTo_.resize(places_.size());
        held_.resize(places_.size());
        isPlaced_.resize(places_.size());
        for (std::size_t vertex = 0; vertex < places_.size(); ++vertex) {
            model::forEachElement(record(vertex), [&](const model::Element& inner) { link(vertex, inner); });
        }
    }

    std::vector<Section> sections() {
        const model::Header& header = *records_.game().header;
        sections_.push_back({Section::Kind::Opening, {}, tr("Opening")});
        const std::vector<std::size_t> order =
            flowOrder(leadsTo_, vertexOf(Collection::Locations, header.start).value_or(places_.size()));
        std::vector<std::size_t> authorsOrder(places_.size());
        std::iota(authorsOrder.begin(), authorsOrder.end(), 0);
        placeLocations(model::isStory(header) ? authorsOrder : order);
        addPart(tr("Endings"), {Collection::Endings}, order);
        addPart(tr("Beside the story"),
                {Collection::Classes, Collection::Quests, Collection::Codex, Collection::Sheet, Collection::Pages,
                 Collection::Achievements},
                authorsOrder);
        addPart(tr("Elsewhere"),
                {Collection::Entities, Collection::Dialogues, Collection::Kinds, Collection::Rules,
                 Collection::Routines, Collection::Statuses, Collection::Variables, Collection::Slots},
                order);
        sections_.push_back({Section::Kind::Appendix, {}, tr("Throughout")});
        return std::move(sections_);
    }

private:
    Q_DECLARE_TR_FUNCTIONS(Manuscript)

    const model::Element& record(std::size_t vertex) const { return places_[vertex].in(records_.game()); }

    std::optional<std::size_t> vertexOf(Collection collection, std::string_view id) const {
        const std::optional<std::size_t> index = records_.find(collection, id);
        return index ? std::optional(firstVertex_[static_cast<std::size_t>(collection)] + *index) : std::nullopt;
    }

    void link(std::size_t from, const model::Element& element) {
        const auto leadTo = [&](Collection collection, const std::string& id) {
            if (const auto to = vertexOf(collection, id)) {
                leadsTo_[from].push_back(*to);
            }
        };
        if (const auto* exit = dynamic_cast<const model::Exit*>(&element)) {
            leadTo(Collection::Locations, exit->to);
        } else if (const auto* effect = dynamic_cast<const model::Effect*>(&element)) {
            if (effect->verb == "travel") {
                leadTo(Collection::Locations, effect->to);
            }
            leadTo(Collection::Dialogues, effect->dialogue);
            leadTo(Collection::Routines, effect->subject);
            leadTo(Collection::Endings, effect->subject);
        } else if (const auto* entity = dynamic_cast<const model::Entity*>(&element)) {
            leadTo(Collection::Dialogues, entity->dialogue.value_or(""));
            for (const Collection holders : {Collection::Locations, Collection::Entities}) {
                if (const auto holder = vertexOf(holders, entity->in)) {
                    leadsTo_[*holder].push_back(from);
                }
            }
        }
    }

    std::optional<std::size_t> regionOf(std::size_t location) const {
        return vertexOf(Collection::Locations, static_cast<const model::Location&>(record(location)).parent);
    }

    /// A region stands where the story first comes to anything in it.
    void placeLocations(const std::vector<std::size_t>& order) {
        std::vector<std::size_t> outermost;
        std::vector<bool> isFiled(places_.size());
        for (std::size_t vertex : order) {
            while (places_[vertex].collection == Collection::Locations && !isFiled[vertex]) {
                isFiled[vertex] = true;
                const std::optional<std::size_t> region = regionOf(vertex);
                (region ? held_[*region] : outermost).push_back(vertex);
                vertex = region.value_or(vertex);
            }
        }
        for (const std::size_t vertex : outermost) {
            place(vertex, 0);
        }
        // These are left only where regions lie inside each other, or too deep.
        for (const std::size_t vertex : order) {
            if (places_[vertex].collection == Collection::Locations) {
                place(vertex, 0);
            }
        }
    }

    void place(std::size_t vertex, int depth) {
        if (isPlaced_[vertex] || depth > static_cast<int>(limits::hierarchyDepth)) {
            return;
        }
        isPlaced_[vertex] = true;
        sections_.push_back({Section::Kind::Record, places_[vertex], toQt(model::displayName(record(vertex))), depth});
        for (const std::size_t next : leadsTo_[vertex]) {
            if (places_[next].collection == Collection::Entities || places_[next].collection == Collection::Dialogues) {
                place(next, depth + 1);
            }
        }
        for (const std::size_t inner : held_[vertex]) {
            place(inner, depth + 1);
        }
    }

    void addPart(const QString& title, std::initializer_list<Collection> collections,
                 const std::vector<std::size_t>& order) {
        sections_.push_back({Section::Kind::Part, {}, title});
        for (const Collection collection : collections) {
            for (const std::size_t vertex : order) {
                if (places_[vertex].collection == collection) {
                    place(vertex, 1);
                }
            }
        }
    }

    const RecordIndex& records_;
    std::vector<std::size_t> firstVertex_;
    std::vector<RecordPlace> places_;
    Successors leadsTo_;
    /// The locations in each region, in story order.
    Successors held_;
    std::vector<bool> isPlaced_;
    std::vector<Section> sections_;
};

} // namespace

const model::Element& RecordPlace::in(const model::Game& game) const {
    if (collection) {
        return *game.records(*collection)[index];
    }
    return *game.header;
}

RecordIndex::RecordIndex(const model::Game& game) : game_(game) {
    for (const Collection collection : model::allCollections) {
        const std::vector<model::Record>& records = game.records(collection);
        for (std::size_t i = 0; i < records.size(); ++i) {
            byId_[static_cast<std::size_t>(collection)].emplace(records[i]->id, i);
        }
    }
}

std::optional<std::size_t> RecordIndex::find(Collection collection, std::string_view id) const {
    const auto& byId = byId_[static_cast<std::size_t>(collection)];
    const auto found = id.empty() ? byId.end() : byId.find(id);
    return found == byId.end() ? std::nullopt : std::optional(found->second);
}

QString RecordIndex::nameOf(Collection collection, std::string_view id) const {
    const std::optional<std::size_t> index = find(collection, id);
    return index ? toQt(model::displayName(*game_.records(collection)[*index])) : QString();
}

std::vector<Section> sectionsOf(const RecordIndex& records) {
    return SectionLayout(records).sections();
}

std::vector<std::size_t> linesInStoryOrder(const model::Dialogue& dialogue) {
    std::unordered_map<std::string_view, std::size_t> byId;
    for (std::size_t i = 0; i < dialogue.nodes.size(); ++i) {
        byId.emplace(dialogue.nodes[i].id, i);
    }
    Successors successors(dialogue.nodes.size());
    for (std::size_t i = 0; i < dialogue.nodes.size(); ++i) {
        const auto follow = [&](const auto& ways) {
            for (const auto& way : ways) {
                if (const auto to = byId.find(way.to); to != byId.end()) {
                    successors[i].push_back(to->second);
                }
            }
        };
        follow(dialogue.nodes[i].choices);
        follow(dialogue.nodes[i].next);
    }
    const auto start = byId.find(dialogue.start);
    return flowOrder(successors, start == byId.end() ? 0 : start->second);
}

} // namespace wend::manuscript
