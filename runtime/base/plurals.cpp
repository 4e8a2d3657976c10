#include "runtime/base/plurals.h"

#include "runtime/base/json.h"
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace wend {
namespace {

struct PluralRow {
    /// In small letters, each between spaces.
    std::string_view languages;
    /// "one:i = 1 and v = 0;other:", with conditions as Unicode Technical Standard 35 writes them.
    std::string_view rules;
};

#include "runtime/base/tables/plural_rules.inc"

std::size_t pluralRowOf(std::string_view language) {
    std::string tag(language);
    std::transform(tag.begin(), tag.end(), tag.begin(), [](char c) { return c == '_' ? '-' : asciiLower(c); });
    for (const std::string& wanted : {tag, primaryLanguage(language), std::string("en")}) {
        for (std::size_t row = 0; row < pluralRows.size(); ++row) {
            if (pluralRows[row].languages.find(' ' + wanted + ' ') != std::string_view::npos) {
                return row;
            }
        }
    }
    return 0;
}

/// The number itself, its whole part, how many decimals it has, or those as a number. Its exponent is always 0.
double pluralOperand(char name, double number) {
    if (name == 'n' || name == 'i') {
        return name == 'n' ? number : std::floor(number);
    }
    if (name == 'e' || number == std::floor(number)) {
        return 0;
    }
    const std::string digits = formatNumber(number);
    const std::string_view decimals = std::string_view(digits).substr(digits.find('.') + 1);
    return name == 'v' || name == 'w' ? static_cast<double>(decimals.size()) : parseNumber(decimals).value_or(0);
}

/// "2..4,22"
bool isAmongRanges(double value, std::string_view ranges) {
    const auto hasIt = [value](std::string_view range) {
        const std::vector<std::string_view> ends = split(range, '.');
        return value >= parseNumber(ends.front()).value_or(0) && value <= parseNumber(ends.back()).value_or(0);
    };
    const std::vector<std::string_view> all = split(ranges, ',');
    return value == std::floor(value) && std::any_of(all.begin(), all.end(), hasIt);
}

/// Relations such as "i % 10 != 2..4", joined by "and" and by "or".
bool meetsPluralCondition(std::string_view condition, double number) {
    const std::vector<std::string_view> terms = words(condition);
    bool holds = true;
    for (std::size_t at = 0; at < terms.size(); at += 4) {
        double value = pluralOperand(terms[at].front(), number);
        if (terms[at + 1] == "%") {
            value = std::fmod(value, parseNumber(terms[at + 2]).value_or(1));
            at += 2;
        }
        holds = holds && isAmongRanges(value, terms[at + 2]) == (terms[at + 1] == "=");
        if (at + 3 < terms.size() && terms[at + 3] == "or") {
            if (holds) {
                return true;
            }
            holds = true;
        }
    }
    return holds;
}

} // namespace

PluralRules::PluralRules(std::string_view language) : row_(pluralRowOf(language)) {}

std::vector<std::string_view> PluralRules::categories() const {
    std::vector<std::string_view> names = split(pluralRows[row_].rules, ';');
    for (std::string_view& name : names) {
        name = name.substr(0, name.find(':'));
    }
    return names;
}

std::size_t PluralRules::categoryOf(double count) const {
    const std::vector<std::string_view> rules = split(pluralRows[row_].rules, ';');
    const auto found = std::find_if(rules.begin(), rules.end(), [&](std::string_view rule) {
        return meetsPluralCondition(rule.substr(rule.find(':') + 1), std::abs(asPrinted(count)));
    });
    return static_cast<std::size_t>(found - rules.begin());
}

} // namespace wend
