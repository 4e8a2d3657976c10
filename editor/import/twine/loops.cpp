#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {
namespace {

/// A fixed number of rounds up to this is written out, so that its words stay in the description.
constexpr std::size_t fewRounds = 12;
/// For a loop with links: where its length is not known, and where it is.
constexpr std::size_t guessedRounds = 20;
constexpr std::size_t mostLinkRounds = 100;
/// A routine goes deeper with each round, and one loop may lie in another.
constexpr std::size_t mostRounds = 300;
/// One that counts through a list starts again after so many, and so can go through the longest.
constexpr std::size_t roundsInBatch = 100;
constexpr std::size_t largestWrittenLoop = 20'000;

bool assigns(const Block& block, const Term& variable) {
    return anyPart(block, [&](const Part& part) {
        const Term* target = part.kind == Part::Kind::Ask ? part.terms.data() : targetOf(part);
        return target && *target == variable;
    });
}

bool holdsKind(const Block& block, Part::Kind kind) {
    return anyPart(block, [kind](const Part& part) { return part.kind == kind; });
}

/// A click comes after the loop, so it sees the round's value only inside a Capture, or as where its link leads.
void putInPlaceOf(const Term& variable, const Term& value, std::span<Part> parts, bool isCaptured = false) {
    for (Part& part : parts) {
        const bool captures = part.kind == Part::Kind::Capture && std::erase(part.terms, variable) > 0;
        for (Term& whole : part.terms) {
            rewriteTerm(whole, [&](Term& term) {
                if (term == variable) {
                    term = value;
                } else {
                    foldConstants(term);
                }
            });
        }
        for (std::size_t i = 0; i < part.blocks.size(); ++i) {
            std::span<Part> inner = part.blocks[i];
            if (part.kind == Part::Kind::Link && i == 1 && !isCaptured) {
                inner = inner.last(!inner.empty() && inner.back().manner == Part::Manner::Before ? 1 : 0);
            }
            putInPlaceOf(variable, value, inner, isCaptured || captures);
        }
    }
}

/// Makes each Break set flags, and what follows it ask for the first. Gives whether there was one.
bool flagBreaks(Block& block, const Term& skips, const Term& stops) {
    for (auto part = block.begin(); part != block.end(); ++part) {
        if (part->kind == Part::Kind::Break) {
            const bool endsLoop = part->manner != Part::Manner::Repeated;
            block.erase(part, block.end());
            block.push_back(Part::set(skips, Term::ofBoolean(true)));
            append(block, endsLoop ? blockOf(Part::set(stops, Term::ofBoolean(true))) : Block());
            return true;
        }
        bool breaks = false;
        for (std::size_t i = 0; i < part->blocks.size() && part->kind != Part::Kind::Link; ++i) {
            breaks |= flagBreaks(part->blocks[i], skips, stops);
        }
        if (breaks) {
            Block rest(std::make_move_iterator(part + 1), std::make_move_iterator(block.end()));
            block.erase(part + 1, block.end());
            flagBreaks(rest, skips, stops);
            block.push_back(Part::when(Term::call("not", skips), std::move(rest)));
            return true;
        }
    }
    return false;
}

/// Whether a variable is used other than inside a loop that starts by setting it.
bool outlivesLoops(const Block& block, const std::string& name) {
    return std::ranges::any_of(block, [&](const Part& part) {
        const Term variable = Term::variable(name);
        if (part.kind == Part::Kind::Each ? part.terms[1] == variable || part.terms[2] == variable
                                          : part.kind == Part::Kind::Loop && assigns(part.blocks[2], variable)) {
            return false;
        }
        const bool uses = anyTerm(Term::ofList(part.terms), [&](const Term& term) { return rootOf(term) == name; });
        return uses || std::ranges::any_of(part.blocks, [&](const Block& inner) { return outlivesLoops(inner, name); });
    });
}

/// Authors give the items of all kinds of list one name, and a variable here has one type.
void giveItemsNamesOfTheirOwn(Lowering& story, Block& body) {
    std::map<std::string, bool> isLocal;
    forEachPart(body, [&](Part& each) {
        for (std::size_t i = 1; i < 3 && each.kind == Part::Kind::Each; ++i) {
            const std::string name = each.terms[i].text;
            if (!name.starts_with('_') || holdsKind(each.blocks[0], Part::Kind::Include)) {
                continue;
            }
            if (const auto [entry, isNew] = isLocal.try_emplace(name); isNew) {
                story.spend(body.size());
                entry->second = story.context.format == Format::Harlowe || !outlivesLoops(body, name);
            }
            if (isLocal[name]) {
                each.terms[i] = story.temporary(name.substr(1));
                forEachTermIn(each.blocks[0], [&](Term& term) {
                    if (term.kind == Term::Kind::Variable && rootOf(term) == name) {
                        term.text.replace(0, name.size(), each.terms[i].text);
                    }
                });
            }
        }
    });
}

/// Whether it counts up to the length of a list or a text, and so comes to an end.
bool followsList(const Part& loop) {
    const Term& test = loop.terms[0];
    return test.operands.size() == 2 && isAmong(test.text, "< <=") && !assigns(loop.blocks[0], test.operands[0]) &&
           anyTerm(test.operands[1], [](const Term& term) { return term.isCall("length"); }) &&
           loop.blocks[1].size() == 1 && loop.blocks[1][0].terms == std::vector{termFor("a = a + 1", test.operands[0])};
}

/// While a counter is below the length of a list, that list has an item for it.
void trustItems(Part& loop) {
    const Term& test = loop.terms[0];
    if (!test.isCall("<", 2) || !test.operands[1].isCall("length", 1)) {
        return;
    }
    const Term& list = test.operands[1].operands[0];
    if (!assigns(loop.blocks[0], list) && !assigns(loop.blocks[0], test.operands[0])) {
        const Term item = indexed(list, test.operands[0]);
        forEachTermIn(loop.blocks[0], [&](Term& term) { term.mayBeUnset &= term != item; });
    }
}

class LoopWriter {
public:
    explicit LoopWriter(Lowering& story) : story_(story) {
        story.forEachPartOfStory([this](const Part& part) {
            if (const Term* target = assignedBy(part)) {
                values_.emplace(target->text, part.terms[0].operands[1]);
            }
        });
        // Each round carries it through one more include.
        for (std::size_t round = 0; round <= Fragments::deepestInclude; ++round) {
            for (const Fragment& fragment : story.fragments) {
                if (!needingLocation_.contains(fragment.name) && needsLocation(fragment.body)) {
                    needingLocation_.insert(fragment.name);
                }
            }
        }
    }

