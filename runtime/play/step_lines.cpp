#include "runtime/play/step_lines.h"

#include "runtime/base/input_error.h"
#include "runtime/base/json.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <charconv>
#include <cmath>

namespace wend {

std::vector<std::int32_t> parseDice(std::string_view numbers) {
    std::vector<std::int32_t> outcomes;
    for (const std::string_view word : words(numbers)) {
        const std::optional<double> number = parseNumber(word);
        if (!number || *number != std::floor(*number) || std::abs(*number) > limits::largestRandom) {
            throw InputError("Dice come out as whole numbers, as in \"dice 3 5\"; " + inQuotes(word) + " is not one.");
        }
        outcomes.push_back(static_cast<std::int32_t>(*number));
    }
    if (outcomes.empty() || outcomes.size() > limits::pendingEvents) {
        throw InputError("Give from 1 to " + std::to_string(limits::pendingEvents) + " outcomes, as in \"dice 3 5\".");
    }
    return outcomes;
}

std::uint32_t parseSeed(std::string_view number) {
    std::uint64_t seed = 0;
    const char* end = number.data() + number.size();
    if (const auto read = std::from_chars(number.data(), number.data() + number.size(), seed);
        read.ec != std::errc() || read.ptr != end) {
        throw InputError("A seed is a whole number, 0 or more; " + inQuotes(number) + " is not one.");
    }
    return static_cast<std::uint32_t>(seed ^ (seed >> 32U));
}

bool isSilent(std::string_view line) {
    const std::string_view word = splitFirstWord(line).first;
    return word == "dice" || word == "seed";
}

} // namespace wend
