#pragma once

#include "editor/import/common/draft/imported.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace wend::importing {

/// Logic that has no form in Wend. The message is a sentence for the author.
struct Unconvertible : std::runtime_error {
    explicit Unconvertible(const std::string& message, Case::Kind kind = Case::Kind::Logic)
        : std::runtime_error(message), kind(kind) {}
    Case::Kind kind;
};

/// Patterns are the importer's own expressions, in which Terms are named as they are and no word has a second meaning.
enum class Dialect : std::uint8_t { Harlowe, SugarCube, Chapbook, Yarn, Pattern };

constexpr bool isJavaScript(Dialect dialect) {
    return dialect == Dialect::SugarCube || dialect == Dialect::Chapbook;
}

/// An expression of any of the languages that are imported, with their different spellings made one.
struct Term {
    enum class Kind : std::uint8_t {
        Undefined,
        Null,
        Number,
        Boolean,
        Text,
        List,
        /// Its operands are keys and values in turn. Its text is "Map" for one of JavaScript's.
        Object,
        /// With its sigil. An object's field is a variable too: `$points.luck`.
        Variable,
        /// A name that is no variable.
        Word,
        /// An operator or a function that the Translator knows; or else the author's name for one, with `()` after it.
        /// `=` is an assignment, `==` is strict and `~=` is JavaScript's loose equality.
        Call,
    };

    Kind kind = Kind::Undefined;
    std::string text;
    /// A number, or 1 for `true`.
    double number = 0;
    std::vector<Term> operands;
    /// The same in all copies of one roll of the dice, which must come out the same. Otherwise 0.
    std::uint32_t roll = 0;
    /// A variable that play can come to before it is set, or an item that may lie past the end of its list.
    bool mayBeUnset = false;
    /// An item, or the items before one that is set, which the original cannot do without.
    bool needsItems = false;
    /// JavaScript's `+`, which makes a text of a list.
    bool coerces = false;

    static Term ofNumber(double number) { return {Kind::Number, {}, number, {}}; }
    static Term ofBoolean(bool flag) { return {Kind::Boolean, {}, flag ? 1.0 : 0.0, {}}; }
    static Term ofText(std::string text) { return {Kind::Text, std::move(text), 0, {}}; }
    static Term ofList(std::vector<Term> items) { return {Kind::List, {}, 0, std::move(items)}; }
    static Term variable(std::string name) { return {Kind::Variable, std::move(name), 0, {}}; }
    static Term word(std::string name) { return {Kind::Word, std::move(name), 0, {}}; }
    template <class... Terms>
    static Term call(std::string name, Terms... operands) {
        Term term{Kind::Call, std::move(name), 0, {}};
        (term.operands.push_back(std::move(operands)), ...);
        return term;
    }

    bool isCall(std::string_view name) const { return kind == Kind::Call && text == name; }
    bool isCall(std::string_view name, std::size_t count) const { return isCall(name) && operands.size() == count; }
    /// `.name` reads a field of its one operand. A method's name ends in brackets.
    bool isField() const {
        return kind == Kind::Call && text.starts_with('.') && !text.ends_with(')') && text != "..." &&
               operands.size() == 1;
    }
    bool isLiteral() const { return kind <= Kind::Text; }
    /// Nothing, 0, false or the empty text, which authors use alike for "not yet".
    bool isBlank() const { return isLiteral() && number == 0 && text.empty(); }
    bool rollsDice() const { return isCall("random") || isCall("either") || isCall("shuffled"); }
    bool operator==(const Term& other) const {
        return kind == other.kind && text == other.text && number == other.number && operands == other.operands;
    }
};

/// Visits a term and all inside it, outermost first. The visitor may replace what it is given.
template <class T, class Visit>
void forEachTerm(T& term, const Visit& visit) {
    visit(term);
    for (auto& operand : term.operands) {
        forEachTerm(operand, visit);
    }
}

/// Innermost first, so that the visitor can replace a term without meeting its replacement.
template <class Visit>
void rewriteTerm(Term& term, const Visit& visit) {
    for (Term& operand : term.operands) {
        rewriteTerm(operand, visit);
    }
    visit(term);
}

/// Whether the test holds for the term or for any inside it.
template <class Test>
bool anyTerm(const Term& term, const Test& test) {
    return test(term) || std::ranges::any_of(term.operands, [&](const Term& part) { return anyTerm(part, test); });
}

/// It rolls no dice, so it can be worked out twice.
inline bool isDeterministic(const Term& term) {
    return !anyTerm(term, std::mem_fn(&Term::rollsDice));
}

/// Whether the word is among those of a list with a space between each.
constexpr bool isAmong(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); at != std::string_view::npos && !word.empty();
         at = list.find(word, at + 1)) {
        if ((at == 0 || list[at - 1] == ' ') && (at + word.size() == list.size() || list[at + word.size()] == ' ')) {
            return true;
        }
    }
    return false;
}

} // namespace wend::importing
