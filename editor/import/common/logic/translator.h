#pragma once

#include "editor/import/common/logic/procedures.h"
#include "editor/import/common/logic/vocabulary.h"

namespace wend::importing {

/// An expression in Wend's own language.
struct Code {
    std::string text;
    /// The ids of the variables that it reads.
    std::vector<std::string> reads;
    bool rollsDice = false;
    Sort sort = Sort::Unknown;
};

/// Writes terms as Wend's expressions and effects, with the meaning that they have in their own language.
/// Each function throws Unconvertible.
class Translator {
public:
    /// Gives the expression for a call whose meaning depends on the story (`visits`, `here`), or nothing.
    using Context = std::function<std::optional<std::string>(const Term& call)>;

    /// What comes with the terms of one statement.
    struct Extras {
        /// These must run before it: they work out what no expression of Wend's can.
        Effects preparation;
        /// The cases in which Wend's result is not the original's.
        std::vector<std::string> cautions;
        /// What an assignment gives to its variable.
        Code given;
    };

    Translator(Variables& variables, Context context)
        : variables_(variables), procedures_(variables.draft), context_(std::move(context)) {}

    Code value(const Term& term, Sort wanted);
    Code condition(const Term& term) { return value(term, Sort::Boolean); }
    /// What printing it shows, in order. A piece of no sort is plain words, and any other an expression. `missing` is
    /// shown for `undefined` and `null`.
    std::vector<Code> printed(const Term& term, const Term& missing = Term::ofText(""));
    /// For an assignment.
    Effects effects(const Term& term);
    /// Ends a statement.
    Extras takeExtras();

    /// The names that the story's JavaScript may have defined are reported as that.
    bool hasScripts = false;

private:
    enum Precedence : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Whole };
    struct Emitted {
        std::string text;
        Precedence precedence = Whole;
        /// In brackets if it binds more loosely than that.
        std::string within(int least) const { return precedence < least ? '(' + text + ')' : text; }
    };

    static Emitted truth(bool holds) { return {holds ? "true" : "false"}; }
    static Emitted joined(const Emitted& left, std::string_view op, const Emitted& right, Precedence precedence);
    Type typeOf(const Term& term) const { return variables_.typeOf(term); }
    bool can(const Term& term, unsigned traits) const { return (typeOf(term).may & traits) != 0; }
    Sort sortOf(const Term& term) const;
    bool isJavaScript() const { return importing::isJavaScript(variables_.dialect); }
    void caution(const char* message) { extras_.cautions.emplace_back(message); }
    /// For a term that is about to become words.
    void checkDigits(const Term& term);
    /// Whether the list is sure to have so many items.
    bool reaches(const Term& list, const Term& position) const;
    /// For an item or a slice.
    void checkReach(const Term& call);
    /// Notes each roll of the dice that it has twice.
    Term noted(Term term);
    template <class... Terms>
    Emitted writeAs(std::string_view pattern, const Terms&... operands) {
        return write(noted(termFor(pattern, operands...)));
    }
    /// The id of a new variable, which the preparation sets to this.
    std::string kept(const std::string& expression, Sort sort);

    Emitted write(const Term& term) { return write(term, sortOf(term)); }
    Emitted write(const Term& term, Sort wanted);
    Emitted writeOwn(const Term& term);
    Emitted writeCall(const Term& call);
    Emitted writeList(const Term& list);
    Unconvertible refusal(const Term& term);

    // In coercions.cpp: what the other languages do where types meet.
    std::optional<Term> asChoice(const Term& term) const;
    Emitted converted(const Term& term, Sort wanted);
    Emitted asNumber(const Term& term);
    Term wordsOf(const Term& term, const std::optional<Term>& missing = {}) const;
    Emitted writeKind(const Term& term);
    Emitted isOfKind(const Term& term, unsigned kinds);
    Emitted logic(const Term& call);
    Emitted sameValue(const Term& left, const Term& right);
    Emitted equality(const Term& left, const Term& right, bool isLoose);
    Emitted order(const Term& call);
    void checkJoining(const Term& call);
    void checkFractions(const Term& call);
    Emitted arithmetic(const Term& call);

    std::optional<Emitted> numberFunction(const Term& call);
    std::optional<Emitted> sequenceFunction(const Term& call);
    Emitted item(const Term& call);
    Emitted runProcedure(const Term& call);

    Variables& variables_;
    Procedures procedures_;
    Context context_;
    Code code_;
    Extras extras_;
    /// The rolls that this statement needs more than once, each with its variable once it has one.
    std::map<std::uint32_t, std::string> repeated_;
    std::size_t steps_ = 0;
    /// Those of the list that is being set, for the gaps in what it is given.
    Sort items_ = Sort::Unknown;
};

} // namespace wend::importing
