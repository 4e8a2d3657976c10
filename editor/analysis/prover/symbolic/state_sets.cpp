#include "editor/analysis/prover/symbolic/state_sets.h"

#include <algorithm>
#include <functional>

namespace wend::prover {
namespace {

constexpr std::size_t mostMemos = std::size_t{1} << 20U;

std::size_t mixed(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
    const std::uint64_t sum = a * 0x9E3779B97F4A7C15U + b * 0xC2B2AE3D27D4EB4FU + c * 0x165667B19E3779F9U;
    return sum >> 32U;
}

} // namespace

StateSets::StateSets(const Budget& budget) : budget_(budget), nodes_(2), slots_(1024), memos_(1024) {}

std::size_t StateSets::bytes() const {
    return nodes_.capacity() * sizeof(Node) + slots_.size() * sizeof(StateSet) + memos_.size() * sizeof(Memo);
}

void StateSets::grow() {
    if (bytes() * 2 > budget_.bytes) {
        throw OutOfBudget();
    }
    slots_.assign(slots_.size() * 2, empty);
    nodes_.reserve(slots_.size() / 2);
    for (StateSet set = 2; set < nodes_.size(); ++set) {
        std::size_t slot = mixed(nodes_[set].atom, nodes_[set].without, nodes_[set].with);
        while (slots_[slot & (slots_.size() - 1)] != empty) {
            ++slot;
        }
        slots_[slot & (slots_.size() - 1)] = set;
    }
    if (memos_.size() < mostMemos) {
        memos_.assign(slots_.size(), {});
    }
}

StateSet StateSets::make(Atom atom, StateSet without, StateSet with) {
    if (with == empty) {
        return without;
    }
    if (nodes_.size() * 2 >= slots_.size()) {
        grow();
    }
    for (std::size_t slot = mixed(atom, without, with);; ++slot) {
        StateSet& set = slots_[slot & (slots_.size() - 1)];
        if (set == empty) {
            set = static_cast<StateSet>(nodes_.size());
            nodes_.push_back({atom, without, with});
        }
        if (const Node& node = nodes_[set]; node.atom == atom && node.without == without && node.with == with) {
            return set;
        }
    }
}

template <class Work>
StateSet StateSets::remembered(std::uint32_t operation, std::uint32_t a, std::uint32_t b, const Work& work) {
    const std::size_t hash = mixed(operation, a, b);
    if (const Memo& memo = memos_[hash & (memos_.size() - 1)];
        memo.operation == operation && memo.a == a && memo.b == b) {
        return memo.result;
    }
    if (++misses_ % 8192 == 0) {
        budget_.check();
    }
    const StateSet result = work();
    memos_[hash & (memos_.size() - 1)] = {operation, a, b, result};
    return result;
}

StateSet StateSets::unite(StateSet a, StateSet b) {
    if (a == empty || b == empty || a == b) {
        return a == empty ? b : a;
    }
    return remembered(Unite, std::min(a, b), std::max(a, b), [&] {
        if (nodes_[b].atom < nodes_[a].atom) {
            std::swap(a, b);
        }
        const Node x = nodes_[a];
        const Node y = nodes_[b];
        if (x.atom < y.atom) {
            return make(x.atom, unite(x.without, b), x.with);
        }
        return make(x.atom, unite(x.without, y.without), unite(x.with, y.with));
    });
}

StateSet StateSets::intersect(StateSet a, StateSet b) {
    if (a == empty || b == empty || a == b) {
        return a == b ? a : empty;
    }
    return remembered(Intersect, std::min(a, b), std::max(a, b), [&] {
        const Node x = nodes_[a];
        const Node y = nodes_[b];
        if (x.atom != y.atom) {
            return x.atom < y.atom ? intersect(x.without, b) : intersect(a, y.without);
        }
        return make(x.atom, intersect(x.without, y.without), intersect(x.with, y.with));
    });
}

StateSet StateSets::subtract(StateSet a, StateSet b) {
    if (a == empty || b == empty || a == b) {
        return a == b ? empty : a;
    }
    return remembered(Subtract, a, b, [&] {
        const Node x = nodes_[a];
        const Node y = nodes_[b];
        if (x.atom != y.atom) {
            return x.atom < y.atom ? make(x.atom, subtract(x.without, b), x.with) : subtract(a, y.without);
        }
        return make(x.atom, subtract(x.without, y.without), subtract(x.with, y.with));
    });
}

StateSet StateSets::below(StateSet set, Atom atom) const {
    const Atom first = digitOf(atom) == 0 ? atomOf(levelOf(atom) + 1, 0) : atom;
    while (nodes_[set].atom < first) {
        set = nodes_[set].without;
    }
    if (digitOf(atom) == 0) {
        return set;
    }
    return nodes_[set].atom == atom ? nodes_[set].with : empty;
}

StateSet StateSets::whereAtom(StateSet set, Atom atom) {
    const Node node = nodes_[set];
    if (levelOf(node.atom) >= levelOf(atom)) {
        return digitOf(atom) == 0 ? below(set, atom) : make(atom, empty, below(set, atom));
    }
    return remembered(Where, set, atom,
                      [&] { return make(node.atom, whereAtom(node.without, atom), whereAtom(node.with, atom)); });
}

StateSet StateSets::exceptAtom(StateSet set, Atom atom) {
    const Node node = nodes_[set];
    if (levelOf(node.atom) > levelOf(atom)) {
        return digitOf(atom) == 0 ? empty : set;
    }
    if (node.atom == atom) {
        return node.without;
    }
    return remembered(Except, set, atom, [&] {
        const bool isAbove = levelOf(node.atom) < levelOf(atom);
        return make(node.atom, exceptAtom(node.without, atom), isAbove ? exceptAtom(node.with, atom) : node.with);
    });
}

Change StateSets::changeOf(std::vector<std::pair<Level, Digit>> digits) {
    std::sort(digits.begin(), digits.end(), std::greater());
    Change change = noChange;
    for (const auto& [level, digit] : digits) {
        change = make(atomOf(level, digit), empty, change);
    }
    return change;
}

StateSet StateSets::image(StateSet set, Change change) {
    if (set == empty || change == noChange) {
        return set;
    }
    return remembered(Image, set, change, [&] {
        const Node first = nodes_[change];
        if (const Node node = nodes_[set]; levelOf(node.atom) < levelOf(first.atom)) {
            return make(node.atom, image(node.without, change), image(node.with, change));
        }
        StateSet merged = empty;
        StateSet rest = set;
        for (; levelOf(nodes_[rest].atom) == levelOf(first.atom); rest = nodes_[rest].without) {
            merged = unite(merged, nodes_[rest].with);
        }
        const StateSet changed = image(unite(merged, rest), first.with);
        return digitOf(first.atom) == 0 ? changed : make(first.atom, empty, changed);
    });
}

StateSet StateSets::sources(StateSet set, Change change, StateSet targets) {
    if (set == empty || targets == empty || change == noChange) {
        return intersect(set, targets);
    }
    return remembered(Sources + change, set, targets, [&] {
        const Node first = nodes_[change];
        const Node x = nodes_[set];
        const Node y = nodes_[targets];
        if (levelOf(std::min(x.atom, y.atom)) < levelOf(first.atom)) {
            if (x.atom != y.atom) {
                return x.atom < y.atom ? sources(x.without, change, targets) : sources(set, change, y.without);
            }
            return make(x.atom, sources(x.without, change, y.without), sources(x.with, change, y.with));
        }
        const StateSet rest = below(targets, first.atom);
        if (levelOf(x.atom) > levelOf(first.atom)) {
            return sources(set, first.with, rest);
        }
        return make(x.atom, sources(x.without, change, targets), sources(x.with, first.with, rest));
    });
}

Digit StateSets::sampleDigit(StateSet set, Level level) const {
    while (levelOf(nodes_[set].atom) <= level) {
        const Node& node = nodes_[set];
        if (node.without == empty && levelOf(node.atom) == level) {
            return digitOf(node.atom);
        }
        set = node.without == empty ? node.with : node.without;
    }
    return 0;
}

void StateSets::sample(StateSet set, Digits& digits) const {
    std::fill(digits.begin(), digits.end(), 0);
    while (set != origin) {
        const Node& node = nodes_[set];
        if (node.without == empty) {
            digits[levelOf(node.atom)] = digitOf(node.atom);
        }
        set = node.without == empty ? node.with : node.without;
    }
}

bool StateSets::contains(StateSet set, const Digits& state) const {
    for (Level level = 0; level < state.size() && set != empty; ++level) {
        set = below(set, atomOf(level, state[level]));
    }
    return set == origin;
}

bool StateSets::contains(StateSet set, StateSet single) const {
    while (set != empty && set != single && nodes_[set].atom <= nodes_[single].atom) {
        const bool hasAtom = nodes_[set].atom == nodes_[single].atom;
        set = hasAtom ? nodes_[set].with : nodes_[set].without;
        single = hasAtom ? nodes_[single].with : single;
    }
    return set == single;
}

double StateSets::count(StateSet set, std::unordered_map<StateSet, double>& known) const {
    if (set == empty || set == origin) {
        return set;
    }
    if (const auto found = known.find(set); found != known.end()) {
        return found->second;
    }
    const double sum = count(nodes_[set].without, known) + count(nodes_[set].with, known);
    known[set] = sum;
    return sum;
}

double StateSets::count(std::span<const StateSet> sets) const {
    std::unordered_map<StateSet, double> known;
    double sum = 0;
    for (const StateSet set : sets) {
        sum += count(set, known);
    }
    return sum;
}

} // namespace wend::prover
