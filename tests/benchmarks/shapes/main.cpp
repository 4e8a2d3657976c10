#include "tests/benchmarks/shapes/gestures.h"
#include "tests/support/window/author.h"

#include <QApplication>

#include <algorithm>
#include <cstdio>

namespace {

using namespace wend::benchmark;

/// The player's dimension. Its game is that of "moves".
constexpr Shape transcript{"transcript", 5000};

std::vector<Timing> timingsOf(const Shape& shape, int count) {
    return shape.name == transcript.name ? timePlayer(count) : timeEditor(shape, count);
}

/// Prints the slowest keystroke, the slowest other gesture and any that misses its limit. Gives whether none does.
bool report(const Shape& shape, bool showsAll, bool isLargeOnly) {
    const std::vector<Timing> large = timingsOf(shape, 10 * shape.usual);
    const std::vector<Timing> usual = isLargeOnly ? std::vector<Timing>() : timingsOf(shape, shape.usual);
    std::printf("%-32s %8d %8d\n", std::string(shape.name).c_str(), shape.usual, 10 * shape.usual);
    bool isWithinLimits = true;
    for (std::size_t i = 0; i < large.size(); ++i) {
        const Timing& timing = large[i];
        const bool isMissed = timing.time > timing.limit;
        const auto isSlower = [&](const Timing& other) {
            return other.limit == timing.limit && other.time > timing.time;
        };
        if (showsAll || isMissed || std::ranges::none_of(large, isSlower)) {
            const std::string before = i < usual.size() ? QString::number(usual[i].time, 'f', 1).toStdString() : "";
            std::printf("  %-30s %8s %8.1f %s\n", timing.gesture.c_str(), before.c_str(), timing.time,
                        isMissed ? "MISSED" : "");
        }
        isWithinLimits = isWithinLimits && !isMissed;
    }
    return isWithinLimits;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStringList names = QApplication::arguments().mid(1);
    const bool showsAll = names.removeAll("--all") > 0;
    const bool isLargeOnly = names.removeAll("--large") > 0;
    std::vector<Shape> chosen(shapes().begin(), shapes().end());
    chosen.push_back(transcript);
    std::erase_if(chosen,
                  [&](const Shape& shape) { return !names.isEmpty() && !names.contains(wend::toQt(shape.name)); });
    if (std::ssize(chosen) < names.size()) {
        std::fputs("Usage: shapes_benchmark [--all] [--large] [DIMENSION...]\n"
                   "--all prints every gesture, and --large leaves out the usual size.\n",
                   stderr);
        return 2;
    }
    wend::test::prepareApplication();
    bool isWithinLimits = true;
    for (const Shape& shape : chosen) {
        try {
            isWithinLimits = report(shape, showsAll, isLargeOnly) && isWithinLimits;
        } catch (const std::exception& error) {
            std::printf("%s: %s\n", std::string(shape.name).c_str(), error.what());
            isWithinLimits = false;
        }
        std::fflush(stdout);
    }
    return isWithinLimits ? 0 : 1;
}
