// What depends on the way that the player has come: where they have been, and which variables are set by now.
#include "editor/import/twine/lowering.h"

#include <bitset>

namespace wend::importing::twine {
namespace {

/// Follows every way through the story, with the variables that are sure to be set at each point.
class UnsetReads {
public:
    explicit UnsetReads(Lowering& story) : story_(story) {}

    /// Gives the temporary variables that it has marked.
    std::set<std::string> mark() {
        Known known;
        for (const Role role : {Role::Startup, Role::Header}) {
            std::ranges::for_each(story_.all.withRole(role), [&](Fragment* special) { walk(*special, known); });
        }
        Known afterStart = known;
        Fragment& start = story_.fragments[story_.all.start()];
        walk(start, afterStart);
        arrive(start, known);
        while (!open_.empty()) {
            Fragment* next = open_.extract(open_.begin()).mapped();
            walk(*next, known = entries_[next]);
        }
        // What runs on every page, and what no link leads to.
        for (Fragment& fragment : story_.fragments) {
            if (fragment.role != Role::Startup && fragment.role != Role::Header && !walked_.contains(&fragment)) {
                walk(fragment, known = afterStart);
            }
        }
        return temporaries_;
    }

private:
    /// A bit for each of the first variables. Any later one may always be unset.
    using Known = std::bitset<1024>;

    std::size_t bitOf(const std::string& name) {
        const std::size_t bit = bits_.try_emplace(name, bits_.size()).first->second;
        if (bit < lasting_.size()) {
            lasting_[bit] = !name.starts_with('_');
        }
        return bit;
    }

    void learn(const Term& variable, Known& known) {
        if (variable.kind == Term::Kind::Variable && bitOf(variable.text) < known.size()) {
            known.set(bitOf(variable.text));
        }
    }

    /// With what is sure if a test comes out so.
    Known given(const Term& test, bool holds, Known known) {
        if (test.isCall("not", 1)) {
            return given(test.operands[0], !holds, known);
        }
        if (test.isCall(holds ? "and" : "or", 2)) {
            return given(test.operands[1], holds, given(test.operands[0], holds, known));
        }
        if (test.isCall(holds ? "or" : "and", 2)) {
            return given(test.operands[0], holds, known) & given(test.operands[1], holds, known);
        }
        const bool equalsValue = test.isCall("==", 2) && test.operands[1].isLiteral() && !test.operands[1].isBlank();
        if (holds) {
            learn(equalsValue || test.isCall("defined", 1) || test.isCall("present", 1) ? test.operands[0] : test,
                  known);
        }
        return known;
    }

    void read(Term& term, const Known& known) {
        // The importer's own variables are set before they are read.
        if (term.kind == Term::Kind::Variable && term.text.find('#') == std::string::npos) {
            term.mayBeUnset |= bitOf(term.text) >= known.size() || !known[bitOf(term.text)];
            if (term.mayBeUnset && term.text.starts_with('_')) {
                temporaries_.insert(term.text);
            }
        }
        for (std::size_t i = term.isCall("=", 2) ? 1 : 0; i < term.operands.size(); ++i) {
            const bool isGuarded = i > 0 && (term.isCall("when") || term.isCall("and") || term.isCall("or"));
            read(term.operands[i], isGuarded ? given(term.operands[0], i == 1 && term.text != "or", known) : known);
        }
    }

    void arrive(Fragment& passage, const Known& known) {
        const auto [entry, isNew] = entries_.try_emplace(&passage, known & lasting_);
        if (isNew || (entry->second & known) != entry->second) {
            entry->second &= known;
            open_[passage.passage] = &passage;
        }
    }

    void goTo(const Term& target, const Known& known) {
        if (const auto passage = target.kind == Term::Kind::Text ? story_.all.findPassage(target.text) : std::nullopt) {
            arrive(story_.fragments[*passage], known);
        } else if (anyTerm(target,
                           [](const Term& term) { return term.mayBeUnset || term.text.find_first_of("$_") == 0; }) &&
                   std::exchange(anywhere_, anywhere_ & known) != anywhere_) {
            std::ranges::for_each(story_.all.withRole(Role::Ordinary), [&](Fragment* any) { arrive(*any, anywhere_); });
        }
    }

