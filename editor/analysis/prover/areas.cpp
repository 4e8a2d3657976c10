#include "editor/analysis/prover/areas.h"

#include "editor/analysis/prover/components.h"

namespace wend::proof {
namespace {

std::string questionOf(Areas::PlaceId place, const Latches& held, const Latches& shunned) {
    std::string bytes((held.size() + 3) / 4, '\0');
    for (std::size_t i = 0; i < held.size(); ++i) {
        bytes[i / 4] = static_cast<char>(bytes[i / 4] | ((held[i] ? 1 : 0) | (shunned[i] ? 2 : 0)) << (i % 4 * 2));
    }
    return bytes + std::to_string(place);
}

} // namespace

bool hasAll(const Latches& latches, const std::vector<Index>& wanted) {
    return std::all_of(wanted.begin(), wanted.end(), [&](Index latch) { return latches[latch]; });
}

bool hasAny(const Latches& latches, const std::vector<Index>& wanted) {
    return std::any_of(wanted.begin(), wanted.end(), [&](Index latch) { return latches[latch]; });
}

Latches with(Latches latches, const std::vector<Index>& more) {
    for (const Index latch : more) {
        latches[latch] = true;
    }
    return latches;
}

Areas::Areas(const Graph& graph, const Budget& budget)
    : graph_(graph), budget_(budget), bytes_(graph.bytes()), nothing_(graph.plan().latches.size()) {
    Latches needed = nothing_;
    for (const Label& label : graph.labels()) {
        needed = with(std::move(needed), label.needs);
    }
    for (const Label& label : graph.labels()) {
        std::erase_if(grants_.emplace_back(label.grants), [&](Index latch) { return !needed[latch]; });
    }
    findPlaces();
    waysIn_.resize(size());
    for (const std::vector<Way>& ways : ways_) {
        for (const Way& way : ways) {
            waysIn_[way.to].push_back(&way);
        }
    }
    const auto waysOf = [&](PlaceId place) -> const std::vector<Way>& { return ways_[place]; };
    regions_ = componentsOf(size(), waysOf, [](const Way&) { return true; }, budget).of;
    ahead_.stamps.resize(size());
    behind_.stamps.resize(size());
}

void Areas::findPlaces() {
    const auto isFree = [&](Edge edge) { return needs(edge.label).empty() && grants(edge.label).empty(); };
    Components places = componentsOf(graph_.size(), [&](NodeId node) { return graph_.edges(node); }, isFree, budget_);
    placeOf_ = std::move(places.of);
    charge(places.count * (3 * sizeof(std::vector<Way>) + 16));
    goals_.resize(places.count);
    ways_.resize(places.count);
    idleSteps_.resize(places.count);
    KeyTable known;
    // In the order found, so that each way is taken at its state nearest to the start.
    for (NodeId node = 0; node < graph_.size(); ++node) {
        const PlaceId from = placeOf_[node];
        goals_[from] |= graph_.goals(node);
        for (const Edge edge : graph_.edges(node)) {
            const std::array<std::uint32_t, 3> ends{from, placeOf_[edge.to], edge.label};
            if (const std::uint32_t count = known.size();
                known.add({reinterpret_cast<const char*>(ends.data()), sizeof ends}) != count) {
                continue;
            }
            charge(2 * sizeof(Way) + 64);
            if (from == placeOf_[edge.to] && grants(edge.label).empty()) {
                idleSteps_[from].push_back({node, edge});
            } else {
                ways_[from].push_back({from, placeOf_[edge.to], {node, edge}});
            }
        }
    }
}

void Areas::charge(std::size_t bytes) {
    const bool isTimeToLook = (bytes_ + bytes) >> 14U != bytes_ >> 14U;
    bytes_ += bytes;
    if (bytes_ > budget_.bytes || (isTimeToLook && budget_.isSpent())) {
        throw OutOfBudget();
    }
}

bool Areas::isOpen(const Way& way, const Latches& held, const Latches& shunned) const {
    return hasAll(held, needs(way.step.edge.label)) && !hasAny(shunned, grants(way.step.edge.label));
}

void Areas::join(bool forwards, PlaceId place, Area& area) {
    Flood& flood = forwards ? ahead_ : behind_;
    if (std::exchange(flood.stamps[place], stamp_) == stamp_) {
        return;
    }
    for (std::size_t i = 0; i < (forwards ? ways_[place].size() : waysIn_[place].size()); ++i) {
        if (const Way* way = forwards ? &ways_[place][i] : waysIn_[place][i];
            regions_[way->from] == regions_[way->to]) {
            flood.waiting.push_back(way);
        }
    }
    if (isInside(place)) {
        area.places.push_back(place);
        area.goals |= goals_[place];
        for (const Way& way : ways_[place]) {
            if (!grants(way.step.edge.label).empty()) {
                granting_.push_back(&way);
            }
        }
    }
}

void Areas::spread(bool forwards, const Latches& shunned, Area& area) {
    std::vector<const Way*>& waiting = (forwards ? ahead_ : behind_).waiting;
    std::size_t stillShut = 0;
    for (std::size_t next = 0; next < waiting.size();) {
        const Way* way = waiting[next++];
        if (isOpen(*way, area.held, shunned)) {
            join(forwards, forwards ? way->to : way->from, area);
        } else {
            waiting[stillShut++] = way;
        }
    }
    waiting.resize(stillShut);
}

Areas::Area Areas::grow(PlaceId start, const Latches& held, const Latches& shunned) {
    budget_.check();
    Area area;
    area.held = held;
    ++stamp_;
    ahead_.waiting.clear();
    behind_.waiting.clear();
    granting_.clear();
    join(true, start, area);
    join(false, start, area);
    for (std::size_t fetched = ~std::size_t{0}; std::exchange(fetched, area.pickups.size()) != area.pickups.size();) {
        spread(true, shunned, area);
        spread(false, shunned, area);
        std::erase_if(granting_, [&](const Way* way) {
            const std::vector<Index>& granted = grants(way->step.edge.label);
            if (!hasAll(area.held, granted) && isInside(way->to) && isOpen(*way, area.held, shunned)) {
                area.pickups.push_back(way);
                area.held = with(std::move(area.held), granted);
            }
            return hasAll(area.held, granted);
        });
    }
    for (const PlaceId place : area.places) {
        for (const Way& way : ways_[place]) {
            if (!isInside(way.to) && isOpen(way, area.held, shunned)) {
                area.exits.push_back(&way);
            }
        }
    }
    std::sort(area.places.begin(), area.places.end());
    return area;
}

Areas::AreaId Areas::areaAt(PlaceId place, const Latches& held, const Latches& shunned) {
    const std::string question = questionOf(place, held, shunned);
    if (const std::uint32_t known = asked_.find(question, KeyTable::hashOf(question)); known != KeyTable::absent) {
        return answers_[known];
    }
    Area area = grow(place, held, shunned);
    // The same area is come upon from many sides, and its first place names it.
    const std::uint32_t name = asked_.add(questionOf(area.places.front(), area.held, shunned));
    if (name == answers_.size()) {
        answers_.push_back(static_cast<AreaId>(areas_.size()));
        charge(2 * sizeof(Area) + held.size() + (area.places.size() + area.pickups.size() + area.exits.size()) * 12);
        areas_.push_back(std::move(area));
    }
    if (asked_.add(question) == answers_.size()) {
        answers_.push_back(answers_[name]);
    }
    charge(question.size() + 64);
    return answers_[name];
}

// No way leads back to an area with the same latches, or it would be inside it; so this search meets no cycle.
Goals Areas::outlook(PlaceId place, const Latches& held) {
    struct Frame {
        AreaId area;
        std::size_t nextExit;
        Goals goals;
    };
    const AreaId first = areaAt(place, held, nothing_);
    std::vector<Frame> frames;
    if (!areas_[first].outlook) {
        frames.push_back({first, 0, areas_[first].goals});
    }
    while (!frames.empty()) {
        Frame& frame = frames.back();
        const Area& area = areas_[frame.area];
        // Nobody asks what else lies beyond a win.
        if (frame.nextExit == area.exits.size() || (frame.goals & goal::win) != 0) {
            areas_[frame.area].outlook = frame.goals;
            frames.pop_back();
            continue;
        }
        const Way& exit = *area.exits[frame.nextExit];
        const AreaId next = areaAt(exit.to, with(area.held, grants(exit.step.edge.label)), nothing_);
        if (areas_[next].outlook) {
            frame.goals |= *areas_[next].outlook;
            ++frame.nextExit;
        } else {
            frames.push_back({next, 0, areas_[next].goals});
        }
    }
    return *areas_[first].outlook;
}

} // namespace wend::proof