    void write(Part loop, Block& into) {
        trustItems(loop);
        const std::optional<Count> count = countOf(loop);
        const bool hasLinks = needsLocation(loop.blocks[0]);
        const bool isFixed = count && count->isExact;
        const std::size_t rounds = count ? std::min(count->values.size() - 1, mostLinkRounds) : guessedRounds;
        std::size_t size = 1;
        std::size_t breaks = 0;
        forEachPart(loop.blocks[0], [&](const Part& part) {
            for (const Term& term : part.terms) {
                forEachTerm(term, [&](const Term&) { ++size; });
            }
            size += 1 + (part.text.size() + part.source.size()) / 200;
            breaks += part.kind == Part::Kind::Break ? 1 : 0;
        });
        const bool fits = size * rounds <= largestWrittenLoop;
        if ((hasLinks && !fits) || breaks > fewRounds) {
            into.push_back(Part::unconverted("This loop is too large to write out, so its words and links show once.",
                                             loop.source));
            return addAll(into, withoutSideEffects(std::move(loop.blocks[0])));
        }
        const bool isWrittenOut = hasLinks || (isFixed && rounds <= fewRounds && fits);
        if (const std::size_t most = hasLinks ? rounds : mostRounds;
            count ? count->values.size() - 1 > most && (hasLinks || !followsList(loop)) : hasLinks) {
            into.push_back(Part::unconverted("This loop stops after " + std::to_string(most) +
                                                 " rounds, though it could run longer in Twine.",
                                             loop.source));
        }
        const bool hasBatches = (!count || count->values.size() - 1 > mostRounds) && followsList(loop);
        if (!count && !hasLinks && !hasBatches) {
            into.push_back(Part::unconverted("This loop stops after " + std::to_string(mostRounds) +
                                                 " rounds, if play ever gives it more.",
                                             loop.source, Case::Kind::Detail));
        }
        story_.spend(isWrittenOut ? size * rounds : 0);
        if (isWrittenOut && isFixed && breaks == 0 && !holdsKind(loop.blocks[0], Part::Kind::Include)) {
            return writeFixed(loop, *count, rounds, into);
        }
        addAll(into, std::move(loop.blocks[2]));
        Part round = roundOf(std::move(loop), into);
        if (isWrittenOut) {
            into.insert(into.end(), rounds, round);
            return;
        }
        round.kind = Part::Kind::Loop;
        if (hasBatches) {
            round.blocks[0] = limitedTo(roundsInBatch, round);
        } else if (!count || count->values.size() - 1 > mostRounds) {
            // One that would never end must not keep the player out of its passage.
            return append(into, limitedTo(mostRounds, std::move(round)));
        }
        into.push_back(std::move(round));
    }

private:
    Block limitedTo(std::size_t rounds, Part loop) {
        Block block;
        const Term done = story_.keep("rounds", Term::ofNumber(0), loop.source, block);
        loop.terms[0] = termFor("a < b and c", done, Term::ofNumber(static_cast<double>(rounds)), loop.terms[0]);
        loop.blocks[0].push_back(Part::set(done, termFor("a + 1", done), loop.source));
        block.push_back(std::move(loop));
        return block;
    }

