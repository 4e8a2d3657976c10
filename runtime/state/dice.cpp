#include "runtime/state/dice.h"

#include <numeric>

namespace wend {
namespace {

constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15U;

/// The output function of SplitMix64. Recorded games depend on it: it must never change.
std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

} // namespace

int seededDraw(std::uint32_t seed, Stream stream, std::uint64_t count, const Draw& draw) {
    const std::uint64_t origin = scramble((static_cast<std::uint64_t>(stream) << 32U | seed) + goldenStep);
    const std::uint64_t bits = scramble(origin + (count + 1) * goldenStep);
    if (draw.weights.empty()) {
        const auto outcomes = static_cast<std::uint64_t>(std::int64_t{draw.high} - draw.low + 1);
        return static_cast<int>(draw.low + static_cast<std::int64_t>(bits % outcomes));
    }
    const double total = std::accumulate(draw.weights.begin(), draw.weights.end(), 0.0);
    const double point = static_cast<double>(bits >> 11U) * 0x1p-53 * total;
    double passed = 0;
    int chosen = 0;
    for (std::size_t i = 0; i < draw.weights.size() && passed <= point; ++i) {
        chosen = draw.weights[i] > 0 ? static_cast<int>(i) : chosen;
        passed += draw.weights[i];
    }
    return draw.low + chosen;
}

} // namespace wend