    void walk(Fragment& fragment, Known& known, std::size_t depth = 0) {
        if (walked_.insert(&fragment).second) {
            forEachPart(fragment.body, [this](const Part&) { stepsLeft_ += 100; });
        }
        walk(fragment.body, known, depth);
    }

    void walk(Block& block, Known& known, std::size_t depth) {
        for (std::size_t i = 0; i < block.size() && stepsLeft_ > 0; ++i) {
            --stepsLeft_;
            step(block[i], known, depth);
        }
    }

    void step(Part& part, Known& known, std::size_t depth) {
        using enum Part::Kind;
        if (part.kind == If) {
            Known afterAll = Known().set();
            for (std::size_t i = 0; i <= part.terms.size(); ++i) {
                Known inside = known;
                if (i < part.terms.size()) {
                    read(part.terms[i], known);
                    inside = given(part.terms[i], true, known);
                    known = given(part.terms[i], false, known);
                }
                if (i < part.blocks.size()) {
                    walk(part.blocks[i], inside, depth);
                }
                afterAll &= inside;
            }
            known = afterAll;
            return;
        }
        for (std::size_t i = 0; i < part.terms.size() && part.kind != Ask && part.kind != Capture; ++i) {
            read(part.terms[i], known);
        }
        if (const Term* target = part.kind == Ask ? part.terms.data() : assignedBy(part)) {
            learn(*target, known);
        } else if (part.kind == GoTo) {
            goTo(part.terms[0], known);
        } else if (Fragment* included = part.kind == Include ? story_.all.find(part.text) : nullptr;
                   included && depth < Fragments::deepestInclude) {
            walk(*included, known, depth + 1);
        }
        for (Block& inner : part.blocks) {
            Known perhaps = known;
            walk(inner, part.kind == Link || part.kind == Loop ? perhaps : known, depth);
        }
    }

