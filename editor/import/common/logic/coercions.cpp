// The part of the Translator that does what the other languages do where values of different kinds meet.
#include "editor/import/common/logic/translator.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing {
namespace {

/// As `typeof` has them, but for the last, in the order of their bits.
constexpr auto kindNames = std::to_array<const char*>({"undefined", "boolean", "number", "string", "object", "null"});
constexpr auto blankWords = std::to_array<const char*>({"undefined", "false", "0", "", "", "null"});

Term nameOfKind(unsigned kind) {
    return Term::ofText(kindNames.at(static_cast<std::size_t>(std::countr_zero(kind))));
}

} // namespace

/// A term that gives one of two values, as a `when`. An operator that must know the kind of such a value goes into
/// each branch.
std::optional<Term> Translator::asChoice(const Term& term) const {
    if (term.isCall("when", 3)) {
        return term;
    }
    if ((term.isCall("and", 2) || term.isCall("or", 2)) && typeOf(term).kinds() != may::beBoolean) {
        return Term::call("when", term.operands[0], term.operands[term.text == "or" ? 0 : 1],
                          term.operands[term.text == "or" ? 1 : 0]);
    }
    const bool needsKinds =
        term.kind == Term::Kind::Call && isAmong(term.text, "+ == != ~= < <= > >= text kind defined present");
    for (std::size_t i = 0; needsKinds && i < term.operands.size(); ++i) {
        if (std::optional<Term> choice =
                typeOf(term.operands[i]).hasOneKind() ? std::nullopt : asChoice(term.operands[i])) {
            for (Term& branch : std::span(choice->operands).subspan(1)) {
                Term whole = term;
                whole.operands[i] = std::move(branch);
                branch = std::move(whole);
            }
            return choice;
        }
    }
    return std::nullopt;
}

/// As a test of its truth, as a number, or as a variable of the wanted sort keeps it.
Translator::Emitted Translator::converted(const Term& term, Sort wanted) {
    const Sort sort = sortOf(term);
    const Type type = typeOf(term);
    if (wanted == Sort::Boolean) {
        return sort == Sort::List ? isOfKind(term, may::beList)
                                  : joined(write(term), "!=", {compactJson(blankOf(sort))}, Comparison);
    }
    if (sort == Sort::List || wanted == Sort::List) {
        write(term);
        return type.filled == 0 && wanted == Sort::List
                   ? Emitted{"[]"}
                   : throw Unconvertible(sort == Sort::List ? "This uses a list where Wend needs one value."
                                                            : "This uses one value where Wend needs a list.");
    }
    if (sort == Sort::Boolean) {
        return writeAs(wanted == Sort::Number ? "when(stored(a), 1, 0)" : R"(when(stored(a), "true", ""))", term);
    }
    if (wanted == Sort::Text) {
        return writeAs(can(term, may::beZero) ? R"(when(bool(a), text(stored(a)), ""))" : "text(stored(a))", term);
    }
    if (can(term, may::beWords) || (type.filled & may::beBoolean) != 0) {
        caution("A text that is no number counts as 0 here, where the original gives \"not a number\" or an error.");
    }
    return {"number(" + write(term).text + ')'};
}

Translator::Emitted Translator::asNumber(const Term& term) {
    // A variable that is given `undefined`, such as a widget's argument, is tested before it is used.
    const bool isTested = term.kind == Term::Kind::Variable && !term.mayBeUnset;
    const bool isInList =
        term.isCall("item", 2) && term.operands[1].number >= 1 && reaches(term.operands[0], term.operands[1]);
    if (can(term, may::beUndefined) && !isTested && !isInList) {
        caution("A value that is not set yet counts as 0 here, where the original gives \"not a number\".");
    }
    return write(term, Sort::Number);
}

/// The term for its words: as it is printed if there is a `missing`, and else as it is joined to a text.
Term Translator::wordsOf(const Term& term, const std::optional<Term>& missing) const {
    if (const std::optional<Term> choice = typeOf(term).hasOneKind() ? std::nullopt : asChoice(term)) {
        return Term::call("when", choice->operands[0], wordsOf(choice->operands[1], missing),
                          wordsOf(choice->operands[2], missing));
    }
    const Type type = typeOf(term);
    const bool isSpaced = missing && variables_.dialect == Dialect::SugarCube;
    Term words = termFor("text(stored(a))", term);
    if (type.sort == Sort::List) {
        words = termFor(isSpaced ? R"(join(a, ", "))" : R"(join(a, ","))", term);
    } else if (term.isLiteral()) {
        words = Term::ofText(term.kind == Term::Kind::Boolean ? "true" : term.text);
        words.text = term.kind == Term::Kind::Number ? formatNumber(term.number) : words.text;
    }
    for (std::size_t i = 0; i < kindNames.size(); ++i) {
        const unsigned kind = 1U << i;
        Term blank = Term::ofText(blankWords[i]);
        if (missing && (kind & (may::beUndefined | may::beNull)) != 0) {
            blank = missing->isLiteral() ? *missing : Term::ofText('[' + blank.text + ']');
        }
        if (term.isBlank() && kind == type.kinds()) {
            return blank;
        }
        if (!term.isLiteral() && (type.kinds() & kind) != 0 && kind != kindOf(type.sort)) {
            words =
                termFor((type.filled & kind) == 0 ? "when(kind(a) == b, c, d)" : "when(kind(a) == b and not a, c, d)",
                        term, nameOfKind(kind), blank, words);
        }
    }
    return words;
}