    /// The values that a loop's counter takes, the last being the one that ends it.
    struct Count {
        Term counter;
        std::vector<double> values;
        /// Or else it may end sooner.
        bool isExact = false;
    };

    bool needsLocation(const Block& block) const {
        return anyPart(block, [&](const Part& part) {
            return part.needsLocation() || (part.kind == Part::Kind::Include && needingLocation_.contains(part.text));
        });
    }

    /// The most items that a list can ever have. `open` has the variables being asked about, and whether the term
    /// adds to each.
    std::optional<std::size_t> longest(const Term& list, std::map<std::string, bool> open) {
        if (list.kind == Term::Kind::List || list.isBlank()) {
            return list.operands.size();
        }
        if (list.kind == Term::Kind::Call &&
            isAmong(list.text, "slice - withoutFirst unique dataset reversed shuffled clone")) {
            return longest(list.operands[0], open);
        }
        if (list.isCall("+", 2) || list.isCall("or", 2)) {
            std::ranges::for_each(open, [&](auto& entry) { entry.second |= list.text == "+"; });
            const auto left = longest(list.operands[0], open);
            const auto right = left ? longest(list.operands[1], open) : left;
            if (!left || !right) {
                return std::nullopt;
            }
            return list.text == "+" ? *left + *right : std::max(*left, *right);
        }
        // A field may also be set along with its whole object.
        const bool isWhole = list.text == rootOf(list) || rootOf(list) == setupVariable;
        if (list.kind != Term::Kind::Variable || !isWhole || !values_.contains(list.text) || ++asked_ > 1'000) {
            return std::nullopt;
        }
        if (const auto [entry, isNew] = open.try_emplace(list.text, false); !isNew) {
            return entry->second ? std::nullopt : std::optional<std::size_t>(0);
        }
        std::size_t most = 0;
        for (auto [value, end] = values_.equal_range(list.text); value != end; ++value) {
            const std::optional<std::size_t> length = longest(value->second, open);
            if (!length) {
                return length;
            }
            most = std::max(most, *length);
        }
        return most;
    }

    std::optional<Count> countOf(const Part& loop) {
        const Term& test = loop.terms[0];
        const auto only = [&](const Block& block) {
            const Term* target = block.size() == 1 ? assignedBy(block[0]) : nullptr;
            return target && *target == test.operands[0] ? block[0].terms[0].operands[1] : Term();
        };
        if (test.operands.size() != 2 || !isAmong(test.text, "< <= > >=") ||
            assigns(loop.blocks[0], test.operands[0])) {
            return std::nullopt;
        }
        const Term first = only(loop.blocks[2]);
        const Term step = only(loop.blocks[1]);
        const Term& end = test.operands[1];
        Count count{test.operands[0], {first.number}, end.kind == Term::Kind::Number};
        asked_ = 0;
        const auto length =
            end.isCall("length", 1) && test.text[0] == '<' ? longest(end.operands[0], {}) : std::nullopt;
        if (first.kind != Term::Kind::Number || (!step.isCall("+", 2) && !step.isCall("-", 2)) ||
            step.operands[0] != count.counter || step.operands[1].kind != Term::Kind::Number ||
            (!count.isExact && !length)) {
            return std::nullopt;
        }
        const double last = length ? static_cast<double>(*length) : end.number;
        const auto goesOn = [&](double at) {
            return at == last ? test.text.size() == 2 : (at < last) == (test.text[0] == '<');
        };
        while (goesOn(count.values.back()) && count.values.size() <= mostRounds + 1) {
            count.values.push_back(count.values.back() + step.operands[1].number * (step.text == "+" ? 1 : -1));
        }
        return count;
    }

