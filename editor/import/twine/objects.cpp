#include "editor/import/twine/lowering.h"

#include <ranges>

namespace wend::importing::twine {
namespace {

/// The field that says whether a variable holds an object at all.
const std::string presence = "is set";

/// The operands that a list or a call takes its objects from.
template <class T>
std::span<T> sourcesOf(T& term) {
    const std::span<T> all(term.operands);
    if (term.kind == Term::Kind::List || term.isCall("+", 2)) {
        return all;
    }
    if (term.isCall("when", 3)) {
        return all.subspan(1);
    }
    const bool takesFirst =
        term.isCall("item", 2) || term.isCall("either", 1) || term.isCall("slice", 3) || term.isCall("clone", 1);
    return all.first(takesFirst ? 1 : 0);
}

/// The term for one field of an object, or for the list of that field of each in a list.
std::optional<Term> projected(const Term& term, const std::string& path) {
    if (term.kind == Term::Kind::Variable) {
        return Term::variable(term.text + '.' + path);
    }
    if (term.kind == Term::Kind::Object) {
        for (std::size_t i = 0; i + 1 < term.operands.size(); i += 2) {
            if (const std::string& key = term.operands[i].text; key == path || path.starts_with(key + '.')) {
                return key == path ? term.operands[i + 1]
                                   : projected(term.operands[i + 1], path.substr(key.size() + 1));
            }
        }
        return path == presence ? Term::ofBoolean(true) : Term();
    }
    if (term.isBlank()) {
        return path == presence ? term : Term();
    }
    const std::span<const Term> sources = sourcesOf(term);
    Term result{term.kind, term.text, 0, {}};
    result.needsItems = term.needsItems || term.mayBeUnset;
    for (const Term& operand : term.operands) {
        const bool isSource = !sources.empty() && &operand >= &sources.front() && &operand <= &sources.back();
        std::optional<Term> part = isSource ? projected(operand, path) : operand;
        if (!part) {
            return part;
        }
        result.operands.push_back(std::move(*part));
    }
    return sources.empty() && term.kind != Term::Kind::List ? std::nullopt : std::optional(std::move(result));
}

/// The position of the item that a method takes out of its list.
std::optional<Term> takenBy(const Term& call) {
    static const std::map<std::string_view, std::string_view> positions{
        {".shift()", "1"}, {".pop()", "length(a)"}, {".pluck()", "random(1, length(a))"}};
    const auto found = call.operands.size() == 1 ? positions.find(call.text) : positions.end();
    return found == positions.end() ? std::nullopt : std::optional(termFor(found->second, call.operands[0]));
}

/// All that a fragment sets the variable to, if that is always the same variable or an item of the same list.
std::optional<Term> referentOf(const std::vector<Term>& values, const Term& place) {
    std::optional<Term> referent;
    for (const Term& value : values) {
        const Term one = value.isCall("item", 2) ? Term::call("item", value.operands[0], place) : value;
        if (rootOf(one).empty() || (referent && *referent != one)) {
            return std::nullopt;
        }
        referent = one;
    }
    return referent;
}

void putReferent(Block& body, const std::string& name, const Term& referent, const Term& place) {
    forEachPart(body, [&](Part& part) {
        if (const Term* target = assignedBy(part); target && target->text == name) {
            const Term value = part.terms[0].operands[1];
            part = value.isCall("item", 2) ? Part::set(place, value.operands[1], part.source) : Part();
        }
        for (Term& whole : part.terms) {
            rewriteTerm(whole, [&](Term& term) {
                if (term.kind == Term::Kind::Variable && rootOf(term) == name) {
                    term = part.kind == Part::Kind::Capture ? place : fieldAt(referent, term.text.substr(name.size()));
                }
            });
        }
    });
}

constexpr auto changesCopy =
    "This changes a copy of the object or the list, where Twine would change the original too.";

/// Twine parts two story variables that hold one object only at the next passage.
void reportSecondNames(Block& body) {
    std::set<std::string> shared;
    Block reports;
    forEachPart(body, [&](const Part& part) {
        const Term* target = targetOf(part);
        if (target && changesInPlace(part) && shared.erase(rootOf(*target)) > 0) {
            reports.push_back(Part::unconverted(changesCopy, part.source));
        } else if (const Term* value = target ? &part.terms[0].operands[1] : nullptr;
                   value && value->kind == Term::Kind::Variable && target->text.starts_with('$') &&
                   value->text.starts_with('$')) {
            shared.insert({target->text, value->text});
        }
    });
    append(body, std::move(reports));
}

class ObjectSplitter {
public:
    explicit ObjectSplitter(Lowering& story);
    void split();

private:
    using Paths = std::set<std::string>;

