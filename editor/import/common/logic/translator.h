#pragma once

#include "editor/import/common/logic/variables.h"

namespace wend::importing {

/// An expression in Wend's own language.
struct Code {
    std::string text;
    /// The ids of the variables that it reads.
    std::vector<std::string> reads;
    bool rollsDice = false;
    Sort sort = Sort::Unknown;
};

/// Writes terms as Wend's expressions and effects, converting between types as the looser languages do by themselves.
/// Each function throws Unconvertible.
class Translator {
public:
    /// Gives the expression for a call whose meaning depends on the story (`visits`, `here`), or nothing.
    using Context = std::function<std::optional<std::string>(const Term& call)>;

    Translator(Variables& variables, Context context) : variables_(variables), context_(std::move(context)) {}

    Code value(const Term& term, Sort wanted);
    Code condition(const Term& term) { return value(term, Sort::Boolean); }
    /// What printing it shows, in order. A piece of no sort is plain words, and any other an expression.
    std::vector<Code> printed(const Term& term);
    /// For an assignment.
    model::Effect effect(const Term& term);

private:
    enum Precedence : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Whole };
    struct Emitted {
        std::string text;
        Precedence precedence = Whole;
        /// In brackets if it binds more loosely than that.
        std::string within(int least) const { return precedence < least ? '(' + text + ')' : text; }
    };

    Sort sortOf(const Term& term) const;
    Emitted write(const Term& term);
    Emitted write(const Term& term, Sort wanted);
    Emitted writeCall(const Term& call);
    Emitted writeList(const Term& list);
    Emitted asText(const Term& term);
    Emitted binary(const Term& call, Sort operands, Precedence precedence);
    Emitted comparison(const Term& call);
    Emitted arithmetic(const Term& call);
    std::optional<Emitted> numberFunction(const Term& call);
    std::optional<Emitted> textFunction(const Term& call);
    std::optional<Emitted> listFunction(const Term& call);

    Variables& variables_;
    Context context_;
    Code code_;
    /// Those of the list that is being set, for the gaps in what it is given.
    Sort items_ = Sort::Unknown;
};

} // namespace wend::importing
