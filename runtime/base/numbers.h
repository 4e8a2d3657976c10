#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>

/// Numbers are doubles, which cannot hold 0.1, and they print to ten decimal places. These make them behave as they
/// print. They use only steps that IEEE 754 defines exactly, so every platform agrees.
namespace wend {

/// The number that the player reads. Rounding to a whole number starts from this.
double asPrinted(double number);

/// Below, at or above 0 as `a` prints below, equal to or above `b`.
inline double compareAsPrinted(double a, double b) {
    const double difference = a - b;
    return difference == 0 || std::abs(difference) > 1e-9 ? difference : asPrinted(a) - asPrinted(b);
}

/// Arithmetic that lands on the decimal that it would land on by hand, so that errors do not build up: 0.3 - 0.1 is
/// exactly 0.2. A result that no short decimal is near, such as a third, keeps its full precision.
double decimalSum(double a, double b);
double decimalProduct(double a, double b);
double decimalQuotient(double dividend, double divisor);
/// It has the divisor's sign, so that (day - 1) % 7 wraps round.
double decimalRemainder(double dividend, double divisor);

/// Whether a language tag stands for one that writes 0,5.
bool writesDecimalComma(std::string_view language);
/// A number as a reader types it: digits of any script, a point or a comma before the decimals, and groups of
/// thousands. Where "1,500" or "1.500" could be either, the game's language decides.
std::optional<double> parseTypedNumber(std::string_view text, std::string_view language);
/// A spelling that `parseTypedNumber` reads as this number in every language.
std::string typedForm(double number);

} // namespace wend