    /// Those of an object, or of the objects in a list: "luck", "bag.coins".
    Paths fieldsOf(const Term& term) const;
    bool addFields(const Term& term, const Paths& paths, bool isTarget);
    void spreadFields(const std::vector<const Term*>& assignments);
    void markTests();
    void rollOnce(Term& value, const std::string& source, Block& block);
    std::optional<Term> fieldOf(const Term& value, const std::string& path) const;
    void splitAssignment(Part set, Block& block);

    Lowering& story_;
    /// The variables that are fields.
    std::set<std::string> fields_;
    /// The variables that are set to one object as it is written.
    std::set<std::string> singles_;
    /// Those that hold themselves, or have too many fields. They are left whole, to be reported where they are used.
    std::set<std::string> endless_;
};

} // namespace

void lowerListRemovals(Lowering& story) {
    const auto spellOut = [&](Part part, Block& block) {
        const bool isAlone = part.kind == Part::Kind::Set && takenBy(part.terms[0]);
        bool isSure = true;
        forEachTerm(part.terms[0], [&](Term& term) {
            isSure &= !term.isCall("when") && !term.isCall("and") && !term.isCall("or");
            if (const std::optional<Term> position = isSure ? takenBy(term) : std::nullopt) {
                const Term list = term.operands[0];
                const Term place =
                    position->isLiteral() ? *position : story.keep("place", *position, part.source, block);
                term = isAlone ? Term() : story.keep("taken", termFor("a[b - 1]", list, place), part.source, block);
                block.push_back(Part::set(list, termFor("omit(a, b)", list, place), part.source));
            }
        });
        append(block, isAlone ? Block() : blockOf(std::move(part)));
    };
    story.expandEach(Part::Kind::Set, spellOut);
    story.expandEach(Part::Kind::Print, spellOut);
}

void resolveAliases(Lowering& story) {
    constexpr std::size_t mostReferences = 20;
    for (Fragment& fragment : story.fragments) {
        // With the source of one such change.
        std::map<std::string, std::string> changed;
        forEachPart(fragment.body, [&](const Part& part) {
            if (const Term* target = targetOf(part); target && target->kind == Term::Kind::Variable &&
                                                     target->text.starts_with('_') && rootOf(*target) != target->text) {
                changed.emplace(rootOf(*target), part.source);
            }
        });
        reportSecondNames(fragment.body);
        std::size_t followed = 0;
        for (const auto& change : changed) {
            std::vector<Term> values;
            forEachPart(fragment.body, [&](const Part& part) {
                if (const Term* target = assignedBy(part); target && target->text == change.first) {
                    values.push_back(part.terms[0].operands[1]);
                }
            });
            const Term place = story.temporary("place");
            const std::optional<Term> referent = referentOf(values, place);
            if (referent && !rootOf(*referent).starts_with('_') && ++followed <= mostReferences) {
                putReferent(fragment.body, change.first, *referent, place);
            } else if (std::ranges::any_of(values, [](const Term& value) {
                           return !rootOf(value).empty() || value.isCall("either");
                       })) {
                fragment.body.push_back(Part::unconverted(changesCopy, change.second));
            }
            story.spend(fragment.body.size());
        }
    }
}

ObjectSplitter::ObjectSplitter(Lowering& story) : story_(story) {
    std::vector<const Term*> assignments;
    story.forEachPartOfStory([&](Part& part) {
        for (Term& whole : part.terms) {
            rewriteTerm(whole, [](Term& term) {
                if (auto own = term.isField() ? projected(term.operands[0], term.text.substr(1)) : std::nullopt) {
                    term = std::move(*own);
                }
            });
        }
        if (const Term* target = targetOf(part)) {
            assignments.push_back(part.terms.data());
            const Term& holder = target->isCall("item", 2) ? target->operands[0] : *target;
            if (holder.kind == Term::Kind::Variable && holder.text != rootOf(holder)) {
                fields_.insert(holder.text);
            }
            if (part.terms[0].operands[1].kind == Term::Kind::Object) {
                singles_.insert(target->text);
            }
        }
    });
    spreadFields(assignments);
    if (!fields_.empty()) {
        markTests();
        spreadFields(assignments);
    }
}

/// Fields pass both ways through an assignment, so that the lists of one list of objects stay in step.
void ObjectSplitter::spreadFields(const std::vector<const Term*>& assignments) {
    constexpr int longestChain = 8;
    bool hasGrown = true;
    for (int round = 0; hasGrown && round < longestChain; ++round) {
        hasGrown = false;
        for (const Term* assignment : assignments) {
            const Term& value = assignment->operands[1];
            const Term& given = value.isCall("or", 2) ? Term::ofList(value.operands) : value;
            hasGrown |= addFields(assignment->operands[0], fieldsOf(given), true);
            hasGrown |= addFields(given, fieldsOf(assignment->operands[0]), false);
        }
    }
}

ObjectSplitter::Paths ObjectSplitter::fieldsOf(const Term& term) const {
    Paths paths;
    if (term.kind == Term::Kind::Variable) {
        const std::string prefix = term.text + '.';
        for (auto field = fields_.lower_bound(prefix); field != fields_.end() && field->starts_with(prefix); ++field) {
            // One that has fields of its own is no variable.
            if (const auto inner = fields_.lower_bound(*field + '.');
                inner == fields_.end() || !inner->starts_with(*field + '.')) {
                paths.insert(field->substr(prefix.size()));
            }
        }
    }
    for (std::size_t i = 0; term.kind == Term::Kind::Object && i + 1 < term.operands.size(); i += 2) {
        const Paths inner = fieldsOf(term.operands[i + 1]);
        for (const std::string& path : inner.empty() ? Paths{""} : inner) {
            paths.insert(term.operands[i].text + (path.empty() ? "" : '.' + path));
        }
    }
    for (const Term& source : sourcesOf(term)) {
        paths.merge(fieldsOf(source));
    }
    story_.spend(paths.size() / 20);
    return paths;
}

bool ObjectSplitter::addFields(const Term& term, const Paths& paths, bool isTarget) {
    constexpr std::size_t mostFields = 1'000;
    constexpr int deepestField = 6;
    bool hasGrown = false;
    if (!paths.empty() && term.kind == Term::Kind::Variable && !endless_.contains(rootOf(term)) &&
        (isTarget || !fieldsOf(term).empty())) {
        bool isEndless = paths.size() > mostFields;
        for (const std::string& path : paths) {
            const auto [field, isNew] = fields_.insert(term.text + '.' + path);
            story_.spend(isNew ? 1 + field->size() / 20 : 0);
            hasGrown |= isNew;
            isEndless |= std::ranges::count(*field, '.') > deepestField;
        }
        if (const std::string root = rootOf(term); isEndless) {
            endless_.insert(root);
            fields_.erase(fields_.lower_bound(root + '.'), fields_.lower_bound(root + '/'));
        }
    }
    for (const Term& source : sourcesOf(term)) {
        hasGrown |= addFields(source, paths, isTarget);
    }
    return hasGrown;
}

/// A test of an object as a whole asks whether there is one.
void ObjectSplitter::markTests() {
    const auto mark = [this](Term& term) {
        if (term.kind == Term::Kind::Variable && !fieldsOf(term).empty()) {
            term.text = *fields_.insert(term.text + '.' + presence).first;
        }
    };
    story_.forEachPartOfStory([&](Part& part) {
        const Term* target = assignedBy(part);
        if (target && !fieldsOf(*target).empty() && part.terms[0].operands[1].isCall("or", 2)) {
            Term& value = part.terms[0].operands[1];
            value = termFor("when(a, a, b)", value.operands[0], value.operands[1]);
        }
        for (Term& whole : part.terms) {
            if (part.kind == Part::Kind::If || part.kind == Part::Kind::Loop) {
                mark(whole);
            }
            forEachTerm(whole, [&](Term& term) {
                const bool compares =
                    term.operands.size() == 2 && isAmong(term.text, "== != ~=") && term.operands[1].isLiteral();
                if (!term.operands.empty() && (compares || isAmong(term.text, "and or not when defined present"))) {
                    mark(term.operands.front());
                    mark(term.text == "when" ? term.operands.front() : term.operands.back());
                }
            });
        }
    });
}

/// Each field is set by itself, and all must come from the same object.
void ObjectSplitter::rollOnce(Term& value, const std::string& source, Block& block) {
    if (value.isCall("either", 1)) {
        const Term& list = value.operands[0];
        const Term count = Term::ofNumber(static_cast<double>(list.operands.size()));
        value = termFor(list.kind == Term::Kind::List ? "item(a, random(1, b))" : "item(a, random(1, length(a)))", list,
                        count);
    }
    const std::span<Term> sources = sourcesOf(value);
    for (std::size_t i = 0; i < value.operands.size() && !sources.empty(); ++i) {
        Term& operand = value.operands[i];
        if (&operand >= &sources.front() && &operand <= &sources.back()) {
            rollOnce(operand, source, block);
        } else if (!isDeterministic(operand)) {
            operand = story_.keep("luck", operand, source, block);
        }
    }
}

/// As `projected`; but of two datamaps that are added, the second has the last word.
std::optional<Term> ObjectSplitter::fieldOf(const Term& value, const std::string& path) const {
    if (!value.isCall("+", 2) ||
        (value.operands[1].kind != Term::Kind::Object && !singles_.contains(value.operands[1].text))) {
        return projected(value, path);
    }
    const std::optional<Term> first = fieldOf(value.operands[0], path);
    const std::optional<Term> second = projected(value.operands[1], path);
    if (!first || !second) {
        return std::nullopt;
    }
    if (value.operands[1].kind == Term::Kind::Object) {
        return *second == Term() ? first : second;
    }
    return termFor("when(defined(b), b, a)", *first, *second);
}

void ObjectSplitter::splitAssignment(Part set, Block& block) {
    const Term* target = targetOf(set);
    const Paths paths = target ? fieldsOf(*target) : Paths();
    if (target && paths.empty() && set.terms[0].operands[1] == Term{Term::Kind::Object, {}, 0, {}}) {
        return;
    }
    Term value = paths.empty() ? Term() : set.terms[0].operands[1];
    Block sets;
    rollOnce(value, set.source, sets);
    // The first field stands for a list's length, which the values of the others may read.
    for (const std::string& path : std::views::reverse(paths)) {
        std::optional<Term> to = projected(*target, path);
        std::optional<Term> from = fieldOf(value, path);
        if (!to || !from) {
            return block.push_back(std::move(set));
        }
        story_.spend(1 + from->operands.size() + set.source.size() / 200);
        sets.push_back(Part::set(std::move(*to), std::move(*from), set.source));
    }
    append(block, paths.empty() ? blockOf(std::move(set)) : std::move(sets));
}

void ObjectSplitter::split() {
    story_.expandEach(Part::Kind::Set, [this](Part set, Block& block) { splitAssignment(std::move(set), block); });
    story_.forEachPartOfStory([this](Part& part) {
        for (std::size_t i = part.kind == Part::Kind::Capture ? part.terms.size() : 0; i-- > 0;) {
            const Term whole = part.terms[i];
            const Paths paths = fieldsOf(whole);
            part.terms.erase(part.terms.begin() + static_cast<std::ptrdiff_t>(i));
            for (const std::string& path : paths.empty() ? Paths{""} : paths) {
                part.terms.push_back(path.empty() ? whole : projected(whole, path).value_or(whole));
            }
        }
        for (Term& whole : part.terms) {
            rewriteTerm(whole, [this](Term& term) {
                const Paths paths = term.isCall("length", 1) ? fieldsOf(term.operands[0]) : Paths();
                if (paths.contains("length") && singles_.contains(term.operands[0].text)) {
                    term = projected(term.operands[0], "length").value_or(term);
                } else if (!paths.empty() && !singles_.contains(term.operands[0].text)) {
                    term.operands[0] = projected(term.operands[0], *paths.begin()).value_or(term.operands[0]);
                }
            });
        }
    });
}

void splitObjects(Lowering& story) {
    ObjectSplitter(story).split();
}

} // namespace wend::importing::twine
