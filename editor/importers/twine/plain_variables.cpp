#include "editor/importers/twine/plain_variables.h"

namespace wend::importing::twine {
namespace {

constexpr double mostArguments = 30;

template <class Visit>
void forEachTermIn(Block& block, const Visit& visit) {
    forEachPart(block, [&](Part& part) {
        for (Term& term : part.terms) {
            forEachTerm(term, visit);
        }
    });
}

/// Puts what `expand` gives in the place of each part of a kind.
void expandEach(std::deque<Fragment>& fragments, Part::Kind kind, const std::function<void(Part, Block&)>& expand) {
    for (Fragment& fragment : fragments) {
        forEachBlock(fragment.body, [&](Block& block) {
            for (Part& part : std::ranges::count(block, kind, &Part::kind) > 0 ? std::exchange(block, {}) : Block()) {
                part.kind == kind ? expand(std::move(part), block) : block.push_back(std::move(part));
            }
        });
    }
}

Term argumentOf(const std::string& widget, std::size_t number) {
    return Term::variable('#' + widget.substr(2) + " argument " + std::to_string(number));
}

void passArguments(std::deque<Fragment>& fragments) {
    std::map<std::string, std::size_t> counts;
    for (Fragment& widget : fragments) {
        if (!widget.name.starts_with("<<")) {
            continue;
        }
        std::size_t& count = counts[widget.name];
        const auto isArguments = [](const Term& term) {
            return term.kind == Term::Kind::Variable &&
                   isAmong(term.text.substr(0, term.text.find('.')), "$args _args");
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
    }
    if (!counts.empty()) {
        expandEach(fragments, Part::Kind::Include, [&](Part call, Block& block) {
            call.terms.resize(counts.contains(call.text) ? counts[call.text] : 0);
            for (std::size_t i = 0; i < call.terms.size(); ++i) {
                block.push_back(Part::set(argumentOf(call.text, i + 1), std::move(call.terms[i]), call.source));
            }
            call.terms.clear();
            block.push_back(std::move(call));
        });
    }
}

/// The variable that a Set assigns to, or null.
const Term* assignedBy(const Part& set) {
    const Term& term = set.terms[0];
    return term.isCall("=", 2) && term.operands[0].kind == Term::Kind::Variable ? term.operands.data() : nullptr;
}

void trackDefinitions(std::deque<Fragment>& fragments) {
    std::set<std::string> tested;
    for (Fragment& fragment : fragments) {
        forEachTermIn(fragment.body, [&](Term& term) {
            if (term.isCall("defined", 1) && term.operands[0].kind == Term::Kind::Variable) {
                term = Term::variable(*tested.insert(term.operands[0].text).first + " is set");
            } else if (term.kind == Term::Kind::Text && term.text.find_first_of("<@") != std::string::npos) {
                term.text = withoutStyling(term.text);
            }
        });
    }
    for (const Part::Kind kind : {Part::Kind::Set, Part::Kind::Ask}) {
        expandEach(fragments, kind, [&](Part part, Block& block) {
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

void setFields(const std::string& name, Term value, const std::string& source, Block& block) {
    if (value.kind != Term::Kind::Record) {
        block.push_back(Part::set(Term::variable(name), std::move(value), source));
        return;
    }
    for (std::size_t i = 0; i + 1 < value.operands.size(); i += 2) {
        setFields(name + '.' + value.operands[i].text, std::move(value.operands[i + 1]), source, block);
    }
}

void splitRecords(std::deque<Fragment>& fragments) {
    std::set<std::string> fields;
    expandEach(fragments, Part::Kind::Set, [&](Part set, Block& block) {
        const Term* target = assignedBy(set);
        const std::size_t first = block.size();
        if (target && set.terms[0].operands[1].kind == Term::Kind::Record) {
            setFields(target->text, std::move(set.terms[0].operands[1]), set.source, block);
        } else {
            block.push_back(std::move(set));
        }
        for (std::size_t i = first; i < block.size() && target; ++i) {
            if (const std::string& name = assignedBy(block[i])->text; name.find('.') != std::string::npos) {
                fields.insert(name);
            }
        }
    });
    // Setting one variable to another that has fields copies each.
    expandEach(fragments, Part::Kind::Set, [&](Part set, Block& block) {
        const Term* target = assignedBy(set);
        const std::string prefix =
            target && set.terms[0].operands[1].kind == Term::Kind::Variable ? set.terms[0].operands[1].text + '.' : " ";
        const std::size_t before = block.size();
        for (auto field = fields.lower_bound(prefix); field != fields.end() && field->starts_with(prefix); ++field) {
            block.push_back(Part::set(Term::variable(target->text + '.' + field->substr(prefix.size())),
                                      Term::variable(*field), set.source));
        }
        if (block.size() == before) {
            block.push_back(std::move(set));
        }
    });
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
                if (target && target->text.starts_with('_') && settled.insert(target->text).second) {
                    resets.push_back(Part::set(*target, {}, part.source));
                }
            });
        }
    }
    fragment.body.insert(fragment.body.begin(), resets.begin(), resets.end());
}

} // namespace

void makeVariablesPlain(std::deque<Fragment>& fragments) {
    passArguments(fragments);
    trackDefinitions(fragments);
    splitRecords(fragments);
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
