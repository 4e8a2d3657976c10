#include "editor/analysis/prover/graph/areas.h"

#include "editor/analysis/prover/graph/components.h"

namespace wend::prover {
namespace {

std::string questionOf(Areas::ComponentId component, const FactSet& held, const FactSet& avoided) {
    std::string bytes((held.size() + 3) / 4, '\0');
    for (std::size_t i = 0; i < held.size(); ++i) {
        bytes[i / 4] = static_cast<char>(bytes[i / 4] | ((held[i] ? 1 : 0) | (avoided[i] ? 2 : 0)) << (i % 4 * 2));
    }
    return bytes + std::to_string(component);
}

} // namespace

bool hasAll(const FactSet& monotoneFacts, const std::vector<Index>& wanted) {
    return std::all_of(wanted.begin(), wanted.end(), [&](Index monotone) { return monotoneFacts[monotone]; });
}

bool hasAny(const FactSet& monotoneFacts, const std::vector<Index>& wanted) {
    return std::any_of(wanted.begin(), wanted.end(), [&](Index monotone) { return monotoneFacts[monotone]; });
}

FactSet with(FactSet monotoneFacts, const std::vector<Index>& more) {
    for (const Index monotone : more) {
        monotoneFacts[monotone] = true;
    }
    return monotoneFacts;
}

Areas::Areas(const Graph& graph, const Budget& budget)
    : graph_(graph), budget_(budget), bytes_(graph.bytes()), nothing_(graph.abstraction().monotoneFacts.size()) {
    FactSet needed = nothing_;
    for (const Label& label : graph.labels()) {
        needed = with(std::move(needed), label.needs);
    }
    for (const Label& label : graph.labels()) {
        std::erase_if(grants_.emplace_back(label.grants), [&](Index monotone) { return !needed[monotone]; });
    }
    findComponents();
    arcsIn_.resize(size());
    for (const std::vector<Arc>& arcs : arcs_) {
        for (const Arc& arc : arcs) {
            arcsIn_[arc.to].push_back(&arc);
        }
    }
    const auto arcsOf = [&](ComponentId component) -> const std::vector<Arc>& { return arcs_[component]; };
    regions_ = componentsOf(size(), arcsOf, [](const Arc&) { return true; }, budget).of;
    ahead_.stamps.resize(size());
    behind_.stamps.resize(size());
}

void Areas::findComponents() {
    const auto isFree = [&](Edge edge) { return needs(edge.label).empty() && grants(edge.label).empty(); };
    Components components =
        componentsOf(graph_.size(), [&](NodeId node) { return graph_.edges(node); }, isFree, budget_);
    componentOf_ = std::move(components.of);
    charge(components.count * (3 * sizeof(std::vector<Arc>) + 16));
    goals_.resize(components.count);
    arcs_.resize(components.count);
    idleSteps_.resize(components.count);
    KeyTable known;
    // In the order found, so that each arc is taken at its state nearest to the start.
    for (NodeId node = 0; node < graph_.size(); ++node) {
        const ComponentId from = componentOf_[node];
        goals_[from] |= graph_.goals(node);
        for (const Edge edge : graph_.edges(node)) {
            const std::array<std::uint32_t, 3> ends{from, componentOf_[edge.to], edge.label};
            if (const std::uint32_t count = known.size();
                known.add({reinterpret_cast<const char*>(ends.data()), sizeof ends}) != count) {
                continue;
            }
            charge(2 * sizeof(Arc) + 64);
            if (from == componentOf_[edge.to] && grants(edge.label).empty()) {
                idleSteps_[from].push_back({node, edge});
            } else {
                arcs_[from].push_back({from, componentOf_[edge.to], {node, edge}});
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

bool Areas::isOpen(const Arc& arc, const FactSet& held, const FactSet& avoided) const {
    return hasAll(held, needs(arc.step.edge.label)) && !hasAny(avoided, grants(arc.step.edge.label));
}

void Areas::join(bool forwards, ComponentId component, Area& area) {
    Flood& flood = forwards ? ahead_ : behind_;
    if (std::exchange(flood.stamps[component], stamp_) == stamp_) {
        return;
    }
    for (std::size_t i = 0; i < (forwards ? arcs_[component].size() : arcsIn_[component].size()); ++i) {
        if (const Arc* arc = forwards ? &arcs_[component][i] : arcsIn_[component][i];
            regions_[arc->from] == regions_[arc->to]) {
            flood.waiting.push_back(arc);
        }
    }
    if (isInside(component)) {
        area.components.push_back(component);
        area.goals |= goals_[component];
        for (const Arc& arc : arcs_[component]) {
            if (!grants(arc.step.edge.label).empty()) {
                granting_.push_back(&arc);
            }
        }
    }
}

void Areas::spread(bool forwards, const FactSet& avoided, Area& area) {
    std::vector<const Arc*>& waiting = (forwards ? ahead_ : behind_).waiting;
    std::size_t stillShut = 0;
    for (std::size_t next = 0; next < waiting.size();) {
        const Arc* arc = waiting[next++];
        if (isOpen(*arc, area.held, avoided)) {
            join(forwards, forwards ? arc->to : arc->from, area);
        } else {
            waiting[stillShut++] = arc;
        }
    }
    waiting.resize(stillShut);
}

Areas::Area Areas::grow(ComponentId start, const FactSet& held, const FactSet& avoided) {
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
        spread(true, avoided, area);
        spread(false, avoided, area);
        std::erase_if(granting_, [&](const Arc* arc) {
            const std::vector<Index>& granted = grants(arc->step.edge.label);
            if (!hasAll(area.held, granted) && isInside(arc->to) && isOpen(*arc, area.held, avoided)) {
                area.pickups.push_back(arc);
                area.held = with(std::move(area.held), granted);
            }
            return hasAll(area.held, granted);
        });
    }
    for (const ComponentId component : area.components) {
        for (const Arc& arc : arcs_[component]) {
            if (!isInside(arc.to) && isOpen(arc, area.held, avoided)) {
                area.exits.push_back(&arc);
            }
        }
    }
    std::sort(area.components.begin(), area.components.end());
    return area;
}

Areas::AreaId Areas::areaAt(ComponentId component, const FactSet& held, const FactSet& avoided) {
    const std::string question = questionOf(component, held, avoided);
    if (const std::uint32_t known = asked_.find(question, KeyTable::hashOf(question)); known != KeyTable::absent) {
        return answers_[known];
    }
    Area area = grow(component, held, avoided);
    // The same area is come upon from many sides, and its first component names it.
    const std::uint32_t name = asked_.add(questionOf(area.components.front(), area.held, avoided));
    if (name == answers_.size()) {
        answers_.push_back(static_cast<AreaId>(areas_.size()));
        charge(2 * sizeof(Area) + held.size() +
               (area.components.size() + area.pickups.size() + area.exits.size()) * 12);
        areas_.push_back(std::move(area));
    }
    if (asked_.add(question) == answers_.size()) {
        answers_.push_back(answers_[name]);
    }
    charge(question.size() + 64);
    return answers_[name];
}

// No arc leads back to an area with the same monotone facts, or it would be inside it; so this search meets no cycle.
Goals Areas::reachableGoals(ComponentId component, const FactSet& held) {
    struct Frame {
        AreaId area;
        std::size_t nextExit;
        Goals goals;
    };
    const AreaId first = areaAt(component, held, nothing_);
    std::vector<Frame> frames;
    if (!areas_[first].reachableGoals) {
        frames.push_back({first, 0, areas_[first].goals});
    }
    while (!frames.empty()) {
        Frame& frame = frames.back();
        const Area& area = areas_[frame.area];
        // Nobody asks what else lies beyond a win.
        if (frame.nextExit == area.exits.size() || (frame.goals & goal::win) != 0) {
            areas_[frame.area].reachableGoals = frame.goals;
            frames.pop_back();
            continue;
        }
        const Arc& exit = *area.exits[frame.nextExit];
        const AreaId next = areaAt(exit.to, with(area.held, grants(exit.step.edge.label)), nothing_);
        if (areas_[next].reachableGoals) {
            frame.goals |= *areas_[next].reachableGoals;
            ++frame.nextExit;
        } else {
            frames.push_back({next, 0, areas_[next].goals});
        }
    }
    return *areas_[first].reachableGoals;
}

} // namespace wend::prover
