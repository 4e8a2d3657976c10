#pragma once

#include "editor/analysis/prover/symbolic/state_layout.h"

#include <cstdint>
#include <iterator>
#include <set>

namespace wend::prover {

/// The stances whose sets have grown. Any order reaches the same fixed point.
class Worklist {
public:
    enum class Order : std::uint8_t {
        /// It finishes with a part of the map before it moves on, at every scale, so news crosses the whole map a few
        /// times and not once for each key.
        Nearby,
        /// Working backwards, it comes to what lies early on the map last, so a plan fetches that first.
        FarthestFirst,
    };

    explicit Worklist(const StateLayout& layout, Order order = Order::Nearby) : layout_(layout), order_(order) {}

    bool isEmpty() const { return keys_.empty(); }

    void add(StanceId stance) {
        const std::uint64_t rank = stance == 0 ? 0 : layout_.rankOf(layout_.stance(stance).here);
        keys_.insert(rank << 32U | stance);
    }

    StanceId take() {
        // Nearby is what shares most leading bits with the last.
        auto next = order_ == Order::Nearby ? keys_.upper_bound(last_) : keys_.end();
        if (next == keys_.end() || (next != keys_.begin() && (*std::prev(next) ^ last_) < (*next ^ last_))) {
            --next;
        }
        last_ = *next;
        keys_.erase(next);
        return static_cast<StanceId>(last_);
    }

private:
    const StateLayout& layout_;
    Order order_;
    std::set<std::uint64_t> keys_;
    std::uint64_t last_ = 0;
};

} // namespace wend::prover
