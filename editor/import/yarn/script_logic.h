#pragma once

#include "editor/import/common/logic/translator.h"
#include "editor/import/yarn/script.h"

namespace wend::importing::yarn {

void forEachStatement(Statements& statements, const std::function<void(Statement&)>& visit);

/// The variables of a script, and the Wend for its expressions. What cannot be converted goes to `objected`.
class ScriptLogic {
public:
    using Objection = std::function<void(Case::Kind kind, const std::string& message, const std::string& source)>;
    /// Takes an effect that must run before the expression at hand is read.
    using Preparation = std::function<void(model::Effect)>;

    /// Puts values in the place of the script's enum cases and smart variables.
    ScriptLogic(Script& script, Draft& draft, Objection objected, Preparation prepare);

    /// The title as the script has it; empty if it has no such node.
    std::string findTitle(std::string title) const;
    /// The id of the variable that counts a node's visits; empty if nothing asks for them.
    std::string counterOf(const std::string& title);

    std::optional<Code> value(const Formula& formula, Sort wanted);
    std::optional<model::Effect> assignment(const Formula& formula);
    /// Gives the variable its first value.
    void declare(const Formula& formula);
    /// The words of a line or an option.
    std::string text(const Statement& line);

private:
    std::string text(const std::vector<Span>& spans);
    void nameEnums(Term& term, const Script& script);
    void substitute(Term& term, std::size_t& budget) const;
    std::optional<std::string> visits(const Term& call);
    template <class Work>
    auto attempt(const Formula& formula, const Work& work) -> std::optional<decltype(work())>;

    Draft& draft_;
    Objection objected_;
    Preparation prepare_;
    Variables variables_;
    Translator translator_;
    /// With whether its visits are counted.
    std::map<std::string, bool> titles_;
    /// The enum of each variable that holds one.
    std::map<std::string, std::string> enums_;
    std::map<std::string, Term> meanings_;
    /// By title, for the nodes whose visits are asked for.
    std::map<std::string, std::string> counters_;
};

} // namespace wend::importing::yarn
