#pragma once

#include <atomic>
#include <chrono>
#include <exception>

namespace wend::prover {

/// Thrown from work that has no use unless it is finished.
struct OutOfBudget : std::exception {};

/// How long some work may go on, and how much it may store.
struct Budget {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    std::size_t bytes = std::size_t{1} << 30U;
    const std::atomic<bool>* cancelled = nullptr;
    /// Set by other work that has made this needless.
    const std::atomic<bool>* overtaken = nullptr;

    bool isSpent() const {
        const auto isSet = [](const std::atomic<bool>* flag) { return flag && flag->load(std::memory_order_relaxed); };
        return isSet(cancelled) || isSet(overtaken) || Clock::now() >= deadline;
    }
    void check() const {
        if (isSpent()) {
            throw OutOfBudget();
        }
    }
    /// A share of the time that is left.
    Budget part(double share) const {
        const Clock::time_point now = Clock::now();
        return {now + std::chrono::duration_cast<Clock::duration>((deadline - now) * share), bytes, cancelled,
                overtaken};
    }
};

} // namespace wend::prover
