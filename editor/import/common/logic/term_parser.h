#pragma once

#include "editor/import/common/logic/scanning.h"
#include "editor/import/common/logic/term.h"

// One precedence-climbing parser for the expressions of all the imported languages.
namespace wend::importing {

/// Terms with commas, semicolons or line breaks between them. Throws Unconvertible.
std::vector<Term> parseTerms(std::string_view source, Dialect dialect);
/// Exactly one.
Term parseTerm(std::string_view source, Dialect dialect);

} // namespace wend::importing
