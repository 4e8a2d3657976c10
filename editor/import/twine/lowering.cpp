#include "editor/import/twine/lowering.h"

#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// What a story has for the steps to work on. Each walks all of it, and most find nothing in most stories.
struct Constructs {
    explicit Constructs(Lowering& story) {
        story.forEachPartOfStory([this](const Part& part) {
            includes |= part.kind == Part::Kind::Include;
            loops |= part.kind == Part::Kind::Loop || part.kind == Part::Kind::Each;
            for (const Term& whole : part.terms) {
                forEachTerm(whole, [this](const Term& term) { note(term); });
            }
        });
    }

    void note(const Term& term) {
        const bool isVariable = term.kind == Term::Kind::Variable;
        history |= term.isCall("back") || term.isCall("earlier") ||
                   (isVariable && (term.text.starts_with('#') || term.text == "$return"));
        objects |= term.kind == Term::Kind::Object || term.isField() || (isVariable && term.text != rootOf(term));
        methods |= term.kind == Term::Kind::Call && term.text.starts_with('.');
        items |= term.isCall("item");
    }

    bool includes = false;
    bool loops = false;
    bool history = false;
    bool objects = false;
    bool methods = false;
    bool items = false;
};

/// A change to one item is an assignment of the whole list.
void assignWholeList(Part& part) {
    if (const Term* item = targetOf(part); item && item->isCall("item", 2) && isDeterministic(*item)) {
        Term before = termFor("slice(a, 1, b - 1)", item->operands[0], item->operands[1]);
        before.needsItems = item->mayBeUnset || item->needsItems;
        part.terms[0] = termFor("a = c + [d] + rest(a, b + 1)", item->operands[0], item->operands[1], before,
                                part.terms[0].operands[1]);
    }
}

} // namespace

Term Lowering::keep(std::string_view use, Term value, const std::string& source, Block& block) {
    Term variable = temporary(use);
    block.push_back(Part::set(variable, std::move(value), source));
    return variable;
}

void Lowering::spend(std::size_t parts) {
    constexpr std::size_t mostAdded = 500'000;
    spent_ += parts;
    if (spent_ > mostAdded) {
        throw InputError("written out, this story's loops and objects come to more than " + std::to_string(mostAdded) +
                         " pieces of text and logic");
    }
}

void Lowering::expandEach(Part::Kind kind, const std::function<void(Part, Block&)>& expand) {
    for (Fragment& fragment : fragments) {
        forEachBlock(fragment.body, [&](Block& block) {
            for (Part& part : std::ranges::count(block, kind, &Part::kind) > 0 ? std::exchange(block, {}) : Block()) {
                if (part.kind == kind) {
                    expand(std::move(part), block);
                } else {
                    block.push_back(std::move(part));
                }
            }
        });
    }
}

void Lowering::forEachPartOfStory(const std::function<void(Part&)>& visit) {
    for (Fragment& fragment : fragments) {
        forEachPart(fragment.body, visit);
    }
}

const Term* targetOf(const Part& part) {
    return part.kind == Part::Kind::Set && part.terms[0].isCall("=", 2) ? part.terms[0].operands.data() : nullptr;
}

const Term* assignedBy(const Part& part) {
    const Term* target = targetOf(part);
    return target && target->kind == Term::Kind::Variable ? target : nullptr;
}

std::string rootOf(const Term& target) {
    if (target.isCall("item", 2) || target.isField()) {
        return rootOf(target.operands[0]);
    }
    return target.kind == Term::Kind::Variable ? target.text.substr(0, target.text.find('.')) : "";
}

Term fieldAt(Term owner, std::string_view path) {
    for (const std::string_view name : split(path, '.')) {
        owner = name.empty() ? std::move(owner) : field(std::move(owner), std::string(name));
    }
    return owner;
}

bool changesInPlace(const Part& part) {
    const Term* target = targetOf(part);
    if (!target || target->kind != Term::Kind::Variable || target->text != rootOf(*target)) {
        return target != nullptr;
    }
    const Term& value = part.terms[0].operands[1];
    return anyTerm(value, [&](const Term& term) { return term == *target; }) && anyTerm(value, [](const Term& term) {
               return term.kind == Term::Kind::List || isAmong(term.text, "slice reversed shuffled");
           });
}

void lowerStory(Lowering& story) {
    showKnownTexts(story);
    const Constructs has(story);
    if (has.history) {
        addKeepers(story);
    }
    if (has.includes) {
        std::ranges::for_each(story.fragments, lowerTailRecursion);
    }
    if (has.methods) {
        lowerListRemovals(story);
    }
    if (has.includes || !story.context.widgets.empty()) {
        passArguments(story);
    }
    if (has.objects) {
        splitDictionaries(story);
    }
    if (has.loops) {
        lowerForEach(story);
    }
    if (story.context.format != Format::Harlowe) {
        resolveAliases(story);
    }
    if (has.loops || has.includes) {
        unrollLoops(story);
    }
    if (has.objects) {
        splitObjects(story);
    }
    if (has.items || has.objects) {
        story.forEachPartOfStory(assignWholeList);
    }
    markUnsetReads(story);
}

} // namespace wend::importing::twine
