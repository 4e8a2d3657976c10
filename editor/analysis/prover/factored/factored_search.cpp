#include "editor/analysis/prover/factored/factored_search.h"

#include <algorithm>
#include <bit>

namespace wend::prover {

std::vector<Valuation> ValuationSet::without(const ValuationSet& other) const {
    std::vector<Valuation> left;
    for (std::size_t i = 0; i < words_.size(); ++i) {
        for (std::uint64_t word = words_[i] & ~(i < other.words_.size() ? other.words_[i] : 0); word != 0;
             word &= word - 1) {
            left.push_back(static_cast<Valuation>(i * 64 + std::countr_zero(word)));
        }
    }
    return left;
}

FactoredSearch::FactoredSearch(const Abstraction& abstraction, const Landmarks& landmarks, const Budget& budget)
    : landmarks_(landmarks), budget_(budget), tables_(abstraction, landmarks, budget) {
    meet(add({}), 0, 0);
    admitWaiting();
}

FactoredSearch::ControlId FactoredSearch::add(std::string_view key) {
    const ControlId control = controlKeys_.add(key);
    if (control == controls_.size()) {
        controls_.emplace_back().ending = Packer::endingOf(key);
    }
    return control;
}

void FactoredSearch::meet(ControlId to, Valuation valuation, std::uint32_t before) {
    ControlState& control = controls_[to];
    if (control.met.has(valuation)) {
        return;
    }
    setBytes_ += control.met.add(valuation);
    ++states_;
    if (control.ending == none) {
        if (control.waiting.empty()) {
            awaited_.push_back(to);
        }
        control.waiting.push_back({to, before, valuation});
    }
}

void FactoredSearch::admitWaiting() {
    for (const ControlId control : std::exchange(awaited_, {})) {
        const std::vector<Visit> waiting = std::move(controls_[control].waiting);
        controls_[control].waiting.clear();
        visits_.insert(visits_.end(), waiting.begin(), waiting.end());
    }
}

void FactoredSearch::sight(std::uint32_t label, std::uint32_t visit) {
    sightings_.resize(tables_.labels().size(), absent);
    sightings_[label] = std::min(sightings_[label], visit);
}

void FactoredSearch::look(ControlState& control, Valuation valuation, std::uint32_t visit) {
    const MoveTables::View view = tables_.look(valuation);
    // A look that reads a factored value with some valuation does so with any, since it is the same until then.
    control.isLookedAt = true;
    control.varies = view.dependsOnValuation;
    for (const std::uint32_t label : view.sights) {
        sight(label, visit);
        if (tables_.labels()[label].passed.back() == landmarks_.rest()) {
            setBytes_ += control.rests.add(valuation);
            control.alwaysRests = !control.varies;
        }
    }
    for (const std::uint32_t move : view.moves) {
        auto offer = std::find_if(control.offers.begin(), control.offers.end(),
                                  [&](const Offer& old) { return old.move == move; });
        if (offer == control.offers.end()) {
            offer = control.offers.insert(offer, {move});
            linkBytes_ += sizeof(Offer) * 3 / 2;
        }
        linkBytes_ += control.varies ? offer->gate.add(valuation) : 0;
    }
}

/// The one table that has a row for this valuation. If there is none yet, the move is played.
FactoredSearch::Link& FactoredSearch::linkFor(Offer& offer, Valuation valuation) {
    const auto withRow = [&] {
        return std::find_if(offer.links.begin(), offer.links.end(),
                            [&](const Link& link) { return !link.table->row(valuation).empty(); });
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
        link(&tables_.play(offer.move, valuation));
        offer.tablesSeen = tables_.countFor(offer.move);
        found = withRow();
    }
    return *found;
}

void FactoredSearch::expand(std::uint32_t visit) {
    ControlState& control = controls_[visits_[visit].control];
    const Valuation valuation = visits_[visit].valuation;
    if (!control.isLookedAt || control.varies) {
        look(control, valuation, visit);
    }
    if (control.alwaysRests) {
        setBytes_ += control.rests.add(valuation);
    }
    for (Offer& offer : control.offers) {
        if (control.varies && !offer.gate.has(valuation)) {
            continue;
        }
        Link& link = linkFor(offer, valuation);
        for (const MoveTables::Entry entry : link.table->row(valuation)) {
            if (entry.column >= link.targets.size()) {
                link.targets.resize(entry.column + 1U, absent);
            }
            if (link.targets[entry.column] == absent) {
                const MoveTables::OutcomeId outcome = link.table->columns[entry.column];
                link.targets[entry.column] = add(tables_.controlAfter(outcome));
                sight(tables_.labelOf(outcome), visit);
            }
            meet(link.targets[entry.column], entry.valuation, visit);
        }
    }
}

void FactoredSearch::run(std::atomic<std::size_t>& count) {
    try {
        for (ControlId current = absent; searched_ < visits_.size();) {
            if (searched_ < 256 || searched_ % 256 == 0) {
                count.store(states_, std::memory_order_relaxed);
                if (budget_.isSpent() || bytes() > budget_.bytes || states_ >= 1U << 31U) {
                    break;
                }
            }
            if (std::exchange(current, visits_[searched_].control) != visits_[searched_].control) {
                tables_.turnTo(controlKeys_[current]);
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

std::size_t FactoredSearch::bytes() const {
    // Judging takes three more sets for each control state, and the control states that lead to it.
    return tables_.bytes() + controlKeys_.bytes() + controls_.size() * sizeof(ControlState) * 2 +
           states_ * sizeof(Visit) + setBytes_ * 4 + linkBytes_;
}

} // namespace wend::prover