Translator::Emitted Translator::writeKind(const Term& term) {
    const Type type = typeOf(term);
    if (type.hasOneKind() && type.kinds() != 0) {
        return write(nameOfKind(type.kinds()));
    }
    if (term.kind == Term::Kind::Variable) {
        return {code_.reads.emplace_back(variables_.kindVariable(term.text, true))};
    }
    if (term.isCall("item", 2)) {
        return writeAs(R"(when(within(a, b), c, "undefined"))", term.operands[0], term.operands[1],
                       nameOfKind(kindOf(sortOf(term))));
    }
    write(term);
    return write(nameOfKind(kindOf(sortOf(term))));
}

Translator::Emitted Translator::isOfKind(const Term& term, unsigned kinds) {
    const unsigned possible = typeOf(term).kinds();
    if ((possible & kinds) == 0 || (possible & ~kinds) == 0) {
        write(term);
        return truth((possible & kinds) != 0);
    }
    const bool namesWanted = std::popcount(possible & kinds) <= std::popcount(possible & ~kinds);
    std::optional<Emitted> all;
    for (unsigned left = possible & (namesWanted ? kinds : ~kinds); left != 0; left &= left - 1) {
        const Emitted one = joined(write(noted(Term::call("kind", term))),
                                   namesWanted ? "==" : "!=", write(nameOfKind(left)), Comparison);
        all = all ? joined(*all, namesWanted ? "or" : "and", one, namesWanted ? Or : And) : one;
    }
    return all.value_or(Emitted());
}

Translator::Emitted Translator::logic(const Term& call) {
    const Emitted left = write(call.operands[0], Sort::Boolean);
    if (call.text == "not") {
        return isAmong(left.text, "true false") ? truth(left.text == "false") : Emitted{negated(left.text), Not};
    }
    const std::string neutral = call.text == "and" ? "true" : "false";
    const Emitted right = write(call.operands[1], Sort::Boolean);
    if (left.text == neutral || right.text == neutral) {
        return left.text == neutral ? right : left;
    }
    return joined(left, call.text, right, call.text == "or" ? Or : And);
}

/// Whether Wend keeps the two alike, whatever their kinds.
Translator::Emitted Translator::sameValue(const Term& left, const Term& right) {
    const Sort sort = std::max(sortOf(left), sortOf(right));
    if (sort == Sort::Boolean && right.isLiteral()) {
        return writeAs(right.isBlank() ? "not a" : "bool(a)", left);
    }
    const Emitted a = write(left, sort);
    const Emitted b = write(right, sort);
    if (a.text == b.text && isDeterministic(left)) {
        return truth(true);
    }
    return b.text == "true" ? a : joined(a, "==", b, Comparison);
}

/// Of the two, only the right is a literal unless both are.
Translator::Emitted Translator::equality(const Term& left, const Term& right, bool isLoose) {
    const Type a = typeOf(left);
    const Type b = typeOf(right);
    if (right.kind <= Term::Kind::Null) {
        return isOfKind(left, isLoose ? may::beUndefined | may::beNull : b.kinds());
    }
    if (left.isCall("kind", 1) && right.kind == Term::Kind::Text) {
        const auto index = std::ranges::find(kindNames, right.text) - kindNames.begin();
        return isOfKind(left.operands[0], 1U << static_cast<unsigned>(index));
    }
    const Sort sort = std::max(sortOf(left), sortOf(right));
    if (sort == Sort::List && isJavaScript() && (isLoose || sortOf(left) == sortOf(right))) {
        throw Unconvertible("JavaScript does not compare lists by their items, and Wend can do no other.");
    }
    const bool isTelling = right.isLiteral() && !right.isBlank() && !a.isMixed();
    const bool differ = isLoose ? isTelling && can(right, may::beWords) && a.sort != Sort::Text
                                : (a.kinds() & b.kinds()) == 0 || (isTelling && a.sort != b.sort);
    if (differ) {
        write(left);
        write(right);
        return truth(false);
    }
    if (isLoose && a.sort != b.sort) {
        // A text that is no number equals none, which is as good as 0 unless the other side can be 0 too.
        const auto cautions = extras_.cautions;
        const Emitted same = joined(write(left, Sort::Number), "==", write(right, Sort::Number), Comparison);
        extras_.cautions = can(left, may::beZero) && can(right, may::beZero) ? extras_.cautions : cautions;
        const Emitted arePresent = writeAs("present(a) == present(b)", left, right);
        return arePresent.text == "true" ? same : joined(arePresent, "and", same, And);
    }
    if ((!isTelling || a.sort != b.sort) && (!a.hasOneKind() || !b.hasOneKind())) {
        const Term values = Term::call("same", left, right);
        if (isLoose) {
            return writeAs("present(a) == present(b) and c", left, right, values);
        }
        const bool isOnlyBlank = right.isBlank() && (a.filled & b.kinds()) == 0 && a.sort != b.sort;
        return writeAs(isOnlyBlank ? "kind(a) == b" : "kind(a) == b and c", left,
                       b.hasOneKind() && right.isLiteral() ? nameOfKind(b.kinds()) : Term::call("kind", right), values);
    }
    return sameValue(left, right);
}

