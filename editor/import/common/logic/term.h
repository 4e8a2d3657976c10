#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace wend::importing {

/// Logic that has no form in Wend. The message is a sentence for the author.
class Unconvertible : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An expression of any of the languages that are imported, with their different spellings made one.
struct Term {
    enum class Kind : std::uint8_t {
        /// `null` or `undefined`.
        Nothing,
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
        /// An operator or a function, by its name in Wend or else by the author's. `=` is an assignment.
        Call,
    };

    Kind kind = Kind::Nothing;
    std::string text;
    /// A number, or 1 for `true`.
    double number = 0;
    std::vector<Term> operands;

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
    bool operator==(const Term&) const = default;
};

/// Visits a term and all inside it, outermost first. The visitor may replace what it is given.
template <class T, class Visit>
void forEachTerm(T& term, const Visit& visit) {
    visit(term);
    for (auto& operand : term.operands) {
        forEachTerm(operand, visit);
    }
}

/// It rolls no dice, so it can be worked out twice.
inline bool isDeterministic(const Term& term) {
    bool rolls = false;
    forEachTerm(term, [&](const Term& part) { rolls |= part.isCall("random") || part.isCall("either"); });
    return !rolls;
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
