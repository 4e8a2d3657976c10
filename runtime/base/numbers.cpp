#include "runtime/base/numbers.h"

#include "runtime/base/characters.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace wend {
namespace {

#include "runtime/base/tables/decimal_commas.inc"

/// Nearly every number in a game is, and none of them needs mending.
bool isSmallWhole(double number) {
    return std::abs(number) <= std::numeric_limits<std::int32_t>::max() && static_cast<std::int32_t>(number) == number;
}

/// Moves a result to the nearest decimal with 13 significant digits, if no more than the error of one operation on
/// numbers of that `magnitude` lies between them.
double withoutDrift(double result, double magnitude) {
    if (isSmallWhole(result) || magnitude >= 1e13) {
        return result;
    }
    double scale = 1;
    // 1e22 is the last power of ten that a double holds exactly.
    while (magnitude * scale < 1e12 && scale < 1e22) {
        scale *= 10;
    }
    const double decimal = std::round(result * scale) / scale;
    const double errorBound = 2 * std::numeric_limits<double>::epsilon() * magnitude;
    return std::abs(decimal - result) <= errorBound ? decimal : result;
}

/// The same number in ASCII. A mark that can only group thousands becomes a space, and one that can only start the
/// decimals becomes a semicolon; points and commas are left to be judged.
std::string inAscii(std::string_view text) {
    std::string ascii;
    for (const char32_t character : toUtf32(text)) {
        if (const std::optional<int> digit = digitValue(character)) {
            ascii += static_cast<char>('0' + *digit);
        } else if (isWhiteSpace(character) || std::u32string_view(U"'’٬").find(character) != std::u32string::npos) {
            ascii += ' ';
        } else if (character == U'٫') {
            ascii += ';';
        } else if (character == U'−') {
            ascii += '-';
        } else if (character >= U'＋' && character <= U'．') {
            ascii += static_cast<char>(character - U'＋' + '+');
        } else if (character < 0x80 && character != ';') {
            ascii += static_cast<char>(character);
        } else if (describeInvisible(toUtf8({&character, 1})).empty()) {
            ascii += '?';
        }
    }
    return ascii;
}

/// The digits of "12,345,678", or of India's "1,23,45,678"; nothing if they are not grouped so.
std::optional<std::string> ungrouped(std::string_view whole) {
    const std::size_t firstMark = whole.find_first_of("., ");
    if (firstMark == std::string_view::npos) {
        return std::string(whole);
    }
    const std::vector<std::string_view> groups = split(whole, whole[firstMark]);
    if (groups.front().empty() || groups.front().size() > 3 || groups.front().starts_with('0') ||
        groups.back().size() != 3) {
        return std::nullopt;
    }
    std::string digits;
    for (const std::string_view group : groups) {
        const bool fits = digits.empty() || group.size() == 2 || group.size() == 3;
        if (!fits || !std::all_of(group.begin(), group.end(), isDigit)) {
            return std::nullopt;
        }
        digits += group;
    }
    return digits;
}

} // namespace

bool writesDecimalComma(std::string_view language) {
    const std::string primary = primaryLanguage(language);
    const std::size_t lastSubtag = language.find_last_of("-_");
    const std::string region =
        lastSubtag == std::string_view::npos ? "" : primaryLanguage(language.substr(lastSubtag + 1));
    return std::binary_search(decimalCommaLanguages.begin(), decimalCommaLanguages.end(), primary) !=
           std::binary_search(regionsThatDiffer.begin(), regionsThatDiffer.end(), primary + '-' + region);
}

double asPrinted(double number) {
    if (isSmallWhole(number) || std::abs(number) >= 1e5) {
        return number;
    }
    return std::round(number * 1e10) / 1e10;
}

double decimalSum(double a, double b) {
    const double sum = a + b;
    return withoutDrift(sum, std::max({std::abs(a), std::abs(b), std::abs(sum)}));
}

double decimalProduct(double a, double b) {
    return withoutDrift(a * b, std::abs(a * b));
}

double decimalQuotient(double dividend, double divisor) {
    return withoutDrift(dividend / divisor, std::abs(dividend / divisor));
}

double decimalRemainder(double dividend, double divisor) {
    double remainder = 0;
    if (isSmallWhole(dividend) && isSmallWhole(divisor)) {
        // Several times as quick as fmod.
        remainder = static_cast<std::int32_t>(dividend) % static_cast<std::int32_t>(divisor);
    } else {
        remainder = withoutDrift(std::fmod(dividend, divisor), std::max(std::abs(dividend), std::abs(divisor)));
    }
    if (compareAsPrinted(remainder, 0) == 0 || compareAsPrinted(std::abs(remainder), std::abs(divisor)) == 0) {
        return 0;
    }
    return (remainder < 0) == (divisor < 0) ? remainder : decimalSum(remainder, divisor);
}

std::optional<double> parseTypedNumber(std::string_view text, std::string_view language) {
    const std::string ascii = inAscii(text);
    std::string_view digits = trimmed(ascii);
    std::string plain;
    if (digits.starts_with('-') || digits.starts_with('+')) {
        plain = digits.front();
        digits.remove_prefix(1);
    }
    if (digits.starts_with('-') || digits.starts_with('+')) {
        return std::nullopt;
    }
    const std::size_t point = digits.find_last_of(".,;");
    const char groupMark = writesDecimalComma(language) ? '.' : ',';
    const bool mayBeWhole =
        point == std::string_view::npos || digits[point] == groupMark || digits.find(digits[point]) != point;
    if (const std::optional<std::string> whole = mayBeWhole ? ungrouped(digits) : std::nullopt) {
        return parseNumber(plain + *whole);
    }
    if (point == std::string_view::npos || digits.find(digits[point]) != point) {
        return std::nullopt;
    }
    const std::optional<std::string> whole = point == 0 ? "0" : ungrouped(digits.substr(0, point));
    if (!whole) {
        return std::nullopt;
    }
    return parseNumber(plain + *whole + '.' + std::string(digits.substr(point + 1)));
}

std::string typedForm(double number) {
    const std::string digits = formatNumber(number);
    const std::size_t point = digits.find('.');
    const bool looksGrouped = point != std::string::npos && digits.size() - point == 4;
    return looksGrouped ? digits + '0' : digits;
}

} // namespace wend
