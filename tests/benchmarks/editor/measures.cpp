#include "tests/benchmarks/editor/measures.h"

#include <QElapsedTimer>

#include <ctime>
#include <iostream>

namespace wend::benchmark {

double timeOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double threadTime() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double median(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

double medianTime(int repeats, const std::function<void(int)>& action) {
    std::vector<double> times(repeats);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        times[repeat] = timeOf([&] { action(repeat); });
    }
    return median(std::move(times));
}

void print(const char* name, double value) {
    std::cout << name << ' ' << value << '\n';
}

void require(bool hasHappened, const char* what) {
    if (!hasHappened) {
        throw std::runtime_error(std::string("The benchmark failed to ") + what);
    }
}

} // namespace wend::benchmark
