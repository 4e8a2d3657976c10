#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace wend {

/// Which form a language gives a word after a number, by the rules of Unicode's CLDR. A number counts as Wend prints
/// it.
class PluralRules {
public:
    /// English, for an empty tag and for one that CLDR lacks.
    explicit PluralRules(std::string_view language);
    /// Takes what `number` gave.
    explicit PluralRules(int number) : row_(static_cast<std::size_t>(number)) {}

    int number() const { return static_cast<int>(row_); }
    /// Those that the language has of zero, one, two, few, many and other, in that order.
    std::vector<std::string_view> categories() const;
    /// A position among those.
    std::size_t categoryOf(double count) const;

private:
    std::size_t row_;
};

} // namespace wend
