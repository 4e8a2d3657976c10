#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The operators and the functions of the imported languages.
namespace wend::importing {

enum Binding : std::uint8_t { Assigning, Choosing, Either, Both, Equating, Comparing, Adding, Multiplying, Signing };

struct Spelling {
    std::string_view written;
    std::string_view meaning;
    Binding binding;

    bool compares() const { return binding == Equating || binding == Comparing; }
};

/// A spelling comes before any that it starts with.
inline constexpr auto spellings = std::to_array<Spelling>({{"===", "==", Equating},
                                                           {"!==", "!=", Equating},
                                                           {"==", "~=", Equating},
                                                           {"!=", "not ~=", Equating},
                                                           {"is not in", "not in", Comparing},
                                                           {"is in", "in", Comparing},
                                                           {"is not", "!=", Equating},
                                                           {"isnot", "!=", Equating},
                                                           {"is", "==", Equating},
                                                           {"eq", "~=", Equating},
                                                           {"neq", "not ~=", Equating},
                                                           {"<=", "<=", Comparing},
                                                           {">=", ">=", Comparing},
                                                           {"<", "<", Comparing},
                                                           {">", ">", Comparing},
                                                           {"lte", "<=", Comparing},
                                                           {"lt", "<", Comparing},
                                                           {"gte", ">=", Comparing},
                                                           {"gt", ">", Comparing},
                                                           {"contains", "contains", Comparing},
                                                           {"does not contain", "not contains", Comparing},
                                                           {"&&=", "and", Assigning},
                                                           {"||=", "or", Assigning},
                                                           {"?\?=", "??", Assigning},
                                                           {"+=", "+", Assigning},
                                                           {"-=", "-", Assigning},
                                                           {"*=", "*", Assigning},
                                                           {"/=", "/", Assigning},
                                                           {"%=", "%", Assigning},
                                                           {"=", "=", Assigning},
                                                           {"to", "=", Assigning},
                                                           {"into", "into", Assigning},
                                                           {"&&", "and", Both},
                                                           {"and", "and", Both},
                                                           {"||", "or", Either},
                                                           {"or", "or", Either},
                                                           {"xor", "^", Either},
                                                           {"^", "^", Either},
                                                           {"??", "??", Either},
                                                           {"?", "when", Choosing},
                                                           {"+", "+", Adding},
                                                           {"-", "-", Adding},
                                                           {"**", "pow", Signing},
                                                           {"*", "*", Multiplying},
                                                           {"/", "/", Multiplying},
                                                           {"%", "%", Multiplying}});

/// A function of one language or several. A method's name starts with a dot, and its owner is its first operand.
struct Meaning {
    /// Of Harlowe, JavaScript, its `Math`, Yarn and the patterns themselves, by their initials.
    std::string_view languages;
    std::string_view names;
    /// How many operands the pattern has. With a minus, its last is the list of all that are left.
    int count;
    std::string_view pattern;
    /// With this, the pattern is for each of those that are left, and the results are joined.
    std::string_view joiner = {};
};

/// The first that fits counts.
inline constexpr auto meanings = std::to_array<Meaning>({
    // Where JavaScript's index and Harlowe's position lie, when each may count from the end.
    {"P", "offset", 2, "when(b < 0, length(a) + trunc(b), trunc(b))"},
    {"P", "place", 2, "when(b < 0, length(a) + b + 1, b)"},
    {"P", "rest", 2, "slice(a, b, length(a))"},
    {"P", "occurrences", 2, R"(quotient(length(a) - length(replaced(a, b, "")), max(1, length(b))))"},
    {"P", "omit", 2, "slice(a, 1, b - 1) + rest(a, b + 1)"},

    {"HMY", "abs", 1, "abs(a)"},
    {"HMY", "floor", 1, "floor(a)"},
    {"HMY", "ceil", 1, "ceil(a)"},
    {"HM", "round", 1, "floor(number(a) + 0.5)"},
    {"HMY", "trunc int", 1, "trunc(a)"},
    {"HM", "sign", 1, "when(number(a) < 0, -1, when(number(a) > 0, 1, 0))"},
    {"HM", "pow", 2, "pow(a, b)"},
    {"HMY", "min", -1, "number(a)", "min"},
    {"HMY", "max", -1, "number(a)", "max"},
    {"JM", "clamp .clamp", 3, "min(max(a, b), c)"},
    {"HJY", "num number Number", 1, "number(a)"},
    {"J", "parseFloat", 1, "number(leading(a))"},
    {"J", "parseInt", 1, "trunc(leading(a))"},
    {"Y", "round", 1, "even(a)"},
    {"Y", "round_places", 2, "even(a * pow(10, b)) / pow(10, b)"},
    {"Y", "inc", 1, "floor(a) + 1"},
    {"Y", "dec", 1, "ceil(a) - 1"},
    {"Y", "decimal", 1, "a - trunc(a)"},
    {"Y", "bool", 1, R"(when(kind(a) == "string", lower(a) == "true", bool(a)))"},
    {"Y", "string format_invariant", 1, R"(when(kind(a) == "boolean", when(a, "True", "False"), text(a)))"},

    {"MY", "random", 0, "random(0, 9999) / 10000"},
    {"HJ", "random", 1, "random(0, a)"},
    {"HJ", "random", 2, "random(a, b)"},
    {"J", "randomFloat", 1, "random(0, 9999) / 10000 * a"},
    {"J", "randomFloat", 2, "random(0, 9999) / 10000 * (b - a) + number(a)"},
    {"Y", "dice", 1, "random(1, a)"},
    {"Y", "random_range random_range_float", 2, "when(trunc(a) == a, random(a, b), random(a, b) + a - trunc(a))"},
    {"J", ".random", 1, "either(a)"},
    {"HJ", "either", -1, "either(a)"},
    {"H", "shuffled", -1, "shuffled(a)"},
    {"J", ".shuffle", 1, "a = shuffled(a)"},

    {"J", "def", 1, "defined(a)"},
    {"J", "ndef", 1, "not defined(a)"},
    {"J", "typeof", 1, R"(when(kind(a) == "null", "object", kind(a)))"},
    {"J", "delete", 1, "a = undefined"},
    {"J", "Boolean", 1, "bool(a)"},
    {"J", "clone", 1, "clone(a)"},

    {"H", "str string text", -1, "text(a)", "+"},
    {"J", "String .toString", 1, "text(a)"},
    {"HJ", "lowercase .toLowerCase", 1, "lower(a)"},
    {"HJ", "uppercase .toUpperCase", 1, "upper(a)"},
    {"J", ".toUpperFirst", 1, "upper(slice(stored(a), 1, 1)) + rest(stored(a), 2)"},
    {"H", "plural", 2, R"(text(a) + " " + b + when(abs(a) == 1, "", "s"))"},
    {"H", "plural", 3, R"(text(a) + " " + when(abs(a) == 1, b, c))"},
    {"H", "upperfirst", 1, "recased(a, 1, 0)"},
    {"H", "lowerfirst", 1, "recased(a, 0, 0)"},
    {"HJ", "trimmed .trim", 1, "trim(a)"},
    {"J", ".charAt", 2, "slice(a, trunc(b) + 1, trunc(b) + 1)"},
    {"J", ".substring", 2, "rest(a, trunc(b) + 1)"},
    {"J", ".substring", 3, "slice(a, trunc(min(b, c)) + 1, trunc(max(b, c)))"},
    {"J", ".substr", 3, "slice(rest(a, offset(a, b) + 1), 1, trunc(c))"},
    {"J", ".startsWith", 2, "position(stored(a), b) == 1"},
    {"J", ".endsWith", 2, "rest(stored(a), length(stored(a)) - length(text(b)) + 1) == text(b)"},
    {"J", ".replace", 3,
     "when(contains(a, b), slice(a, 1, position(a, b) - 1) + c + rest(a, position(a, b) + length(text(b))), a)"},
    {"J", ".replaceAll", 3, "replaced(a, b, c)"},
    {"H", "strreplaced stringreplaced replaced", 3, "replaced(c, a, b)"},
    {"J", ".repeat", 2, "repeated(a, b)"},
    {"H", "strrepeated stringrepeated", 2, "repeated(b, a)"},
    {"J", ".split", 2, "split(a, b)"},

    {"H", "a array", -1, "a"},
    {"H", "ds dataset", -1, "dataset(unique(a))"},
    {"H", "range", 2, "range(min(a, b), max(a, b))"},
    {"H", "reversed", -1, "reversed(a)"},
    {"H", "nth", -2, "item(b, mod(a - 1, length(b)) + 1)"},
    {"H", "substring subarray", 3, "slice(a, min(place(a, b), place(a, c)), max(place(a, b), place(a, c)))"},
    {"H", "joined", -2, "join(b, a)"},
    {"J", ".join", 1, R"(join(a, ","))"},
    {"J", ".join", 2, "join(a, b)"},
    {"HJ", "count .count", 2, "when(listed(a), length(a) - length(a - [b]), occurrences(a, b))"},
    {"J", ".includes .contains", 2, "contains(a, b)"},
    {"J", ".includesAll .containsAll", -2, "contains(a, b)", "and"},
    {"J", ".includesAny .containsAny", -2, "contains(a, b)", "or"},
    {"J", ".indexOf", 2, "position(a, b) - 1"},
    {"J", ".first", 1, "a[0]"},
    {"J", ".last", 1, "a[length(a) - 1]"},
    {"J", ".at", 2, "a[offset(a, b)]"},
    {"J", ".slice", 1, "clone(a)"},
    {"J", ".slice .substr", 2, "rest(a, offset(a, b) + 1)"},
    {"J", ".slice", 3, "slice(a, offset(a, b) + 1, offset(a, c))"},
    {"J", ".concat", 2, "a + clone(b)"},
    {"J", ".push", -2, "a = a + b"},
    {"J", ".unshift", -2, "a = b + a"},
    {"J", ".pushUnique", 2, "a = when(contains(a, b), a, a + [b])"},
    {"J", ".pushUnique", -2, "a = a + (unique(b) - a)"},
    {"J", ".delete .deleteAll", -2, "a = a - b"},
    {"J", ".deleteFirst", -2, "a = withoutFirst(a, b)"},
    {"J", ".deleteAt", 2, "a = omit(a, offset(a, b) + 1)"},
    {"J", ".splice", 3, "a = slice(a, 1, offset(a, b)) + rest(a, max(offset(a, b), 0) + max(c, 0) + 1)"},
    {"J", ".reverse", 1, "a = reversed(a)"},

    {"H", "history", 0, "history"},
    {"H", "passage", 0, "passage"},
    {"J", "passage", 0, "here()"},
    {"J", "previous", 0, "earlier()"},
    {"J", "turns", 0, "turns"},
    {"J", "tags", 0, "tags()"},
    {"J", "visited", 0, "visits(here())"},
    {"J", "visited", -1, "visits(a)", "min"},
    {"J", "hasVisited", -1, "visits(a) > 0", "and"},
    {"HY", "visited", 1, "visits(a) > 0"},
    {"Y", "visited_count", 1, "visits(a)"},
    {"J", "variables", 0, "State.variables"},
});

} // namespace wend::importing
