#include "editor/import/twine/plain_variables.h"

#include "editor/import/twine/dictionaries.h"
#include "editor/import/twine/loops.h"
#include "editor/import/twine/objects.h"
#include "editor/import/twine/self_includes.h"

namespace wend::importing::twine {
namespace {

constexpr double mostArguments = 30;

Term argumentOf(const std::string& widget, std::size_t number) {
    return Term::variable('#' + widget.substr(2) + " argument " + std::to_string(number));
}

/// A link in a widget sees the arguments of the call that showed it.
void captureArguments(Fragment& widget, std::size_t count) {
    Part capture{.kind = Part::Kind::Capture};
    for (std::size_t number = 1; number <= count; ++number) {
        const Term argument = argumentOf(widget.name, number);
        bool isRead = false;
        forEachPart(widget.body, [&](const Part& part) {
            if (part.kind == Part::Kind::Link) {
                forEachTermIn(part.blocks[1], [&](const Term& term) { isRead |= term == argument; });
            }
        });
        if (isRead) {
            capture.terms.push_back(argument);
        }
    }
    if (!capture.terms.empty()) {
        capture.blocks.push_back(std::move(widget.body));
        widget.body = blockOf(std::move(capture));
    }
}

void passArguments(Lowering& story) {
    std::map<std::string, std::size_t> counts;
    // The arguments that are objects or lists, and that their widget changes.
    std::set<std::string> changed;
    for (Fragment& widget : story.fragments) {
        if (!widget.name.starts_with("<<")) {
            continue;
        }
        std::size_t& count = counts[widget.name];
        const auto isArguments = [](const Term& term) {
            return term.kind == Term::Kind::Variable && isAmong(rootOf(term), "$args _args");
        };
        forEachTermIn(widget.body, [&](Term& term) {
            const double number = term.isCall("item", 2) && isArguments(term.operands[0]) ? term.operands[1].number : 0;
            if (number >= 1 && number <= mostArguments) {
                count = std::max(count, static_cast<std::size_t>(number));
                term = argumentOf(widget.name, static_cast<std::size_t>(number));
            } else if (isArguments(term)) {
                term.kind = Term::Kind::Word;
            }
        });
        forEachPart(widget.body, [&](const Part& part) {
            const Term* target = targetOf(part);
            const Term* value = target ? &part.terms[0].operands[1] : nullptr;
            const auto isList = [](const Term& side) { return side.kind == Term::Kind::List || side.isCall("slice"); };
            if (target && (target->kind != Term::Kind::Variable ||
                           (value->kind == Term::Kind::Call && std::ranges::any_of(value->operands, isList)))) {
                changed.insert(rootOf(*target));
            }
        });
        captureArguments(widget, count);
    }
    story.expandEach(Part::Kind::Include, [&](Part call, Block& block) {
        std::vector<Term> given = std::exchange(call.terms, {});
        given.resize(counts.contains(call.text) ? counts[call.text] : 0);
        Block after;
        for (std::size_t i = 0; i < given.size(); ++i) {
            const Term argument = argumentOf(call.text, i + 1);
            block.push_back(Part::set(argument, given[i], call.source));
            if (changed.contains(argument.text) && !rootOf(given[i]).empty()) {
                after.push_back(Part::set(given[i], argument, call.source));
            }
        }
        block.push_back(std::move(call));
        append(block, std::move(after));
    });
}

void trackDefinitions(Lowering& story) {
    std::set<std::string> tested;
    for (Fragment& fragment : story.fragments) {
        forEachTermIn(fragment.body, [&](Term& term) {
            if (term.isCall("defined", 1) && term.operands[0].kind == Term::Kind::Variable) {
                term = Term::variable(*tested.insert(term.operands[0].text).first + " is set");
            } else if (term.kind == Term::Kind::Text && term.text.find_first_of("<@") != std::string::npos) {
                term.text = withoutStyling(term.text);
            }
        });
    }
    for (const Part::Kind kind : {Part::Kind::Set, Part::Kind::Ask}) {
        story.expandEach(kind, [&](Part part, Block& block) {
            const Term* target = kind == Part::Kind::Set ? assignedBy(part) : part.terms.data();
            std::optional<Part> flag;
            if (target && tested.contains(target->text)) {
                const bool isSet = kind == Part::Kind::Ask || part.terms[0].operands[1].kind != Term::Kind::Nothing;
                flag = Part::set(Term::variable(target->text + " is set"), Term::ofBoolean(isSet));
            }
            block.push_back(std::move(part));
            if (flag) {
                block.push_back(std::move(*flag));
            }
        });
    }
}

/// A temporary variable starts each passage empty. That shows only where the passage sets it under a condition.
void emptyTemporaries(Fragment& fragment) {
    std::set<std::string> settled;
    Block resets;
    for (Part& outer : fragment.body) {
        if (const Term* target = outer.kind == Part::Kind::Set ? assignedBy(outer) : nullptr) {
            settled.insert(target->text);
        }
        for (const Block& inner : outer.blocks) {
            forEachPart(inner, [&](const Part& part) {
                const Term* target = part.kind == Part::Kind::Set ? assignedBy(part) : nullptr;
                if (target && target->text.starts_with('_') && target->text.find('#') == std::string::npos &&
                    settled.insert(target->text).second) {
                    resets.push_back(Part::set(*target, {}, part.source));
                }
            });
        }
    }
    fragment.body.insert(fragment.body.begin(), resets.begin(), resets.end());
}

} // namespace

void lowerVariables(std::deque<Fragment>& fragments, Format format) {
    Lowering story(fragments, format);
    std::ranges::for_each(fragments, lowerTailRecursion);
    lowerListRemovals(story);
    passArguments(story);
    splitDictionaries(story);
    lowerForEach(story);
    if (format != Format::Harlowe) {
        resolveAliases(story);
    }
    unrollLoops(story);
    ObjectSplitter records(story);
    records.markTruthTests();
    trackDefinitions(story);
    records.split();
    lowerItemAssignments(story);
    // What is included shares the temporary variables of its passage, so it must leave them alone.
    std::set<std::string> included;
    for (const Fragment& fragment : fragments) {
        forEachPart(fragment.body, [&](const Part& part) {
            if (part.kind == Part::Kind::Include) {
                included.insert(part.text);
            }
        });
    }
    for (Fragment& fragment : fragments) {
        if (!included.contains(fragment.name)) {
            emptyTemporaries(fragment);
        }
    }
}

} // namespace wend::importing::twine
