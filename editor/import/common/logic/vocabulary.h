#pragma once

#include "editor/import/common/logic/term_parser.h"

/// Says in common terms what each language's own words mean. A word that is not known stays as it is, to be refused
/// by name if it is ever needed.
namespace wend::importing {

/// Variables that a story format keeps by itself. No author's variable has their sigil.
inline const std::string historyVariable = "#history";
inline const std::string turnsVariable = "#turns";
/// SugarCube's place for constants, which passages and JavaScript can both fill.
inline const std::string setupVariable = "setup";

/// The sum, which undoes an earlier one of the opposite amount.
Term plus(Term term, double amount);
/// Our position for JavaScript's index, which counts from 0, or from the end if it is written with a minus.
Term positionIn(const Term& list, Term index);

Term named(const std::string& word, Dialect dialect);
Term function(const std::string& name, std::vector<Term> arguments, Dialect dialect);
Term method(Term owner, const std::string& name, std::vector<Term> arguments, Dialect dialect);
Term operation(const std::string& name, Term left, Term right);
/// `owner.name`
Term field(Term owner, const std::string& name);
/// `owner[index]`, which counts from 0.
Term indexed(Term owner, Term index);
/// Harlowe's `owner's key`, which counts from 1.
Term property(Term owner, Term key);

/// Whether a Harlowe macro only changes how its hook looks.
bool isStyleMacro(std::string_view plainName);

} // namespace wend::importing
