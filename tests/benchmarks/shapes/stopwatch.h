#pragma once

#include <functional>
#include <string>
#include <vector>

/// Times here are the UI thread's processor time, in milliseconds, which other work on the machine changes little.
namespace wend::benchmark {

struct Timing {
    std::string gesture;
    double time = 0;
    double limit = 0;
};

class Stopwatch {
public:
    static constexpr double keystrokeLimit = 16;
    static constexpr double gestureLimit = 100;

    void time(const std::string& gesture, const std::function<void()>& action);
    /// The median of several.
    void timeKeystroke(const std::string& gesture, const std::function<void()>& action);
    /// For what lets events through as it goes: the longest stretch in which it does not.
    void timeLongestStall(const std::string& gesture, const std::function<void()>& action);

    const std::vector<Timing>& timings() const { return timings_; }

private:
    std::vector<Timing> timings_;
};

} // namespace wend::benchmark
