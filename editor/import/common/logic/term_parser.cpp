#include "editor/import/common/logic/term_parser.h"

#include "editor/import/common/logic/meanings.h"
#include "editor/import/common/logic/vocabulary.h"
#include "runtime/base/json.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace wend::importing {
namespace {

std::size_t partsOf(const Term& term) {
    std::size_t count = 0;
    forEachTerm(term, [&](const Term&) { ++count; });
    return count;
}

class TermParser {
public:
    TermParser(std::string_view source, Dialect dialect) : source_(source), dialect_(dialect) {}

    std::vector<Term> all() {
        std::vector<Term> terms;
        while (skipSpace(), at_ < source_.size()) {
            steps_ = 0;
            latest_ = {};
            terms.push_back(expression());
            const std::string_view read = source_.substr(0, at_);
            const bool endsLine = read.find('\n', trimmed(read).size()) != std::string_view::npos;
            if (!accept(",") && !accept(";") && at_ < source_.size() && !endsLine) {
                refuse();
            }
        }
        return terms;
    }

private:
    struct Comparison {
        std::string meaning;
        Term left;
        Term right;
    };

    std::string_view rest() const { return source_.substr(at_); }
    bool isHarlowe() const { return dialect_ == Dialect::Harlowe; }

    [[noreturn]] void refuse() const {
        throw Unconvertible(rest().empty()
                                ? "This expression stops short."
                                : "This expression cannot be read from " + inQuotes(squeezed(rest())) + " on.");
    }

