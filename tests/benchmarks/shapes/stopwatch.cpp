#include "tests/benchmarks/shapes/stopwatch.h"

#include "tests/benchmarks/editor/measures.h"

#include <QTimer>

#include <algorithm>
#include <utility>

namespace wend::benchmark {
namespace {

double threadTimeOf(const std::function<void()>& action) {
    const double start = threadTime();
    action();
    test::Author::settle();
    return threadTime() - start;
}

} // namespace

void Stopwatch::time(const std::string& gesture, const std::function<void()>& action) {
    timings_.push_back({gesture, threadTimeOf(action), gestureLimit});
}

void Stopwatch::timeKeystroke(const std::string& gesture, const std::function<void()>& action) {
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return threadTimeOf(action); });
    timings_.push_back({gesture, median(times), keystrokeLimit});
}

void Stopwatch::timeLongestStall(const std::string& gesture, const std::function<void()>& action) {
    double longest = 0;
    double last = threadTime();
    const auto beat = [&] {
        const double now = threadTime();
        longest = std::max(longest, now - std::exchange(last, now));
    };
    QTimer heart;
    heart.callOnTimeout(beat);
    heart.start(2);
    action();
    beat();
    timings_.push_back({gesture, longest, gestureLimit});
}

} // namespace wend::benchmark
