#include "editor/export/book/sections/real_dice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace wend::book {
namespace {

constexpr std::array realSides{4, 6, 8, 10, 12, 20};
constexpr std::int64_t finestOdds = 1'000'000'000;

/// How often each result comes up, against the others.
std::vector<double> weightsOf(const Throw& dice) {
    if (!dice.weights.empty()) {
        return dice.weights;
    }
    const auto faces = static_cast<std::size_t>(dice.high - dice.low) + 1;
    std::vector<double> ways{1};
    for (int die = 0; die < dice.count; ++die) {
        std::vector<double> next(ways.size() + faces - 1);
        for (std::size_t sum = 0; sum < ways.size(); ++sum) {
            for (std::size_t face = 0; face < faces; ++face) {
                next[sum + face] += ways[sum];
            }
        }
        ways = std::move(next);
    }
    return ways;
}

/// Of the simplest fraction that a number from 0 to 1 is, as far as a game's arithmetic can tell. It is found as a
/// continued fraction, and is more than `finestOdds` if there is none.
std::int64_t denominatorOf(double share) {
    double earlier = 0;
    double denominator = 1;
    for (double rest = share; denominator <= finestOdds;) {
        const double numerator = share * denominator;
        if (std::round(numerator) > 0 && std::abs(numerator - std::round(numerator)) < 1e-13 * denominator) {
            return static_cast<std::int64_t>(denominator);
        }
        rest = 1 / (rest - std::floor(rest));
        earlier = std::exchange(denominator, std::floor(rest) * denominator + earlier);
    }
    return finestOdds + 1;
}

/// The smallest whole numbers in the same proportion. Empty if their sum would be more than `finestOdds`.
std::vector<int> sharesOf(const std::vector<double>& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::int64_t whole = 1;
    for (const double weight : weights) {
        whole = std::lcm(whole, denominatorOf(weight / total));
        if (whole > finestOdds) {
            return {};
        }
    }
    std::vector<int> shares;
    shares.reserve(weights.size());
    for (const double weight : weights) {
        shares.push_back(static_cast<int>(std::round(weight / total * static_cast<double>(whole))));
    }
    return shares;
}

/// A roll with at least so many results, all as likely. The fewer that are left over, the less often it is repeated.
Roll evenRollFor(int results) {
    if (results <= 6) {
        return {};
    }
    for (const int sides : realSides) {
        if (sides % results == 0) {
            return {Roll::Kind::Sum, 1, sides};
        }
    }
    if (const auto larger = std::ranges::lower_bound(realSides, results); larger != realSides.end()) {
        return {Roll::Kind::Sum, 1, *larger};
    }
    Roll digits{Roll::Kind::Digits, 2, 10};
    while (digits.highest() < results) {
        ++digits.count;
    }
    return digits;
}

void addRange(std::vector<Row>& rows, Index section, int from, int to) {
    auto row = std::ranges::find(rows, section, &Row::section);
    if (row == rows.end()) {
        rows.push_back({{{from, to}}, section});
    } else if (row->ranges.back().second + 1 == from) {
        row->ranges.back().second = to;
    } else {
        row->ranges.emplace_back(from, to);
    }
}

/// The game's own roll, if a reader can make it.
std::optional<Roll> ownRollOf(const Throw& dice) {
    if (dice.isDifference) {
        return Roll{Roll::Kind::Difference, dice.count, dice.high};
    }
    if (isOfRealDice(dice)) {
        return Roll{Roll::Kind::Sum, dice.count, dice.high};
    }
    return dice == Throw{1, 100} ? std::optional(Roll{Roll::Kind::Digits, 2, 10}) : std::nullopt;
}

} // namespace

int Roll::lowest() const {
    switch (kind) {
    case Kind::Sum: return count;
    case Kind::Difference: return count - count * sides;
    case Kind::Digits: break;
    }
    return 1;
}

int Roll::highest() const {
    switch (kind) {
    case Kind::Sum: return count * sides;
    case Kind::Difference: return count * sides - count;
    case Kind::Digits: break;
    }
    return static_cast<int>(std::lround(std::pow(sides, count)));
}

bool isOfRealDice(const Throw& dice) {
    return dice.low == 1 && dice.weights.empty() && !dice.isDifference &&
           std::ranges::binary_search(realSides, dice.high);
}

std::optional<Way> rollFor(const Throw& dice, const std::vector<Index>& sections) {
    Way way{.roll = ownRollOf(dice)};
    if (way.roll) {
        for (int result = way.roll->lowest(); const Index section : sections) {
            addRange(way.rows, section, result, result);
            ++result;
        }
        return way;
    }

    const std::vector<double> byResult = weightsOf(dice);
    Pool<Index> targets;
    std::vector<double> weights;
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const Index target = targets.add(sections[i]).first;
        weights.resize(targets.size());
        weights[target] += byResult[i];
    }
    const std::vector<int> shares = sharesOf(weights);
    if (shares.empty()) {
        return std::nullopt;
    }
    const int whole = std::accumulate(shares.begin(), shares.end(), 0);
    const Roll roll = evenRollFor(whole);
    int used = 0;
    for (Index target = 0; target < targets.size(); ++target) {
        const int width = shares[target] * (roll.highest() / whole);
        addRange(way.rows, targets[target], used + 1, used + width);
        used += width;
    }
    if (used < roll.highest()) {
        addRange(way.rows, none, used + 1, roll.highest());
    }
    way.roll = roll;
    return way;
}

} // namespace wend::book
