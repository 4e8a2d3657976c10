#pragma once

#include "editor/analysis/prover/abstraction/relevance.h"

namespace wend::prover {

/// What to try when a question asks for one stored value. While that is only compared with constants, they cut all
/// answers into a few classes that play alike, and one answer of each class is enough.
struct Answers {
    std::vector<std::string> fixed;
    /// What the answer is compared with, where only play can tell the value.
    std::vector<std::pair<const compiled::Expr*, Scope>> rivals;
    /// Every other answer plays as one of these does.
    bool areComplete = true;
};

/// By stored value.
std::map<Index, Answers> answersFor(const Program& program, const Relevance& relevance);

/// Adds answers that equal a value, or an item of it, and that fall on each side of a number.
void addAnswersAround(const Value& value, Value::Kind wanted, std::vector<std::string>& answers);

} // namespace wend::prover