    /// Bounds the size of a term, and with it the depth of all that walks one.
    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ > limits::expressionTerms) {
            throw Unconvertible("This expression is too large.");
        }
    }

    Term copyOf(const Term& term) {
        spend(partsOf(term));
        return term;
    }

    /// Some words stand for a term that repeats their owner, so a chain of them would double at each.
    Term bounded(Term term) {
        static std::atomic<std::uint32_t> rolls;
        spend(partsOf(term) > limits::expressionTerms ? limits::expressionTerms : 1);
        forEachTerm(term, [this](Term& part) {
            if (part.roll == 0 && part.rollsDice() && dialect_ != Dialect::Pattern) {
                part.roll = ++rolls;
            }
        });
        return term;
    }

    void skipSpace() {
        while (at_ < source_.size()) {
            if (isSpace(source_[at_])) {
                ++at_;
            } else if (rest().starts_with("\u00A0")) {
                at_ += 2;
            } else if (rest().starts_with("/*") || rest().starts_with("//")) {
                const std::string_view closer = rest().starts_with("/*") ? "*/" : "\n";
                at_ = std::min(source_.find(closer, at_ + 2), source_.size() - closer.size()) + closer.size();
            } else {
                break;
            }
        }
    }

    bool sees(std::string_view token) {
        skipSpace();
        return rest().starts_with(token) && (nameLength(token) == 0 || nameLength(rest().substr(token.size())) == 0);
    }

    bool accept(std::string_view token) {
        const bool isThere = sees(token);
        at_ += isThere ? token.size() : 0;
        return isThere;
    }

    void expect(std::string_view token) {
        if (!accept(token)) {
            refuse();
        }
    }

    std::string name() {
        const std::size_t length = nameLength(rest());
        if (length == 0) {
            refuse();
        }
        return std::string(source_.substr(std::exchange(at_, at_ + length), length));
    }

    const Spelling* nextOperator() {
        skipSpace();
        const auto found = std::ranges::find_if(spellings, [&](const Spelling& known) {
            return rest().starts_with(known.written.front()) && sees(known.written);
        });
        return found == spellings.end() ? nullptr : &*found;
    }

    Term expression(int loosest = Assigning) {
        if (++depth_ > limits::scriptDepth) {
            throw Unconvertible("This expression is nested too deep.");
        }
        // Harlowe lets `$a > 1 and < 5` leave out the second `$a`.
        const Spelling* next = isHarlowe() ? nextOperator() : nullptr;
        Term left = next && next->compares() ? copyOf(it_) : prefixed();
        while ((next = nextOperator()) && next->binding >= loosest) {
            at_ += next->written.size();
            spend(1);
            left = joined(std::move(left), *next);
        }
        --depth_;
        return left;
    }

    Term joined(Term left, const Spelling& op) {
        const std::string meaning(op.meaning);
        if (op.binding == Choosing) {
            Term yes = expression();
            expect(":");
            return Term::call(meaning, std::move(left), std::move(yes), expression(Choosing));
        }
        if (op.binding == Assigning) {
            return assignment(std::move(left), meaning);
        }
        if (isHarlowe() && op.compares() && !isAssigning_) {
            it_ = left;
        }
        // And it reads `$a is > 1` as `$a > 1`.
        if (const Spelling* next = isHarlowe() && op.written == "is" ? nextOperator() : nullptr;
            next && next->compares()) {
            return left;
        }
        // Harlowe and Yarn read "and" and "or" from left to right.
        const bool isLevel = op.binding == Either && (isHarlowe() || dialect_ == Dialect::Yarn);
        const Comparison earlier = latest_;
        Term right = expression(isLevel ? Equating : std::min<int>(op.binding + 1, Signing));
        if (isHarlowe() && op.compares()) {
            latest_ = {meaning, copyOf(left), copyOf(right)};
        } else if (isHarlowe() && (op.binding == Either || op.binding == Both)) {
            complete(right, earlier, false);
            complete(left, latest_, true);
        }
        return bounded(operation(meaning, std::move(left), std::move(right), dialect_));
    }

    Term assignment(Term left, const std::string& meaning) {
        it_ = left;
        const bool wasAssigning = std::exchange(isAssigning_, true);
        Term right = expression();
        isAssigning_ = wasAssigning;
        if (meaning == "into") {
            std::swap(left, right);
        } else if (meaning != "=") {
            right = operation(meaning, copyOf(left), std::move(right), dialect_);
        }
        return Term::call("=", std::move(left), std::move(right));
    }

    /// In Harlowe, a value beside "and" or "or" that is not true or false shares the comparison on the other side:
    /// `$a is 1 or 2`, `"key" and "rope" is in $bag`. Only the types can tell, so both readings are kept.
    void complete(Term& side, const Comparison& other, bool comesFirst) {
        if (side.isCall("and", 2) || side.isCall("or", 2)) {
            complete(side.operands[0], other, comesFirst);
            complete(side.operands[1], other, comesFirst);
        } else if (!other.meaning.empty() &&
                   (side.kind != Term::Kind::Call || !isAmong(side.text, "== != < <= > >= contains not elided"))) {
            Term whole = comesFirst ? operation(other.meaning, side, other.right, dialect_)
                                    : operation(other.meaning, other.left, side, dialect_);
            side = Term::call("elided", std::move(side), copyOf(whole));
        }
    }

    Term prefixed() {
        spend(1);
        if (accept("not") || accept("!")) {
            return Term::call("not", expression(Signing));
        }
        for (const std::string_view step : {"++", "--"}) {
            if (accept(step)) {
                return stepped(expression(Signing), step);
            }
        }
        if (accept("-")) {
            Term operand = expression(Signing);
            return operand.kind == Term::Kind::Number ? Term::ofNumber(0 - operand.number)
                                                      : Term::call("negate", std::move(operand));
        }
        if (accept("+")) {
            return Term::call("number", expression(Signing));
        }
        for (const std::string_view word : {"...", "def", "ndef", "typeof", "delete", "bind", "2bind", "each"}) {
            if ((word == "..." || isHarlowe() == isAmong(word, "bind 2bind each")) && accept(word)) {
                return bounded(function(std::string(word), {expression(Signing)}, dialect_));
            }
        }
        return suffixed(primary());
    }

    Term stepped(const Term& target, std::string_view step) {
        return termFor(step == "++" ? "a = a + 1" : "a = a - 1", copyOf(target));
    }

    Term suffixed(Term term) {
        for (;; term = bounded(std::move(term))) {
            if (isHarlowe() && rest().starts_with("'s ")) {
                at_ += 2;
                term = property(std::move(term), propertyKey());
            } else if (rest().starts_with('[')) {
                ++at_;
                Term index = expression();
                expect("]");
                term = indexed(std::move(term), std::move(index));
            } else if (rest().starts_with('.') && nameLength(rest().substr(1)) > 0) {
                ++at_;
                const std::string member = name();
                term = rest().starts_with('(') && accept("(")
                           ? method(std::move(term), member, listUntil(")"), dialect_)
                           : field(std::move(term), member);
            } else if (!term.isLiteral() && isJavaScript(dialect_) && (sees("++") || sees("--"))) {
                term = stepped(term, source_.substr(std::exchange(at_, at_ + 2), 2));
            } else if (isHarlowe() && accept("of")) {
                term = property(expression(Signing), term);
            } else {
                return term;
            }
        }
    }

    Term propertyKey() {
        skipSpace();
        return nameLength(rest()) > 0 && !rest().starts_with('_') ? Term::word(name()) : primary();
    }

    std::vector<Term> listUntil(std::string_view closer) {
        std::vector<Term> terms;
        while (!accept(closer)) {
            terms.push_back(expression());
            if (!sees(closer)) {
                expect(",");
            }
        }
        return terms;
    }

    Term primary() {
        if (sees("\"") || sees("'") || sees("`")) {
            return quoted();
        }
        if (accept("(")) {
            return bounded(bracketed());
        }
        if (accept("[")) {
            return Term::ofList(listUntil("]"));
        }
        if (accept("{")) {
            return object();
        }
        if (!rest().empty() &&
            (isDigit(rest().front()) || (rest().size() > 1 && rest()[0] == '.' && isDigit(rest()[1])))) {
            return number();
        }
        if (accept("$")) {
            return Term::variable('$' + name());
        }
        if ((isHarlowe() && sees("?")) || (dialect_ == Dialect::Yarn && sees("."))) {
            const char sigil = source_[at_++];
            return Term::word(sigil + name());
        }
        std::string word = name();
        if (word == "new" && !isHarlowe() && (skipSpace(), nameLength(rest()) > 0)) {
            word += ' ' + name();
        }
        if (isHarlowe() && (word == "it" || word == "its")) {
            return word == "it" ? copyOf(it_) : property(copyOf(it_), propertyKey());
        }
        return !isHarlowe() && accept("(") ? bounded(function(word, listUntil(")"), dialect_)) : named(word, dialect_);
    }

    Term bracketed() {
        std::size_t end = at_;
        while (end < source_.size() && (source_[end] == '-' || nameLength(source_.substr(end, 1)) > 0)) {
            ++end;
        }
        if (isHarlowe() && end > at_ && source_.substr(end).starts_with(':')) {
            const std::string macro = plainMacroName(source_.substr(at_, end - at_));
            at_ = end + 1;
            return function(macro, listUntil(")"), dialect_);
        }
        Term inner = expression();
        expect(")");
        return inner;
    }

    Term object() {
        Term term{Term::Kind::Object, {}, 0, {}};
        while (!accept("}")) {
            if (nameLength(rest()) > 0) {
                term.operands.push_back(Term::ofText(name()));
            } else {
                term.operands.push_back(sees("{") ? Term() : primary());
            }
            expect(":");
            term.operands.push_back(expression());
            if (!sees("}")) {
                expect(",");
            }
        }
        return term;
    }

    Term number() {
        const std::size_t begin = at_;
        while (at_ < source_.size() &&
               (isDigit(source_[at_]) || (source_[at_] == '.' && rest().size() > 1 && isDigit(rest()[1])))) {
            ++at_;
        }
        // "1st" and "2s" are words.
        at_ += nameLength(rest());
        const std::string written(source_.substr(begin, at_ - begin));
        const std::optional<double> value = parseNumber(written.starts_with('.') ? '0' + written : written);
        return value ? Term::ofNumber(*value) : Term::word(written);
    }

    Term quoted() {
        const std::size_t end = endOfQuoted(source_, at_);
        if (end == std::string_view::npos) {
            refuse();
        }
        const bool isTemplate = source_[at_] == '`';
        std::string_view inside = source_.substr(at_ + 1, end - at_ - 2);
        at_ = end;
        const auto wordsUpToValue = [&] {
            const std::size_t length = std::min(isTemplate ? inside.find("${") : inside.size(), inside.size());
            return Term::ofText(unescaped(std::exchange(inside, inside.substr(length)).substr(0, length)));
        };
        Term text = wordsUpToValue();
        for (std::size_t close = 0; (close = inside.find('}')) != std::string_view::npos;) {
            const Term value = parseTerm(inside.substr(2, close - 2), dialect_);
            inside.remove_prefix(close + 1);
            text = bounded(termFor("a + text(b) + c", text, value, wordsUpToValue()));
        }
        return text;
    }

    std::string_view source_;
    Dialect dialect_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    std::size_t steps_ = 0;
    /// What Harlowe's `it` stands for.
    Term it_ = Term::word("it");
    Comparison latest_;
    bool isAssigning_ = false;
};

} // namespace

std::vector<Term> parseTerms(std::string_view source, Dialect dialect) {
    if (source.size() > limits::expressionBytes * 5) {
        throw Unconvertible("This expression is too large.");
    }
    return TermParser(trimmed(source), dialect).all();
}

Term parseTerm(std::string_view source, Dialect dialect) {
    std::vector<Term> terms = parseTerms(source, dialect);
    if (terms.size() != 1) {
        throw Unconvertible(terms.empty() ? "A value is missing here." : "One value is needed here, not several.");
    }
    return std::move(terms.front());
}

} // namespace wend::importing