Translator::Emitted Translator::order(const Term& call) {
    if (sortOf(call.operands[0]) == Sort::Text && sortOf(call.operands[1]) == Sort::Text) {
        throw Unconvertible("Wend cannot tell which of two texts comes first.");
    }
    if (call.text == "<" && call.operands[1] == Term::ofNumber(0) && !can(call.operands[0], may::beNegative)) {
        write(call.operands[0]);
        return truth(false);
    }
    Emitted test =
        joined(write(call.operands[0], Sort::Number), call.text, write(call.operands[1], Sort::Number), Comparison);
    // `undefined` is neither less nor more than anything. It is kept as 0, which often fails the test too.
    for (std::size_t side = 0; side < 2; ++side) {
        Term withZero = call;
        withZero.operands[side] = Term::ofNumber(0);
        foldConstants(withZero);
        if (can(call.operands[side], may::beUndefined) && withZero != Term::ofBoolean(false)) {
            test = joined(isOfKind(call.operands[side], ~may::beUndefined), "and", test, And);
        }
    }
    return test;
}

/// For a `+` that Wend takes to join texts.
void Translator::checkJoining(const Term& call) {
    const bool isLeftText = sortOf(call.operands[0]) == Sort::Text;
    const Term& text = call.operands[isLeftText ? 0 : 1];
    const Term& other = call.operands[isLeftText ? 1 : 0];
    if (sortOf(other) >= Sort::Text) {
        return;
    }
    if (variables_.dialect == Dialect::Harlowe && typeOf(other).filled != 0) {
        caution("Harlowe stops with an error where a text meets a number. Wend goes on.");
    } else if (isJavaScript() && can(text, may::beUndefined | may::beNull)) {
        caution("A text that is not set yet is joined to a number here, where the original adds the two.");
    } else if (isJavaScript() && !call.coerces && other == Term::ofNumber(1)) {
        caution("\"++\" joins a 1 to this text, where the original first makes a number of it.");
    }
}

void Translator::checkFractions(const Term& call) {
    const Term& left = call.operands[0];
    const Term& right = call.operands[1];
    // The half that rounding adds does no harm.
    const bool rounds = call.text == "+" && left.isCall("number") && right.number == 0.5;
    if (!rounds && isAmong(call.text, "+ - * / %") && (can(left, may::beInexact) || can(right, may::beInexact))) {
        caution("Fractions are worked out as decimals here, so 0.1 + 0.2 is 0.3. The original can be a little off, "
                "and so compare or round otherwise.");
    }
    if (call.text == "*" && can(call, may::beLong) && std::max(left.number, right.number) > randomFractions) {
        caution("A random fraction has four decimal places here, so a large multiple of one skips numbers.");
    }
}

Translator::Emitted Translator::arithmetic(const Term& call) {
    const Term& left = call.operands[0];
    const Term& right = call.operands[1];
    const Type type = typeOf(call);
    if (type.sort == Sort::List) {
        const Term items = sortOf(right) == Sort::List || typeOf(right).filled == 0 ? right : Term::ofList({right});
        if (call.text == "-") {
            return runProcedure(Term::call("without", left, items));
        }
        if (can(left, may::beDataset)) {
            return runProcedure(termFor("unique(both(a, b))", left, items));
        }
        return joined(write(left, Sort::List), "+", write(items, Sort::List), Sum);
    }
    if (type.isMixed()) {
        throw Unconvertible("This adds to a variable that holds a number at some times and a text at others.");
    }
    if (type.sort == Sort::Text) {
        checkJoining(call);
        return call.text == "-" ? runProcedure(termFor(R"(replaced(a, b, ""))", left, right))
                                : joined(writeAs("text(a)", left), "+", writeAs("text(a)", right), Sum);
    }
    checkFractions(call);
    if (isAmong(call.text, "+ - * mod quotient")) {
        const std::string op = call.text == "mod" ? "%" : call.text;
        return joined(asNumber(left), op == "quotient" ? "/" : op, asNumber(right), isAmong(op, "+ -") ? Sum : Product);
    }
    if (can(right, may::beZero)) {
        caution("Dividing by 0 gives 0 here, where the original gives infinity or an error.");
    }
    // Their remainder has the sign of what is divided. Dividing by zero would stop the move.
    const Term result = termFor(call.text == "/" ? "quotient(a, b)" : "when(a < 0, -mod(-a, abs(b)), mod(a, abs(b)))",
                                Term::call("number", left), Term::call("number", right));
    return writeAs(right.isLiteral() && !can(right, may::beZero) ? "b" : "when(number(a) == 0, 0, b)", right, result);
}

} // namespace wend::importing
