#pragma once

#include "editor/import/twine/fragments.h"

namespace wend::importing::twine {

/// A story while its logic is restated, step by step, in the few forms that Wend has.
class Lowering {
public:
    Lowering(Fragments& all, const StoryContext& context) : all(all), fragments(all.all()), context(context) {}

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

    Fragments& all;
    std::deque<Fragment>& fragments;
    const StoryContext& context;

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

/// What a part assigns to, or null.
const Term* targetOf(const Part& part);
/// The same if that is a variable.
const Term* assignedBy(const Part& part);
/// The variable that a target lies in: `$shop` for `$shop[1].price`. Empty if there is none.
std::string rootOf(const Term& target);
/// `owner.a.b`, for the path "a.b".
Term fieldAt(Term owner, std::string_view path);
/// Whether it changes the object or the list that it assigns to, and so all other names for it.
bool changesInPlace(const Part& part);

/// Runs the steps below, in this order.
void lowerStory(Lowering& story);

/// A text that has markup is read wherever it is printed, and an include that is worked out tries each name it can be.
void showKnownTexts(Lowering& story);
/// Adds what keeps the history, the count of turns and the way back, each only if it is needed.
void addKeepers(Lowering& story);
/// A passage or a widget that ends by running itself again, for as long as a condition holds, becomes a Loop.
void lowerTailRecursion(Fragment& fragment);
/// Makes `pop()` and its like an assignment of what is left of the list, after one of the item that is taken.
void lowerListRemovals(Lowering& story);
/// Each argument of a widget becomes a variable that its calls set.
void passArguments(Lowering& story);
/// A Map, or an object whose keys are worked out in play, becomes a list of keys and a list of values.
void splitDictionaries(Lowering& story);
/// Makes each Each a Loop that counts through its list.
void lowerForEach(Lowering& story);
/// In JavaScript, a variable that is set to an object is another name for it. Where a field is changed through a
/// temporary one, this puts the object itself in its place. Any other such change is reported.
void resolveAliases(Lowering& story);
/// Writes out, round by round, the loops that are short or that hold links. Each other Loop is left with one block,
/// to become a routine that calls itself.
void unrollLoops(Lowering& story);
/// Each field of an object becomes a variable, and each field of a list of objects a list.
void splitObjects(Lowering& story);
/// Marks each read of a variable that play can come to before any assignment, and empties such temporary ones at each
/// passage.
void markUnsetReads(Lowering& story);

} // namespace wend::importing::twine