    Lowering& story_;
    std::unordered_map<std::string, std::size_t> bits_;
    /// The variables that outlast their passage.
    Known lasting_;
    /// What is sure at each go-to whose passage is worked out, and on coming to each passage.
    Known anywhere_ = Known().set();
    std::unordered_map<Fragment*, Known> entries_;
    /// The passages to walk again, by their place in the story.
    std::map<std::size_t, Fragment*> open_;
    std::unordered_set<const Fragment*> walked_;
    std::set<std::string> temporaries_;
    /// Includes that double at each level would take for ever.
    std::size_t stepsLeft_ = 50'000;
};

bool looksBack(const Term& term) {
    return term.isCall("back") || term.isCall("earlier");
}

/// Whether each way back is the only way out of its passage, so that it always leads to where the player was last.
bool goesBackSimply(Lowering& story) {
    std::set<const Fragment*> included;
    story.forEachPartOfStory([&](const Part& part) {
        included.insert(part.kind == Part::Kind::Include ? story.all.find(part.text) : nullptr);
    });
    const auto leaves = [](const Part& part) {
        return part.kind == Part::Kind::GoTo || part.kind == Part::Kind::Include;
    };
    const bool hasMenu = std::ranges::any_of(story.fragments, [&](const Fragment& one) {
        return one.role != Role::Ordinary && one.role < Role::Store && one.role != Role::Startup &&
               anyPart(one.body, leaves);
    });
    return std::ranges::all_of(story.fragments, [&](const Fragment& fragment) {
        bool does = false;
        forEachTermIn(fragment.body, [&](const Term& term) { does |= looksBack(term); });
        const auto leadsOn = [&](const Part& part) {
            return leaves(part) && (part.terms.empty() || !looksBack(part.terms[0]));
        };
        return !does || (!hasMenu && fragment.role == Role::Ordinary && !included.contains(&fragment) &&
                         !anyPart(fragment.body, leadsOn));
    });
}

} // namespace

void addKeepers(Lowering& story) {
    const bool isSimple = goesBackSimply(story);
    Fragment& start = story.fragments[story.all.start()];
    forEachPart(start.body, [&](const Part& part) {
        if (part.kind == Part::Kind::GoTo && looksBack(part.terms[0])) {
            start.report(Case::Kind::Detail,
                         "At the start there is no way back. The original shows an error or no link, and Wend a link "
                         "that leads nowhere.",
                         part.source);
        }
    });
    bool changesInPlay = false;
    bool countsTurns = false;
    for (const Fragment& fragment : story.fragments) {
        forEachTermIn(fragment.body, [&](const Term& term) {
            countsTurns |= term.kind == Term::Kind::Variable && term.text == "#turns";
            changesInPlay |= term.isCall("visits") || term.isCall("earlier visits") || term.text == historyVariable;
        });
        changesInPlay |= fragment.role != Role::Startup && anyPart(fragment.body, [](const Part& part) {
                             return targetOf(part) && rootOf(*targetOf(part)).starts_with('$');
                         });
    }
    story.expandEach(Part::Kind::GoTo, [&](Part part, Block& block) {
        if (part.terms[0].isCall("back")) {
            if (changesInPlay || countsTurns) {
                block.push_back(Part::unconverted("This goes back but undoes nothing. The player's own Undo does both.",
                                                  part.source, Case::Kind::Detail));
            }
            if (!isSimple) {
                block.push_back(Part::of(Part::Kind::Set, termFor("trail = slice(trail, 1, max(1, length(trail) - 1))"),
                                         part.source));
            }
            part.terms[0] = termFor(isSimple ? "previous()" : "item(trail, length(trail))");
            part.manner = Part::Manner::Plain;
        } else if (countsTurns && plainMacroName(part.source).starts_with("(redirect:")) {
            // It takes no turn, and the next passage will count one.
            block.push_back(Part::of(Part::Kind::Set, termFor("turns = turns - 1"), part.source));
        }
        block.push_back(std::move(part));
    });
    std::set<std::string> named;
    for (Fragment& fragment : story.fragments) {
        forEachTermIn(fragment.body, [&](Term& term) {
            if (term.isCall("earlier")) {
                term = termFor(isSimple ? "previous()" : "before");
            }
            if (term.kind == Term::Kind::Variable && (term.text.starts_with('#') || term.text == "$return")) {
                named.insert(term.text);
            } else if (term.isCall("=", 2) && term.operands[0].text == "$return") {
                named.insert("own $return");
            }
        });
    }
    constexpr auto keepers = std::to_array<std::array<std::string_view, 3>>(
        {{"#history", R"(previous() != "")", "history = history + [previous()]"},
         {"#turns", "true", "turns = turns + 1"},
         {"#before", "previous() != here()", "before = previous()"},
         {"#trail", "item(trail, length(trail)) != here()", "trail = rest(trail, length(trail) - 99) + [here()]"}});
    for (const auto& [variable, condition, step] : keepers) {
        if (named.contains(std::string(variable))) {
            story.all.keeper(Fragments::eachPassage)
                .push_back(Part::when(termFor(condition), {Part::of(Part::Kind::Set, termFor(step))}));
        }
    }
    // SugarCube's manual gives a script that keeps in it the last passage without the tag "noreturn".
    if (named.contains("$return") && !named.contains("own $return")) {
        story.all.keeper(Fragments::returnPoint).push_back(Part::set(Term::variable("$return"), Term::call("here")));
    }
}

void markUnsetReads(Lowering& story) {
    const std::set<std::string> marked = UnsetReads(story).mark();
    if (marked.empty()) {
        return;
    }
    std::set<std::string> stale;
    story.forEachPartOfStory([&](const Part& part) {
        if (const Term* target = assignedBy(part); target && marked.contains(target->text)) {
            stale.insert(target->text);
        }
    });
    for (const std::string& name : stale) {
        story.all.keeper(Fragments::eachPassage).push_back(Part::set(Term::variable(name), Term::call("unset")));
    }
}

} // namespace wend::importing::twine
