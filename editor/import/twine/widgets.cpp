#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {
namespace {

constexpr double mostArguments = 30;

/// A link in a widget sees the arguments of the call that showed it.
void captureArguments(Fragment& widget) {
    Part capture{.kind = Part::Kind::Capture};
    for (std::size_t number = 1; number <= widget.argumentCount; ++number) {
        const Term argument = widget.argument(number);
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

/// The one part of a block that does anything, or null.
const Part* onlyPartOf(const Block& block) {
    const auto acts = [](const Part& part) { return !part.isBlank(); };
    return std::ranges::count_if(block, acts) == 1 ? &*std::ranges::find_if(block, acts) : nullptr;
}

/// Puts a variable in the place of each use of `_args`. Gives those that stand for all the arguments or for their
/// count.
std::set<std::string> nameArguments(Fragment& widget) {
    std::set<std::string> wholes;
    const auto isArguments = [](const Term& term) {
        return term.kind == Term::Kind::Variable && isAmong(term.text, "$args _args");
    };
    forEachTermIn(widget.body, [&](Term& term) {
        const double number = term.isCall("item", 2) && isArguments(term.operands[0]) ? term.operands[1].number : 0;
        const bool counts = term.isCall("length", 1) && isArguments(term.operands[0]);
        if (number >= 1 && number <= mostArguments) {
            widget.argumentCount = std::max(widget.argumentCount, static_cast<std::size_t>(number));
            term = widget.argument(static_cast<std::size_t>(number));
        } else if (counts || isArguments(term)) {
            term =
                Term::variable(*wholes.insert('#' + widget.name.substr(2) + (counts ? " count" : " arguments")).first);
        } else if (isAmong(rootOf(term), "$args _args") && term.kind == Term::Kind::Variable) {
            term.kind = Term::Kind::Word;
        }
    });
    return wholes;
}

/// An expression of Wend's with what a call gives in the place of each parameter's id.
Code withArguments(const Code& code, const std::vector<model::Variable>& parameters, const Part& call) {
    Code changed = code;
    changed.text.clear();
    for (std::string_view rest = code.text; !rest.empty();) {
        const std::string_view token =
            rest.substr(0, rest.starts_with('"') ? endOfQuoted(rest, 0) : std::max<std::size_t>(1, nameLength(rest)));
        rest.remove_prefix(token.size());
        const auto parameter = std::ranges::find(parameters, token, &model::Variable::id);
        if (parameter == parameters.end()) {
            changed.text += token;
            continue;
        }
        const Code& given = call.codes[static_cast<std::size_t>(parameter - parameters.begin())];
        changed.text += given.text.find(' ') == std::string::npos ? given.text : '(' + given.text + ')';
        append(changed.reads, given.reads);
    }
    return changed;
}

} // namespace

Block Fragment::bodyFor(const Part& call) const {
    Block block = body;
    forEachPart(block, [&](Part& part) {
        for (Code& code : part.codes) {
            code = code.sort == Sort::Unknown ? code : withArguments(code, parameters, call);
        }
    });
    return block;
}

/// A parameter has one plain type and cannot be changed, and a loop's routine cannot see it.
void Fragments::findParameters(Fragment& widget) {
    if (!widget.suitsRoutine() || (widget.traits.shows && widget.traits.acts)) {
        return;
    }
    for (std::size_t number = 1; number <= widget.argumentCount; ++number) {
        const Term argument = widget.argument(number);
        const Type type = variables_.typeOf(argument);
        const auto needsVariable = [&](const Part& part) {
            return part.kind == Part::Kind::Loop ||
                   (part.kind == Part::Kind::Set && part.effects[0].target == variables_[argument.text].id);
        };
        if (!variables_.isEverSet(argument.text) || type.sort == Sort::List || !type.hasOneKind() ||
            anyPart(widget.body, needsVariable)) {
            return widget.parameters.clear();
        }
        widget.parameters.push_back(variables_[argument.text]);
    }
}

/// Moves into a call the values that the parts before it give to its widget's parameters.
void Fragments::takeArguments(Part& call, Block& before) {
    const Fragment& widget = *find(call.text);
    for (const model::Variable& parameter : widget.parameters) {
        const auto set = std::find_if(before.rbegin(), before.rend(), [&](const Part& part) {
            return part.kind == Part::Kind::Set && part.effects[0].target == parameter.id;
        });
        if (set == before.rend()) {
            call.codes.push_back({.text = compactJson(parameter.value), .sort = Sort::Text});
        } else if (set->codes[0].rollsDice && widget.traits.shows) {
            // A text works out an argument each time that it reads it.
            const std::string& luck = set->effects[0].target = variables_.draft.addVariable("luck", parameter.value).id;
            call.codes.push_back({luck, {luck}, false, set->codes[0].sort});
        } else {
            call.codes.push_back(std::move(set->codes[0]));
            before.erase(set.base() - 1);
        }
    }
}

void lowerTailRecursion(Fragment& fragment) {
    Block& body = fragment.body;
    const auto last = std::find_if_not(body.rbegin(), body.rend(), std::mem_fn(&Part::isBlank));
    if (last == body.rend() || last->kind != Part::Kind::If || last->terms.size() != 1) {
        return;
    }
    const Part* only = onlyPartOf(last->blocks[0]);
    const bool waits = only && only->kind == Part::Kind::Link && only->manner != Part::Manner::Repeated;
    const Part* call = waits ? onlyPartOf(only->blocks[1]) : only;
    if (!call || call->kind != Part::Kind::Include || call->text != fragment.name || !call->terms.empty()) {
        return;
    }
    Block round;
    std::ranges::copy_if(last->blocks[0], std::back_inserter(round), &Part::isBlank);
    if (waits) {
        round.push_back(Part::unconverted(
            "This waited for a click before each next part. Wend shows all the parts at once.", call->source));
    }
    append(round, Block(body.begin(), last.base() - 1));
    const Block ending = last->blocks.size() > 1 ? last->blocks[1] : Block();
    *last = Part::loop({}, last->terms[0], {}, std::move(round), last->source);
    body.insert(last.base(), ending.begin(), ending.end());
}

void passArguments(Lowering& story) {
    std::map<const Fragment*, std::set<std::string>> wholes;
    // The arguments that are objects or lists, and that their widget changes.
    std::set<std::string> changed;
    for (Fragment& widget : story.fragments) {
        if (widget.name.starts_with("<<")) {
            wholes[&widget] = nameArguments(widget);
            forEachPart(widget.body,
                        [&](const Part& part) { changed.insert(changesInPlace(part) ? rootOf(*targetOf(part)) : ""); });
            captureArguments(widget);
        }
    }
    story.expandEach(Part::Kind::Include, [&](Part call, Block& block) {
        const Fragment* widget = story.all.find(call.text);
        std::vector<Term> given = std::exchange(call.terms, {});
        for (const std::string& name : wholes[widget]) {
            const Term count = Term::ofNumber(static_cast<double>(given.size()));
            block.push_back(
                Part::set(Term::variable(name), name.ends_with("count") ? count : Term::ofList(given), call.source));
        }
        given.resize(widget ? widget->argumentCount : 0);
        Block after;
        for (std::size_t i = 0; widget && i < given.size(); ++i) {
            block.push_back(Part::set(widget->argument(i + 1), given[i], call.source));
            if (changed.contains(widget->argument(i + 1).text) && !rootOf(given[i]).empty()) {
                after.push_back(Part::set(given[i], widget->argument(i + 1), call.source));
            }
        }
        block.push_back(std::move(call));
        append(block, std::move(after));
    });
}

} // namespace wend::importing::twine
