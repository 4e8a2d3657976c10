#include "editor/analysis/prover/factored_search.h"

#include <algorithm>
#include <bit>

namespace wend::proof {

std::vector<Figures> FiguresSet::without(const FiguresSet& other) const {
    std::vector<Figures> left;
    for (std::size_t i = 0; i < words_.size(); ++i) {
        for (std::uint64_t word = words_[i] & ~(i < other.words_.size() ? other.words_[i] : 0); word != 0;
             word &= word - 1) {
            left.push_back(static_cast<Figures>(i * 64 + std::countr_zero(word)));
        }
    }
    return left;
}

FoldedSearch::FoldedSearch(const Plan& plan, const Landmarks& landmarks, const Budget& budget)
    : landmarks_(landmarks), budget_(budget), tables_(plan, landmarks, budget) {
    meet(add({}), 0, 0);
    admitWaiting();
}

FoldedSearch::SceneId FoldedSearch::add(std::string_view key) {
    const SceneId scene = sceneKeys_.add(key);
    if (scene == scenes_.size()) {
        scenes_.emplace_back().ending = Packer::endingOf(key);
    }
    return scene;
}

void FoldedSearch::meet(SceneId to, Figures figures, std::uint32_t before) {
    Scene& scene = scenes_[to];
    if (scene.met.has(figures)) {
        return;
    }
    setBytes_ += scene.met.add(figures);
    ++states_;
    if (scene.ending == none) {
        if (scene.waiting.empty()) {
            awaited_.push_back(to);
        }
        scene.waiting.push_back({to, before, figures});
    }
}

void FoldedSearch::admitWaiting() {
    for (const SceneId scene : std::exchange(awaited_, {})) {
        const std::vector<Visit> waiting = std::move(scenes_[scene].waiting);
        scenes_[scene].waiting.clear();
        visits_.insert(visits_.end(), waiting.begin(), waiting.end());
    }
}

void FoldedSearch::sight(std::uint32_t label, std::uint32_t visit) {
    sightings_.resize(tables_.labels().size(), absent);
    sightings_[label] = std::min(sightings_[label], visit);
}

void FoldedSearch::look(Scene& scene, Figures figures, std::uint32_t visit) {
    const MoveTables::View view = tables_.look(figures);
    // A look that reads a gauge with some figures does so with any, since it is the same until then.
    scene.isLookedAt = true;
    scene.varies = view.dependsOnFigures;
    for (const std::uint32_t label : view.sights) {
        sight(label, visit);
        if (tables_.labels()[label].passed.back() == landmarks_.rest()) {
            setBytes_ += scene.rests.add(figures);
            scene.alwaysRests = !scene.varies;
        }
    }
    for (const std::uint32_t move : view.moves) {
        auto offer =
            std::find_if(scene.offers.begin(), scene.offers.end(), [&](const Offer& old) { return old.move == move; });
        if (offer == scene.offers.end()) {
            offer = scene.offers.insert(offer, {move});
            linkBytes_ += sizeof(Offer) * 3 / 2;
        }
        linkBytes_ += scene.varies ? offer->gate.add(figures) : 0;
    }
}

/// The one table that has a row for these figures. If there is none yet, the move is played.
FoldedSearch::Link& FoldedSearch::linkFor(Offer& offer, Figures figures) {
    const auto withRow = [&] {
        return std::find_if(offer.links.begin(), offer.links.end(),
                            [&](const Link& link) { return !link.table->row(figures).empty(); });
    };
    const auto link = [&](const MoveTables::Table* table) {
        if (std::none_of(offer.links.begin(), offer.links.end(), [&](const Link& old) { return old.table == table; })) {
            offer.links.push_back({table});
            linkBytes_ += sizeof(Link) * 3;
        }
    };
    auto found = withRow();
    if (found == offer.links.end() && offer.tablesSeen != tables_.countFor(offer.move)) {
        for (const MoveTables::Table* table : tables_.tablesFor(offer.move)) {
            link(table);
        }
        offer.tablesSeen = tables_.countFor(offer.move);
        found = withRow();
    }
    if (found == offer.links.end()) {
        link(&tables_.play(offer.move, figures));
        offer.tablesSeen = tables_.countFor(offer.move);
        found = withRow();
    }
    return *found;
}

void FoldedSearch::expand(std::uint32_t visit) {
    Scene& scene = scenes_[visits_[visit].scene];
    const Figures figures = visits_[visit].figures;
    if (!scene.isLookedAt || scene.varies) {
        look(scene, figures, visit);
    }
    if (scene.alwaysRests) {
        setBytes_ += scene.rests.add(figures);
    }
    for (Offer& offer : scene.offers) {
        if (scene.varies && !offer.gate.has(figures)) {
            continue;
        }
        Link& link = linkFor(offer, figures);
        for (const MoveTables::Entry entry : link.table->row(figures)) {
            if (entry.column >= link.targets.size()) {
                link.targets.resize(entry.column + 1U, absent);
            }
            if (link.targets[entry.column] == absent) {
                const MoveTables::OutcomeId outcome = link.table->columns[entry.column];
                link.targets[entry.column] = add(tables_.sceneAfter(outcome));
                sight(tables_.labelOf(outcome), visit);
            }
            meet(link.targets[entry.column], entry.figures, visit);
        }
    }
}

void FoldedSearch::run(std::atomic<std::size_t>& count) {
    try {
        for (SceneId current = absent; searched_ < visits_.size();) {
            if (searched_ < 256 || searched_ % 256 == 0) {
                count.store(states_, std::memory_order_relaxed);
                if (budget_.isSpent() || bytes() > budget_.bytes || states_ >= 1U << 31U) {
                    break;
                }
            }
            if (std::exchange(current, visits_[searched_].scene) != visits_[searched_].scene) {
                tables_.turnTo(sceneKeys_[current]);
            }
            expand(static_cast<std::uint32_t>(searched_));
            if (++searched_ == visits_.size()) {
                admitWaiting();
            }
        }
    } catch (const OutOfBudget&) {
        // The state in hand stays unsearched.
        tables_.turnTo({});
    }
    admitWaiting();
    count = states_;
}

std::size_t FoldedSearch::bytes() const {
    // Judging takes three more sets for each scene, and the scenes that lead to it.
    return tables_.bytes() + sceneKeys_.bytes() + scenes_.size() * sizeof(Scene) * 2 + states_ * sizeof(Visit) +
           setBytes_ * 4 + linkBytes_;
}

} // namespace wend::proof