    static void writeFixed(const Part& loop, const Count& count, std::size_t rounds, Block& into) {
        for (std::size_t i = 0; i < rounds; ++i) {
            Block round = loop.blocks[0];
            putInPlaceOf(count.counter, Term::ofNumber(count.values[i]), round);
            // The same for the round's item of a list that is written in the loop.
            for (auto set = round.begin(); set != round.end() && set - round.begin() < 2 && assignedBy(*set); ++set) {
                const Block rest(set + 1, round.end());
                if (const Term& value = set->terms[0].operands[1];
                    value.isLiteral() && !assigns(rest, *assignedBy(*set))) {
                    putInPlaceOf(*assignedBy(*set), value, {set + 1, round.end()});
                }
            }
            addAll(into, std::move(round));
        }
        if (count.counter.text.find('#') == std::string::npos) {
            into.push_back(Part::set(count.counter, Term::ofNumber(count.values[rounds]), loop.source));
        }
    }

    /// An If that runs the loop once more.
    Part roundOf(Part loop, Block& into) {
        Block body = std::move(loop.blocks[0]);
        const Term skips = story_.temporary("skips");
        const Term stops = story_.temporary("stops");
        if (flagBreaks(body, skips, stops)) {
            into.push_back(Part::set(stops, Term::ofBoolean(false)));
            body.insert(body.begin(), Part::set(skips, Term::ofBoolean(false)));
            loop.terms[0] = termFor("not a and b", stops, loop.terms[0]);
            loop.blocks[1] = blockOf(Part::when(Term::call("not", stops), std::move(loop.blocks[1])));
        }
        addAll(body, std::move(loop.blocks[1]));
        return Part::when(std::move(loop.terms[0]), std::move(body), loop.source);
    }

    Lowering& story_;
    std::set<std::string> needingLocation_;
    /// All that each variable is set to.
    std::multimap<std::string, Term> values_;
    std::size_t asked_ = 0;
};

} // namespace

void lowerForEach(Lowering& story) {
    for (Fragment& fragment : story.fragments) {
        giveItemsNamesOfTheirOwn(story, fragment.body);
    }
    story.expandEach(Part::Kind::Each, [&](Part each, Block& block) {
        const std::string& source = each.source;
        // The loop goes through the list as it was at the start.
        const auto settled = [&](const Term& list) {
            const bool isUnchangedVariable = list.kind == Term::Kind::Variable && !assigns(each.blocks[0], list);
            const bool isConstantList =
                list.kind == Term::Kind::List && std::ranges::all_of(list.operands, &Term::isLiteral);
            const bool stays = isUnchangedVariable || isConstantList || list.kind == Term::Kind::Number;
            return stays ? list : story.keep("list", list, source, block);
        };
        const Term list = settled(each.terms[0]);
        const Term counter = story.temporary("round");
        const Term next = termFor("a + 1", counter);
        const bool isNumber = list.kind == Term::Kind::Number;
        Block body = blockOf(Part::set(each.terms[1], isNumber ? counter : Term::call("item", list, next), source));
        if (each.terms[2].kind != Term::Kind::Undefined) {
            body.push_back(Part::set(each.terms[2],
                                     each.terms.size() > 3 ? Term::call("item", settled(each.terms[3]), next) : counter,
                                     source));
        }
        addAll(body, std::move(each.blocks[0]));
        Term end = Term::call("length", list);
        if (isNumber) {
            end = list;
        } else if (list.kind == Term::Kind::List) {
            end = Term::ofNumber(static_cast<double>(list.operands.size()));
        }
        block.push_back(Part::loop(blockOf(Part::set(counter, Term::ofNumber(0), source)),
                                   Term::call("<", counter, std::move(end)), blockOf(Part::set(counter, next, source)),
                                   std::move(body), source));
    });
}

void unrollLoops(Lowering& story) {
    if (std::ranges::any_of(story.fragments,
                            [](const Fragment& one) { return holdsKind(one.body, Part::Kind::Loop); })) {
        LoopWriter writer(story);
        story.expandEach(Part::Kind::Loop, [&](Part loop, Block& block) { writer.write(std::move(loop), block); });
    }
}

} // namespace wend::importing::twine
