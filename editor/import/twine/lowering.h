#pragma once

#include "editor/import/twine/fragments.h"

namespace wend::importing::twine {

/// A story while its logic is restated, step by step, in the few forms that Wend has.
class Lowering {
public:
    Lowering(std::deque<Fragment>& fragments, Format format) : fragments(fragments), format(format) {}

    /// A temporary variable that nothing else uses.
    Term temporary(std::string_view use) {
        return Term::variable('_' + std::string(use) + " #" + std::to_string(++temporaryCount_));
    }
    /// A temporary variable that is set to the value, at the end of `block`.
    Term keep(std::string_view use, Term value, const std::string& source, Block& block);
    /// Counts the parts that are added, and throws InputError when they are too many.
    void spend(std::size_t parts);

    /// Puts what `expand` gives in the place of each part of a kind, innermost first.
    void expandEach(Part::Kind kind, const std::function<void(Part, Block&)>& expand);
    void forEachPartOfStory(const std::function<void(Part&)>& visit);

    std::deque<Fragment>& fragments;
    const Format format;

private:
    std::size_t temporaryCount_ = 0;
    std::size_t spent_ = 0;
};

/// Outermost first.
template <class B, class Visit>
void forEachTermIn(B& block, const Visit& visit) {
    forEachPart(block, [&](auto& part) {
        for (auto& term : part.terms) {
            forEachTerm(term, visit);
        }
    });
}

/// Innermost first, so that the visitor can replace a term without meeting its replacement.
void rewriteTerm(Term& term, const std::function<void(Term&)>& visit);

/// What a part assigns to, or null.
const Term* targetOf(const Part& part);
/// The same if that is a variable.
const Term* assignedBy(const Part& part);
/// The variable that a target lies in: `$shop` for `$shop[1].price`. Empty if there is none.
std::string rootOf(const Term& target);
/// `owner.a.b`, for the path "a.b".
Term fieldAt(Term owner, std::string_view path);
/// The list without its item at this position.
Term withoutItem(const Term& list, const Term& position);

} // namespace wend::importing::twine
