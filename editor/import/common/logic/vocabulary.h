#pragma once

#include "editor/import/common/logic/term_parser.h"

/// Says in common terms what each language's own words mean. A word that is not known stays as it is, to be refused
/// by name if it is ever needed.
namespace wend::importing {

/// A variable that a story format keeps by itself. No author's variable has its sigil.
inline const std::string historyVariable = "#history";
/// SugarCube's place for constants, which passages and JavaScript can both fill.
inline const std::string setupVariable = "setup";

/// A random fraction is one of so many, as the patterns have it.
constexpr double randomFractions = 10'000;

/// The term that a pattern spells, with the operands in the place of `a`, `b` and so on, and its constants worked out.
/// The pattern must last as long as the program.
Term filledIn(std::string_view pattern, const std::vector<Term>& operands);
template <class... Terms>
Term termFor(std::string_view pattern, const Terms&... operands) {
    return filledIn(pattern, {operands...});
}
/// Works out the outermost step of a term, if that needs nothing from play.
void foldConstants(Term& term);
/// The term of one item as it is, and of several with this operator between them.
Term joinedBy(const std::string& op, std::vector<Term> terms);

Term named(const std::string& word, Dialect dialect);
Term function(const std::string& name, std::vector<Term> arguments, Dialect dialect);
Term method(Term owner, const std::string& name, std::vector<Term> arguments, Dialect dialect);
Term operation(const std::string& name, Term left, Term right, Dialect dialect);
/// `owner.name`
Term field(Term owner, const std::string& name);
/// `owner[index]`, which counts from 0.
Term indexed(Term owner, Term index);
/// Harlowe's `owner's key`, which counts from 1.
Term property(Term owner, const Term& key);

/// Whether a Harlowe macro only changes how its hook looks.
bool isStyleMacro(std::string_view plainName);

} // namespace wend::importing
